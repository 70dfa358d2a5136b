//! What a project's two files hold.

use std::path::{Path, PathBuf};

use dsh_manifest::PluginName;
use dsh_manifest::yaml::{is_default, or_default};
use dsh_os::Enforcement;
use serde::{Deserialize, Serialize};

use super::member::Member;
use crate::format::{Format, nothing_if_empty};
use crate::{Dependencies, Dependency, Limits, Log, Model, Origin, Rules, Search};

/// `dsh.yml`. Commands write the first three sections, and the rest only ever by hand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, expecting = "a project: a map with `format` and `plugins`")]
pub struct Asked {
    pub(crate) format: Format,
    #[serde(deserialize_with = "or_default", serialize_with = "nothing_if_empty")]
    pub plugins: Vec<Member>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub policy: Rules,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub limits: Limits,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub model: Model,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub search: Search,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub log: Log,
    #[serde(skip_serializing_if = "is_default")]
    pub sandbox: Enforcement,
}

/// `dsh.lock`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, expecting = "a lock: a map with `format` and `plugins`")]
pub(crate) struct Lock {
    pub format: Format,
    #[serde(deserialize_with = "or_default", serialize_with = "nothing_if_empty")]
    pub plugins: Vec<Pin>,
}

/// What a member's source had when it was fetched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a map with `name`, `source` and `pin`")]
pub struct Pin {
    pub name: PluginName,
    source: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<PathBuf>,
    /// These are as in an [`Origin`].
    pub pin: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub packages: Vec<Dependency>,
}

impl Asked {
    pub fn member(&self, name: &PluginName) -> Option<&Member> {
        self.plugins.iter().find(|member| member.name == *name)
    }
}

impl Pin {
    /// `plugin` is its folder in the store, or its one file there.
    pub(crate) fn of(member: &Member, origin: &Origin, plugin: &Path) -> Self {
        let folder = if plugin.is_file() { &plugin.with_file_name("") } else { plugin };
        Self {
            packages: Dependencies::Installed.read(folder),
            name: member.name.clone(),
            source: member.source.clone().unwrap_or_default(),
            path: member.path.clone(),
            pin: origin.pin.clone(),
            version: origin.version.clone(),
        }
    }

    /// `from` is where its source is on this machine.
    pub fn origin(&self, from: String) -> Origin {
        let origin = Origin::new(from, self.path.clone(), self.pin.clone());
        Origin { version: self.version.clone(), ..origin }
    }

    /// A pin is out of date once its member's source has changed.
    pub fn is_for(&self, Member { name, source, path, .. }: &Member) -> bool {
        (&self.name, Some(&self.source), &self.path) == (name, source.as_ref(), path)
    }
}
