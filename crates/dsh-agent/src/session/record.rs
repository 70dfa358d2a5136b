//! What is stored of a session. A change here is a change of format.

use std::time::{Duration, Instant, SystemTime};

use dsh_code::Offer;
use dsh_diagnostic::Trouble;
use dsh_model::{Choice, Completion, FunctionCall, Native, Usage};
use dsh_tool::{Attachment, CallError, RawJson};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::remark::Remark;

/// `index` is a call's place in the latest reply.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Record {
    Tools(Offer),
    /// What plugins add to the system message, from here on.
    Instructions {
        text: String,
    },
    Model(Choice),
    User {
        text: String,
        images: Vec<Attachment>,
    },
    /// What a `step.before` hook has added.
    Context {
        plugin: String,
        text: String,
    },
    Assistant(Reply),
    Inner {
        index: usize,
        call: InnerCall,
    },
    Result {
        index: usize,
        result: CallResult,
    },
    Stopped(Stopped),
    #[serde(untagged)]
    Remark(Remark),
}

/// A turn has ended with no answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stopped {
    /// There is none if it was the user's wish.
    pub reason: Option<String>,
    /// Whether the server has refused the request, perhaps for what was new in it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_refused: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Trouble>,
    /// The end of `reason`, if that says what to do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Reply {
    pub text: String,
    pub reasoning: String,
    pub calls: Vec<ToolCall>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub native: Option<Native>,
    pub usage: Option<Usage>,
    /// What dsh had taken `usage.input` to be, by which it corrects its next guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<u64>,
    /// Whether it ended early: interrupted, or at the model's limit on output.
    pub is_cut: bool,
    pub span: Span,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// As the model wrote them, which may not be JSON.
    pub arguments: String,
    /// These two have records of their own, and are filled in from those.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub inner: Vec<InnerCall>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<CallResult>,
}

impl Reply {
    pub(crate) fn new(
        Completion { text, reasoning, calls, native, usage, is_cut }: Completion,
        estimate: u64,
        span: Span,
    ) -> Self {
        let call = |FunctionCall { id, name, arguments }| ToolCall {
            id,
            name,
            arguments,
            ..ToolCall::default()
        };
        let (calls, estimate) = (calls.into_iter().map(call).collect(), usage.map(|_| estimate));
        Self { text, reasoning, calls, native, usage, estimate, is_cut, span }
    }
}

impl ToolCall {
    pub fn parse_arguments(&self) -> Result<RawJson, CallError> {
        dsh_model::parse_arguments(&self.arguments)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CallResult {
    pub outcome: Value,
    /// What the model was told.
    pub text: String,
    pub attachments: Vec<Attachment>,
    pub span: Span,
}

/// A call that a program made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InnerCall {
    pub name: String,
    pub arguments: Value,
    pub outcome: Value,
    pub span: Span,
}

/// When something began, in milliseconds since 1970, and how long it took.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Span {
    pub start: i64,
    pub ms: u64,
}

impl Span {
    pub(crate) fn new(began: SystemTime, took: Duration) -> Self {
        Self { start: milliseconds(began), ms: took.as_millis() as u64 }
    }

    /// Without the time in which a person was asked, which comes first if it is for an approval.
    pub(crate) fn less(self, waited: Duration) -> Self {
        let waited = self.ms.min(waited.as_millis() as u64);
        Self { start: self.start + waited as i64, ms: self.ms - waited }
    }
}

pub(crate) struct Stopwatch(SystemTime, Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(SystemTime::now(), Instant::now())
    }

    pub fn stop(&self) -> Span {
        Span::new(self.0, self.1.elapsed())
    }
}

pub(super) fn now() -> i64 {
    milliseconds(SystemTime::now())
}

fn milliseconds(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}
