//! What a hook listens for.

use std::fmt;
use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use crate::ToolGlob;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct HookDefinition {
    pub event: HookEvent,
    /// Without any, every tool.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tools: Option<Vec<ToolGlob>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<NonZeroU64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HookEvent {
    #[serde(rename = "tool.before")]
    ToolBefore,
    #[serde(rename = "tool.after")]
    ToolAfter,
    #[serde(rename = "step.before")]
    StepBefore,
    #[serde(rename = "tool.result")]
    ToolResult,
    #[serde(rename = "session.start")]
    SessionStart,
    #[serde(rename = "session.record")]
    SessionRecord,
    #[serde(rename = "turn.end")]
    TurnEnd,
}

impl HookDefinition {
    /// What stands for a guard of which nothing is known.
    pub const TOTAL_GUARD: Self =
        Self { event: HookEvent::ToolBefore, tools: None, timeout_ms: None };

    pub fn matches(&self, tool: &str) -> bool {
        self.tools.as_ref().is_none_or(|globs| globs.iter().any(|glob| glob.matches(tool)))
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let is_about_tools = self.event.guards() || self.event == HookEvent::ToolResult;
        match &self.tools {
            Some(_) if !is_about_tools => Err("this event takes no `tools`".into()),
            Some(globs) if globs.is_empty() => {
                Err("its `tools` match nothing; leave them out to match every tool".into())
            }
            _ => Ok(()),
        }
    }
}

impl HookEvent {
    /// Whether a call depends on the answer.
    pub fn guards(self) -> bool {
        matches!(self, Self::ToolBefore | Self::ToolAfter)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::ToolBefore => "tool.before",
            Self::ToolAfter => "tool.after",
            Self::StepBefore => "step.before",
            Self::ToolResult => "tool.result",
            Self::SessionStart => "session.start",
            Self::SessionRecord => "session.record",
            Self::TurnEnd => "turn.end",
        }
    }
}

impl fmt::Display for HookEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
