//! Finds processes by their parents, where a process group would miss them.

use std::io;

use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

use super::stat::{self, Stat};

/// While this exists, a descendant whose parent ends becomes a child of this process.
pub struct Orphans {
    /// Not a plugin's doing: a shell may start a child, and then become dsh.
    earlier: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> io::Result<Self> {
        set_child_subreaper(Some(getpid()))?;
        Ok(Self { earlier: children_of(getpid()).into_iter().map(|(pid, _)| pid).collect() })
    }

    /// Ends every new child, and names those that nothing but a kill had ended. Call it once all
    /// the workers have exited.
    pub fn end(mut self) -> Vec<String> {
        let mut names = Vec::new();
        // Each one's own children become ours as it ends.
        while let Some((pid, name)) =
            children_of(getpid()).into_iter().find(|(pid, _)| !self.earlier.contains(pid))
        {
            self.earlier.push(pid);
            if kill_process(pid, Signal::KILL).is_err() || was_killed(pid) {
                names.push(name);
            }
        }
        names
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        let _ = set_child_subreaper(None);
    }
}

fn was_killed(child: Pid) -> bool {
    let ended = waitpid(Some(child), WaitOptions::empty()).ok().flatten();
    ended.is_some_and(|(_, status)| status.terminating_signal() == Some(Signal::KILL.as_raw()))
}

/// Asks a child and its descendants to end, if dropped before [`Self::spare`]. It is for a program
/// that may need the terminal, and so cannot have a process group of its own.
pub struct Descendants(Option<Pid>);

impl Descendants {
    pub fn of(child: Option<u32>) -> Self {
        Self(child.and_then(|id| Pid::from_raw(id as i32)))
    }

    pub fn spare(mut self) {
        self.0 = None;
    }
}

impl Drop for Descendants {
    fn drop(&mut self) {
        // Once it has been waited for, its id may be another's.
        let is_ours = |id: &Pid| children_of(getpid()).iter().any(|(child, _)| child == id);
        let Some(root) = self.0.filter(is_ours) else { return };
        // Stopped before it is searched, so that none starts another or sees one end meanwhile.
        let (mut found, mut searched) = (vec![root], 0);
        while let Some(&parent) = found.get(searched) {
            let _ = kill_process(parent, Signal::STOP);
            found.extend(children_of(parent).into_iter().map(|(pid, _)| pid));
            searched += 1;
        }
        for signal in [Signal::TERM, Signal::CONT] {
            for &pid in &found {
                let _ = kill_process(pid, signal);
            }
        }
    }
}

fn children_of(parent: Pid) -> Vec<(Pid, String)> {
    let named = |child| Some((child, Stat::of(child)?.name));
    stat::children(parent).into_iter().filter_map(named).collect()
}
