//! What a project's profile has from the user's own, which is the one in use outside any project. It
//! is read each time, so a later `deny` there holds in every project at once.

use std::path::PathBuf;
use std::sync::Arc;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_os::Enforcement;

use super::files::PROFILE_PREFIX;
use crate::{Home, Profile, ProfileName, format};

impl Home {
    pub fn own_profile(&self) -> Result<ProfileName> {
        Ok(self.chosen_profile(&mut Vec::new())?.unwrap_or_default())
    }

    /// The files that reading a profile depends on.
    pub fn profile_inputs(&self, name: &ProfileName) -> Vec<PathBuf> {
        let mut files = vec![self.profile_file(name)];
        if name.as_str().starts_with(PROFILE_PREFIX) {
            files.push(self.state_file());
            files.extend(self.own_profile().map(|own| self.profile_file(&own)));
        }
        files
    }

    /// A section is taken whole from one place, so that no key of the user's goes to a server that
    /// the project has named. It does nothing to a profile that follows no project.
    pub fn inherit(&self, profile: &mut Profile) -> Result<()> {
        profile.disinherit();
        let Some(bond) = &profile.project else { return Ok(()) };
        let (name, asked) = (self.own_profile()?, &bond.accepted);
        let own = Profile::read(&format::open_or_begin(&self.profile_file(&name), "")?)?;
        let mut inherited = Profile {
            model: fill(&mut profile.model, [&asked.model, &own.model]),
            search: fill(&mut profile.search, [&asked.search, &own.search]),
            log: fill(&mut profile.log, [&asked.log, &own.log]),
            node: fill(&mut profile.node, [&own.node]),
            ..Profile::default()
        };
        if profile.sandbox != Enforcement::Required {
            let is_required = asked.sandbox == Enforcement::Required;
            inherited.sandbox = if is_required { asked.sandbox } else { own.sandbox };
            profile.sandbox = inherited.sandbox;
        }
        profile.policy.floor = Some(Arc::new((name, own.policy)));
        profile.inherited = Some(inherited.into());
        Ok(())
    }

    /// Fails if the project that a profile follows has changed since it was accepted. Gives the
    /// warnings about its files.
    pub fn check_project(&self, name: &ProfileName) -> Result<Vec<Diagnostic>> {
        let check = || match self.read_profile(name)?.project {
            Some(bond) => Ok(bond.unchanged()?.warnings),
            None => Ok(Vec::new()),
        };
        // Another command may be between writing the files and writing the profile.
        check().or_else(|_| self.lock(name).and_then(|_lock| check()))
    }
}

impl Profile {
    /// Leaves what is the profile's to store. A section that has been changed is that from then on.
    pub(crate) fn disinherit(&mut self) {
        self.policy.floor = None;
        let Some(inherited) = self.inherited.take() else { return };
        self.clear_what_is_in(&inherited);
    }

    /// Of the sections that a project's profile inherits.
    pub fn clear_what_is_in(&mut self, other: &Self) {
        clear(&mut self.model, &other.model);
        clear(&mut self.search, &other.search);
        clear(&mut self.log, &other.log);
        clear(&mut self.node, &other.node);
        clear(&mut self.sandbox, &other.sandbox);
    }
}

/// Gives a section that is not set the first of `sources` that is, and returns what it was given.
fn fill<T: Clone + Default + PartialEq, const N: usize>(section: &mut T, sources: [&T; N]) -> T {
    let unset = T::default();
    let source = sources.into_iter().find(|source| **source != unset);
    let Some(source) = source.filter(|_| *section == unset) else { return unset };
    section.clone_from(source);
    source.clone()
}

fn clear<T: Default + PartialEq>(section: &mut T, inherited: &T) {
    if section == inherited {
        *section = T::default();
    }
}
