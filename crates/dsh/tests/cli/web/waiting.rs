//! The routes share the host's one thread, so only the request that asked for slow work waits.

use std::fs;

use serde_json::json;

use crate::harness::{Dsh, Model, PROFILE, Plugin, Reply, Response, assert_mentions};

#[test]
fn only_a_save_waits_for_the_profile_and_it_lands_in_the_profile_that_it_was_for() {
    for (method, route, body, saved) in [
        ("PUT", "/api/tools/echo/policy", r#"{"policy": "deny"}"#, "echo: deny"),
        ("PATCH", "/api/plugins/lab/config", r#"{"set": {"greeting": "Hi"}}"#, "greeting: Hi"),
        ("POST", "/api/plugins/lab/disable", "", "disabled: true"),
    ] {
        let dsh = Dsh::with(Plugin::lab("lab").preset("greeting", "Hello"));
        let model = Model::new([Reply::text("Hello.")]);
        dsh.use_model(&model, "");
        dsh.run(["profile", "create", "other", "--from", "default"]).success();
        let web = dsh.web();
        let lock = dsh.lock_profile();
        let saving = web.begin(method, route, &[], body);
        dsh.wait_for_a_save_to_wait();

        assert_eq!(web.post("/api/tools/version/call", "").json()["value"], 1);
        web.get("/api/plugins/lab").is(200);
        web.post("/api/sessions", json!({ "text": "Hello" })).is(200);
        model.wait_for_requests(1);
        web.send("PUT", "/api/profile", json!({ "name": "other" })).is(200);
        drop(lock);
        Response::read(saving).is(200);
        assert_mentions(&dsh.read(PROFILE), saved);
        assert!(!dsh.read("home/profiles/other/profile.yml").contains(saved));
    }
}

/// The share of the server's processor time during `work` that its first thread has used.
fn share_of_first_thread(dsh: &Dsh, work: impl FnOnce()) -> f64 {
    let [server] = &dsh.processes()[..] else { panic!("only the server should run") };
    let first = server.join("task").join(server.file_name().unwrap());
    let ticks = || {
        [&first, server].map(|folder| {
            let stat = fs::read_to_string(folder.join("stat")).unwrap();
            let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
            fields.skip(11).take(2).map(|field| field.parse::<f64>().unwrap()).sum::<f64>()
        })
    };
    let before = ticks();
    work();
    let after = ticks();
    (after[0] - before[0]) / (after[1] - before[1])
}

#[test]
fn a_long_answer_is_rendered_and_a_large_body_is_parsed_on_another_thread() {
    let table = format!("|a|b|\n|-|-|\n{}", "|*a*|`b`|\n".repeat(30_000));
    let (dsh, model) = (Dsh::new(), Model::new([Reply::text(&table)]));
    dsh.use_model(&model, "");
    let web = dsh.web();
    let (events, mut session) = (web.events(), String::new());
    let streaming = share_of_first_thread(&dsh, || {
        let started = web.post("/api/sessions", json!({ "text": "Hello" })).json();
        session = format!("/api/sessions/{}", started["id"].as_str().unwrap());
        events.wait_for("turn", |turn| turn["running"] == false);
    });
    let showing =
        share_of_first_thread(&dsh, || assert_mentions(&web.get(&session).text(), "<table>"));
    let parsing = share_of_first_thread(&dsh, || {
        let body = format!(r#"{{"text": "", "images": [{}""]}}"#, r#""","#.repeat(1 << 20));
        web.post("/api/sessions", body).refuses(400, "image");
    });
    let shares = [streaming, showing, parsing];
    assert!(shares.iter().all(|share| *share < 0.5), "{shares:?}");
}
