//! A plugin on its way into a profile, or out of it.

use std::path::Path;

use dsh_diagnostic::{Diagnostic, IoContext};
use dsh_manifest::{Manifest, Permissions, PluginName};
use dsh_profile::{Grant, Home, PluginEntry, Profile, ProfileName, Resolved, save_last_hooks};
use serde_json::{Map, Value};

use crate::terminal;

pub struct Candidate {
    pub manifest: Manifest,
    pub resolved: Resolved,
    pub grant: Grant,
    /// By the user, beyond what it asks for.
    pub granted: Permissions,
    pub settings: Map<String, Value>,
    /// Whether dsh has written its manifest, so that earlier settings belong to another.
    pub is_generated: bool,
}

impl Candidate {
    /// Keeps the place and configuration of an entry for the same name, or for the same source.
    pub fn put_in(&self, profile: &mut Profile) {
        let (name, source) = (&self.manifest.name, &self.resolved.source);
        let entry = self.in_place_of(replaced_in(profile, name, source));
        profile.plugins.retain(|other| other.resolved.source != *source || other.name == *name);
        profile.put(entry);
    }

    pub fn in_place_of(&self, old: Option<&PluginEntry>) -> PluginEntry {
        let (name, source) = (&self.manifest.name, &self.resolved.source);
        let mut entry =
            old.cloned().unwrap_or_else(|| PluginEntry::new(name.clone(), source.clone()));
        entry.name = name.clone();
        entry.resolved = self.resolved.clone();
        entry.grant = self.grant.clone();
        entry.adjustments.grant(&self.granted);
        entry.wish.disabled = false;
        if self.is_generated {
            entry.wish.config.clear();
        }
        entry.wish.config.extend(self.settings.clone());
        entry
    }

    pub fn brings_secrets(&self) -> bool {
        let is_secret = |(key, setting): (&String, &Value)| {
            setting["secret"] == true && self.settings.get(key).is_some_and(Value::is_string)
        };
        self.manifest.settings.schema.properties().any(is_secret)
    }
}

pub fn replaced_in<'a>(
    profile: &'a Profile,
    name: &PluginName,
    source: &Path,
) -> Option<&'a PluginEntry> {
    let by_source = || profile.plugins.iter().find(|entry| entry.resolved.source == source);
    profile.entry(name.as_str()).or_else(by_source)
}

/// dsh makes a profile's file private, but one that the user has made keeps its mode.
pub fn make_room_for_secrets(home: &Home, profile: &ProfileName) -> Result<(), Diagnostic> {
    let file = home.profile_file(profile);
    if file.exists() && dsh_os::make_private(&file).cannot("keep others from reading", &file)? {
        terminal::note(format!(
            "Only you can read {} now, as it is to hold secrets",
            file.display()
        ));
    }
    Ok(())
}

/// The plugins that have no data folder before their trial.
pub struct FreshData<'a> {
    home: &'a Home,
    profile: &'a ProfileName,
    plugins: Vec<PluginName>,
}

impl<'a> FreshData<'a> {
    pub fn among(mut plugins: Vec<PluginName>, home: &'a Home, profile: &'a ProfileName) -> Self {
        plugins.retain(|plugin| !home.plugin_data(profile, plugin).exists());
        Self { home, profile, plugins }
    }

    /// Deletes the folders that a refused trial made, unless another `add` has claimed them.
    pub fn discard(self) {
        let Self { home, profile, plugins } = self;
        let stored = home.read_profile(profile).unwrap_or_default();
        for plugin in plugins.iter().filter(|plugin| stored.entry(plugin.as_str()).is_none()) {
            let folder = home.plugin_data(profile, plugin);
            let _ = std::fs::remove_dir_all(&folder);
            let _ = folder.parent().map(std::fs::remove_dir);
        }
    }
}

/// For a plugin that has left the profile.
pub fn forget_hooks(home: &Home, profile: &ProfileName, plugin: &PluginName) {
    let file = home.hooks_file(profile, plugin);
    if let Err(warning) = save_last_hooks(&file, None).cannot("remove", &file) {
        terminal::warn(&warning);
    }
}
