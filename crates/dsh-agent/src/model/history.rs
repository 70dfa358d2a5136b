//! A session as the body of a request. Whatever was interrupted, the history comes out valid.

use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_code::Offer;
use dsh_tool::{Attachment, Code};
use serde_json::{Value, json};

use super::provider::{Dialect, Provider};
use crate::calls::mention;
use crate::{Entry, Image, Reply, Session, ToolCall};

/// The newest images are sent, up to this much. In base64 it stays below DeepSeek's 48 MiB.
const IMAGE_BYTES: u64 = 30 << 20;

pub(crate) struct Body {
    pub json: Vec<u8>,
    pub has_images: bool,
}

impl Provider {
    pub(crate) fn body(&self, session: &Session, offer: &Offer, dialect: Dialect) -> Body {
        let mut history = History { session, dialect, image_bytes: 0 };
        // Backwards, so that the newest images are the ones that fit.
        let newest_first: Vec<_> =
            session.entries.iter().rev().map(|entry| history.messages(entry)).collect();
        let system =
            self.settings.system.iter().map(|text| json!({ "role": "system", "content": text }));
        let mut body = json!({ "stream": true, "stream_options": { "include_usage": true } });
        self.settings.options.iter().for_each(|(key, value)| body[key] = value.clone());
        self.settings.name.iter().for_each(|name| body["model"] = json!(name));
        let mut messages: Vec<_> = system.chain(newest_first.into_iter().rev().flatten()).collect();
        messages.dedup_by(|later, earlier| dialect.alternates && join_prompts(earlier, later));
        body["messages"] = messages.into();
        let functions: Vec<_> =
            offer.definitions().iter().map(|it| dsh_tool::export::openai(it)).collect();
        if !functions.is_empty() {
            body["tools"] = functions.into();
        }
        Body { json: body.to_string().into_bytes(), has_images: history.image_bytes > 0 }
    }
}

struct History<'a> {
    session: &'a Session,
    dialect: Dialect,
    image_bytes: u64,
}

impl History<'_> {
    fn messages(&mut self, entry: &Entry) -> Vec<Value> {
        match entry {
            Entry::User { text, images } => vec![self.prompt(text, images)],
            Entry::Assistant(reply) if !reply.text.is_empty() || !reply.calls.is_empty() => {
                self.step(reply)
            }
            _ => Vec::new(),
        }
    }

    fn prompt(&mut self, text: &str, images: &[Attachment]) -> Value {
        let (mut text, mut parts) = (text.to_owned(), Vec::new());
        for image in images {
            text += &mention(image);
            self.show(image, &mut text, &mut parts);
        }
        user_message(text, parts)
    }

    /// A reply, each of its results, and then their images, which only a user message can hold.
    fn step(&mut self, reply: &Reply) -> Vec<Value> {
        let (mut messages, mut parts) = (vec![self.assistant_message(reply)], Vec::new());
        for call in &reply.calls {
            let mut text =
                call.result.as_ref().map_or_else(interrupted, |result| result.text.clone());
            let files = call.result.iter().flat_map(|result| &result.attachments);
            for image in files.filter(|file| file.media_type.starts_with("image/")) {
                self.show(image, &mut text, &mut parts);
            }
            messages.push(json!({ "role": "tool", "tool_call_id": call.id, "content": text }));
        }
        if !parts.is_empty() {
            messages
                .push(user_message("These are the images that the tools attached.".into(), parts));
        }
        messages
    }

    fn assistant_message(&self, reply: &Reply) -> Value {
        let mut message = json!({ "role": "assistant", "content": reply.text });
        if self.dialect.reasoning {
            message["reasoning_content"] = json!(reply.reasoning);
        }
        if !reply.calls.is_empty() {
            message["tool_calls"] = reply.calls.iter().map(function_call).collect();
        }
        message
    }

    /// Adds the image to `parts`, or says in `text` why not.
    fn show(&mut self, file: &Attachment, text: &mut String, parts: &mut Vec<Value>) {
        let image = match self.dialect.images {
            false => Err("this model takes text only".to_owned()),
            true if self.image_bytes + file.size > IMAGE_BYTES => {
                Err("newer images fill the request".into())
            }
            true => Image::read(&self.session.copy_of(file)).map_err(|error| error.message),
        };
        match image {
            Ok(Image { media_type, bytes }) => {
                self.image_bytes += file.size;
                let url = format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes));
                parts.push(json!({ "type": "image_url", "image_url": { "url": url } }));
            }
            Err(reason) => *text += &format!("\n[an image is not shown: {reason}]"),
        }
    }
}

fn user_message(text: String, mut images: Vec<Value>) -> Value {
    if images.is_empty() {
        return json!({ "role": "user", "content": text });
    }
    images.insert(0, json!({ "type": "text", "text": text }));
    json!({ "role": "user", "content": images })
}

/// Moves `later` into `earlier` if both are the user's, and returns whether it has.
fn join_prompts(earlier: &mut Value, later: &mut Value) -> bool {
    if earlier["role"] != "user" || later["role"] != "user" {
        return false;
    }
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
fn function_call(call: &ToolCall) -> Value {
    let arguments = call.parse_arguments().ok().filter(Value::is_object).unwrap_or(json!({}));
    let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let name = format!("{:_<1.64}", call.name.replace(|c| !is_plain(c), "_"));
    json!({ "id": call.id, "type": "function", "function": { "name": name, "arguments": arguments.to_string() } })
}

fn interrupted() -> String {
    Code::Aborted.error("dsh stopped before this call ended; it may have had effects").to_string()
}
