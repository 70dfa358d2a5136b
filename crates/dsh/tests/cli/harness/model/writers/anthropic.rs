//! Anthropic's Messages: a list of blocks, each started, filled in and stopped.

use std::mem::take;

use serde_json::{Value, json};

use super::step::{Step, Tokens, Writer, append, halves, named_event};

#[derive(Default)]
pub struct Anthropic {
    /// Null before the first step.
    message: Value,
    /// The blocks that have stopped, and the one that is being written or null.
    done: Vec<Value>,
    open: Value,
    tokens: Tokens,
    events: String,
}

impl Writer for Anthropic {
    fn events(&mut self, step: &Step) -> String {
        if self.message.is_null() {
            self.start();
        }
        match step {
            Step::Say(text) => self.extend(json!({ "type": "text", "text": "" }), text),
            Step::Think(text) => {
                self.extend(json!({ "type": "thinking", "thinking": "", "signature": "" }), text);
            }
            Step::Seal(seal) => self.seal(seal),
            Step::Call { id, name, arguments } => self.call(id, name, arguments),
            Step::Fail(message) => self.send("error", self.error(529, message)),
            Step::End { reason, .. } => self.end(reason),
        }
        take(&mut self.events)
    }

    fn whole(&self) -> String {
        self.message.to_string()
    }

    fn error(&self, status: u16, message: &str) -> Value {
        let kind = match status {
            401 => "authentication_error",
            402 => "billing_error",
            403 => "permission_error",
            404 => "not_found_error",
            413 => "request_too_large",
            429 => "rate_limit_error",
            529 => "overloaded_error",
            500.. => "api_error",
            _ => "invalid_request_error",
        };
        json!({ "type": "error", "error": { "type": kind, "message": message }, "request_id": "r" })
    }
}

impl Anthropic {
    pub fn new(steps: &[&Step]) -> Self {
        let tokens = match steps.last() {
            Some(Step::End { usage, .. }) => Tokens::of(usage),
            _ => Tokens::default(),
        };
        Self { tokens, ..Self::default() }
    }

    fn start(&mut self) {
        let Tokens { input, read, written, .. } = self.tokens;
        // Unlike OpenAI's, this count of input leaves out all that touched the cache.
        let usage = json!({
            "input_tokens": input - read - written, "output_tokens": 1,
            "cache_read_input_tokens": read, "cache_creation_input_tokens": written,
        });
        self.message = json!({
            "id": "msg_1", "type": "message", "role": "assistant", "model": "mock",
            "content": [], "stop_reason": null, "stop_sequence": null, "usage": usage,
        });
        self.send("message_start", json!({ "message": self.message }));
        self.send("ping", json!({}));
    }

    /// Adds to the open block if it is of the same type as `empty`, which names its field too.
    fn extend(&mut self, empty: Value, text: &str) {
        let kind = empty["type"].as_str().unwrap().to_owned();
        if self.open["type"] != kind {
            self.begin(empty);
        }
        append(&mut self.open[&kind], text);
        self.delta(json!({ "type": format!("{kind}_delta"), kind: text }));
    }

    fn seal(&mut self, seal: &str) {
        if self.open["type"] == "thinking" {
            self.open["signature"] = json!(seal);
            self.delta(json!({ "type": "signature_delta", "signature": seal }));
        } else {
            self.begin(json!({ "type": "redacted_thinking", "data": seal }));
        }
        self.close();
    }

    fn call(&mut self, id: &str, name: &str, arguments: &str) {
        let caller = json!({ "type": "direct" });
        self.begin(
            json!({ "type": "tool_use", "id": id, "name": name, "input": {}, "caller": caller }),
        );
        for half in halves(arguments) {
            self.delta(json!({ "type": "input_json_delta", "partial_json": half }));
        }
        self.open["input"] = serde_json::from_str(arguments).unwrap_or(json!({}));
        self.close();
    }

    fn end(&mut self, reason: &str) {
        self.close();
        let reason = match reason {
            "stop" => "end_turn",
            "tool_calls" => "tool_use",
            "length" => "max_tokens",
            "content_filter" => "refusal",
            other => other,
        };
        let output = self.tokens.output;
        let delta = json!({ "stop_reason": reason, "stop_sequence": null });
        let usage = json!({ "input_tokens": null, "output_tokens": output });
        self.send("message_delta", json!({ "delta": delta, "usage": usage }));
        self.send("message_stop", json!({}));
        self.message["content"] = json!(self.done);
        self.message["stop_reason"] = json!(reason);
        self.message["usage"]["output_tokens"] = json!(output);
    }

    fn begin(&mut self, block: Value) {
        self.close();
        self.send(
            "content_block_start",
            json!({ "index": self.done.len(), "content_block": block }),
        );
        self.open = block;
    }

    fn delta(&mut self, delta: Value) {
        self.send("content_block_delta", json!({ "index": self.done.len(), "delta": delta }));
    }

    fn close(&mut self) {
        if !self.open.is_null() {
            self.send("content_block_stop", json!({ "index": self.done.len() }));
            self.done.push(self.open.take());
        }
    }

    fn send(&mut self, name: &str, data: Value) {
        self.events += &named_event(name, data);
    }
}
