//! A plugin's code as it was loaded, kept so that a restart runs that version and not whatever is
//! on disk by then.

use std::path::{Path, PathBuf};

use super::snapshot::Snapshot;
use crate::inputs::Script;

pub(crate) enum Revision {
    Library {
        main: PathBuf,
        snapshot: Snapshot,
    },
    /// The plugin's own files that its worker imported. They stay at their paths, where scripts
    /// expect to find their neighbours.
    Scripts(Vec<Script>),
}

impl Revision {
    pub fn library(&self) -> Option<&Path> {
        let Self::Library { main, .. } = self else { return None };
        Some(main)
    }

    pub fn scripts(&self) -> &[Script] {
        match self {
            Self::Library { .. } => &[],
            Self::Scripts(scripts) => scripts,
        }
    }

    pub fn snapshot_folder(&self) -> Option<PathBuf> {
        let Self::Library { snapshot, .. } = self else { return None };
        Some(snapshot.path_of("/".as_ref()))
    }

    /// A snapshot is in the cache, which may be deleted at any time.
    pub fn is_intact(&self) -> bool {
        !matches!(self, Self::Library { main, .. } if !main.exists())
    }

    /// Makes a loader's message name the files that the user knows.
    pub fn explain(&self, message: &str) -> String {
        match self {
            Self::Library { snapshot, .. } => snapshot.unmirror(message),
            Self::Scripts(_) => message.to_owned(),
        }
    }
}
