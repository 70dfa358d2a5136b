use anyhow::Result;
use dsh_host::Change;
use dsh_manifest::PluginName;
use dsh_profile::Profile;
use serde_json::json;

use super::change::{announce, verify_and_save, warn_of_dependents};
use crate::invocation::Invocation;
use crate::terminal;

pub async fn enable(dsh: &Invocation, name: PluginName) -> Result<()> {
    let profile = dsh.profile_name()?;
    let apply = |changed: &mut Profile| {
        changed.entry_mut(&name, &profile)?.wish.disabled = false;
        Ok(())
    };
    let change = Change { verb: "enable", plugins: std::slice::from_ref(&name), apply: &apply };
    let changed = verify_and_save(dsh, &profile, dsh.read_profile(&profile)?, change).await?;
    let plugin = &changed.plugins[0];
    announce(dsh, format!("Enabled {name} in profile {profile}"), plugin)?;
    if dsh.json { terminal::print_json(plugin) } else { Ok(()) }
}

pub fn disable(dsh: &Invocation, name: PluginName) -> Result<()> {
    let profile = dsh.profile_name()?;
    let mut edit = dsh.edit_profile(&profile)?;
    edit.profile.entry_mut(&name, &profile)?.wish.disabled = true;
    warn_of_dependents(dsh, &profile, &edit.save()?, std::slice::from_ref(&name));
    match dsh.json {
        true => terminal::print_json(&json!({ "name": name, "status": "disabled" })),
        false => terminal::print(format!("Disabled {name} in profile {profile}")),
    }
}
