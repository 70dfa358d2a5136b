//! From a new library being in place to its first answer through `dsh mcp`, debounce included.
//!
//! The client asks every 2 ms, so a time may be that much too high.

use std::fs;
use std::time::Instant;

use crate::harness::{Dsh, Kind, Plugin, wait_until};
use crate::measure::{percentile, rounds, since};

const ROUNDS: usize = 61;

pub fn run() {
    println!("| `reload` | median ms | p95 ms |\n|---|--:|--:|");
    for mode in ["overlap", "restart"] {
        let lab = Plugin::lab_of(Kind::Native, "lab").yaml(&format!("reload: {mode}"));
        let dsh = Dsh::with(lab.clone());
        let code = |folder| dsh.path(folder).join(Kind::Native.main());
        let mcp = dsh.mcp();
        mcp.wait_for_version(1);
        let reload = |version| {
            dsh.create(lab.clone().version(version).folder("staged"));
            wait_until("the old worker to end", || dsh.processes().len() == 2);
            let start = Instant::now();
            fs::rename(code("staged"), code("lab")).unwrap();
            mcp.wait_for_version(version);
            since(start)
        };
        let times: Vec<_> = (0..rounds(ROUNDS)).map(|round| reload(2 - round as u32 % 2)).collect();
        let [median, p95] = [50, 95].map(|percent| percentile(times.clone(), percent));
        println!("| {mode} | {median:.1} | {p95:.1} |");
        mcp.finish().success();
    }
}
