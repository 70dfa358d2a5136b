//! Reading and replacing whole files.

use std::fs::{self, File, Metadata, Permissions};
use std::io::{ErrorKind, Read, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

use dsh_sdk::prelude::*;
use rustix::fs::{Mode, OFlags};

pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let facts = fs::metadata(path)?;
    ensure_regular(&facts)?;
    admit(facts.len() as usize, limit)?;
    // By now it may have grown, or be a pipe, whose opening would wait for a writer.
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::NOFOLLOW | OFlags::CLOEXEC;
    let file = File::from(rustix::fs::open(path, flags, Mode::empty())?);
    let mut bytes = Vec::with_capacity(facts.len() as usize);
    file.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    admit(bytes.len(), limit)?;
    Ok(bytes)
}

/// A reader sees the old content or the new, even if the machine stops midway.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        facts => Some(facts?),
    };
    if let Some(old) = &old {
        ensure_regular(old)?;
        // A rename would take no notice.
        ensure!(!old.permissions().readonly(), "it is read-only");
    }
    let folder = path.parent().context("it has no folder")?;
    fs::create_dir_all(folder)?;
    // The umask applies to a new file; a private one must not be readable even for a moment.
    let mode = Permissions::from_mode(if old.is_some() { 0o600 } else { 0o666 });
    let mut new = tempfile::Builder::new().prefix(".dsh-").permissions(mode).tempfile_in(folder)?;
    new.write_all(bytes)?;
    if let Some(old) = old {
        // Few may give a file away, but anyone may choose among their own groups.
        let _ = fchown(&new, Some(old.uid()), None);
        let _ = fchown(&new, None, Some(old.gid()));
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    new.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}

pub fn admit(bytes: usize, limit: usize) -> Result<()> {
    if bytes > limit {
        let message = format!("{bytes} bytes is too large: the setting maxFileBytes is {limit}");
        return Err(Code::LimitExceeded.error(message));
    }
    Ok(())
}

fn ensure_regular(facts: &Metadata) -> Result<()> {
    ensure!(!facts.is_dir(), "it is a folder: see what it holds with file_list");
    ensure!(facts.is_file(), "it is a pipe, socket or device, not a regular file");
    Ok(())
}
