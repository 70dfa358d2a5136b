//! What ties a profile to a project: the files as the user has accepted them.

use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::yaml::{is_default, or_default};
use serde::{Deserialize, Serialize};

use super::asked::{Asked, Pin};
use super::files::{PROJECT_FILE, Project};
use crate::Profile;

/// It is part of the profile's file, so that one rename both accepts and installs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a map with `folder` and `accepted`")]
pub struct Bond {
    pub folder: PathBuf,
    pub accepted: Asked,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub pins: Vec<Pin>,
    #[serde(skip)]
    pub(super) change: Change,
}

/// What the next save does to the project's files.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Change {
    /// Writes what has changed in the profile.
    #[default]
    Follow,
    /// Writes all of the profile.
    Begin,
    /// Writes only the pins, since the profile has been made from the files.
    Accept,
}

impl Bond {
    /// For a profile from which a new project's files are to be written.
    pub fn beginning(folder: PathBuf) -> Self {
        Self { folder, accepted: Asked::default(), pins: Vec::new(), change: Change::Begin }
    }

    /// For a `profile` that has been made from `project`.
    pub fn accepting(project: &Project, profile: &Profile) -> Self {
        let pins = project.pins_for(&project.asked.plugins, profile);
        let (folder, accepted) = (project.folder.clone(), project.asked.clone());
        Self { folder, accepted, pins, change: Change::Accept }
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
