//! A tool's outcome, in MCP's shape.

use std::sync::Arc;

use dsh_host::{Answered, Tool};
use dsh_tool::{Attachment, Block, CallError, Label, Output, RawJson};
use serde_json::value::RawValue;

use super::reply::{Reply, read};
use crate::pieces::{Pieces, Shared};

/// What a block holds.
enum Body {
    Text(Shared),
    Value(RawJson),
    File(Attachment, Vec<u8>),
}

/// Its members are `content`, and perhaps `structuredContent`.
pub(super) async fn reply(
    Answered { outcome, held }: Answered,
    takes_links: bool,
    tool: impl FnOnce() -> Option<Arc<Tool>>,
) -> Reply {
    let written = match outcome {
        Ok(output) => success(output, takes_links).await,
        Err(error) => Err(error),
    };
    let is_error = written.is_err();
    let mut members = written.unwrap_or_else(|error| failure(error, tool));
    members.hold(held);
    Reply::Done { members, is_error }
}

pub(super) fn failure(error: CallError, tool: impl FnOnce() -> Option<Arc<Tool>>) -> Pieces {
    let mut members = Pieces::default();
    members.plain(r#""content":["#);
    write_block(Body::Text(Arc::new(error.to_string())), Label::default(), &mut members);
    members.plain("]");
    // The official client holds even a failure's details to the output schema, and would report
    // that they break it in place of the failure.
    let is_free = |_: &RawJson| tool().is_none_or(|it| it.definition.output_schema.is_none());
    let as_json = |it: Box<RawValue>| RawJson::parse(it.get().into(), "it", error.code).ok();
    if let Some(details) =
        error.details.and_then(as_json).filter(RawJson::is_object).filter(is_free)
    {
        write_structured(details, Vec::new(), &mut members);
    }
    members
}

/// The blocks, and the value if it is an object.
async fn success(
    Output { value, content }: Output,
    takes_links: bool,
) -> Result<Pieces, CallError> {
    let (mut members, mut comma) = (Pieces::default(), "");
    let (mut next_label, mut additions) = (Label::default(), Vec::new());
    members.plain(r#""content":["#);
    for block in content {
        let label = std::mem::take(&mut next_label);
        let (body, link) = match block {
            Block::Label(label) => {
                next_label = *label;
                continue;
            }
            Block::Value => (Body::Value(value.clone()), None),
            Block::Text(text) => (Body::Text(Arc::new(text)), None),
            Block::Link(link) => (Body::Text(Arc::new(link.clone())), Some(link)),
            Block::File(file) => {
                let bytes = read(&file).await?;
                (Body::File(file, bytes), None)
            }
        };
        if let (true, Body::Text(text)) = (label.adds_to_value, &body) {
            additions.push(text.clone());
        }
        members.plain(std::mem::replace(&mut comma, ","));
        match link.filter(|_| takes_links) {
            Some(link) => _ = members.shared(Arc::new(link), 0),
            None => write_block(body, label, &mut members),
        }
        // There may be hundreds of thousands.
        tokio::task::consume_budget().await;
    }
    members.plain("]");
    if value.is_object() {
        write_structured(value, additions, &mut members);
    }
    Ok(members)
}

fn write_block(
    body: Body,
    Label { mut uri, mut media_type, annotations, meta, .. }: Label,
    out: &mut Pieces,
) {
    let mut kind = "text";
    if let Body::File(Attachment { path, media_type: own, .. }, _) = &body {
        media_type = Some(own.clone());
        match own.split('/').next() {
            Some("image") if uri.is_none() => kind = "image",
            Some("audio") if uri.is_none() => kind = "audio",
            _ => {
                let name = path.file_name().unwrap_or_default().display();
                uri.get_or_insert_with(|| format!("attachment:{name}"));
            }
        }
    }
    let is_resource = uri.is_some();
    match uri {
        Some(uri) => out.plain(r#"{"type":"resource","resource":{"uri":"#).string(Arc::new(uri)),
        None => out.plain(r#"{"type":""#).plain(kind).plain("\""),
    };
    match body {
        Body::Text(text) => out.plain(r#","text":"#).string(text),
        Body::Value(text) if text.is_string() => out.plain(r#","text":"#).shared(Arc::new(text), 0),
        Body::Value(json) => out.plain(r#","text":"#).string(Arc::new(json)),
        Body::File(_, bytes) if is_resource => out.plain(r#","blob":"#).base64(bytes),
        Body::File(_, bytes) => out.plain(r#","data":"#).base64(bytes),
    };
    if let Some(media_type) = media_type.filter(|_| is_resource || kind != "text") {
        out.plain(r#","mimeType":"#).string(Arc::new(media_type));
    }
    if is_resource {
        out.plain("}");
    }
    for (key, json) in [(r#","annotations":"#, annotations), (r#","_meta":"#, meta)] {
        if let Some(json) = json {
            out.plain(key).shared(Arc::new(Box::<str>::from(json)), 0);
        }
    }
    out.plain("}");
}

/// `additions` are for a client that shows structured content and nothing else. A value that has
/// their key already has come through another dsh.
fn write_structured(object: RawJson, additions: Vec<Shared>, out: &mut Pieces) {
    out.plain(r#","structuredContent":{"#);
    if !additions.is_empty() && object.root().get(Label::ADDITIONS).is_none() {
        out.json(&Label::ADDITIONS).plain(":\"");
        for (index, text) in additions.into_iter().enumerate() {
            out.plain(if index == 0 { "" } else { r"\n" }).escaped(text);
        }
        out.plain(if object.as_str() == "{}" { "\"" } else { "\"," });
    }
    out.shared(Arc::new(object), 1);
}
