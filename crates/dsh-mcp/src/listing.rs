//! A tool in MCP's shape.

use std::sync::Arc;

use dsh_tool::{Definition, Schema};
use rmcp::model::{JsonObject, Tool};
use serde_json::{Value, json};

pub(crate) fn tool(definition: &Definition) -> Tool {
    let input = object(&definition.input_schema).unwrap_or_default();
    let mut tool = Tool::new(definition.name.to_string(), definition.description.clone(), input);
    // Clients expect structured content from a tool with an output schema, and only objects are.
    let output = definition.output_schema.as_ref();
    tool.output_schema =
        output.filter(|schema| schema.as_json()["type"] == "object").and_then(object);
    if !definition.annotations.is_empty() {
        tool.annotations = serde_json::from_value(definition.annotations.clone().into()).ok();
    }
    tool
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
