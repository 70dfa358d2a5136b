//! A server's prompt as a command that a person types.

use dsh_tool::{CallError, Code};
use rmcp::model::JsonObject;
use serde_json::Value;

use crate::block::Block;

/// The name of each argument, and whether it is required.
fn declared(entry: &Value) -> Vec<(&str, bool)> {
    let all = entry["arguments"].as_array().into_iter().flatten();
    all.filter_map(|it| Some((it["name"].as_str()?, it["required"] == true))).collect()
}

/// As in `city [state]`.
pub(crate) fn hint(entry: &Value) -> Option<String> {
    let word = |(name, is_required): (&str, _)| match is_required {
        true => name.to_owned(),
        false => format!("[{name}]"),
    };
    let words = Vec::from_iter(declared(entry).into_iter().map(word));
    (!words.is_empty()).then(|| format!("{:.1000}", words.join(" ")))
}

/// A lone argument is all of the input. Several are words, in order or as `name=value`.
pub(crate) fn arguments(entry: &Value, input: &str) -> Result<JsonObject, CallError> {
    let declared = declared(entry);
    let usage = || {
        let hint = hint(entry).map_or("no input".into(), |hint| format!("`{hint}`"));
        Code::InvalidArgs.error(format!("it takes {hint}; put a value of several words in quotes"))
    };
    let words = match declared.len() {
        1 if !input.is_empty() => vec![input.to_owned()],
        _ => shlex::split(input).ok_or_else(usage)?,
    };
    let (mut given, mut unnamed) = (JsonObject::new(), Vec::new());
    for word in &words {
        match word.split_once('=').filter(|(name, _)| declared.iter().any(|it| it.0 == *name)) {
            Some((name, value)) => _ = given.insert(name.into(), value.into()),
            None => unnamed.push(word.as_str()),
        }
    }
    let mut unnamed = unnamed.into_iter();
    for (name, is_required) in declared.iter().copied() {
        if given.contains_key(name) {
            continue;
        }
        match unnamed.next() {
            Some(value) => _ = given.insert(name.into(), value.into()),
            None if is_required => return Err(usage()),
            None => {}
        }
    }
    unnamed.next().map_or(Ok(given), |_| Err(usage()))
}

/// A command sends one message, of text.
pub(crate) fn text(result: &Value) -> String {
    let spoken = |message: &Value| {
        let block = Block::read(&message["content"].to_string());
        let source = block.label.uri.as_ref().map(|uri| format!("[resource {uri}]\n"));
        let speaker = if message["role"] == "assistant" { "[assistant]\n" } else { "" };
        let text = block.text().unwrap_or("[a file is left out]");
        format!("{speaker}{}{text}", source.unwrap_or_default())
    };
    let messages = result["messages"].as_array().into_iter().flatten();
    Vec::from_iter(messages.map(spoken)).join("\n\n")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn typed_input_fills_the_arguments_by_order_or_by_name() {
        let two =
            json!({ "arguments": [{ "name": "city", "required": true }, { "name": "state" }] });
        let one = json!({ "arguments": [{ "name": "topic" }] });
        for (entry, input, given) in [
            (&two, "Oslo", Some(json!({ "city": "Oslo" }))),
            (&two, "'New York' NY", Some(json!({ "city": "New York", "state": "NY" }))),
            (&two, "state=浙江 a=b", Some(json!({ "city": "a=b", "state": "浙江" }))),
            (&two, "", None),
            (&two, "a b c", None),
            (&two, "'open", None),
            (&one, "it's all one", Some(json!({ "topic": "it's all one" }))),
            (&one, "", Some(json!({}))),
            (&json!({}), "surplus", None),
        ] {
            assert_eq!(arguments(entry, input).ok().map(Value::Object), given, "{input}");
        }
    }
}
