//! A plugin's code as it was loaded, kept so that a restart runs that version and not whatever is
//! on disk by then.

use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{Kind, Manifest};
use dsh_os::find_program;

use crate::snapshot::Snapshot;

pub(crate) enum Code {
    Library {
        main: PathBuf,
        snapshot: Snapshot,
    },
    /// The plugin's own files that its worker imported. They stay at their paths, where scripts
    /// expect to find their neighbours.
    Scripts(Vec<Script>),
}

pub(crate) struct Script {
    pub path: PathBuf,
    pub source: Vec<u8>,
}

impl Code {
    pub fn main(&self, manifest: &Manifest) -> PathBuf {
        match (self, manifest.package()) {
            (Self::Library { main, .. }, _) => main.clone(),
            (Self::Scripts(_), Some(package)) => package.file.clone(),
            (Self::Scripts(_), None) => manifest.main(),
        }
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

/// Checks a plugin's code as far as can be done without running it, and lists its libraries.
pub fn inspect(manifest: &Manifest) -> Result<Vec<PathBuf>> {
    let main = manifest.existing_main()?;
    match manifest.kind() {
        Kind::Native => inspect_library(manifest, &main),
        Kind::Mcp => Ok(Vec::new()),
        Kind::Node => find_program("node").map(|_| Vec::new()).ok_or_else(|| {
            Diagnostic::new("it needs Node.js 20 or later, and there is no `node` on PATH")
                .hint("install Node.js from https://nodejs.org, or with your package manager")
        }),
    }
}

fn inspect_library(manifest: &Manifest, main: &Path) -> Result<Vec<PathBuf>> {
    // `$ORIGIN` is the folder of the library itself, not of a link to it.
    let real = main.canonicalize().unwrap_or_else(|_| main.to_owned());
    dsh_os::with_companions(&real).map_err(|problem| {
        let shown = main.strip_prefix(&manifest.dir).unwrap_or(main).display();
        Diagnostic::new(format!("{shown} {problem}"))
            .at_key(&manifest.path(), "main")
            .hint("build the plugin on this machine, and make `main` name its shared library")
    })
}
