use std::fs;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::thread;

use serde_json::json;

use super::{Dsh, Kind, Mcp, Plugin, wait_until};

/// A server whose plugin `lab` is reloaded and crashed, while it and `other` are called nonstop.
pub struct Soak {
    mcp: Mcp,
    dsh: Dsh,
    kind: Kind,
    version: AtomicU32,
    /// Counts the starts and ends of deliberate crashes, so it is odd during one.
    crash_edges: AtomicU32,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub answered: usize,
    /// Calls that were running in a worker when it was made to crash.
    pub crashed: usize,
}

/// What the host holds.
#[derive(Debug)]
pub struct Footprint {
    pub memory_kib: usize,
    pub descriptors: usize,
    pub files: usize,
}

impl Soak {
    pub fn start(kind: Kind) -> Self {
        let dsh = Dsh::with(Plugin::lab_of(kind, "lab"));
        dsh.add(Plugin::prefixed_of(kind, "other")).success();
        Self { mcp: dsh.mcp(), dsh, kind, version: 1.into(), crash_edges: 0.into() }
    }

    /// Gives the tallies of `lab` and `other`. Any failure but a deliberate crash's is a panic.
    pub fn run(&self, reloads: usize, crashes: usize) -> [Tally; 2] {
        let is_over = AtomicBool::new(false);
        thread::scope(|scope| {
            let is_over = &is_over;
            let loads = [("echo", true), ("other_echo", false)]
                .map(|(tool, may_crash)| scope.spawn(move || self.load(tool, may_crash, is_over)));
            // On a thread of its own, so that its panic still ends the load.
            let upsets = scope.spawn(|| self.upset(reloads, crashes)).join();
            is_over.store(true, SeqCst);
            upsets.unwrap();
            loads.map(|load| load.join().unwrap())
        })
    }

    fn upset(&self, reloads: usize, crashes: usize) {
        for round in 0..reloads {
            let version = 3 - self.version.load(SeqCst);
            self.version.store(version, SeqCst);
            self.dsh.create(Plugin::lab_of(self.kind, "lab").version(version));
            self.mcp.wait_for_version(version);
            if (round + 1) * crashes / reloads > round * crashes / reloads {
                self.crash_edges.fetch_add(1, SeqCst);
                self.mcp.call("exit", json!({ "status": 3 })).error("PLUGIN_CRASHED");
                self.crash_edges.fetch_add(1, SeqCst);
                assert_eq!(self.mcp.call("version", json!({})).value(), version);
            }
        }
    }

    fn load(&self, tool: &str, may_crash: bool, is_over: &AtomicBool) -> Tally {
        let mut tally = Tally::default();
        while !is_over.load(SeqCst) {
            let (args, edges) = (json!({ "n": tally.answered }), self.crash_edges.load(SeqCst));
            match self.mcp.call(tool, args.clone()).try_value() {
                Ok(value) => {
                    assert_eq!(value, args);
                    tally.answered += 1;
                }
                Err(error) => {
                    let met_a_crash = edges % 2 == 1 || edges != self.crash_edges.load(SeqCst);
                    let is_excused =
                        may_crash && met_a_crash && error.starts_with("PLUGIN_CRASHED");
                    assert!(is_excused, "{tool}: {error}");
                    tally.crashed += 1;
                }
            }
        }
        tally
    }

    pub fn footprint(&self) -> Footprint {
        Footprint::of(&self.dsh, &self.mcp, self.kind.processes(2))
    }

    pub fn finish(self) {
        self.mcp.finish().success();
        self.dsh.wait_for_no_processes();
    }
}

impl Footprint {
    /// Measures once only so many `processes` are left, and the pipes to the rest are closed.
    pub fn of(dsh: &Dsh, mcp: &Mcp, processes: usize) -> Self {
        mcp.tools();
        wait_until("old workers to end", || dsh.processes().len() == processes);
        let host = format!("/proc/{}", mcp.pid());
        let count = || {
            mcp.tools();
            (fs::read_dir(format!("{host}/fd")).unwrap().count(), dsh.files("home").len())
        };
        let mut counts = count();
        wait_until("the host to settle", || {
            let last = std::mem::replace(&mut counts, count());
            last == counts && (0..3).all(|_| count() == last)
        });
        let status = fs::read_to_string(format!("{host}/status")).unwrap();
        let memory =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
        let (descriptors, files) = counts;
        Self { memory_kib: memory.unwrap().trim().parse().unwrap(), descriptors, files }
    }
}

impl Mcp {
    /// Calls the lab until its code is at `version`. None of those calls may fail.
    #[track_caller]
    pub fn wait_for_version(&self, version: u32) {
        let what = format!("version {version}");
        wait_until(&what, || self.call("version", json!({})).value() == version);
    }
}
