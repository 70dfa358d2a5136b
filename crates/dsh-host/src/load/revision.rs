//! A plugin's code as it was loaded, and what it ran on, kept so that a restart runs that version and
//! not whatever is on disk by then.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use super::snapshot::Snapshot;
use crate::inputs::Script;
use crate::runtime::Plan;

pub(crate) struct Revision {
    pub(super) plan: Plan,
    pub(super) library: Option<Library>,
    /// The plugin's own files that its worker imported. They stay at their paths, where scripts
    /// expect to find their neighbours.
    pub(super) scripts: Vec<Script>,
}

pub(super) struct Library {
    pub main: PathBuf,
    pub snapshot: Snapshot,
}

/// Shows `dsh plugin reload` that a version is still served, for as long as it lives.
pub(crate) type Claim = Option<Arc<File>>;

impl Revision {
    pub fn snapshot_folder(&self) -> Option<PathBuf> {
        Some(self.library.as_ref()?.snapshot.path_of("/".as_ref()))
    }

    /// A snapshot is in the cache, which may be deleted at any time.
    pub fn is_intact(&self) -> bool {
        self.library.as_ref().is_none_or(|library| library.main.exists())
    }

    /// Makes a loader's message name the files that the user knows.
    pub fn explain(&self, message: &str) -> String {
        self.library.as_ref().map_or(message.to_owned(), |it| it.snapshot.unmirror(message))
    }
}
