//! Reads a response. Its deltas are shown as they come, and its finished items are what counts.

use serde_json::{Value, json};

use crate::draft::tell_of_call;
use crate::format::{Heard, Reader, items, text};
use crate::{Draft, FunctionCall, ModelObserver, Usage};

#[derive(Default)]
pub(super) struct Events {
    output: Vec<Value>,
}

impl Reader for Events {
    fn event(&mut self, event: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) -> Heard {
        let (kind, delta) = (text(&event["type"]), text(&event["delta"]));
        match kind.strip_prefix("response.").unwrap_or(kind) {
            "output_text.delta" | "refusal.delta" => draft.say(delta, observer),
            "reasoning_summary_text.delta" | "reasoning_text.delta" | "reasoning.delta" => {
                draft.think(delta, observer)
            }
            "reasoning_summary_part.added" => draft.begin_thought(observer),
            "output_item.added" | "function_call_arguments.delta" => {
                tell_of_call(text(&event["item"]["name"]), delta, observer)
            }
            "output_item.done" => self.output.push(event["item"].clone()),
            "completed" | "incomplete" => {
                self.end(&event["response"], draft, observer);
                draft.reply.is_cut |= kind == "response.incomplete";
                return Heard::End;
            }
            "failed" => return Heard::Error(event["response"]["error"].clone()),
            "error" => {
                return Heard::Error(json!({ "code": event["code"], "message": event["message"] }));
            }
            _ => return Heard::Nothing,
        }
        Heard::More
    }

    fn whole(&mut self, body: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) -> bool {
        self.end(body, draft, observer);
        body["output"].is_array()
    }

    fn native(self: Box<Self>) -> Option<Value> {
        let is_reasoning = |item: &Value| item["type"] == "reasoning";
        let mut output = self.output;
        // Reasoning that is no more than an id is refused, since the server has not stored it.
        let is_bare = |item: &Value| {
            is_reasoning(item)
                && text(&item["encrypted_content"]).is_empty()
                && items(&item["content"]).is_empty()
        };
        if output.iter().any(is_bare) {
            return None;
        }
        // So is reasoning with nothing after it.
        while output.pop_if(|item| is_reasoning(item)).is_some() {}
        let is_plain = |item: &Value| {
            ["message", "function_call"].contains(&text(&item["type"])) && item["phase"].is_null()
        };
        (!output.iter().all(is_plain)).then(|| output.into())
    }
}

impl Events {
    fn end(&mut self, response: &Value, draft: &mut Draft, observer: &ModelObserver<'_>) {
        // Some servers do not repeat the items at the end, and some give them only then.
        if items(&response["output"]).len() >= self.output.len() {
            self.output = items(&response["output"]).to_vec();
        }
        let (has_text, has_reasoning) =
            (!draft.reply.text.is_empty(), !draft.reply.reasoning.is_empty());
        for item in &self.output {
            let parts = items(&item["summary"]).iter().chain(items(&item["content"]));
            match text(&item["type"]) {
                "function_call" => draft.reply.calls.push(FunctionCall {
                    id: text(&item["call_id"]).into(),
                    name: text(&item["name"]).into(),
                    arguments: text(&item["arguments"]).into(),
                }),
                "message" if !has_text => {
                    for part in parts {
                        draft.say(text(part.get("text").unwrap_or(&part["refusal"])), observer);
                    }
                }
                "reasoning" if !has_reasoning => {
                    for part in parts {
                        draft.begin_thought(observer);
                        draft.think(text(&part["text"]), observer);
                    }
                }
                _ => {}
            }
        }
        draft.reply.is_cut = response["status"] == "incomplete";
        draft.reply.usage = usage(&response["usage"]);
    }
}

fn usage(counts: &Value) -> Option<Usage> {
    Some(Usage {
        input: counts["input_tokens"].as_u64()?,
        output: counts["output_tokens"].as_u64()?,
        cached: counts["input_tokens_details"]["cached_tokens"].as_u64().unwrap_or_default(),
    })
}
