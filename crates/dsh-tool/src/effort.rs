//! How much work a schema can cause, judged before the validator is given it.

use serde_json::Value;

/// How many pairs of a subschema and a value may be visited to explain a mismatch.
const MAX_STEPS: usize = 500_000;

const REFERENCES: [&str; 3] = ["$ref", "$dynamicRef", "$recursiveRef"];
const PATTERNS: [&str; 2] = ["pattern", "patternProperties"];

/// Whether checking a small value may take long.
pub(crate) fn may_be_slow(schema: &Value) -> bool {
    mentions(schema, &REFERENCES) || mentions(schema, &PATTERNS)
}

/// Whether compiling it may take more than a millisecond or so.
pub(crate) fn is_large(schema: &Value) -> bool {
    nodes(schema) > 1000
}

fn nodes(schema: &Value) -> usize {
    1 + match schema {
        Value::Object(fields) => fields.values().map(nodes).sum(),
        Value::Array(items) => items.iter().map(nodes).sum(),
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

/// The validator keeps the errors of every branch, so under a recursive `oneOf` their number
/// multiplies with each level of the value. This takes the same walk, and stores nothing.
pub(crate) fn can_explain(root: &Value, value: &Value) -> bool {
    if !mentions(root, &REFERENCES) {
        return true;
    }
    let mut pending = vec![(root, value)];
    let mut steps = 0;
    while let Some((schema, value)) = pending.pop() {
        let before = pending.len();
        pending.extend(branches(schema, root).map(|branch| (branch, value)));
        for (key, field) in value.as_object().into_iter().flatten() {
            let declared = schema["properties"].get(key).or(schema.get("additionalProperties"));
            let matched = schema["patternProperties"].as_object().into_iter().flatten();
            let schemas = declared.into_iter().chain(matched.map(|(_, inner)| inner));
            pending.extend(schemas.map(|inner| (inner, field)));
        }
        for (index, item) in value.as_array().into_iter().flatten().enumerate() {
            let placed = schema["prefixItems"].get(index).or(schema["items"].get(index));
            pending.extend(placed.or(schema.get("items")).map(|inner| (inner, item)));
        }
        steps += pending.len() - before;
        if steps > MAX_STEPS {
            return false;
        }
    }
    true
}

/// The subschemas that apply to the same value as `schema`.
fn branches<'a>(schema: &'a Value, root: &'a Value) -> impl Iterator<Item = &'a Value> {
    let lists = ["allOf", "anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array());
    let conditional = ["then", "else"].into_iter().filter_map(|key| schema.get(key));
    // The root stands in for a target that is named, and not pointed at.
    let target = |uri: &str| uri.strip_prefix('#').and_then(|to| root.pointer(to)).unwrap_or(root);
    let targets = REFERENCES.into_iter().filter_map(|key| schema[key].as_str()).map(target);
    lists.flatten().chain(conditional).chain(targets.collect::<Vec<_>>())
}
