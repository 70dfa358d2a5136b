//! What `/proc` says of a process.

use std::fs::{self, File};
use std::io::Read;

use rustix::process::Pid;

pub(super) struct Stat {
    pub name: String,
    pub parent: Option<Pid>,
    pub group: Option<Pid>,
    /// Tells it from a later process with the same id.
    pub started: u64,
    pub resident_bytes: u64,
    pub is_thread: bool,
    /// Running, or waiting only for a processor or a disk.
    pub is_active: bool,
    /// Stopped, or ended.
    is_still: bool,
}

impl Stat {
    pub fn of(process: Pid) -> Option<Self> {
        let mut bytes = [0; 2048];
        let length = File::open(format!("/proc/{process}/stat")).ok()?.read(&mut bytes).ok()?;
        let line = String::from_utf8_lossy(&bytes[..length]);
        // A process chooses its own name, brackets and all.
        let (name, fields) = line.split_once('(')?.1.rsplit_once(") ")?;
        let fields: Vec<_> = fields.split(' ').collect();
        // As proc_pid_stat(5) numbers them.
        let field = |number: usize| fields.get(number - 3)?.parse::<i64>().ok();
        let id =
            |number| field(number).filter(|&id| id > 0).and_then(|id| Pid::from_raw(id as i32));
        Some(Self {
            name: name.to_owned(),
            parent: id(4),
            group: id(5),
            started: field(22)? as u64,
            resident_bytes: field(24)? as u64 * rustix::param::page_size() as u64,
            is_thread: field(38)? == -1,
            is_active: matches!(fields[0], "R" | "D"),
            is_still: matches!(fields[0], "T" | "t" | "Z" | "X"),
        })
    }
}

/// Each thread has children of its own.
pub(super) fn children(parent: Pid) -> Vec<Pid> {
    let mut children = Vec::new();
    for thread in threads(parent) {
        let ids = fs::read_to_string(format!("/proc/{parent}/task/{thread}/children"));
        children.extend(ids.unwrap_or_default().split_whitespace().filter_map(id_in));
    }
    children
}

/// Whether none of its threads can do anything more.
pub(super) fn is_still(process: Pid) -> bool {
    threads(process).filter_map(Stat::of).all(|thread| thread.is_still)
}

fn threads(process: Pid) -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    entries.filter_map(|entry| id_in(entry.file_name().to_str()?))
}

fn id_in(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok()?)
}

/// Its part of the memory that no file holds, with a shared page divided among those who share it.
pub(super) fn own_bytes(process: Pid) -> Option<u64> {
    let sums = fs::read_to_string(format!("/proc/{process}/smaps_rollup")).ok()?;
    let kib = |key| {
        let figure = sums.lines().find_map(|line| line.strip_prefix(key))?;
        figure.trim_end_matches("kB").trim().parse::<u64>().ok()
    };
    Some((kib("Pss_Anon:")? + kib("Pss_Shmem:")?) << 10)
}

/// The id that was given out last, to any process or thread.
pub(super) fn newest_id() -> Option<i32> {
    fs::read_to_string("/proc/loadavg").ok()?.split_whitespace().next_back()?.parse().ok()
}
