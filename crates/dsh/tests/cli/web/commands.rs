//! Plugins' commands, sent as messages.

use serde_json::{Value, json};

use super::sessions::PNG;
use crate::harness::{Dsh, Model, Plugin, Reply, Web, assert_mentions, handler, wait_until};

fn user() -> Dsh {
    let command = |name: &str, action: &str| {
        let definition = json!({ "name": name, "description": "Does it.", "hint": "FILE" });
        handler("command", definition, action)
    };
    let commands = [
        command("show", r#"{"text": "shown"}"#),
        command("审查", r#"{"text": "sending", "prompt": "review it"}"#),
        command("bad", "fail oops"),
        command("linger", "hang"),
        command("new", "crash"),
    ];
    Dsh::with(Plugin::handling("orders", commands))
}

#[track_caller]
fn report(web: &Web, session: &str) -> Value {
    web.finished(session);
    web.get(&format!("{session}/command")).json()
}

#[track_caller]
fn run(web: &Web, session: &str, text: &str) -> Value {
    web.post(&format!("{session}/messages"), json!({ "text": text })).is(200);
    report(web, session)
}

#[test]
fn with_no_model_a_command_shows_its_text_or_its_failure_and_stores_nothing() {
    let dsh = user();
    let web = dsh.web();
    let listed = web.get("/api/commands").json();
    let first =
        json!({ "name": "show", "description": "Does it.", "hint": "FILE", "plugin": "orders" });
    assert_eq!((&listed[0], listed.as_array().unwrap().len()), (&first, 4));

    let session = web.begin_session("/show  a\nb ");
    let shown = report(&web, &session);
    assert_eq!((&shown["state"], &shown["text"]), (&json!("done"), &json!("shown")));
    assert_eq!(dsh.handled("orders", "ran")[0]["input"], "a\nb");
    let help = run(&web, &session, "/help");
    assert_mentions(help["text"].as_str().unwrap(), "/show FILE  Does it. (orders)");
    for (line, cause) in [("/bad input", "oops"), ("/审查", "DEEPSEEK_API_KEY")] {
        let failed = run(&web, &session, line);
        assert_eq!((&failed["state"], &failed["line"]), (&json!("failed"), &json!(line)));
        assert_mentions(&failed["error"].to_string(), cause);
    }
    assert_eq!(web.send("DELETE", &format!("{session}/command"), "").json(), json!(null));
    assert_eq!(web.get("/api/sessions").json(), json!([]));
}

#[test]
fn a_prompt_or_a_later_message_begins_the_session_that_the_command_was_told_of() {
    let (dsh, model) = (user(), Model::new([Reply::text("One."), Reply::text("Two.")]));
    dsh.use_model(&model, "");
    let web = dsh.web();
    let receipt = web.post("/api/sessions", json!({ "text": "/审查", "images": [PNG] })).json();
    assert_eq!(receipt["command"], "审查");
    let session = format!("/api/sessions/{}", receipt["id"].as_str().unwrap());
    let sent = report(&web, &session);
    assert_eq!((&sent["state"], &sent["text"]), (&json!("sent"), &json!("sending")));
    assert_eq!(web.get(&session).json()["entries"][0]["text"], "review it");
    assert_eq!(model.last().images().len(), 1);

    let session = web.begin_session("/show");
    web.finished(&session);
    let message = json!({ "text": "/etc/hosts is what?", "mode": "both" });
    web.post(&format!("{session}/messages"), &message).is(200);
    assert_eq!(report(&web, &session), json!(null));
    assert_eq!(model.last().messages()[0]["content"], message["text"]);
    assert_eq!(web.get(&session).json()["mode"], "both");
    for (ran, title) in dsh.handled("orders", "ran").iter().zip(["review it", "/etc/hosts"]) {
        dsh.run(["session", "show", ran["session"].as_str().unwrap()]).success().says(title);
    }
}

#[test]
fn a_running_command_refuses_a_message_and_ends_at_a_deletion_a_stop_or_a_switch() {
    let dsh = user();
    dsh.run(["profile", "create", "other"]).success();
    let web = dsh.web();
    let [deleted, sessions @ ..] = ["/linger"; 3].map(|line| web.begin_session(line));
    wait_until("all to run", || dsh.handled("orders", "ran").len() == 3);
    assert_eq!(web.get("/api/sessions").json()[2]["title"], "/linger");
    web.send("DELETE", &deleted, "").is(200);
    web.get(&deleted).is(404);
    assert_eq!(web.get(&sessions[0]).json()["command"], "linger");
    web.post(&format!("{}/messages", sessions[0]), json!({ "text": "/show" })).refuses(409, "turn");
    assert_eq!(web.post(&format!("{}/stop", sessions[0]), "").json()["running"], false);
    assert_eq!(web.get(&sessions[1]).json()["running"], true);
    web.send("PUT", "/api/profile", json!({ "name": "other" })).is(200);
    for session in sessions {
        assert_eq!(report(&web, &session)["state"], "stopped");
        let refused = web.post(&format!("{session}/messages"), json!({ "text": "/help" }));
        refused.refuses(409, "belongs to profile default");
    }
}

#[test]
fn a_word_that_names_no_command_of_the_page_goes_to_the_model() {
    let (dsh, model) = (user(), Model::new([Reply::text("One."), Reply::text("Two.")]));
    dsh.use_model(&model, "");
    let web = dsh.web();
    for word in ["/tmp", "/new"] {
        let session = web.begin_session(word);
        web.finished(&session);
        assert_eq!(web.get(&session).json()["entries"][0]["text"], word);
    }
}
