//! A server's requests for roots, elicitation and sampling.

use serde_json::{Value, json};

use super::{REVISIONS, talkative};
use crate::harness::{Dsh, Mcp, assert_mentions};
use crate::mcp_offers::client::{ASKING, Client, Way, accept};

pub fn every_ability() -> Value {
    json!({ "roots": { "listChanged": true }, "sampling": {}, "elicitation": {} })
}

fn asking(what: &str) -> Value {
    json!({ "name": "ask", "arguments": { "what": what, "words": "Who?" } })
}

/// The requests that run in a server, and in which no question can be sent back.
pub fn asking_for_roots_aside() -> [(&'static str, Value); 2] {
    let subject = json!({ "type": "ref/prompt", "name": "ask_me" });
    let completion = json!({ "ref": subject, "argument": { "name": "it", "value": "roots" } });
    [("completion/complete", completion), ("resources/subscribe", json!({ "uri": "page://roots" }))]
}

fn answer(mcp: &Mcp, request: &Value, key: &str, answer: Value) {
    mcp.send_line(json!({ "jsonrpc": "2.0", "id": request["id"], key: answer }).to_string());
}

fn older_client(dsh: &Dsh, capabilities: Value) -> Mcp {
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    mcp.initialize_with("2025-11-25", capabilities);
    mcp
}

#[test]
fn a_form_passes_between_a_server_and_a_client_of_any_revision() {
    for dsh in REVISIONS.map(|revision| talkative(revision, "")) {
        for client in ASKING.map(|way| Client::start(&dsh, way)) {
            let filled = accept(json!({ "name": "Ada", "colours": ["red"] }));
            for response in [filled.clone(), json!({ "action": "cancel" })] {
                let ([form], reply) =
                    client.answering("tools/call", asking("form"), [response.clone()]);
                assert_eq!(form["message"], "Who?");
                assert_eq!(form["requestedSchema"]["properties"]["colours"]["type"], "array");
                assert_eq!(reply.value(), response);
            }
            let (_, reply) = client.answering("prompts/get", json!({ "name": "ask_me" }), [filled]);
            assert_eq!(reply.result()["messages"][0]["content"]["text"], "Ada");
            let refused = client.send("tools/call", asking("sample")).error("TOOL_FAILED");
            assert_mentions(&refused, "the client does not offer sampling");
        }
    }
}

#[test]
fn sampling_is_answered_or_refused_by_the_client_and_its_time_is_not_the_tools() {
    for dsh in REVISIONS.map(|revision| talkative(revision, "")) {
        dsh.limit("callMs: 3000");
        let mcp = older_client(&dsh, json!({ "sampling": {} }));
        let call = mcp.request("tools/call", asking("sample"));
        let request = mcp.notice("sampling/createMessage");
        assert_eq!(request["params"]["messages"][0]["content"]["text"], "Who?");
        mcp.call("wait", json!({ "file": "never" })).error("TOOL_TIMEOUT");
        let content = json!({ "type": "text", "text": "Ada." });
        let sample = json!({ "role": "assistant", "model": "m", "content": content });
        answer(&mcp, &request, "result", sample.clone());
        assert_eq!(mcp.reply(call).value(), sample);

        let call = mcp.request("tools/call", asking("sample"));
        let refusal = json!({ "code": -1, "message": "the user says no" });
        answer(&mcp, &mcp.notice("sampling/createMessage"), "error", refusal);
        assert_mentions(&mcp.reply(call).error("TOOL_FAILED"), "the user says no");
    }
}

#[test]
fn a_server_has_the_roots_of_the_client_on_stdio_and_hears_when_they_change() {
    let dsh = talkative("older", "");
    let mcp = older_client(&dsh, every_ability());
    let call = mcp.begin("wait", json!({ "file": "." }));
    for uri in ["file:///one", "file:///two"] {
        let roots = json!([{ "uri": uri }]);
        answer(&mcp, &mcp.notice("roots/list"), "result", json!({ "roots": roots }));
        dsh.wait_for_journal(&format!("roots {uri}"));
        assert_eq!(mcp.call("known_roots", json!({})).value(), roots);
        mcp.notify("notifications/roots/list_changed", json!({}));
    }
    mcp.reply(call).value();
}

#[test]
fn roots_that_are_asked_for_in_a_completion_or_a_subscription_are_the_clients() {
    let dsh = talkative("older", "");
    for (method, params) in asking_for_roots_aside() {
        dsh.clear_journal();
        let mcp = older_client(&dsh, every_ability());
        let request = mcp.request(method, params.clone());
        // It asks as it starts, and again in the request.
        for _ in 0..2 {
            let roots = json!({ "roots": [{ "uri": "file:///one" }] });
            answer(&mcp, &mcp.notice("roots/list"), "result", roots);
        }
        mcp.reply(request).result();
        dsh.wait_for_journal("given 1 roots");

        let without = older_client(&dsh, json!({}));
        without.reply(without.request(method, params)).result();
        dsh.wait_for_journal("given 0 roots");
    }
}

#[test]
fn roots_are_refused_in_a_completion_of_the_newest_revision() {
    let dsh = talkative("older", "");
    let [(method, params), _] = asking_for_roots_aside();
    for way in [Way::NewestStdio, Way::NewestHttp] {
        Client::offering(&dsh, way, every_ability()).result(method, params.clone());
        dsh.wait_for_journal("refused roots");
    }
}

#[test]
fn a_confined_server_is_given_only_the_roots_that_it_can_read() {
    let dsh = talkative("older", "");
    dsh.write("granted/note", "");
    dsh.write("other/note", "");
    dsh.edit(
        "talkative/cordis.yml",
        "talkative.mjs, older], cwd: ..",
        "talkative.mjs], cwd: $DATA",
    );
    dsh.edit("talkative/cordis.yml", "[talkative.mjs", "[$PLUGIN/talkative.mjs");
    for file in ["talkative.mjs", "speaker.mjs"] {
        dsh.write(format!("talkative/{file}"), dsh.read(file));
    }
    dsh.run(["plugin", "add", "./talkative", "--read", "granted"]).success();
    let mcp = older_client(&dsh, json!({ "roots": {} }));
    let [granted, other] = ["granted", "other"]
        .map(|it| json!({ "uri": format!("file://{}", dsh.path(it).display()) }));
    let call = mcp.request("tools/call", asking("roots"));
    // It asks as it starts, and again in the call.
    for _ in 0..2 {
        answer(&mcp, &mcp.notice("roots/list"), "result", json!({ "roots": [other, granted] }));
    }
    assert_eq!(mcp.reply(call).value(), json!({ "roots": [granted] }));
}

#[test]
fn a_programs_time_stands_still_while_a_server_asks_and_its_progress_rises() {
    let dsh = talkative("older", "");
    dsh.limit("codeMs: 3000, callMs: 3000");
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp", "--tools", "both"]));
    mcp.initialize_with("2025-11-25", json!({ "elicitation": {} }));
    mcp.call("known_roots", json!({})).value();
    let code = "await tools.known_roots({}); return await tools.ask({ what: 'form' })";
    let params = json!({ "name": "run_code", "arguments": { "code": code }, "_meta": { "progressToken": 1 } });
    let (call, request) = (mcp.request("tools/call", params), mcp.notice("elicitation/create"));
    mcp.call("wait", json!({ "file": "never" })).error("TOOL_TIMEOUT");
    answer(&mcp, &request, "result", json!({ "action": "decline" }));
    assert_eq!(mcp.reply(call).value()["action"], "decline");
    let done = [(); 2].map(|()| mcp.notice("notifications/progress")["params"]["progress"].take());
    assert_eq!(done, [0.0, 1.0]);
}

#[test]
fn an_answer_that_nothing_waits_for_is_refused_and_an_error_to_act_on_stays_one() {
    let dsh = talkative("newest", "");
    let client = Client::start(&dsh, Way::NewestHttp);
    let mut params = asking("form");
    client.prepare_answer("tools/call", &mut params, accept(json!({})));
    client.send("tools/call", params.clone()).value();
    assert_eq!(client.error("tools/call", params)["code"], -32602);
    let error = client.error("tools/call", json!({ "name": "send_away" }));
    assert_eq!((&error["code"], &error["data"]), (&json!(-32042), &json!({ "elicitations": [] })));
}

#[test]
fn at_the_terminal_a_form_is_put_to_the_user_and_there_are_no_roots_or_samples() {
    for dsh in REVISIONS.map(|revision| talkative(revision, "")) {
        let mut call = dsh.on_terminal("tool call ask what=form words=Who?");
        call.wait_for("name:");
        call.send("Ada\n");
        call.finish().success().says("accept").says("Ada");
        let unasked = dsh.call("ask", json!({ "what": "form" }));
        unasked.warns("there is nobody to ask").says("decline");
        assert_eq!(dsh.call("ask", json!({ "what": "roots" })).value(), r#"{"roots":[]}"#);
        let refused = dsh.call("ask", json!({ "what": "sample" })).error("TOOL_FAILED");
        assert_mentions(&refused, "only an MCP client can offer sampling");
    }
}
