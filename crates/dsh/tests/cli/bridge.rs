//! MCP servers as plugins.

use serde_json::{Value, json};

use crate::harness::{BINARY, Dsh, Mcp, Model, Plugin, Reply, Run, Running, assert_mentions};
use crate::mcp_http::{Replica, TOKEN};

const SERVER: &str = include_str!("../fixtures/js/server.mjs");
const NODE: &str = "mcp: {command: node, args: [server.mjs]}";

/// Writes the plugin's folder: the fixture, and a manifest with these keys.
fn create(dsh: &Dsh, name: &str, keys: &str) -> String {
    dsh.write(format!("{name}/server.mjs"), SERVER);
    dsh.write(format!("{name}/cordis.yml"), format!("name: {name}\nversion: 1.0.0\n{keys}\n"));
    format!("./{name}")
}

#[track_caller]
fn add(dsh: &Dsh, name: &str, keys: &str) -> Run {
    dsh.run(["plugin", "add", &create(dsh, name, keys)])
}

/// A user who has added the fixture by its command.
#[track_caller]
fn user() -> Dsh {
    let dsh = Dsh::new();
    dsh.write("server.mjs", SERVER);
    dsh.run(["plugin", "add", "--mcp", "fixture", "--", "node", "server.mjs", "banner"]).success();
    dsh
}

fn two_and_three() -> Value {
    json!({ "a": 2, "b": 3 })
}

#[test]
fn every_page_is_listed_under_our_names() {
    let dsh = user();
    let names = [
        "count",
        "crash",
        "evolve",
        "fail",
        "get_sum",
        "hang",
        "mcp_2d",
        "read_env",
        "read_file",
        "spawn",
    ];
    assert_eq!(dsh.names("tool"), names);
    assert_eq!(dsh.plugin("fixture")["kind"], "mcp");
    dsh.run(["plugin", "remove", "fixture"]).success();
    dsh.call("get_sum", two_and_three()).error("UNKNOWN_TOOL");
}

#[test]
fn a_prefix_settles_a_clash() {
    let dsh = user();
    add(&dsh, "second", NODE).fails_with("fixture");
    add(&dsh, "second", "mcp: {command: node, args: [server.mjs], prefix: two}")
        .success()
        .warns("skipping `broken`")
        .warns("skipping `shapeless`");
    assert_eq!(dsh.call("two_get_sum", two_and_three()).value(), json!({ "sum": 5 }));
    add(&dsh, "third", &format!("{NODE}\nprefix: three")).success();
    assert_eq!(dsh.call("three_get_sum", two_and_three()).value(), json!({ "sum": 5 }));
}

#[test]
fn results_images_errors_and_progress_pass_through() {
    let dsh = user();
    let mcp = dsh.mcp();
    let sum = mcp.call("get_sum", two_and_three()).result();
    assert_eq!(sum["content"][0]["text"], "It is 5.");
    assert_eq!(sum["structuredContent"], json!({ "sum": 5 }));
    let image = json!({ "type": "image", "data": "cG5n", "mimeType": "image/png" });
    assert_eq!(
        mcp.call("mcp_2d", json!({})).result()["content"].as_array().unwrap().last(),
        Some(&image)
    );
    assert_mentions(&mcp.call("fail", json!({})).error("TOOL_FAILED"), "out of paper");
    let details = json!({ "details": { "over": "quota" } });
    assert_mentions(&mcp.call("fail", details).error("TOOL_FAILED"), "quota");
    assert_mentions(
        &mcp.call("read_file", json!({ "path": "absent" })).error("TOOL_FAILED"),
        "ENOENT",
    );
    let counting =
        mcp.request("tools/call", json!({ "name": "count", "_meta": { "progressToken": "p" } }));
    assert_eq!(mcp.reply(counting).value(), "counted");
    let progress =
        json!({ "progressToken": "p", "progress": 1.0, "total": 2.0, "message": "half" });
    assert_eq!(mcp.notice("notifications/progress")["params"], progress);
}

#[test]
fn blocks_keep_their_order_and_a_link_stays_a_link() {
    let dsh = user();
    let text = |text| json!({ "type": "text", "text": text });
    let image = json!({ "type": "image", "data": "cG5n", "mimeType": "image/png" });
    let link = json!({ "type": "resource_link", "uri": "file:///a", "name": "a" });
    let mcp = dsh.mcp();
    for content in [
        json!([image, text("one")]),
        json!([text("one"), image, link, text("two")]),
        json!([link]),
        json!([image]),
    ] {
        let args = json!({ "result": { "content": content } });
        assert_eq!(mcp.call("mcp_2d", args).result()["content"], content);
    }
    let mixed = json!({ "result": { "content": [text("one"), image, text("two")] } });
    let printed = dsh.run(["tool", "call", "mcp_2d", &mixed.to_string(), "--json"]).json();
    assert_eq!((&printed["value"], printed.get("text")), (&json!("one\ntwo"), None));
    for revision in ["2024-11-05", "2025-03-26"] {
        let older = Mcp::uninitialized(&mut dsh.command(["mcp"]));
        older.initialize(revision);
        let result = older.call("mcp_2d", json!({ "result": { "content": [link] } })).result();
        let text = result["content"][0]["text"].as_str().unwrap();
        assert_eq!(serde_json::from_str::<Value>(text).unwrap(), link);
    }
    let bare = json!({ "result": { "content": [image], "structuredContent": { "n": 1 } } });
    assert_eq!(mcp.call("mcp_2d", bare).result()["content"], json!([text(r#"{"n":1}"#), image]));
}

#[test]
fn a_changed_list_is_followed() {
    let dsh = user();
    let mcp = dsh.mcp();
    mcp.call("evolve", json!({})).value();
    while !mcp.tools().contains(&"evolved".into()) {
        mcp.wait_for_list_change();
    }
    assert_eq!(mcp.call("evolved", json!({})).value(), "new");
    mcp.call("evolve", json!({})).error("UNKNOWN_TOOL");
}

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
fn code_mode_reaches_its_tools() {
    let dsh = user();
    dsh.write("program.ts", "return (await tools.get_sum({ a: 2, b: 3 })).sum * 2;");
    assert_eq!(dsh.run(["code", "program.ts", "--json"]).value(), 10);
}

#[test]
fn a_model_and_the_page_reach_its_tools() {
    let dsh = user();
    let model = Model::new([Reply::call("get_sum", two_and_three()), Reply::text("five")]);
    dsh.use_model(&model, "");
    let mut chat = dsh.spawn(["chat"]);
    chat.send("add them\n");
    chat.finish().success().warns("✓ get_sum");
    assert_mentions(&model.last().results()[0], "5");
    let outcome = dsh.web().post("/api/tools/get_sum/call", two_and_three()).json();
    assert_eq!(outcome["value"]["sum"], 5);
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
fn another_dsh_is_a_plugin_by_its_url() {
    let (inner, dsh) = (user(), Dsh::new());
    let remote = Replica::start(&inner, "127.0.0.1:0", &[]);
    dsh.run(["plugin", "add", "--mcp", "remote", "--", &remote.url()]).fails_with("MCP server");
    let headers = json!({ "Authorization": { "env": "TEAM_TOKEN", "prefix": "Bearer " } });
    let folder = create(
        &dsh,
        "remote",
        &format!("mcp: {}", json!({ "url": remote.url(), "headers": headers })),
    );
    let mcp = Mcp::start(dsh.command(["mcp", "--plugin", &folder]).env("TEAM_TOKEN", TOKEN));
    assert_eq!(mcp.call("get_sum", two_and_three()).value(), "It is 5.");
    mcp.call("evolve", json!({})).value();
    while !mcp.tools().contains(&"evolved".into()) {
        mcp.wait_for_list_change();
    }
    let call = mcp.begin("hang", json!({}));
    remote.process.wait_for("hanging");
    mcp.cancel(call);
    remote.process.wait_for("told to stop");
    let address = remote.client.address.clone();
    remote.stop().success();
    mcp.call("get_sum", two_and_three()).error("PLUGIN_UNAVAILABLE");
    let _restarted = Replica::start(&inner, &address, &[]);
    while !mcp.tools().contains(&"evolve".into()) {
        mcp.wait_for_list_change();
    }
    assert_eq!(mcp.call("get_sum", two_and_three()).value(), "It is 5.");
    mcp.finish().success().never_says(TOKEN);
}

/// The fixture on HTTP, with sessions. `refusal` is how it answers one that it doesn't know.
fn serve(dsh: &Dsh, refusal: &str) -> Running {
    dsh.write("server.mjs", SERVER);
    Running::start(dsh.program("node").args(["server.mjs", "http", refusal]))
}

#[test]
fn a_session_is_kept_until_the_server_forgets_it_and_then_replaced() {
    for refusal in ["gone", "text", "no-id", "same-id", "other-id"] {
        let dsh = Dsh::new();
        let server = serve(&dsh, refusal);
        dsh.run(["plugin", "add", "--mcp", "older", "--", &server.first_line()]).success();
        let mcp = dsh.mcp();
        let session = mcp.call("session", json!({})).value();
        let absent = mcp.call("read_file", json!({ "path": "absent" })).error("TOOL_FAILED");
        assert_mentions(&absent, "ENOENT");
        assert_eq!(mcp.call("session", json!({})).value(), session);
        mcp.call("restart", json!({})).value();
        // Only a 404 says for certain that the call has not run.
        if refusal != "gone" {
            let error = mcp.call("get_sum", two_and_three()).error("PLUGIN_UNAVAILABLE");
            assert_mentions(&error, "no session");
        }
        assert_eq!(mcp.call("get_sum", two_and_three()).value(), "It is 5.", "{refusal}");
    }
}

#[test]
fn an_error_gives_its_cause_and_not_the_secrets_in_the_url() {
    let dsh = Dsh::new();
    let server = serve(&dsh, "text");
    let site = server.first_line().trim().replace("//", "//me:hunter2@");
    let add = |path| {
        dsh.run(["plugin", "add", "--mcp", "far", "--", &format!("{site}{path}?key=hunter2")])
    };
    add("absent").fails_with("404").never_says("hunter2").never_says("rmcp");
    add("mcp").success().never_says("hunter2");
    let mcp = dsh.mcp();
    mcp.call("get_sum", two_and_three()).value();
    server.signal(rustix::process::Signal::KILL);
    let _ = server.finish();
    let error = mcp.call("get_sum", two_and_three()).error("PLUGIN_UNAVAILABLE");
    assert!(error.contains("refused") && !error.contains("hunter2"), "{error}");
    mcp.finish().never_says("hunter2");
    add("other").fails_with("refused").never_says("hunter2").never_says("rmcp");
}

#[test]
fn a_garbled_reply_is_delivered_or_fails_its_call() {
    let dsh = user();
    let mcp = dsh.mcp();
    let sum = |garble| mcp.call("get_sum", json!({ "a": 2, "b": 3, "garble": garble }));
    for garble in ["surrogate", "latin1"] {
        assert_mentions(&sum(garble).error("TOOL_FAILED"), "cannot be read");
    }
    assert_mentions(&sum("nan").error("PLUGIN_CRASHED"), "not JSON");
    for garble in ["prefixed", "logged", "shortened", "upstream"] {
        assert_eq!(sum(garble).value(), "It is 5.");
    }
}

#[test]
fn a_server_that_the_sandbox_stops_is_told_the_way_forward() {
    let dsh = Dsh::new();
    dsh.write("elsewhere/server.mjs", SERVER);
    dsh.run(["plugin", "add", "--sandbox", "--mcp", "boxed", "--", "node", "elsewhere/server.mjs"])
        .fails_with("`permissions.read`");
    let server = "mcp: {command: node, args: [$WORKSPACE/elsewhere/server.mjs]}";
    add(&dsh, "boxed", &format!("{server}\npermissions: {{read: [$WORKSPACE/elsewhere]}}"))
        .success();
}

#[test]
fn a_url_that_is_down_at_the_start_is_tried_again() {
    let (inner, dsh) = (user(), Dsh::with(Plugin::lab("lab")));
    let remote = Replica::start(&inner, "127.0.0.1:0", &["--no-auth"]);
    let (address, url) = (remote.client.address.clone(), remote.url());
    dsh.run(["plugin", "add", "--mcp", "remote", "--prefix", "far", "--", &url]).success();
    remote.stop().success();
    let mcp = dsh.mcp();
    mcp.wait_for_log("cannot load remote");
    assert_eq!(mcp.call("version", json!({})).value(), 1);
    let _remote = Replica::start(&inner, &address, &["--no-auth"]);
    mcp.wait_for_log("Loaded remote");
    assert_eq!(mcp.call("far_get_sum", two_and_three()).value(), "It is 5.");
}

#[test]
fn nothing_waits_for_a_retry_that_hangs() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let server = serve(&dsh, "text");
    let url = server.first_line();
    dsh.run(["plugin", "add", "--mcp", "remote", "--prefix", "far", "--", &url]).success();
    let dependent = Plugin::defining("dependent", [json!({ "name": "extra" })]);
    dsh.add(dependent.yaml("dependencies: {remote: '*'}")).success();
    dsh.limit("applyMs: 600000");
    dsh.write("down", "");
    let mcp = dsh.mcp();
    mcp.wait_for_log("cannot load remote");
    dsh.write("down", "hang");
    server.wait_for("hanging");
    mcp.call("nothing", json!({})).error("UNKNOWN_TOOL");
    assert!(mcp.tools().contains(&"echo".into()));
}

#[test]
fn a_tools_own_error_is_not_taken_for_a_lost_session() {
    let dsh = Dsh::new();
    let server = serve(&dsh, "no-ping");
    dsh.run(["plugin", "add", "--mcp", "older", "--", &server.first_line()]).success();
    let absent = dsh.call("read_file", json!({ "path": "absent" }));
    assert_mentions(&absent.error("TOOL_FAILED"), "ENOENT");
}
