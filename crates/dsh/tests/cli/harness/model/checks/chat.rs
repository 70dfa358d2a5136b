use serde_json::{Value, json};

use super::super::request::{Request, items, text};
use super::rules::{Verdict, check_openai_schema, is_plain, require};

pub fn check(request: &Request) -> Verdict {
    require(request.path.ends_with("/chat/completions"), "no such path")?;
    require(request.body["tools"] != json!([]), "`tools` is empty")?;
    for tool in items(&request.body["tools"]) {
        check_openai_schema(&tool["function"]["parameters"])?;
    }
    let mut open = Vec::new();
    for message in request.messages() {
        let role = text(&message["role"]);
        require(open.is_empty() || role == "tool", "a call has no tool message")?;
        require(!message["content"].is_array() || role == "user", "parts outside a user message")?;
        match role {
            "system" | "user" => require(!message["content"].is_null(), "no content")?,
            "assistant" => open = check_reply(message)?,
            "tool" => {
                require(message["content"].is_string(), "a tool message has no text")?;
                let call = open.iter().position(|&id| message["tool_call_id"] == id);
                open.remove(call.ok_or("a tool message answers no call")?);
            }
            _ => return Err("unknown role"),
        }
    }
    require(open.is_empty(), "a call has no tool message")?;
    let last = request.messages().last().ok_or("no messages")?;
    require(last["role"] != "assistant", "the last message is the assistant's")
}

/// Gives the ids of its calls.
fn check_reply(message: &Value) -> Verdict<Vec<&str>> {
    require(message["tool_calls"] != json!([]), "`tool_calls` is empty")?;
    let mut ids = Vec::new();
    for call in items(&message["tool_calls"]) {
        let (id, name) = (text(&call["id"]), text(&call["function"]["name"]));
        require(!id.is_empty() && !ids.contains(&id), "a call has no id of its own")?;
        require(call["type"] == "function", "a call has no type")?;
        require(is_plain(name, 64), "a call has a bad name")?;
        let args = serde_json::from_str::<Value>(text(&call["function"]["arguments"]));
        require(args.is_ok_and(|args| args.is_object()), "arguments are not a JSON object")?;
        ids.push(id);
    }
    require(!ids.is_empty() || !text(&message["content"]).is_empty(), "no content and no calls")?;
    Ok(ids)
}
