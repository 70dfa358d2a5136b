use anyhow::Result;
use clap::Subcommand;
use dsh_diagnostic::Diagnostic;
use dsh_profile::{Model, PluginStore, ProfileName};
use dsh_tool::Assignment;
use serde_json::json;

use super::model::warn_of_dropped;
use crate::invocation::{self, Invocation};
use crate::terminal::{self, Cell, GREEN, Table};

#[derive(Subcommand)]
pub enum Command {
    /// List the profiles
    #[command(visible_alias = "ls")]
    List,
    /// Print the name of the profile in use
    Current,
    /// Use a profile from now on
    Use { name: ProfileName },
    /// Create a profile
    Create {
        name: ProfileName,
        /// Start as a copy of this profile
        #[arg(long, value_name = "NAME")]
        from: Option<ProfileName>,
    },
    /// Change any key of the profile but its plugins, such as model.name, limits.callMs or sandbox
    Set {
        #[arg(value_name = "KEY=VALUE", required_unless_present = "unset")]
        keys: Vec<Assignment>,
        /// Return a key to its default
        #[arg(long, value_name = "KEY")]
        unset: Vec<String>,
    },
    /// Delete a profile, but none of its plugins' folders
    #[command(visible_alias = "rm")]
    Remove { name: ProfileName },
}

impl Command {
    pub fn run(self, dsh: &Invocation) -> Result<()> {
        let (name, message) = match self {
            Self::List => return list(dsh),
            Self::Current => dsh.profile_in_use().map(|name| (name.clone(), name.to_string()))?,
            Self::Use { name } => (name.clone(), choose(dsh, name)?),
            Self::Create { name, from } => (name.clone(), create(dsh, &name, from)?),
            Self::Set { keys, unset } => set(dsh, &keys, &unset)?,
            Self::Remove { name } => (name.clone(), remove(dsh, &name)?),
        };
        if dsh.json {
            terminal::print_json(&json!({ "name": name }))
        } else {
            terminal::print(message)
        }
    }
}

fn list(dsh: &Invocation) -> Result<()> {
    let active = dsh.profile_in_use()?;
    let mut names = dsh.home.profile_names();
    if let (Err(place), true) = (names.binary_search(&active), active.is_built_in()) {
        names.insert(place, active.clone());
    }
    let mut rows = Vec::new();
    let mut table = Table::with_heading(&["PROFILE", "PLUGINS"]);
    for name in names {
        let profile = dsh.read_profile(&name).inspect_err(terminal::warn);
        let plugins = profile.ok().map(|profile| profile.plugins.len());
        rows.push(json!({ "name": name, "active": name == active, "plugins": plugins }));
        table.row([
            Cell::new(&name),
            Cell::new(plugins.map_or("?".into(), |count| count.to_string())),
            Cell::styled(if name == active { "active" } else { "" }, GREEN),
        ]);
    }
    if dsh.json { terminal::print_json(&rows) } else { table.print() }
}

fn choose(dsh: &Invocation, name: ProfileName) -> Result<String> {
    if dsh.read_profile(&name)?.project.is_some() {
        let error =
            Diagnostic::new("a project's profile cannot be your own, whose rules it has to obey");
        return Err(error.hint(format!("to use it elsewhere, give `--profile {name}`")).into());
    }
    dsh.chosen_profile()?;
    dsh.home.choose_profile(name.clone())?;
    if invocation::variable::<String>("DSH_PROFILE")?.is_some_and(|set| set != name.as_str()) {
        terminal::warn(&Diagnostic::new("DSH_PROFILE is set, and comes first"));
    } else if dsh.project_profile().is_some() {
        terminal::warn(&Diagnostic::new("in this folder, the project's profile comes first"));
    }
    Ok(format!("Using profile {name}"))
}

fn create(dsh: &Invocation, name: &ProfileName, from: Option<ProfileName>) -> Result<String> {
    if let Some(from) = &from {
        dsh.read_profile(from)?;
    }
    let mut edit = dsh.home.edit_profile(name)?;
    if !edit.is_new {
        let error = Diagnostic::new(format!("the profile `{name}` already exists"));
        return Err(error.hint(format!("switch to it with `dsh profile use {name}`")).into());
    }
    for warning in &edit.profile.warnings {
        terminal::warn_once(warning);
    }
    if let Some(from) = &from {
        edit.copy(from)?;
    }
    edit.save()?;
    Ok(format!("Created profile {name}"))
}

fn set(dsh: &Invocation, keys: &[Assignment], unset: &[String]) -> Result<(ProfileName, String)> {
    let name = dsh.profile_name()?;
    let mut edit = dsh.edit_profile(&name)?;
    let old_model = edit.profile.model.clone();
    for key in unset {
        edit.profile
            .unset_key(key)
            .map_err(|error| error.context(format!("cannot unset {key}")))?;
    }
    for Assignment { key, text } in keys {
        let refusal = |error: Diagnostic| error.context(format!("cannot set {key}"));
        edit.profile.set_key(key, text).map_err(refusal)?;
        if let Some(tools) = key.strip_prefix("policy.") {
            dsh.home.renew_stamp(&name, &tools.parse().map_err(Diagnostic::new)?)?;
        }
    }
    let changed: Vec<_> = keys.iter().map(|it| &it.key).chain(unset).collect();
    if changed.iter().any(|key| key.starts_with("model")) {
        dsh_model::check_settings(&edit.profile.model)?;
        drop_old_keys(&mut edit.profile.model, &old_model, keys);
    }
    if changed.iter().any(|key| key.starts_with("search")) {
        dsh_model::Embedder::check_settings(&edit.profile.search.embeddings)?;
    }
    edit.save()?;
    let message = format!("Changed {} in profile {name}", terminal::list(&changed));
    Ok((name, message))
}

/// A key goes only to the server that it was set for, unless `given` names it with the new one.
fn drop_old_keys(model: &mut Model, old: &Model, given: &[Assignment]) {
    let is_given = |name: &str| given.iter().any(|it| it.key == name || it.key == "model");
    if dsh_model::is_same_server(model, old) {
        return;
    }
    let whole = model.clone();
    model.api_key_env.take_if(|_| !is_given("model.apiKeyEnv"));
    let is_new =
        |name: &String| is_given("model.headers") || is_given(&format!("model.headers.{name}"));
    model.headers.retain(|name, value| is_new(name) || old.headers.get(name) != Some(value));
    warn_of_dropped(&whole, model);
}

fn remove(dsh: &Invocation, name: &ProfileName) -> Result<String> {
    let home = &dsh.home;
    if !home.has_profile(name) && !name.is_built_in() {
        return Err(Diagnostic { hint: None, ..home.no_such_profile(name) }.into());
    }
    let was_chosen = dsh.chosen_profile()?.as_ref() == Some(name);
    home.remove_profile(name)?;
    PluginStore::free_unused(home);
    if was_chosen {
        home.choose_profile(ProfileName::default())?;
        return Ok(format!("Removed profile {name}; now using profile default"));
    }
    Ok(format!("Removed profile {name}"))
}
