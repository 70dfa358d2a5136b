//! Turns the short form into plain JSON Schema, and leaves plain JSON Schema meaning what it did.

use serde_json::{Map, Value, json};

use crate::SchemaError;
use crate::problem::join;

const TYPES: [&str; 7] = ["string", "number", "integer", "boolean", "null", "array", "object"];

/// Keywords that hold a schema or a list of them.
const NESTED: [&str; 15] = [
    "items",
    "prefixItems",
    "additionalItems",
    "unevaluatedItems",
    "contains",
    "additionalProperties",
    "unevaluatedProperties",
    "propertyNames",
    "oneOf",
    "anyOf",
    "allOf",
    "not",
    "if",
    "then",
    "else",
];

/// Keywords, other than `properties`, that map names to schemas.
const NAMED: [&str; 4] = ["$defs", "definitions", "patternProperties", "dependentSchemas"];

/// Rewrites `schema` in place, and says whether it had `required: true`.
///
/// Only places that hold schemas are visited, so a parameter may be called `type` or `required`.
pub(crate) fn expand(schema: &mut Value, path: &str) -> Result<bool, SchemaError> {
    let Value::Object(keywords) = schema else {
        return match schema {
            Value::Bool(_) => Ok(false),
            _ => Err(SchemaError::at(path, "expected a schema, such as {\"type\": \"string\"}")),
        };
    };
    let required = keywords.get("required").and_then(Value::as_bool);
    if required.is_some() {
        keywords.shift_remove("required");
    }
    expand_type(keywords, path)?;
    expand_properties(keywords, path)?;
    for (keyword, value) in keywords {
        let children: Vec<&mut Value> = match value {
            Value::Object(named) if NAMED.contains(&&**keyword) => named.values_mut().collect(),
            _ if !NESTED.contains(&&**keyword) => continue,
            Value::Array(list) => list.iter_mut().collect(),
            // Clients that turn schemas into types cannot read a bare `true`.
            Value::Bool(true) if keyword == "items" => {
                *value = json!({});
                continue;
            }
            one => vec![one],
        };
        for child in children {
            expand(child, &join(path, keyword))?;
        }
    }
    Ok(required == Some(true))
}

fn expand_type(keywords: &mut Map<String, Value>, path: &str) -> Result<(), SchemaError> {
    let names = match keywords.get("type") {
        None => return Ok(()),
        Some(Value::Array(names)) => names.as_slice(),
        Some(name) => std::slice::from_ref(name),
    };
    if names.iter().any(|name| name == "json") {
        keywords.shift_remove("type");
    } else if let Some(name) = names.iter().find(|name| !TYPES.iter().any(|known| name == known)) {
        let known = TYPES.join(", ");
        return Err(SchemaError::at(path, format!("unknown type {name}; use {known} or json")));
    }
    Ok(())
}

fn expand_properties(keywords: &mut Map<String, Value>, path: &str) -> Result<(), SchemaError> {
    let Some(Value::Object(properties)) = keywords.get_mut("properties") else { return Ok(()) };
    let mut required = Vec::new();
    for (name, property) in properties {
        if *property == true {
            *property = json!({});
        }
        if expand(property, &join(path, name))? {
            required.push(Value::from(name.as_str()));
        }
    }
    if !required.is_empty()
        && let Value::Array(listed) = keywords.entry("required").or_insert(json!([]))
    {
        required.retain(|name| !listed.contains(name));
        listed.append(&mut required);
    }
    Ok(())
}
