//! `call_tool` is no tool of the pipeline's. A call of it becomes a call of the tool that it names,
//! so that rules, hooks, approvals and records know only that one.

use std::sync::{Arc, LazyLock};

use dsh_host::{Arguments, Call, Consent};
use dsh_os::off_thread_if;
use dsh_tool::json::SMALL;
use dsh_tool::{CallError, Code, Definition, ToolName};
use serde_json::json;

use crate::definition::constant;

/// Models often write `arguments` as a string of JSON. Or they put them beside `name`, where they
/// must not be lost in silence.
static CHECKED: LazyLock<Arc<Definition>> = LazyLock::new(|| {
    let properties =
        json!({ "name": { "type": "string" }, "arguments": { "type": ["object", "string"] } });
    let schema = json!({ "type": "object", "properties": properties, "required": ["name"], "additionalProperties": false });
    constant(json!({ "name": ToolName::CALL_TOOL, "inputSchema": schema }))
});

pub(crate) async fn forwarded(call: Call) -> Result<Call, CallError> {
    let Arguments { text, charge } = call.args;
    // The charge goes along, since the reading outlives a call that is cancelled.
    let (inner, charge) = off_thread_if(text.len() > SMALL, || (forwarded_to(text), charge)).await;
    let (name, text) = inner?;
    let consent = match call.consent {
        // The client has not seen that tool's annotations, so it cannot have asked about them.
        Consent::ToDefaults => Consent::None,
        consent => consent,
    };
    Ok(Call { name, args: Arguments { text, charge }, consent, ..call })
}

/// The tool that a call of `call_tool` names, and its arguments. The pipeline holds those to their limit.
pub fn forwarded_to(text: Vec<u8>) -> Result<(String, Vec<u8>), CallError> {
    let given = CHECKED.admit(text, usize::MAX).map_err(|error| match error.code {
        Code::InvalidArgs => error.code.error(format!(
            "{}; `call_tool` takes a tool's `name`, and that tool's own `arguments` as one object",
            error.message
        )),
        _ => error,
    })?;
    let name = given.root().get("name").and_then(|name| name.as_str()).unwrap_or_default();
    let args = given.root().get("arguments").map(|it| it.as_str().unwrap_or(it.json().into()));
    let args = args.filter(|args| !args.is_empty()).unwrap_or("{}".into());
    Ok((name.into_owned(), args.into_owned().into_bytes()))
}
