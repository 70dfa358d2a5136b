//! Turns the short form and OpenAPI's `nullable` into plain JSON Schema, and leaves plain JSON Schema
//! meaning what it did.

use serde_json::{Map, Value, json};

use crate::problem::join;
use crate::subschemas::{self, TYPES};
use crate::{SchemaError, drafts};

/// Keywords, besides `type` and `enum`, that may refuse a null.
const CHOOSY: [&str; 9] = ["const", "$ref", "allOf", "anyOf", "oneOf", "not", "if", "then", "else"];

/// Rewrites a whole schema in place.
pub(crate) fn expand(schema: &mut Value, path: &str) -> Result<(), SchemaError> {
    expand_part(schema, path)?;
    drafts::reconcile(schema);
    Ok(())
}

/// Also says whether `schema` had `required: true`.
fn expand_part(schema: &mut Value, path: &str) -> Result<bool, SchemaError> {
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
    for (keyword, value) in keywords.iter_mut().filter(|(keyword, _)| *keyword != "properties") {
        // Clients that turn schemas into types cannot read a bare `true`.
        if keyword == "items" && *value == true {
            *value = json!({});
        }
        for child in subschemas::under(keyword, value) {
            expand_part(child, &join(path, keyword))?;
        }
    }
    expand_nullable(keywords);
    Ok(required == Some(true))
}

fn expand_nullable(keywords: &mut Map<String, Value>) {
    let Some(&Value::Bool(is_nullable)) = keywords.get("nullable") else { return };
    keywords.shift_remove("nullable");
    if !is_nullable {
        return;
    }
    if let Some(name @ Value::String(_)) = keywords.get_mut("type") {
        *name = json!([name]);
    }
    for (keyword, null) in [("type", json!("null")), ("enum", Value::Null)] {
        if let Some(Value::Array(allowed)) = keywords.get_mut(keyword)
            && !allowed.contains(&null)
        {
            allowed.push(null);
        }
    }
    let mut choosy: Map<_, _> =
        CHOOSY.iter().filter_map(|keyword| keywords.shift_remove_entry(*keyword)).collect();
    let mut forms = match (choosy.len(), choosy.get_mut("anyOf")) {
        (0, _) => return,
        (1, Some(Value::Array(forms))) => std::mem::take(forms),
        _ => vec![choosy.into()],
    };
    forms.push(json!({ "type": "null" }));
    keywords.insert("anyOf".into(), forms.into());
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
        if expand_part(property, &join(path, name))? {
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
