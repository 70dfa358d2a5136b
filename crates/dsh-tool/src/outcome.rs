use std::fmt;
use std::path::PathBuf;

use serde::de::IntoDeserializer;
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

/// How a call ended.
pub type Outcome = Result<Output, CallError>;

#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    pub value: Value,
    /// What the tool wants a model to read in place of the value.
    pub rendering: Option<String>,
    pub attachments: Vec<Attachment>,
}

impl Output {
    /// The result as a model reads it: without a rendering, a string is itself and the rest JSON.
    pub fn text(&self) -> String {
        match (&self.rendering, &self.value) {
            (Some(text), _) | (None, Value::String(text)) => text.clone(),
            (None, value) => value.to_string(),
        }
    }
}

/// A content-addressed file that came with a result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attachment {
    pub path: PathBuf,
    pub media_type: String,
    pub size: u64,
}

/// How far a running call has come. `total` is 0 when unknown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub done: f64,
    pub total: f64,
    pub message: String,
}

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

/// An outcome in its public JSON form.
pub struct OutcomeJson<'a>(pub &'a Outcome);

impl Serialize for OutcomeJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("ok", &self.0.is_ok())?;
        match self.0 {
            Ok(output) => {
                map.serialize_entry("value", &output.value)?;
                if let Some(text) = &output.rendering {
                    map.serialize_entry("text", text)?;
                }
                map.serialize_entry("attachments", &output.attachments)?;
            }
            Err(error) => map.serialize_entry("error", error)?,
        }
        map.end()
    }
}
