//! A tool in MCP's shape.

use std::sync::Arc;

use dsh_tool::{Definition, Label, Schema};
use rmcp::model::{JsonObject, Tool};
use serde_json::{Value, json};

/// Keywords that may refuse a member of an object, whatever its `properties` allow.
const INDIRECT: [&str; 11] = [
    "$ref",
    "allOf",
    "anyOf",
    "oneOf",
    "not",
    "if",
    "enum",
    "const",
    "propertyNames",
    "patternProperties",
    "maxProperties",
];

pub(crate) fn tool(definition: &Definition) -> Tool {
    let input = object(&definition.input_schema).unwrap_or_default();
    let mut tool = Tool::new(definition.name.to_string(), definition.description.clone(), input);
    tool.title.clone_from(&definition.title);
    // Clients expect structured content from a tool with an output schema, and only objects are.
    let output = definition.output_schema.as_ref();
    tool.output_schema =
        output.filter(|schema| schema.as_json()["type"] == "object").and_then(object);
    if definition.is_relayed {
        tool.output_schema = tool.output_schema.and_then(allowing_additions);
    }
    if !definition.annotations.is_empty() {
        tool.annotations = serde_json::from_value(definition.annotations.clone().into()).ok();
    }
    tool
}

/// A client holds structured content to the schema, and a server's may gain a member on the way.
/// Gives `None` if the schema cannot be made to allow that.
fn allowing_additions(mut schema: Arc<JsonObject>) -> Option<Arc<JsonObject>> {
    if INDIRECT.iter().any(|keyword| schema.contains_key(*keyword)) {
        return None;
    }
    let is_closed = ["additionalProperties", "unevaluatedProperties"].iter().any(|keyword| {
        schema.get(*keyword).is_some_and(|rest| *rest != true && *rest != json!({}))
    });
    if is_closed {
        let properties = Arc::make_mut(&mut schema).entry("properties").or_insert(json!({}));
        properties.as_object_mut()?.entry(Label::ADDITIONS).or_insert(json!({ "type": "string" }));
    }
    Some(schema)
}

/// MCP wants an object for each property, and a client refuses the whole list over one `false`.
fn object(schema: &Schema) -> Option<Arc<JsonObject>> {
    let mut schema = schema.as_json().as_object()?.clone();
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        for property in properties.values_mut().filter(|property| **property == false) {
            *property = json!({ "not": {} });
        }
    }
    Some(Arc::new(schema))
}
