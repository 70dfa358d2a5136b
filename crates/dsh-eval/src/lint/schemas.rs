//! The findings on a tool's schemas.

use dsh_tool::export::{Refusal, refusals};
use dsh_tool::{Definition, join_path};
use serde_json::Value;

use super::finding::Finding;

/// Without a schema, only calling the tool could tell.
pub(super) fn output(tool: &Definition) -> Option<Finding> {
    let is_text = tool.output_schema.as_ref()?.as_json()["type"] == "string";
    let message =
        "it returns plain text: return an object with named fields, which a model can reason over";
    is_text.then(|| Finding::warning("output", message))
}

pub(super) fn input(tool: &Definition) -> Vec<Finding> {
    let (schema, mut findings) = (tool.input_schema.as_json(), Vec::new());
    for path in undescribed(schema) {
        let message = format!("`{path}` has no description: say what to pass, with an example");
        findings.push(Finding::warning("parameters", message));
    }
    for Refusal { providers, path, what } in refusals(schema) {
        let who = match providers {
            [some @ .., last] if !some.is_empty() => {
                format!("{} and {last} refuse", some.join(", "))
            }
            _ => format!("{} refuses", providers.concat()),
        };
        let place = if path.is_empty() { String::new() } else { format!("at `{path}`, ") };
        findings.push(Finding::warning("provider", format!("{place}{who} {what}")));
    }
    findings
}

/// The paths of the properties that have no description. A shared type is looked at only once.
fn undescribed(root: &Value) -> Vec<String> {
    let shared = ["$defs", "definitions"].into_iter().filter_map(|key| root[key].as_object());
    let shared = shared.flatten().flat_map(|(name, schema)| undescribed_in(root, schema, name));
    undescribed_in(root, root, "").into_iter().chain(shared).collect()
}

fn undescribed_in(root: &Value, schema: &Value, path: &str) -> Vec<String> {
    let is_described =
        |schema: &Value| schema["description"].as_str().is_some_and(|text| !text.trim().is_empty());
    let mut paths = Vec::new();
    for (name, property) in schema["properties"].as_object().into_iter().flatten() {
        let path = join_path(path, name);
        let target = property["$ref"].as_str().and_then(|to| root.pointer(to.strip_prefix('#')?));
        // A constant leaves the model nothing to choose.
        if !(is_described(property)
            || target.is_some_and(is_described)
            || property.get("const").is_some())
        {
            paths.push(path.clone());
        }
        paths.extend(undescribed_in(root, property, &path));
    }
    if let Some(items) = schema.get("items") {
        paths.extend(undescribed_in(root, items, &format!("{path}[]")));
    }
    let branches = ["allOf", "anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array());
    paths.extend(branches.flatten().flat_map(|branch| undescribed_in(root, branch, path)));
    paths
}
