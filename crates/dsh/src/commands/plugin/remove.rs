use std::time::Duration;

use anyhow::Result;
use clap::Args;
use dsh_profile::PluginStore;
use dsh_python::Environment;
use serde_json::json;

use super::candidate::forget_hooks;
use super::change::warn_of_dependents;
use super::name::all_meant;
use crate::invocation::Invocation;
use crate::terminal;

#[derive(Args)]
pub struct Remove {
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
}

impl Remove {
    pub fn run(self, dsh: &Invocation) -> Result<()> {
        let (profile, names) = (dsh.profile_name()?, all_meant(dsh, &self.names)?);
        let mut edit = dsh.edit_profile(&profile)?;
        for name in &names {
            edit.profile.entry_mut(name, &profile)?;
        }
        edit.profile.plugins.retain(|entry| !names.contains(&entry.name));
        let left = edit.save()?;
        for name in &names {
            forget_hooks(&dsh.home, &profile, name);
            if let Err(warning) = dsh.home.login_folder(&profile, name).remove() {
                terminal::warn(&warning);
            }
        }
        PluginStore::free_unused(&dsh.home);
        Environment::free_unused(&dsh.home, Duration::ZERO);
        warn_of_dependents(dsh, &profile, &left, &names);
        if dsh.json {
            return terminal::print_json(&json!({ "removed": names, "profile": profile }));
        }

        for name in &names {
            terminal::print(format!("Removed {name} from profile {profile}"))?;
        }
        Ok(())
    }
}
