use std::borrow::Borrow;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[derive(Debug, thiserror::Error)]
pub enum NameError {
    #[error("{0:?} is not a tool name: use up to 64 of a-z, 0-9 and _, starting with a letter")]
    Malformed(String),
    #[error("the tool name `{0}` is reserved")]
    Reserved(String),
}

/// A name that every model API accepts: `[a-z][a-z0-9_]{0,63}`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ToolName(Arc<str>);

impl ToolName {
    pub const RUN_CODE: &str = "run_code";
    /// dsh's own while there are skills. It is not reserved, since a plugin may always have had it.
    pub const LOAD_SKILL: &str = "load_skill";
    /// dsh's own for a model that searches. A plugin's tool of either name is reached through them.
    pub const FIND_TOOLS: &str = "find_tools";
    pub const CALL_TOOL: &str = "call_tool";

    pub fn run_code() -> Self {
        Self(Self::RUN_CODE.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for ToolName {
    type Error = NameError;

    fn try_from(name: String) -> Result<Self, NameError> {
        let valid = name.len() <= 64
            && name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        match name.as_str() {
            Self::RUN_CODE => Err(NameError::Reserved(name)),
            _ if valid => Ok(Self(name.into())),
            _ => Err(NameError::Malformed(name)),
        }
    }
}

impl From<ToolName> for Arc<str> {
    fn from(name: ToolName) -> Self {
        name.0
    }
}

impl Borrow<str> for ToolName {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for ToolName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
