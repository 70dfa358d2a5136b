//! `~` in a path that no shell has read.

use std::path::{Path, PathBuf};

/// Gives `None` if the path does not start from `~`, or if there is no home folder.
pub fn expand_tilde(path: &Path) -> Option<PathBuf> {
    let rest = path.strip_prefix("~").ok()?;
    Some(std::env::home_dir()?.join(rest))
}
