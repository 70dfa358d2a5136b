use anyhow::Result;
use clap::Args;
use dsh_host::{Change, Mode, Verify};
use dsh_manifest::{PluginName, Settings};
use dsh_profile::Profile;
use dsh_tool::Assignment;
use serde_json::{Map, Value};

use super::change::{announce, manifest_of, verify_and_save};
use crate::invocation::{Invocation, with_host};
use crate::terminal::{self, Cell, DIM, Table};

#[derive(Args)]
pub struct Config {
    name: PluginName,
    /// Settings to give; a value of {env: NAME} is read from the environment at each load
    #[arg(value_name = "KEY=VALUE")]
    set: Vec<Assignment>,
    /// Return a setting to its default
    #[arg(long, value_name = "KEY")]
    unset: Vec<String>,
}

impl Config {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let (name, profile) = (&self.name, dsh.profile_name()?);
        let mut stored = dsh.read_profile(&profile)?;
        let entry = stored.entry_mut(name, &profile)?;
        let manifest = manifest_of(dsh, &profile, entry)?;
        for warning in manifest.warnings.iter().chain(&entry.config_warnings(&manifest)) {
            terminal::warn_once(warning);
        }
        let settings = &manifest.settings;
        let given = entry.config_for(settings);
        if self.set.is_empty() && self.unset.is_empty() {
            if !dsh.json {
                terminal::print(format!("Settings of {name} in profile {profile}"))?;
            }
            let is_unseen = manifest.package().is_some() && !dsh.json;
            let seen = if is_unseen { seen_settings(dsh, name).await? } else { Map::new() };
            return show(dsh, settings, &given, &seen);
        }

        let set =
            self.set.iter().map(|setting| settings.assign(setting)).collect::<Result<_, _>>()?;
        let apply = |changed: &mut Profile| {
            let updated = settings.update(
                &mut changed.entry_mut(name, &profile)?.wish.config,
                &set,
                &self.unset,
            );
            updated.map_err(|error| error.context(format!("cannot configure {name}")))
        };
        let change =
            Change { verb: "configure", plugins: std::slice::from_ref(name), apply: &apply };
        let mut changed = verify_and_save(dsh, &profile, stored, change).await?;
        announce(dsh, format!("Configured {name} in profile {profile}"), &changed.plugins[0])?;
        let entry = changed.after.entry_mut(name, &profile)?;
        entry.config_warnings(&manifest).iter().for_each(terminal::warn_once);
        let given = entry.config_for(settings);
        if dsh.json { show(dsh, settings, &given, &Map::new()) } else { Ok(()) }
    }
}

/// A package declares its settings in its code, so only a load shows them.
async fn seen_settings(dsh: &Invocation, name: &PluginName) -> Result<Map<String, Value>> {
    let host = dsh.host(Mode::ON_DEMAND)?;
    let plugins = with_host(host, async |host| Ok(host.plugins(Verify::None).await?)).await?;
    Ok(plugins.into_iter().find(|it| it.name == *name).map(|it| it.settings).unwrap_or_default())
}

fn show(
    dsh: &Invocation,
    settings: &Settings,
    given: &Map<String, Value>,
    seen: &Map<String, Value>,
) -> Result<()> {
    let values = settings.display(given);
    if dsh.json {
        return terminal::print_json(&values);
    }
    let mut table = Table::with_heading(&["SETTING", "VALUE", "DESCRIPTION"]);
    let mut rows = Vec::from_iter(settings.describe());
    rows.extend(seen.iter().map(|(key, it)| (key, it["description"].as_str().unwrap_or_default())));
    for key in values.as_object().into_iter().flat_map(Map::keys) {
        if rows.iter().all(|(known, _)| *known != key) {
            rows.push((key, ""));
        }
    }
    for (key, description) in rows {
        let value = match values.get(key).or_else(|| seen.get(key)?.get("default")) {
            Some(value) if given.contains_key(key) => Cell::new(value),
            Some(default) => Cell::styled(format!("{default} (default)"), DIM),
            None => Cell::styled("(not set)", DIM),
        };
        table.row([Cell::new(key), value, Cell::new(description)]);
    }
    table.print()
}
