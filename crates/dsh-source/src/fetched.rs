//! From a remote source to a version in the store.

use std::path::{Component, Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::node::PackageJson;
use dsh_profile::{Origin, PluginStore};
use tempfile::TempDir;

use crate::archive::is_inside;
use crate::{Condition, OnDownload, Remote, inventory};

/// Which of a source's versions to fetch.
#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// What it has now. `path` is the plugin's folder within it.
    Present { path: Option<&'a Path> },
    /// Exactly what was fetched before.
    Pinned(&'a Origin),
}

/// Files that are not in the store yet.
pub struct Fetched {
    pub origin: Origin,
    root: PathBuf,
    _scratch: TempDir,
}

impl Fetched {
    pub async fn from(
        store: &PluginStore,
        remote: &Remote,
        wanted: Wanted<'_>,
        on_download: OnDownload<'_>,
    ) -> Result<Self> {
        let (asked, path) = match wanted {
            Wanted::Present { path } => (remote.clone(), folder_within(path)?),
            Wanted::Pinned(old) => (remote.at_pin(old)?, folder_within(old.path.as_deref())?),
        };
        let scratch = store.scratch()?;
        let fetched = asked.fetch(scratch.path(), on_download).await;
        let (root, pin) = fetched.map_err(|error| store.blame_full_disk(error))?;
        let origin = match wanted {
            Wanted::Pinned(old) if old.pin == pin => old.clone(),
            Wanted::Pinned(old) => {
                let message = format!("it is pinned to {}, and its source now has {pin}", old.pin);
                return Err(Diagnostic::new(message));
            }
            Wanted::Present { .. } => {
                let mut origin = Origin::new(remote.to_string(), path.clone(), pin);
                if let Remote::Npm(_) = remote {
                    origin.version =
                        PackageJson::read(&root).ok().flatten().and_then(|it| it.version);
                }
                origin
            }
        };
        if let Some(path) = path.filter(|path| !root.join(path).exists()) {
            return Err(Diagnostic::new(format!("it has no folder or file {}", path.display()))
                .hint(
                    "give `--path` the folder that holds the plugin's manifest, or its one file",
                ));
        }
        Ok(Self { origin, root, _scratch: scratch })
    }

    /// Moves the files in, unless that version is there and whole. Returns the plugin's folder, and
    /// what was found there. `variant` tells apart what was made differently from the same files.
    pub fn keep_in(&self, store: &PluginStore, variant: bool) -> Result<(PathBuf, Condition)> {
        let place = self.place_in(store, variant);
        let found = Condition::of(&place);
        if found != Condition::Whole {
            inventory::record(&self.root).cannot("list the files of", &self.root)?;
            if found != Condition::Missing {
                store.set_aside(&place)?;
            }
            // Another command may have just stored the same version.
            let moved = std::fs::rename(&self.root, &place);
            moved
                .or_else(|error| if place.is_dir() { Ok(()) } else { Err(error) })
                .cannot("create", &place)?;
        }
        Ok((place.join(self.origin.path.clone().unwrap_or_default()), found))
    }

    /// The version's folder, whose name is the same on every machine.
    pub fn place_in(&self, store: &PluginStore, variant: bool) -> PathBuf {
        let Origin { pin, path, .. } = &self.origin;
        store.place_for(&format!("{pin} {path:?} {variant}"))
    }

    pub fn holds(&self, file: &Path) -> bool {
        file.canonicalize().is_ok_and(|file| file.starts_with(&self.root))
    }

    pub fn plugin_dir(&self) -> PathBuf {
        self.root.join(self.origin.path.clone().unwrap_or_default())
    }
}

/// One spelling of `--path`, since it is part of the folder's name in the store.
fn folder_within(path: Option<&Path>) -> Result<Option<PathBuf>> {
    let Some(path) = path else { return Ok(None) };
    if !is_inside(path) {
        return Err(Diagnostic::new(format!(
            "`--path {}` leads outside the source",
            path.display()
        ))
        .hint("give a folder relative to its top, without `..`"));
    }
    let path: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
    Ok(Some(path).filter(|path| !path.as_os_str().is_empty()))
}
