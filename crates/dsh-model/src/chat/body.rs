//! A request as the body that is sent.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_profile::Model;
use dsh_tool::{RawJson, export};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use crate::provider::Dialect;
use crate::{Content, FunctionCall, Image, Message, Part, Request, parse_arguments};

/// The newest images are sent, up to this much. In base64 it stays below DeepSeek's 48 MiB.
const IMAGE_BYTES: u64 = 30 << 20;

pub(crate) struct Body {
    pub json: Vec<u8>,
    pub has_images: bool,
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    rest: Value,
    messages: Vec<Written>,
}

/// A long history is slow to hold as one tree, so only what may yet be joined stays a tree.
#[derive(Serialize)]
#[serde(untagged)]
enum Written {
    Prompt(Value),
    Other(Box<RawValue>),
}

impl Written {
    fn other(message: &Value) -> Self {
        Self::Other(to_raw_value(message).expect("a tree serializes"))
    }
}

impl Body {
    /// This reads the images, so it is not for the host's thread.
    pub fn new(request: &Request, settings: &Model, dialect: Dialect) -> Self {
        let mut history = History { dialect, image_bytes: 0 };
        // Backwards, so that the newest images are the ones that fit.
        let newest_first: Vec<_> =
            request.messages.iter().rev().map(|message| history.messages(message)).collect();
        let system = (!request.system.is_empty())
            .then(|| Written::other(&json!({ "role": "system", "content": request.system })));
        let mut body = json!({ "stream": true, "stream_options": { "include_usage": true } });
        for (key, value) in settings.options.iter().filter(|(key, _)| *key != "messages") {
            body[key] = value.clone();
        }
        if let Some(name) = &settings.name {
            body["model"] = json!(name);
        }
        if let Some(limit) = request.max_tokens {
            let is_new = dialect.counts_completion || body.get("max_completion_tokens").is_some();
            body[if is_new { "max_completion_tokens" } else { "max_tokens" }] = json!(limit);
        }
        let mut messages: Vec<_> =
            system.into_iter().chain(newest_first.into_iter().rev().flatten()).collect();
        messages.dedup_by(|later, earlier| dialect.alternates && join_prompts(earlier, later));
        if !request.tools.is_empty() {
            body["tools"] = request.tools.iter().map(|tool| export::openai(tool)).collect();
        }
        let json = serde_json::to_vec(&Json { rest: body, messages }).expect("a body serializes");
        Self { json, has_images: history.image_bytes > 0 }
    }
}

struct History {
    dialect: Dialect,
    image_bytes: u64,
}

impl History {
    fn messages(&mut self, message: &Message) -> Vec<Written> {
        let mut images = Vec::new();
        match message {
            Message::User(content) => {
                vec![user_message(self.text_of(content, &mut images), images)]
            }
            // A reply, each of its results, and then their images, which only a user message can hold.
            Message::Assistant { text, reasoning, calls } => {
                let mut reply = json!({ "role": "assistant", "content": text });
                if self.dialect.reasoning {
                    reply["reasoning_content"] = json!(reasoning);
                }
                if !calls.is_empty() {
                    reply["tool_calls"] =
                        calls.iter().map(|(call, _)| function_call(call)).collect();
                }
                let mut messages = vec![Written::other(&reply)];
                for (call, result) in calls {
                    let text = self.text_of(result, &mut images);
                    let result =
                        json!({ "role": "tool", "tool_call_id": call.id, "content": text });
                    messages.push(Written::other(&result));
                }
                if !images.is_empty() {
                    messages.push(user_message(
                        "These are the images that the tools attached.".into(),
                        images,
                    ));
                }
                messages
            }
        }
    }

    fn text_of(&mut self, content: &Content, images: &mut Vec<Value>) -> String {
        let mut text = String::new();
        for part in content {
            match part {
                Part::Text(more) => text += more,
                Part::Image { path, size } => self.show(path, *size, &mut text, images),
            }
        }
        text
    }

    /// Adds the image to `parts`, or says in `text` why not.
    fn show(&mut self, path: &Path, size: u64, text: &mut String, parts: &mut Vec<Value>) {
        let image = match self.dialect.images {
            false => Err("this model takes text only".to_owned()),
            true if self.image_bytes + size > IMAGE_BYTES => {
                Err("newer images fill the request".into())
            }
            true => Image::read(path).map_err(|error| error.message),
        };
        match image {
            Ok(Image { media_type, bytes }) => {
                self.image_bytes += size;
                let url = format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes));
                parts.push(json!({ "type": "image_url", "image_url": { "url": url } }));
            }
            Err(reason) => *text += &format!("\n[an image is not shown: {reason}]"),
        }
    }
}

fn user_message(text: String, mut images: Vec<Value>) -> Written {
    if images.is_empty() {
        return Written::Prompt(json!({ "role": "user", "content": text }));
    }
    images.insert(0, json!({ "type": "text", "text": text }));
    Written::Prompt(json!({ "role": "user", "content": images }))
}

/// Moves `later` into `earlier` if both are the user's, and returns whether it has.
fn join_prompts(earlier: &mut Written, later: &mut Written) -> bool {
    let (Written::Prompt(earlier), Written::Prompt(later)) = (earlier, later) else { return false };
    let parts = |content| match content {
        Value::Array(parts) => parts,
        text => vec![json!({ "type": "text", "text": text })],
    };
    earlier["content"] = match (earlier["content"].take(), later["content"].take()) {
        (Value::String(first), Value::String(second)) => (first + "\n\n" + &second).into(),
        (first, second) => [parts(first), parts(second)].concat().into(),
    };
    true
}

/// Servers parse the history's arguments and names, and refuse the whole request over a bad one.
fn function_call(call: &FunctionCall) -> Value {
    let arguments = parse_arguments(&call.arguments).ok().filter(RawJson::is_object);
    let arguments = arguments.as_ref().map_or("{}", RawJson::as_str);
    let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let name = format!("{:_<1.64}", call.name.replace(|c| !is_plain(c), "_"));
    json!({ "id": call.id, "type": "function", "function": { "name": name, "arguments": arguments } })
}
