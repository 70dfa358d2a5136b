//! A server's prompts, resources and instructions, as definitions for the host.

use dsh_tool::{CommandDefinition, MAX_PROMPT_BYTES};
use rmcp::model::{Icon, JsonObject};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{names, prompt};

/// A prompt keeps its name if a command could have it.
pub(crate) fn command_names(prefix: Option<&str>, name: &str) -> [String; 2] {
    let whole = prefix.map_or_else(|| name.to_owned(), |prefix| format!("{prefix}_{name}"));
    let [plain, marked] = names::candidates(prefix, name);
    [if CommandDefinition::is_name(&whole) { whole } else { plain }, marked]
}

pub(crate) fn command(entry: &Value, name: &str) -> Value {
    let mut listed = sound(entry, &["title", "description", "icons", "_meta"]);
    if let Some(arguments) = entry["arguments"].as_array() {
        let each = |it| sound(it, &["name", "title", "description", "required"]);
        let named = arguments.iter().map(each).filter(|it| it.contains_key("name"));
        listed.insert("arguments".into(), named.collect());
    }
    let description = entry["description"].as_str().or(entry["title"].as_str()).unwrap_or_default();
    let (description, hint) = (format!("{description:.2000}"), prompt::hint(entry));
    json!({ "name": name, "description": description, "hint": hint, "relayed": listed })
}

/// `address` is the key of its URI, or of its template.
pub(crate) fn resource(entry: &Value, address: &str) -> Value {
    let keys =
        ["name", "title", "description", "mimeType", "size", "annotations", "icons", "_meta"];
    let mut definition = sound(entry, &[&[address], &keys[..]].concat());
    definition.entry("name").or_insert_with(|| entry[address].clone());
    definition.insert("relayed".into(), true.into());
    definition.into()
}

pub(crate) fn section(instructions: &str, prefix: Option<&str>) -> Value {
    let text = match prefix {
        Some(prefix) => {
            format!("On the tools whose names start with `{prefix}_`:\n\n{instructions}")
        }
        None => instructions.to_owned(),
    };
    json!({ "name": "instructions", "text": text[..text.floor_char_boundary(MAX_PROMPT_BYTES)] })
}

/// Those of the members that have their right type. A strict client refuses a list over any other.
fn sound(entry: &Value, keys: &[&str]) -> JsonObject {
    let is_sound = |key: &str, value: &Value| match key {
        "required" => value.is_boolean(),
        "size" => value.is_u64(),
        "annotations" | "_meta" => value.is_object(),
        "icons" => Vec::<Icon>::deserialize(value).is_ok(),
        _ => value.is_string(),
    };
    let members = entry.as_object().into_iter().flatten();
    let kept = members.filter(|(key, value)| keys.contains(&key.as_str()) && is_sound(key, value));
    kept.map(|(key, value)| (key.clone(), value.clone())).collect()
}
