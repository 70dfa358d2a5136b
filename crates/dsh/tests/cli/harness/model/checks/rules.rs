//! The rules that more than one API has.

use serde_json::Value;

use super::super::request::items;

pub type Verdict<T = ()> = Result<T, &'static str>;

pub fn require(holds: bool, fault: &'static str) -> Verdict {
    holds.then_some(()).ok_or(fault)
}

/// Whether it is up to `most` letters, digits, `_` and `-`.
pub fn is_plain(name: &str, most: usize) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
    name.chars().all(is_allowed) && (1..=most).contains(&name.len())
}

pub fn has_only(object: &Value, keys: &[&str]) -> bool {
    object.as_object().is_some_and(|object| object.keys().all(|key| keys.contains(&key.as_str())))
}

pub fn check_root(schema: &Value) -> Verdict {
    require(schema["type"] == "object", "a schema's root is not an object")?;
    let combines = ["anyOf", "oneOf", "allOf"].iter().any(|key| schema.get(key).is_some());
    require(!combines, "a combinator is at a schema's root")
}

pub fn check_openai_schema(schema: &Value) -> Verdict {
    check_root(schema)?;
    let narrows = schema.get("enum").or(schema.get("not")).is_some();
    require(!narrows, "`enum` or `not` is at a schema's root")?;
    check_arrays(schema)
}

fn check_arrays(schema: &Value) -> Verdict {
    let is_array = schema["type"] == "array" || items(&schema["type"]).contains(&"array".into());
    require(!is_array || schema.get("items").is_some(), "an array's schema has no `items`")?;
    let named = ["properties", "$defs", "definitions"].map(|key| schema[key].as_object());
    let listed = ["anyOf", "oneOf", "allOf", "prefixItems"].map(|key| items(&schema[key]));
    let single = ["items", "additionalProperties"].map(|key| schema.get(key));
    let named = named.into_iter().flatten().flat_map(|schemas| schemas.values());
    named
        .chain(listed.into_iter().flatten())
        .chain(single.into_iter().flatten())
        .try_for_each(check_arrays)
}
