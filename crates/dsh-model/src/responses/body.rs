//! A request as the body that is sent.

use dsh_tool::Definition;
use dsh_tool::export::{self, SchemaRules};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::format::{body_with, items, written};
use crate::outgoing::{Encoded, Outgoing, Said, SentCall, Shown};

/// The API refuses a lower limit.
const FEWEST_TOKENS: u32 = 16;

pub(super) fn write(request: Outgoing<'_>) -> Vec<u8> {
    let Outgoing { dialect, mut fields, max_tokens, system, tools, history } = request;
    translate_chat_options(&mut fields);
    fields.entry("store").or_insert(json!(false));
    if dialect.encrypts {
        fields.entry("include").or_insert(json!(["reasoning.encrypted_content"]));
    }
    if let Some(limit) = max_tokens {
        fields.insert("max_output_tokens".into(), json!(limit.get().max(FEWEST_TOKENS)));
    }
    if !tools.is_empty() {
        fields.insert("tools".into(), tools.iter().map(|it| tool(it, dialect.schemas)).collect());
    }
    if !system.is_empty() {
        fields.insert("instructions".into(), json!(system));
    }
    let mut input = Vec::new();
    for said in history {
        match said {
            Said::User(prompt) => {
                let message =
                    json!({ "type": "message", "role": "user", "content": content(&prompt) });
                input.push(written(&message));
            }
            Said::Reply { text, native, calls, .. } => add_reply(text, native, &calls, &mut input),
        }
    }
    body_with(fields, "input", &input)
}

/// A profile that was written for chat completions may be sent on here by its server.
fn translate_chat_options(fields: &mut Map<String, Value>) {
    for key in ["max_completion_tokens", "max_tokens"] {
        if let Some(limit) = fields.shift_remove(key) {
            fields.entry("max_output_tokens").or_insert(limit);
        }
    }
    if let Some(effort) = fields.shift_remove("reasoning_effort")
        && let Value::Object(reasoning) = fields.entry("reasoning").or_insert(json!({}))
    {
        reasoning.entry("effort").or_insert(effort);
    }
}

/// Here `strict` is the default, and would make every optional parameter required.
fn tool(tool: &Definition, rules: SchemaRules) -> Value {
    json!({
        "type": "function",
        "name": tool.name,
        "description": tool.description,
        "parameters": export::parameters(tool, rules),
        "strict": false,
    })
}

/// The model's own items keep their order and their ids, by which reasoning is tied to what follows.
fn add_reply(text: &str, native: &Value, calls: &[SentCall], input: &mut Vec<Box<RawValue>>) {
    if native.is_null() && !text.is_empty() {
        input.push(written(&json!({ "type": "message", "role": "assistant", "content": text })));
    }
    let mut unwritten = calls.iter();
    for item in items(native) {
        match item["type"] == "function_call" {
            true => input.extend(unwritten.next().map(|call| function_call(item.clone(), call))),
            false => input.push(written(item)),
        }
    }
    input.extend(unwritten.map(|call| function_call(json!({ "type": "function_call" }), call)));
    for SentCall { id, result, .. } in calls {
        let output = content(result);
        let item = json!({ "type": "function_call_output", "call_id": id, "output": output });
        input.push(written(&item));
    }
}

fn function_call(mut item: Value, call: &SentCall) -> Box<RawValue> {
    item["call_id"] = json!(call.id);
    item["name"] = json!(call.name);
    item["arguments"] = json!(call.arguments.as_str());
    written(&item)
}

fn content(Shown { text, images }: &Shown) -> Value {
    if images.is_empty() {
        return json!(text);
    }
    let image =
        |it: &Encoded| json!({ "type": "input_image", "image_url": it.url(), "detail": "auto" });
    let text = json!({ "type": "input_text", "text": text });
    [text].into_iter().chain(images.iter().map(image)).collect()
}
