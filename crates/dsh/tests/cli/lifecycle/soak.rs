//! Many changes leave the host as they found it. The benchmark `soak` is the long form.

use super::*;
use crate::harness::{Footprint, Soak};

for_each_kind![
    reloads_and_crashes_under_load_cost_no_other_call_and_leak_nothing,
    a_removed_plugin_leaves_no_descriptor,
];

fn reloads_and_crashes_under_load_cost_no_other_call_and_leak_nothing(kind: Kind) {
    let soak = Soak::start(kind);
    soak.run(5, 1);
    let before = soak.footprint();
    let [lab, other] = soak.run(25, 5);
    let after = soak.footprint();
    assert!(lab.answered > 0 && other.answered > 0, "{lab:?} {other:?}");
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
