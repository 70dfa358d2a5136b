//! Makes a sound schema of what a server has sent. One malformed schema would make a strict client,
//! or a model's API, refuse every tool that is offered with it.

use std::collections::HashSet;

use dsh_tool::subschemas::{self, TYPES};
use serde_json::{Value, json};

/// Keywords for which null is a value like any other.
const MAY_BE_NULL: [&str; 2] = ["default", "const"];
/// Keywords that hold a map. PHP writes an empty one as `[]`.
const MAPS: [&str; 4] = ["properties", "patternProperties", "$defs", "definitions"];

/// Mends a schema of arguments, which are always an object. Gives what had to be left out of it.
pub(crate) fn parameters(schema: &mut Value) -> Vec<String> {
    let mut left_out = any(schema);
    let takes_objects = match &schema["type"] {
        Value::Array(names) => names.iter().any(|name| name == "object"),
        name => name.is_null() || name == "object",
    };
    if !takes_objects {
        left_out.push(format!("the type {} at its root", schema["type"]));
    }
    if !takes_objects || !schema.is_object() {
        *schema = json!({});
    }
    schema["type"] = "object".into();
    left_out
}

/// Mends a schema of any value. Gives what had to be left out of it.
pub(crate) fn any(schema: &mut Value) -> Vec<String> {
    let left_out = remove_unsound(schema);
    if !left_out.is_empty() {
        loosen(schema);
    }
    left_out
}

fn remove_unsound(schema: &mut Value) -> Vec<String> {
    let (mut left_out, mut unread) = (Vec::new(), vec![schema]);
    while let Some(schema) = unread.pop() {
        if !schema.is_object() && !schema.is_boolean() {
            let written = std::mem::replace(schema, json!({}));
            if !is_blank(&written) {
                left_out.push(format!("{:.100} in place of a schema", written.to_string()));
            }
        }
        let Value::Object(keywords) = schema else { continue };
        keywords.retain(|keyword, value| {
            let is_sound = is_sound(keyword, value);
            if !is_sound && !is_blank(value) {
                left_out.push(format!("\"{keyword}\": {:.100}", value.to_string()));
            }
            is_sound
        });
        if let Some(Value::Array(names)) = keywords.get_mut("required") {
            let mut seen = HashSet::new();
            names.retain(|name| name.as_str().is_some_and(|name| seen.insert(name.to_owned())));
        }
        unread.extend(subschemas::of(keywords));
    }
    left_out
}

/// Under these keywords, a schema that has come to take more would make the whole take less.
fn loosen(schema: &mut Value) {
    let Value::Object(keywords) = schema else { return };
    keywords.retain(|keyword, _| !matches!(keyword.as_str(), "not" | "if" | "maxContains"));
    if let Some(forms) = keywords.shift_remove("oneOf") {
        keywords.entry("anyOf").or_insert(forms);
    }
    for inner in subschemas::of(keywords) {
        loosen(inner);
    }
}

fn is_sound(keyword: &str, value: &Value) -> bool {
    let is_type = |name: &Value| TYPES.iter().any(|known| name == known);
    match (keyword, value) {
        (_, Value::Null) => MAY_BE_NULL.contains(&keyword),
        ("type", Value::Array(names)) => !names.is_empty() && names.iter().all(is_type),
        ("type", name) => is_type(name),
        ("required", _) => value.is_array() || value.is_boolean(),
        ("description" | "title", _) => value.is_string(),
        ("items" | "additionalProperties", Value::Array(list)) => !list.is_empty(),
        _ => !MAPS.contains(&keyword) || value.is_object(),
    }
}

/// Whether it is one of the ways to write nothing.
fn is_blank(value: &Value) -> bool {
    value.is_null() || *value == json!([]) || *value == json!({}) || value == ""
}
