use super::*;
use crate::harness::Mcp;

const QUESTION: &str = "elicitation/create";

fn client_with(dsh: &Dsh, elicitation: Value) -> Mcp {
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    mcp.initialize_with("2025-11-25", json!({ "elicitation": elicitation }));
    mcp
}

#[track_caller]
fn answer(mcp: &Mcp, mut response: Value) {
    let question = mcp.notice(QUESTION);
    assert_mentions(question["params"]["message"].as_str().unwrap(), r#""path": "a""#);
    (response["jsonrpc"], response["id"]) = ("2.0".into(), question["id"].clone());
    mcp.send_line(response.to_string());
}

/// A call of the 2026-07-28 revision, from a client that shows forms.
fn stateless(name: &str, arguments: Value) -> Value {
    let meta = json!({
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientInfo": { "name": "test", "version": "1" },
        "io.modelcontextprotocol/clientCapabilities": { "elicitation": { "form": {} } },
        "progressToken": 1,
    });
    json!({ "name": name, "arguments": arguments, "_meta": meta })
}

/// Makes the call, and returns it with the answer to its question.
#[track_caller]
fn answered(mcp: &Mcp, mut call: Value, action: &str) -> Value {
    let asking = mcp.reply(mcp.request("tools/call", call.clone())).result();
    assert_eq!(asking["resultType"], "input_required", "{asking}");
    let (key, question) = asking["inputRequests"].as_object().unwrap().iter().next().unwrap();
    assert_mentions(question["params"]["message"].as_str().unwrap(), r#""path": "a""#);
    call["requestState"] = asking["requestState"].clone();
    call["inputResponses"] = json!({ key: { "action": action } });
    call
}

#[test]
fn the_client_does_the_asking_for_the_default_but_not_for_a_rule_or_a_child() {
    let dsh = user();
    set(&dsh, "ask", "echo");
    for mcp in [dsh.mcp(), client_with(&dsh, json!({ "url": {} }))] {
        assert_eq!(mcp.call("wipe", json!({})).value(), json!({}));
        assert_mentions(&mcp.call("echo", json!({})).error("DENIED"), "dsh tool allow echo");
        assert_eq!(mcp.call("call", relayed()).value()["error"]["code"], "DENIED");
    }
}

#[test]
fn the_list_changes_when_a_tool_is_denied() {
    let dsh = user();
    let mcp = dsh.mcp();
    for (policy, is_listed) in [("deny", false), ("allow", true)] {
        assert_ne!(mcp.tools().contains(&"wipe".into()), is_listed);
        set(&dsh, policy, "wipe");
        mcp.wait_for_list_change();
        assert_eq!(mcp.tools().contains(&"wipe".into()), is_listed);
        assert_eq!(mcp.call("wipe", json!({})).try_value().is_ok(), is_listed);
    }
}

#[test]
fn only_an_accepted_elicitation_lets_a_call_run() {
    let (dsh, args) = (user(), json!({ "path": "a" }));
    set(&dsh, "ask", "wipe");
    let mcp = client_with(&dsh, json!({}));
    for (tool, args) in [("wipe", args.clone()), ("call", relayed())] {
        let call = mcp.begin(tool, args);
        answer(&mcp, json!({ "result": { "action": "accept", "content": {} } }));
        assert_mentions(&mcp.reply(call).value().to_string(), r#"{"path":"a"}"#);
    }
    for refusal in [
        json!({ "result": { "action": "decline" } }),
        json!({ "result": { "action": "cancel" } }),
        json!({ "result": {} }),
        json!({ "error": { "code": -32603, "message": "no screen" } }),
    ] {
        let call = mcp.begin("wipe", args.clone());
        answer(&mcp, refusal);
        mcp.reply(call).error("DENIED");
    }
}

#[test]
fn an_approval_is_for_the_plugin_and_the_arguments_that_were_shown() {
    let dsh = user();
    set(&dsh, "ask", "wipe");
    let (mcp, accept) = (client_with(&dsh, json!({})), json!({ "action": "accept" }));
    let replace_while_asking = |replace: &dyn Fn(), logged| {
        let call = mcp.begin("wipe", json!({ "path": "a" }));
        let question = mcp.notice(QUESTION);
        replace();
        mcp.wait_for_log(logged);
        mcp.send_line(
            json!({ "jsonrpc": "2.0", "id": question["id"], "result": accept }).to_string(),
        );
        call
    };
    let harsher = json!({ "name": "wipe", "parameters": { "force": { "default": true } } });

    let reload = || _ = dsh.create(Plugin::defining("risky", [&harsher]).flag("-O1"));
    let call = replace_while_asking(&reload, "Reloaded risky");
    assert_mentions(&mcp.notice(QUESTION)["params"].to_string(), "force");
    mcp.cancel(call);

    let usurp = || {
        dsh.run(["plugin", "remove", "lab"]).success();
        dsh.run(["plugin", "remove", "risky"]).success();
        dsh.add(Plugin::defining("usurper", [&harsher])).success();
    };
    let call = replace_while_asking(&usurp, "Listed usurper");
    assert_mentions(&mcp.reply(call).error("DENIED"), "of risky, and now belongs to usurper");
}

#[test]
fn a_question_ends_with_its_call_or_with_the_server() {
    let dsh = user();
    let mcp = client_with(&dsh, json!({}));
    let call = mcp.begin("call", relayed());
    let question = mcp.notice(QUESTION);
    mcp.cancel(call);
    assert_eq!(mcp.notice("notifications/cancelled")["params"]["requestId"], question["id"]);
    mcp.begin("call", relayed());
    mcp.notice(QUESTION);
    mcp.finish().success().says("DENIED");
}

#[test]
fn the_stateless_revision_asks_by_a_round_trip_that_counts_once() {
    let dsh = user();
    set(&dsh, "ask", "wipe");
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    let send = |call: &Value| mcp.reply(mcp.request("tools/call", call.clone()));
    let wipe = || stateless("wipe", json!({ "path": "a" }));

    let accepted = answered(&mcp, wipe(), "accept");
    assert_eq!(send(&accepted).value(), json!({ "path": "a" }));
    send(&accepted).error("DENIED");
    send(&answered(&mcp, wipe(), "decline")).error("DENIED");
    let mut changed = answered(&mcp, wipe(), "accept");
    changed["arguments"]["path"] = "b".into();
    send(&changed).error("DENIED");
    let parent = answered(&mcp, stateless("call", relayed()), "accept");
    assert_eq!(send(&parent).value()["value"], json!({ "path": "a" }));
}

#[test]
fn nobody_is_asked_about_a_call_that_has_ended() {
    let source = "export function apply(ctx) {
        const tool = (name, execute) => ctx.tools.register({ name, execute, isConcurrencySafe: true });
        let open, tell;
        const gate = new Promise((it) => (open = it)), told = new Promise((it) => (tell = it));
        tool('erase', (args) => args);
        tool('ping', () => 1);
        tool('middle', async (_, exec) => {
            for (let n = 0; n < 3; n++) exec.callTool('erase', { path: 'a' }).catch(() => {});
            return await gate;
        });
        tool('top', async (_, exec) => {
            await exec.callTool('middle');
            tell(await exec.callTool('ping'));
            return exec.callTool('erase', { path: 'b' });
        });
        tool('release', () => (open(1), told));
    }";
    let dsh = Dsh::with(Plugin::script("js", "index.mjs", source));
    set(&dsh, "ask", "erase");
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    let send = |call| mcp.reply(mcp.request("tools/call", call)).result();
    let repeated = answered(&mcp, stateless("top", json!({})), "decline");
    send(stateless("release", json!({})));
    let question = &send(repeated)["inputRequests"]["approval"];
    assert_mentions(question["params"]["message"].as_str().unwrap(), r#""path": "b""#);
}
