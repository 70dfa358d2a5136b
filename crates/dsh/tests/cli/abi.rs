//! The rules of `dsh.h`, as far as one command can show them.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::harness::{Dsh, Plugin, assert_mentions};

const OK: i32 = 0;
const INVALID: i32 = 1;
const DUPLICATE: i32 = 2;
const STALE: i32 = 3;

/// With `add`'s own load wiped from the journal.
fn lab() -> Dsh {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.clear_journal();
    dsh
}

fn app_base_and_stranger() -> Dsh {
    let dsh = Dsh::with(Plugin::prefixed("base"));
    dsh.add(Plugin::prefixed("stranger")).success();
    dsh.add(Plugin::lab("app").needs("base", "*")).success();
    dsh
}

/// The outcome that the lab gets when it calls `name`.
fn relayed(dsh: &Dsh, name: &str, args: Value) -> Value {
    dsh.call("call", json!({ "name": name, "args": args.to_string() })).value()
}

#[track_caller]
fn assert_statuses(dsh: &Dsh, functions: &[&str], status: i32) {
    let journal = dsh.journal().join("\n");
    functions.iter().for_each(|name| assert_mentions(&journal, &format!("{name} {status}")));
}

#[test]
fn apply_learns_its_folders() {
    let dsh = lab();
    let context = dsh.call("context", json!({})).value();
    assert_eq!(context["config"], json!({}));
    assert_eq!(context["pluginDir"], json!(dsh.path("lab")));
    assert_eq!(context["dataDir"], json!(dsh.path("home/data/profiles/default/lab")));
    assert_eq!(context["workspace"], json!(dsh.path("lab").parent()));
    assert!(dsh.path("home/data/profiles/default/lab").is_dir());
}

#[test]
fn unload_undoes_each_registration_once_in_reverse_order() {
    let dsh = lab();
    dsh.call("echo", json!({})).value();
    assert_eq!(dsh.journal(), ["apply", "dispose last", "release echo", "dispose first"]);
}

#[test]
fn add_unloads_the_plugin_whether_or_not_apply_succeeds() {
    for (apply, status) in [("succeed", 0), ("fail", 1)] {
        let dsh = Dsh::new();
        dsh.add(Plugin::lab("lab").preset("apply", apply)).exits(status);
        assert_eq!(dsh.journal(), ["apply", "dispose last", "release echo", "dispose first"]);
    }
}

#[test]
fn the_entry_thread_has_a_large_stack() {
    lab().call("stack", json!({ "kib": 4096 })).value();
}

#[test]
fn an_unknown_extension_is_null() {
    assert_eq!(lab().call("extension", json!({})).value(), Value::Null);
}

#[test]
fn the_registry_adds_a_tool_and_asks_the_host() {
    let plugin = |kind| Plugin::c("asker", "registry").preset("kind", kind).yaml("permissions: {}");
    let dsh = Dsh::with(plugin("tool"));
    dsh.write("file", "");
    let ask = |method, text: Value| {
        dsh.call("request", json!({ "method": method, "text": text })).value()
    };
    let advice = ask("sandbox.explain", json!("cat: file: Permission denied"))["value"].take();
    assert!(advice.as_str().unwrap().contains("dsh plugin grant asker --read"), "{advice}");
    assert_eq!(ask("sandbox.explain", json!("it is raining"))["value"], Value::Null);
    assert_eq!(ask("sandbox.explain", json!(1))["error"]["code"], "INVALID_ARGS");
    assert_eq!(ask("unknown", json!("")), 1);
    dsh.add(plugin("toy")).fails_with("no kind of handler `toy`");
}

#[test]
fn an_answered_call_is_stale() {
    let dsh = lab();
    assert_eq!(dsh.call("answer_twice", json!({})).value(), 1);
    assert_statuses(&dsh, &["complete", "fail", "attach", "progress"], STALE);
}

#[test]
fn is_cancelled_turns_true_while_execute_is_running() {
    let dsh = lab();
    let call = dsh.spawn(["tool", "call", "poll"]);
    dsh.wait_for_journal("polling");
    call.signal(Signal::INT);
    call.finish().exits(130);
    assert_eq!(dsh.journal()[2..4], ["saw the cancellation", "dispose last"]);
}

#[test]
fn a_tool_registered_later_can_be_called_and_is_released_once() {
    let dsh = lab();
    assert_eq!(dsh.call("register", json!({ "name": "late", "call": true })).value()["ok"], true);
    assert_eq!(
        dsh.journal()[1..],
        ["release late", "dispose last", "release echo", "dispose first"]
    );
    assert!(!dsh.names("tool").contains(&"late".into()));
}

#[test]
fn a_refused_tool_is_never_released() {
    let dsh = lab();
    assert_eq!(dsh.call("register", json!({ "name": "echo" })).value(), DUPLICATE);
    assert_eq!(dsh.call("register", json!({ "name": "Not Valid" })).value(), INVALID);
    assert!(!dsh.journal().contains(&"release late".into()));
}

#[test]
fn a_late_tool_cannot_take_the_name_of_another_plugin() {
    let dsh = app_base_and_stranger();
    let call = dsh.call("register", json!({ "name": "base_version", "call": true }));
    assert_eq!(call.warns("base_version").value()["value"], 1);
    assert_eq!(dsh.journal().iter().filter(|line| *line == "release late").count(), 1);
}

#[test]
fn an_unregistered_tool_is_gone_and_its_id_is_stale() {
    let dsh = lab();
    assert_eq!(dsh.call("withdraw", json!({})).value()["error"]["code"], "UNKNOWN_TOOL");
    assert_eq!(
        dsh.journal()[1..5],
        ["unregister 0", "unregister 3", "release late", "dispose last"]
    );
    assert_eq!(dsh.call("unregister", json!({})).value(), STALE, "0 is never an id");
}

#[test]
fn nothing_new_starts_during_unload() {
    let dsh = lab();
    assert_eq!(dsh.call("register_at_unload", json!({})).value(), OK);
    assert_statuses(&dsh, &["register_tool", "register_effect", "call_tool"], STALE);
}

#[test]
fn call_tool_is_invalid_during_apply() {
    assert_statuses(
        &Dsh::with(Plugin::lab("lab").preset("apply", "call")),
        &["call_tool"],
        INVALID,
    );
}

#[test]
fn call_tool_reaches_own_tools_and_dependencies_only() {
    let dsh = app_base_and_stranger();
    assert_eq!(relayed(&dsh, "echo", json!({ "a": 1 }))["value"], json!({ "a": 1 }));
    assert_eq!(relayed(&dsh, "base_version", json!({}))["value"], 1);
    assert_eq!(relayed(&dsh, "stranger_echo", json!({}))["error"]["code"], "DENIED");
    assert_eq!(relayed(&dsh, "absent", json!({}))["error"]["code"], "UNKNOWN_TOOL");
}

#[test]
fn call_tool_takes_the_whole_pipeline() {
    let dsh = app_base_and_stranger();
    let code = |name, args| relayed(&dsh, name, args)["error"]["code"].take();
    assert_eq!(code("base_big", json!({ "bytes": "9" })), "INVALID_ARGS");
    assert_eq!(code("base_raw", json!({ "text": "{" })), "INVALID_TOOL_OUTPUT");
    assert_eq!(code("base_hurried", json!({ "ms": 600_000 })), "TOOL_TIMEOUT");
    assert_eq!(code("base_abort", json!({})), "PLUGIN_CRASHED");
    assert_eq!(relayed(&dsh, "base_attach", json!({ "text": "abc" }))["attachments"][0]["size"], 3);
}

#[test]
fn a_child_call_is_cancelled_with_its_parent() {
    let dsh = app_base_and_stranger();
    let args = json!({ "name": "base_patient", "args": r#"{"ms":600000}"# });
    let call = dsh.spawn(["tool", "call", "call", &args.to_string()]);
    dsh.wait_for_journal("base_sleeping");
    call.signal(Signal::INT);
    call.finish().exits(130);
    dsh.wait_for_journal("base_cancelled");
}

#[test]
fn an_outstanding_done_is_delivered_before_anything_is_disposed() {
    let dsh = app_base_and_stranger();
    dsh.limit("drainMs: 100");
    dsh.clear_journal();
    assert_eq!(dsh.call("detach", json!({ "name": "base_poll" })).value(), OK);
    let own: Vec<_> = dsh.journal().into_iter().filter(|line| !line.starts_with("base_")).collect();
    assert_eq!(own, ["apply", "done ABORTED", "dispose last", "release echo", "dispose first"]);
}
