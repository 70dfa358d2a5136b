//! Whether a rule is about a call.

use dsh_sdk::hook::{ToolCall, Verdict};
use dsh_sdk::prelude::*;
use globset::GlobMatcher;
use regex::Regex;

use crate::arguments;
use crate::places::Places;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Deny,
    Ask,
}

pub struct Rule {
    /// Counts from 1, as messages name it.
    pub number: usize,
    pub action: Action,
    pub tools: Vec<GlobMatcher>,
    pub places: Option<Places>,
    pub patterns: Vec<Regex>,
    /// The arguments to look in. With none, all of them.
    pub arguments: Vec<String>,
    pub reason: Option<String>,
}

pub fn judge(rules: &[Rule], call: &ToolCall) -> Result<Verdict> {
    let names_tool = |rule: &&Rule| rule.tools.iter().any(|glob| glob.is_match(call.tool()));
    let mut rules: Vec<_> = rules.iter().filter(names_tool).collect();
    // A `deny` wins wherever it stands.
    rules.sort_by_key(|rule| rule.action);
    let looks = rules.iter().any(|rule| rule.places.is_some() || !rule.patterns.is_empty());
    let arguments = if looks { call.arguments()? } else { Value::Null };
    for rule in rules {
        let Some(found) = rule.find(call.tool(), &arguments) else { continue };
        let reason = match &rule.reason {
            Some(reason) => format!("{reason} (rule {}: {found})", rule.number),
            None => format!("rule {}: {found}", rule.number),
        };
        return Ok(match rule.action {
            Action::Deny => Verdict::Deny(reason),
            Action::Ask => Verdict::Ask(reason),
        });
    }
    Ok(Verdict::Pass)
}

impl Rule {
    /// What matched, in words. They quote no argument, which could hold a secret.
    fn find(&self, tool: &str, arguments: &Value) -> Option<String> {
        let mut found = Vec::new();
        if !self.patterns.is_empty() {
            let texts = arguments::texts(arguments, &self.arguments);
            found.push(texts.iter().find_map(|(name, text)| {
                let pattern = self.patterns.iter().find(|pattern| pattern.is_match(text))?;
                Some(format!("`{name}` matches `{pattern}`"))
            })?);
        }
        if let Some(places) = &self.places {
            let paths = arguments::paths(arguments, &self.arguments);
            found.push(paths.iter().find_map(|(name, path)| {
                Some(format!("`{name}` leads to `{}`", places.holding(path)?))
            })?);
        }
        if found.is_empty() {
            return Some(format!("any call of `{tool}`"));
        }
        Some(found.join(", and "))
    }
}
