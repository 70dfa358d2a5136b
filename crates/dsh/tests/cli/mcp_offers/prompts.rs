use super::*;
use crate::harness::Response;

fn message(text: &str) -> Value {
    json!({ "role": "user", "content": { "type": "text", "text": text } })
}

#[test]
fn a_command_is_a_prompt() {
    let fix = json!({ "name": "fix", "description": "Mends it.", "hint": "what is broken" });
    let dsh = with([
        handler("command", fix, json!({ "prompt": "Fix it." })),
        command("both", json!({ "text": "Sent.", "prompt": "Go." })),
        command("neither", "null"),
    ]);
    for way in EVERY_WAY {
        let client = Client::start(&dsh, way);
        let input = json!({ "name": "input", "required": false, "description": "what is broken" });
        assert_eq!(
            client.result("prompts/list", json!({}))["prompts"][0],
            json!({ "name": "fix", "description": "Mends it.", "arguments": [input] })
        );
        let get = |params| client.result("prompts/get", params)["messages"].take();
        let fixing = json!({ "name": "fix", "arguments": { "input": "the 门" } });
        assert_eq!(get(fixing), json!([message("Fix it.")]));
        let mut shown = message("Sent.");
        shown["content"]["annotations"] = json!({ "audience": ["user"] });
        assert_eq!(get(json!({ "name": "both" })), json!([shown, message("Go.")]));
        assert_eq!(get(json!({ "name": "neither", "arguments": {} })), json!([]));
        let inputs =
            Vec::from_iter(dsh.handled("offers", "ran").iter().map(|it| it["input"].clone()));
        assert_eq!(inputs, ["the 门", "", ""]);
    }
}

#[test]
fn a_wrong_request_or_a_failing_command_is_an_error() {
    let dsh = with([command("broken", "fail no luck")]);
    for way in [Way::OlderStdio, Way::NewestHttp] {
        let client = Client::start(&dsh, way);
        for (params, code, words) in [
            (json!({ "name": "other" }), -32602, "no prompt `other`"),
            (json!({ "name": "broken", "arguments": { "input": 1 } }), -32602, "`input`"),
            (json!({ "name": "broken", "arguments": { "text": "a" } }), -32602, "`input`"),
            (json!({ "name": "broken" }), -32603, "TOOL_FAILED: no luck"),
        ] {
            let error = client.error("prompts/get", params);
            assert_eq!(error["code"], code);
            assert_mentions(error["message"].as_str().unwrap(), words);
        }
        assert_eq!(dsh.handled("offers", "ran").len(), 1);
    }
}

/// `twice` doubles its input. `hold` runs until the file `release` exists, or it is cancelled.
fn scripted() -> Dsh {
    let source = "import { existsSync } from 'node:fs';
    export function apply(ctx) {
        const command = (name, handler) => ctx.commands.register({ name, description: name, handler });
        command('twice', ({ input }) => ({ prompt: input + input }));
        command('hold', async ({ input, signal }) => {
            console.log(`holding ${input}`);
            while (!existsSync('release') && !signal.aborted) await new Promise((go) => setTimeout(go, 5));
            console.log(signal.aborted ? 'told to stop' : 'released');
            return { prompt: 'done' };
        });
    }";
    Dsh::with(Plugin::script("js", "index.mjs", source))
}

#[test]
fn a_long_prompt_arrives_whole_and_counts_against_the_budget() {
    let dsh = scripted();
    dsh.limit("bytesInFlight: 16777216");
    let client = Client::start(&dsh, Way::OlderStdio);
    let twice = |input: &str| json!({ "name": "twice", "arguments": { "input": input } });
    let input = "那\"x".repeat(300_000);
    assert!(
        client.result("prompts/get", twice(&input))["messages"][0] == message(&input.repeat(2))
    );
    let refusal = client.error("prompts/get", twice(&"x".repeat(7 << 20)));
    assert_eq!(refusal["data"]["code"], "LIMIT_EXCEEDED");
    client.result("prompts/get", twice("still served"));
}

#[test]
fn a_command_can_be_cancelled_and_a_drain_waits_for_one() {
    let dsh = scripted();
    dsh.limit("drainMs: 40000");
    let hold = |input: &str| json!({ "name": "hold", "arguments": { "input": input } });
    let (mcp, replica) = (dsh.mcp(), crate::mcp_http::Replica::start(&dsh, "127.0.0.1:0", &[]));
    let first =
        (mcp.request("prompts/get", hold("a")), replica.client.begin("prompts/get", hold("a")));
    mcp.wait_for_log("holding a");
    replica.process.wait_for("holding a");
    mcp.cancel(first.0);
    drop(first.1);
    mcp.wait_for_log("told to stop");
    replica.process.wait_for("told to stop");

    let last =
        (mcp.request("prompts/get", hold("b")), replica.client.begin("prompts/get", hold("b")));
    mcp.wait_for_log("holding b");
    replica.process.wait_for("holding b");
    mcp.close_stdin();
    replica.process.signal(rustix::process::Signal::TERM);
    replica.process.wait_for("draining");
    dsh.write("release", "");
    assert_eq!(mcp.reply(last.0).result()["messages"][0], message("done"));
    assert_eq!(Response::read(last.1).json()["result"]["messages"][0], message("done"));
    mcp.finish().success();
    replica.process.finish().success();
}
