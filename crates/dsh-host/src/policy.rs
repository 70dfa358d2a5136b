//! What the profile says of each tool.

use std::collections::BTreeMap;

use dsh_profile::Policy;
use dsh_tool::{Definition, ToolGlob, ToolName};
use serde_json::Value;
use tokio::sync::watch;

pub(crate) type Rules = BTreeMap<ToolName, Policy>;

/// Follows the profile.
#[derive(Clone)]
pub(crate) struct Policies {
    pub rules: watch::Receiver<Rules>,
    /// These need no approval here, whatever the profile says.
    pub allowed: Vec<ToolGlob>,
}

impl Policies {
    pub fn stated(&self, tool: &str) -> Option<Policy> {
        match self.rules.borrow().get(tool).copied() {
            Some(Policy::Deny) => Some(Policy::Deny),
            _ if self.allowed.iter().any(|glob| glob.matches(tool)) => Some(Policy::Allow),
            stated => stated,
        }
    }

    /// Without a rule, only a destructive tool needs approval.
    pub fn of(&self, tool: &Definition) -> Policy {
        let is_destructive = || tool.annotations.get("destructiveHint") == Some(&Value::Bool(true));
        self.stated(tool.name.as_str())
            .unwrap_or_else(|| if is_destructive() { Policy::Ask } else { Policy::Allow })
    }

    pub fn denies(&self, tool: &str) -> bool {
        self.stated(tool) == Some(Policy::Deny)
    }
}
