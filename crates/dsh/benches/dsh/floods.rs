//! Each flood at its full size, against the default limits, while a second plugin is called.
//!
//! It panics if a call to the second fails.

use crate::harness::{FLOODS, Siege, Toll, Transport};
use crate::measure::rounds;

pub fn run() {
    println!("| flood | stdio: peak MiB | worst wait, ms | HTTP: peak MiB | worst wait, ms |");
    println!("|---|--:|--:|--:|--:|");
    for flood in FLOODS {
        let [stdio, http] = [Transport::Stdio, Transport::Http].map(|transport| {
            let (mut peak, mut wait) = (0, 0);
            for _ in 0..rounds(3) {
                let Toll { peak_kib, worst_wait, .. } =
                    Siege::start(transport, 1).endure(flood.run);
                (peak, wait) = (peak.max(peak_kib >> 10), wait.max(worst_wait.as_millis()));
            }
            format!("{peak} | {wait}")
        });
        println!("| {} | {stdio} | {http} |", flood.name);
    }
}
