//! How a call ends: the plugin's own calls, and those that it makes.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Why a call failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Code {
    /// No tool has that name.
    UnknownTool,
    /// The caller should change the arguments.
    InvalidArgs,
    /// The call is not allowed.
    Denied,
    /// The result is not JSON, or does not match the output schema.
    InvalidToolOutput,
    /// The call ran out of time.
    ToolTimeout,
    /// The call was cancelled.
    Aborted,
    /// The tool's process ended.
    PluginCrashed,
    /// The tool's plugin is not loaded.
    PluginUnavailable,
    /// Something is too large or too deep.
    LimitExceeded,
    /// A script failed.
    CodeRunFailed,
    /// Any other failure, and any code that is newer than this SDK.
    #[serde(other)]
    ToolFailed,
}

impl Code {
    /// An error that fails a tool's call with this code rather than `TOOL_FAILED`.
    pub fn error(self, message: impl fmt::Display) -> anyhow::Error {
        anyhow::Error::new(Failure { code: self, message: message.to_string() })
    }

    pub(crate) fn of(error: &anyhow::Error) -> Self {
        error.downcast_ref::<Failure>().map_or(Self::ToolFailed, |failure| failure.code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Debug, Deserialize)]
pub(crate) struct Failure {
    pub code: Code,
    pub message: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Failure {}

/// The result of a tool that the plugin called.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Output {
    /// What the tool returned.
    pub value: Value,
    /// What it said in words, if that is not just its value.
    pub text: Option<String>,
    /// The files that it attached.
    pub attachments: Vec<Attachment>,
}

/// A file that came with a result.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Attachment {
    /// Every plugin may read it.
    pub path: PathBuf,
    /// Such as `image/png`.
    pub media_type: String,
    /// In bytes.
    pub size: u64,
}

/// The failure of a tool that the plugin called. Passed on with `?` it gives `TOOL_FAILED`, since
/// a code such as `INVALID_ARGS` would blame the wrong caller.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CallError {
    /// The tool's name.
    pub tool: String,
    /// The kind of failure.
    pub code: Code,
    /// The cause.
    pub message: String,
}

impl fmt::Display for CallError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` gave {}: {}", self.tool, self.code, self.message)
    }
}

impl std::error::Error for CallError {}

pub(crate) fn parse(json: &[u8]) -> Result<Output, Failure> {
    #[derive(Deserialize)]
    struct Outcome {
        #[serde(default)]
        value: Value,
        text: Option<String>,
        #[serde(default)]
        attachments: Vec<Attachment>,
        error: Option<Failure>,
    }

    match serde_json::from_slice(json) {
        Ok(Outcome { error: Some(failure), .. }) => Err(failure),
        Ok(Outcome { value, text, attachments, .. }) => Ok(Output { value, text, attachments }),
        Err(error) => Err(Failure { code: Code::InvalidToolOutput, message: error.to_string() }),
    }
}
