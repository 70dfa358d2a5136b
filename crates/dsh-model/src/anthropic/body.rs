//! A request as the body that is sent.

use std::num::NonZeroU32;

use dsh_tool::{RawJson, export};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::format::{body_with, items, text, written};
use crate::outgoing::{Encoded, Outgoing, Said, SentCall, Shown};

#[derive(Serialize)]
struct Message {
    role: &'static str,
    content: Vec<Box<RawValue>>,
}

/// Its input is never a tree, so that its numbers stay as the model wrote them.
#[derive(Serialize)]
#[serde(tag = "type", rename = "tool_use")]
struct ToolUse<'a> {
    id: &'a str,
    name: &'a str,
    input: &'a RawJson,
}

pub(super) fn write(request: Outgoing<'_>) -> Vec<u8> {
    let Outgoing { dialect, mut fields, max_tokens, system, tools, history } = request;
    limit_reply(&mut fields, max_tokens, dialect.reply_tokens);
    let mut tools =
        Vec::from_iter(tools.iter().map(|tool| export::anthropic(tool, dialect.schemas)));
    let mut system = Vec::from_iter(text_block(system));
    // The mark of the whole request follows the conversation, so that no message ever changes.
    // The other two serve the next session, and this one after a compaction.
    if dialect.cache_marks {
        let mark = fields.entry("cache_control").or_insert(json!({ "type": "ephemeral" }));
        for last in tools.last_mut().into_iter().chain(system.last_mut()) {
            last["cache_control"] = mark.clone();
        }
    }
    for (key, list) in [("tools", tools), ("system", system)] {
        if !list.is_empty() {
            fields.insert(key.into(), list.into());
        }
    }
    let mut messages = Vec::new();
    for said in history {
        match said {
            Said::User(prompt) => {
                add(&mut messages, "user", blocks(&prompt).iter().map(written).collect())
            }
            Said::Reply { text, native, calls, .. } => {
                add(&mut messages, "assistant", reply(text, native, &calls));
                add(&mut messages, "user", calls.iter().map(result).collect());
            }
        }
    }
    body_with(fields, "messages", &messages)
}

/// The limit must be given, and must be above any budget for thinking.
fn limit_reply(fields: &mut Map<String, Value>, asked: Option<NonZeroU32>, usual: u64) {
    let thinking = fields.get("thinking").and_then(|thinking| thinking["budget_tokens"].as_u64());
    let above_thinking = |limit: u64| json!(thinking.unwrap_or(0).saturating_add(limit));
    match asked {
        Some(limit) => _ = fields.insert("max_tokens".into(), above_thinking(limit.get().into())),
        None => _ = fields.entry("max_tokens").or_insert(above_thinking(usual)),
    }
}

/// Roles must alternate, and no message may be empty.
fn add(messages: &mut Vec<Message>, role: &'static str, content: Vec<Box<RawValue>>) {
    match messages.last_mut() {
        Some(last) if last.role == role => last.content.extend(content),
        _ if content.is_empty() => {}
        _ => messages.push(Message { role, content }),
    }
}

/// The model's own blocks keep their order, which its signatures depend on.
fn reply(said: &str, native: &Value, calls: &[SentCall]) -> Vec<Box<RawValue>> {
    let plain = text_block(said).filter(|_| native.is_null());
    let mut content = Vec::from_iter(plain.as_ref().map(written));
    let mut unwritten = calls.iter().map(|SentCall { id, name, arguments, .. }| {
        written(&ToolUse { id, name, input: arguments })
    });
    for block in items(native) {
        match text(&block["type"]) {
            "tool_use" => content.extend(unwritten.next()),
            "text" if text(&block["text"]).trim().is_empty() => {}
            _ => content.push(written(block)),
        }
    }
    content.extend(unwritten);
    content
}

fn result(SentCall { id, result, has_failed, .. }: &SentCall) -> Box<RawValue> {
    let content = if result.images.is_empty() { json!(result.text) } else { blocks(result).into() };
    let mut block = json!({ "type": "tool_result", "tool_use_id": id, "content": content });
    if *has_failed {
        block["is_error"] = json!(true);
    }
    written(&block)
}

fn blocks(Shown { text, images }: &Shown) -> Vec<Value> {
    let image = |Encoded { media_type, base64 }: &Encoded| {
        let source = json!({ "type": "base64", "media_type": media_type, "data": base64 });
        json!({ "type": "image", "source": source })
    };
    text_block(text).into_iter().chain(images.iter().map(image)).collect()
}

/// A blank one is refused.
fn text_block(text: &str) -> Option<Value> {
    (!text.trim().is_empty()).then(|| json!({ "type": "text", "text": text }))
}
