//! What a model does in a reply, apart from any format.

use serde_json::{Value, json};

#[derive(Clone)]
pub enum Step {
    Say(String),
    Think(String),
    Seal(String),
    Call { id: String, name: String, arguments: String },
    Fail(String),
    End { reason: String, usage: Value },
}

pub trait Writer {
    /// The server-sent events of the next step.
    fn events(&mut self, step: &Step) -> String;

    /// All the steps so far, as the body of a reply that is not streamed.
    fn whole(&self) -> String;

    /// The body of a request that has failed.
    fn error(&self, status: u16, message: &str) -> Value;
}

/// The counts in a chat completion's `usage`.
#[derive(Default)]
pub struct Tokens {
    /// With those that were read from a cache or written to one.
    pub input: u64,
    pub read: u64,
    pub written: u64,
    pub output: u64,
}

impl Tokens {
    pub fn of(usage: &Value) -> Self {
        let count = |pointer| usage.pointer(pointer).and_then(Value::as_u64).unwrap_or_default();
        Self {
            input: count("/prompt_tokens"),
            read: count("/prompt_tokens_details/cached_tokens"),
            written: count("/prompt_tokens_details/cache_write_tokens"),
            output: count("/completion_tokens"),
        }
    }
}

/// Arguments never come in one piece.
pub fn halves(text: &str) -> [&str; 2] {
    text.split_at(text.floor_char_boundary(text.len() / 2)).into()
}

pub fn append(field: &mut Value, more: &str) {
    *field = json!(field.as_str().unwrap_or_default().to_owned() + more);
}

/// An event that has its type both as its name and in its data.
pub fn named_event(name: &str, mut data: Value) -> String {
    data["type"] = json!(name);
    format!("event: {name}\ndata: {data}\n\n")
}
