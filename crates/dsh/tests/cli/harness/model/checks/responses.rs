use std::collections::BTreeSet;

use serde_json::Value;

use super::super::request::{Request, items, text};
use super::rules::{Verdict, check_openai_schema, has_only, is_plain, require};

pub fn check(request: &Request) -> Verdict {
    let (body, input) = (&request.body, request.messages());
    require(body["model"].is_string() && !input.is_empty(), "no model or no input")?;
    let of_chat = ["messages", "max_tokens", "max_completion_tokens", "reasoning_effort"];
    require(of_chat.iter().all(|key| body.get(key).is_none()), "a field of chat completions")?;
    require(body["stream_options"]["include_usage"].is_null(), "a field of chat completions")?;
    // This server keeps nothing, and neither should the real one.
    require(body["store"] == false, "the conversation would be stored")?;
    for tool in items(&body["tools"]) {
        require(tool["type"] == "function" && tool["name"].is_string(), "a tool is not flat")?;
        require(tool["strict"] == false, "a tool would be made strict, so all of it required")?;
        check_openai_schema(&tool["parameters"])?;
    }
    input.iter().try_for_each(check_item)?;
    check_ids(input)?;
    check_reasoning(input)?;
    check_calls(input)
}

fn check_item(item: &Value) -> Verdict {
    let (prefix, keys): (_, &[_]) = match item["type"].as_str().unwrap_or("message") {
        "message" => {
            let role = text(&item["role"]);
            require(["user", "assistant", "system", "developer"].contains(&role), "unknown role")?;
            require(role == "assistant" || item["phase"].is_null(), "a phase outside a reply")?;
            check_content(&item["content"], role == "assistant")?;
            ("msg", &["role", "content", "phase"])
        }
        "reasoning" => {
            require(item["summary"].is_array(), "reasoning has no summary")?;
            require(!text(&item["encrypted_content"]).is_empty(), "reasoning is not stored")?;
            ("rs", &["summary", "content", "encrypted_content"])
        }
        "function_call" => {
            require(is_plain(text(&item["name"]), 64), "a call has a bad name")?;
            require(item["arguments"].is_string(), "a call has no arguments")?;
            ("fc", &["call_id", "name", "arguments"])
        }
        "function_call_output" => {
            check_content(&item["output"], false)?;
            ("fc", &["call_id", "output"])
        }
        "item_reference" => return Err("an item is referred to, but none is stored"),
        _ => return Err("unknown type of item"),
    };
    require(has_only(item, &[keys, &["type", "id", "status"]].concat()), "unknown field")?;
    let is_good = |id: &str| id.starts_with(prefix) && is_plain(id, 64);
    require(item["id"].as_str().is_none_or(is_good), "an item's id does not suit its type")
}

fn check_content(content: &Value, is_reply: bool) -> Verdict {
    require(content.is_string() || content.is_array(), "no content")?;
    for part in items(content) {
        let is_good = match (text(&part["type"]), is_reply) {
            ("output_text", true) | ("input_text", false) => part["text"].is_string(),
            ("refusal", true) => part["refusal"].is_string(),
            ("input_image", false) => text(&part["image_url"]).starts_with("data:image/"),
            _ => false,
        };
        require(is_good, "a part does not suit its role")?;
    }
    Ok(())
}

fn check_ids(input: &[Value]) -> Verdict {
    let mut seen = BTreeSet::new();
    let mut ids = input.iter().filter_map(|item| item["id"].as_str());
    require(ids.all(|id| seen.insert(id)), "two items have one id")
}

/// Reasoning and the item that it led to are taken only together.
fn check_reasoning(input: &[Value]) -> Verdict {
    let bounded: Vec<_> = [&Value::Null].into_iter().chain(input).chain([&Value::Null]).collect();
    for pair in bounded.windows(2) {
        let (item, next) = (pair[0], pair[1]);
        let goes_on = ["reasoning", "function_call"].contains(&text(&next["type"]));
        let is_followed = goes_on || next["role"] == "assistant";
        require(item["type"] != "reasoning" || is_followed, "reasoning lacks its following item")?;
        if let Some((_, reasoning)) = text(&next["id"]).split_once("_after_") {
            require(item["id"] == reasoning, "an item lacks its reasoning")?;
        }
    }
    Ok(())
}

fn check_calls(input: &[Value]) -> Verdict {
    let (mut seen, mut open) = (BTreeSet::new(), BTreeSet::new());
    for item in input {
        let id = text(&item["call_id"]);
        if item["type"] == "function_call" {
            require((1..=64).contains(&id.len()), "a call's id is empty or too long")?;
            require(seen.insert(id) && open.insert(id), "a call has no id of its own")?;
        } else if item["type"] == "function_call_output" {
            require(open.remove(id), "an output answers no call")?;
        }
    }
    require(open.is_empty(), "a call has no output")
}
