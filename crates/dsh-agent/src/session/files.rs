//! The originals of a session's files, which are in the cache that all sessions share.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use dsh_diagnostic::{IoContext, Result};
use dsh_profile::atomic;

use super::record::Record;

/// Deletes the files of the session in `folder` from `cache`, but for those that another keeps too.
pub(super) fn uncache<'a>(
    folder: &Path,
    records: impl Iterator<Item = &'a Record>,
    cache: &Path,
) -> Result<()> {
    let mut own: HashSet<_> = names_in(folder).collect();
    // A session keeps no copies of what a program's calls have attached.
    for record in records {
        let Record::Inner { call, .. } = record else { continue };
        let files = call.outcome["attachments"].as_array().into_iter().flatten();
        let names = files.filter_map(|file| Path::new(file["path"].as_str()?).file_name());
        own.extend(names.map(OsString::from));
    }
    if own.is_empty() {
        return Ok(());
    }
    let all = folder.with_file_name("");
    for other in names_in(&all).map(|id| all.join(id)).filter(|other| other != folder) {
        for name in names_in(&other) {
            own.remove(&name);
        }
    }
    for file in own.iter().map(|name| cache.join(name)) {
        match fs::remove_file(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            removed => removed.cannot("remove", &file)?,
        }
    }
    Ok(())
}

/// Puts back in `cache` each file of the session in `folder` that has gone from there. One that
/// cannot be is for a tool to tell of, if it is ever asked for.
pub(super) fn restore(folder: &Path, cache: &Path) {
    for name in names_in(folder).filter(|name| !cache.join(name).exists()) {
        let _ =
            fs::read(folder.join(&name)).and_then(|it| atomic::write_cache(&cache.join(name), &it));
    }
}

fn names_in(folder: &Path) -> impl Iterator<Item = OsString> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name())
}
