//! The plugin that an author is trying, and its place in a profile for that one run.

use std::path::PathBuf;

use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_eval::Cases;
use dsh_host::{Host, Mode, Options, Status, Verify};
use dsh_manifest::{Manifest, PluginName};
use dsh_os::Stop;
use dsh_profile::{PluginEntry, Profile, ProfileName};
use dsh_source::npm::Scripts;
use serde_json::{Map, Value};

use super::change::manifest_of;
use crate::building::ensure_fresh;
use crate::extras;
use crate::invocation::{Invocation, unless_stopped};
use crate::terminal::{self, errand};

pub struct Subject<'a> {
    dsh: &'a Invocation,
    pub manifest: &'a Manifest,
    name: ProfileName,
    pub stored: Profile,
}

impl<'a> Subject<'a> {
    pub fn new(dsh: &'a Invocation, manifest: &'a Manifest) -> Result<Self> {
        let name = dsh.profile_name()?;
        Ok(Self { dsh, manifest, stored: dsh.read_profile(&name)?, name })
    }

    /// The settings that the profile has for a plugin of that name.
    pub fn stored_config(&self, manifest: &Manifest) -> Map<String, Value> {
        let Some(stored) = self.stored.entry(manifest.name.as_str()) else { return Map::new() };
        for warning in &stored.config_warnings(manifest) {
            terminal::warn_once(warning);
        }
        stored.config_for(&manifest.settings)
    }

    /// Trying a plugin must not be the way for it to get what it was not given.
    fn entry(&self, manifest: &Manifest, config: Map<String, Value>) -> PluginEntry {
        let mut entry = PluginEntry::new(manifest.name.clone(), manifest.source().to_owned());
        entry.wish.config = config;
        if let Some(stored) = self.stored.plugins.iter().find(|it| self.is_from(it, manifest)) {
            (entry.grant, entry.adjustments) = (stored.grant.clone(), stored.adjustments.clone());
        }
        entry
    }

    fn is_from(&self, entry: &PluginEntry, manifest: &Manifest) -> bool {
        let source = self.dsh.home.profile_dir(&self.name).join(&entry.resolved.source);
        source.canonicalize().is_ok_and(|source| source == manifest.source())
    }

    /// Its entry with `config`, and then those of the plugins of `--plugin` and of `beside`,
    /// which keep the profile's settings. Those of `--set` go on top.
    pub async fn with_companions(
        &self,
        config: Map<String, Value>,
        beside: &[PathBuf],
    ) -> Result<Vec<PluginEntry>> {
        let (mut entries, mut companions) = (vec![self.entry(self.manifest, config)], Vec::new());
        let named = self.dsh.extra.iter().map(|entry| &entry.resolved.source);
        for source in named.chain(beside) {
            let refusal =
                |error: Diagnostic| error.context(format!("cannot load {}", source.display()));
            let manifest = Manifest::read(source).map_err(refusal)?;
            if entries.iter().all(|entry| entry.name != manifest.name) {
                // A page has shown nothing of it, and a plugin's own file could name any code.
                if errand::is_on()
                    && !self.stored.plugins.iter().any(|it| self.is_from(it, &manifest))
                {
                    let error = Diagnostic::new("it is not in the profile").hint("add it first");
                    return Err(refusal(error).into());
                }
                build(self.dsh, &manifest, refusal).await?;
                entries.push(self.entry(&manifest, self.stored_config(&manifest)));
                companions.push(manifest);
            }
        }
        let manifests = Vec::from_iter([self.manifest].into_iter().chain(&companions));
        for setting in &self.dsh.settings {
            extras::assign(setting, 0, &manifests, &mut entries)?;
        }
        Ok(entries)
    }

    /// The profile's plugins, but for any other version of this one.
    pub fn others(&self) -> Vec<PluginEntry> {
        let is_own =
            |it: &&PluginEntry| it.name == self.manifest.name || self.is_from(it, self.manifest);
        self.stored.plugins.iter().filter(|entry| !is_own(entry)).cloned().collect()
    }

    /// The `tried` plugins, and then the profile's that are not among them.
    pub fn with_others(&self, tried: &[PluginEntry]) -> Vec<PluginEntry> {
        let is_new = |other: &PluginEntry| tried.iter().all(|entry| entry.name != other.name);
        tried.iter().cloned().chain(self.others().into_iter().filter(is_new)).collect()
    }

    /// The first `wanted` of the `tried` plugins, and whatever they need of the rest or of the profile.
    pub fn with_dependencies(&self, tried: &[PluginEntry], wanted: usize) -> Vec<PluginEntry> {
        let mut plugins = self.with_others(tried);
        let mut others = plugins.split_off(wanted);
        let mut next = 0;
        while let Some(entry) = plugins.get(next) {
            if let Ok(manifest) = manifest_of(self.dsh, &self.name, entry) {
                plugins.extend(
                    others.extract_if(.., |it| manifest.dependencies.contains_key(&it.name)),
                );
            }
            next += 1;
        }
        plugins
    }

    /// The stored profile, with these plugins in place of its own.
    pub fn profile_of(&self, plugins: Vec<PluginEntry>) -> Profile {
        let mut profile = self.stored.clone();
        profile.plugins = plugins;
        profile
    }

    /// For a host that is given the `tried` plugins for this run only.
    pub fn options(&self, tried: &[PluginEntry]) -> Options {
        Options { extra: tried.to_vec(), ..self.dsh.options(self.name.clone(), Mode::ON_DEMAND) }
    }
}

/// Brings its build up to date, unless the user interrupts. `refusal` words a failure.
pub async fn build(
    dsh: &Invocation,
    manifest: &Manifest,
    refusal: impl FnOnce(Diagnostic) -> Diagnostic,
) -> Result<()> {
    // A page tries what the profile runs, and has had no yes to a build.
    if errand::is_on() {
        return Ok(());
    }
    let building =
        async { Ok(ensure_fresh(&dsh.home, manifest, Scripts::Off).await.map_err(refusal)?) };
    unless_stopped(&mut Stop::listen()?, building).await
}

/// A plugin that cannot load is one error, and not a failure of every case.
pub async fn load(host: &Host, tried: &[PluginEntry], cases: &Cases) -> Result<()> {
    let names: Vec<PluginName> = tried.iter().map(|entry| entry.name.clone()).collect();
    let reports = host.plugins(Verify::These(names.clone())).await?;
    let Some(report) =
        reports.into_iter().find(|it| names.contains(&it.name) && it.status != Status::Active)
    else {
        return Ok(());
    };
    let mut error = report.reason.unwrap_or_else(|| Diagnostic::new(report.status));
    if report.name == names[0] && error.hint.as_ref().is_some_and(|hint| hint.contains("--set")) {
        error = error
            .hint(format!("give it under `config` in {}, or with `--set`", cases.path.display()));
    }
    Err(error.context(format!("cannot load {}", report.name)).into())
}

/// Its cases, with what there is to warn of.
pub fn cases_of(manifest: &Manifest) -> Result<Cases> {
    let cases = Cases::of(manifest)?;
    for warning in &cases.warnings {
        terminal::warn(warning);
    }
    Ok(cases)
}
