//! `dsh plugin add`, `list`, `remove`, `info`, `enable` and `disable`, and `--plugin`.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::json;

use crate::harness::{Dsh, PROFILE, Plugin, Run, assert_mentions};

fn greeter(name: &str) -> Plugin {
    Plugin::defining(name, [json!({ "name": "greet" })])
}

#[test]
fn adding_a_plugin_prints_the_tools_gained_and_the_profile() {
    let dsh = Dsh::new();
    dsh.add(greeter("hello")).success().says("hello").says("greet").says("default");
    assert_eq!(dsh.names("tool"), ["greet"]);
}

#[test]
fn the_list_describes_each_plugin() {
    let dsh = Dsh::with(greeter("hello").yaml("description: Says hello"));
    let row = dsh.plugin("hello");
    let expected = json!({
        "name": "hello", "version": "1.2.3", "description": "Says hello", "source": dsh.path("hello"),
        "kind": "native", "status": "active", "reason": null, "tools": ["greet"],
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(row.get(field), Some(value), "{field}");
    }
    dsh.run(["plugin", "ls"]).success().says("hello").says("active").says("greet").says("default");
}

#[test]
fn a_new_user_has_empty_lists() {
    let dsh = Dsh::new();
    assert!(dsh.names("plugin").is_empty() && dsh.names("tool").is_empty());
    dsh.run(["plugin", "list"]).success().says("plugin add");
}

#[test]
fn removing_a_plugin_unregisters_its_tools_and_keeps_its_folder() {
    let dsh = Dsh::with(greeter("hello"));
    dsh.run(["plugin", "remove", "hello"]).success().says("hello");
    dsh.run(["tool", "call", "greet"]).fails_with("UNKNOWN_TOOL");
    assert!(dsh.path("hello/dist/libplugin.so").exists());
}

#[test]
fn several_plugins_are_added_and_removed_in_one_command() {
    let dsh = Dsh::new();
    let [a, b, c] = ["a", "b", "c"].map(|name| dsh.create(Plugin::prefixed(name)));
    dsh.run(["plugin", "add", &c, &a, &b]).success();
    assert_eq!(dsh.names("plugin"), ["c", "a", "b"]);
    dsh.run(["plugin", "rm", "a", "c"]).success();
    assert_eq!(dsh.names("plugin"), ["b"]);
}

#[test]
fn a_command_makes_its_whole_change_or_none() {
    let dsh = Dsh::with(greeter("hello"));
    let good = dsh.create(Plugin::prefixed("good"));
    let bad = dsh.create(Plugin::prefixed("bad").preset("apply", "fail"));
    dsh.run(["plugin", "add", &good, &bad]).fails_with("bad");
    dsh.run(["plugin", "remove", "hello", "absent"]).fails_with("absent");
    assert_eq!(dsh.names("plugin"), ["hello"]);
}

#[test]
fn a_mistyped_plugin_name_gets_a_suggestion() {
    let dsh = Dsh::with(greeter("greeter"));
    for command in ["remove", "info", "enable", "disable", "config"] {
        dsh.run(["plugin", command, "greetr"]).fails_with("greetr").warns("greeter");
    }
}

#[test]
fn every_spelling_of_a_folder_is_the_same_plugin() {
    let dsh = Dsh::new();
    dsh.create(greeter("hello").folder("我的 插件"));
    symlink(dsh.path("我的 插件"), dsh.path("link")).unwrap();
    for source in ["我的 插件", "我的 插件/", "./我的 插件/cordis.yml", "link", "link/cordis.yml"]
    {
        dsh.run(["plugin", "add", source]).success();
        assert_eq!(dsh.plugin("hello")["source"], json!(dsh.path("我的 插件")), "{source}");
    }
    assert_eq!(dsh.names("plugin"), ["hello"]);
}

#[test]
fn a_plugin_added_as_dot_works_from_another_folder() {
    let dsh = Dsh::new();
    let folder = dsh.path(dsh.create(greeter("hello")));
    Run::of(dsh.command(["plugin", "add", "."]).current_dir(folder)).success();
    dsh.run(["tool", "call", "greet"]).success();
}

#[test]
fn a_source_that_is_no_plugin_is_refused() {
    let dsh = Dsh::new();
    dsh.write("notes/todo.txt", "");
    dsh.run(["plugin", "add", "./absent"]).fails_with("absent").warns("hint:");
    dsh.run(["plugin", "add", "./notes"]).fails_with("cordis.yml").warns("hint:");
    dsh.run(["plugin", "add", "./notes/todo.txt"]).fails_with("todo.txt").warns("hint:");
}

#[test]
fn adding_a_plugin_twice_keeps_one_entry_and_its_configuration() {
    let dsh = Dsh::new();
    let lab = dsh.create(Plugin::lab("lab").preset("greeting", "Hello"));
    dsh.run(["plugin", "add", &lab, "--set", "greeting=Hi"]).success();
    dsh.run(["plugin", "add", &lab]).success();
    assert_eq!(dsh.names("plugin"), ["lab"]);
    assert_eq!(dsh.call("context", json!({})).value()["config"]["greeting"], "Hi");
}

#[test]
fn the_same_name_from_another_folder_says_what_it_replaces() {
    let dsh = Dsh::with(Plugin::lab("lab").folder("old-place"));
    dsh.add(Plugin::lab("lab").flag("-DVERSION=2")).success().says("old-place");
    assert_eq!(dsh.call("version", json!({})).value(), 2);
}

#[test]
fn a_tool_name_clash_is_refused_naming_both_plugins() {
    let dsh = Dsh::with(greeter("earlier"));
    dsh.add(greeter("later")).fails_with("greet").warns("earlier").warns("later");
    assert_eq!(dsh.names("plugin"), ["earlier"]);
}

#[test]
fn a_clash_already_on_disk_fails_only_the_later_plugin() {
    let dsh = Dsh::with(Plugin::lab("earlier"));
    dsh.add(Plugin::prefixed("later")).success();
    dsh.create(Plugin::lab("later").flag("-DVERSION=2"));
    assert_eq!(dsh.call("version", json!({})).value(), 1);
    assert_mentions(&dsh.reason("later", "failed"), "earlier");
    assert_eq!(dsh.plugin("earlier")["status"], "active");
}

#[test]
fn a_deleted_folder_fails_its_plugin_alone_and_can_be_removed() {
    let dsh = Dsh::with(greeter("gone"));
    dsh.add(Plugin::lab("lab")).success();
    fs::remove_dir_all(dsh.path("gone")).unwrap();
    assert_mentions(&dsh.reason("gone", "failed"), "does not exist");
    dsh.run(["plugin", "list"]).success().says("failed").says("does not exist");
    dsh.run(["tool", "call", "echo"]).success();
    dsh.run(["plugin", "remove", "gone"]).success();
    assert_eq!(dsh.names("plugin"), ["lab"]);
}

#[test]
fn info_shows_a_plugin_with_its_tools_and_settings() {
    let dsh = Dsh::with(greeter("hello").yaml("description: Says hi").preset("tone", "warm"));
    let info = dsh.run(["plugin", "info", "hello"]);
    info.success().says("1.2.3").says("Says hi").says("greet").says("tone").says("warm");
    assert_eq!(dsh.run(["plugin", "info", "hello", "--json"]).success().json()["status"], "active");
}

#[test]
fn a_disabled_plugin_is_not_loaded_until_it_is_enabled() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.run(["plugin", "disable", "lab"]).success();
    dsh.clear_journal();
    assert_eq!(dsh.plugin("lab")["status"], "disabled");
    dsh.run(["tool", "call", "echo"]).exits(1);
    assert!(dsh.names("tool").is_empty() && dsh.journal().is_empty());
    dsh.run(["plugin", "enable", "lab"]).success();
    dsh.run(["tool", "call", "echo"]).success();
}

#[test]
fn a_scoped_name_is_one_plugin_with_one_data_folder() {
    let dsh = Dsh::with(Plugin::lab("@acme/lab"));
    let context = dsh.call("context", json!({})).value();
    assert_eq!(context["dataDir"], json!(dsh.path("home/data/profiles/default/@acme+lab")));
    dsh.run(["plugin", "remove", "@acme/lab"]).success();
}

#[test]
fn the_plugin_flag_loads_a_folder_for_one_run() {
    let dsh = Dsh::new();
    let hello = dsh.create(greeter("hello"));
    dsh.run(["tool", "call", "greet", "--plugin", &hello]).success();
    dsh.run(["tool", "call", "greet"]).fails_with("UNKNOWN_TOOL");
    assert!(!dsh.path(PROFILE).exists());
}

#[test]
fn the_plugin_flag_stands_in_for_the_plugin_of_that_name() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.add(greeter("hello")).success();
    let draft = dsh.create(Plugin::lab("lab").folder("draft").flag("-DVERSION=2"));
    assert_eq!(dsh.run(["--plugin", &draft, "tool", "call", "version"]).success().json(), 2);
    dsh.run(["tool", "--plugin", &draft, "call", "greet"]).success();
    assert_eq!(dsh.call("version", json!({})).value(), 1);
}

#[test]
fn the_plugin_flag_reports_why_a_folder_cannot_load() {
    let dsh = Dsh::new();
    let lab = dsh.create(Plugin::lab("lab").preset("apply", "fail"));
    dsh.run(["tool", "call", "echo", "--plugin", &lab]).fails_with("the lab is closed");
    dsh.run(["tool", "list", "--plugin", "./absent"]).fails_with("absent");
}

#[test]
fn plugin_may_be_given_at_every_level_at_once() {
    let dsh = Dsh::new();
    for name in ["a", "b", "c"] {
        dsh.create(Plugin::defining(name, [json!({ "name": name })]));
    }
    let run = dsh.run("--plugin a tool --plugin=b list --plugin c --json".split(' '));
    assert_eq!(run.success().json().as_array().unwrap().len(), 3);
}

#[test]
fn a_call_says_why_a_plugin_for_this_run_is_left_out() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let call = |extra| dsh.run(["tool", "call", "version", "--plugin", &dsh.create(extra)]);
    call(Plugin::lab("twin")).success().warns("twin and lab both register");
    call(Plugin::prefixed("bad").preset("apply", "fail")).success().warns("bad is failed");
}

#[test]
fn a_path_that_is_not_text_is_refused() {
    use std::os::unix::ffi::OsStrExt;
    let dsh = Dsh::new();
    let reader = Plugin::defining("reader", [json!({ "name": "read" })]);
    dsh.add(reader.yaml("permissions: { read: [$WORKSPACE] }")).success();
    let odd = dsh.path(std::ffi::OsStr::from_bytes(b"\xff"));
    fs::rename(dsh.path(dsh.create(Plugin::prefixed("odd"))), &odd).unwrap();
    for line in ["plugin add .", "tool list --plugin .", "tool call read"] {
        Run::of(dsh.command(line.split(' ')).current_dir(&odd)).fails_with("UTF-8");
    }
    Run::of(dsh.command(["tool", "list"]).env("DSH_HOME", &odd)).fails_with("UTF-8");
}
