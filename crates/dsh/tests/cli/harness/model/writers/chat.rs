//! Chat completions, with DeepSeek's field for reasoning and OpenRouter's for a seal.

use serde_json::{Value, json};

use super::step::{Step, Writer, append, halves};

#[derive(Default)]
pub struct Chat {
    /// All that has been sent, or null before the first step.
    message: Value,
    reason: Value,
    usage: Value,
}

impl Writer for Chat {
    fn events(&mut self, step: &Step) -> String {
        let mut events = String::new();
        if self.message.is_null() {
            self.message = json!({ "role": "assistant", "content": null });
            events += &delta(self.message.clone());
        }
        events
            + &match step {
                Step::Say(text) => self.extend("content", text),
                Step::Think(text) => self.extend("reasoning_content", text),
                Step::Seal(seal) => self.seal(seal),
                Step::Call { id, name, arguments } => self.call(id, name, arguments),
                Step::Fail(message) => format!("data: {}\n\n", self.error(503, message)),
                Step::End { reason, usage } => self.end(reason, usage),
            }
    }

    fn whole(&self) -> String {
        let choice = json!({ "index": 0, "message": self.message, "finish_reason": self.reason });
        envelope("chat.completion", json!([choice]), &self.usage).to_string()
    }

    fn error(&self, _status: u16, message: &str) -> Value {
        json!({ "error": { "message": message } })
    }
}

impl Chat {
    fn extend(&mut self, field: &str, text: &str) -> String {
        append(&mut self.message[field], text);
        delta(json!({ field: text }))
    }

    fn seal(&mut self, seal: &str) -> String {
        let details = self.list("reasoning_details");
        details
            .push(json!({ "type": "reasoning.encrypted", "data": seal, "index": details.len() }));
        delta(json!({ "reasoning_details": [details.last()] }))
    }

    fn call(&mut self, id: &str, name: &str, arguments: &str) -> String {
        let calls = self.list("tool_calls");
        let (index, [first, rest]) = (calls.len(), halves(arguments));
        let function = json!({ "name": name, "arguments": arguments });
        let mut call = json!({ "id": id, "type": "function", "function": function });
        calls.push(call.clone());
        (call["index"], call["function"]["arguments"]) = (json!(index), json!(first));
        let more = json!({ "index": index, "function": { "arguments": rest } });
        [call, more].map(|call| delta(json!({ "tool_calls": [call] }))).concat()
    }

    fn end(&mut self, reason: &str, usage: &Value) -> String {
        (self.reason, self.usage) = (json!(reason), usage.clone());
        let last = json!([{ "index": 0, "delta": {}, "finish_reason": reason }]);
        [&chunk(last, &Value::Null), &chunk(json!([]), usage), "data: [DONE]\n\n"].concat()
    }

    fn list(&mut self, field: &str) -> &mut Vec<Value> {
        let list = self.message.as_object_mut().unwrap().entry(field).or_insert(json!([]));
        list.as_array_mut().unwrap()
    }
}

fn delta(delta: Value) -> String {
    chunk(json!([{ "index": 0, "delta": delta, "finish_reason": null }]), &Value::Null)
}

fn chunk(choices: Value, usage: &Value) -> String {
    format!("data: {}\n\n", envelope("chat.completion.chunk", choices, usage))
}

fn envelope(object: &str, choices: Value, usage: &Value) -> Value {
    json!({
        "id": "chatcmpl-1", "object": object, "created": 1, "model": "mock",
        "choices": choices, "usage": usage,
    })
}
