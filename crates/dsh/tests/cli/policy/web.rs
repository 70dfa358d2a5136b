use super::*;
use crate::harness::{PROFILE, Response, Web};

#[track_caller]
fn question(web: &Web) -> Value {
    web.card("/api/approvals")
}

fn answer(web: &Web, question: &Value, verdict: &str) -> Response {
    web.post(&format!("/api/approvals/{}", question["id"]), json!({ "verdict": verdict }))
}

#[test]
fn an_approval_for_a_conversation_outlasts_the_turn_and_covers_no_other() {
    let (dsh, model) = user_with_model([wipe("a"), done(), wipe("b"), done(), wipe("c")]);
    let (web, go) = (dsh.web(), json!({ "text": "go" }));
    let begin = || web.post("/api/sessions", &go).json()["id"].as_str().unwrap().to_owned();
    let first = format!("/api/sessions/{}", begin());
    let asked = question(&web);
    answer(&web, &asked, "conversation").is(200);
    answer(&web, &asked, "once").refuses(404, "no longer waits");
    web.wait_for(&first, |session| session["running"] == false);
    web.post(&format!("{first}/messages"), &go).is(200);
    web.wait_for(&first, |session| session["running"] == false);
    assert_eq!(model.last().results(), [r#"{"path":"a"}"#, r#"{"path":"b"}"#]);

    let second = begin();
    assert_eq!(question(&web)["session"], second);
    web.post(&format!("/api/sessions/{second}/stop"), "{}").is(200);
    assert_eq!(web.get("/api/approvals").json(), json!([]));
}

/// Begins a session whose model calls `wipe`, allows that for the conversation, and gives its id.
#[track_caller]
fn allow_wipe(web: &Web, model: &Model) -> String {
    model.then([wipe("a"), done()]);
    let id = web.post("/api/sessions", json!({ "text": "go" })).json()["id"].take();
    answer(web, &question(web), "conversation").is(200);
    let id = id.as_str().unwrap().to_owned();
    web.wait_for(&format!("/api/sessions/{id}"), |session| session["running"] == false);
    id
}

#[track_caller]
fn assert_is_asked_again(web: &Web, model: &Model, id: &str) {
    model.then([wipe("again"), done()]);
    web.post(&format!("/api/sessions/{id}/messages"), json!({ "text": "go" })).is(200);
    answer(web, &question(web), "deny").is(200);
    web.wait_for(&format!("/api/sessions/{id}"), |session| session["running"] == false);
    assert_eq!(web.get("/api/approvals/standing").json(), json!([]));
}

#[test]
fn a_standing_approval_is_listed_until_it_is_revoked() {
    let (dsh, model) = user_with_model([]);
    let web = dsh.web();
    let id = allow_wipe(&web, &model);
    set(&dsh, "ask", "echo");
    let listed = json!([{ "session": id, "tool": "wipe", "plugin": "risky" }]);
    assert_eq!(web.get("/api/approvals/standing").json(), listed);
    web.send("DELETE", &format!("/api/approvals/standing/{id}/wipe"), "").is(200);
    assert_is_asked_again(&web, &model, &id);
}

#[test]
fn a_standing_approval_ends_when_its_rule_is_stated_or_edited_or_its_plugin_is_replaced() {
    let (dsh, model) = user_with_model([]);
    let web = dsh.web();
    let id = allow_wipe(&web, &model);
    set(&dsh, "ask", "wipe");
    assert_is_asked_again(&web, &model, &id);

    let id = allow_wipe(&web, &model);
    dsh.web().send("PUT", "/api/tools/wipe/policy", json!({ "policy": "ask" })).is(200);
    assert_is_asked_again(&web, &model, &id);

    let id = allow_wipe(&web, &model);
    set(&dsh, "ask", "wipe");
    assert_is_asked_again(&web, &model, &id);

    let id = allow_wipe(&web, &model);
    for (old, new) in [("ask", "deny"), ("deny", "ask")] {
        dsh.edit(PROFILE, &format!("wipe: {old}"), &format!("wipe: {new}"));
        web.wait_for("/api/tools", |tools| {
            tools.as_array().unwrap().iter().any(|it| it["name"] == "wipe" && it["policy"] == new)
        });
    }
    assert_is_asked_again(&web, &model, &id);

    let id = allow_wipe(&web, &model);
    dsh.add(Plugin::defining("risky", [json!({ "name": "wipe" })]).folder("elsewhere")).success();
    assert_is_asked_again(&web, &model, &id);
}

#[test]
fn a_standing_approval_ends_when_a_glob_that_matches_its_tool_is_stated() {
    let (dsh, model) = user_with_model([]);
    set(&dsh, "ask", "w*");
    let web = dsh.web();
    let id = allow_wipe(&web, &model);
    set(&dsh, "ask", "e*");
    assert_eq!(web.get("/api/approvals/standing").json()[0]["tool"], "wipe");
    set(&dsh, "ask", "w*");
    assert_is_asked_again(&web, &model, &id);
}

#[test]
fn only_the_call_that_waits_for_approval_is_said_to() {
    let calls = Reply::calls([("gate", json!({})), ("call", relayed())]);
    let (dsh, _model) = user_with_model([calls, done()]);
    set(&dsh, "ask", "gate");
    let web = dsh.web();
    let id = web.post("/api/sessions", json!({ "text": "go" })).json()["id"].take();
    let session = format!("/api/sessions/{}", id.as_str().unwrap());
    let first = question(&web);
    assert_eq!(web.get(&session).json()["held"][0], 0);
    answer(&web, &first, "once").is(200);
    dsh.wait_for_journal("at the gate");
    let shown = web.get(&session).json();
    assert!(shown["started"][0] == 0 && shown["held"][0] != 0, "{shown}");
    dsh.write("gate", "");
    assert_eq!(question(&web)["tool"], "wipe");
    assert_eq!(web.get(&session).json()["held"], json!([1]));
}

#[test]
fn a_form_approves_its_own_call_and_is_asked_about_the_children() {
    let dsh = user();
    let web = dsh.web();
    assert_eq!(web.post("/api/tools/wipe/call", "{}").json()["ok"], true);
    let untagged = web.post("/api/tools/call/call", relayed()).json();
    assert_eq!(untagged["value"]["error"]["code"], "DENIED");
    for (verdict, runs) in [("once", true), ("deny", false)] {
        let call = web.begin("POST", "/api/tools/call/call?tag=t", &[], &relayed().to_string());
        answer(&web, &question(&web), verdict).is(200);
        assert_eq!(Response::read(call).json()["value"]["ok"], runs);
    }
}

#[test]
fn a_rule_set_on_the_page_holds_at_once_and_is_saved() {
    let dsh = user();
    let web = dsh.web();
    web.send("PUT", "/api/tools/wipe/policy", json!({ "policy": "deny" })).is(200);
    assert_eq!(web.post("/api/tools/wipe/call", "{}").json()["error"]["code"], "DENIED");
    assert_mentions(&dsh.read(PROFILE), "wipe: deny");
    web.send("PUT", "/api/tools/wipe/policy", json!({ "policy": "maybe" })).refuses(422, "maybe");
}
