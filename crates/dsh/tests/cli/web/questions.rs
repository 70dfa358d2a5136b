//! A plugin's `user.ask`.

use serde_json::{Value, json};

use crate::harness::{Dsh, Model, Plugin, Reply, Response, Web, assert_mentions, handler, tool};

fn user() -> Dsh {
    let greet = json!({ "name": "greet", "description": "" });
    let greet = handler("command", greet, r#"note request user.ask {"message": "Who?"}"#);
    Dsh::with(Plugin::handling("asker", [tool("ask", "request user.ask args"), greet]))
}

/// The open question, and its route.
#[track_caller]
fn question(web: &Web) -> (Value, String) {
    let card = web.card("/api/questions");
    let route = format!("/api/questions/{}", card["id"]);
    (card, route)
}

#[test]
fn a_form_s_question_stays_until_an_answer_fits_or_it_is_declined_or_its_call_ends() {
    let dsh = user();
    let web = dsh.web();
    let schema = json!({ "properties": { "age": { "type": "integer", "minimum": 0 } } });
    let args = json!({ "message": "How old?", "schema": schema }).to_string();
    let ask = || web.begin("POST", "/api/tools/ask/call?tag=t", &[], &args);

    let (call, (card, route)) = (ask(), question(&web));
    assert_eq!([&card["tag"], &card["plugin"], &card["message"]], ["t", "asker", "How old?"]);
    assert_eq!(web.get("/api/approvals").json(), json!([]));
    web.post(&route.replace("questions", "approvals"), json!({ "verdict": "once" })).is(404);
    let unfit = web.post(&route, json!({ "fields": { "age": -1 } }));
    unfit.refuses(422, "minimum");
    assert_mentions(&unfit.text(), r#""problems":[{"path":"age""#);
    assert_eq!(web.post(&route, json!({ "fields": { "age": 7 } })).json(), json!([]));
    assert_eq!(Response::read(call).json()["value"]["value"], json!({ "age": 7 }));

    let (call, (_, route)) = (ask(), question(&web));
    web.send("DELETE", &route, "").is(200);
    assert_mentions(&Response::read(call).text(), "declined");

    let (call, (_, route)) = (ask(), question(&web));
    drop(call);
    web.wait_for("/api/questions", |open| *open == json!([]));
    web.post(&route, json!({ "fields": {} })).refuses(404, "no longer waits");
    assert_mentions(&web.post("/api/tools/ask/call", &args).text(), "nobody to ask");
}

#[test]
fn a_command_and_a_turn_ask_in_their_session() {
    let ask = || Reply::call("ask", json!({ "message": "Why?" }));
    let (dsh, model) = (user(), Model::new([ask(), ask()]));
    dsh.use_model(&model, "");
    let web = dsh.web();
    let session = web.begin_session("/greet");
    let answer = |text: &str| {
        let (card, route) = question(&web);
        assert!(session.ends_with(card["session"].as_str().unwrap()) && card["isSingle"] == true);
        web.post(&route, json!({ "fields": { "answer": text } })).is(200);
    };
    answer("Ada");
    web.finished(&session);
    assert_eq!(dsh.handled("asker", "got")[0]["value"], "Ada");

    web.post(&format!("{session}/messages"), json!({ "text": "go" })).is(200);
    answer("Because");
    question(&web);
    assert_mentions(&model.last().results()[0], "Because");
    web.post(&format!("{session}/stop"), "").is(200);
    web.wait_for("/api/questions", |open| *open == json!([]));
}
