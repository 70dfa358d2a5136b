use std::path::Path;

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Change, Mode, Status, Verify};
use dsh_manifest::{Manifest, PluginName};
use dsh_os::Stop;
use dsh_profile::{
    Dependency, Grant, Origin, PluginEntry, PluginStore, Profile, ProfileName, Resolved,
    ServerPlugin,
};
use dsh_source::{Condition, Remote, Wanted};
use serde_json::json;

use super::change::{announce, manifest_of, verify_and_save};
use super::fetch::{fetch, install};
use super::name::all_meant;
use super::review::Proposal;
use crate::building::{install_python, install_shared};
use crate::exit::Interrupted;
use crate::invocation::{Invocation, unless_stopped, with_host};
use crate::terminal::{self, errand, unless_closed};

#[derive(Args)]
pub struct Update {
    /// The plugins to update [default: all that were fetched]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Let a new version be built, its npm packages run their install scripts, and its Python packages be built from source
    #[arg(long)]
    allow_build: bool,
    /// Move no pin: only install what is missing, and repair what is damaged
    #[arg(long)]
    locked: bool,
}

impl Update {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let profile = dsh.profile_name()?;
        let mut stored = dsh.read_profile(&profile)?;
        let names = all_meant(dsh, &self.names)?;
        let named = names.iter().map(|name| stored.entry_mut(name, &profile).cloned());
        let mut entries = named.collect::<Result<Vec<_>, _>>()?;
        if entries.is_empty() {
            entries = stored
                .plugins
                .into_iter()
                .filter(|entry| entry.resolved.origin.is_some())
                .collect();
        }
        let (mut rows, mut failed) = (Vec::new(), Vec::new());
        for entry in &entries {
            let status = match self.update(dsh, &profile, entry).await {
                Ok(status) => status,
                Err(error) if error.is::<Interrupted>() => return Err(error),
                Err(error) => {
                    terminal::error(&error);
                    failed.push(entry);
                    "failed"
                }
            };
            rows.push(json!({ "name": entry.name, "status": status }));
        }
        if dsh.json {
            unless_closed(terminal::print_json(&rows))?;
        } else if entries.is_empty() {
            terminal::print(format!("Profile {profile} has no fetched plugins to update"))?;
        }
        let folder = dsh.home.profile_dir(&profile);
        let has_old = |entry: &&PluginEntry| folder.join(&entry.resolved.source).exists();
        let what = match failed.iter().all(has_old) {
            true => "kept the old version of",
            false => "could not install or update",
        };
        let failed: Vec<_> = failed.iter().map(|entry| &entry.name).collect();
        anyhow::ensure!(failed.is_empty(), "{what} {}", terminal::list(&failed));
        Ok(())
    }

    async fn update(
        &self,
        dsh: &Invocation,
        profile: &ProfileName,
        entry: &PluginEntry,
    ) -> Result<&'static str> {
        let name = &entry.name;
        let say = |text: &str| match dsh.json {
            true => Ok(()),
            false => unless_closed(terminal::print(format!("{name} {text}"))),
        };
        let refusal = |error: Diagnostic| error.context(format!("cannot update {name}"));
        // The packages that it shares are no part of its own files, and may be missing by themselves.
        if let Ok(manifest) = manifest_of(dsh, profile, entry) {
            let sharing = async {
                install_shared(&dsh.home, &manifest).await.map_err(refusal)?;
                // Another version may ask for others, and may be what mends this one.
                if self.locked {
                    install_python(&dsh.home, &manifest, self.allow_build)
                        .await
                        .map_err(refusal)?;
                }
                Ok(())
            };
            unless_stopped(&mut Stop::listen()?, sharing).await?;
        }
        let Some(old) = &entry.resolved.origin else {
            return say("is a linked folder, and is used as it is").map(|()| "linked");
        };
        let remote = Remote::of(old).map_err(refusal)?;
        let store = PluginStore::open(&dsh.home)?;
        let folder = dsh.home.profile_dir(profile).join(&entry.resolved.source);
        let condition = condition(&store, &folder, old);
        let is_whole = condition == Condition::Whole;
        if is_whole && remote.is_fixed() {
            return say("is pinned by its source; add another to change it").map(|()| "pinned");
        }
        if is_whole && self.locked {
            return say("is installed as it is pinned").map(|()| "current");
        }
        let newer = async {
            let mut allow_build = self.allow_build;
            // Only installing a Python package tells its version, and this one has had to be built.
            let asks_first = entry.resolved.allows_build && matches!(remote, Remote::Pypi(_));
            if asks_first
                && let Some(terms) = Proposal::of_package(name.as_str(), &old.from).ask().await?
            {
                allow_build = terms.allow_build;
            }
            // Whoever lacks a plugin of their profile wants the one that the profile records.
            let fetched = if self.locked || condition == Condition::Missing {
                let packages = pinned_packages(&dsh.home.read_profile(profile)?, name);
                let pinned = fetch(&store, &remote, Wanted::Pinned(old, &packages), allow_build);
                pinned.await.map_err(|e| or_add(e, old))
            } else {
                let wanted = Wanted::Present { path: old.path.as_deref() };
                fetch(&store, &remote, wanted, allow_build).await
            };
            let mut fetched = fetched.map_err(refusal)?;
            fetched.origin.server = old.server.clone();
            if is_whole && fetched.origin.pin == old.pin {
                return Ok(None);
            }
            if errand::is_on() && !asks_first {
                let terms = Proposal::of_update(entry, &fetched).map_err(refusal)?.ask().await?;
                allow_build = terms.is_some_and(|terms| terms.allow_build);
            }
            let manifest =
                install(&dsh.home, &store, &fetched, allow_build).await.map_err(refusal)?;
            if !allow_build {
                warn_if_once_built(entry, &folder, &fetched.place_in(&store, true));
            }
            Ok(Some(replaced(entry, manifest, fetched.origin, allow_build).map_err(refusal)?))
        };
        let Some(new) = unless_stopped(&mut Stop::listen()?, newer).await? else {
            return say("is up to date").map(|()| "current");
        };
        if new.wish.disabled {
            try_enabled(dsh, profile, new.clone()).await?;
        }
        let apply = |changed: &mut Profile| {
            let entry = changed.entry_mut(name, profile)?;
            entry.resolved = new.resolved.clone();
            if entry.grant == Grant::Open {
                entry.grant = new.grant.clone();
            }
            Ok(())
        };
        let change = Change { verb: "update", plugins: std::slice::from_ref(name), apply: &apply };
        let changed =
            verify_and_save(dsh, profile, dsh.home.read_profile(profile)?, change).await?;
        let plugin = &changed.plugins[0];
        let version = plugin.version.as_deref().unwrap_or_default();
        let (status, headline) = match &new.resolved.origin {
            Some(new) if new.pin == old.pin => ("restored", format!("Restored {name} {version}")),
            _ => ("updated", format!("Updated {name} to {version}")),
        };
        unless_closed(announce(dsh, format!("{headline} in profile {profile}"), plugin))?;
        Ok(status)
    }
}

/// Only a project's lock has any.
fn pinned_packages(profile: &Profile, name: &PluginName) -> Vec<Dependency> {
    let mut pins = profile.project.iter().flat_map(|bond| &bond.pins);
    pins.find(|pin| pin.name == *name).map(|pin| pin.packages.clone()).unwrap_or_default()
}

/// A copy in another home's store counts as missing, since that home may free it.
fn condition(store: &PluginStore, plugin: &Path, origin: &Origin) -> Condition {
    let may_load = || Manifest::read(plugin).and_then(|it| dsh_host::inspect(&it)).is_ok();
    match store.version_of(plugin).map_or(Condition::Missing, |version| Condition::of(&version)) {
        Condition::Unknown if may_load() => Condition::Whole,
        // Too little is left to tell that it ever was installed.
        Condition::Unknown => Condition::Missing,
        // A server's manifest is written after the inventory.
        Condition::Whole if origin.server.is_some() && !ServerPlugin::is_kept_in(plugin) => {
            Condition::Missing
        }
        known => known,
    }
}

/// `old` is the plugin's folder until now, and `built` is where `--allow-build` puts this version.
fn warn_if_once_built(PluginEntry { name, resolved, .. }: &PluginEntry, old: &Path, built: &Path) {
    // An earlier dsh left no other sign of it than the folder's name.
    if resolved.allows_build || old.iter().any(|part| Some(part) == built.file_name()) {
        let message = format!("{name} had `--allow-build` before, and now gets no install scripts");
        let hint = "if it needs them, add it again with `--allow-build`";
        terminal::warn(&Diagnostic::new(message).hint(hint));
    }
}

/// Says how to do without a pinned version that may be gone for good.
fn or_add(error: Diagnostic, origin: &Origin) -> Diagnostic {
    let path = origin.path.as_ref().map(|path| format!(" --path '{}'", path.display()));
    let add = match &origin.server {
        Some(_) => "again the command that added it, after `dsh plugin remove`".into(),
        None => format!("`dsh plugin add '{}'{}`", origin.from, path.unwrap_or_default()),
    };
    error.or_hint(format!("to give up the pin for what the source has now, run {add}"))
}

/// The entry, with the files of `manifest` in place of its own.
fn replaced(
    entry: &PluginEntry,
    manifest: Manifest,
    origin: Origin,
    allows_build: bool,
) -> Result<PluginEntry, Diagnostic> {
    if manifest.name != entry.name {
        let renamed = Diagnostic::new(format!("its source now holds {}", manifest.name));
        return Err(renamed.hint("add that, and remove this one"));
    }
    let mut new = entry.clone();
    // The first version to declare any sets the most that later ones get.
    if new.grant == Grant::Open {
        new.grant = Grant::of(&manifest, false);
    }
    new.resolved =
        Resolved { source: manifest.source().to_owned(), origin: Some(origin), allows_build };
    Ok(new)
}

/// Saving does not load a disabled plugin, so a broken version would replace a working one.
async fn try_enabled(
    dsh: &Invocation,
    profile: &ProfileName,
    mut entry: PluginEntry,
) -> Result<()> {
    let (name, mut trial) = (entry.name.clone(), dsh.home.read_profile(profile)?);
    entry.wish.disabled = false;
    // First, so that it keeps any tool name that it shares with another plugin.
    trial.plugins.retain(|other| other.name != name);
    trial.plugins.insert(0, entry);
    with_host(dsh.host_on(profile.clone(), trial, Mode::ON_DEMAND), async |host| {
        let reports = host.plugins(Verify::These(vec![name.clone()])).await?;
        let failed = reports.into_iter().find(|it| it.name == name && it.status == Status::Failed);
        match failed.and_then(|report| report.reason) {
            Some(mut reason) => {
                reason.hint.get_or_insert("correct the plugin, then try again".into());
                Err(reason.context(format!("cannot update {name}")).into())
            }
            None => Ok(()),
        }
    })
    .await
}
