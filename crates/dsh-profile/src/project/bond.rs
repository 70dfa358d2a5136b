//! What ties a profile to a project: the files as the user has accepted them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::yaml::{is_default, or_default};
use dsh_manifest::{PluginName, Variable};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::asked::{Asked, Pin};
use super::files::{PROJECT_FILE, Project};
use crate::{PluginEntry, Profile};

/// It is part of the profile's file, so that one rename both accepts and installs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a map with `folder` and `accepted`")]
pub struct Bond {
    pub folder: PathBuf,
    pub accepted: Asked,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub pins: Vec<Pin>,
    /// The user's own values for plugins that have left the project, as they do on another branch.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub(super) spare: OwnValues,
    #[serde(skip)]
    pub(super) change: Change,
}

/// By plugin, and then by the variable that each is given in place of.
pub(super) type OwnValues = BTreeMap<PluginName, BTreeMap<String, Value>>;

/// What the next save does to the project's files.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Change {
    /// Writes what has changed in the profile.
    #[default]
    Follow,
    /// Writes all of the profile.
    Begin,
    /// Writes only the pins, since the profile has been made from the files. It holds the pins that
    /// those had then.
    Accept(Vec<Pin>),
}

impl Bond {
    /// For a profile from which a new project's files are to be written.
    pub fn beginning(folder: PathBuf) -> Self {
        let (accepted, pins, spare) = Default::default();
        Self { folder, accepted, pins, spare, change: Change::Begin }
    }

    /// Comments and layout do not count.
    pub fn covers(&self, project: &Project) -> bool {
        self.accepted == project.asked && self.pins == project.pins
    }

    /// Gives the project, unless it has changed since it was accepted.
    pub fn unchanged(&self) -> Result<Project> {
        let project = Project::read(&self.folder)?;
        if self.covers(&project) {
            return Ok(project);
        }
        Err(Diagnostic::new("this project's tools have changed since you accepted them")
            .in_file(&self.folder.join(PROJECT_FILE))
            .hint("run `dsh sync` to see what has changed, and to accept it"))
    }
}

impl Profile {
    /// Makes it what `project` says, with those `entries` for its members. A value that the user has
    /// given in place of a variable stays while the file names that one.
    pub fn accept(&mut self, project: &Project, entries: &[PluginEntry]) {
        let mut spare = self.own_values();
        self.plugins = entries.to_vec();
        for entry in &mut self.plugins {
            let own = spare.remove(&entry.name).unwrap_or_default();
            for value in entry.wish.config.values_mut() {
                if let Some(own) = Variable::of(value).and_then(|variable| own.get(variable.name)) {
                    value.clone_from(own);
                }
            }
        }
        let (folder, accepted) = (project.folder.clone(), project.asked.clone());
        (self.policy, self.limits) = (accepted.policy.clone(), accepted.limits.clone());
        let (pins, change) =
            (project.pins_for(&accepted.plugins, self), Change::Accept(project.pins.clone()));
        self.project = Some(Bond { folder, accepted, pins, spare, change });
    }

    fn own_values(&self) -> OwnValues {
        let Some(bond) = &self.project else { return OwnValues::new() };
        let mut all = bond.spare.clone();
        for entry in &self.plugins {
            let written = bond.accepted.member(&entry.name).map(|member| &member.config);
            for (key, value) in
                entry.wish.config.iter().filter(|(_, it)| Variable::of(it).is_none())
            {
                if let Some(variable) = written.and_then(|it| Variable::of(it.get(key)?)) {
                    all.entry(entry.name.clone())
                        .or_default()
                        .insert(variable.name.into(), value.clone());
                }
            }
        }
        all
    }
}
