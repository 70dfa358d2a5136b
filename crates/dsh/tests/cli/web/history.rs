//! What a session and the call log keep of a turn.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::harness::{Dsh, Format, Model, Plugin, Reply, assert_mentions, repository, wait_until};
use crate::policy::{done, user_with_model, wipe};

#[test]
fn each_request_is_kept_byte_for_byte_until_its_session_is_deleted() {
    for format in Format::ALL {
        let model = Model::new([Reply::call("echo", json!({ "a": "字" })), done()]);
        let dsh = Dsh::with(Plugin::lab("lab"));
        dsh.use_model(&model, &format!("name: mock, api: {}", format.name()));
        let web = dsh.web();
        let session = web.begin_session("go");
        web.finished(&session);
        let kept = web.get(&format!("{session}/requests")).json();
        assert_eq!(
            [&kept[0]["after"], &kept[1]["after"], &kept[2]],
            [&json!(1), &json!(2), &Value::Null]
        );
        for (index, sent) in model.requests().iter().enumerate() {
            assert_eq!(
                web.get(&format!("{session}/requests/{}", kept[index]["id"])).body,
                sent.bytes
            );
        }
        web.send("DELETE", &session, "").is(200);
        web.get(&format!("{session}/requests/1")).refuses(404, "no longer kept");
    }
}

#[test]
fn a_call_is_shown_while_it_is_written_in_every_format() {
    for format in Format::ALL {
        let model = Model::new([
            Reply::stream().invoke("a", "echo", r#"{"a":1}"#).hold().end("tool_calls"),
            done(),
        ]);
        let dsh = Dsh::with(Plugin::lab("lab"));
        dsh.use_model(&model, &format!("name: mock, api: {}", format.name()));
        let web = dsh.web();
        let call = json!({ "name": "echo", "bytes": 7, "tail": r#"{"a":1}"# });
        web.wait_for(&web.begin_session("go"), |session| session["draft"]["call"] == call);
    }
}

#[test]
fn a_message_replaces_a_failed_one_unless_that_has_called_a_tool() {
    let failure = || Reply::error(400, "no");
    let script =
        [failure(), failure(), Reply::call("version", json!({})), failure(), done(), done()];
    let (dsh, model) = user_with_model(script);
    let web = dsh.web();
    let session = web.begin_session("first");
    assert_eq!(web.finished(&session)["entries"][1]["code"], "MODEL_REFUSED");
    let mut sent = Vec::new();
    for text in ["second", "third", "fourth", "fifth"] {
        web.post(&format!("{session}/messages"), json!({ "text": text, "replaces": true })).is(200);
        web.finished(&session);
        let prompts =
            model.last().messages().to_vec().into_iter().filter(|it| it["role"] == "user");
        sent.push(
            Vec::from_iter(prompts.map(|it| it["content"].as_str().unwrap().to_owned())).join(" "),
        );
    }
    assert_eq!(sent, ["second", "third", "third fourth", "third fourth fifth"]);
    dsh.run(["session", "show", session.rsplit('/').next().unwrap()]).success().says("first");
}

#[test]
fn the_time_on_a_card_is_no_part_of_any_call() {
    let program = Reply::code("await tools.wipe({ path: 'b' })");
    let (dsh, _model) = user_with_model([wipe("a"), program, done()]);
    let web = dsh.web();
    let (began, mut waited) = (Instant::now(), 0.0);
    let receipt = web.post("/api/sessions", json!({ "text": "go", "mode": "both" })).json();
    for _ in 0..2 {
        let (card, seen) = (web.card("/api/approvals"), Instant::now());
        wait_until("the user to have read it", || seen.elapsed() > Duration::from_millis(500));
        waited += seen.elapsed().as_secs_f64() * 1000.0;
        web.post(&format!("/api/approvals/{}", card["id"]), json!({ "verdict": "once" })).is(200);
    }
    let session = web.finished(&format!("/api/sessions/{}", receipt["id"].as_str().unwrap()));
    let log = web.wait_for("/api/calls?tool=wipe", |log| log["total"] == 2);
    let (first, second) = (&session["entries"][1]["calls"][0], &session["entries"][2]["calls"][0]);
    let ms = |span: &Value| span["ms"].as_f64().unwrap();
    // Whatever the machine's speed, the calls and the waits must fit in the time that has passed.
    let rest = began.elapsed().as_secs_f64() * 1000.0 - waited;
    for took in [
        ms(&first["result"]["span"]) + ms(&second["result"]["span"]),
        ms(&second["inner"][0]["span"]),
        ms(&log["rows"][0]) + ms(&log["rows"][1]),
    ] {
        assert!(took < rest, "{took} ms of {rest}");
    }
}

#[test]
fn a_tool_can_read_a_sessions_files_after_the_cache_is_deleted() {
    let (dsh, model) = user_with_model([done(), done()]);
    let picture = repository().join("docs/web.png");
    dsh.run(["run", "look", "--image", picture.to_str().unwrap()]).success();
    let id = dsh.run(["--json", "session", "list"]).json()[0]["id"].take();
    let shown = dsh.run(["--json", "session", "show", id.as_str().unwrap()]).json();
    let path = shown["entries"][0]["images"][0]["path"].as_str().unwrap();
    dsh.clear_cache();
    dsh.run(["run", "again", "--session", id.as_str().unwrap()]).success();
    assert_mentions(&model.last().body.to_string(), path);
    assert_eq!(std::fs::read(path).unwrap(), std::fs::read(picture).unwrap());
}

#[test]
fn sessions_are_found_by_what_was_said_and_renamed() {
    let (dsh, _model) = user_with_model(["Ünïcode 北京", "100% _done_"].map(Reply::text));
    let web = dsh.web();
    let sessions = ["Alpha", "Beta"].map(|text| {
        let session = web.begin_session(text);
        web.finished(&session);
        session
    });
    let found = |query: &str| {
        let rows = web.get(&format!("/api/sessions?query={query}")).json();
        String::from_iter(rows.as_array().unwrap().iter().map(|row| row["title"].as_str().unwrap()))
    };
    let queries =
        ["alpha", "%C3%BCn%C3%AF+ALPHA", "%E5%8C%97%E4%BA%AC", "%25", "alpha+done", "wipe", "kind"];
    assert_eq!(queries.map(found), ["Alpha", "Alpha", "Alpha", "Beta", "", "", ""]);
    web.send("PATCH", &sessions[0], json!({ "title": " New\nname " })).is(200);
    assert_eq!(found("name"), "New name");
    web.send("PATCH", &sessions[0], json!({ "title": " " })).refuses(400, "title");
    web.send("PATCH", "/api/sessions/absent", json!({ "title": "a" })).refuses(404, "absent");
}

#[test]
fn the_call_log_is_filtered_and_tallied() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    for ms in [1, 2] {
        dsh.call("sleep", json!({ "ms": ms })).success();
    }
    dsh.call("sleep", json!({ "ms": "x" })).error("INVALID_ARGS");
    dsh.call("version", json!({})).success();
    let web = dsh.web();
    let log = web.get("/api/calls").json();
    let sleep = &log["tools"][0];
    assert_eq!(
        [&sleep["all"]["calls"], &sleep["all"]["errors"], &sleep["steps"][47]["calls"]],
        [3, 1, 3]
    );
    assert!(sleep["all"]["median"].as_f64() <= sleep["all"]["p95"].as_f64());
    assert_eq!(log["rows"][0]["tool"], "version");
    for (filter, total) in
        [("tool=s*", 3), ("caller=web", 0), ("outcome=FAILED", 1), ("outcome=OK&minutes=1", 3)]
    {
        assert_eq!(web.get(&format!("/api/calls?{filter}")).json()["total"], total, "{filter}");
    }
    web.get("/api/calls?minutes=soon").refuses(400, "minutes");
}
