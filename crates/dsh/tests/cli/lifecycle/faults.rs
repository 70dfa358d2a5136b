//! A plugin that misbehaves costs only its own calls.

use serde_json::json;

use super::*;
use crate::harness::assert_mentions;

for_each_kind![
    an_exit_fails_that_plugins_running_calls_and_it_comes_back,
    a_crash_during_a_broken_build_brings_back_the_code_that_served,
    a_crash_loop_backs_off_and_recovers,
    a_rebuild_ends_the_back_off,
    an_answer_starts_the_count_of_crashes_again,
    a_spinning_tool_is_cancelled_twice_and_then_a_call_succeeds,
    a_call_that_is_never_answered_times_out_and_is_named_as_the_culprit,
    a_flood_of_output_is_cut_short,
    a_plugin_neither_writes_to_the_client_nor_reads_from_it,
];

#[track_caller]
fn crash(mcp: &Mcp) -> String {
    mcp.call("exit", json!({ "status": 3 })).error("PLUGIN_CRASHED")
}

/// Crashes the lab until it is paused, and returns the reason given.
#[track_caller]
fn crash_until_paused(mcp: &Mcp) -> String {
    let mut errors =
        (0..20).map(|_| mcp.call("exit", json!({ "status": 3 })).try_value().unwrap_err());
    errors.find(|error| error.starts_with("PLUGIN_UNAVAILABLE")).expect("it was never paused")
}

fn an_exit_fails_that_plugins_running_calls_and_it_comes_back(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind), other(kind)]);
    let (own, others) = (mcp.begin("gate", json!({})), mcp.begin("other_gate", json!({})));
    dsh.wait_for_journal("at the gate");
    dsh.wait_for_journal("other_at the gate");
    ask(&mcp, "spawn");
    assert_mentions(&crash(&mcp), "status 3");
    mcp.reply(own).error("PLUGIN_CRASHED");
    wait_until("the worker's child to end", || dsh.processes().len() == kind.processes(1));
    assert!(lists(&mcp, "echo"));
    assert_eq!(ask(&mcp, "version"), 1);
    dsh.write("gate", "");
    assert_eq!(mcp.reply(others).value(), 1);
    assert_eq!(times_noted(&dsh, "at the gate"), 1, "a call is never retried");
}

fn a_crash_during_a_broken_build_brings_back_the_code_that_served(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    dsh.write(format!("lab/{}", kind.main()), "this is not code");
    mcp.wait_for_log("its previous version serves");
    crash(&mcp);
    assert_eq!(ask(&mcp, "version"), 1);
}

fn a_crash_loop_backs_off_and_recovers(kind: Kind) {
    let (_dsh, mcp) = serve([lab(kind), other(kind)]);
    let reason = crash_until_paused(&mcp);
    assert_mentions(&reason, "times in a row");
    assert_mentions(&reason, "status 3");
    assert_eq!(ask(&mcp, "other_version"), 1);
    wait_until("the pause to end", || mcp.call("version", json!({})).try_value().is_ok());
    crash(&mcp);
    assert_eq!(ask(&mcp, "version"), 1, "an answer ends the loop");
}

fn an_answer_starts_the_count_of_crashes_again(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    let almost_loop = || (0..4).for_each(|_| _ = crash(&mcp));
    almost_loop();
    ask(&mcp, "version");
    almost_loop();
    mcp.call("fail", json!({})).error("TOOL_FAILED");
    almost_loop();
    mcp.wait_for_log("Restarted lab");
    assert!(!mcp.log().contains("Reloaded"));

    // The worker that answered may also end without a crash.
    ask(&mcp, "version");
    for (verb, is_listed) in [("disable", false), ("enable", true)] {
        dsh.run(["plugin", verb, "lab"]).success();
        wait_for_listing(&mcp, "version", is_listed);
    }
    almost_loop();
    ask(&mcp, "version");
    dsh.create(lab(kind).version(2));
    mcp.wait_for_log("Reloaded lab");
    almost_loop();
    assert_eq!(ask(&mcp, "version"), 2);
}

fn a_rebuild_ends_the_back_off(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    crash_until_paused(&mcp);
    dsh.clear_journal();
    dsh.create(lab(kind).version(2));
    dsh.wait_for_journal("apply");
    crash(&mcp);
    assert_eq!(ask(&mcp, "version"), 2, "the count of crashes starts again");
}

fn a_spinning_tool_is_cancelled_twice_and_then_a_call_succeeds(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind), other(kind)]);
    for round in 1..=2 {
        let spinning = mcp.begin("spin", json!({}));
        wait_until("the spin", || times_noted(&dsh, "spinning") == round);
        assert_eq!(ask(&mcp, "other_version"), 1);
        mcp.cancel(spinning);
    }
    assert_eq!(ask(&mcp, "version"), 1);
    assert_eq!(dsh.processes().len(), kind.processes(2), "a host and two workers");
}

fn a_call_that_is_never_answered_times_out_and_is_named_as_the_culprit(kind: Kind) {
    let (dsh, mcp) = serve_within("callMs: 1000", [lab(kind)]);
    let innocent = mcp.begin("patient", json!({ "ms": 600_000 }));
    dsh.wait_for_journal("sleeping");
    mcp.call("never", json!({})).error("TOOL_TIMEOUT");
    assert_mentions(&mcp.reply(innocent).error("PLUGIN_CRASHED"), "`never`");
    mcp.call("patient", json!({ "ms": 1 })).value();
}

fn a_flood_of_output_is_cut_short(kind: Kind) {
    let (_dsh, mcp) = serve([lab(kind), other(kind)]);
    let flood = mcp.begin("flood", json!({}));
    assert_eq!(ask(&mcp, "other_version"), 1);
    mcp.reply(flood).value();
    mcp.finish().success().warns("too much output");
}

fn a_plugin_neither_writes_to_the_client_nor_reads_from_it(kind: Kind) {
    let (_dsh, mcp) = serve([lab(kind).preset("apply", "print")]);
    mcp.call("print", json!({ "text": "printed by a call" })).value();
    assert_eq!(ask(&mcp, "read_stdin"), 0);
    let run = mcp.finish();
    run.success().warns("[lab] printed by apply").warns("[lab] printed by a call");
    assert_eq!(run.stdout, "");
}

#[test]
fn each_death_of_native_code_is_named_and_survived() {
    let (_dsh, mcp) = serve([Plugin::lab("lab"), Plugin::prefixed("other")]);
    let bystander = ask(&mcp, "other_pid");
    for (tool, args, cause) in [
        ("segfault", json!({}), "SIGSEGV"),
        ("abort", json!({}), "SIGABRT"),
        ("stack", json!({ "kib": 4_000_000 }), "SIG"),
    ] {
        assert_mentions(&mcp.call(tool, args).error("PLUGIN_CRASHED"), cause);
        assert_eq!(ask(&mcp, "version"), 1);
    }
    assert_eq!(ask(&mcp, "other_pid"), bystander);
}
