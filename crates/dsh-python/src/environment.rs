//! The virtual environments that dsh keeps. Each is known by what was asked for, so plugins that ask
//! alike share one, and none changes once it is made.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::Duration;

use dsh_diagnostic::{IoContext, Result};
use dsh_manifest::Manifest;
use dsh_profile::Home;

use crate::requirements::Requirements;

/// Written last. Its number is that of the folder's format.
const READY: &str = ".dsh-ready-1";

pub struct Environment {
    pub folder: PathBuf,
}

impl Environment {
    pub fn of(home: &Home, requirements: &Requirements) -> Self {
        Self { folder: home.python_environments().join(requirements.digest()) }
    }

    pub fn python(&self) -> PathBuf {
        self.folder.join("bin/python")
    }

    /// The file that appears once it is ready.
    pub fn mark(&self) -> PathBuf {
        self.folder.join(READY)
    }

    /// It is not, once the Python that it was made from has been removed.
    pub fn is_ready(&self) -> bool {
        self.mark().exists() && self.python().exists()
    }

    /// Keeps it from being freed while the result lives.
    pub(crate) fn hold(&self) -> Option<File> {
        File::open(&self.folder).ok().filter(|folder| folder.try_lock_shared().is_ok())
    }

    /// Waits for any other command that is making one. Nothing is freed while the result lives.
    pub fn take_turn(home: &Home) -> Result<File> {
        let all = home.python_environments();
        let turn =
            fs::create_dir_all(&all).and_then(|()| File::open(&all)).cannot("create", &all)?;
        turn.lock().cannot("lock", &all).map(|()| turn)
    }

    /// Deletes those that no profile's plugin and no worker uses, unless they are newer than `spared`.
    pub fn free_unused(home: &Home, spared: Duration) {
        let Some(_turn) =
            File::open(home.python_environments()).ok().filter(|all| all.try_lock().is_ok())
        else {
            return;
        };
        let Some(used) = used(home) else { return };
        for entry in fs::read_dir(home.python_environments()).into_iter().flatten().flatten() {
            let it = Self { folder: entry.path() };
            let age = it.mark().metadata().and_then(|mark| mark.modified()).map(|at| at.elapsed());
            let is_recent = matches!(age, Ok(Ok(age)) if age < spared);
            if !is_recent
                && !used.contains(&it.folder)
                && let Ok(lock) = File::open(&it.folder)
                && lock.try_lock().is_ok()
            {
                // First, so that half of one is never taken for a whole one.
                let _ = fs::remove_file(it.mark());
                let _ = fs::remove_dir_all(&it.folder);
            }
        }
    }
}

/// Gives `None` if that cannot be told, as when a plugin is halfway through an edit.
fn used(home: &Home) -> Option<HashSet<PathBuf>> {
    let mut used = HashSet::from([Environment::of(home, &Requirements::of_debugger()).folder]);
    for name in home.profile_names() {
        for entry in home.read_profile(&name).ok()?.plugins {
            let source = home.profile_dir(&name).join(entry.resolved.source);
            if !source.exists() {
                continue;
            }
            let manifest = Manifest::read(&source).ok()?;
            if manifest.uses_python() {
                used.insert(Environment::of(home, &Requirements::of(&manifest).ok()?).folder);
            }
        }
    }
    Some(used)
}
