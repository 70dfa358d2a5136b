//! Naming and pruning what the host keeps in its cache folder.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use dsh_manifest::{Kind, Manifest};
use dsh_profile::Home;
use serde::Serialize;
use sha2::{Digest, Sha256};

const MAX_AGE: Duration = Duration::from_secs(30 * 24 * 3600);

/// A file name that stands for `content`.
pub(crate) fn digest(content: &impl Serialize) -> String {
    let json = serde_json::to_vec(content).unwrap_or_default();
    hex::encode(&Sha256::digest(json)[..16])
}

/// The file that a plugin's workers may keep between runs, if their kind needs one.
pub(crate) fn for_worker(home: &Home, manifest: &Manifest) -> Option<OsString> {
    let folder = (manifest.kind() == Kind::Node).then(|| home.cache.join("node"))?;
    prune(&folder);
    Some(folder.join(digest(&manifest.dir)).into())
}

/// Deletes what hasn't been written for a month. It looks at most once a day.
pub(crate) fn prune(folder: &Path) {
    let age = |path: &Path| fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
    let marker = folder.join(".pruned");
    if age(&marker).is_some_and(|age| age < MAX_AGE / 30) || fs::write(&marker, ".").is_err() {
        return;
    }
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if age(&path).is_some_and(|age| age > MAX_AGE) {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
}
