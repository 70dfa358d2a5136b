//! A value reaches a tool, and comes back from it, exactly as it was written.

use serde_json::json;

use crate::harness::{Dsh, Model, Plugin, Reply, Run, assert_mentions};
use crate::mcp_http::Replica;

const LONG: &str = "123456789012345678901234567890";

/// Its tool `t` returns its arguments, and checks them on both ways.
fn user() -> Dsh {
    let id = json!({ "type": "integer", "minimum": 0 });
    let schema = json!({ "type": "object", "properties": { "id": id, "n": { "default": 3 } } });
    let tool = json!({ "name": "t", "inputSchema": schema, "outputSchema": schema });
    let dsh = Dsh::with(Plugin::defining("mirror", [tool]));
    dsh.add(Plugin::lab("lab").needs("mirror", "*")).success();
    dsh
}

#[test]
fn an_integer_that_only_looks_exact_as_a_number_is_a_bigint_in_javascript() {
    let source = "export const apply = (ctx) =>
        ctx.tools.register({ name: 'same', execute: ({ n }) => [n, `${BigInt(n)}`] })";
    let dsh = Dsh::with(Plugin::script("js", "a.mjs", source));
    for n in [
        "76561198000000020",
        "-1234567890123450000",
        "1152921504606846976",
        "1000000000000000000000",
    ] {
        let expected = format!(r#"[{n},"{n}"]"#);
        let printed = |run: Run| run.success().stdout.replace([' ', '\n'], "");
        assert_eq!(printed(dsh.run(["tool", "call", "same", &format!("n={n}")])), expected);
        let program =
            format!("const [n] = await tools.same({{ n: {n} }}); return [n, `${{BigInt(n)}}`]");
        dsh.write("program.ts", program);
        assert_eq!(printed(dsh.run(["code", "program.ts"])), expected);
    }
}

#[test]
fn every_caller_keeps_a_long_integer_and_gives_the_tool_its_default() {
    let (dsh, args) = (user(), format!(r#"{{"id": {LONG}, "none": null}}"#));
    let got = format!(r#"{{"id":{LONG},"none":null,"n":3}}"#);
    let unpadded = |text: &str| text.replace([' ', '\n'], "");

    let relayed = json!({ "name": "t", "args": args }).to_string();
    for command in
        [&["t", &args][..], &["t", &format!("id={LONG}"), "none=null"], &["call", &relayed]]
    {
        for json in [&[][..], &["--json"]] {
            let run = dsh.run([&["tool", "call"], command, json].concat());
            assert_mentions(&unpadded(&run.success().stdout), &got);
        }
    }

    let params = format!(r#"{{"name":"t","arguments":{args}}}"#);
    let request = format!(r#"{{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{params}}}"#);
    let hello = r#"{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}"#;
    let mut stdio = dsh.spawn(["mcp"]);
    stdio.send(format!("{hello}\n{request}\n"));
    stdio.finish().success().says(&format!(r#""structuredContent":{got}"#));
    let replica = Replica::start(&dsh, "127.0.0.1:0", &[]);
    let reply = replica.client.with("MCP-Protocol-Version", "2025-11-25").post(&request);
    assert_mentions(&reply.text(), &format!(r#""structuredContent":{got}"#));

    assert_mentions(&dsh.web().post("/api/tools/t/call", &args).text(), &got);

    let call = json!({ "id": "a", "function": { "name": "t", "arguments": args } });
    let model = Model::new([Reply::stream().call_delta(call).end("tool_calls"), Reply::text("ok")]);
    dsh.use_model(&model, "");
    assert_mentions(&unpadded(&dsh.run(["run", "--json", "go"]).success().stdout), &got);
    assert_eq!(model.last().results(), [got]);
    assert_mentions(&model.last().messages()[1].to_string(), LONG);
}

#[test]
fn a_long_integer_crosses_javascript_and_a_program() {
    let source = "export const apply = (ctx) => void ctx.tools.register({ name: 'js', execute: (it) => it })";
    let dsh = Dsh::with(Plugin::script("js", "index.mjs", source));
    dsh.write("program.ts", format!("return (await tools.js({{ id: {LONG} }})).id"));
    assert_eq!(dsh.run(["code", "program.ts"]).success().stdout.trim(), LONG);
}

#[test]
fn a_tool_gets_only_the_copy_of_a_repeated_key_that_was_checked() {
    let dsh = user();
    let run = dsh.run(["tool", "call", "t", r#"{"id": "bad", "n": 1, "\u0069d": 2}"#]);
    assert_eq!(run.success().stdout, "{\n  \"id\": 2,\n  \"n\": 1\n}\n");
    dsh.run(["tool", "call", "t", r#"{"id": 2, "id": "bad"}"#]).fails_with("INVALID_ARGS");
}

#[test]
fn a_long_text_is_printed_whole_and_safe_wherever_it_is_cut_for_writing() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    for lead in 0..4 {
        let text = "x".repeat(lead) + &"那\u{202e}😀\u{85}\u{7f}".repeat(12_000);
        let mut call = dsh.spawn(["tool", "call", "echo", "-"]);
        call.send(json!({ "text": text }).to_string());
        let printed = call.finish();
        printed.success();
        assert!(!printed.stdout.contains(['\u{202e}', '\u{85}', '\u{7f}']));
        assert!(printed.json()["text"] == text);
    }
}
