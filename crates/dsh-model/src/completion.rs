//! What a model says, in no provider's format.

use std::sync::Arc;
use std::time::Duration;

use dsh_manifest::yaml::is_default;
use dsh_profile::Api;
use dsh_tool::{CallError, RawJson};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Default)]
pub struct Completion {
    pub text: String,
    pub reasoning: String,
    pub calls: Vec<FunctionCall>,
    pub native: Option<Native>,
    pub usage: Option<Usage>,
    /// Whether it ended at the model's limit on output.
    pub is_cut: bool,
}

/// What only the model that wrote a reply can read, such as signed or encrypted reasoning.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Native {
    /// The format, the server and the model that it may go back to.
    pub(crate) model: String,
    /// As that format's reader has left it.
    pub(crate) parts: Arc<Value>,
    /// Whether the server had refused those of the replies before, as Anthropic does once their
    /// history has changed. They are not sent again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_first: bool,
}

#[derive(Clone, Default)]
pub struct FunctionCall {
    pub id: String,
    pub name: String,
    /// As the model wrote them, which may not be JSON.
    pub arguments: String,
}

/// Tokens.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    /// The whole request, cached or not.
    pub input: u64,
    pub output: u64,
    /// The part of the input that was read from the provider's cache.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cached: u64,
}

impl Usage {
    /// Either may be unknown.
    pub fn sum(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        let (Some(one), Some(other)) = (one, other) else { return one.or(other) };
        Some(Self {
            input: one.input.saturating_add(other.input),
            output: one.output.saturating_add(other.output),
            cached: one.cached.saturating_add(other.cached),
        })
    }
}

/// Hears a request as it goes. It runs on the host's thread, so it must not block.
pub type ModelObserver<'a> = dyn Fn(ModelEvent<'_>) + Sync + 'a;

pub enum ModelEvent<'a> {
    /// A request to the model has begun, and the next text belongs to its reply.
    Asking,
    /// Exactly what is being sent.
    Sending {
        api: Api,
        body: &'a [u8],
    },
    Reasoning(&'a str),
    Text(&'a str),
    /// It has begun to write a call of this tool.
    Call(&'a str),
    /// More of that call.
    Arguments(&'a str),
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
