//! Files that readers see whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Replaces `path` so that the change survives a power cut. A new file is private to its owner.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // People keep their settings elsewhere and link to them.
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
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
    stage(path, bytes)?.persist(path)?;
    Ok(())
}

/// Makes a file for the user to pass on, with the permissions that any new file gets.
pub fn publish(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let file = tempfile::Builder::new().make_in(folder(&path), |path| File::create_new(path))?;
    fill(file.as_file())?;
    file.persist(path)?;
    Ok(())
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder(path))?;
    let mut file = NamedTempFile::new_in(folder(path))?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
