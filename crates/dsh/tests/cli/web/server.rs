//! Starting and stopping.

use std::net::TcpListener;

use serde_json::json;

use crate::harness::{Dsh, Model, PROFILE, Plugin, Reply, Response, Web};

#[test]
fn it_listens_on_loopback_and_prints_its_link_and_profile() {
    let dsh = Dsh::new();
    dsh.web().terminate().success().says("Serving profile default at http://127.0.0.1:");
}

#[test]
fn a_busy_port_is_a_clear_error() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port().to_string();
    let run = Dsh::new().run(["web", "--no-open", "--port", &port]);
    run.fails_with(&format!("cannot listen on 127.0.0.1:{port}")).warns("--port");
}

#[test]
fn the_web_profile_needs_no_command() {
    let dsh = Dsh::new();
    let web = Web::start(&mut dsh.command(["--profile", "web"]));
    assert_eq!(web.get("/api/status").json()["profile"], "web");
}

#[test]
fn the_web_profile_is_preferred_and_another_can_be_chosen() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.run(["profile", "create", "web"]).success();
    let web = dsh.web();
    let status = web.get("/api/status").json();
    assert_eq!(status["profile"], "web");
    assert_eq!(status["profiles"], json!(["default", "web"]));
    assert_eq!(web.get("/api/tools").json(), json!([]));

    web.send("PUT", "/api/profile", json!({ "name": "absent" })).refuses(400, "absent");
    web.send("PUT", "/api/profile", json!({ "name": "default" })).is(200);
    assert_eq!(web.post("/api/tools/version/call", "").json()["value"], 1);
}

#[test]
fn a_request_that_names_another_profile_does_nothing() {
    let dsh = Dsh::with(Plugin::lab("lab").preset("greeting", "Hello"));
    let (web, before) = (dsh.web(), dsh.read(PROFILE));
    let body = json!({ "policy": "deny", "set": { "greeting": "Hi" }, "text": "Hello" });
    for (method, route) in [
        ("POST", "tools/echo/call"),
        ("PUT", "tools/echo/policy"),
        ("GET", "plugins/lab"),
        ("POST", "plugins/lab/disable"),
        ("POST", "plugins/lab/enable"),
        ("POST", "plugins/lab/reload"),
        ("PATCH", "plugins/lab/config"),
        ("POST", "sessions"),
    ] {
        let refusal = web.send(method, &format!("/api/{route}?profile=web"), &body);
        refusal.refuses(409, "for profile web, but default is being served");
    }
    assert_eq!(dsh.read(PROFILE), before);
    assert_eq!(web.post("/api/tools/version/call?profile=default", "").json()["value"], 1);
}

#[test]
fn sigterm_lets_a_call_finish_and_unloads_the_plugins() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    let _open_page = web.events();
    dsh.clear_journal();
    let call = web.begin("POST", "/api/tools/sleep/call", &[], r#"{"ms": 300}"#);
    dsh.wait_for_journal("sleeping");
    web.terminate().success();
    assert_eq!(Response::read(call).json()["ok"], true);
    dsh.wait_for_journal("dispose first");
    dsh.wait_for_no_processes();
}

#[test]
fn sigterm_keeps_what_the_model_had_said() {
    let (dsh, model) = (Dsh::new(), Model::new([Reply::stream().say("So far").hold()]));
    dsh.use_model(&model, "name: mock");
    let web = dsh.web();
    let events = web.events();
    let started = web.post("/api/sessions", json!({ "text": "Hello" })).json();
    events.wait_for("turn", |turn| turn["draft"]["html"] == "<p>So far</p>\n");
    web.terminate().success();
    dsh.run(["session", "show", started["id"].as_str().unwrap()]).success().says("So far");
}

#[test]
fn the_page_has_words_for_every_code() {
    let words = Dsh::new().web().get("/words/en-troubles.js").text();
    for (file, name) in
        [("dsh-diagnostic/src/trouble.rs", "Trouble"), ("dsh-tool/src/error.rs", "Code")]
    {
        let source =
            std::fs::read_to_string(crate::harness::repository().join("crates").join(file))
                .unwrap();
        let body =
            source.split_once(&format!("pub enum {name} {{")).unwrap().1.split_once('}').unwrap().0;
        let codes = Vec::from_iter(body.lines().filter_map(|line| line.trim().strip_suffix(',')));
        let lacks = |code: &&&str| {
            !words.replace('_', "").contains(&format!("  {}: [", code.to_uppercase()))
        };
        let lacking = Vec::from_iter(codes.iter().filter(lacks).filter(|code| **code != "Refused"));
        assert!(codes.len() > 10 && lacking.is_empty(), "{lacking:?}");
    }
}
