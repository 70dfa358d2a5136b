//! What a server answers, as each kind of reader gets it.

use serde_json::{Value, json};

use super::{add_scripted, giving, scripted_site, text, two_and_three, user};
use crate::harness::{Dsh, Mcp, Model, Plugin, Reply, Running, assert_mentions};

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
fn a_garbled_reply_is_delivered_or_fails_its_call() {
    let dsh = user();
    let mcp = dsh.mcp();
    let sum = |garble| mcp.call("get_sum", json!({ "a": 2, "b": 3, "garble": garble }));
    assert_eq!(sum("surrogate").value(), "\u{fffd} 5.");
    assert_mentions(&sum("latin1").error("TOOL_FAILED"), "cannot be read");
    assert_mentions(&sum("nan").error("PLUGIN_CRASHED"), "not JSON");
    for garble in ["prefixed", "logged", "shortened", "upstream"] {
        assert_eq!(sum(garble).value(), "It is 5.");
    }
}

/// A user whose server has the tool `t`.
fn scripted() -> Dsh {
    let dsh = Dsh::new();
    add_scripted(&dsh, json!([{ "name": "t" }]), &[]).success();
    dsh
}

/// The same, on `stdio`, or on HTTP with replies as `json` or `sse`.
fn scripted_on(transport: &str) -> (Dsh, Option<Running>) {
    if transport == "stdio" {
        return (scripted(), None);
    }
    let dsh = Dsh::new();
    let site = scripted_site(&dsh, transport, &json!([{ "name": "t" }]));
    dsh.run(["plugin", "add", "--mcp", "far", "--", &site.first_line()]).success();
    (dsh, Some(site))
}

/// Adds a tool that calls `t`, and does `then` with the promise.
fn add_outer(dsh: &Dsh, then: &str) {
    let source = format!(
        "export const apply = (ctx) => ctx.tools.register({{ name: 'outer', \
         execute: (args, exec) => exec.callTool('t', args){then} }})"
    );
    dsh.add(Plugin::script("outer", "index.mjs", &source).needs("scripted", "*")).success();
}

/// What a model is told of each of these calls.
fn told<const N: usize>(dsh: &Dsh, calls: [Value; N]) -> Vec<String> {
    let model = Model::new([Reply::calls(calls.map(|args| ("t", args))), Reply::text("done")]);
    dsh.use_model(&model, "");
    dsh.run(["run", "go"]).success();
    model.last().results()
}

#[test]
fn what_only_the_structured_content_holds_reaches_every_reader() {
    let dsh = scripted();
    let items = json!({ "items": ["pear", "fig"] });
    let args = giving(json!({ "content": [text("2 items")], "structuredContent": items }));
    let both = format!("2 items\n{items}");
    let outcome = dsh.call("t", args.clone()).json();
    assert_eq!((&outcome["value"], &outcome["text"]), (&items, &json!(both)));
    assert_eq!(dsh.run(["tool", "call", "t", &args.to_string()]).warns("2 items").json(), items);
    let result = dsh.mcp().call("t", args.clone()).result();
    assert_eq!(result["content"], json!([text("2 items"), text(&items.to_string())]));
    assert_eq!(result["structuredContent"], items);
    dsh.write("program.ts", format!("const it = await tools.t({args}); return [it, it._text];"));
    assert_eq!(dsh.run(["code", "program.ts", "--json"]).value(), json!([items, both]));
    add_outer(&dsh, ".then((it) => [it, it._text])");
    assert_eq!(dsh.call("outer", args.clone()).value(), json!([items, both]));
    assert_eq!(told(&dsh, [args]), [both]);
}

#[test]
fn what_only_the_text_holds_reaches_a_client_that_shows_only_structured_content() {
    let dsh = scripted();
    let mcp = dsh.mcp();
    let structured = |content: Value, value: Value| {
        let args = giving(json!({ "content": content, "structuredContent": value }));
        mcp.call("t", args).result()["structuredContent"].take()
    };
    let page = json!([text("# 标题"), text(r#"{"cached": true}"#), text("The body.")]);
    let expected = json!({ "_text": "# 标题\nThe body.", "cached": true });
    assert_eq!(structured(page, json!({ "cached": true })), expected);
    assert_eq!(structured(json!([text("Saved")]), json!({})), json!({ "_text": "Saved" }));
    for short in ["42", "❌"] {
        assert_eq!(
            structured(json!([text(short)]), json!({ "a": 1 })),
            json!({ "_text": short, "a": 1 })
        );
    }
    let own = json!({ "_text": "mine" });
    assert_eq!(structured(json!([text("Saved")]), own.clone()), own);
}

#[test]
fn a_model_is_not_told_the_same_twice() {
    let dsh = scripted();
    let saying = |texts: &[&str], value: Value| {
        let content: Vec<_> = texts.iter().map(|it| text(it)).collect();
        giving(json!({ "content": content, "structuredContent": value }))
    };
    let calls = [
        saying(&["{\n  \"b\": 1,\n  \"a\": \"\\u90a3\"\n}"], json!({ "a": "那", "b": 1 })),
        saying(&["a file"], json!({ "content": "a file" })),
        saying(&["1", "two"], json!({ "result": [1, "two"] })),
        saying(&["3"], json!({ "deleted": 3 })),
        saying(&["plain"], json!(null)),
    ];
    let expected = [r#"{"a":"那","b":1}"#, "a file", "1\ntwo", "3\n{\"deleted\":3}", "plain"];
    assert_eq!(told(&dsh, calls), expected);
}

#[test]
fn the_details_of_a_failure_reach_every_reader() {
    let dsh = Dsh::new();
    let typed = json!({ "name": "typed", "outputSchema": { "type": "object", "required": ["n"] } });
    add_scripted(&dsh, json!([{ "name": "t" }, typed]), &[]).success();
    let details = json!({ "retryAfter": 30 });
    let message = format!("slow down\n{details}");
    let args = giving(
        json!({ "isError": true, "content": [text("slow down")], "structuredContent": details }),
    );
    let refusal = json!({ "code": -32000, "message": "slow down", "data": details });
    let mcp = dsh.mcp();
    for args in [args.clone(), json!({ "reply": format!("\"error\":{refusal}") })] {
        let error = json!({ "code": "TOOL_FAILED", "message": message, "details": details });
        assert_eq!(dsh.call("t", args.clone()).json()["error"], error);
        assert_eq!(mcp.call("t", args).result()["structuredContent"], details);
    }
    let typed = mcp.call("typed", args.clone()).result();
    assert_eq!(typed["content"], json!([text(&format!("TOOL_FAILED: {message}"))]));
    assert_eq!(typed.get("structuredContent"), None);
    dsh.run(["tool", "call", "t", &args.to_string()]).fails_with("retryAfter");
    let catch = ".catch((error) => [error.message, error.details])";
    dsh.write("program.ts", format!("return tools.t({args}){catch};"));
    let caught = dsh.run(["code", "program.ts", "--json"]).value();
    assert_eq!(caught, json!([format!("t: TOOL_FAILED: {message}"), details]));
    add_outer(&dsh, catch);
    assert_eq!(dsh.call("outer", args.clone()).value(), json!([message, details]));
    assert_eq!(told(&dsh, [args]), [format!("TOOL_FAILED: {message}")]);
}

#[test]
fn the_details_of_a_failure_hold_no_secret_and_are_bounded() {
    let dsh = Dsh::new();
    let keys = "mcp: {command: node, args: [server.mjs], env: {KEY: {env: MY_KEY}}}";
    let folder = super::create(&dsh, "keyed", keys);
    let mcp = Mcp::start(dsh.command(["mcp", "--plugin", &folder]).env("MY_KEY", "hunter2"));
    let result = mcp.call("fail", json!({ "details": { "key": "hunter2", "n": 1 } })).result();
    assert!(result["structuredContent"]["n"] == 1 && !result.to_string().contains("hunter2"));
    let vast = mcp.call("fail", json!({ "details": { "log": "那".repeat(100_000) } }));
    let message = vast.error("TOOL_FAILED");
    assert!(message.len() < 64 << 10 && message.ends_with("of 300010 bytes]"), "{message:.100}");
}

#[test]
fn blocks_keep_their_annotations_and_their_resources() {
    let dsh = scripted();
    let notes =
        json!({ "audience": ["user"], "priority": 0.7, "lastModified": "2026-01-02T03:04:05Z" });
    let resource = json!({ "uri": "note:1", "mimeType": "text/markdown", "text": "# Hi" });
    let blocks = [
        json!({ "type": "text", "text": "one", "annotations": notes, "_meta": { "k": 1 } }),
        json!({ "type": "audio", "data": "cG5n", "mimeType": "audio/wav", "annotations": notes }),
        json!({ "type": "resource", "resource": resource, "annotations": notes }),
        json!({ "type": "resource", "resource": { "uri": "a:b", "mimeType": "image/png", "blob": "cG5n" } }),
        json!({ "type": "resource_link", "uri": "a:c", "name": "c", "title": "C", "annotations": notes }),
    ];
    let mcp = dsh.mcp();
    for content in blocks.chunks(1).chain([&blocks[..]]) {
        let result = mcp.call("t", giving(json!({ "content": content }))).result();
        assert_eq!(result["content"], json!(content));
    }
    assert_eq!(
        told(&dsh, [giving(json!({ "content": [blocks[2]] }))]),
        ["[resource note:1]\n# Hi"]
    );
}

#[test]
fn a_file_is_read_however_its_base64_is_laid_out_and_costs_no_other_block() {
    let dsh = scripted();
    let image = |data| json!({ "type": "image", "data": data, "mimeType": "image/png" });
    let mcp = dsh.mcp();
    let passed = |data| {
        let args = giving(json!({ "content": [text("one"), image(data)] }));
        mcp.call("t", args).result()["content"].take()
    };
    for data in ["aGVsbG8", "aGVs\r\nbG8=\n", "data:image/png;base64,aGVsbG8="] {
        assert_eq!(passed(data), json!([text("one"), image("aGVsbG8=")]));
    }
    let spoiled = passed("???");
    assert_eq!(spoiled[0], text("one"));
    assert_mentions(spoiled[1]["text"].as_str().unwrap(), "not base64");
}

#[test]
fn an_odd_block_costs_no_other() {
    let dsh = scripted();
    let odd = [json!({ "type": "video", "url": "a:b" }), json!({ "type": "text", "text": 7 })];
    let noted = json!({ "type": "text", "text": "fine", "annotations": { "audience": "all" } });
    let result =
        dsh.mcp().call("t", giving(json!({ "content": [odd[0], noted, odd[1]] }))).result();
    let expected = json!([text(&odd[0].to_string()), text("fine"), text(&odd[1].to_string())]);
    assert_eq!(result["content"], expected);
}

#[test]
fn values_cross_each_transport_unchanged() {
    for transport in ["stdio", "json", "sse"] {
        let (dsh, _site) = scripted_on(transport);
        let mcp = dsh.mcp();
        let value =
            json!({ "id": 7960607143101464577_u64, "ends": [i64::MIN, u64::MAX], "no": null });
        assert_eq!(mcp.call("t", value.clone()).value()["params"]["arguments"], value);
        assert_eq!(mcp.call("t", giving(json!({ "structuredContent": value }))).value(), value);
        let wide = "123456789012345678901234567890";
        let reply = giving(format!(r#"{{"structuredContent":{{"n":{wide}}}}}"#));
        dsh.run(["tool", "call", "t", &reply.to_string()]).success().says(wide);
        let halves = r#"{"content":[{"type":"text","text":"a\ud83d \ud83d\ude00"}],"structuredContent":{"\udc00":"\\ud83d"}}"#;
        let result = mcp.call("t", giving(halves)).result();
        assert_eq!(result["content"][0]["text"], "a\u{fffd} 😀", "{transport}");
        assert_eq!(result["structuredContent"]["\u{fffd}"], "\\ud83d");
    }
}

#[test]
fn a_reply_past_the_limit_fails_its_call_alone() {
    for transport in ["json", "sse"] {
        let (dsh, _site) = scripted_on(transport);
        dsh.limit("resultBytes: 1000");
        let mcp = dsh.mcp();
        let error = mcp.call("t", json!({ "text": "a".repeat(17) })).try_value().unwrap_err();
        assert!(error.contains("16 MiB") || error.contains("16777216"), "{error}");
        assert_eq!(mcp.call("t", giving(json!({ "content": [text("on")] }))).value(), "on");
    }
}
