//! Where a schema holds other schemas.

use serde_json::{Map, Value};

/// What `type` may name.
pub const TYPES: [&str; 7] = ["string", "number", "integer", "boolean", "null", "array", "object"];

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

/// Keywords that map names to schemas.
const NAMED: [&str; 5] =
    ["properties", "$defs", "definitions", "patternProperties", "dependentSchemas"];

/// The schemas directly inside one. A parameter that is called `type` or `items` is never taken for
/// a keyword, and nor is anything in a `default` or an `enum`.
pub fn of(keywords: &mut Map<String, Value>) -> impl Iterator<Item = &mut Value> {
    keywords.iter_mut().flat_map(|(keyword, value)| under(keyword, value))
}

pub(crate) fn under<'a>(keyword: &str, value: &'a mut Value) -> Vec<&'a mut Value> {
    if NAMED.contains(&keyword) {
        return value.as_object_mut().into_iter().flat_map(Map::values_mut).collect();
    }
    match value {
        _ if !NESTED.contains(&keyword) => Vec::new(),
        Value::Array(list) => list.iter_mut().collect(),
        one => vec![one],
    }
}
