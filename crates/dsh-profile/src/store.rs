//! Fetched plugins, a folder for each version. A folder stays while a profile or a worker uses it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::{MANIFEST_FILE, McpServer, PluginName};
use serde_json::json;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::home::NAME_BYTES;
use crate::{Home, atomic};

/// Marks a version that a command would have freed, but for a worker that still ran it.
const PUT_OFF: &str = ".dsh-unused";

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
        in_use.lock_shared().cannot("lock", &folder)?;
        Ok(Self {
            home: home.clone(),
            folder: folder.canonicalize().cannot("find", &folder)?,
            in_use,
            frees_only_put_off: false,
        })
    }

    /// Writes the manifest of a plugin that is nothing but an MCP server, and returns its folder.
    pub fn keep_server(&self, name: &PluginName, server: &McpServer) -> Result<PathBuf> {
        let description = "The tools of an MCP server";
        let manifest =
            json!({ "name": name, "version": "0.0.0", "description": description, "mcp": server });
        let text = serde_yaml::to_string(&manifest).map_err(Diagnostic::new)?;
        let file = self.place_for(&text).join(MANIFEST_FILE);
        atomic::write(&file, text.as_bytes()).cannot("write", &file).map(|()| self.place_for(&text))
    }

    /// A folder to fetch into, from which files can be moved to their place.
    pub fn scratch(&self) -> Result<TempDir> {
        tempfile::tempdir_in(&self.folder).cannot("write in", &self.folder)
    }

    /// The folder of the version that `identity` stands for.
    pub fn place_for(&self, identity: &str) -> PathBuf {
        self.folder.join(hex::encode(&Sha256::digest(identity)[..NAME_BYTES]))
    }

    /// Keeps the version that holds the folder `plugin` from being freed, while the result lives.
    pub fn hold(home: &Home, plugin: &Path) -> Option<File> {
        let store = home.store().canonicalize().ok()?;
        let version = plugin.strip_prefix(&store).ok()?.iter().next()?;
        File::open(store.join(version)).ok().filter(|folder| folder.lock_shared().is_ok())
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
        let mut used = HashSet::new();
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
        let folders =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        for folder in folders {
            let mark = folder.join(PUT_OFF);
            if used.contains(&folder) {
                let _ = fs::remove_file(mark);
            } else if !self.frees_only_put_off || mark.exists() {
                let _ = free(&folder);
            }
        }
    }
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
