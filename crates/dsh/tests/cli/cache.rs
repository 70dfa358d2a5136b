//! A command starts only what it needs, and what it remembers is only a hint.

use std::fs;

use serde_json::json;

use crate::harness::{Dsh, PROFILE, Plugin, assert_mentions};

/// The plugins that `args` starts, by their prefix.
fn started(dsh: &Dsh, args: &[&str]) -> Vec<String> {
    dsh.clear_journal();
    dsh.run(args).success();
    let journal = dsh.journal();
    let mut names: Vec<_> =
        journal.iter().filter_map(|line| Some(line.strip_suffix("_apply")?.to_owned())).collect();
    names.sort();
    names
}

fn three_plugins() -> Dsh {
    let dsh = Dsh::with(Plugin::prefixed("other"));
    dsh.add(Plugin::prefixed("base")).success();
    dsh.add(Plugin::prefixed("app").needs("base", "*")).success();
    dsh
}

#[test]
fn a_call_starts_only_its_plugin_and_the_dependencies() {
    let dsh = three_plugins();
    assert_eq!(started(&dsh, &["tool", "call", "base_echo"]), ["base"]);
    assert_eq!(started(&dsh, &["tool", "call", "app_echo"]), ["app", "base"]);
}

#[test]
fn lists_start_nothing_unless_asked_to_verify() {
    let dsh = three_plugins();
    assert_eq!(started(&dsh, &["plugin", "list"]), [""; 0]);
    assert_eq!(started(&dsh, &["tool", "list"]), [""; 0]);
    assert_eq!(started(&dsh, &["plugin", "list", "--verify"]), ["app", "base", "other"]);
}

#[test]
fn adding_and_removing_start_no_other_plugin() {
    let dsh = three_plugins();
    assert_eq!(started(&dsh, &["plugin", "add", &dsh.create(Plugin::prefixed("new"))]), ["new"]);
    assert_eq!(started(&dsh, &["plugin", "remove", "new"]), [""; 0]);
}

#[test]
fn a_library_rebuilt_in_place_runs_at_the_next_call() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    assert_eq!(dsh.call("version", json!({})).value(), 1);
    dsh.create(Plugin::lab("lab").flag("-DVERSION=2"));
    assert_eq!(dsh.call("version", json!({})).value(), 2);
}

#[test]
fn the_list_notices_a_changed_library_manifest_or_configuration() {
    let dsh = Dsh::with(Plugin::lab("lab").preset("prefix", "a_"));
    dsh.edit("lab/cordis.yml", "a_", "b_");
    assert!(dsh.names("tool").contains(&"b_echo".into()));
    dsh.run(["plugin", "config", "lab", "prefix=c_"]).success();
    dsh.edit(PROFILE, "prefix: c_", "prefix: d_");
    assert!(dsh.names("tool").contains(&"d_echo".into()));
    dsh.write("lab/dist/libplugin.so", "text");
    assert_mentions(&dsh.reason("lab", "failed"), "not a shared library");
}

#[test]
fn a_tool_that_the_cache_has_never_seen_is_still_found() {
    let dsh = Dsh::with(Plugin::defining("mirror", [json!({ "name": "old" })]));
    dsh.write("mirror/tools.jsonl", r#"{"name": "new"}"#);
    dsh.run(["tool", "call", "new"]).success();
    dsh.run(["tool", "call", "old"]).fails_with("UNKNOWN_TOOL");
}

#[test]
fn arguments_are_checked_against_the_live_definition() {
    let taking = |kind| json!({ "name": "t", "parameters": { "a": { "type": kind } } });
    let dsh = Dsh::with(Plugin::defining("mirror", [taking("number")]));
    dsh.write("mirror/tools.jsonl", taking("string").to_string());
    assert_eq!(dsh.run(["tool", "call", "t", "a=1"]).success().json(), json!({ "a": "1" }));
    dsh.call("t", json!({ "a": 1 })).error("INVALID_ARGS");
}

#[test]
fn a_failure_is_never_remembered() {
    let dsh = Dsh::with(Plugin::defining("mirror", [json!({ "name": "t" })]));
    fs::rename(dsh.path("mirror/tools.jsonl"), dsh.path("away")).unwrap();
    dsh.call("t", json!({})).error("PLUGIN_UNAVAILABLE");
    assert_eq!(dsh.plugin("mirror")["status"], "failed");
    fs::rename(dsh.path("away"), dsh.path("mirror/tools.jsonl")).unwrap();
    assert_eq!(dsh.plugin("mirror")["status"], "active");
}

#[test]
fn a_deleted_cache_is_rebuilt() {
    let dsh = three_plugins();
    fs::remove_dir_all(dsh.path("home/cache")).unwrap();
    dsh.run(["tool", "call", "app_echo"]).success();
    assert_eq!(started(&dsh, &["tool", "call", "base_echo"]), ["base"]);
}

#[test]
fn a_damaged_cache_is_rebuilt() {
    let damages: [fn(&mut Vec<u8>); 3] =
        [Vec::clear, |bytes| bytes.truncate(bytes.len() / 2), |bytes| bytes.fill(b'?')];
    for damage in damages {
        let dsh = Dsh::with(Plugin::lab("lab"));
        let files = dsh.files("home/cache");
        assert!(!files.is_empty());
        for file in files {
            let mut bytes = fs::read(&file).unwrap();
            damage(&mut bytes);
            dsh.write(file, bytes);
        }
        dsh.run(["tool", "call", "echo"]).success();
        assert_eq!(dsh.plugin("lab")["status"], "active");
    }
}
