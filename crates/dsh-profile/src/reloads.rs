//! How a command has every running host reload a plugin, and learns that they have.
//!
//! Hosts watch a file that the command rewrites. Each version that one serves holds a lock on a file
//! named for what that signal was when it began to load.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use dsh_diagnostic::{IoContext, Result};

use crate::home::name_for;
use crate::{Home, atomic};

pub struct Reloads {
    pub signal: PathBuf,
    claims: PathBuf,
}

impl Home {
    /// `source` is the plugin's folder or file, whichever profiles have it.
    pub fn reloads(&self, source: &Path) -> Reloads {
        let (folder, name) =
            (self.data.join("reloads"), name_for(source.as_os_str().as_encoded_bytes()));
        Reloads { signal: folder.join(&name), claims: folder.join("served").join(name) }
    }
}

impl Reloads {
    /// For a host to hold while it serves the version that it is about to load.
    pub fn claim(&self) -> Option<File> {
        fs::create_dir_all(&self.claims).ok()?;
        File::create(self.latest_claim()).ok().filter(|claim| claim.lock_shared().is_ok())
    }

    pub fn ask(&self) -> Result<()> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        atomic::write_cache(&self.signal, now.to_string().as_bytes()).cannot("write", &self.signal)
    }

    /// Whether some host serves a version from before the last [`Reloads::ask`].
    pub fn is_unanswered(&self) -> bool {
        let latest = self.latest_claim();
        let claims = fs::read_dir(&self.claims).into_iter().flatten().flatten();
        for claim in claims.map(|entry| entry.path()).filter(|claim| *claim != latest) {
            if File::open(&claim).is_ok_and(|file| file.try_lock().is_err()) {
                return true;
            }
            let _ = fs::remove_file(claim);
        }
        false
    }

    fn latest_claim(&self) -> PathBuf {
        let asked = fs::read_to_string(&self.signal).ok().and_then(|it| it.parse::<u128>().ok());
        self.claims.join(asked.unwrap_or(0).to_string())
    }
}
