//! Tools, calls and outcomes in MCP's shapes.

use std::io;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_host::{Call, Consent};
use dsh_tool::{Attachment, Block, Code, Definition, Outcome, Output, Schema};
use rmcp::model::{CallToolResult, ContentBlock, JsonObject, ResourceContents, Tool};
use serde_json::{Value, json};

/// A client asks its user about destructive tools itself.
pub(crate) fn call(name: impl Into<String>, arguments: Option<JsonObject>) -> Call {
    Call {
        consent: Consent::ToDefaults,
        ..Call::new(dsh_host::FrontEnd::Mcp, name, arguments.unwrap_or_default().into())
    }
}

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

pub(crate) async fn result(outcome: Outcome) -> CallToolResult {
    let converted = match outcome {
        Ok(output) => success(output).await.map_err(|error| {
            Code::ToolFailed.error(format!("the tool ran, but its attachment was lost: {error}"))
        }),
        Err(error) => Err(error),
    };
    converted
        .unwrap_or_else(|error| CallToolResult::error(vec![ContentBlock::text(error.to_string())]))
}

async fn success(output: Output) -> io::Result<CallToolResult> {
    let mut content = Vec::new();
    for block in output.content {
        content.push(match block {
            Block::Value => ContentBlock::text(output.value.text()),
            Block::Text(text) => ContentBlock::text(text),
            Block::Link(link) => serde_json::from_value(link)?,
            Block::File(file) => dsh_os::off_thread(move || attachment(file)).await?,
        });
    }
    let mut result = CallToolResult::success(content);
    result.structured_content = output.value.is_object().then(|| output.value.to_value());
    Ok(result)
}

fn attachment(Attachment { path, media_type, .. }: Attachment) -> io::Result<ContentBlock> {
    let data = BASE64_STANDARD.encode(std::fs::read(&path)?);
    Ok(match media_type.split('/').next() {
        Some("image") => ContentBlock::image(data, media_type),
        Some("audio") => ContentBlock::audio(data, media_type),
        _ => {
            let uri = format!("attachment:{}", path.file_name().unwrap_or_default().display());
            ContentBlock::resource(ResourceContents::blob(data, uri).with_mime_type(media_type))
        }
    })
}
