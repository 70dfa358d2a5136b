//! A server's result in the wire protocol's terms.

use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_tool::{CallError, Code, json};
use dsh_wire::{BlockHeader, ToHost};
use rmcp::model::{CallToolResult, ContentBlock, ResourceContents};
use serde_json::{Value, json};

type Frame = (ToHost, Vec<u8>);

/// The value is the structured content, or else the text. The blocks keep their order.
pub(crate) fn frames(
    call: u64,
    result: CallToolResult,
    limit: usize,
) -> Result<Vec<Frame>, CallError> {
    let mut blocks = result.content.into_iter().map(block).collect::<Result<Vec<_>, _>>()?;
    let worded = blocks.iter().filter(|(header, _)| !matches!(header, BlockHeader::File { .. }));
    let texts: Vec<_> = worded.map(|(_, body)| String::from_utf8_lossy(body)).collect();
    let (text, is_one_text) = (texts.join("\n"), texts.len() == 1);
    if result.is_error == Some(true) {
        let details = result.structured_content.filter(|_| text.is_empty());
        return Err(error(&details.map_or(text, |details| details.to_string())));
    }
    let is_unworded = text.is_empty() && (result.structured_content.is_some() || blocks.is_empty());
    let (value, is_the_text) = match result.structured_content {
        Some(value) => {
            (value.to_string(), serde_json::from_str(&text).is_ok_and(|it: Value| it == value))
        }
        None => (Value::String(text).to_string(), true),
    };
    if is_unworded {
        blocks.retain(|(header, _)| *header != BlockHeader::Text);
        blocks.insert(0, (BlockHeader::Value, Vec::new()));
    } else if is_one_text
        && is_the_text
        && let Some(same) = blocks.iter_mut().find(|(header, _)| *header == BlockHeader::Text)
    {
        // The usual case, in which the text need not travel twice.
        *same = (BlockHeader::Value, Vec::new());
    }
    // Text that only repeats the value is not counted against the limit again.
    let counted =
        blocks.iter().filter(|it| !is_the_text || matches!(it.0, BlockHeader::File { .. }));
    if value.len() + counted.map(|(_, body)| body.len()).sum::<usize>() > limit {
        return Err(json::too_large("a result", limit));
    }
    let content = blocks.into_iter().map(|(block, body)| (ToHost::Content { call, block }, body));
    Ok(content.chain([(ToHost::Complete { call, whole: true }, value.into_bytes())]).collect())
}

fn block(content: ContentBlock) -> Result<(BlockHeader, Vec<u8>), CallError> {
    let text = |text: String| Ok((BlockHeader::Text, text.into_bytes()));
    let file = |media: String, data: String| match BASE64_STANDARD.decode(data) {
        Ok(bytes) => Ok((BlockHeader::File { media: format!("{media:.200}") }, bytes)),
        Err(error) => {
            Err(Code::InvalidToolOutput.error(format!("its content is not base64: {error}")))
        }
    };
    match content {
        ContentBlock::Text(block) => text(block.text),
        ContentBlock::Image(image) => file(image.mime_type, image.data),
        ContentBlock::Audio(audio) => file(audio.mime_type, audio.data),
        ContentBlock::ResourceLink(_) => Ok((BlockHeader::Link, json!(content).to_string().into())),
        ContentBlock::Resource(embedded) => match embedded.resource {
            ResourceContents::TextResourceContents { text: inner, .. } => text(inner),
            ResourceContents::BlobResourceContents { blob, mime_type, .. } => {
                file(mime_type.unwrap_or("application/octet-stream".into()), blob)
            }
            other => text(json!(other).to_string()),
        },
        other => text(json!(other).to_string()),
    }
}

/// A server that is itself a dsh starts its text with the code.
pub(crate) fn error(text: &str) -> CallError {
    let text = format!("{text:.16000}");
    text.split_once(": ").map_or_else(
        || Code::ToolFailed.error(&text),
        |(code, rest)| CallError::reported(code, rest),
    )
}
