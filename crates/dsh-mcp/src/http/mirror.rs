//! The arguments that `Mcp-Param-*` headers mirror. rmcp compares the two, so it is shown those.

use axum::http::request::Parts;
use dsh_host::{Arguments, Host};
use dsh_os::off_thread_if;
use dsh_tool::RawJson;
use dsh_tool::json::{Node, SMALL};
use serde_json::Value;

const MARK: &str = "x-mcp-header";

/// Gives the envelope with them put back, and the arguments as they were.
pub(super) async fn show_mirrored(
    host: &Host,
    parts: &Parts,
    envelope: Vec<u8>,
    args: Option<Arguments>,
) -> (Vec<u8>, Option<Arguments>) {
    // Only the revisions that have those headers have this one.
    let has_headers = parts.headers.contains_key("mcp-name");
    let message = has_headers.then(|| serde_json::from_slice::<Value>(&envelope).ok()).flatten();
    let tool = message.as_ref().and_then(|it| host.shown_tool(it["params"]["name"].as_str()?));
    let tool = tool.filter(|tool| has_marks(tool.definition.input_schema.as_json()));
    let (Some(mut message), Some(tool), Some(given)) = (message, tool, &args) else {
        return (envelope, args);
    };
    off_thread_if(given.text.len() > SMALL, move || {
        // The pipeline says what is wrong with arguments that cannot be read.
        if let Some(Ok(json)) = args.as_ref().map(|it| RawJson::parse_args(it.text.clone())) {
            let schema = tool.definition.input_schema.as_json();
            message["params"]["arguments"] = marked(schema, json.root());
        }
        (message.to_string().into(), args)
    })
    .await
}

fn has_marks(schema: &Value) -> bool {
    let mut properties = schema["properties"].as_object().into_iter().flatten();
    schema.get(MARK).is_some() || properties.any(|(_, property)| has_marks(property))
}

fn marked(schema: &Value, node: Node<'_>) -> Value {
    match node.type_name() {
        "object" => {
            let kept = |(key, value): (Node<'_>, _)| {
                let name = key.as_str()?;
                let property = schema["properties"].get(&*name).filter(|it| has_marks(it))?;
                Some((name.into_owned(), marked(property, value)))
            };
            node.members().filter_map(kept).collect()
        }
        "array" => Value::Null,
        _ => node.to_value(),
    }
}
