//! What is recorded of a call.

use super::*;
use crate::harness::{Model, Reply};

#[test]
fn every_call_from_every_front_end_has_one_row() {
    let (dsh, model) = (user(), Model::new([]));
    dsh.use_model(&model, "name: m");
    dsh.run(["tool", "deny", "broken"]).success();
    for (line, status) in [("outer", 0), ("broken", 1), ("nope a=1", 1), ("inner {", 1)] {
        dsh.run(["tool", "call"].into_iter().chain(line.split(' '))).exits(status);
    }
    dsh.write("once.ts", "await tools.inner({})");
    dsh.run(["code", "once.ts"]).success();
    model.then([
        Reply::call("inner", json!({})),
        Reply::stream().invoke("2", "inner", "{").end("tool_calls"),
        Reply::text("done"),
    ]);
    dsh.run(["run", "hello"]).success();
    let web = dsh.web();
    web.post("/api/tools/inner/call", "{}").is(200);
    web.terminate().success();
    let mcp = Mcp::start(&mut dsh.command(["mcp", "--tools", "search"]));
    mcp.call("call_tool", json!({ "name": "inner" })).value();
    mcp.call("call_tool", json!({})).error("INVALID_ARGS");
    let held = mcp.begin("call_tool", json!({ "name": "hold" }));
    wait_until("the call", || dsh.handled("p", "ran").len() == 2);
    mcp.cancel(held);
    wait_until("its row", || dsh.logged("--tool hold", "outcome") == ["ABORTED"]);
    dsh.write("go", "");
    mcp.finish().success();
    assert_eq!(
        dsh.logged("", "caller tool plugin outcome parent"),
        [
            "tool inner p OK outer",
            "tool outer p OK null",
            "tool broken p DENIED null",
            "tool nope null UNKNOWN_TOOL null",
            "tool inner p INVALID_ARGS null",
            "code inner p OK run_code",
            "code run_code dsh OK null",
            "run inner p OK null",
            "run inner p INVALID_ARGS null",
            "web inner p OK null",
            "test inner p OK null",
            "test call_tool null INVALID_ARGS null",
            "test hold p ABORTED null",
        ]
    );
    assert_eq!(
        dsh.logged("--caller run --tool in*", "session")[0],
        dsh.run(["session", "list", "--json"]).json()[0]["id"]
    );
}

#[test]
fn an_approval_is_recorded_with_whoever_gave_it() {
    let dsh = user();
    dsh.run(["tool", "ask", "inner"]).success();
    dsh.write("once.ts", "await tools.inner({});");
    dsh.write("twice.ts", dsh.read("once.ts").repeat(2));
    Run::of(dsh.command(["code", "--allow", "*", "once.ts"]).env("USER", "ann")).success();
    let mut code = dsh.shell_on_terminal("USER=bo \"$BINARY\" code twice.ts");
    code.wait_for("[n] deny");
    code.send("c\n");
    code.finish().success();
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    mcp.initialize_with("2025-11-25", json!({ "elicitation": {} }));
    for action in ["accept", "decline"] {
        let id = mcp.begin("inner", json!({}));
        let form = mcp.reply_or_request(id);
        mcp.send_line(
            json!({ "jsonrpc": "2.0", "id": form["id"], "result": { "action": action } })
                .to_string(),
        );
        drop(mcp.reply(id));
    }
    mcp.finish().success();
    assert_eq!(
        dsh.logged("--tool inner", "outcome approval approvedBy"),
        [
            "OK run ann",
            "OK conversation bo",
            "OK conversation bo",
            "OK once test",
            "DENIED null null"
        ]
    );
    assert_eq!(dsh.logged("--tool run_code", "approvedBy"), ["null", "null"]);
}

#[test]
fn arguments_are_kept_only_on_request_and_without_secrets() {
    // As pydantic writes an optional secret, and a model within a model.
    let pin = json!({ "anyOf": [{ "type": "string", "format": "password" }, { "type": "null" }] });
    let properties = json!({ "pin": pin, "inner": { "$ref": "#/$defs/Inner" } });
    let inner = json!({ "properties": { "code": { "writeOnly": true } } });
    let schema = json!({ "type": "object", "properties": properties, "$defs": { "Inner": inner } });
    let dsh = Dsh::with(Plugin::defining("d", [json!({ "name": "echo", "inputSchema": schema })]));
    dsh.create(
        Plugin::prefixed("other").setting("word", json!({ "type": "string", "secret": true })),
    );
    dsh.run(["plugin", "add", "./other", "--set", "word=hunter\"1"]).success();
    dsh.call("echo", json!({ "text": "private" })).success();
    assert!(!dsh.read(&dsh.files(LOG)[0]).contains("private"));

    dsh.run(["profile", "set", "log.arguments=true"]).success();
    let args = json!({
        "id": 7960607143101464577_u64, "text": "问\t候 hunter\"1 hunter2", "pin": "hunter3",
        "list": [{ "apiKey": { "a": "hunter4" }, "Set-Cookie": "hunter5" }, { "name": "Authorization", "value": "hunter" }],
        "inner": { "code": "hunter" },
        "command": "A_TOKEN=hunter6 curl -H 'X: Bearer hunter7' pg://me:hunter8@db https://a.test/?q=1&api_key=hunter9",
    });
    let call = |tool| {
        Run::of(dsh.command(["tool", "call", tool, &args.to_string()]).env("MY_KEY", "hunter2"))
    };
    call("echo").success();
    dsh.run(["tool", "deny", "echo"]).success();
    call("echo").exits(1);
    dsh.call("echo", json!({ "text": "a".repeat(70_000) })).exits(1);
    let rows = dsh.logged("", "arguments");
    assert_eq!([&rows[0], &rows[3]], ["null", "(70011 bytes)"]);
    for row in &rows[1..3] {
        assert!(!row.contains("hunter"), "{row}");
        for kept in ["7960607143101464577", "问\\t候", "curl -H", "https://a.test/?q=1&api_key=*"]
        {
            assert_mentions(row, kept);
        }
    }
}

#[test]
fn a_clients_name_stays_text() {
    let dsh = user();
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    let client = json!({ "name": "a\n1\tb\u{9b}2J\u{1b}[2J", "version": "1" });
    let hello =
        json!({ "protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client });
    mcp.reply(mcp.request("initialize", hello)).result();
    mcp.call("x\ny", json!({})).error("UNKNOWN_TOOL");
    mcp.finish().success();
    assert_eq!(dsh.logged("", "caller tool"), ["a 1 b\u{9b}2J [2J x y"]);
    dsh.run(["log"]).success().says(r#""a 1 b\u009b2J [2J"  x y"#).never_says("warning");
}

#[test]
fn an_older_client_over_http_has_no_name_but_the_front_ends() {
    let dsh = user();
    let server = crate::mcp_http::Replica::start(&dsh, "127.0.0.1:0", &[]);
    server.client.call("inner", json!({}));
    server.stop().success();
    assert_eq!(dsh.logged("", "caller client"), ["mcp null"]);
}
