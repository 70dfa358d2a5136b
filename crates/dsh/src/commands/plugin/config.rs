use anyhow::Result;
use clap::Args;
use dsh_host::{Change, Host, Mode, settings_seen};
use dsh_manifest::Settings;
use dsh_profile::Profile;
use dsh_tool::Assignment;
use serde_json::{Map, Value};

use super::change::{announce, manifest_of, verify_and_save};
use super::name::meant;
use crate::invocation::{Invocation, with_host};
use crate::terminal::{self, Cell, DIM, Table};

#[derive(Args)]
pub struct Config {
    name: String,
    /// Settings to give; a value of {env: NAME} is read from the environment at each load
    #[arg(value_name = "KEY=VALUE")]
    settings: Vec<Assignment>,
    /// Return a setting to its default
    #[arg(long, value_name = "KEY")]
    unset: Vec<String>,
}

impl Config {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let (name, profile) = (&meant(dsh, &self.name)?, dsh.profile_name()?);
        let mut stored = dsh.read_profile(&profile)?;
        let entry = stored.entry_mut(name, &profile)?;
        let mut manifest = manifest_of(dsh, &profile, entry)?;
        for warning in manifest.warnings.iter().chain(&entry.config_warnings(&manifest)) {
            terminal::warn_once(warning);
        }
        if manifest.package().is_some() {
            let look = async |host: &Host| Ok(settings_seen(host, &manifest).await?);
            manifest.settings.seen = with_host(dsh.host(Mode::ON_DEMAND)?, look).await?;
        }
        let settings = &manifest.settings;
        let given = entry.config_for(settings);
        if self.settings.is_empty() && self.unset.is_empty() {
            if !dsh.json {
                terminal::print(format!("Settings of {name} in profile {profile}"))?;
            }
            return show(dsh, settings, &given);
        }

        let set = self
            .settings
            .iter()
            .map(|setting| settings.assign(setting))
            .collect::<Result<_, _>>()?;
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
        for warning in &entry.config_warnings(&manifest) {
            terminal::warn_once(warning);
        }
        let given = entry.config_for(settings);
        if dsh.json { show(dsh, settings, &given) } else { Ok(()) }
    }
}

fn show(dsh: &Invocation, settings: &Settings, given: &Map<String, Value>) -> Result<()> {
    let values = settings.display(given);
    if dsh.json {
        return terminal::print_json(&values);
    }
    let mut table = Table::with_heading(&["SETTING", "VALUE", "DESCRIPTION"]);
    let form = settings.form(given);
    let mut all = form["properties"].as_object().cloned().unwrap_or_default();
    for key in values.as_object().into_iter().flat_map(Map::keys) {
        all.entry(key).or_insert(Value::Null);
    }
    for (key, schema) in &all {
        let description = schema["description"].as_str().unwrap_or_default();
        let value = match values.get(key).or(schema.get("default")) {
            Some(value) if given.contains_key(key) => Cell::new(value),
            Some(default) => Cell::styled(format!("{default} (default)"), DIM),
            None => Cell::styled("(not set)", DIM),
        };
        table.row([Cell::new(key), value, Cell::new(description)]);
    }
    table.print()
}
