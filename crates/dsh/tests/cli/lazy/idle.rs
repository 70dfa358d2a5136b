//! `idleMs`.

use super::*;

#[track_caller]
fn wait_for_stops(mcp: &Mcp, plugin: &str, times: usize) {
    let line = format!("Stopped {plugin} ");
    wait_until(&line, || mcp.log().matches(&line).count() >= times);
}

#[test]
fn an_idle_plugin_is_unloaded_and_the_next_call_starts_it() {
    let dsh = with([Plugin::lab("lab").yaml("idleMs: 20")]);
    let mcp = dsh.mcp();
    let tools = mcp.tools();
    wait_for_stops(&mcp, "lab", 1);
    assert_eq!(ask(&mcp, "version"), 1);
    let life = ["apply", "dispose last", "release echo", "dispose first"];
    wait_for_stops(&mcp, "lab", 2);
    wait_for_no_workers(&dsh);
    assert_eq!(dsh.journal(), [life, life].concat());
    assert_eq!(mcp.tools(), tools);
    finish_unannounced(mcp);
}

#[test]
fn the_entry_and_a_python_scripts_block_can_set_it() {
    let dsh = with([plain("one").yaml("idleMs: 600000")]);
    let block = "# /// script\n# [tool.dsh]\n# start = \"eager\"\n# idleMs = 1\n# ///\n";
    dsh.write("lone.py", format!("{block}from dsh import tool\n@tool\ndef f() -> int: return 1\n"));
    dsh.run(["plugin", "add", "lone.py"]).success().never_says("warning");
    let mcp = dsh.mcp();
    ask(&mcp, "one");
    wish(&dsh, "one", "idleMs: 1");
    wait_for_stops(&mcp, "one", 1);
    wait_for_stops(&mcp, "lone", 1);
}

#[test]
fn it_is_not_stopped_while_a_call_runs_or_waits_or_a_dependent_runs() {
    let idle = |plugin: Plugin| plugin.yaml("idleMs: 1");
    let dsh = with([
        idle(plain("clock")),
        idle(plain("asked")),
        idle(plain("base")),
        idle(Plugin::handling("busy", [tool("busy", "await gate")]).needs("base", "*")),
    ]);
    dsh.run(["tool", "ask", "asked"]).success();
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    mcp.initialize_with("2025-11-25", json!({ "elicitation": {} }));
    let calls = ["busy", "asked"].map(|tool| mcp.begin(tool, json!({})));
    let question = mcp.notice("elicitation/create");
    dsh.wait_for_journal("busy ran {}");
    // By now the others' time would be up too.
    ask(&mcp, "clock");
    wait_for_stops(&mcp, "clock", 1);
    assert_eq!(mcp.log().matches("Stopped").count(), 1);
    dsh.write("gate", "");
    let accept =
        json!({ "jsonrpc": "2.0", "id": question["id"], "result": { "action": "accept" } });
    mcp.send_line(accept.to_string());
    for call in calls {
        mcp.reply(call).value();
    }
    wait_for_no_workers(&dsh);
}

#[test]
fn a_server_is_stopped_too_but_not_while_a_client_is_subscribed() {
    let dsh = crate::bridge::talkative("older", "");
    dsh.add(plain("clock").yaml("idleMs: 1")).success();
    wish(&dsh, "talkative", "idleMs: 1");
    let mcp = dsh.mcp();
    let send = |method, params| mcp.reply(mcp.request(method, params)).result();
    let resource = json!({ "uri": send("resources/list", json!({}))["resources"][0]["uri"] });
    assert_eq!(dsh.processes().len(), 1);
    send("resources/subscribe", resource.clone());
    ask(&mcp, "clock");
    wait_for_stops(&mcp, "clock", 1);
    assert_eq!(mcp.log().matches("Stopped").count(), 1);
    send("resources/unsubscribe", resource);
    wait_for_stops(&mcp, "talkative", 1);
    wait_for_no_workers(&dsh);
}

#[test]
fn calls_that_race_the_stop_each_run_once() {
    let dsh = with([plain("one").yaml("idleMs: 1")]);
    let mcp = dsh.mcp();
    let mut calls = 0;
    wait_until("many stops", || {
        calls += 1;
        assert_eq!(mcp.call("one", json!({ "n": calls })).value()["n"], calls);
        dsh.starts_of("one") >= 25
    });
    assert_eq!(dsh.handled("one", "ran").len(), calls);
    finish_unannounced(mcp);
}
