//! From an accepted step to its entry in the profile.

use std::path::PathBuf;

use dsh_diagnostic::Result;
use dsh_manifest::Manifest;
use dsh_profile::{Grant, Origin, PluginEntry, PluginStore, Project, Resolved, ServerPlugin};
use dsh_source::npm::Scripts;
use dsh_source::{Remote, Wanted};

use super::plan::{Step, Whence, check_name, or_repin};
use crate::building::{ensure_fresh, install_shared};
use crate::commands::plugin::fetch::{fetch, install};
use crate::terminal;

impl Step<'_> {
    pub async fn carry_out(&self, project: &Project, store: &PluginStore) -> Result<PluginEntry> {
        if let Some(old) = self.old.filter(|_| self.is_done()) {
            return Ok(old.clone());
        }
        let (source, origin) = self.files(store).await?;
        let manifest = Manifest::read(&source)?;
        check_name(&self.member, &manifest)?;
        let allows_build = self.member.allow_build;
        let mut entry = self.member.entry(Resolved { source, origin, allows_build });
        if entry.grant == Grant::Open && entry.resolved.origin.is_some() {
            // As with `plugin update`, the first version to declare any sets the most that later ones get.
            let earlier = self
                .old
                .filter(|_| self.accepted.as_ref().is_some_and(|(it, _)| it.permissions.is_none()));
            let earlier =
                earlier.map(|old| old.grant.clone()).filter(|grant| *grant != Grant::Open);
            entry.grant = earlier.unwrap_or_else(|| Grant::of(&manifest, false));
        }
        let typed = project.row_of(&self.member.name).and_then(|row| row.get("config"));
        for warning in typed.iter().flat_map(|typed| manifest.settings.strays(typed)) {
            terminal::warn(&warning);
        }
        entry.wish.config = manifest.settings.as_meant(&entry.wish.config, typed.as_ref());
        Ok(entry)
    }

    async fn files(&self, store: &PluginStore) -> Result<(PathBuf, Option<Origin>)> {
        if let Some(old) = self.old.filter(|_| self.installed.is_some()) {
            return Ok((old.resolved.source.clone(), old.resolved.origin.clone()));
        }
        let (home, scripts) = (store.home(), Scripts::allowed(self.member.allow_build));
        match &self.whence {
            Whence::Folder(manifest) => {
                // Nothing is run that the user has not been shown.
                match self.commands.is_empty() {
                    true => install_shared(home, manifest).await?,
                    false => ensure_fresh(home, manifest, scripts).await?,
                }
                Ok((manifest.source().to_owned(), None))
            }
            Whence::Server(server) => Ok((store.keep_server(server)?, None)),
            Whence::Remote(remote) => self.fetch(remote, store).await,
        }
    }

    async fn fetch(
        &self,
        remote: &Remote,
        store: &PluginStore,
    ) -> Result<(PathBuf, Option<Origin>)> {
        let (member, may_build) = (&self.member, self.member.allow_build);
        let mut fetched = match self.pin {
            Some(pin) => {
                let pinned = pin.origin(remote.to_string());
                fetch(store, remote, Wanted::Pinned(&pinned, &pin.packages), may_build)
                    .await
                    .map_err(or_repin)?
            }
            None => {
                let wanted = Wanted::Present { path: member.path.as_deref() };
                fetch(store, remote, wanted, may_build).await?
            }
        };
        let is_program = member.path.is_none() && fetched.is_only_a_program();
        let implied = || is_program.then(|| ServerPlugin::of_program(member.name.clone()));
        fetched.origin.server = member.server().or_else(implied).map(Box::new);
        let has_packages = self.pin.is_some_and(|pin| !pin.packages.is_empty());
        let installed = install(store.home(), store, &fetched, may_build).await;
        let manifest =
            installed.map_err(|error| if has_packages { or_repin(error) } else { error })?;
        Ok((manifest.source().to_owned(), Some(fetched.origin)))
    }
}
