//! A command as an MCP prompt.

use dsh_tool::CommandDefinition;
use serde_json::{Value, json};

/// A plugin's own command always takes input, whether or not it has a hint.
pub(crate) fn prompt(command: &CommandDefinition) -> Value {
    if let Some(listed) = &command.relayed {
        let name = ("name".to_owned(), command.name.as_str().into());
        return Value::from_iter([name].into_iter().chain(listed.clone()));
    }
    let mut input = json!({ "name": "input", "required": false });
    if let Some(hint) = &command.hint {
        input["description"] = hint.as_str().into();
    }
    json!({ "name": command.name, "description": command.description, "arguments": [input] })
}
