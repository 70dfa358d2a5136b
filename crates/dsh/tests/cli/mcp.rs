//! The protocol side of `dsh mcp`.

use std::fs::File;

use serde_json::{Value, json};

use crate::harness::{Dsh, Mcp, Plugin, assert_mentions};

/// From the 2026-07-28 revision on, every request says who is asking.
fn stateless(mut params: Value) -> Value {
    params["_meta"] = json!({
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientInfo": { "name": "test", "version": "1" },
        "io.modelcontextprotocol/clientCapabilities": {},
    });
    params
}

#[test]
fn each_revision_with_a_handshake_is_spoken() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    for revision in ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"] {
        let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
        let hello = mcp.initialize(revision);
        assert_eq!(hello["protocolVersion"], revision);
        assert_eq!(hello["capabilities"]["tools"]["listChanged"], true);
        assert_eq!(mcp.call("echo", json!({ "a": 1 })).value(), json!({ "a": 1 }));
        mcp.finish().success();
    }
}

#[test]
fn the_stateless_revision_calls_and_subscribes_without_a_handshake() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    let call = mcp.request("tools/call", stateless(json!({ "name": "version" })));
    assert_eq!(mcp.reply(call).value(), 1);
    let wanted = json!({ "notifications": { "toolsListChanged": true } });
    mcp.request("subscriptions/listen", stateless(wanted));
    mcp.notice("notifications/subscriptions/acknowledged");
    dsh.add(Plugin::prefixed("more")).success();
    mcp.wait_for_list_change();
    mcp.finish().success();
}

#[test]
fn a_call_is_answered_alike_whatever_the_client_offers_or_sends() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let echo = |arguments: Value| json!({ "name": "echo", "arguments": arguments });
    let expected = |value: Value| {
        let content = json!([{ "type": "text", "text": value.to_string() }]);
        json!({ "content": content, "structuredContent": value, "isError": false })
    };
    for capabilities in [json!({}), json!({ "elicitation": {} }), json!({ "roots": {} })] {
        let mcp = Mcp::uninitialized(dsh.command(["mcp"]).env("DSH_DEBUG", "1"));
        let client = json!({ "name": "editor", "version": "1" });
        let hello = json!({ "protocolVersion": "2025-11-25", "capabilities": capabilities, "clientInfo": client });
        // With no wait for its answer, as from a script.
        mcp.request("initialize", hello);
        for meta in [json!(null), json!({}), json!({ "progressToken": 1, "more": true })] {
            for (arguments, value) in
                [(json!({ "a": 1 }), json!({ "a": 1 })), (json!(null), json!({}))]
            {
                let mut call = echo(arguments);
                call["_meta"] = meta.clone();
                assert_eq!(mcp.reply(mcp.request("tools/call", call)).result(), expected(value));
            }
        }
        let mut modern = expected(json!({}));
        modern["resultType"] = "complete".into();
        assert_eq!(
            mcp.reply(mcp.request("tools/call", stateless(echo(json!({}))))).result(),
            modern
        );
        mcp.wait_for_log("call of echo by mcp, client test: OK");
        assert_eq!(mcp.log().matches("call of echo by mcp, client editor: OK").count(), 6);
    }
}

#[test]
fn a_request_that_does_not_say_who_asks_runs_nothing() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    let key = "io.modelcontextprotocol/protocolVersion";
    let code_of = |method, meta: Value| {
        let params = json!({ "name": "sleep", "arguments": { "ms": 1 }, "_meta": meta });
        mcp.reply(mcp.request(method, params)).0["error"]["code"].take()
    };
    let mut unknown = stateless(json!({}))["_meta"].take();
    unknown[key] = "2099-01-01".into();
    for has_shaken_hands in [false, true] {
        for method in ["tools/call", "tools/list"] {
            assert_eq!(code_of(method, json!({ key: "2026-07-28" })), -32602);
            assert_eq!(code_of(method, unknown.clone()), -32022);
            if !has_shaken_hands {
                assert_eq!(code_of(method, json!({})), -32602);
            }
        }
        mcp.initialize("2025-11-25");
    }
    mcp.finish().success();
    assert!(!dsh.journal().contains(&"sleeping".into()));
}

#[test]
fn listed_schemas_are_ones_that_strict_clients_accept() {
    let tools = [
        json!({ "name": "bare", "outputSchema": { "type": "string" } }),
        json!({
            "name": "loose",
            "parameters": { "data": { "type": "json" } },
            "outputSchema": { "type": "object" },
            "annotations": { "readOnlyHint": true },
        }),
    ];
    let dsh = Dsh::with(Plugin::defining("shapes", tools));
    let mcp = dsh.mcp();
    let listed = mcp.reply(mcp.request("tools/list", json!({}))).result()["tools"].take();
    assert_eq!(listed[0]["inputSchema"], json!({ "type": "object", "properties": {} }));
    assert_eq!(listed[0].get("outputSchema"), None);
    assert_eq!(listed[1]["inputSchema"]["properties"]["data"], json!({}));
    assert_eq!(listed[1]["outputSchema"]["type"], "object");
    assert_eq!(listed[1]["annotations"]["readOnlyHint"], true);
}

#[test]
fn a_string_is_itself_and_an_object_is_also_structured() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = dsh.mcp();
    let text = mcp.call("raw", json!({ "text": "\"你好\"" })).result();
    assert_eq!(text["content"], json!([{ "type": "text", "text": "你好" }]));
    assert_eq!(text.get("structuredContent"), None);
    let args = json!({ "z": u64::MAX, "a": i64::MIN, "m": 0.1 + 0.2 });
    let object = mcp.call("echo", args.clone()).result();
    assert_eq!(object["structuredContent"].to_string(), args.to_string());
    assert_eq!(object["content"][0]["text"], args.to_string());
}

#[test]
fn a_result_reaches_the_client_on_one_line_however_the_tool_wrote_it() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let written = "{\n  \"a\": \"\\u4f60\"\n}\n";
    let result = dsh.mcp().call("raw", json!({ "text": written })).result();
    assert_eq!(result["content"][0]["text"], r#"{"a":"你"}"#);
    assert_eq!(result["structuredContent"], json!({ "a": "你" }));
}

#[test]
fn attachments_become_content_of_their_kind() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = dsh.mcp();
    let attach = |media| {
        mcp.call("attach", json!({ "text": "abc", "media": media })).result()["content"][1].take()
    };
    assert_eq!(
        attach("image/png"),
        json!({ "type": "image", "data": "YWJj", "mimeType": "image/png" })
    );
    assert_eq!(attach("audio/wav")["type"], "audio");
    assert_eq!(attach("application/pdf")["resource"]["blob"], "YWJj");
}

#[test]
fn a_failed_call_is_a_result_that_starts_with_its_code() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = dsh.mcp();
    assert_mentions(&mcp.call("ecko", json!({})).error("UNKNOWN_TOOL"), "`echo`");
    assert_mentions(&mcp.call("big", json!({ "bytes": "2" })).error("INVALID_ARGS"), "bytes");
    assert_mentions(
        &mcp.call("fail", json!({ "message": "no luck" })).error("TOOL_FAILED"),
        "no luck",
    );
}

#[test]
fn calls_run_side_by_side_and_one_can_be_cancelled() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = dsh.mcp();
    let slow = mcp.begin("sleep", json!({ "ms": 600_000 }));
    dsh.wait_for_journal("sleeping");
    let quick: Vec<_> = (0..500).map(|n| (n, mcp.begin("echo", json!({ "n": n })))).collect();
    quick.into_iter().for_each(|(n, id)| assert_eq!(mcp.reply(id).value()["n"], n));
    mcp.cancel(slow);
    dsh.wait_for_journal("cancelled");
    assert_eq!(mcp.finish().success().stdout, "", "a cancelled request gets no reply");
}

#[test]
fn progress_reaches_a_client_that_asks_for_it() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = dsh.mcp();
    mcp.call("progress", json!({})).value();
    let asking = json!({ "name": "progress", "_meta": { "progressToken": "mine" } });
    mcp.reply(mcp.request("tools/call", asking)).value();
    let report =
        json!({ "progressToken": "mine", "progress": 1.0, "total": 2.0, "message": "halfway" });
    assert_eq!(mcp.notice("notifications/progress")["params"], report);
    assert_eq!(mcp.finish().success().stdout, "");
}

#[test]
fn a_bad_line_gets_an_error_and_the_server_goes_on() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.limit("argsBytes: 1000");
    let deep = "[".repeat(100_000);
    let huge = format!("\"{}\"", "x".repeat(3 << 20));
    let lines: [(&[u8], i32); 7] = [
        (b"{\"jsonrpc\":", -32700),
        (b"\xff\xfe", -32700),
        (deep.as_bytes(), -32700),
        (b"42", -32600),
        (b"[]", -32600),
        (br#"{"jsonrpc":"2.0","id":{},"method":"ping"}"#, -32600),
        (huge.as_bytes(), -32600),
    ];
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    for is_initialized in [false, true] {
        for (line, code) in lines {
            mcp.send_line(line);
            assert_eq!(mcp.notice(Value::Null)["error"]["code"], code);
        }
        if !is_initialized {
            mcp.initialize("2025-06-18");
        }
    }
    assert_eq!(mcp.reply(mcp.request("nope", json!({}))).0["error"]["code"], -32601);
    assert!(mcp.reply(mcp.request("tools/call", json!({ "name": 7 }))).0["error"].is_object());
    mcp.call("echo", json!({ "a": "x".repeat(2000) })).error("LIMIT_EXCEEDED");
    assert_eq!(mcp.call("version", json!({})).value(), 1);
}

#[test]
fn a_message_out_of_turn_does_not_end_the_server() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    mcp.notify("notifications/initialized", json!({}));
    assert!(mcp.reply(mcp.request("tools/list", json!({}))).0["error"].is_object());
    mcp.initialize("2025-06-18");
    assert_eq!(mcp.call("version", json!({})).value(), 1);
}

#[test]
fn requests_from_a_file_are_all_answered_before_the_exit() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let call = stateless(json!({ "name": "sleep", "arguments": { "ms": 20 } }));
    let line = |id| json!({ "jsonrpc": "2.0", "id": id, "method": "tools/call", "params": call });
    dsh.write("requests", format!("\u{feff}{}\r\n\r\n{}", line(1), line(2)));
    let mut server = dsh.command(["mcp"]);
    server.stdin(File::open(dsh.path("requests")).unwrap());
    server.stdout(File::create(dsh.path("replies")).unwrap());
    assert!(server.output().unwrap().status.success());
    assert_eq!(dsh.read("replies").matches("awake").count(), 2);
}
