//! The files that something was made from, to tell later whether they have changed.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use dsh_os::Stamp;
use serde::{Deserialize, Serialize};

/// Each is looked at before a command's first call.
const MAX_NEIGHBOURS: usize = 100;
pub const ANY_FILE: &str = "*";

/// One of a plugin's own files, as its worker read it.
pub struct Script {
    pub path: PathBuf,
    pub source: Vec<u8>,
}

/// Files as they were when something was made from them. A missing file counts too.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Inputs(Vec<(PathBuf, Option<Stamp>)>);

impl Inputs {
    pub fn of(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        // The target of a link changes in a folder of its own, which must be watched too.
        let with_target = |path: PathBuf| {
            let target = path.is_symlink().then(|| path.canonicalize().ok()).flatten();
            std::iter::once(path).chain(target)
        };
        let stamped = |path: PathBuf| (path.clone(), Stamp::of(&path));
        Self(paths.into_iter().flat_map(with_target).map(stamped).collect())
    }

    /// The files at the top of a plugin's folder, from which it may have read its hooks. A lone
    /// script has none.
    pub fn of_folder(folder: &Path) -> Self {
        let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files = Vec::from_iter(entries.filter(|path| path.is_file()).take(MAX_NEIGHBOURS));
        files.sort();
        // The folder's own stamp changes when a file is added.
        Self::of(files.into_iter().chain([folder.to_owned()]))
    }

    /// Folders whose lists of files matter. Each also has a file `*`, which a watch takes for any.
    pub fn of_listings(folders: &[PathBuf]) -> Self {
        Self::of(folders.iter().flat_map(|folder| [folder.clone(), folder.join(ANY_FILE)]))
    }

    /// Files that count as changed as soon as they are looked at, if they exist.
    pub fn unseen(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        Self(paths.into_iter().map(|path| (path, None)).collect())
    }

    /// A script that a worker has read. If it has changed since, it counts as changed now.
    /// This reads the file, so it is not for the host's thread.
    pub fn of_script(Script { path, source }: &Script) -> Self {
        let stamped = Self::of([path.clone()]);
        // A worker may name any file, so no more is read than the worker itself has sent.
        let is_stale =
            path.is_file() && start_of(path, source.len() + 1).is_ok_and(|now| now != *source);
        if is_stale { Self::unseen([path.clone()]) } else { stamped }
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// Both, with nothing to be looked at twice.
    pub fn union(&self, other: &Self) -> Self {
        let known: HashSet<_> = self.0.iter().collect();
        let more = other.0.iter().filter(|file| !known.contains(file));
        Self(self.0.iter().chain(more).cloned().collect())
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|(path, _)| path.as_path())
    }

    pub fn changed_since(&self, before: &Self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter(|file| !before.0.contains(file)).map(|(path, _)| path.as_path())
    }

    pub fn are_unchanged(&self) -> bool {
        self.0.iter().all(|(path, stamp)| Stamp::of(path) == *stamp)
    }
}

fn start_of(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
