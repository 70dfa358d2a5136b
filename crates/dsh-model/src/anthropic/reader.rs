//! Puts a message together from the events of its blocks.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::draft::tell_of_call;
use crate::format::{Heard, Reader, append, items, text};
use crate::{Draft, FunctionCall, ModelObserver, Usage};

/// The values of `stop_reason` that say that the model had more to write.
const CUT_SHORT: [&str; 4] =
    ["max_tokens", "model_context_window_exceeded", "refusal", "pause_turn"];

#[derive(Default)]
pub(super) struct Blocks {
    by_index: BTreeMap<u64, Block>,
    /// The counts so far. A later event may give only some.
    counts: Map<String, Value>,
}

struct Block {
    json: Value,
    /// The deltas of its input.
    input: String,
}

impl Reader for Blocks {
    fn event(&mut self, event: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) -> Heard {
        let index = event["index"].as_u64().unwrap_or_default();
        match text(&event["type"]) {
            "message_start" => {
                self.count(&event["message"]["usage"], draft);
                return Heard::Nothing;
            }
            "content_block_start" => self.open(index, &event["content_block"], draft, observer),
            "content_block_delta" => self.add(index, &event["delta"], draft, observer),
            "message_delta" => {
                self.count(&event["usage"], draft);
                if let Some(reason) = event["delta"]["stop_reason"].as_str() {
                    draft.reply.is_cut = CUT_SHORT.contains(&reason);
                    draft.reply.calls = self.calls(draft.reply.is_cut);
                    return Heard::Last;
                }
            }
            "message_stop" => {
                draft.reply.calls = self.calls(draft.reply.is_cut);
                return Heard::End;
            }
            _ => return Heard::Nothing,
        }
        Heard::More
    }

    fn whole(&mut self, body: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) -> bool {
        for (index, block) in (0..).zip(items(&body["content"])) {
            self.open(index, block, draft, observer);
        }
        self.count(&body["usage"], draft);
        draft.reply.is_cut = CUT_SHORT.contains(&text(&body["stop_reason"]));
        draft.reply.calls = self.calls(draft.reply.is_cut);
        body["content"].is_array()
    }

    fn native(self: Box<Self>) -> Option<Value> {
        let whole = |Block { mut json, input }| {
            // A tool that the server runs has its input streamed too.
            if json["type"] != "tool_use"
                && let Ok(input) = serde_json::from_str(&input)
            {
                json["input"] = input;
            }
            json
        };
        let mut blocks = Vec::from_iter(self.by_index.into_values().map(whole));
        // A message may not end in thought, and blank text after that is not sent.
        let cannot_end = |block: &mut Value| match text(&block["type"]) {
            "text" => text(&block["text"]).trim().is_empty(),
            kind => kind.ends_with("thinking"),
        };
        while blocks.pop_if(cannot_end).is_some() {}
        let is_plain = |block: &Value| ["text", "tool_use"].contains(&text(&block["type"]));
        (!blocks.iter().all(is_plain)).then(|| blocks.into())
    }
}

impl Blocks {
    fn open(&mut self, index: u64, block: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) {
        if block["type"] == "thinking" {
            draft.begin_thought(observer);
        }
        draft.think(text(&block["thinking"]), observer);
        draft.say(text(&block["text"]), observer);
        tell_of_call(text(&block["name"]), "", observer);
        if block.is_object() {
            self.by_index.insert(index, Block { json: block.clone(), input: String::new() });
        }
    }

    fn add(&mut self, index: u64, delta: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) {
        draft.think(text(&delta["thinking"]), observer);
        draft.say(text(&delta["text"]), observer);
        tell_of_call("", text(&delta["partial_json"]), observer);
        let unopened = || Block { json: json!({ "type": "text" }), input: String::new() };
        let block = self.by_index.entry(index).or_insert_with(unopened);
        block.input += text(&delta["partial_json"]);
        for key in ["text", "thinking", "signature"] {
            if let Some(more) = delta[key].as_str() {
                append(&mut block.json[key], more);
            }
        }
    }

    /// A block opens with the input `{}`, which in a reply that was cut may not be what was meant.
    fn calls(&self, is_cut: bool) -> Vec<FunctionCall> {
        let call = |Block { json, input }: &Block| {
            let given = json["input"].as_object().filter(|given| !(is_cut && given.is_empty()));
            let arguments = match given {
                Some(given) if input.is_empty() => json!(given).to_string(),
                _ => input.clone(),
            };
            FunctionCall {
                id: text(&json["id"]).into(),
                name: text(&json["name"]).into(),
                arguments,
            }
        };
        self.by_index.values().filter(|block| block.json["type"] == "tool_use").map(call).collect()
    }

    /// Here `input_tokens` leaves out what was read from the cache, or written to it.
    fn count(&mut self, usage: &Value, draft: &mut Draft) {
        let Some(usage) = usage.as_object() else { return };
        self.counts.extend(usage.clone().into_iter().filter(|(_, count)| count.is_u64()));
        let count = |key| self.counts.get(key).and_then(Value::as_u64).unwrap_or_default();
        let cached = count("cache_read_input_tokens");
        let fresh = count("input_tokens").saturating_add(count("cache_creation_input_tokens"));
        let (input, output) = (fresh.saturating_add(cached), count("output_tokens"));
        draft.reply.usage = Some(Usage { input, output, cached });
    }
}
