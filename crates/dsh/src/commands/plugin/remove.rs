use anyhow::Result;
use clap::Args;
use dsh_diagnostic::IoContext;
use dsh_manifest::PluginName;
use dsh_profile::{PluginStore, save_last_hooks};
use serde_json::json;

use super::change::warn_of_dependents;
use crate::invocation::Invocation;
use crate::terminal;

#[derive(Args)]
pub struct Remove {
    #[arg(required = true, value_name = "NAME")]
    names: Vec<PluginName>,
}

impl Remove {
    pub fn run(self, dsh: &Invocation) -> Result<()> {
        let profile = dsh.profile_name()?;
        let mut edit = dsh.edit_profile(&profile)?;
        for name in &self.names {
            edit.profile.entry_mut(name, &profile)?;
        }
        edit.profile.plugins.retain(|entry| !self.names.contains(&entry.name));
        let left = edit.save()?;
        for file in self.names.iter().map(|name| dsh.home.hooks_file(&profile, name)) {
            if let Err(warning) = save_last_hooks(&file, None).cannot("remove", &file) {
                terminal::warn(&warning);
            }
        }
        PluginStore::free_unused(&dsh.home);
        warn_of_dependents(dsh, &profile, &left, &self.names);
        if dsh.json {
            return terminal::print_json(&json!({ "removed": self.names, "profile": profile }));
        }
        let announce = |name| terminal::print(format!("Removed {name} from profile {profile}"));
        self.names.iter().try_for_each(announce)
    }
}
