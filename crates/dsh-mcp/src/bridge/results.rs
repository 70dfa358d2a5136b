//! A server's result in the wire protocol's terms.

use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_tool::{CallError, Code, json};
use dsh_wire::ToHost;
use rmcp::model::{CallToolResult, ContentBlock, ResourceContents};
use serde_json::{Value, json};

use super::Bridge;

/// The value is the structured content, or else the text. Other content is attached.
pub(super) fn pass_on(bridge: &Bridge, call: u64, result: CallToolResult) -> Result<(), CallError> {
    let (mut texts, mut frames) = (Vec::new(), Vec::new());
    let mut attach = |media: String, data: String| {
        let bytes = BASE64_STANDARD.decode(data);
        let bytes = bytes.map_err(|error| {
            Code::InvalidToolOutput.error(format!("its content is not base64: {error}"))
        })?;
        frames.push((ToHost::Attach { call, media: format!("{media:.200}") }, bytes));
        Ok::<_, CallError>(())
    };
    for block in result.content {
        match block {
            ContentBlock::Text(text) => texts.push(text.text),
            ContentBlock::Image(image) => attach(image.mime_type, image.data)?,
            ContentBlock::Audio(audio) => attach(audio.mime_type, audio.data)?,
            ContentBlock::Resource(embedded) => match embedded.resource {
                ResourceContents::TextResourceContents { text, .. } => texts.push(text),
                ResourceContents::BlobResourceContents { blob, mime_type, .. } => {
                    attach(mime_type.unwrap_or("application/octet-stream".into()), blob)?;
                }
                other => texts.push(json!(other).to_string()),
            },
            other => texts.push(json!(other).to_string()),
        }
    }
    let text = texts.join("\n");
    if result.is_error == Some(true) {
        let details = result.structured_content.filter(|_| text.is_empty());
        return Err(error(&details.map_or(text, |details| details.to_string())));
    }
    let value = match result.structured_content {
        Some(value)
            if text.is_empty()
                || serde_json::from_str::<Value>(&text).is_ok_and(|same| same == value) =>
        {
            value
        }
        Some(value) => {
            frames.push((ToHost::Render { call }, text.into_bytes()));
            value
        }
        None => text.into(),
    };
    frames.push((ToHost::Complete { call }, value.to_string().into_bytes()));
    if frames.iter().map(|(_, body)| body.len()).sum::<usize>() > bridge.load.max_result {
        return Err(json::too_large("a result", bridge.load.max_result));
    }
    frames.iter().for_each(|(header, body)| bridge.send(header, body));
    Ok(())
}

/// A server that is itself a dsh starts its text with the code.
pub(super) fn error(text: &str) -> CallError {
    let text = format!("{text:.16000}");
    text.split_once(": ").map_or_else(
        || Code::ToolFailed.error(&text),
        |(code, rest)| CallError::reported(code, rest),
    )
}
