use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Change, Mode, Status, Verify};
use dsh_manifest::PluginName;
use dsh_os::Stop;
use dsh_profile::{Grant, Origin, PluginEntry, PluginStore, Profile, ProfileName, Resolved};
use dsh_source::{Remote, Source};
use serde_json::json;

use super::change::{announce, verify_and_save};
use super::fetch::{fetch, install};
use crate::exit::Interrupted;
use crate::invocation::{Invocation, unless_stopped, with_host};
use crate::terminal::{self, unless_closed};

#[derive(Args)]
pub struct Update {
    /// The plugins to update [default: all that were fetched]
    #[arg(value_name = "NAME")]
    names: Vec<PluginName>,
    /// Let a new version be built, and its npm packages run their install scripts
    #[arg(long)]
    allow_build: bool,
}

impl Update {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let profile = dsh.profile_name()?;
        let mut stored = dsh.home.read_profile(&profile)?;
        let named = self.names.iter().map(|name| stored.entry_mut(name, &profile).cloned());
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
                    failed.push(&entry.name);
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
        anyhow::ensure!(failed.is_empty(), "kept the old version of {}", terminal::list(&failed));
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
        let Some(old) = &entry.resolved.origin else {
            return say("is a linked folder, and is used as it is").map(|()| "linked");
        };
        let refusal = |error: Diagnostic| error.context(format!("cannot update {name}"));
        let remote = remote_of(old).map_err(refusal)?;
        let is_stored = dsh.home.profile_dir(profile).join(&entry.resolved.source).is_dir();
        if is_stored && remote.is_fixed() {
            return say("is pinned by its source; add another to change it").map(|()| "pinned");
        }
        let store = PluginStore::open(&dsh.home)?;
        let newer = async {
            let fetched = fetch(&store, &remote, old.path.as_deref()).await.map_err(refusal)?;
            if is_stored && fetched.origin.pin == old.pin {
                return Ok(None);
            }
            let manifest = install(&store, &fetched, self.allow_build).await.map_err(refusal)?;
            if manifest.name != *name {
                let renamed = Diagnostic::new(format!("its source now holds {}", manifest.name));
                return Err(refusal(renamed.hint("add that, and remove this one")).into());
            }
            let mut new = entry.clone();
            // The first version to declare any sets the most that later ones get.
            if new.grant == Grant::Open {
                new.grant = Grant::of(&manifest, false);
            }
            new.resolved = Resolved { source: manifest.dir, origin: Some(fetched.origin) };
            Ok(Some(new))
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
        let headline = format!("Updated {name} to {version} in profile {profile}");
        unless_closed(announce(dsh, headline, plugin))?;
        Ok("updated")
    }
}

fn remote_of(origin: &Origin) -> Result<Remote, Diagnostic> {
    match Source::parse(&origin.from)? {
        Source::Remote(remote) => Ok(remote),
        Source::Folder(_) => Err(Diagnostic::new(format!("{} cannot be fetched", origin.from))
            .hint("add the plugin again from its source")),
    }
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
