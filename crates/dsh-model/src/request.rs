//! What a model is asked, in no provider's format.

use std::path::PathBuf;
use std::sync::Arc;

use dsh_tool::Definition;

use crate::FunctionCall;

pub struct Request {
    pub messages: Vec<Message>,
    pub tools: Vec<Arc<Definition>>,
}

pub enum Message {
    User(Content),
    /// A reply holds each call with its result, so that no format can part them.
    Assistant {
        text: String,
        reasoning: String,
        calls: Vec<(FunctionCall, Content)>,
    },
}

pub type Content = Vec<Part>;

pub enum Part {
    Text(String),
    /// It is read only if it is sent.
    Image {
        path: PathBuf,
        size: u64,
    },
}
