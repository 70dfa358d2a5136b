//! Reloads and crashes of every kind of plugin in one host, under load and behind a guard.
//!
//! It panics if a call passes the guard unseen, or fails without having met a deliberate crash.

use crate::harness::{Breed, Footprint, Soak};
use crate::measure::rounds;

/// Of each kind of plugin.
const CRASHES: usize = 500;
const RELOADS_PER_CRASH: usize = 5;

pub fn run() {
    let (crashes, breeds) = (rounds(CRASHES), Breed::ALL.len());
    let reloads = crashes * RELOADS_PER_CRASH;
    let soak = Soak::start();
    // Lets buffers and thread pools reach their working size.
    soak.run(50, 10);
    let before = soak.footprint();
    let report = soak.run(reloads, crashes);
    let after = soak.footprint();
    soak.finish();

    println!("{} reloads and {} crashes,", breeds * reloads, breeds * crashes);
    println!(
        "{} reloads of the guard and {} idle stops\n",
        report.guard_reloads, report.idle_stops
    );
    println!("| plugin | calls answered | denied | ended by a crash |\n|---|--:|--:|--:|");
    for (plugin, tally) in report.calls {
        println!("| {plugin} | {} | {} | {} |", tally.answered, tally.denied, tally.crashed);
    }
    println!("\n| host | resident MiB | descriptors | files in its home |\n|---|--:|--:|--:|");
    for (when, Footprint { memory_kib, descriptors, files }) in
        [("before", before), ("after", after)]
    {
        println!("| {when} | {:.1} | {descriptors} | {files} |", memory_kib as f64 / 1024.0);
    }
}
