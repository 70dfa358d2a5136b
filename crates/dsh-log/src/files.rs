//! A profile's log on disk: a file for each hour, named for that and for its format.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

pub(crate) const FORMAT: u32 = 1;
const HOUR: &str = "%Y-%m-%dT%H";

pub(crate) struct Hour {
    pub path: PathBuf,
    pub format: u32,
    /// No row of it is as late as this.
    pub end: Timestamp,
}

/// The earliest first.
pub(crate) fn hours(folder: &Path) -> io::Result<Vec<Hour>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut hours = Vec::from_iter(entries.flatten().filter_map(|entry| hour_in(entry.path())));
    hours.sort_by_key(|hour| hour.end);
    Ok(hours)
}

fn hour_in(path: PathBuf) -> Option<Hour> {
    let (hour, format) = path.file_stem()?.to_str()?.split_once(".v")?;
    let start = Offset::UTC.to_timestamp(DateTime::strptime(HOUR, hour).ok()?).ok()?;
    let end = start.checked_add(SignedDuration::from_hours(1)).ok()?;
    Some(Hour { format: format.parse().ok()?, end, path })
}

/// Whoever begins an hour also deletes those that have expired.
pub(crate) fn append(folder: &Path, rows: &[u8], days: u32) -> io::Result<()> {
    let path = folder.join(format!("{}.v{FORMAT}.tsv", Timestamp::now().strftime(HOUR)));
    if !path.exists() {
        expire(folder, days);
        dsh_os::create_private_dir(folder)?;
    }
    let mut file = File::options().append(true).create(true).open(path)?;
    // Appending alone keeps writers apart, except on a network's file system.
    let _ = file.lock();
    file.write_all(rows)
}

/// Gives the time before which rows have expired.
pub(crate) fn expire(folder: &Path, days: u32) -> Timestamp {
    let kept = SignedDuration::from_hours(24 * i64::from(days));
    let limit = Timestamp::now().checked_sub(kept).unwrap_or(Timestamp::MIN);
    for hour in hours(folder).unwrap_or_default().iter().filter(|hour| hour.end <= limit) {
        let _ = fs::remove_file(&hour.path);
    }
    limit
}
