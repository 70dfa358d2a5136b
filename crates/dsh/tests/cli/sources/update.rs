//! `dsh plugin update`.

use rustix::process::Signal;

use super::*;

#[test]
fn update_moves_the_pin_and_keeps_the_settings() {
    let dsh = Dsh::new();
    let coloured = |n| lab("lab", n).preset("colour", "red");
    pack(&dsh, coloured(1));
    plugin(&dsh, "add lab.tgz --set colour=blue").success();
    plugin(&dsh, "update").success().says("up to date");
    let hash = sha256(&pack(&dsh, coloured(2)));
    let mcp = dsh.mcp();
    assert_eq!(mcp.call("lab_version", json!({})).value(), 1);
    Run::of(plugin_command(&dsh, "update lab").current_dir(dsh.path("home"))).success();
    crate::harness::wait_until("the reload", || mcp.call("lab_version", json!({})).value() == 2);
    assert_mentions(&dsh.read(PROFILE), &hash);
    assert_mentions(&dsh.read(PROFILE), "colour: blue");
    crate::harness::wait_until("the old version to go", || stored_versions(&dsh) == 1);
}

#[test]
fn the_old_version_stays_if_the_new_one_does_not_load() {
    let dsh = settled();
    pack(&dsh, lab("renamed", 2).folder("old"));
    refused(&dsh, "update", "now holds renamed");
    pack(&dsh, lab("old", 2).preset("apply", "fail"));
    refused(&dsh, "update", "kept the old version of old");
    assert_eq!(version(&dsh, "old"), 1);
    plugin(&dsh, "disable old").success();
    refused(&dsh, "update", "kept the old version of old");
    pack(&dsh, lab("old", 2));
    plugin(&dsh, "update").success();
    assert_eq!(dsh.plugin("old")["status"], "disabled");
}

#[test]
fn one_failure_does_not_hold_up_the_others() {
    let dsh = settled();
    let hash = sha256(&pack(&dsh, lab("fixed", 1)));
    pack(&dsh, lab("new", 1));
    let folder = dsh.create(lab("mine", 1));
    plugin(&dsh, &format!("add fixed.tgz#sha256={hash} new.tgz {folder}")).success();
    fs::remove_file(dsh.path("old.tgz")).unwrap();
    pack(&dsh, lab("fixed", 2));
    pack(&dsh, lab("new", 2));
    let rows = plugin(&dsh, "update --json old fixed new mine").exits(1).json();
    assert_eq!([0, 1, 2, 3].map(|n| &rows[n]["status"]), ["failed", "pinned", "updated", "linked"]);
    refused(&dsh, "update new neww", "there is no plugin neww");
}

#[test]
fn update_brings_back_a_version_that_was_deleted() {
    let dsh = settled();
    fs::remove_dir_all(dsh.path(STORE)).unwrap();
    plugin(&dsh, "update").success();
    assert_eq!(version(&dsh, "old"), 1);
}

#[test]
fn ctrl_c_while_the_new_version_loads_keeps_the_old() {
    let dsh = settled();
    pack(&dsh, lab("old", 2).preset("apply", "hang"));
    dsh.limit("applyMs: 600000");
    dsh.clear_journal();
    let before = state(&dsh);
    let update = Running::start(&mut plugin_command(&dsh, "update"));
    dsh.wait_for_journal("old_apply");
    update.signal(Signal::INT);
    update.finish().exits(130);
    assert_eq!(state(&dsh), before);
}
