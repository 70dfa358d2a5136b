//! How a `tools/call` request ends, in MCP's shape.

use std::io;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_host::Tool;
use dsh_os::off_thread;
use dsh_tool::{Attachment, Block, CallError, Code, Label, Outcome, Output, RawJson};
use rmcp::model::{
    CallToolResponse, CallToolResult, ContentBlock, InputRequiredResult, ResultType,
};
use serde::Serialize;
use serde_json::value::RawValue;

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
    content: Vec<Content>,
    #[serde(skip_serializing_if = "Option::is_none")]
    structured_content: Option<RawJson>,
    is_error: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Content {
    Link(RawJson),
    Labelled {
        #[serde(flatten)]
        body: Body,
        #[serde(skip_serializing_if = "Option::is_none")]
        annotations: Option<Box<RawValue>>,
        #[serde(rename = "_meta", skip_serializing_if = "Option::is_none")]
        meta: Option<Box<RawValue>>,
    },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Body {
    Text { text: String },
    Image { data: String, mime_type: String },
    Audio { data: String, mime_type: String },
    Resource { resource: Resource },
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Resource {
    Text {
        uri: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        mime_type: Option<String>,
        text: String,
    },
    Blob {
        uri: String,
        mime_type: String,
        blob: String,
    },
}

impl Reply {
    pub(super) async fn done(
        outcome: Outcome,
        client: &Client,
        tool: impl FnOnce() -> Option<Arc<Tool>>,
    ) -> Self {
        let converted = match outcome {
            Ok(output) => content(output, client.takes_links).await,
            Err(error) => Err(error),
        };
        let is_error = converted.is_err();
        let (content, structured_content) = converted.unwrap_or_else(|error| {
            let content = vec![Content::text(error.to_string(), Label::default())];
            // The official client holds even a failure's details to the output schema, and would
            // report that they break it in place of the failure.
            let is_free =
                |_: &RawJson| tool().is_none_or(|it| it.definition.output_schema.is_none());
            (content, error.details.filter(RawJson::is_object).filter(is_free))
        });
        let result_type = client.is_modern.then_some(ResultType::COMPLETE);
        Self::Done(Done { result_type, content, structured_content, is_error })
    }
}

impl From<Reply> for CallToolResponse {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::Done(done) => {
                let result = serde_json::to_value(done).and_then(serde_json::from_value);
                let result = result.unwrap_or_else(|error| {
                    let error = Code::InvalidToolOutput.error(format!("it is not MCP: {error}"));
                    CallToolResult::error(vec![ContentBlock::text(error.to_string())])
                });
                CallToolResult::into(result)
            }
            Reply::Asks(question) => question.into(),
        }
    }
}

/// The blocks, and the value if it is an object.
async fn content(
    Output { value, content }: Output,
    takes_links: bool,
) -> Result<(Vec<Content>, Option<RawJson>), CallError> {
    let mut blocks = Vec::with_capacity(content.len());
    let (mut next_label, mut additions) = (Label::default(), Vec::new());
    for block in content {
        let label = std::mem::take(&mut next_label);
        if label.adds_to_value {
            additions.extend(block.text().map(String::from));
        }
        blocks.push(match block {
            Block::Label(label) => {
                next_label = *label;
                continue;
            }
            Block::Value => Content::text(value.text().into(), label),
            Block::Text(text) => Content::text(text, label),
            Block::Link(link) if takes_links => Content::Link(link),
            Block::Link(link) => Content::text(link.as_str().into(), label),
            Block::File(file) => {
                off_thread(move || Content::file(file, label)).await.map_err(|error| {
                    Code::ToolFailed
                        .error(format!("the tool ran, but its attachment was lost: {error}"))
                })?
            }
        });
    }
    let structured = match value.is_object() {
        true if additions.is_empty() => Some(value),
        true => Some(off_thread(move || with_text(&value, &additions.join("\n"))).await?),
        false => None,
    };
    Ok((blocks, structured))
}

/// For a client that shows structured content and nothing else.
fn with_text(object: &RawJson, text: &str) -> Result<RawJson, CallError> {
    let (text, members) = (serde_json::Value::from(text), &object.as_str()[1..]);
    let comma = if members.trim_start() == "}" { "" } else { "," };
    let json = format!("{{\"{}\":{text}{comma}{members}", Label::ADDITIONS);
    RawJson::parse(json.into(), "the result", Code::InvalidToolOutput)
}

impl Content {
    fn text(text: String, Label { uri, media_type, annotations, meta, .. }: Label) -> Self {
        let body = match uri {
            Some(uri) => {
                Body::Resource { resource: Resource::Text { uri, mime_type: media_type, text } }
            }
            None => Body::Text { text },
        };
        Self::Labelled { body, annotations, meta }
    }

    fn file(file: Attachment, Label { uri, annotations, meta, .. }: Label) -> io::Result<Self> {
        let Attachment { path, media_type: mime_type, .. } = file;
        let data = BASE64_STANDARD.encode(std::fs::read(&path)?);
        let body = match (uri, mime_type.split('/').next()) {
            (None, Some("image")) => Body::Image { data, mime_type },
            (None, Some("audio")) => Body::Audio { data, mime_type },
            (uri, _) => {
                let name = path.file_name().unwrap_or_default().display();
                let uri = uri.unwrap_or_else(|| format!("attachment:{name}"));
                Body::Resource { resource: Resource::Blob { uri, mime_type, blob: data } }
            }
        };
        Ok(Self::Labelled { body, annotations, meta })
    }
}
