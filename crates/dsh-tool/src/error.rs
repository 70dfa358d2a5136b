//! How a call fails.

use std::fmt;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{code}: {message}")]
pub struct CallError {
    pub code: Code,
    pub message: String,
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
        CallError { code: self, message: message.into() }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
