//! How a call fails.

use std::fmt;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
#[error("{code}: {message}")]
pub struct CallError {
    pub code: Code,
    pub message: String,
    /// For programs. The message says the same, since most readers are shown nothing else.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub details: Option<Box<RawValue>>,
    /// What is wrong with the arguments, field by field, for a form to show.
    #[serde(skip)]
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Problem {
    /// As in `items[2].name`; empty for the value as a whole.
    pub path: String,
    pub message: String,
    /// The schema's keyword that the value breaks, for a form that has words of its own.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub keyword: String,
    /// What that keyword asks for, as text.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub expected: String,
}

impl PartialEq for CallError {
    fn eq(&self, other: &Self) -> bool {
        (self.code, &self.message) == (other.code, &other.message)
            && self.details.as_deref().map(RawValue::get)
                == other.details.as_deref().map(RawValue::get)
    }
}

impl CallError {
    /// A failure as a plugin reported it. Callers match on codes, so a code of the plugin's own
    /// moves into the message.
    pub fn reported(code: &str, message: &str) -> Self {
        let known: Result<_, serde::de::value::Error> = Code::deserialize(code.into_deserializer());
        let message = if message.trim().is_empty() { "the tool gave no reason" } else { message };
        match known {
            Ok(code) => code.error(message),
            Err(_) if code.is_empty() => Code::ToolFailed.error(message),
            Err(_) => Code::ToolFailed.error(format!("{code}: {message}")),
        }
    }

    /// How much text it holds.
    pub fn bytes(&self) -> usize {
        let length = |it: &Problem| it.path.len() + it.message.len() + it.expected.len();
        let problems: usize = self.problems.iter().map(length).sum();
        self.message.len() + self.details.as_ref().map_or(0, |it| it.get().len()) + problems
    }

    pub fn cancelled() -> Self {
        Code::Aborted.error("the call was cancelled")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Code {
    UnknownTool,
    InvalidArgs,
    Denied,
    ToolFailed,
    InvalidToolOutput,
    ToolTimeout,
    Aborted,
    PluginCrashed,
    PluginUnavailable,
    LimitExceeded,
    CodeRunFailed,
}

impl Code {
    pub fn error(self, message: impl Into<String>) -> CallError {
        CallError { code: self, message: message.into(), details: None, problems: Vec::new() }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
