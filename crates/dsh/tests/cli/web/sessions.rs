use rustix::process::Signal;
use serde_json::{Value, json};

use crate::harness::{Dsh, Model, Plugin, Reply, Response, Web, assert_mentions};

pub const PNG: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9aw\
    AAAABJRU5ErkJggg==";

fn serve(script: impl IntoIterator<Item = Reply>) -> (Dsh, Model, Web) {
    let (dsh, model) = (Dsh::with(Plugin::lab("lab")), Model::new(script));
    dsh.use_model(&model, "name: mock");
    let web = dsh.web();
    (dsh, model, web)
}

/// Starts a session, and returns its route.
#[track_caller]
fn start(web: &Web, message: Value) -> String {
    format!("/api/sessions/{}", web.post("/api/sessions", message).json()["id"].as_str().unwrap())
}

#[test]
fn a_turn_is_announced_and_stored_where_the_command_line_finds_it() {
    let (dsh, model, web) = serve([Reply::call("version", json!({})), Reply::text("It is **1**.")]);
    let events = web.events();
    let session = start(&web, json!({ "text": "Which version?" }));
    events.wait_for("turn", |turn| turn["running"] == false);
    let shown = web.get(&session).json();
    assert_eq!(shown["entries"][1]["calls"][0]["result"]["outcome"]["value"], 1);
    assert_eq!(shown["entries"][2]["html"], "<p>It is <strong>1</strong>.</p>\n");
    assert_eq!(web.get("/api/sessions").json()[0]["title"], "Which version?");
    dsh.run(["session", "show", shown["id"].as_str().unwrap()]).success().says("It is");

    model.then([Reply::text("Yes.")]);
    web.post(&format!("{session}/messages"), json!({ "text": "Sure?" })).is(200);
    assert_eq!(web.finished(&session)["entries"][4]["text"], "Yes.");
}

#[test]
fn a_running_turn_shows_its_draft_refuses_a_message_and_can_be_stopped() {
    let (_dsh, _model, web) = serve([Reply::stream().think("Hm").say("So far").hold()]);
    let session = start(&web, json!({ "text": "Hello" }));
    let running = web.wait_for(&session, |shown| shown["draft"]["html"] == "<p>So far</p>\n");
    assert_eq!(running["draft"]["reasoning"], "Hm");
    web.post(&format!("{session}/messages"), json!({ "text": "And?" })).refuses(409, "turn");
    let stopped = web.post(&format!("{session}/stop"), "").json();
    assert_eq!(stopped["running"], false);
    assert_eq!(stopped["entries"][1]["text"], "So far");
    assert_eq!(stopped["entries"][2]["kind"], "stopped");
}

#[test]
fn a_hang_up_keeps_the_text_so_far() {
    let (dsh, _model, web) = serve([Reply::stream().say("So far").hold()]);
    let session = start(&web, json!({ "text": "Hello" }));
    let id =
        web.wait_for(&session, |shown| shown["draft"]["html"] == "<p>So far</p>\n")["id"].take();
    web.end_with(Signal::HUP).success();
    dsh.run(["session", "show", id.as_str().unwrap()]).success().says("So far");
}

#[test]
fn compact_is_a_command_whose_summary_is_an_entry() {
    let replies = ["One.", "They said hello.", "Two."].map(Reply::text);
    let (_dsh, model, web) = serve(replies);
    let session = start(&web, json!({ "text": "Hello" }));
    for text in ["/compact", "Again"] {
        web.finished(&session);
        web.post(&format!("{session}/messages"), json!({ "text": text })).is(200);
    }
    assert_eq!(web.finished(&session)["entries"][2]["text"], "They said hello.");
    assert_eq!(model.last().roles(), "user user");
}

#[test]
fn a_session_takes_in_new_tools_only_when_refreshed() {
    let (dsh, model, web) = serve([Reply::text("One."), Reply::text("Two.")]);
    let session = start(&web, json!({ "text": "Hello" }));
    web.finished(&session);
    dsh.add(Plugin::defining("late", [json!({ "name": "late", "description": "New." })])).success();
    web.wait_for(&session, |shown| shown["lacks"] == json!(["late"]));
    assert_eq!(web.post(&format!("{session}/refresh"), "").json()["lacks"], json!([]));
    web.post(&format!("{session}/messages"), json!({ "text": "Again" })).is(200);
    web.finished(&session);
    assert!(model.last().tools().contains(&"late"));
}

#[test]
fn an_image_reaches_the_model_and_is_served_until_its_session_is_deleted() {
    let (dsh, model, web) = serve([Reply::text("A dot."), Reply::text("The same.")]);
    let session = start(&web, json!({ "text": "What is it?", "images": [PNG] }));
    let shown = web.finished(&session);
    assert_eq!(model.last().images(), [format!("data:image/png;base64,{PNG}")]);
    let path = shown["entries"][0]["images"][0]["path"].as_str().unwrap();
    let name = path.rsplit('/').next().unwrap();
    let (file, original) = (format!("{session}/files/{name}"), format!("/api/attachments/{name}"));
    assert_eq!(web.get(&file).is(200).header("content-type"), "image/png");
    assert_eq!(web.get(&file).header("cache-control"), "no-store");
    let other = start(&web, json!({ "text": "And this?", "images": [PNG] }));
    web.finished(&other);

    web.send("DELETE", &session, "").is(200);
    web.get(&session).is(404);
    web.get(&file).is(404);
    web.get(&original).is(200);
    web.send("DELETE", &other, "").is(200);
    web.get(&original).is(404);
    assert!(!dsh.files("home").iter().any(|file| file.ends_with(name)));
}

#[test]
fn a_session_goes_on_only_in_its_own_profile() {
    let (dsh, model, web) = serve([Reply::text("One."), Reply::text("Two.")]);
    dsh.run(["profile", "create", "other", "--from", "default"]).success();
    let session = start(&web, json!({ "text": "Hello" }));
    web.finished(&session);
    let again = || web.post(&format!("{session}/messages"), json!({ "text": "Again" }));
    web.send("PUT", "/api/profile", json!({ "name": "other" })).is(200);
    again().refuses(409, "belongs to profile default");
    web.post(&format!("{session}/refresh"), "").refuses(409, "belongs to profile default");

    web.send("PUT", "/api/profile", json!({ "name": "default" })).is(200);
    again().is(200);
    web.finished(&session);
    assert_eq!(model.last().roles(), "user assistant user");
}

#[test]
fn of_messages_sent_at_once_one_begins_a_turn_which_can_be_stopped() {
    let (_dsh, _model, web) = serve([Reply::text("One."), Reply::stream().hold()]);
    let session = start(&web, json!({ "text": "Hello" }));
    web.finished(&session);
    let send = || web.begin("POST", &format!("{session}/messages"), &[], r#"{"text": "Again"}"#);
    let answers = [send(), send(), send()].map(|sent| Response::read(sent).text());
    assert_eq!(answers.iter().filter(|it| it.contains("middle of a turn")).count(), 2);
    let stopped = web.post(&format!("{session}/stop"), "").json();
    assert_eq!(stopped["entries"][3]["kind"], "stopped");
}

#[test]
fn a_bad_message_starts_no_session() {
    let (_dsh, _model, web) = serve([]);
    web.post("/api/sessions", json!({ "text": " " })).refuses(400, "empty");
    web.post("/api/sessions", json!({ "text": "Look", "images": ["aGk="] })).refuses(400, "image");
    web.post("/api/sessions", json!({})).refuses(422, "text");
    assert_eq!(web.get("/api/sessions").json(), json!([]));
}

#[test]
fn hostile_markdown_can_run_and_fetch_nothing() {
    let markdown = "<script>alert(1)</script>\n\n<img src=x onerror=alert(1)> \
        [a](javascript:alert(1)) [b](JaVa&#115;cript:alert(1)) <javascript:alert(1)> \
        [c](data:text/html,x) [d](/api/tools) [e](//far.test) ![f](https://far.test/f.png) \
        [g](https://far.test '\"><script>')\n\n```\"><script>\nx\n```";
    let (_dsh, _model, web) = serve([Reply::text(markdown)]);
    let shown = web.finished(&start(&web, json!({ "text": "Hello" })));
    let html = shown["entries"][1]["html"].as_str().unwrap();
    assert_mentions(html, "&lt;script&gt;alert(1)&lt;/script&gt;");
    assert!(!html.contains("<script") && !html.contains("<img"), "{html}");
    let links = html.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    assert_eq!(links.collect::<Vec<_>>(), ["https://far.test/f.png", "https://far.test"]);
}

#[test]
fn bold_needs_no_spaces_in_chinese_and_a_newline_breaks_the_line() {
    let (_dsh, model, web) = serve([]);
    for (markdown, html) in [
        ("**时间：**三点。是**“下午”**三点", "<b>时间：</b>三点。是<b>“下午”</b>三点"),
        ("用**`a`**，或**(b)**吧", "用<b><code>a</code></b>，或<b>(b)</b>吧"),
        ("是***「甲」***吗", "是<em><b>「甲」</b></em>吗"),
        (r"`甲**乙` 甲\**乙", "<code>甲**乙</code> 甲**乙"),
        ("a**(b)**c", "a**(b)**c"),
        ("one\ntwo", "one<br />\ntwo"),
    ] {
        model.then([Reply::text(markdown)]);
        let shown = web.finished(&start(&web, json!({ "text": "Hello" })));
        let shown = shown["entries"][1]["html"].as_str().unwrap().replace("strong>", "b>");
        assert_eq!(shown, format!("<p>{html}</p>\n"));
    }
}
