//! The profile changes, from another terminal.

use std::fs;

use serde_json::json;

use super::*;
use crate::harness::{PROFILE, assert_mentions};

for_each_kind![
    add_config_and_remove_touch_only_their_plugin,
    a_server_that_started_without_a_profile_sees_the_first_plugin,
    disabling_and_enabling_twenty_times_disposes_each_effect_once_each_time,
    a_disabled_plugin_finishes_its_running_calls,
    a_call_that_outlasts_the_drain_is_aborted,
    a_damaged_profile_leaves_the_old_state_serving_and_says_why,
    a_profile_that_stays_empty_unloads_its_plugins,
    saving_files_in_place_unchanged_restarts_nothing,
    a_tool_that_is_registered_late_is_announced,
];

fn add_config_and_remove_touch_only_their_plugin(kind: Kind) {
    let (dsh, mcp) = serve([other(kind)]);
    let bystander = ask(&mcp, "other_pid");
    dsh.add(lab(kind).preset("colour", "red")).success();
    wait_for_listing(&mcp, "echo", true);
    dsh.run(["plugin", "config", "lab", "colour=blue"]).success();
    wait_until("the setting", || ask(&mcp, "context")["config"]["colour"] == "blue");
    ask(&mcp, "spawn");
    dsh.run(["plugin", "remove", "lab"]).success();
    wait_for_listing(&mcp, "echo", false);
    mcp.call("echo", json!({})).error("UNKNOWN_TOOL");
    wait_until("the worker and its child to end", || dsh.processes().len() == kind.processes(1));
    assert_eq!(ask(&mcp, "other_pid"), bystander);
}

fn a_server_that_started_without_a_profile_sees_the_first_plugin(kind: Kind) {
    let dsh = Dsh::new();
    let mcp = dsh.mcp();
    assert!(mcp.tools().is_empty());
    dsh.add(lab(kind)).success();
    wait_for_listing(&mcp, "echo", true);
}

fn disabling_and_enabling_twenty_times_disposes_each_effect_once_each_time(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    let tools = mcp.tools();
    for _ in 0..20 {
        let pid = ask(&mcp, "pid");
        dsh.clear_journal();
        dsh.run(["plugin", "disable", "lab"]).success();
        wait_for_exit(&pid);
        assert_eq!(dsh.journal(), UNLOAD);
        assert!(mcp.tools().is_empty());
        dsh.run(["plugin", "enable", "lab"]).success();
        wait_for_listing(&mcp, "echo", true);
        assert_eq!(mcp.tools(), tools);
    }
}

fn a_disabled_plugin_finishes_its_running_calls(kind: Kind) {
    let (dsh, mcp) = serve_within("drainMs: 600000", [lab(kind)]);
    let running = mcp.begin("gate", json!({}));
    dsh.wait_for_journal("at the gate");
    dsh.run(["plugin", "disable", "lab"]).success();
    wait_for_listing(&mcp, "echo", false);
    assert_mentions(&mcp.call("echo", json!({})).error("UNKNOWN_TOOL"), "disabled");
    dsh.write("gate", "");
    assert_eq!(mcp.reply(running).value(), 1);
    dsh.wait_for_journal("dispose first");
}

fn a_call_that_outlasts_the_drain_is_aborted(kind: Kind) {
    let (dsh, mcp) = serve_within("drainMs: 50", [lab(kind)]);
    let running = mcp.begin("sleep", json!({ "ms": 600_000 }));
    dsh.wait_for_journal("sleeping");
    dsh.run(["plugin", "remove", "lab"]).success();
    assert_mentions(&mcp.reply(running).error("ABORTED"), "unloaded");
    dsh.wait_for_journal("dispose first");
    assert_eq!(dsh.journal(), [&["sleeping", "cancelled"][..], &UNLOAD].concat());
}

fn a_damaged_profile_leaves_the_old_state_serving_and_says_why(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    let (pid, sound) = (ask(&mcp, "pid"), dsh.read(PROFILE));
    dsh.write(PROFILE, "plugins: [");
    mcp.wait_for_log("keeping the profile as it was");
    mcp.wait_for_log("profile.yml");
    dsh.write("mended", sound);
    fs::rename(dsh.path("mended"), dsh.path(PROFILE)).unwrap();
    dsh.add(other(kind)).success();
    wait_for_listing(&mcp, "other_echo", true);
    assert_eq!(ask(&mcp, "pid"), pid);
}

fn a_profile_that_stays_empty_unloads_its_plugins(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    dsh.write(PROFILE, "");
    wait_for_listing(&mcp, "echo", false);
    dsh.wait_for_journal("dispose first");
}

/// Each save leaves the file empty for a moment.
fn saving_files_in_place_unchanged_restarts_nothing(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    let pid = ask(&mcp, "pid");
    for file in [PROFILE, "lab/cordis.yml"] {
        let text = dsh.read(file);
        for _ in 0..500 {
            dsh.write(file, &text);
            assert_eq!(ask(&mcp, "pid"), pid, "{}", mcp.log());
        }
    }
    mcp.finish().success().never_says("warning");
}

fn a_tool_that_is_registered_late_is_announced(kind: Kind) {
    let (_dsh, mcp) = serve([lab(kind)]);
    mcp.call("register", json!({ "name": "newcomer" })).value();
    wait_for_listing(&mcp, "newcomer", true);
    ask(&mcp, "unregister");
    wait_for_listing(&mcp, "newcomer", false);
}

#[test]
fn a_running_host_warns_once_of_each_slip_as_it_is_made() {
    let (dsh, mcp) = serve([Plugin::lab("lab").preset("colour", "red")]);
    dsh.write(PROFILE, dsh.read(PROFILE) + "  config: {Colour: blue}\n");
    mcp.wait_for_log("unknown setting `Colour`");
    dsh.write(PROFILE, dsh.read(PROFILE) + "polcy:\n");
    mcp.wait_for_log("unknown key `polcy`");
    dsh.write("lab/cordis.yml", dsh.read("lab/cordis.yml") + "relaod: restart\n");
    mcp.wait_for_log("unknown key `relaod`");
    let run = mcp.finish();
    assert_eq!(run.stderr.matches("warning").count(), 3, "{run}");
}
