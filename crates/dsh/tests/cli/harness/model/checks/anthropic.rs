use std::collections::BTreeSet;

use serde_json::Value;

use super::super::request::{Request, items, text};
use super::rules::{Verdict, check_root, has_only, is_plain, require};

pub fn check(request: &Request) -> Verdict {
    let body = &request.body;
    let version = request.headers.get("anthropic-version");
    let is_known = |version: &String| ["2023-06-01", "2026-10-21"].contains(&version.as_str());
    require(version.is_some_and(is_known), "no known `anthropic-version`")?;
    require(body["model"].is_string(), "no model")?;
    require(body["max_tokens"].is_u64(), "no `max_tokens`")?;
    let of_openai = ["stream_options", "store", "max_completion_tokens", "max_output_tokens"];
    require(of_openai.iter().all(|key| body.get(key).is_none()), "a field of OpenAI's")?;
    items(&body["tools"]).iter().try_for_each(check_tool)?;
    items(&body["system"]).iter().try_for_each(|block| check_block(block, "system"))?;
    request.messages().iter().try_for_each(check_message)?;
    let last = request.messages().last().ok_or("no messages")?;
    require(last["role"] == "user", "the last message is the assistant's")?;
    check_calls(request.messages())?;
    let blocks = request.messages().iter().flat_map(|message| items(&message["content"]));
    let places = blocks.chain(items(&body["tools"])).chain(items(&body["system"])).chain([body]);
    let marks = places.filter(|place| !place["cache_control"].is_null());
    require(marks.count() <= 4, "more than 4 cache marks")
}

fn check_tool(tool: &Value) -> Verdict {
    let keys = ["name", "description", "input_schema", "cache_control", "eager_input_streaming"];
    require(has_only(tool, &keys), "a tool has an unknown field")?;
    check_root(&tool["input_schema"])
}

fn check_message(message: &Value) -> Verdict {
    let (role, content) = (text(&message["role"]), &message["content"]);
    require(role == "user" || role == "assistant", "unknown role")?;
    require(has_only(message, &["role", "content"]), "a message has an unknown field")?;
    require(!text(content).trim().is_empty() || !items(content).is_empty(), "no content")?;
    let ends_thinking = items(content).last().is_some_and(|last| last["type"] == "thinking");
    require(!ends_thinking, "a message ends with thinking")?;
    items(content).iter().try_for_each(|block| check_block(block, role))
}

/// `place` is a role, or `result` for a block within one.
fn check_block(block: &Value, place: &str) -> Verdict {
    let keys: &[_] = match (text(&block["type"]), place) {
        ("text", _) => {
            require(!text(&block["text"]).trim().is_empty(), "a text block is blank")?;
            &["text", "citations", "cache_control"]
        }
        ("image", "user" | "result") => {
            let source = &block["source"];
            let kind = text(&source["media_type"]).strip_prefix("image/").unwrap_or_default();
            require(["jpeg", "png", "gif", "webp"].contains(&kind), "an image of another type")?;
            require(source["type"] == "base64" && source["data"].is_string(), "no image")?;
            &["source", "cache_control"]
        }
        ("thinking", "assistant") => {
            require(block["thinking"].is_string(), "thinking has no text")?;
            // Other servers of this format sign with nothing, and take that back.
            require(block["signature"].is_string(), "thinking has no signature")?;
            &["thinking", "signature"]
        }
        ("redacted_thinking", "assistant") => &["data"],
        ("tool_use", "assistant") => {
            require(is_plain(text(&block["id"]), usize::MAX), "a call has a bad id")?;
            require((1..=200).contains(&text(&block["name"]).len()), "a call has a bad name")?;
            require(block["input"].is_object(), "a call's input is not an object")?;
            &["id", "name", "input", "caller", "cache_control"]
        }
        ("tool_result", "user") => {
            let content = &block["content"];
            items(content).iter().try_for_each(|block| check_block(block, "result"))?;
            let is_words = items(content).iter().all(|block| block["type"] == "text");
            let is_empty = text(content).is_empty() && items(content).is_empty();
            require(block["is_error"] != true || is_words && !is_empty, "an error is not text")?;
            &["tool_use_id", "content", "is_error", "cache_control"]
        }
        _ => return Err("a block does not suit its place"),
    };
    require(has_only(block, &[keys, &["type"]].concat()), "a block has an unknown field")
}

/// The next message begins with a result for each call. Neighbours of one role count as one.
fn check_calls(messages: &[Value]) -> Verdict {
    let (mut seen, mut open) = (BTreeSet::new(), BTreeSet::new());
    for turn in messages.chunk_by(|one, next| one["role"] == next["role"]) {
        let blocks = turn.iter().flat_map(|message| match &message["content"] {
            Value::Array(blocks) => blocks.as_slice(),
            words => std::slice::from_ref(words),
        });
        let is_user = turn[0]["role"] == "user";
        for block in blocks {
            if block["type"] == "tool_use" {
                let id = text(&block["id"]);
                require(seen.insert(id) && open.insert(id), "a call has no id of its own")?;
            } else if block["type"] == "tool_result" {
                require(open.remove(text(&block["tool_use_id"])), "a result answers no call")?;
            } else {
                require(!is_user || open.is_empty(), "results do not come first")?;
            }
        }
        require(!is_user || open.is_empty(), "a call has no result")?;
    }
    Ok(())
}
