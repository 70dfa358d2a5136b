//! What a model is asked, in no provider's format.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use dsh_tool::Definition;

use crate::{Completion, FunctionCall, Native};

#[derive(Default)]
pub struct Request {
    /// Empty if there is none.
    pub system: String,
    pub messages: Vec<Message>,
    pub tools: Vec<Arc<Definition>>,
    /// For the reply, in place of what the profile says.
    pub max_tokens: Option<NonZeroU32>,
}

#[derive(Clone)]
pub enum Message {
    User(Content),
    Assistant { text: String, reasoning: String, native: Option<Native>, calls: Vec<Exchange> },
}

/// A reply holds each call with its result, so that no format and no compaction can part them.
#[derive(Clone)]
pub struct Exchange {
    pub call: FunctionCall,
    pub result: Content,
    pub has_failed: bool,
}

pub type Content = Vec<Part>;

#[derive(Clone)]
pub enum Part {
    Text(String),
    /// It is read only if it is sent.
    Image {
        path: PathBuf,
        size: u64,
    },
}

impl Message {
    pub fn user(text: impl Into<String>) -> Self {
        Self::User(vec![Part::Text(text.into())])
    }

    /// A reply as it goes back to its model. `results` has a text for each call, or why it has failed.
    pub fn answered(
        Completion { text, reasoning, native, calls, .. }: Completion,
        results: impl IntoIterator<Item = Result<String, String>>,
    ) -> Self {
        let exchange = |(call, result): (_, Result<_, _>)| Exchange {
            call,
            has_failed: result.is_err(),
            result: vec![Part::Text(result.unwrap_or_else(|cause| cause))],
        };
        let calls = calls.into_iter().zip(results).map(exchange).collect();
        Self::Assistant { text, reasoning, native, calls }
    }
}
