//! Finds rows. It reads from the end, since the latest are wanted most.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::{ControlFlow, Range};
use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_profile::{Home, Log, ProfileName};
use dsh_tool::ToolGlob;
use jiff::Timestamp;

use crate::files::{self, FORMAT, Hour};
use crate::row::{Head, Row};

const CHUNK: u64 = 256 << 10;
/// Callers make names up, so only for this many is it remembered whether they match.
const MAX_REMEMBERED: usize = 1 << 16;

pub struct Query {
    pub since: Option<Timestamp>,
    pub tool: Option<ToolGlob>,
    pub caller: Option<String>,
}

pub struct Reader {
    folder: PathBuf,
    query: Query,
    since: Timestamp,
    /// How much of each file has been dealt with.
    done: HashMap<PathBuf, u64>,
    matches: HashMap<String, bool>,
}

#[derive(Default)]
pub struct Found {
    text: String,
    /// Each row's time, and its place in `text`.
    rows: Vec<(u64, Range<usize>)>,
    /// Whether the limit has left earlier rows out.
    pub has_more: bool,
    pub warnings: Vec<Diagnostic>,
}

impl Found {
    /// The oldest first.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows.iter().filter_map(|(_, place)| Row::parse(&self.text[place.clone()]))
    }
}

impl Reader {
    /// Deletes what has expired.
    pub fn open(home: &Home, profile: &ProfileName, log: Log, query: Query) -> Self {
        let folder = home.call_log(profile);
        let since = files::expire(&folder, log.days()).max(query.since.unwrap_or(Timestamp::MIN));
        Self { folder, query, since, done: HashMap::new(), matches: HashMap::new() }
    }

    /// The latest rows, up to `limit`, of those that have come since the last time.
    pub fn read(&mut self, limit: usize) -> Result<Found> {
        let mut found = Found::default();
        for hour in files::hours(&self.folder).cannot("read", &self.folder)?.iter().rev() {
            let is_known = self.done.contains_key(&hour.path);
            if hour.end <= self.since || is_known && hour.format != FORMAT {
                continue;
            }
            match self.read_hour(hour, limit, &mut found) {
                // It has just expired.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                read => read.cannot("read", &hour.path)?,
            }
        }
        found.rows.reverse();
        // Each host writes its own in order, but some time after they have ended.
        found.rows.sort_by_key(|(at, _)| *at);
        Ok(found)
    }

    fn read_hour(&mut self, hour: &Hour, limit: usize, found: &mut Found) -> io::Result<()> {
        let start = self.done.get(&hour.path).copied().unwrap_or(0);
        if hour.path.metadata()?.len() <= start {
            return Ok(());
        }
        // While no writer has the lock, the file ends with a whole row.
        let mut file = File::open(&hour.path)?;
        let _ = file.lock_shared();
        let end = file.metadata()?.len();
        let _ = file.unlock();
        self.done.insert(hour.path.clone(), end);
        if hour.format != FORMAT {
            let newer = format!("format {} is newer than this dsh's format {FORMAT}", hour.format);
            found.warnings.push(Diagnostic::new(newer).in_file(&hour.path).hint("upgrade dsh"));
            return Ok(());
        }
        let mut damaged = 0;
        let unread = if found.has_more { end..end } else { start..end };
        each_line_backwards(&mut file, unread, |line| {
            let Ok(line) = str::from_utf8(line) else {
                damaged += 1;
                return ControlFlow::Continue(());
            };
            if Head::of(line).is_some_and(|head| !self.is_wanted(&head)) {
                return ControlFlow::Continue(());
            }
            match Row::parse(line) {
                Some(_) if found.rows.len() == limit => {
                    found.has_more = true;
                    return ControlFlow::Break(());
                }
                Some(row) => {
                    found.rows.push((row.at, found.text.len()..found.text.len() + line.len()));
                    found.text += line;
                }
                None => damaged += usize::from(!line.is_empty()),
            }
            ControlFlow::Continue(())
        })?;
        if damaged > 0 {
            let message = format!("rows that were cut short, as by a full disk: {damaged}");
            found.warnings.push(Diagnostic::new(message).in_file(&hour.path));
        }
        Ok(())
    }

    fn is_wanted(&mut self, row: &Head<'_>) -> bool {
        let Query { tool, caller, .. } = &self.query;
        if (row.at as i64) < self.since.as_millisecond()
            || caller.as_ref().is_some_and(|caller| caller != row.caller)
        {
            return false;
        }
        let Some(glob) = tool else { return true };
        if let Some(matches) = self.matches.get(row.tool) {
            return *matches;
        }
        if self.matches.len() == MAX_REMEMBERED {
            self.matches.clear();
        }
        *self.matches.entry(row.tool.to_owned()).or_insert(glob.matches(row.tool))
    }
}

fn each_line_backwards(
    file: &mut (impl Read + Seek),
    mut unread: Range<u64>,
    mut take: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> io::Result<()> {
    // The end of a line that begins in an earlier chunk.
    let mut rest = Vec::new();
    while !unread.is_empty() {
        // As much again as is held, so that a long line is not copied over and over.
        let size = CHUNK.max(rest.len() as u64).min(unread.end - unread.start);
        unread.end -= size;
        let mut chunk = Vec::with_capacity(size as usize + rest.len());
        file.seek(SeekFrom::Start(unread.end))?;
        file.by_ref().take(size).read_to_end(&mut chunk)?;
        chunk.append(&mut rest);
        let mut end = chunk.len();
        for newline in memchr::memrchr_iter(b'\n', &chunk) {
            if take(&chunk[newline + 1..end]).is_break() {
                return Ok(());
            }
            end = newline;
        }
        chunk.truncate(end);
        rest = chunk;
    }
    let _ = take(&rest);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_of_any_length_come_back_whole_and_in_reverse() {
        let mut random = fastrand::Rng::with_seed(1);
        for longest in [30, 3000, 300_000] {
            let line = |n| format!("{n}{}", "字".repeat(random.usize(..longest)));
            let lines = Vec::from_iter((0..600_000 / longest + 3).map(line));
            let text = format!("skipped\n{}", lines.join("\n"));
            let (mut file, mut read) = (io::Cursor::new(&text), Vec::new());
            let take = |line: &[u8]| {
                read.push(String::from_utf8(line.to_vec()).unwrap());
                ControlFlow::Continue(())
            };
            each_line_backwards(&mut file, 8..text.len() as u64, take).unwrap();
            assert!(read.iter().rev().eq(&lines));
        }
    }
}
