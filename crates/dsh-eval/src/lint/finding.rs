//! One thing to change.

use dsh_tool::ToolName;
use serde::Serialize;

/// A row of `dsh plugin check --json`. Its message says how to fix it.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub rule: &'static str,
    pub level: Severity,
    pub tool: Option<ToolName>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

impl Finding {
    pub fn error(rule: &'static str, message: impl Into<String>) -> Self {
        Self { rule, level: Severity::Error, tool: None, message: message.into() }
    }

    pub fn warning(rule: &'static str, message: impl Into<String>) -> Self {
        Self { level: Severity::Warning, ..Self::error(rule, message) }
    }
}
