//! However the server ends, nothing that it started is left.

use std::process::Stdio;

use rustix::process::Signal;
use serde_json::json;

use super::*;

for_each_kind![
    a_closed_stdin_or_a_signal_drains_and_unloads,
    a_call_that_outlasts_the_drain_is_aborted,
    a_server_whose_client_is_killed_unloads_and_exits,
    a_killed_server_leaves_no_worker,
    an_apply_that_hangs_does_not_hold_up_the_exit,
    an_old_version_that_still_has_a_call_is_unloaded_too,
];

fn without_ticks(dsh: &Dsh) -> Vec<String> {
    dsh.journal().into_iter().filter(|line| !line.starts_with("tick")).collect()
}

fn a_closed_stdin_or_a_signal_drains_and_unloads(kind: Kind) {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT)] {
        let (dsh, mcp) = serve_within("drainMs: 600000", [lab(kind)]);
        ask(&mcp, "timer");
        ask(&mcp, "spawn");
        let running = mcp.begin("sleep", json!({ "ms": 200 }));
        dsh.wait_for_journal("sleeping");
        match signal {
            Some(signal) => mcp.signal(signal),
            None => mcp.close_stdin(),
        }
        assert_eq!(mcp.reply(running).value(), "awake");
        dsh.wait_for_no_processes();
        mcp.finish().success();
        assert_eq!(without_ticks(&dsh), [&["sleeping"][..], &UNLOAD].concat());
    }
}

fn a_call_that_outlasts_the_drain_is_aborted(kind: Kind) {
    let (dsh, mcp) = serve_within("drainMs: 50", [lab(kind)]);
    let running = mcp.begin("sleep", json!({ "ms": 600_000 }));
    dsh.wait_for_journal("sleeping");
    mcp.signal(Signal::TERM);
    mcp.reply(running).error("ABORTED");
    mcp.finish().success();
    assert_eq!(dsh.journal(), [&["sleeping", "cancelled"][..], &UNLOAD].concat());
}

fn a_server_whose_client_is_killed_unloads_and_exits(kind: Kind) {
    let dsh = Dsh::with(lab(kind));
    dsh.clear_journal();
    let client = json!({ "name": "test", "version": "1" });
    let hello =
        json!({ "protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client });
    let messages = [
        json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello }),
        json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }),
        json!({ "jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": { "name": "timer" } }),
    ];
    dsh.write("requests", messages.map(|message| format!("{message}\n")).concat());
    // The client holds the far end of the server's stdin, stdout and stderr.
    let (from_server, to_client) = std::io::pipe().unwrap();
    let script = ["-c", "cat requests; exec sleep 120"];
    let mut client =
        dsh.program("sh").args(script).stdin(from_server).stdout(Stdio::piped()).spawn().unwrap();
    let mut server = (dsh.command(["mcp"]).stdin(client.stdout.take().unwrap()))
        .stdout(to_client.try_clone().unwrap())
        .stderr(to_client)
        .spawn()
        .unwrap();
    dsh.wait_for_journal("tick 1");
    client.kill().unwrap();
    client.wait().unwrap();
    dsh.wait_for_no_processes();
    assert!(server.wait().unwrap().success());
    assert_eq!(without_ticks(&dsh), [&["apply"][..], &UNLOAD].concat());
}

fn a_killed_server_leaves_no_worker(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind), other(kind)]);
    ask(&mcp, "other_timer");
    ask(&mcp, "spawn");
    mcp.begin("spin", json!({}));
    dsh.wait_for_journal("spinning");
    assert_eq!(dsh.processes().len(), kind.processes(2) + 1, "a host, two workers and a child");
    mcp.signal(Signal::KILL);
    dsh.wait_for_no_processes();
}

fn an_apply_that_hangs_does_not_hold_up_the_exit(kind: Kind) {
    let dsh = Dsh::with(lab(kind));
    dsh.limit("applyMs: 600000");
    dsh.create(lab(kind).preset("apply", "hang"));
    let mcp = dsh.mcp();
    dsh.wait_for_journal("hanging");
    mcp.finish().success();
    dsh.wait_for_no_processes();
}

fn an_old_version_that_still_has_a_call_is_unloaded_too(kind: Kind) {
    let (dsh, mcp) = serve_within("drainMs: 50", [lab(kind)]);
    let running = mcp.begin("sleep", json!({ "ms": 600_000 }));
    dsh.wait_for_journal("sleeping");
    dsh.create(lab(kind).version(2));
    mcp.wait_for_version(2);
    mcp.signal(Signal::TERM);
    mcp.reply(running).error("ABORTED");
    mcp.finish().success();
    assert_eq!(times_noted(&dsh, "dispose first"), 2);
}
