//! The ways in which a model reaches the tools.

use std::str::FromStr;

use dsh_tool::ToolName;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ToolsMode {
    /// The model calls each tool itself.
    #[default]
    Native,
    /// It writes programs that call them.
    Code,
    Both,
    /// It looks for those that it needs, and calls them by name.
    Search,
}

impl ToolsMode {
    /// Whether a model means one of dsh's own tools by that name.
    pub fn owns(self, name: &str) -> bool {
        match self {
            Self::Native => false,
            Self::Code | Self::Both => name == ToolName::RUN_CODE,
            Self::Search => name == ToolName::FIND_TOOLS || name == ToolName::CALL_TOOL,
        }
    }

    /// Whether a call of that name stands for one of the tool that its arguments name.
    pub fn forwards(self, name: &str) -> bool {
        self == Self::Search && name == ToolName::CALL_TOOL
    }
}

impl FromStr for ToolsMode {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        serde_json::from_value(word.into()).map_err(|_| "use search, native, code or both")
    }
}
