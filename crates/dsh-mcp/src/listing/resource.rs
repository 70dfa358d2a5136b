//! A resource or a template in MCP's shape, less whatever of it a client would refuse.

use dsh_tool::ResourceDefinition;
use rmcp::model::{Icon, JsonObject};
use serde::Deserialize;
use serde_json::{Value, json};

pub(crate) fn resource(definition: &ResourceDefinition) -> Value {
    let mut entry = json!(definition);
    if let Some(members) = entry.as_object_mut() {
        members.shift_remove("timeoutMs");
        members.shift_remove("relayed");
    }
    if let Some(given) = &definition.annotations {
        entry["annotations"] = annotations(given).into();
    }
    if let Some(given) = &definition.icons {
        let icons = given.iter().filter_map(|icon| Icon::deserialize(icon).ok());
        entry["icons"] = json!(Vec::from_iter(icons));
    }
    entry
}

fn annotations(given: &JsonObject) -> JsonObject {
    let sound = |(key, value): (&String, &Value)| Some((key.clone(), annotation(key, value)?));
    given.iter().filter_map(sound).collect()
}

fn annotation(key: &str, value: &Value) -> Option<Value> {
    let is_sound = match key {
        "audience" => value.as_array()?.iter().all(|role| role == "user" || role == "assistant"),
        "priority" => (0.0..=1.0).contains(&value.as_f64()?),
        // Written anew, since clients take fewer spellings than ISO 8601 has.
        "lastModified" => {
            return Some(value.as_str()?.parse::<jiff::Timestamp>().ok()?.to_string().into());
        }
        _ => true,
    };
    is_sound.then(|| value.clone())
}
