//! Stating a rule.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use dsh_diagnostic::{IoContext, Result};
use dsh_tool::ToolName;
use sha2::{Digest, Sha256};

use crate::{Home, Policy, Profile, ProfileName, Rules, ToolPattern, atomic};

impl Home {
    /// Waits for other writers, saves the rules, and renews their [stamps](Self::rule_stamps).
    pub fn set_rules(
        &self,
        name: &ProfileName,
        patterns: &[ToolPattern],
        policy: Policy,
    ) -> Result<Profile> {
        let mut edit = self.edit_existing_profile(name)?;
        for pattern in patterns {
            edit.profile.policy.set(pattern.clone(), policy);
            self.renew_stamp(name, pattern)?;
        }
        edit.save()
    }

    pub fn renew_stamp(&self, name: &ProfileName, pattern: &ToolPattern) -> Result<()> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos().to_string();
        let stamp = self.stamp_file(name, pattern);
        atomic::write_cache(&stamp, now.as_bytes()).cannot("write", &stamp)
    }

    /// They change whenever a rule that matches the tool is stated. The profile cannot tell a running
    /// dsh that the user has said `ask` again, which is a way to take an approval back.
    pub fn rule_stamps(&self, name: &ProfileName, rules: &Rules, tool: &ToolName) -> Vec<String> {
        let matching = rules.globs().filter(|(_, glob)| glob.matches(tool.as_str()));
        let patterns = matching.map(|(pattern, _)| pattern.clone()).chain([tool.into()]);
        patterns.filter_map(|it| fs::read_to_string(self.stamp_file(name, &it)).ok()).collect()
    }

    fn stamp_file(&self, name: &ProfileName, pattern: &ToolPattern) -> PathBuf {
        let file = match pattern.is_glob() {
            true => format!("glob-{}", hex::encode(&Sha256::digest(pattern.as_str())[..16])),
            false => pattern.to_string(),
        };
        self.config.join("stamps").join(name.as_str()).join(file)
    }
}
