//! A server's result in the wire protocol's terms.

use dsh_tool::{CallError, Code, Label, RawJson, json};
use dsh_wire::{BlockHeader, MAX_TEXT, ToHost};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::block::{Block, Body};
use crate::overlap::Structured;

type Frame = (ToHost, Vec<u8>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Written<'a> {
    #[serde(borrow)]
    content: Option<Vec<&'a RawValue>>,
    #[serde(borrow, default, deserialize_with = "even_if_null")]
    structured_content: Option<&'a RawValue>,
    is_error: Option<bool>,
}

fn even_if_null<'a, D: Deserializer<'a>>(json: D) -> Result<Option<&'a RawValue>, D::Error> {
    Deserialize::deserialize(json).map(Some)
}

/// The value is the structured content, or else the text. The blocks keep their order.
pub(crate) fn frames(call: u64, result: &str, limit: usize) -> Result<Vec<Frame>, CallError> {
    let result: Written = serde_json::from_str(result).map_err(unreadable)?;
    let blocks = result.content.into_iter().flatten().map(|block| Block::read(block.get()));
    let mut blocks: Vec<_> = blocks.collect();
    let text = texts(&blocks).join("\n");
    // Beside other text, a null is how some servers write that there is no structured content.
    let structured = result.structured_content.map(RawValue::get);
    let structured = structured.filter(|json| *json != "null" || matches!(&*text, "" | "null"));
    if result.is_error == Some(true) {
        let note = match blocks.iter().any(|block| block.text().is_none()) {
            true => "\n[the files that came with this failure are left out]",
            false => "",
        };
        return Err(error(&(text + note), structured));
    }
    let (value, is_all_text) = match structured {
        Some(json) => (json.to_owned(), place_value(&mut blocks, &Structured::new(json))),
        None => {
            place_text(&mut blocks);
            (Value::String(text).to_string(), true)
        }
    };
    let (mut frames, mut size) = (Vec::new(), value.len());
    for Block { body, label } in blocks {
        if !label.is_empty() {
            let label = serde_json::to_vec(&label).expect("a label serializes");
            frames.push((ToHost::Content { call, block: BlockHeader::Label }, label));
        }
        let (block, body) = match body {
            Body::Value => (BlockHeader::Value, Vec::new()),
            Body::Text(text) => (BlockHeader::Text, text.into()),
            Body::Link(json) => (BlockHeader::Link, json.into()),
            Body::File { media, bytes } => (BlockHeader::File { media }, bytes),
        };
        // Text that only repeats the value is not counted against the limit again.
        if !is_all_text || matches!(block, BlockHeader::File { .. }) {
            size += body.len();
        }
        frames.push((ToHost::Content { call, block }, body));
    }
    frames.push((ToHost::Complete { call, whole: true }, value.into()));
    if size > limit || frames.iter().any(|(_, body)| body.len() > limit) {
        return Err(json::too_large("a result", limit));
    }
    Ok(frames)
}

pub(crate) fn unreadable(error: serde_json::Error) -> CallError {
    Code::ToolFailed.error(format!("the server's reply cannot be read: {error}"))
}

fn texts(blocks: &[Block]) -> Vec<&str> {
    blocks.iter().filter_map(Block::text).collect()
}

/// In the usual case of one text, that need not travel twice.
fn place_text(blocks: &mut Vec<Block>) {
    if blocks.is_empty() {
        blocks.push(Block::value());
    } else if texts(blocks).len() == 1
        && let Some(only) = blocks.iter_mut().find(|block| matches!(block.body, Body::Text(_)))
    {
        only.body = Body::Value;
    }
}

/// Makes the blocks say all that the value does, and marks those that say more. Gives whether the
/// value is only their text in a wrapper.
fn place_value(blocks: &mut Vec<Block>, value: &Structured<'_>) -> bool {
    let repeats = |block: &Block| block.text().is_some_and(|text| value.is_spelled_by(text));
    if texts(blocks).iter().all(|text| text.is_empty()) {
        blocks.retain(|block| block.text().is_none());
        blocks.insert(0, Block::value());
    } else if let Some(same) = blocks.iter().position(repeats) {
        blocks[same].body = Body::Value;
    } else if value.only_wraps(&texts(blocks)) {
        return true;
    } else {
        blocks.push(Block::value());
    }
    for block in blocks {
        block.label.adds_to_value = block.text().is_some_and(|text| value.lacks(text))
            && !value.has_member(Label::ADDITIONS);
    }
    false
}

/// A failure whose message has its `details` too, which are JSON.
pub(crate) fn error(text: &str, details: Option<&str>) -> CallError {
    // A server that is itself a dsh starts its text with the code.
    let (code, text) =
        text.split_once(": ").filter(|(code, _)| code.len() < 64).unwrap_or(("", text));
    let mut message = cut(text);
    let details = details.map(|json| RawJson::parse(json.into(), "its details", Code::ToolFailed));
    let addition = match &details {
        Some(Ok(details)) => Some(details.as_str()),
        Some(Err(error)) => Some(error.message.as_str()),
        None => None,
    };
    if let Some(addition) = addition.filter(|json| !message.contains(json)) {
        message = format!("{message}\n{}", cut(addition)).trim_start().into();
    }
    let details = details.and_then(Result::ok).filter(|it| it.as_str().len() <= MAX_TEXT);
    let details = details.and_then(|it| RawValue::from_string(it.as_str().into()).ok());
    CallError { details, ..CallError::reported(code, &message) }
}

/// Leaves room in a message for both its text and its details.
fn cut(text: &str) -> String {
    match text.floor_char_boundary(MAX_TEXT / 2 - 100) {
        end if end == text.len() => text.into(),
        end => format!("{}\n[cut after {end} of {} bytes]", &text[..end], text.len()),
    }
}
