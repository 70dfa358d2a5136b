//! Puts a reply together from the chunks of a stream, however a server chooses to cut them.

use serde_json::{Map, Value, json};

use crate::draft::tell_of_call;
use crate::format::{Heard, Reader, append, items, text};
use crate::{Completion, Draft, FunctionCall, ModelObserver, Usage};

/// The values of `finish_reason` that say that the model had more to write.
const CUT_SHORT: [&str; 6] =
    ["length", "max_tokens", "content_filter", "insufficient_system_resource", "abort", "error"];
/// Where Gemini puts its signatures, in a message or in a call.
const EXTRA: &str = "extra_content";
/// Where OpenRouter puts those of any provider.
const DETAILS: &str = "reasoning_details";

#[derive(Default)]
pub(super) struct Chunks {
    /// The `index` that each call came with.
    indexes: Vec<Option<u64>>,
    /// The opaque fields of the message, and of each call.
    message: Map<String, Value>,
    calls: Vec<Map<String, Value>>,
    details: Vec<Value>,
}

impl Reader for Chunks {
    fn event(&mut self, chunk: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) -> Heard {
        let (choice, before) = (&chunk["choices"][0], size_of(&draft.reply));
        let delta = choice.get("delta").filter(|it| it.is_object()).unwrap_or(&choice["message"]);
        let reasoning = word(&delta["reasoning_content"]).or(word(&delta["reasoning"]));
        draft.think(reasoning.unwrap_or_default(), observer);
        read_content(&delta["content"], draft, observer);
        draft.say(text(&delta["refusal"]), observer);
        keep_extra(delta, &mut self.message);
        for detail in items(&delta[DETAILS]) {
            self.add_detail(detail);
        }
        for call in items(&delta["tool_calls"]) {
            self.add_call(call, &mut draft.reply.calls, observer);
        }
        // Kimi has it in the choice.
        draft.reply.usage =
            usage(&chunk["usage"]).or(usage(&choice["usage"])).or(draft.reply.usage);
        match word(&choice["finish_reason"]) {
            Some(reason) => {
                draft.reply.is_cut = CUT_SHORT.contains(&reason);
                Heard::Last
            }
            None if size_of(&draft.reply) > before => Heard::More,
            None => Heard::Nothing,
        }
    }

    fn whole(&mut self, body: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) -> bool {
        self.event(body, draft, observer);
        body["choices"].is_array()
    }

    fn native(self: Box<Self>) -> Option<Value> {
        let Self { mut message, calls, details, .. } = *self;
        if !details.is_empty() {
            message.insert(DETAILS.into(), details.into());
        }
        let has_any = !message.is_empty() || calls.iter().any(|call| !call.is_empty());
        has_any.then(|| json!({ "message": message, "calls": calls }))
    }
}

impl Chunks {
    /// A block of text is streamed in fragments, and its signature holds only for all of them.
    fn add_detail(&mut self, fragment: &Value) {
        let key = match text(&fragment["type"]) {
            "reasoning.text" => "text",
            "reasoning.summary" => "summary",
            _ => return self.details.push(fragment.clone()),
        };
        let is_open = |block: &&mut Value| {
            let agrees = |key| block[key].is_null() || block[key] == fragment[key];
            let is_same = |key| agrees(key) || fragment[key].is_null();
            ["type", "index", "id"].into_iter().all(is_same) && word(&block["signature"]).is_none()
        };
        let Some(block) = self.details.last_mut().filter(is_open) else {
            return self.details.push(fragment.clone());
        };
        for (name, value) in fragment.as_object().into_iter().flatten() {
            if name == key {
                append(&mut block[name], text(value));
            } else if !value.is_null() {
                block[name] = value.clone();
            }
        }
    }

    fn add_call(
        &mut self,
        delta: &Value,
        calls: &mut Vec<FunctionCall>,
        observer: &ModelObserver<'_>,
    ) {
        let (index, id) = (delta["index"].as_u64(), word(&delta["id"]));
        let (name, arguments) = (word(&delta["function"]["name"]), &delta["function"]["arguments"]);
        let place = self.continued(delta, calls).unwrap_or_else(|| {
            self.indexes.push(index);
            self.calls.push(Map::new());
            calls.push(FunctionCall::default());
            calls.len() - 1
        });
        keep_extra(delta, &mut self.calls[place]);
        let call = &mut calls[place];
        let new_name = name.filter(|_| call.name.is_empty());
        tell_of_call(new_name.unwrap_or_default(), text(arguments), observer);
        for (field, given) in [(&mut call.id, id), (&mut call.name, name)] {
            if field.is_empty() {
                *field += given.unwrap_or_default();
            }
        }
        match arguments {
            Value::Null => {}
            Value::String(text) => call.arguments += text,
            object => call.arguments += &object.to_string(),
        }
    }

    /// The call that a delta adds to, unless it opens one.
    fn continued(&self, delta: &Value, calls: &[FunctionCall]) -> Option<usize> {
        let (index, id, function) =
            (delta["index"].as_u64(), word(&delta["id"]), &delta["function"]);
        let mut places =
            (0..calls.len()).rev().filter(|&at| index.is_none() || self.indexes[at] == index);
        let latest = places.clone().next()?;
        let call = &calls[latest];
        // Without ids, only a name after a finished call can mark the next one.
        let is_next = |name| {
            let is_whole = || match call.arguments.as_str() {
                "" => index.is_none() && function["arguments"] == "",
                arguments => serde_json::from_str::<Value>(arguments).is_ok(),
            };
            !call.name.is_empty() && (call.name != name || is_whole())
        };
        match id {
            Some(id) if !call.id.is_empty() => places.find(|&at| calls[at].id == id),
            _ if call.id.is_empty() && word(&function["name"]).is_some_and(is_next) => None,
            _ => Some(latest),
        }
    }
}

/// It is text, or an array of parts, among which Mistral has its reasoning.
fn read_content(content: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) {
    draft.say(text(content), observer);
    for part in items(content) {
        draft.think(text(&part["thinking"]), observer);
        for thought in items(&part["thinking"]) {
            draft.think(text(&thought["text"]), observer);
        }
        draft.say(word(part).or(word(&part["text"])).unwrap_or(text(&part["refusal"])), observer);
    }
}

fn keep_extra(delta: &Value, kept: &mut Map<String, Value>) {
    if !delta[EXTRA].is_null() {
        kept.insert(EXTRA.into(), delta[EXTRA].clone());
    }
}

fn usage(counts: &Value) -> Option<Usage> {
    let places = [
        &counts["prompt_tokens_details"]["cached_tokens"],
        &counts["prompt_cache_hit_tokens"],
        &counts["cached_tokens"],
    ];
    Some(Usage {
        input: counts["prompt_tokens"].as_u64()?,
        output: counts["completion_tokens"].as_u64()?,
        cached: places.into_iter().find_map(Value::as_u64).unwrap_or_default(),
    })
}

/// Grows with each part of the reply, and not with an empty chunk.
fn size_of(Completion { text, reasoning, calls, .. }: &Completion) -> usize {
    let calls = calls.iter().map(|call| 1 + call.name.len() + call.arguments.len());
    text.len() + reasoning.len() + calls.sum::<usize>()
}

fn word(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}
