//! A process may die at any moment, and none may be left behind.

use rustix::process::Signal;
use serde_json::json;

use crate::harness::{Dsh, Plugin, assert_mentions};

#[test]
fn a_crash_is_an_outcome_that_names_the_signal_or_status() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    for (tool, args, cause) in [
        ("segfault", json!({}), "SIGSEGV"),
        ("abort", json!({}), "SIGABRT"),
        ("exit", json!({ "status": 3 }), "status 3"),
        ("exit", json!({ "status": 0 }), "status 0"),
        ("stack", json!({ "kib": 4_000_000 }), "SIG"),
    ] {
        assert_mentions(&dsh.call(tool, args).error("PLUGIN_CRASHED"), cause);
    }
    dsh.call("echo", json!({})).value();
}

#[test]
fn a_crash_comes_with_the_last_of_stderr() {
    let call = Dsh::with(Plugin::lab("lab")).call("segfault", json!({ "text": "last words" }));
    assert_mentions(&call.error("PLUGIN_CRASHED"), "last words");
}

#[test]
fn a_crashed_call_is_not_retried_and_nothing_is_disposed() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.clear_journal();
    dsh.call("abort", json!({})).error("PLUGIN_CRASHED");
    assert_eq!(dsh.journal(), ["apply"]);
}

#[test]
fn a_plugin_runs_in_a_process_that_ends_with_the_command_along_with_its_children() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    assert!(dsh.call("spawn", json!({})).value().is_number());
    dsh.wait_for_no_processes();
}

#[test]
fn a_spinning_worker_ends_when_its_host_is_killed() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let call = dsh.spawn(["tool", "call", "spin"]);
    dsh.wait_for_journal("spinning");
    assert_eq!(dsh.processes().len(), 2, "a host and a worker");
    call.signal(Signal::KILL);
    dsh.wait_for_no_processes();
}

#[test]
fn a_dispose_that_never_returns_does_not_hold_up_the_command() {
    let dsh = Dsh::new();
    dsh.limit("drainMs: 100");
    let lab = dsh.create(Plugin::lab("lab").preset("dispose", "hang"));
    dsh.run(["tool", "call", "echo", "--plugin", &lab]).success();
    dsh.wait_for_no_processes();
}

#[test]
fn a_line_printed_just_before_a_crash_is_in_the_report() {
    let call = Dsh::with(Plugin::lab("lab")).call("abort", json!({}));
    assert_mentions(&call.error("PLUGIN_CRASHED"), "giving up");
}
