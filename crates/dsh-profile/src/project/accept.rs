//! Accepting a project, and telling whether it still is as it was accepted.

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Variable;

use super::files::{PROJECT_FILE, Project};
use crate::asked::{Change, OwnValues};
use crate::{Bond, PluginEntry, Profile};

impl Bond {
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
            for (key, value) in &entry.wish.config {
                let named = written.and_then(|config| Variable::of(config.get(key)?));
                if let Some(variable) = named.filter(|_| Variable::of(value).is_none()) {
                    let own = all.entry(entry.name.clone()).or_default();
                    own.insert(variable.name.into(), value.clone());
                }
            }
        }
        all
    }
}
