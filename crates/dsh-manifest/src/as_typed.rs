//! Settings as people type them in a file, where YAML alone cannot tell `12345` from text.

use dsh_diagnostic::Diagnostic;
use dsh_tool::json::type_name;
use serde_json::{Map, Value, json};

use crate::yaml::{Stray, Yaml, flag_of};

/// What JSON Schema and the short form give a meaning to.
const KEYWORDS: &str = "type description default required secret enum const title examples format \
    minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength pattern items \
    prefixItems additionalItems unevaluatedItems contains minContains maxContains minItems maxItems \
    uniqueItems properties patternProperties additionalProperties unevaluatedProperties nullable \
    propertyNames minProperties maxProperties dependencies dependentRequired dependentSchemas allOf \
    anyOf oneOf not if then else deprecated readOnly writeOnly contentEncoding contentMediaType \
    contentSchema definitions";

/// The name in `{env: NAME}`.
pub(crate) fn variable(value: &Value) -> Option<&str> {
    value.as_object().filter(|map| map.len() == 1)?.get("env")?.as_str()
}

/// Makes each scalar the type that `schema` takes, where its spelling allows that.
pub(crate) fn retype(schema: &Value, value: &mut Value, typed: Option<&Yaml>) {
    match value {
        _ if schema.is_null() || variable(value).is_some() => {}
        Value::Object(fields) => {
            let typed = typed.map(Yaml::entries).unwrap_or_default();
            for (key, field) in fields {
                let own = schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]);
                retype(own, field, typed.get(key.as_str()));
            }
        }
        Value::Array(items) => {
            let typed = typed.map(Yaml::items).unwrap_or_default();
            for (index, item) in items.iter_mut().enumerate() {
                retype(&schema["items"], item, typed.get(index));
            }
        }
        Value::String(text) if takes(schema, "boolean") && !takes(schema, "string") => {
            if let Some(flag) = flag_of(text) {
                *value = flag.into();
            }
        }
        Value::Bool(_) | Value::Number(_)
            if takes(schema, "string") && !takes(schema, type_name(value)) =>
        {
            // A command may have changed the value since it was read.
            let says_it = |it: &&Yaml| it.read(|_| None, &mut Vec::new()).as_ref() == Ok(&*value);
            let spelling = typed.filter(says_it).and_then(Yaml::plain);
            *value = spelling.map_or_else(|| value.to_string(), str::to_owned).into();
        }
        _ => {}
    }
}

/// Whether `schema` names the type, or lists a value of it. An integer is a number here.
pub(crate) fn takes(schema: &Value, name: &str) -> bool {
    let list = |keyword| schema[keyword].as_array().into_iter().flatten();
    let mut named = list("type").chain([&schema["type"]]);
    named.any(|named| named == name || (named == "integer" && name == "number"))
        || (schema["type"].is_null() && list("enum").any(|value| type_name(value) == name))
        || list("anyOf").chain(list("oneOf")).any(|other| takes(other, name))
}

/// Warns of each key that `schema` does not declare, where it declares any.
pub(crate) fn find_strays(schema: &Value, typed: &Yaml, warnings: &mut Vec<Diagnostic>) {
    for item in typed.items() {
        find_strays(&schema["items"], &item, warnings);
    }
    let (entries, others) = (typed.entries(), &schema["additionalProperties"]);
    let declared = schema["properties"].as_object().into_iter().flat_map(Map::keys);
    let known: Vec<_> = declared.map(String::as_str).collect();
    let is_open = known.is_empty() || others == true || schema.get("patternProperties").is_some();
    for (key, value) in entries {
        match schema["properties"].get(key).or(others.is_object().then_some(others)) {
            Some(_) if is_variable(&value) => {}
            Some(own) => find_strays(own, &value, warnings),
            None if is_open => {}
            None => value.stray("setting", key, &known, misplaced).add_to(warnings),
        }
    }
}

/// The schema that one value suggests.
pub(crate) fn implied_by(sample: &Value) -> Value {
    let members = sample.as_object().into_iter().flatten();
    let properties: Map<_, _> = members.map(|(key, it)| (key.clone(), implied_by(it))).collect();
    let items = sample.get(0).map(implied_by);
    json!({ "type": type_name(sample), "properties": properties, "items": items })
}

/// A package may take more than its rows give, so only another spelling of those is sure.
pub(crate) fn find_misspelled(
    own: &Map<String, Value>,
    typed: &Yaml,
    warnings: &mut Vec<Diagnostic>,
) {
    'keys: for (path, value) in typed.entries() {
        let (mut level, steps) = (own, if own.contains_key(path) { 1 } else { usize::MAX });
        for key in path.splitn(steps, '.') {
            let known: Vec<_> = level.keys().map(String::as_str).collect();
            let stray = Stray { key, value: None, known: &known };
            if !known.contains(&key) && known.iter().any(|known| stray.is(known)) {
                value.stray("setting", key, &known, |_| None).add_to(warnings);
            }
            let Some(Value::Object(inner)) = level.get(key) else { continue 'keys };
            level = inner;
        }
        find_misspelled(level, &value, warnings);
    }
}

fn is_variable(typed: &Yaml) -> bool {
    typed.entries().into_keys().eq(["env"])
}

fn misplaced(stray: &Stray<'_>) -> Option<String> {
    stray.belongs(&[
        ("beside the plugin's `config`", &["disabled", "permissions", "reload"]),
        ("at the top level", &["policy", "limits", "sandbox"]),
    ])
}

/// Reads the settings that a manifest declares as they were meant, and warns of stray keywords.
pub(crate) fn read_declarations(
    declared: &mut Map<String, Value>,
    typed: &Yaml,
    warnings: &mut Vec<Diagnostic>,
) {
    for (name, typed) in typed.entries() {
        if let Some(schema) = declared.get_mut(name) {
            read_schema(schema, &typed, warnings);
        }
    }
}

fn read_schema(schema: &mut Value, typed: &Yaml, warnings: &mut Vec<Diagnostic>) {
    let keywords: Vec<_> = KEYWORDS.split_whitespace().collect();
    let whole = schema.clone();
    for (keyword, typed) in typed.entries() {
        let Some(value) = schema.get_mut(keyword) else { continue };
        match (keyword, value) {
            ("default" | "const", value) => retype(&whole, value, Some(&typed)),
            ("enum", values) => retype(&json!({ "items": whole }), values, Some(&typed)),
            ("description" | "title" | "pattern", text) => {
                retype(&json!({ "type": "string" }), text, Some(&typed));
            }
            ("required" | "secret", flag) if typed.plain().is_some() => {
                retype(&json!({ "type": "boolean" }), flag, None);
            }
            ("properties", Value::Object(inner)) => read_declarations(inner, &typed, warnings),
            (
                "items" | "additionalProperties" | "contains" | "not" | "if" | "then" | "else",
                inner,
            ) => {
                read_schema(inner, &typed, warnings);
            }
            ("allOf" | "anyOf" | "oneOf" | "prefixItems", Value::Array(inner)) => {
                for (inner, typed) in inner.iter_mut().zip(typed.items()) {
                    read_schema(inner, &typed, warnings);
                }
            }
            _ if keywords.contains(&keyword) => {}
            // The conventional starts of JSON Schema's own keywords, and of anyone else's.
            _ if keyword.starts_with('$') || keyword.starts_with("x-") => {}
            _ => typed.stray("key", keyword, &keywords, other_word).add_to(warnings),
        }
    }
}

fn other_word(stray: &Stray<'_>) -> Option<String> {
    stray.synonym(&[
        ("secret", &["password", "sensitive", "hidden"]),
        ("enum", &["choices", "options", "values"]),
        ("default", &["value"]),
        ("description", &["help", "doc"]),
    ])
}
