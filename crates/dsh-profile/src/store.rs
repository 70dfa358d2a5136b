//! Fetched plugins, a folder for each version. A folder stays while a profile or a worker uses it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_os::paths_in;
use tempfile::TempDir;

use crate::home::name_for;
use crate::{Home, ServerPlugin};

/// Marks a version that a command would have freed, but for a worker that still ran it.
const PUT_OFF: &str = ".dsh-unused";
/// Starts the name of each folder that is no version.
const SCRATCH: &str = ".tmp";
/// A disk without this much room counts as full.
const LEAST_ROOM: usize = 256 << 10;

/// While one is open, nothing is freed. Dropping it frees what no profile has come to use.
pub struct PluginStore {
    home: Home,
    folder: PathBuf,
    in_use: File,
    frees_only_put_off: bool,
}

impl PluginStore {
    pub fn open(home: &Home) -> Result<Self> {
        let folder = home.store();
        let in_use = fs::create_dir_all(&folder)
            .and_then(|()| File::open(&folder))
            .cannot("open", &folder)?;
        // At once, since what a killed command left may take the room that this one needs.
        if in_use.try_lock().is_ok() {
            for leftover in paths_in(&folder).filter(|folder| is_scratch(folder)) {
                let _ = free(&leftover);
            }
        }
        in_use.lock_shared().cannot("lock", &folder)?;
        Ok(Self {
            home: home.clone(),
            folder: folder.canonicalize().cannot("find", &folder)?,
            in_use,
            frees_only_put_off: false,
        })
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// Writes the manifest of a server that dsh has not installed, and returns its folder.
    pub fn keep_server(&self, server: &ServerPlugin) -> Result<PathBuf> {
        server.keep_in(&self.folder, "0.0.0")
    }

    /// A folder to fetch into, from which files can be moved to their place.
    pub fn scratch(&self) -> Result<TempDir> {
        let scratch = TempDir::with_prefix_in(SCRATCH, &self.folder);
        scratch.cannot("write in", &self.folder).map_err(|error| self.blame_full_disk(error))
    }

    /// Makes way for another copy of a version. This one is freed once no worker runs it.
    pub fn set_aside(&self, version: &Path) -> Result<()> {
        match fs::rename(version, self.scratch()?.keep()) {
            // Another command is making the same repair.
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            moved => moved.cannot("replace", version),
        }
    }

    /// Replaces `error` if the disk is full. git, npm and compilers tell only that they have failed,
    /// so this tries a write of its own. Call it before what they wrote is deleted.
    pub fn blame_full_disk(&self, error: Diagnostic) -> Diagnostic {
        use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
        let fill = |mut file: File| file.write_all(&vec![0; LEAST_ROOM]);
        match tempfile::tempfile_in(&self.folder).and_then(fill) {
            Err(cause) if matches!(cause.kind(), StorageFull | QuotaExceeded | FileTooLarge) => {
                Diagnostic::new(format!("cannot write in {}: {cause}", self.folder.display()))
                    .hint("free some space on that disk, then try again")
            }
            _ => error,
        }
    }

    /// The folder of the version that holds the folder `plugin`, if that is one of this store's.
    pub fn version_of(&self, plugin: &Path) -> Option<PathBuf> {
        let present = plugin.ancestors().find_map(|folder| folder.canonicalize().ok())?;
        version_in(&self.folder, &present)
    }

    /// The folder of the version that `identity` stands for.
    pub fn place_for(&self, identity: &str) -> PathBuf {
        self.folder.join(name_for(identity))
    }

    /// Keeps the version that holds the folder `plugin` from being freed, while the result lives.
    pub fn hold(home: &Home, plugin: &Path) -> Option<File> {
        let version = Self::version_holding(home, plugin)?;
        File::open(version).ok().filter(|folder| folder.lock_shared().is_ok())
    }

    /// As [`Self::version_of`], for a folder that exists, and without opening the store.
    pub fn version_holding(home: &Home, plugin: &Path) -> Option<PathBuf> {
        version_in(&home.store().canonicalize().ok()?, plugin)
    }

    /// Deletes what no profile uses, unless another command is at work in the store.
    pub fn free_unused(home: &Home) {
        drop(Self::open_existing(home));
    }

    /// A host frees no more than this, since it follows edits by hand, which may yet be undone.
    pub fn free_put_off(home: &Home) {
        if let Some(mut store) = Self::open_existing(home) {
            store.frees_only_put_off = true;
        }
    }

    fn open_existing(home: &Home) -> Option<Self> {
        home.store().exists().then(|| Self::open(home).ok())?
    }

    /// Gives `None` if some profile cannot be read, since it may use anything.
    fn used(&self) -> Option<HashSet<PathBuf>> {
        // A plugin that is in no profile may need these too, and npm takes seconds to bring them.
        let mut used = HashSet::from_iter(self.home.harness().0.canonicalize());
        for name in self.home.profile_names() {
            for entry in self.home.read_profile(&name).ok()?.plugins {
                let source =
                    self.home.profile_dir(&name).join(entry.resolved.source).canonicalize();
                used.extend(
                    source.iter().flat_map(|source| source.ancestors()).map(Path::to_owned),
                );
            }
        }
        Some(used)
    }
}

impl Drop for PluginStore {
    fn drop(&mut self) {
        let Some(used) = self.in_use.try_lock().ok().and_then(|()| self.used()) else { return };
        for folder in paths_in(&self.folder) {
            let mark = folder.join(PUT_OFF);
            if used.contains(&folder) {
                let _ = fs::remove_file(mark);
            } else if !self.frees_only_put_off || mark.exists() {
                let _ = free(&folder);
            }
        }
    }
}

fn version_in(store: &Path, plugin: &Path) -> Option<PathBuf> {
    Some(store.join(plugin.strip_prefix(store).ok()?.iter().next()?))
}

fn is_scratch(folder: &Path) -> bool {
    folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(SCRATCH))
}

fn free(version: &Path) -> io::Result<()> {
    let lock = File::open(version)?;
    if lock.try_lock().is_err() {
        // Never through a link that came with the plugin.
        return File::create_new(version.join(PUT_OFF)).map(drop);
    }
    // Renamed first, so that half a folder is never taken for a whole one.
    let doomed = version.with_extension("unused");
    fs::rename(version, &doomed).and_then(|()| fs::remove_dir_all(&doomed))
}
