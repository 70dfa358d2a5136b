//! A private copy of a plugin's libraries. Overwriting a mapped library kills its process, so a
//! worker never maps the files that a build writes to.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use dsh_os::paths_in;
use dsh_profile::Home;

use crate::cache;
use crate::inputs::Inputs;

/// A folder that mirrors the libraries' absolute paths, which keeps every `$ORIGIN` path valid.
pub(crate) struct Snapshot {
    root: PathBuf,
    /// Shared by every process that uses the folder, so that none of them deletes it.
    lock: File,
}

impl Snapshot {
    /// Copies `libraries`, whose first is the plugin's own, unless a sound copy exists.
    pub fn take(home: &Home, libraries: &Inputs) -> io::Result<Self> {
        let all = home.cache.join("snapshots");
        let versions = all.join(cache::digest(&libraries.paths().next()));
        let root = versions.join(cache::digest(libraries));
        if let Ok(snapshot) = Self::open(root.clone(), libraries) {
            return Ok(snapshot);
        }
        fs::create_dir_all(&versions)?;
        // One copier at a time, so that whatever else is in here unlocked is old or abandoned.
        let turn = File::open(&versions)?;
        turn.lock()?;
        let snapshot = Self::open(root.clone(), libraries).or_else(|_| {
            remove_unused(&versions, None);
            publish(&root, libraries)?;
            Self::open(root, libraries)
        });
        drop(turn);
        cache::prune(&all);
        snapshot
    }

    fn open(root: PathBuf, libraries: &Inputs) -> io::Result<Self> {
        let lock = File::open(&root)?;
        lock.lock_shared()?;
        let shape =
            |path: &Path| path.metadata().and_then(|file| Ok((file.len(), file.modified()?)));
        for library in libraries.paths() {
            if shape(&mirror(&root, library))? != shape(library)? {
                return Err(io::Error::other("it changed while it was being copied"));
            }
        }
        Ok(Self { root, lock })
    }

    pub fn path_of(&self, library: &Path) -> PathBuf {
        mirror(&self.root, library)
    }

    /// Makes the loader's messages name the files that the user knows.
    pub fn unmirror(&self, text: &str) -> String {
        text.replace(&*self.root.to_string_lossy(), "")
    }
}

impl Drop for Snapshot {
    /// The newest version stays, for the next start.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
        let Some(versions) = self.root.parent() else { return };
        if let Ok(turn) = File::open(versions)
            && turn.try_lock().is_ok()
        {
            let newest =
                paths_in(versions).max_by_key(|path| path.metadata().ok()?.modified().ok());
            remove_unused(versions, newest.as_deref());
        }
    }
}

fn mirror(root: &Path, library: &Path) -> PathBuf {
    root.join(library.strip_prefix("/").unwrap_or(library))
}

fn publish(root: &Path, libraries: &Inputs) -> io::Result<()> {
    let staging = tempfile::tempdir_in(root.parent().unwrap_or(root))?;
    for library in libraries.paths() {
        let copy = mirror(staging.path(), library);
        fs::create_dir_all(copy.parent().unwrap_or(root))?;
        // Any later write to the copy changes this time, which is how damage is noticed.
        let modified = library.metadata()?.modified()?;
        fs::copy(library, &copy)?;
        File::open(&copy)?.set_modified(modified)?;
    }
    let _ = fs::remove_dir_all(root);
    fs::rename(staging.path(), root)
}

fn remove_unused(versions: &Path, keep: Option<&Path>) {
    for folder in paths_in(versions).filter(|folder| Some(folder.as_path()) != keep) {
        if let Ok(lock) = File::open(&folder)
            && lock.try_lock().is_ok()
        {
            let _ = fs::remove_dir_all(folder);
        }
    }
}
