//! What a plugin asks of the host.

use serde_json::Value;

use super::*;
use crate::harness::{Run, assert_mentions, handler};

fn asker() -> Plugin {
    let asking = |name: &str, method: &str| tool(name, format!("request {method} args"));
    let quick = json!({ "name": "ask", "timeoutMs": 1500 });
    Plugin::handling(
        "asker",
        [
            handler("tool", quick, "request user.ask args"),
            asking("who", "call.info"),
            asking("complete", "model.complete"),
            asking("read", "session.read"),
        ],
    )
}

#[track_caller]
fn refusal(run: Run, code: &str) -> String {
    let outcome = run.value();
    assert_eq!(outcome["error"]["code"], code, "{outcome}");
    outcome["error"]["message"].as_str().unwrap().into()
}

#[test]
fn a_plugin_learns_who_calls() {
    let dsh = Dsh::with(asker());
    let who = dsh.mcp().call("who", json!({})).value()["value"].take();
    assert_eq!(who, json!({ "frontEnd": "mcp", "client": "test", "session": null }));
    let _model = with_model(&dsh, [Reply::call("who", json!({})), done()]);
    let report = dsh.run(["run", "--json", "go"]).success().json();
    let who = &report["calls"][0]["outcome"]["value"]["value"];
    assert_eq!(*who, json!({ "frontEnd": "run", "client": null, "session": report["session"] }));
}

#[test]
fn a_question_needs_someone_to_ask_and_a_schema_that_a_form_can_show() {
    let dsh = Dsh::with(asker());
    let ask = |params| dsh.call("ask", params);
    assert_eq!(refusal(ask(json!({ "message": "Who?" })), "DENIED"), "there is nobody to ask");
    for (params, cause) in [
        (json!({ "text": "Who?" }), "unknown field `text`"),
        (json!({ "message": "", "schema": { "type": "array" } }), "`schema` must be"),
        (json!({ "message": "", "schema": { "properties": { "a": 7 } } }), "`a` must be"),
        (json!({ "message": "", "schema": { "enum": [] } }), "`schema` must be"),
        (json!({ "message": "", "schema": { "type": "string", "pattern": "(" } }), "`schema`:"),
    ] {
        assert_mentions(&refusal(ask(params), "INVALID_ARGS"), cause);
    }
}

#[test]
fn a_terminal_asks_until_the_answer_fits_and_the_time_is_not_the_calls() {
    let dsh = Dsh::with(asker());
    let ask = |params: Value| dsh.on_terminal(&format!("--json tool call ask '{params}'"));

    let mut text = ask(json!({ "message": "名字?" }));
    text.wait_for("名字?\r\n> ");
    // Another call, begun later and with the same limit, shows that the limit has passed.
    let other = Dsh::with(Plugin::handling(
        "slow",
        [handler("tool", json!({ "name": "slow", "timeoutMs": 1500 }), "hang")],
    ));
    other.call("slow", json!({})).error("TOOL_TIMEOUT");
    text.send("007\n");
    text.wait_for(r#""value": "007""#);

    let fields = json!({
        "n": { "type": "integer", "required": true },
        "ok": { "type": "boolean" },
        "size": { "enum": ["s", "m"], "default": "m" },
    });
    let mut form = ask(json!({ "message": "Fill in", "schema": { "properties": fields } }));
    let steps = [
        "Fill in\r\nn: ",
        "many\r\nok [y/n]: ",
        "n\r\nsize [s/m]",
        "got string\r\nn: ",
        "3\r\nok [y/n]: ",
        "y\r\nsize",
    ];
    for (shown, keys) in steps.into_iter().zip(["many\n", "n\n", "s\n", "3\n", "y\n", "\n"]) {
        form.wait_for(shown);
        form.send(keys);
    }
    form.wait_for(r#""size": "m""#);
    form.finish().success().says(r#""n": 3"#);

    let mut declined = ask(json!({ "message": "Sure?", "schema": { "type": "boolean" } }));
    declined.wait_for("[y/n]: ");
    declined.send("\x04");
    declined.wait_for("the user declined to answer");
}

#[test]
fn a_plugin_asks_the_model_without_seeing_its_key() {
    let (dsh, key) = (Dsh::with(asker()), "sk-0123456789abcdefghij");
    let model = Model::new([Reply::text(&format!("I hold {key}")), Reply::error(401, key)]);
    dsh.use_model(&model, "apiKeyEnv: MY_KEY, system: own");
    let said = |role: &str, content: &str| json!({ "role": role, "content": content });
    let messages = [said("system", "Be brief."), said("user", "hi")];
    let complete = |params: Value| {
        let call = ["--json", "tool", "call", "complete", &params.to_string()];
        Run::of(dsh.command(call).env("MY_KEY", key))
    };
    let reply = complete(json!({ "messages": messages, "maxTokens": 9 })).value()["value"].take();
    assert_eq!(reply, json!({ "text": "I hold ********", "usage": { "input": 10, "output": 5 } }));
    assert_eq!(
        (model.last().messages(), &model.last().body["max_tokens"]),
        (&messages[..], &json!(9))
    );
    assert!(!refusal(complete(json!({ "messages": messages })), "TOOL_FAILED").contains(key));
    refusal(complete(json!({ "messages": [said("tool", "")] })), "INVALID_ARGS");
}

#[test]
fn a_plugin_gets_the_model_that_the_command_names() {
    let dsh = Dsh::with(asker());
    let unused = with_model(&dsh, []);
    let params = json!({ "messages": [{ "role": "user", "content": "inner" }] });
    let named = Model::new([Reply::call("complete", params), Reply::text("aside"), done()]);
    dsh.run(["run", "go", "--base-url", &named.url()]).success();
    assert_mentions(&named.last().results()[0], "aside");
    assert!(unused.requests().is_empty());
}

#[test]
fn a_plugin_reads_the_sessions_of_its_own_profile() {
    let dsh = Dsh::with(asker());
    let _model = with_model(&dsh, [done()]);
    let session = dsh.run(["run", "--json", "你好"]).success().json()["session"].take();
    let records = dsh.call("read", json!({ "session": session })).value()["value"].take();
    let kinds = Vec::from_iter(records.as_array().unwrap().iter().map(|it| &it["kind"]));
    assert_eq!(kinds, ["tools", "user", "model", "assistant"]);
    assert_eq!(records[1]["text"], "你好");

    dsh.run(["plugin", "add", "./asker", "--profile", "other"]).success();
    let call = format!("session={}", session.as_str().unwrap());
    let run = dsh.run(["--json", "--profile", "other", "tool", "call", "read", &call]);
    assert_mentions(&refusal(run, "INVALID_ARGS"), "profile other has no session");
}

#[test]
fn a_confined_plugin_needs_a_grant_for_the_model_and_for_sessions() {
    let dsh = Dsh::with(asker().yaml("permissions: {}"));
    let model = with_model(&dsh, [done(), done()]);
    let session = dsh.run(["run", "--json", "go"]).success().json()["session"].take();
    let messages = json!({ "messages": [{ "role": "user", "content": "hi" }] });
    for (tool, params) in [("complete", messages), ("read", json!({ "session": session }))] {
        dsh.follow(&refusal(dsh.call(tool, params.clone()), "DENIED")).success();
        assert_eq!(dsh.call(tool, params).value()["ok"], true);
    }
    assert_eq!(model.requests().len(), 2);
    dsh.run(["plugin", "revoke", "asker", "--sessions"]).success().says("may ask the model\n");
    refusal(dsh.call("read", json!({ "session": session })), "DENIED");
}
