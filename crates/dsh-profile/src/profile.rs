//! What `profile.yml` holds.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::PluginName;
use dsh_manifest::yaml::{is_default, or_default, unknown_keys};
use dsh_tool::ToolName;
use serde::{Deserialize, Serialize};
use serde_yaml::Mapping;

use crate::{Format, Limits, Model, PluginEntry, ProfileName, read_versioned};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a profile: a map with `format` and `plugins`")]
pub struct Profile {
    #[serde(default)]
    format: Format,
    #[serde(default, deserialize_with = "or_default")]
    pub plugins: Vec<PluginEntry>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub limits: Limits,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub model: Model,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub policy: BTreeMap<ToolName, Policy>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sandbox: Enforcement,
    #[serde(flatten)]
    unknown: Mapping,
}

/// Whether a tool may be called.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Policy {
    Allow,
    Ask,
    Deny,
}

/// What to do on a kernel that cannot enforce permissions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Enforcement {
    /// A confined plugin does not load.
    #[default]
    Required,
    /// It loads, held to as much as the kernel can.
    BestEffort,
}

impl Profile {
    pub(crate) fn read(path: &Path) -> Result<Option<Self>> {
        let Some(profile) = read_versioned::<Self>(path)? else { return Ok(None) };
        let mut seen = HashSet::new();
        if let Some(entry) = profile.plugins.iter().find(|entry| !seen.insert(&entry.name)) {
            let error = Diagnostic::new(format!("{} is listed twice", entry.name));
            return Err(error.at_key(path, "plugins").hint("delete one of the two entries"));
        }
        Ok(Some(profile))
    }

    /// Unknown keys are kept without a word, but for those that look like a mistyped known one.
    pub fn typos(&self) -> Vec<Diagnostic> {
        let typos = |unknown, known: &'static str| unknown_keys(unknown, known.split(' '));
        let own = typos(&self.unknown, "plugins limits model policy sandbox");
        let of_entries = (self.plugins.iter())
            .flat_map(|entry| typos(&entry.unknown, "config disabled permissions reload"));
        own.chain(of_entries).filter(|typo| typo.hint.is_some()).collect()
    }

    pub fn entry(&self, name: &str) -> Option<&PluginEntry> {
        self.plugins.iter().find(|entry| entry.name.as_str() == name)
    }

    /// `profile` is this profile's name, for the error.
    pub fn entry_mut(
        &mut self,
        name: &PluginName,
        profile: &ProfileName,
    ) -> Result<&mut PluginEntry> {
        match self.plugins.iter().position(|entry| entry.name == *name) {
            Some(index) => Ok(&mut self.plugins[index]),
            None => Err(no_such_plugin(name, profile, self.plugins.iter().map(|e| &e.name))),
        }
    }

    /// Puts `entry` in the place of the plugin of that name, or else at the end.
    pub fn put(&mut self, entry: PluginEntry) {
        match self.plugins.iter_mut().find(|old| old.name == entry.name) {
            Some(old) => *old = entry,
            None => self.plugins.push(entry),
        }
    }
}

pub fn no_such_plugin<'a>(
    name: &PluginName,
    profile: &ProfileName,
    known: impl Iterator<Item = &'a PluginName>,
) -> Diagnostic {
    let known: Vec<_> = known.map(PluginName::as_str).collect();
    let hint = match dsh_diagnostic::nearest(name.as_str(), known.iter().copied()) {
        Some(near) => format!("did you mean {near}?"),
        None if known.is_empty() => {
            "it has no plugins; see the others with `dsh profile list`".into()
        }
        None if known.len() > 12 => "see its plugins with `dsh plugin list`".into(),
        None => format!("its plugins are: {}", known.join(", ")),
    };
    Diagnostic::new(format!("there is no plugin {name} in profile {profile}")).hint(hint)
}
