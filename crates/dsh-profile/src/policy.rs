//! A profile's `policy`: its rules, and which of them decides for a tool.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use dsh_manifest::yaml::Stray;
use dsh_tool::{ToolGlob, ToolName};
use serde::{Deserialize, Serialize};

use crate::ProfileName;

/// Whether a tool may be called. Each is stricter than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Policy {
    Allow,
    Ask,
    Deny,
}

/// What a rule is for: a tool's name, or a glob.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ToolPattern(String);

type Written = BTreeMap<ToolPattern, Policy>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct Rules {
    named: BTreeMap<String, Policy>,
    globs: BTreeMap<ToolPattern, (ToolGlob, Policy)>,
    /// For a project's rules, the user's own, with the profile that has them.
    pub(crate) floor: Option<Arc<(ProfileName, Rules)>>,
}

impl Rules {
    pub fn is_empty(&self) -> bool {
        self.named.is_empty() && self.globs.is_empty()
    }

    pub fn set(&mut self, pattern: ToolPattern, policy: Policy) {
        match pattern.glob() {
            Some(glob) => _ = self.globs.insert(pattern, (glob, policy)),
            None => _ = self.named.insert(pattern.0, policy),
        }
    }

    /// What the most specific rule for that tool says, unless the user's own is stricter.
    pub fn of(&self, tool: &str) -> Option<Policy> {
        let stated = self.named.get(tool).copied().or_else(|| Some(self.deciding_glob(tool)?.1));
        stated.max(self.imposed(tool).map(|(_, policy)| policy))
    }

    /// The user's own `ask` or `deny`, which a project cannot lift.
    pub fn imposed(&self, tool: &str) -> Option<(&ProfileName, Policy)> {
        let (profile, rules) = self.floor.as_deref()?;
        Some((profile, rules.of(tool).filter(|policy| *policy != Policy::Allow)?))
    }

    /// A rule that names the tool comes before any glob. Of globs that are as specific as each
    /// other, the strictest decides.
    pub fn deciding_glob(&self, tool: &str) -> Option<(&ToolPattern, Policy)> {
        if self.named.contains_key(tool) {
            return None;
        }
        let matching = self.globs.iter().filter(|(_, (glob, _))| glob.matches(tool));
        let best = matching.max_by_key(|(_, (glob, policy))| (glob.specificity(), *policy));
        best.map(|(pattern, (_, policy))| (pattern, *policy))
    }

    pub fn globs(&self) -> impl Iterator<Item = (&ToolPattern, &ToolGlob)> {
        self.globs.iter().map(|(pattern, (glob, _))| (pattern, glob))
    }
}

/// For a key that does nothing where it stands, and has a rule's value.
pub(crate) fn stray_rule(stray: &Stray<'_>) -> Option<String> {
    (matches!(stray.value, Some("allow" | "ask" | "deny")) && !stray.is("policy"))
        .then(|| "if it is a rule, indent it with spaces under a top-level `policy:`".into())
}

impl From<Written> for Rules {
    fn from(written: Written) -> Self {
        let mut rules = Self::default();
        for (pattern, policy) in written {
            rules.set(pattern, policy);
        }
        rules
    }
}

impl From<Rules> for Written {
    fn from(Rules { named, globs, .. }: Rules) -> Self {
        let named = named.into_iter().map(|(name, policy)| (ToolPattern(name), policy));
        named.chain(globs.into_iter().map(|(pattern, (_, policy))| (pattern, policy))).collect()
    }
}

impl ToolPattern {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_glob(&self) -> bool {
        self.0.contains(['*', '?', '[', '{'])
    }

    /// `None` for a name.
    pub fn glob(&self) -> Option<ToolGlob> {
        self.is_glob().then(|| self.0.parse().expect("it has been checked"))
    }
}

impl FromStr for ToolPattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let pattern = Self(text.to_owned());
        if !pattern.is_glob() {
            ToolName::try_from(text.to_owned()).map_err(|error| error.to_string())?;
        } else if !text.parse::<ToolGlob>()?.may_match() {
            return Err(format!("{text:?} can match no tool: a name has only a-z, 0-9 and _"));
        }
        Ok(pattern)
    }
}

impl TryFrom<String> for ToolPattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<&ToolName> for ToolPattern {
    fn from(name: &ToolName) -> Self {
        Self(name.to_string())
    }
}

impl fmt::Display for ToolPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decision(allowed: &str, denied: &str) -> Option<Policy> {
        let mut rules = Rules::default();
        rules.set(allowed.parse().unwrap(), Policy::Allow);
        rules.set(denied.parse().unwrap(), Policy::Deny);
        rules.of("git_log")
    }

    #[test]
    fn the_more_specific_of_two_rules_decides() {
        let rising = [
            "*",
            "g*",
            "{gi,svn}*",
            "*log",
            "git_*",
            "git_?*",
            "git_[a-z]??",
            "git_log*",
            "git_log",
        ];
        for (index, vague) in rising.iter().enumerate() {
            for specific in &rising[index + 1..] {
                assert_eq!(decision(specific, vague), Some(Policy::Allow), "{specific} {vague}");
                assert_eq!(decision(vague, specific), Some(Policy::Deny), "{specific} {vague}");
            }
        }
    }

    #[test]
    fn a_tie_goes_to_the_stricter() {
        assert_eq!(decision("git_*", "*_log"), Some(Policy::Deny));
        assert_eq!(decision("*_log", "git_*"), Some(Policy::Deny));
        assert_eq!(decision("svn_*", "hg_*"), None);
    }

    #[test]
    fn any_text_is_refused_or_makes_a_rule_that_can_be_asked() {
        let mut random = fastrand::Rng::with_seed(1);
        let pieces = ["a", "_", "*", "?", "[", "]", "{", "}", ",", "!", "-", "\\", "/", "字"];
        let mut rules = Rules::default();
        for _ in 0..500 {
            let text: String =
                (0..random.usize(..7)).filter_map(|_| random.choice(pieces)).collect();
            if let Ok(pattern) = text.parse() {
                rules.set(pattern, Policy::Ask);
            }
        }
        assert_eq!(rules.of("a_a"), Some(Policy::Ask));
        assert_eq!(Rules::from(Written::from(rules.clone())), rules);
    }
}
