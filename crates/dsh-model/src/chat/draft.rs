//! Puts a reply together from the chunks of a stream, however a server chooses to cut them.

use std::collections::HashSet;

use serde_json::Value;

use crate::{Completion, FunctionCall, ModelEvent, ModelObserver, Usage};

/// The values of `finish_reason` that say that the model had more to write.
const CUT_SHORT: [&str; 6] =
    ["length", "max_tokens", "content_filter", "insufficient_system_resource", "abort", "error"];

#[derive(Default)]
pub struct Draft {
    reply: Completion,
    /// The `index` that each call came with.
    indexes: Vec<Option<u64>>,
    pub(crate) is_finished: bool,
}

impl Draft {
    /// Takes a chunk, or a whole reply from a server that doesn't stream.
    pub(crate) fn add(&mut self, chunk: &Value, observer: &ModelObserver<'_>) {
        let choice = &chunk["choices"][0];
        let delta = choice.get("delta").filter(|it| it.is_object()).unwrap_or(&choice["message"]);
        if let Some(text) = word(&delta["reasoning_content"]).or(word(&delta["reasoning"])) {
            self.reply.reasoning += text;
            observer(ModelEvent::Reasoning(text));
        }
        if let Some(text) = word(&delta["content"]).or(word(&delta["refusal"])) {
            self.reply.text += text;
            observer(ModelEvent::Text(text));
        }
        for call in delta["tool_calls"].as_array().into_iter().flatten() {
            self.add_call(call);
        }
        if let Some(reason) = word(&choice["finish_reason"]) {
            self.is_finished = true;
            self.reply.is_cut = CUT_SHORT.contains(&reason);
        }
        let tokens = |key: &str| chunk["usage"][key].as_u64();
        if let (Some(input), Some(output)) = (tokens("prompt_tokens"), tokens("completion_tokens"))
        {
            self.reply.usage = Some(Usage { input, output });
        }
    }

    fn add_call(&mut self, delta: &Value) {
        let (index, id) = (delta["index"].as_u64(), word(&delta["id"]));
        let (name, arguments) = (word(&delta["function"]["name"]), &delta["function"]["arguments"]);
        let place = self.continued(delta).unwrap_or_else(|| {
            self.indexes.push(index);
            self.reply.calls.push(FunctionCall::default());
            self.indexes.len() - 1
        });
        let call = &mut self.reply.calls[place];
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
    fn continued(&self, delta: &Value) -> Option<usize> {
        let (index, id, function) =
            (delta["index"].as_u64(), word(&delta["id"]), &delta["function"]);
        let calls = &self.reply.calls;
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

    /// Grows with each part of the reply, and not with an empty chunk.
    pub(crate) fn size(&self) -> usize {
        let Completion { text, reasoning, calls, .. } = &self.reply;
        let calls = calls.iter().map(|call| 1 + call.name.len() + call.arguments.len());
        text.len() + reasoning.len() + calls.sum::<usize>()
    }

    /// Whether the observer has heard any of it.
    pub(crate) fn is_shown(&self) -> bool {
        !(self.reply.text.is_empty() && self.reply.reasoning.is_empty())
    }

    pub fn finish(mut self) -> Completion {
        let mut ids = HashSet::new();
        for call in &mut self.reply.calls {
            if call.id.is_empty() || !ids.insert(call.id.clone()) {
                call.id = format!("call_{:016x}", fastrand::u64(..));
            }
        }
        self.reply
    }
}

fn word(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}
