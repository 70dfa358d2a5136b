//! A request as the body that is sent.

use dsh_tool::export;
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::format::{body_with, written};
use crate::outgoing::{Encoded, Outgoing, Said, SentCall, Shown};

#[derive(Default)]
struct Messages {
    written: Vec<Box<RawValue>>,
    /// A user message that the next one may yet be joined to.
    prompt: Option<Shown>,
}

pub(super) fn write(request: Outgoing<'_>) -> Vec<u8> {
    let Outgoing { dialect, mut fields, max_tokens, system, tools, history } = request;
    fields.entry("stream_options").or_insert(json!({ "include_usage": true }));
    if let Some(limit) = max_tokens {
        let is_new = dialect.is_openai || fields.contains_key("max_completion_tokens");
        let key = if is_new { "max_completion_tokens" } else { "max_tokens" };
        fields.insert(key.into(), json!(limit));
    }
    if dialect.cache_marks {
        fields.entry("cache_control").or_insert(json!({ "type": "ephemeral" }));
    }
    if !tools.is_empty() {
        let tools = tools.iter().map(|tool| export::openai(tool, dialect.schemas));
        fields.insert("tools".into(), tools.collect());
    }
    let mut messages = Messages::default();
    if !system.is_empty() {
        messages.add(&json!({ "role": "system", "content": system }));
    }
    for said in history {
        match said {
            Said::User(prompt) => messages.add_prompt(prompt, dialect.alternates),
            Said::Reply { text, reasoning, native, calls } => {
                messages.add(&reply(text, dialect.reasoning.then_some(reasoning), native, &calls));
                messages.add_results(calls);
            }
        }
    }
    messages.end_prompt();
    body_with(fields, "messages", &messages.written)
}

fn reply(text: &str, reasoning: Option<&str>, native: &Value, calls: &[SentCall]) -> Value {
    let mut reply = json!({ "role": "assistant", "content": text });
    if let Some(reasoning) = reasoning {
        reply["reasoning_content"] = json!(reasoning);
    }
    let call = |(index, call): (usize, &SentCall)| {
        let function = json!({ "name": call.name, "arguments": call.arguments.as_str() });
        let call = json!({ "id": call.id, "type": "function", "function": function });
        with_fields(call, &native["calls"][index])
    };
    if !calls.is_empty() {
        reply["tool_calls"] = calls.iter().enumerate().map(call).collect();
    }
    with_fields(reply, &native["message"])
}

fn with_fields(mut object: Value, more: &Value) -> Value {
    for (key, value) in more.as_object().into_iter().flatten() {
        object[key] = value.clone();
    }
    object
}

impl Messages {
    fn add(&mut self, message: &impl Serialize) {
        self.end_prompt();
        self.written.push(written(message));
    }

    fn add_prompt(&mut self, prompt: Shown, joins: bool) {
        if let Some(earlier) = self.prompt.as_mut().filter(|_| joins) {
            earlier.text += &format!("\n\n{}", prompt.text);
            earlier.images.extend(prompt.images);
        } else {
            self.end_prompt();
            self.prompt = Some(prompt);
        }
    }

    /// Their images come after them all, since only a user message can hold one.
    fn add_results(&mut self, calls: Vec<SentCall>) {
        let mut images = Vec::new();
        for SentCall { id, result, .. } in calls {
            self.add(&json!({ "role": "tool", "tool_call_id": id, "content": result.text }));
            images.extend(result.images);
        }
        if !images.is_empty() {
            let text = "These are the images that the tools attached.".into();
            self.prompt = Some(Shown { text, images });
        }
    }

    fn end_prompt(&mut self) {
        let Some(Shown { text, images }) = self.prompt.take() else { return };
        let image = |it: &Encoded| json!({ "type": "image_url", "image_url": { "url": it.url() } });
        let content = match images.is_empty() {
            true => json!(text),
            false => {
                let text = json!({ "type": "text", "text": text });
                [text].into_iter().chain(images.iter().map(image)).collect()
            }
        };
        self.written.push(written(&json!({ "role": "user", "content": content })));
    }
}
