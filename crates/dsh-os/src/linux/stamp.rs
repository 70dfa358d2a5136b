use std::os::unix::fs::MetadataExt;
use std::path::Path;

use serde::{Deserialize, Serialize};

/// Tells one version of a file from another without reading it. The change time is part of it,
/// because `cp -p` and archives keep the modification time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stamp(u64, u64, i64, i64);

impl Stamp {
    /// Gives `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Self(file.ino(), file.size(), file.ctime(), file.ctime_nsec()))
    }

    /// The stamp of the running dsh.
    pub fn of_dsh() -> Option<Self> {
        Self::of(super::process::DSH.as_ref())
    }
}
