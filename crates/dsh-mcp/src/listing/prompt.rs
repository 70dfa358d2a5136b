//! A command as an MCP prompt.

use dsh_tool::CommandDefinition;
use serde_json::{Value, json};

/// Every command takes input, whether or not it has a hint.
pub(crate) fn prompt(command: &CommandDefinition) -> Value {
    let mut input = json!({ "name": "input", "required": false });
    if let Some(hint) = &command.hint {
        input["description"] = hint.as_str().into();
    }
    json!({ "name": command.name, "description": command.description, "arguments": [input] })
}
