//! Reloads and crashes of one plugin, while it and a second one are called nonstop.
//!
//! It panics if a call to the second fails, or a call to the first that met no crash.

use crate::harness::{Footprint, Kind, Soak};
use crate::measure::rounds;

const CRASHES: usize = 200;
const RELOADS_PER_CRASH: usize = 5;

pub fn run() {
    let crashes = rounds(CRASHES);
    let reloads = crashes * RELOADS_PER_CRASH;
    let soak = Soak::start(Kind::Native);
    // Lets buffers and thread pools reach their working size.
    soak.run(50, 10);
    let before = soak.footprint();
    let tallies = soak.run(reloads, crashes);
    let after = soak.footprint();
    soak.finish();

    println!("{reloads} reloads and {crashes} crashes\n");
    println!("| plugin | calls answered | ended by a crash | other failures |\n|---|--:|--:|--:|");
    for (plugin, tally) in ["reloaded", "second"].iter().zip(tallies) {
        println!("| {plugin} | {} | {} | 0 |", tally.answered, tally.crashed);
    }
    println!("\n| host | resident MiB | descriptors | files in its home |\n|---|--:|--:|--:|");
    for (when, Footprint { memory_kib, descriptors, files }) in
        [("before", before), ("after", after)]
    {
        println!("| {when} | {:.1} | {descriptors} | {files} |", memory_kib as f64 / 1024.0);
    }
}
