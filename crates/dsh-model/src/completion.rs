//! What a model says, in no provider's format.

use std::time::Duration;

use dsh_tool::{CallError, RawJson};
use serde::{Deserialize, Serialize};

#[derive(Default)]
pub struct Completion {
    pub text: String,
    pub reasoning: String,
    pub calls: Vec<FunctionCall>,
    pub usage: Option<Usage>,
    /// Whether it ended at the model's limit on output.
    pub is_cut: bool,
}

#[derive(Default)]
pub struct FunctionCall {
    pub id: String,
    pub name: String,
    /// As the model wrote them, which may not be JSON.
    pub arguments: String,
}

/// Tokens.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub input: u64,
    pub output: u64,
}

/// Hears a request as it goes. It runs on the host's thread, so it must not block.
pub type ModelObserver<'a> = dyn Fn(ModelEvent<'_>) + Sync + 'a;

pub enum ModelEvent<'a> {
    /// A request to the model has begun, and the next text belongs to its reply.
    Asking,
    Reasoning(&'a str),
    Text(&'a str),
    /// The request has failed, and will be made again.
    Retrying {
        cause: &'a str,
        wait: Duration,
    },
}

/// A model that has written no arguments means none.
pub fn parse_arguments(written: &str) -> Result<RawJson, CallError> {
    let text = Some(written.trim()).filter(|text| !text.is_empty()).unwrap_or("{}");
    RawJson::parse_args(text.into())
}
