//! Files that readers see whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde::de::DeserializeOwned;
use tempfile::{Builder, NamedTempFile};

/// How the name of a file that is still being written begins.
const UNFINISHED: &str = ".tmp-dsh-";

/// Gives `None` for a file that is missing, cannot be read, or does not hold a `T`.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

/// Replaces `path` so that the change survives a power cut. A new file is private to its owner.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // People keep their settings elsewhere and link to them.
    let (link, path) = (path, &path.canonicalize().unwrap_or_else(|_| path.to_owned()));
    clear_leftovers(folder(link));
    clear_unfinished(folder(path), &[UNFINISHED]);
    let file = stage(path, bytes)?;
    if let Ok(old) = fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(path)?;
    File::open(folder(path))?.sync_all()
}

/// Replaces a file that can be made again, without waiting for the disk.
pub fn write_cache(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Such a folder can be large, so a process looks through it only once.
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder(path).to_owned())) {
        clear_unfinished(folder(path), &[UNFINISHED]);
    }
    stage(path, bytes)?.persist(path)?;
    Ok(())
}

/// Makes a file for the user to pass on, with the permissions that any new file gets.
pub fn publish(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    clear_unfinished(folder(&path), &[UNFINISHED]);
    let file = begin(|builder| builder.make_in(folder(&path), |path| File::create_new(path)))?;
    fill(file.as_file())?;
    file.persist(path)?;
    Ok(())
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder(path))?;
    let mut file = begin(|builder| builder.tempfile_in(folder(path)))?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}

/// Makes a file that stays locked while its writer lives, which tells it from a leftover.
fn begin(
    make: impl Fn(&Builder<'_, '_>) -> io::Result<NamedTempFile>,
) -> io::Result<NamedTempFile> {
    loop {
        let file = make(Builder::new().prefix(UNFINISHED))?;
        // Where files cannot be locked, none is ever taken for a leftover.
        let _ = file.as_file().lock();
        // Another process may have cleared it away just before that.
        if file.path().exists() {
            return Ok(file);
        }
    }
}

/// Deletes what killed writers have left in a folder of dsh's own. Earlier versions named such a
/// file as any program might, so that name is safe to delete only there.
pub(crate) fn clear_leftovers(folder: &Path) {
    clear_unfinished(folder, &[UNFINISHED, ".tmp"]);
}

fn clear_unfinished(folder: &Path, prefixes: &[&str]) {
    let is_random = |rest: &str| rest.len() == 6 && rest.chars().all(|c| c.is_ascii_alphanumeric());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().into_string().unwrap_or_default();
        if prefixes.iter().any(|prefix| name.strip_prefix(prefix).is_some_and(is_random))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
