//! A store that is damaged or full, and commands that are killed while they fill it.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use rustix::process::Signal;

use super::git::commit;
use super::npm::{online, publish};
use super::*;
use crate::harness::wait_until;

#[test]
fn update_and_add_repair_any_file_that_has_changed_or_gone() {
    let dsh = Dsh::new();
    let hash = sha256(&pack(&dsh, lab("lab", 1).file("data/words", "one")));
    let harms: [fn(&Path) -> std::io::Result<()>; 7] = [
        |it| fs::write(it.join("dist/libplugin.so"), ""),
        |it| fs::write(it.join("data/words"), "two"),
        |it| fs::set_permissions(it.join("data/words"), fs::Permissions::from_mode(0o755)),
        |it| fs::remove_dir_all(it.join("data")),
        |it| fs::remove_file(it.join("cordis.yml")),
        |it| fs::write(it.join(".dsh-inventory.json"), ""),
        |it| fs::remove_dir_all(it).and_then(|()| fs::create_dir(it)),
    ];
    for source in ["lab.tgz".into(), format!("lab.tgz#sha256={hash}")] {
        let add = format!("add {source}");
        plugin(&dsh, &add).success();
        let (folder, before) = (stored(&dsh, "lab"), state(&dsh));
        for harm in harms {
            for (repair, word) in [("update", "Restored lab"), (&add, "Checked lab")] {
                harm(&folder).unwrap();
                plugin(&dsh, repair).success().says(word);
                assert_eq!(state(&dsh), before);
                assert_eq!(dsh.read(folder.join("data/words")), "one");
            }
        }
        assert_eq!(version(&dsh, "lab"), 1);
    }
}

#[test]
fn a_file_that_a_plugin_has_added_is_no_damage() {
    let dsh = settled();
    let cache = stored(&dsh, "old").join("__pycache__/a");
    dsh.write(&cache, "");
    plugin(&dsh, "update").success().says("up to date");
    plugin(&dsh, "add old.tgz").success().never_says("Repaired");
    assert!(cache.exists());
}

#[test]
fn a_version_from_before_inventories_is_repaired_too() {
    let dsh = settled();
    let folder = stored(&dsh, "old");
    fs::remove_file(folder.join(".dsh-inventory.json")).unwrap();
    plugin(&dsh, "update").success().says("up to date");
    fs::write(folder.join("dist/libplugin.so"), "").unwrap();
    plugin(&dsh, "update").success().says("Restored old");
    assert_eq!(version(&dsh, "old"), 1);
}

#[test]
fn an_inventory_of_format_1_is_checked_and_a_newer_one_is_left_alone() {
    let dsh = settled();
    let folder = stored(&dsh, "old");
    dsh.write(folder.join(".dsh-inventory.json"), r#"{"format":2,"files":["words"]}"#);
    plugin(&dsh, "update").success().says("up to date");
    dsh.write(folder.join(".dsh-inventory.json"), include_str!("../format-1/dsh-inventory.json"));
    dsh.write(folder.join("words"), "one");
    plugin(&dsh, "update").success().says("up to date");
    dsh.write(folder.join("words"), "two");
    plugin(&dsh, "update").success().says("Restored old");
}

#[test]
fn a_locked_repair_keeps_the_pin_and_a_running_host_recovers() {
    let dsh = Dsh::new();
    commit(&dsh, Plugin::lab("lab").folder("repo"));
    plugin(&dsh, "add git+./repo").success();
    commit(&dsh, Plugin::lab("lab").folder("repo").version(2));
    fs::write(stored(&dsh, "lab").join("dist/libplugin.so"), "").unwrap();
    let mcp = dsh.mcp();
    mcp.wait_for_log("dsh plugin update lab --locked");
    plugin(&dsh, "update --locked").success().warns("Repaired");
    mcp.wait_for_log("Loaded lab");
    assert_eq!(mcp.call("version", json!({})).value(), 1);
}

#[test]
fn an_installed_package_is_repaired_too() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    publish(&registry, "dep", 1, json!({}), file("package/index.js", "whole"));
    publish(&registry, "js", 1, json!({ "dependencies": { "dep": "1" } }), script("package/", 1));
    online(&dsh, &registry, "add js").success();
    let dep = stored(&dsh, "js").join("node_modules/dep/index.js");
    dsh.write(&dep, "");
    online(&dsh, &registry, "update").success().never_says("--allow-build");
    assert_eq!(dsh.read(dep), "whole");

    online(&dsh, &registry, "add js --allow-build").success();
    fs::remove_dir_all(stored(&dsh, "js").join("node_modules")).unwrap();
    online(&dsh, &registry, "update").success().warns("had `--allow-build` before");
}

/// A limit on the size of files stands in for the disk, since only root may mount a small one.
#[test]
fn a_write_that_fails_is_not_blamed_on_the_source() {
    let (dsh, server) = (settled(), Server::start());
    let mut random = fastrand::Rng::with_seed(1);
    let large = lab("lab", 1).file("data", Vec::from_iter((0..1 << 20).map(|_| random.u8(..))));
    commit(&dsh, large.clone().folder("repo"));
    let url = server.serve("/lab.tgz", Answer::Whole(pack(&dsh, large)));
    let before = state(&dsh);
    for source in ["lab.tgz", &url, "git+./repo"] {
        let mut add = confined(&dsh, "sh");
        add.args([
            "-c",
            r#"trap '' XFSZ; ulimit -f 200; exec "$0" plugin add "$1""#,
            BINARY,
            source,
        ]);
        Run::of(&mut add).fails_with("data/store: File too large").warns("free some space");
        assert_eq!(state(&dsh), before);
    }
}

#[test]
fn what_a_killed_download_left_is_cleared_before_the_next_begins() {
    let (dsh, server) = (settled(), Server::start());
    let url = server.serve("/slow.tgz", Answer::Stalled(pack(&dsh, lab("lab", 1))));
    let downloads =
        || Vec::from_iter(dsh.files(STORE).into_iter().filter(|it| it.ends_with("archive")));
    let mut left = Vec::new();
    for _ in 0..2 {
        let add = Running::start(&mut plugin_command(&dsh, &format!("add {url}")));
        // A leftover is renamed just before it is deleted.
        let is_new = |it: &_| !left.contains(it) && !format!("{it:?}").contains(".unused/");
        wait_until("a new download", || downloads().iter().any(is_new));
        add.signal(Signal::KILL);
        assert!(!add.finish().status.success());
        left = downloads();
        assert_eq!(left.len(), 1);
    }
    plugin(&dsh, "update --locked").success();
    assert_eq!(stored_versions(&dsh), 1);
}
