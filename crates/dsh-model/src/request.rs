//! What a model is asked, in no provider's format.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use dsh_tool::Definition;

use crate::FunctionCall;

pub struct Request {
    /// Empty if there is none.
    pub system: String,
    pub messages: Vec<Message>,
    pub tools: Vec<Arc<Definition>>,
    /// For the reply, in place of what the profile says.
    pub max_tokens: Option<NonZeroU32>,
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
