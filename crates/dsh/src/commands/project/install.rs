//! From an accepted step to its entry in the profile.

use std::path::PathBuf;

use dsh_diagnostic::Result;
use dsh_manifest::{Manifest, Variable};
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
            entry.grant = Grant::of(&manifest, false);
        }
        let typed = project.row_of(&self.member.name).and_then(|row| row.get("config"));
        for warning in typed.iter().flat_map(|typed| manifest.settings.strays(typed)) {
            terminal::warn(&warning);
        }
        entry.wish.config = manifest.settings.as_meant(&entry.wish.config, typed.as_ref());
        self.keep_own_secrets(&mut entry);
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
        let manifest = install(store.home(), store, &fetched, may_build).await?;
        Ok((manifest.source().to_owned(), Some(fetched.origin)))
    }

    /// A value that the user has given in place of a variable stays while the file names that one.
    fn keep_own_secrets(&self, entry: &mut PluginEntry) {
        let Some(((accepted, _), old)) = self.accepted.as_ref().zip(self.old) else { return };
        for (key, value) in &mut entry.wish.config {
            let is_same = Variable::of(value).is_some() && accepted.config.get(key) == Some(value);
            if let Some(own) = old.wish.config.get(key).filter(|_| is_same) {
                value.clone_from(own);
            }
        }
    }
}
