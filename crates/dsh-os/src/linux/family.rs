//! A process with all that it has started. Only root may make a cgroup, so this looks for them.

use std::collections::HashSet;
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, getpid, kill_process};

use super::stat::{self, Stat};

/// How many of the newest ids are searched for orphans.
const SEARCHED_IDS: i32 = 4096;
/// One that waits for a disk, or in `vfork` for a child that has been stopped, does not stop.
const STOPPING: Duration = Duration::from_secs(1);

pub struct Family {
    root: Pid,
    /// As last seen, the oldest first. One that is orphaned later is so still known.
    members: Vec<(Pid, Stat)>,
    searched_to: i32,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processes: usize,
    /// Quick to find, and never less than [`Family::memory_bytes`].
    pub resident_bytes: u64,
    /// One is active, or has come or gone since the last time. It may be about to start another.
    pub is_stirring: bool,
}

impl Family {
    /// `root` leads a process group.
    pub(super) fn of(root: Pid) -> Self {
        Self { root, members: Vec::new(), searched_to: root.as_raw_pid() }
    }

    pub(super) fn members(&self) -> impl ExactSizeIterator<Item = Pid> {
        self.members.iter().map(|(id, _)| *id)
    }

    /// Stops counting once it has passed `most` processes.
    pub fn measure(&mut self, most: usize) -> Usage {
        let before: Vec<_> = self.members().collect();
        self.search(most, |_| {});
        let is_stirring =
            self.members().ne(before) || self.members.iter().any(|(_, stat)| stat.is_active);
        let resident_bytes = self.members.iter().map(|(_, stat)| stat.resident_bytes).sum();
        Usage { processes: self.members.len(), resident_bytes, is_stirring }
    }

    /// What those last measured have written to and hold. It takes time in proportion to that.
    pub fn memory_bytes(&self) -> u64 {
        // One that hides its pages counts whole, and one that has gone not at all.
        let bytes = |id| stat::own_bytes(id).or_else(|| Some(Stat::of(id)?.resident_bytes));
        self.members().filter_map(bytes).sum()
    }

    /// Kills every member but this process. All are stopped first, so that none starts another.
    pub fn end(&mut self) {
        let send = |id: Pid, signal| id != getpid() && kill_process(id, signal).is_ok();
        let (mut seen, deadline) = (HashSet::new(), Instant::now() + STOPPING);
        loop {
            let mut stopping = Vec::new();
            self.search(usize::MAX, |id| {
                if seen.insert(id) && send(id, Signal::STOP) {
                    stopping.push(id);
                }
            });
            if stopping.is_empty() {
                break;
            }
            // A fork that has begun goes on to its end, and the next search must find its child.
            for id in stopping {
                while !stat::is_still(id) && Instant::now() < deadline {
                    thread::sleep(Duration::from_millis(1));
                }
            }
        }
        for id in self.members() {
            send(id, Signal::KILL);
        }
    }

    /// `found` sees each member before its children are looked for.
    fn search(&mut self, most: usize, mut found: impl FnMut(Pid)) {
        let is_same = |(id, old): &(Pid, Stat)| {
            Stat::of(*id).filter(|now| now.started == old.started).map(|now| (*id, now))
        };
        let mut members: Vec<_> = self.members.iter().filter_map(is_same).collect();
        let mut known: HashSet<_> = members.iter().map(|(id, _)| *id).collect();
        let mut admit = |members: &mut Vec<_>, ids: Vec<Pid>| {
            let new = ids.into_iter().filter(|id| known.insert(*id));
            let new = new.filter_map(|id| Some((id, Stat::of(id).filter(|it| !it.is_thread)?)));
            members.extend(new.take(most.saturating_add(1).saturating_sub(members.len())));
        };
        if self.members.is_empty() {
            admit(&mut members, vec![self.root]);
        }
        admit(&mut members, self.new_in_group());
        let mut searched = 0;
        while let Some(&(parent, _)) = members.get(searched) {
            found(parent);
            admit(&mut members, stat::children(parent));
            searched += 1;
        }
        self.members = members;
    }

    /// One whose parent has ended since the last search is nobody's child here.
    fn new_in_group(&mut self) -> Vec<Pid> {
        let Some(newest) = stat::newest_id() else { return Vec::new() };
        let since = std::mem::replace(&mut self.searched_to, newest);
        // Ids begin again from the bottom.
        let since = if since > newest { 0 } else { since };
        let ids = (since.max(newest - SEARCHED_IDS) + 1..=newest).filter_map(Pid::from_raw);
        // SAFETY: it takes only a number. rustix cannot give the group of a kernel thread, which is 0.
        let group_of = |id: &Pid| unsafe { libc::getpgid(id.as_raw_pid()) };
        ids.filter(|id| group_of(id) == self.root.as_raw_pid()).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn a_family_stirs_until_all_of_it_waits() {
        let mut shell = Command::new("sh");
        shell.args(["-c", "read go; while :; do :; done"]).stdin(Stdio::piped()).process_group(0);
        let mut shell = shell.spawn().unwrap();
        let mut family = Family::of(Pid::from_child(&shell));
        let mut comes_to = |is_stirring| {
            (0..45_000).any(|_| {
                thread::sleep(Duration::from_millis(1));
                family.measure(usize::MAX).is_stirring == is_stirring
            })
        };
        let has_settled = comes_to(false);
        shell.stdin.take().unwrap().write_all(b"\n").unwrap();
        let has_stirred = comes_to(true);
        shell.kill().unwrap();
        shell.wait().unwrap();
        assert!(has_settled && has_stirred);
        assert!(family.measure(usize::MAX).is_stirring, "one has gone");
        assert!(!family.measure(usize::MAX).is_stirring);
    }
}
