//! OpenAI's Responses: a list of items, each added, filled in and then sent again whole.

use std::mem::take;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use super::step::{Step, Tokens, Writer, append, halves, named_event};

/// No two items anywhere have the same id.
static ITEMS: AtomicUsize = AtomicUsize::new(0);

pub struct Responses {
    response: Value,
    /// The items that are done, and the one that is being written or null.
    done: Vec<Value>,
    open: Value,
    phase: &'static str,
    sent: usize,
    events: String,
}

impl Writer for Responses {
    fn events(&mut self, step: &Step) -> String {
        if self.sent == 0 {
            self.announce("response.created");
            self.announce("response.in_progress");
        }
        match step {
            Step::Say(text) => self.say(text),
            Step::Think(text) => self.think(text),
            Step::Seal(seal) => {
                self.begin_reasoning();
                self.open["encrypted_content"] = json!(seal);
                self.close();
            }
            Step::Call { id, name, arguments } => self.call(id, name, arguments),
            Step::Fail(message) => {
                self.response["error"] = json!({ "code": "server_error", "message": message });
                self.finish("failed");
            }
            Step::End { reason, usage } => self.end(reason, Tokens::of(usage)),
        }
        take(&mut self.events)
    }

    fn whole(&self) -> String {
        self.response.to_string()
    }

    fn error(&self, status: u16, message: &str) -> Value {
        let kind = if status < 500 { "invalid_request_error" } else { "server_error" };
        json!({ "error": { "message": message, "type": kind, "param": null, "code": null } })
    }
}

impl Responses {
    pub fn new(steps: &[&Step]) -> Self {
        let response = json!({
            "id": "resp_1", "object": "response", "created_at": 1, "model": "mock",
            "status": "in_progress", "error": null, "incomplete_details": null,
            "output": [], "usage": null,
        });
        let has_calls = steps.iter().any(|step| matches!(step, Step::Call { .. }));
        let phase = if has_calls { "commentary" } else { "final_answer" };
        Self { response, done: vec![], open: Value::Null, phase, sent: 0, events: String::new() }
    }

    fn say(&mut self, text: &str) {
        if self.open["type"] != "message" {
            let item = json!({
                "type": "message", "status": "in_progress", "role": "assistant",
                "phase": self.phase, "content": [],
            });
            self.begin("msg", item);
            let part =
                json!({ "type": "output_text", "annotations": [], "logprobs": [], "text": "" });
            self.open["content"] = json!([part]);
            self.about_item("content_part.added", json!({ "content_index": 0, "part": part }));
        }
        append(&mut self.open["content"][0]["text"], text);
        let delta = json!({ "content_index": 0, "delta": text, "logprobs": [] });
        self.about_item("output_text.delta", delta);
    }

    fn think(&mut self, text: &str) {
        self.begin_reasoning();
        if self.open["summary"] == json!([]) {
            let part = json!({ "type": "summary_text", "text": "" });
            self.open["summary"] = json!([part]);
            let added = json!({ "summary_index": 0, "part": part });
            self.about_item("reasoning_summary_part.added", added);
        }
        append(&mut self.open["summary"][0]["text"], text);
        self.about_item(
            "reasoning_summary_text.delta",
            json!({ "summary_index": 0, "delta": text }),
        );
    }

    fn begin_reasoning(&mut self) {
        if self.open["type"] != "reasoning" {
            // Only the item that is done has all of its encrypted content.
            let item =
                json!({ "type": "reasoning", "summary": [], "encrypted_content": "partial" });
            self.begin("rs", item);
            self.open["encrypted_content"] = Value::Null;
        }
    }

    fn call(&mut self, id: &str, name: &str, arguments: &str) {
        let item = json!({
            "type": "function_call", "status": "in_progress",
            "call_id": id, "name": name, "arguments": "",
        });
        self.begin("fc", item);
        for half in halves(arguments) {
            self.about_item("function_call_arguments.delta", json!({ "delta": half }));
        }
        self.open["arguments"] = json!(arguments);
        let done = json!({ "name": name, "arguments": arguments });
        self.about_item("function_call_arguments.done", done);
        self.close();
    }

    fn end(&mut self, reason: &str, Tokens { input, read, written, output }: Tokens) {
        self.close();
        self.response["usage"] = json!({
            "input_tokens": input,
            "input_tokens_details": { "cached_tokens": read, "cache_write_tokens": written },
            "output_tokens": output,
            "output_tokens_details": { "reasoning_tokens": 0 },
            "total_tokens": input + output,
        });
        let reason = match reason {
            "length" => "max_output_tokens",
            "content_filter" => reason,
            _ => return self.finish("completed"),
        };
        self.response["incomplete_details"] = json!({ "reason": reason });
        self.finish("incomplete");
    }

    fn finish(&mut self, status: &str) {
        (self.response["status"], self.response["output"]) = (json!(status), json!(self.done));
        self.announce(&format!("response.{status}"));
    }

    /// An item's id names the reasoning before it, so that a check can tell if the two are parted.
    fn begin(&mut self, prefix: &str, item: Value) {
        self.close();
        let mut id = format!("{prefix}_{}", ITEMS.fetch_add(1, Ordering::Relaxed));
        let reasoning = self.done.last().filter(|last| last["encrypted_content"].is_string());
        if let Some(reasoning) = reasoning.filter(|_| prefix != "rs") {
            id += &format!("_after_{}", reasoning["id"].as_str().unwrap());
        }
        self.open = item;
        self.open["id"] = json!(id);
        let added = json!({ "output_index": self.done.len(), "item": self.open });
        self.send("response.output_item.added", added);
    }

    fn close(&mut self) {
        if self.open.is_null() {
            return;
        }
        for (list, text_done, part_done) in [
            ("content", "output_text.done", "content_part.done"),
            ("summary", "reasoning_summary_text.done", "reasoning_summary_part.done"),
        ] {
            if let Some(part) = self.open[list].get(0).cloned() {
                let index = format!("{list}_index");
                self.about_item(text_done, json!({ &index: 0, "text": part["text"] }));
                self.about_item(part_done, json!({ &index: 0, "part": part }));
            }
        }
        if let Some(status) = self.open.get_mut("status") {
            *status = json!("completed");
        }
        let done = json!({ "output_index": self.done.len(), "item": self.open });
        self.send("response.output_item.done", done);
        self.done.push(self.open.take());
    }

    fn about_item(&mut self, name: &str, mut data: Value) {
        (data["item_id"], data["output_index"]) = (self.open["id"].clone(), json!(self.done.len()));
        self.send(&format!("response.{name}"), data);
    }

    fn announce(&mut self, name: &str) {
        self.send(name, json!({ "response": self.response }));
    }

    fn send(&mut self, name: &str, mut data: Value) {
        data["sequence_number"] = json!(self.sent);
        self.sent += 1;
        self.events += &named_event(name, data);
    }
}
