//! Where a path leads.

use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// What paths start from.
pub struct Folders {
    pub workspace: PathBuf,
    pub home: Option<PathBuf>,
}

impl Folders {
    pub fn new(workspace: &Path) -> Self {
        Self { workspace: followed(workspace), home: env::home_dir() }
    }

    /// The absolute path as it is written, and if that differs, where its links lead.
    pub fn readings(&self, path: &str) -> Vec<PathBuf> {
        let absolute = match (Path::new(path).strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.workspace.join(path),
        };
        let mut readings = vec![tidied(&absolute), followed(&absolute)];
        readings.dedup();
        readings
    }
}

/// Without `.` and `..`.
fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => _ = tidy.pop(),
            _ => tidy.push(component),
        }
    }
    tidy
}

/// Unlike `canonicalize`, this also takes a path that does not exist yet. Reading a link needs no
/// permission of the sandbox.
fn followed(path: &Path) -> PathBuf {
    let mut walk = Walk::default();
    walk.follow(path);
    walk.real
}

#[derive(Default)]
struct Walk {
    real: PathBuf,
    links: usize,
    /// How many names at the end of `real` are not there. Nothing below them is a link, so a long
    /// text that is no path at all costs one system call.
    missing: usize,
}

impl Walk {
    fn follow(&mut self, path: &Path) {
        for component in path.components() {
            match component {
                Component::CurDir => {}
                Component::ParentDir => {
                    self.real.pop();
                    self.missing = self.missing.saturating_sub(1);
                }
                Component::Prefix(_) | Component::RootDir => self.real.push(component),
                Component::Normal(name) => {
                    self.real.push(name);
                    self.look();
                }
            }
        }
    }

    fn look(&mut self) {
        if self.missing > 0 {
            self.missing += 1;
            return;
        }
        match fs::read_link(&self.real) {
            Ok(target) if self.links < MAX_LINKS => {
                self.links += 1;
                self.real.pop();
                self.follow(&target);
            }
            // It is there, and is no link.
            Err(error) if error.kind() == io::ErrorKind::InvalidInput => {}
            _ => self.missing = 1,
        }
    }
}
