//! A measured process with its descendants, and what `/proc` says that they use.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use rustix::process::{Pid, Signal, kill_process};

use crate::harness::wait_until;

pub const MIB: f64 = 1024.0 * 1024.0;

/// Dropping it ends it and waits for its descendants, which would slow the next round.
pub struct Tree(pub Child);

impl Tree {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    /// The `/proc` folder of each process, with the first one first.
    pub fn processes(&self) -> Vec<PathBuf> {
        with_descendants(self.0.id())
    }

    /// In MiB. A page that several processes share is divided among them.
    pub fn pss(&self) -> f64 {
        self.processes().iter().map(|process| memory(process, "Pss:")).sum()
    }

    pub fn cpu_microseconds(&self) -> f64 {
        self.activity()[0] * 1000.0
    }

    /// The milliseconds of CPU time and the wake-ups so far, of all threads.
    pub fn activity(&self) -> [f64; 2] {
        activity(self.processes())
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let processes = self.processes();
        let _ = kill_process(Pid::from_child(&self.0), Signal::TERM);
        let _ = self.0.wait();
        // A zombie has no `exe`.
        wait_until("the workers to end", || processes.iter().all(|it| !it.join("exe").exists()));
    }
}

/// Of the benchmark itself, and all that it has running.
pub fn own_cpu_microseconds() -> f64 {
    activity(with_descendants(std::process::id()))[0] * 1000.0
}

fn with_descendants(id: u32) -> Vec<PathBuf> {
    let mut children = HashMap::<_, Vec<_>>::new();
    for entry in fs::read_dir("/proc").unwrap().flatten() {
        if let Some(parent) = field(&entry.path().join("status"), "PPid:") {
            children.entry(folder(parent as u32)).or_default().push(entry.path());
        }
    }
    let (mut tree, mut next) = (vec![folder(id)], 0);
    while let Some(parent) = tree.get(next) {
        tree.extend(children.remove(parent).unwrap_or_default());
        next += 1;
    }
    tree
}

fn activity(processes: Vec<PathBuf>) -> [f64; 2] {
    let threads = |process: PathBuf| fs::read_dir(process.join("task")).unwrap().flatten();
    let (mut time, mut wake_ups) = (0.0, 0.0);
    for thread in processes.into_iter().flat_map(threads) {
        time += field(&thread.path().join("schedstat"), "").expect("schedstat") / 1e6;
        wake_ups += field(&thread.path().join("status"), "voluntary_ctxt_switches:").unwrap();
    }
    [time, wake_ups]
}

/// A line of `smaps_rollup`, in MiB.
pub fn memory(process: &Path, name: &str) -> f64 {
    field(&process.join("smaps_rollup"), name).expect(name) / 1024.0
}

/// The most that a process has had resident, in MiB. The kernel keeps no such mark for PSS.
pub fn peak(process: &Path) -> f64 {
    field(&process.join("status"), "VmHWM:").unwrap() / 1024.0
}

fn folder(id: u32) -> PathBuf {
    format!("/proc/{id}").into()
}

fn field(file: &Path, name: &str) -> Option<f64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}
