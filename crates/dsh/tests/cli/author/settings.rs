//! `--set`, beside `--plugin`.

use serde_json::{Value, json};

use crate::harness::{Dsh, Mcp, PROFILE, Plugin};

fn needing(name: &str, key: &str) -> Plugin {
    Plugin::prefixed(name).setting(key, json!({ "type": "integer", "required": true }))
}

#[track_caller]
fn config(dsh: &Dsh, line: &str) -> Value {
    let mut config = dsh.run(line.split(' ')).success().json()["config"].take();
    config.as_object_mut().unwrap().remove("prefix");
    config
}

#[test]
fn it_works_at_any_position_and_for_any_front_end() {
    let dsh = Dsh::new();
    dsh.create(needing("a", "size").preset("word", "usual"));
    dsh.run(["--plugin", "a", "tool", "call", "a_context"]).fails_with("size: required");
    for line in [
        "--plugin a --set size=1 --set word=7 tool call a_context",
        "--set size=1 tool --plugin a call a_context --set=word=7",
    ] {
        assert_eq!(config(&dsh, line), json!({ "size": 1, "word": "7" }));
    }
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp", "--plugin", "a", "--set", "size=2"]));
    mcp.initialize("2025-11-25");
    assert_eq!(mcp.call("a_context", json!({})).value()["config"]["size"], 2);
}

#[test]
fn it_goes_on_top_of_the_profiles_settings_and_is_not_saved() {
    let dsh = Dsh::new();
    dsh.create(needing("a", "size").preset("word", "usual"));
    dsh.run(["--set", "size=1", "plugin", "add", "./a", "--set", "word=stored"]).success();
    let profile = dsh.read(PROFILE);
    let given = config(&dsh, "tool call a_context --plugin a --set size=2");
    assert_eq!(given, json!({ "size": 2, "word": "stored" }));
    assert_eq!(dsh.read(PROFILE), profile);
    assert_eq!(config(&dsh, "tool call a_context")["size"], 1);
}

#[test]
fn each_goes_to_the_nearest_plugin_that_has_that_setting() {
    let dsh = Dsh::new();
    for plugin in [needing("a", "size").preset("word", "usual"), needing("b", "size")] {
        dsh.create(plugin);
    }
    let call = "--plugin a --set size=1 --plugin b --set size=2 --set word=w tool call";
    assert_eq!(config(&dsh, &format!("{call} a_context")), json!({ "size": 1, "word": "w" }));
    assert_eq!(config(&dsh, &format!("{call} b_context")), json!({ "size": 2 }));
}

#[test]
fn one_that_nothing_would_take_is_refused() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.create(needing("a", "size"));
    dsh.run(["tool", "list", "--plugin", "a", "--set", "sise=1"])
        .fails_with("did you mean `size`?");
    dsh.run(["tool", "list", "--plugin", "a", "--set", "size"]).exits(2);
    for line in
        ["tool call echo --set a=1", "plugin config lab --set a=1", "profile set node=x --set a=1"]
    {
        dsh.run(line.split(' ')).exits(2).warns("`--set` is for a plugin of `--plugin`");
    }
}
