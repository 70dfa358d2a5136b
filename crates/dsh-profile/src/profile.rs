//! What `profile.yml` holds.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_tool::ToolName;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use serde_yaml::Mapping;

use crate::source::Origin;
use crate::yaml::{Document, if_present, or_default, unknown_keys};
use crate::{Enforcement, Limits, Model, Permissions, PluginName, ProfileName, Reload};

const FORMAT: u32 = 1;
pub(crate) const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a profile: a map with `format` and `plugins`")]
pub struct Profile {
    #[serde(default)]
    format: Format,
    #[serde(default, deserialize_with = "or_default")]
    pub plugins: Vec<Entry>,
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

/// One plugin of a profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a plugin: a map with `name` and `source`")]
pub struct Entry {
    pub name: PluginName,
    /// The plugin's folder. A relative one is relative to the profile's folder.
    pub source: PathBuf,
    /// Where that folder was fetched from, unless it is the user's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub config: Map<String, Value>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub disabled: bool,
    /// The most that it may do, as the user saw it at `add`.
    #[serde(default, deserialize_with = "if_present", skip_serializing_if = "Option::is_none")]
    pub permissions: Option<Permissions>,
    /// The profile's `sandbox`, which a host hands down.
    #[serde(skip)]
    pub enforcement: Enforcement,
    /// In place of the manifest's, since a package for DeepSeek Harness has no way to say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reload: Option<Reload>,
    #[serde(flatten)]
    unknown: Mapping,
}

impl Entry {
    pub fn new(name: PluginName, source: PathBuf) -> Self {
        Self {
            name,
            source,
            origin: None,
            config: Map::new(),
            disabled: false,
            permissions: None,
            enforcement: Enforcement::default(),
            reload: None,
            unknown: Mapping::new(),
        }
    }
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

    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.plugins.iter().find(|entry| entry.name.as_str() == name)
    }

    /// `profile` is this profile's name, for the error.
    pub fn entry_mut(&mut self, name: &PluginName, profile: &ProfileName) -> Result<&mut Entry> {
        match self.plugins.iter().position(|entry| entry.name == *name) {
            Some(index) => Ok(&mut self.plugins[index]),
            None => Err(no_such_plugin(name, profile, self.plugins.iter().map(|e| &e.name))),
        }
    }

    /// Puts `entry` in the place of the plugin of that name, or else at the end.
    pub fn put(&mut self, entry: Entry) {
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

/// The version of a stored file's layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct Format(u32);

impl Default for Format {
    fn default() -> Self {
        Self(FORMAT)
    }
}

impl TryFrom<Value> for Format {
    type Error = String;

    fn try_from(written: Value) -> Result<Self, String> {
        let number = written.as_u64().and_then(|number| u32::try_from(number).ok());
        let wrong = || format!("`format` must be a whole number with no quotes, such as {FORMAT}");
        number.ok_or_else(wrong)?.try_into()
    }
}

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(format: u32) -> Result<Self, String> {
        match format {
            0..=FORMAT => Ok(Self(format)),
            _ => Err(format!("format {format} is newer than this dsh's format {FORMAT}")),
        }
    }
}

/// Reads a stored file. An empty one holds the defaults.
pub(crate) fn read_versioned<T: DeserializeOwned + Default>(path: &Path) -> Result<Option<T>> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }

    let Some(document) = Document::read(path, MAX_BYTES)? else { return Ok(None) };
    let parsed = document.parse::<Option<T>>().map_err(|error| {
        // A newer file may differ in any way; its format is the cause worth naming.
        match document.parse().map(|header: Header| Format::try_from(header.format)) {
            Ok(Err(newer)) => Diagnostic::new(newer).at_key(path, "format").hint("upgrade dsh"),
            _ => error,
        }
    })?;
    Ok(Some(parsed.unwrap_or_default()))
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
