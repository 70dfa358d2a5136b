//! How much work a schema can cause, judged before the validator is given it.

use serde_json::Value;

use crate::json::Census;

const REFERENCES: [&str; 3] = ["$ref", "$dynamicRef", "$recursiveRef"];
const PATTERNS: [&str; 2] = ["pattern", "patternProperties"];

/// Whether checking a small value may take long.
pub(crate) fn may_be_slow(schema: &Value) -> bool {
    mentions(schema, &REFERENCES) || mentions(schema, &PATTERNS)
}

/// Whether its defaults may be added once for each item of an array.
pub(crate) fn may_grow(schema: &Value) -> bool {
    mentions(schema, &["default"]) && mentions(schema, &["items"])
}

/// The most that one error copies of the schema.
pub(crate) fn copied_bytes(schema: &Value) -> usize {
    let of_field = |(key, inner): (&String, &Value)| match key.as_str() {
        "not" | "pattern" => Census::of(inner.to_string().as_bytes()).tree_bytes,
        _ => copied_bytes(inner),
    };
    match schema {
        Value::Object(fields) => fields.iter().map(of_field).max().unwrap_or(0),
        Value::Array(items) => items.iter().map(copied_bytes).max().unwrap_or(0),
        _ => 0,
    }
}

fn mentions(schema: &Value, keywords: &[&str]) -> bool {
    match schema {
        Value::Object(fields) => (fields.iter())
            .any(|(key, inner)| keywords.contains(&key.as_str()) || mentions(inner, keywords)),
        Value::Array(items) => items.iter().any(|item| mentions(item, keywords)),
        _ => false,
    }
}
