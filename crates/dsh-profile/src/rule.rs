//! Stating a tool's rule.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use dsh_diagnostic::{IoContext, Result};
use dsh_tool::ToolName;

use crate::{Home, Policy, Profile, ProfileName, atomic};

impl Home {
    /// Waits for other writers, saves the rule, and renews its [stamp](Self::rule_stamp).
    pub fn set_rule(&self, name: &ProfileName, tool: &ToolName, rule: Policy) -> Result<Profile> {
        let mut edit = self.edit_existing_profile(name)?;
        edit.profile.policy.insert(tool.clone(), rule);
        self.renew_stamp(name, tool)?;
        edit.save()
    }

    pub fn renew_stamp(&self, name: &ProfileName, tool: &ToolName) -> Result<()> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos().to_string();
        let stamp = self.stamp_file(name, tool);
        atomic::write_cache(&stamp, now.as_bytes()).cannot("write", &stamp)
    }

    /// Changes whenever the rule is stated. The profile cannot tell a running dsh that the user has
    /// said `ask` again, which is a way to take an approval back.
    pub fn rule_stamp(&self, name: &ProfileName, tool: &ToolName) -> Option<String> {
        fs::read_to_string(self.stamp_file(name, tool)).ok()
    }

    fn stamp_file(&self, name: &ProfileName, tool: &ToolName) -> PathBuf {
        self.config.join("stamps").join(name.as_str()).join(tool.as_str())
    }
}
