//! From a remote source to a version in the store.

use std::fs;
use std::path::{Component, Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_profile::{Origin, PluginStore};
use tempfile::TempDir;

use crate::archive::is_inside;
use crate::{OnDownload, Remote};

/// Files that are not in the store yet.
pub struct Fetched {
    pub origin: Origin,
    root: PathBuf,
    _scratch: TempDir,
}

impl Fetched {
    /// `path` is the plugin's folder within the source.
    pub async fn from(
        store: &PluginStore,
        remote: &Remote,
        path: Option<&Path>,
        on_download: OnDownload<'_>,
    ) -> Result<Self> {
        if let Some(path) = path.filter(|path| !is_inside(path)) {
            return Err(Diagnostic::new(format!(
                "`--path {}` leads outside the source",
                path.display()
            ))
            .hint("give a folder relative to its top, without `..`"));
        }
        // One spelling, since it is part of the folder's name in the store.
        let parts = path.iter().flat_map(|path| path.components());
        let path: PathBuf = parts.filter(|part| *part != Component::CurDir).collect();
        let scratch = store.scratch()?;
        let (root, pin) = remote.fetch(scratch.path(), on_download).await?;
        if !root.join(&path).is_dir() {
            return Err(Diagnostic::new(format!("it has no folder {}", path.display()))
                .hint("give `--path` the folder that holds the plugin's manifest"));
        }
        let path = Some(path).filter(|path| !path.as_os_str().is_empty());
        let origin = Origin::new(remote.to_string(), path, pin);
        Ok(Self { origin, root, _scratch: scratch })
    }

    /// Moves the files in, unless that version is there already, and returns the plugin's folder.
    /// `variant` tells apart what was made differently from the same files.
    pub fn keep_in(&self, store: &PluginStore, variant: bool) -> Result<PathBuf> {
        let Origin { pin, path, .. } = &self.origin;
        let place = store.place_for(&format!("{pin} {path:?} {variant}"));
        let moved = fs::rename(&self.root, &place);
        moved
            .or_else(|error| if place.is_dir() { Ok(()) } else { Err(error) })
            .cannot("create", &place)?;
        Ok(place.join(path.clone().unwrap_or_default()))
    }

    pub fn holds(&self, file: &Path) -> bool {
        file.canonicalize().is_ok_and(|file| file.starts_with(&self.root))
    }

    pub fn plugin_dir(&self) -> PathBuf {
        self.root.join(self.origin.path.clone().unwrap_or_default())
    }
}
