//! What the store keeps and frees.

use rustix::process::Signal;

use super::*;

#[test]
fn a_version_is_kept_once_and_freed_with_its_last_profile() {
    let dsh = settled();
    plugin(&dsh, "add old.tgz --profile web").success();
    plugin(&dsh, "remove old").success();
    assert_eq!(stored_versions(&dsh), 1);
    dsh.run(["--profile", "web", "tool", "call", "old_version"]).success();
    dsh.run(["profile", "remove", "web"]).success();
    assert_eq!(stored_versions(&dsh), 0);
    plugin(&dsh, "add old.tgz").success();
    plugin(&dsh, "remove old").success();
    assert_eq!(stored_versions(&dsh), 0);
}

#[test]
fn a_folder_that_replaces_a_fetched_plugin_frees_it() {
    let dsh = settled();
    dsh.add(lab("old", 2)).success().says("old.tgz");
    assert!(!dsh.read(PROFILE).contains("origin"));
    assert_eq!(stored_versions(&dsh), 0);
}

#[test]
fn nothing_is_freed_while_a_profile_is_unreadable() {
    let dsh = settled();
    dsh.write("home/profiles/work/profile.yml", "plugins: [");
    plugin(&dsh, "remove old").success();
    assert_eq!(stored_versions(&dsh), 1);
}

#[test]
fn concurrent_adds_keep_what_worked_and_nothing_else() {
    let dsh = Dsh::new();
    for name in ["a", "b", "c"] {
        pack(&dsh, lab(name, 1));
    }
    pack(&dsh, lab("bad", 1).preset("apply", "fail"));
    let names = ["a", "bad", "a", "b", "bad", "c", "b"];
    let adds =
        names.map(|name| Running::start(&mut plugin_command(&dsh, &format!("add {name}.tgz"))));
    for (name, add) in names.into_iter().zip(adds) {
        add.finish().exits((name == "bad").into());
    }
    assert_eq!(["a", "b", "c"].map(|name| version(&dsh, name)), [1, 1, 1]);
    assert_eq!(stored_versions(&dsh), 3);
}

#[test]
fn an_add_under_way_keeps_its_files_until_it_is_interrupted() {
    let dsh = settled();
    pack(&dsh, lab("slow", 1).preset("apply", "hang"));
    dsh.limit("applyMs: 600000");
    let add = Running::start(&mut plugin_command(&dsh, "add slow.tgz"));
    dsh.wait_for_journal("slow_apply");
    plugin(&dsh, "remove old").success();
    assert_eq!(stored_versions(&dsh), 2);
    add.signal(Signal::INT);
    add.finish().exits(130);
    assert_eq!((dsh.names("plugin").len(), stored_versions(&dsh)), (0, 0));
}

#[test]
fn what_a_killed_add_left_is_freed_by_the_next() {
    let dsh = settled();
    let before = state(&dsh);
    dsh.write(format!("{STORE}/.tmpAbc123/files/half"), "");
    plugin(&dsh, "add old.tgz").success();
    assert_eq!(state(&dsh), before);
}

#[test]
fn a_home_that_is_moved_keeps_its_plugins() {
    let (before, dsh) = (settled(), Dsh::new());
    fs::rename(before.path("home"), dsh.path("home")).unwrap();
    assert_eq!(version(&dsh, "old"), 1);
    dsh.add(lab("new", 1)).success();
    assert_eq!((version(&dsh, "old"), stored_versions(&dsh)), (json!(1), 1));
}

#[test]
fn a_version_is_freed_only_after_its_running_calls() {
    let dsh = Dsh::new();
    pack(&dsh, Plugin::lab("lab"));
    plugin(&dsh, "add lab.tgz").success();
    let mcp = dsh.mcp();
    let call = mcp.begin("gate", json!({}));
    dsh.wait_for_journal("at the gate");
    pack(&dsh, Plugin::lab("lab").version(2));
    plugin(&dsh, "update").success();
    mcp.wait_for_version(2);
    assert_eq!(stored_versions(&dsh), 2);
    dsh.write("gate", "");
    assert_eq!(mcp.reply(call).value(), 1);
    crate::harness::wait_until("the old version to go", || stored_versions(&dsh) == 1);
}

#[test]
fn a_host_frees_nothing_that_is_taken_out_by_hand() {
    let dsh = Dsh::new();
    pack(&dsh, Plugin::lab("lab"));
    plugin(&dsh, "add lab.tgz").success();
    let (mcp, whole) = (dsh.mcp(), dsh.read(PROFILE));
    mcp.wait_for_version(1);
    dsh.write(PROFILE, "# nothing for now");
    mcp.wait_for_log("Unloaded lab");
    mcp.finish().success();
    dsh.write(PROFILE, whole);
    dsh.run(["tool", "call", "echo"]).success();
}

#[test]
fn freeing_does_not_make_a_deleted_store_again() {
    let dsh = Dsh::new();
    pack(&dsh, Plugin::lab("lab"));
    plugin(&dsh, "add lab.tgz").success();
    let mcp = dsh.mcp();
    mcp.wait_for_version(1);
    fs::remove_dir_all(dsh.path(STORE)).unwrap();
    mcp.finish().success();
    assert!(!dsh.path(STORE).exists(), "made by the host");
    plugin(&dsh, "remove lab").success();
    assert!(!dsh.path(STORE).exists(), "made by the command");
}

#[test]
fn unknown_keys_of_an_origin_survive() {
    let dsh = settled();
    dsh.edit(PROFILE, "    pin:", "    note: mine\n    pin:");
    plugin(&dsh, "disable old").success();
    assert_mentions(&dsh.read(PROFILE), "note: mine");
}
