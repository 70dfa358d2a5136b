//! What the profile says of each tool.

use std::collections::HashMap;

pub(crate) use dsh_profile::Rules;
use dsh_profile::{Policy, ProfileName, ToolPattern};
use dsh_tool::{Definition, ToolGlob};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::sync::watch;

/// Callers make names up, so only this many are remembered, and none longer than a tool's.
const MAX_REMEMBERED: usize = 1 << 16;
const LONGEST_NAME: usize = 64;

/// Follows the profile.
pub(crate) struct Policies {
    decisions: Mutex<Decisions>,
    /// These need no approval here, whatever the profile says.
    allowed: Vec<ToolGlob>,
}

struct Decisions {
    rules: watch::Receiver<Rules>,
    /// So that a call costs the same with any number of globs.
    remembered: HashMap<String, Option<Policy>>,
}

impl Policies {
    pub fn new(rules: watch::Receiver<Rules>, allowed: Vec<ToolGlob>) -> Self {
        Self { decisions: Mutex::new(Decisions { rules, remembered: HashMap::new() }), allowed }
    }

    pub fn stated(&self, tool: &str) -> Option<Policy> {
        match self.decisions.lock().of(tool) {
            Some(Policy::Deny) => Some(Policy::Deny),
            _ if self.allowed.iter().any(|glob| glob.matches(tool)) => Some(Policy::Allow),
            stated => stated,
        }
    }

    pub fn of(&self, tool: &Definition) -> Policy {
        self.stated(tool.name.as_str()).unwrap_or_else(|| without_a_rule(tool))
    }

    /// Whether the tool would need approval, but for this host's `allowed`.
    pub fn lifts(&self, tool: &Definition) -> bool {
        let name = tool.name.as_str();
        self.allowed.iter().any(|glob| glob.matches(name))
            && self.decisions.lock().of(name).unwrap_or_else(|| without_a_rule(tool)) == Policy::Ask
    }

    pub fn denies(&self, tool: &str) -> bool {
        self.decisions.lock().of(tool) == Some(Policy::Deny)
    }

    /// What a command needs at its end, to change the rule that decides for that tool in `profile`.
    pub fn option_for(&self, tool: &str, profile: &ProfileName) -> String {
        let decisions = self.decisions.lock();
        let rules = decisions.rules.borrow();
        rules.imposed(tool).map_or(profile.option(), |(own, _)| format!(" --profile {own}"))
    }

    pub fn changes(&self) -> watch::Receiver<Rules> {
        let mut changes = self.decisions.lock().rules.clone();
        changes.mark_unchanged();
        changes
    }

    pub fn deciding_glob(&self, tool: &str) -> Option<ToolPattern> {
        Some(self.decisions.lock().rules.borrow().deciding_glob(tool)?.0.clone())
    }
}

fn without_a_rule(tool: &Definition) -> Policy {
    let is_destructive = tool.annotations.get("destructiveHint") == Some(&Value::Bool(true));
    if is_destructive { Policy::Ask } else { Policy::Allow }
}

impl Decisions {
    fn of(&mut self, tool: &str) -> Option<Policy> {
        let rules = self.rules.borrow_and_update();
        if rules.has_changed() || self.remembered.len() == MAX_REMEMBERED {
            self.remembered.clear();
        }
        if rules.globs().next().is_none() || tool.len() > LONGEST_NAME {
            return rules.of(tool);
        }
        match self.remembered.get(tool) {
            Some(policy) => *policy,
            None => *self.remembered.entry(tool.to_owned()).or_insert(rules.of(tool)),
        }
    }
}
