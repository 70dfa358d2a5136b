//! Listing a folder that need not exist.

use std::fs;
use std::path::{Path, PathBuf};

/// In no order. Whatever cannot be read is left out.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
