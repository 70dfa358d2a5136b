//! Naming and pruning what the host keeps in its cache folder.

use std::fs;
use std::path::Path;
use std::time::Duration;

use dsh_os::paths_in;
use serde::Serialize;
use sha2::{Digest, Sha256};

const MAX_AGE: Duration = Duration::from_secs(30 * 24 * 3600);

/// A file name that stands for `content`.
pub fn digest(content: &impl Serialize) -> String {
    let json = serde_json::to_vec(content).unwrap_or_default();
    hex::encode(&Sha256::digest(json)[..16])
}

/// Deletes what hasn't been written for a month. It looks at most once a day.
pub fn prune(folder: &Path) {
    let age = |path: &Path| fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
    let marker = folder.join(".pruned");
    if age(&marker).is_some_and(|age| age < MAX_AGE / 30) || fs::write(&marker, ".").is_err() {
        return;
    }
    for path in paths_in(folder) {
        if age(&path).is_some_and(|age| age > MAX_AGE) {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
}
