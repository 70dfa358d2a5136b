//! A server that is a command: its start, its surroundings and its end.

use serde_json::json;

use super::{NODE, SCRIPTED, SERVER, add, add_scripted, create, two_and_three, user};
use crate::harness::{BINARY, Dsh, Mcp, Plugin, assert_mentions};

#[test]
fn a_cancellation_reaches_the_server() {
    let dsh = user();
    let mcp = dsh.mcp();
    let call = mcp.begin("hang", json!({}));
    mcp.wait_for_log("hanging");
    mcp.cancel(call);
    mcp.wait_for_log("told to stop");
    mcp.call("get_sum", two_and_three()).result();
}

#[test]
fn validation_deadlines_and_policy_apply() {
    let dsh = user();
    let problems = dsh.call("get_sum", json!({ "a": "2" })).error("INVALID_ARGS");
    assert_mentions(&problems, "b: required");
    dsh.run(["tool", "deny", "crash"]).success();
    dsh.call("crash", json!({})).error("DENIED");
    dsh.limit("callMs: 200");
    dsh.call("hang", json!({})).error("TOOL_TIMEOUT");
}

#[test]
fn a_server_that_crashes_is_started_again() {
    let dsh = user();
    let mcp = dsh.mcp();
    let crash = mcp.call("crash", json!({})).error("PLUGIN_CRASHED");
    ["7", "last words"].iter().for_each(|word| assert_mentions(&crash, word));
    assert_eq!(mcp.call("get_sum", two_and_three()).value(), "It is 5.");
}

#[test]
fn a_server_sees_only_the_secrets_that_it_is_given() {
    let dsh = Dsh::new();
    let folder = create(
        &dsh,
        "keyed",
        "mcp: {command: node, args: [server.mjs], env: {GIVEN: {env: MY_KEY}, PORT: 80}}",
    );
    dsh.run(["plugin", "add", &folder]).fails_with("MY_KEY");
    let secrets = [("MY_KEY", "hunter2"), ("OTHER_KEY", "hidden")];
    let mcp = Mcp::start(dsh.command(["mcp", "--plugin", &folder]).envs(secrets));
    let seen = ["GIVEN", "PORT", "OTHER_KEY"]
        .map(|name| mcp.call("read_env", json!({ "name": name })).value());
    assert_eq!(json!(seen), json!(["hunter2", 80, "undefined"]));
    mcp.finish().success().never_says("hunter2");
}

#[test]
fn a_command_is_confined_by_its_permissions() {
    let dsh = Dsh::new();
    dsh.write("open/note", "shared");
    dsh.write("closed/note", "private");
    add(&dsh, "boxed", &format!("{NODE}\npermissions: {{read: [$WORKSPACE/open]}}")).success();
    let mcp = dsh.mcp();
    let read = |path| mcp.call("read_file", json!({ "path": dsh.path(path) }));
    assert_eq!(read("open/note").value(), "shared");
    read("closed/note").error("TOOL_FAILED");
    assert!(!mcp.call("spawn", json!({})).try_value().is_ok_and(|pid| pid.is_number()));
}

#[test]
fn a_server_that_cannot_start_is_refused_with_the_reason() {
    let dsh = Dsh::new();
    dsh.write("server.mjs", SERVER);
    let add =
        |command: &[&str]| dsh.run([&["plugin", "add", "--mcp", "bad", "--"], command].concat());
    add(&["no-such-server"]).fails_with("no-such-server");
    add(&["node", "server.mjs", "exit"]).fails_with("ended before it was ready").says("last words");
    add(&["node", "server.mjs", "junk"]).fails_with("Usage: something else");
    dsh.limit("applyMs: 1000");
    add(&["node", "server.mjs", "hang"]).fails_with("within");
    assert!(dsh.names("plugin").is_empty());
    dsh.wait_for_no_processes();
}

#[test]
fn a_server_that_has_gone_fails_alone() {
    let dsh =
        Dsh::with(Plugin::defining("good", [json!({ "name": "same", "description": "same" })]));
    add(&dsh, "bad", NODE).success();
    create(&dsh, "bad", "mcp: {command: no-such-server}");
    assert_mentions(&dsh.reason("bad", "failed"), "no-such-server");
    assert_eq!(dsh.mcp().tools(), ["same"]);
}

#[test]
fn no_process_outlives_the_host() {
    let dsh = user();
    for signal in [rustix::process::Signal::TERM, rustix::process::Signal::KILL] {
        let mcp = dsh.mcp();
        assert!(mcp.call("spawn", json!({})).value().is_number());
        mcp.signal(signal);
        dsh.wait_for_no_processes();
    }
}

#[test]
fn another_dsh_is_a_plugin_by_its_command() {
    let (inner, dsh) = (user(), Dsh::new());
    let server =
        json!({ "command": BINARY, "args": ["mcp"], "env": { "DSH_HOME": inner.path("home") } });
    add(&dsh, "inner", &format!("mcp: {server}")).success();
    assert_eq!(dsh.call("get_sum", two_and_three()).value(), json!({ "sum": 5 }));
    assert!(!dsh.call("fail", json!({})).error("TOOL_FAILED").contains("TOOL_FAILED"));
}

#[test]
fn a_server_that_the_sandbox_stops_is_told_the_way_forward() {
    let dsh = Dsh::new();
    dsh.write("elsewhere/server.mjs", SERVER);
    dsh.run(["plugin", "add", "--sandbox", "--mcp", "boxed", "--", "node", "elsewhere/server.mjs"])
        .fails_with(&format!("giving `--read {}` to", dsh.path("elsewhere").display()));
    dsh.run("plugin add --read elsewhere --mcp boxed -- node elsewhere/server.mjs".split(' '))
        .success()
        .warns("confined");
    let server = "mcp: {command: node, args: [$WORKSPACE/elsewhere/server.mjs]}";
    add(&dsh, "boxed", &format!("{server}\npermissions: {{read: [$WORKSPACE/elsewhere]}}"))
        .success();
}

#[test]
fn the_workspace_is_filled_into_a_variable() {
    let dsh = Dsh::new();
    add(&dsh, "local", "mcp: {command: node, args: [server.mjs], env: {DB: $WORKSPACE/db}}")
        .success();
    assert_eq!(dsh.call("read_env", json!({ "name": "DB" })).value(), json!(dsh.path("db")));
}

#[test]
fn a_server_gets_time_to_exit_then_a_signal_and_then_is_killed() {
    let dsh = Dsh::new();
    dsh.write("slow/scripted.mjs", SCRIPTED);
    dsh.write("slow/tools.json", "[]");
    for (args, trace) in [("exit-after, '600'", "saved"), ("deaf", "signalled")] {
        let keys = format!("mcp: {{command: node, args: [scripted.mjs, {args}]}}");
        dsh.run(["plugin", "check", &create(&dsh, "slow", &keys)]).success();
        assert!(dsh.path("slow").join(trace).exists(), "{args}");
    }
}

#[test]
fn a_list_that_is_on_its_way_at_the_unload_is_no_failure() {
    let dsh = Dsh::new();
    add_scripted(&dsh, json!([{ "name": "t" }]), &["changing"]).success().never_says("warning");
    dsh.run(["tool", "deny", "t"]).success().never_says("warning");
}
