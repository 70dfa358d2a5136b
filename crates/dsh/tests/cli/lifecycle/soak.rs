//! Many changes leave the host as they found it. The benchmark `soak` is the long form.

use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use super::*;
use crate::harness::{Breed, Footprint, Soak};

for_each_kind![a_removed_plugin_leaves_no_descriptor];

#[test]
fn reloads_and_crashes_under_load_cost_no_other_call_and_leak_nothing() {
    let soak = Soak::start();
    soak.run(5, 1);
    let before = soak.footprint();
    let report = soak.run(15, 3);
    let after = soak.footprint();
    assert_eq!(report.calls.len(), 2 * Breed::ALL.len() + 1);
    for (plugin, tally) in &report.calls {
        assert!(tally.answered > 0 && tally.denied > 0, "{plugin}: {tally:?}");
    }
    assert!(report.guard_reloads > 0 && report.idle_stops > 0, "{report:?}");
    assert_eq!((after.descriptors, after.files), (before.descriptors, before.files));
    assert!(after.memory_kib < before.memory_kib + 4096, "{before:?} {after:?}");
    soak.finish();
}

fn a_removed_plugin_leaves_no_descriptor(kind: Kind) {
    let (dsh, mcp) = serve([other(kind)]);
    let before = Footprint::of(&dsh, &mcp, kind.processes(1));
    dsh.add(lab(kind)).success();
    wait_for_listing(&mcp, "echo", true);
    dsh.run(["plugin", "remove", "lab"]).success();
    wait_until("descriptors to close", || {
        Footprint::of(&dsh, &mcp, kind.processes(1)).descriptors == before.descriptors
    });
}

#[test]
fn after_a_rush_of_calls_every_process_goes_to_sleep() {
    let (dsh, mcp) = serve([Plugin::prefixed("native"), Plugin::lab_server("bridged", 1)]);
    for tool in ["native_version", "bridged_version"] {
        for _ in 0..200 {
            assert_eq!(ask(&mcp, tool), 1);
        }
    }
    let time_spent = |process: PathBuf| fs::read_to_string(process.join("schedstat")).unwrap();
    let times = || Vec::from_iter(dsh.processes().into_iter().map(time_spent));
    wait_until("a time in which no process runs", || {
        let before = times();
        sleep(Duration::from_millis(100));
        before.len() == 4 && times() == before
    });
}
