//! How a `tools/call` request ends, in MCP's shape.

use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_os::off_thread;
use dsh_tool::{Attachment, Block, Code, Outcome, Output, RawJson};
use rmcp::model::{
    CallToolResponse, CallToolResult, ContentBlock, InputRequiredResult, ResourceContents,
    ResultType,
};
use serde::Serialize;

use super::client::Client;

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Reply {
    Done(Done),
    Asks(InputRequiredResult),
}

/// rmcp's own type for this would need the value as a tree.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Done {
    #[serde(skip_serializing_if = "Option::is_none")]
    result_type: Option<ResultType>,
    content: Vec<ContentBlock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    structured_content: Option<RawJson>,
    is_error: bool,
}

impl Reply {
    pub(super) async fn done(outcome: Outcome, client: &Client) -> Self {
        let converted = match outcome {
            Ok(output) => content(output, client.takes_links).await.map_err(|error| {
                Code::ToolFailed
                    .error(format!("the tool ran, but its attachment was lost: {error}"))
            }),
            Err(error) => Err(error),
        };
        let is_error = converted.is_err();
        let (content, structured_content) =
            converted.unwrap_or_else(|error| (vec![ContentBlock::text(error.to_string())], None));
        let result_type = client.is_modern.then_some(ResultType::COMPLETE);
        Self::Done(Done { result_type, content, structured_content, is_error })
    }
}

impl From<Reply> for CallToolResponse {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::Done(Done { content, structured_content, is_error, .. }) => {
                let mut result = CallToolResult::success(content);
                result.structured_content = structured_content.map(|value| value.to_value());
                result.is_error = Some(is_error);
                result.into()
            }
            Reply::Asks(question) => question.into(),
        }
    }
}

/// The blocks, and the value if it is an object.
async fn content(
    Output { value, content }: Output,
    takes_links: bool,
) -> io::Result<(Vec<ContentBlock>, Option<RawJson>)> {
    let mut blocks = Vec::with_capacity(content.len());
    for block in content {
        blocks.push(match block {
            Block::Value => ContentBlock::text(value.text()),
            Block::Text(text) => ContentBlock::text(text),
            Block::Link(link) if !takes_links => ContentBlock::text(link.to_string()),
            Block::Link(link) => ContentBlock::ResourceLink(serde_json::from_value(link)?),
            Block::File(file) => off_thread(move || attachment(file)).await?,
        });
    }
    Ok((blocks, Some(value).filter(RawJson::is_object)))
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
