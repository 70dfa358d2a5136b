//! Where the logins to MCP servers are kept. They are not in a plugin's data folder, which any later
//! version of it could read.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use dsh_diagnostic::{IoContext, Result};
use dsh_manifest::PluginName;
use dsh_os::{create_private_dir, make_private};
use serde::{Deserialize, Serialize};

use crate::{Home, ProfileName};

const LOCK: &str = "lock";

/// One plugin's. Only the user can look into it.
#[derive(Clone, Serialize, Deserialize)]
pub struct LoginFolder {
    pub path: PathBuf,
    /// How a command names the plugin.
    words: String,
}

impl Home {
    fn logins(&self, profile: &ProfileName) -> PathBuf {
        self.lasting_data().join("logins").join(profile.as_str())
    }

    pub fn login_folder(&self, profile: &ProfileName, plugin: &PluginName) -> LoginFolder {
        LoginFolder {
            path: self.logins(profile).join(plugin.file_name()),
            words: format!("{plugin}{}", profile.option()),
        }
    }

    pub(crate) fn remove_logins(&self, profile: &ProfileName) -> Result<()> {
        let all = self.logins(profile);
        for folder in fs::read_dir(&all).into_iter().flatten().flatten() {
            remove(&folder.path())?;
        }
        let _ = fs::remove_dir(all);
        Ok(())
    }
}

impl LoginFolder {
    /// What the user runs, for `login` or `logout`.
    pub fn command(&self, verb: &str) -> String {
        format!("dsh plugin {verb} {}", self.words)
    }

    pub fn create(&self) -> Result<()> {
        create_private_dir(&self.path).cannot("create", &self.path)
    }

    /// Whoever changes a file here locks this one.
    pub fn lock_file(&self) -> Result<File> {
        self.create()?;
        open_lock(&self.path)
    }

    /// One for each URL that the plugin has had.
    pub fn files(&self) -> Result<Vec<PathBuf>> {
        let entries = fs::read_dir(&self.path).cannot("read", &self.path)?.flatten();
        Ok(entries.map(|entry| entry.path()).filter(|file| !file.ends_with(LOCK)).collect())
    }

    /// The folder and its lock stay, since a confined worker could reach no new ones.
    pub fn empty_but_for(&self, kept: Option<&Path>) -> Result<()> {
        for file in self.files()?.iter().filter(|file| Some(file.as_path()) != kept) {
            fs::remove_file(file).cannot("remove", file)?;
        }
        Ok(())
    }

    pub fn remove(&self) -> Result<()> {
        remove(&self.path)
    }
}

/// Waits for a renewal that is under way, which would put its tokens back.
fn remove(folder: &Path) -> Result<()> {
    if !folder.is_dir() {
        return Ok(());
    }
    let lock = open_lock(folder)?;
    lock.lock().and_then(|()| fs::remove_dir_all(folder)).cannot("remove", folder)
}

fn open_lock(folder: &Path) -> Result<File> {
    let path = folder.join(LOCK);
    let file = File::options().append(true).create(true).open(&path);
    file.and_then(|file| make_private(&path).map(|_| file)).cannot("open", &path)
}
