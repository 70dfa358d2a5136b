use super::*;
use crate::harness::{PROFILE, Response, Web};

#[track_caller]
fn question(web: &Web) -> Value {
    web.wait_for("/api/approvals", |open| open[0].is_object())[0].take()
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
