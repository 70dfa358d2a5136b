//! What was written for an earlier dsh goes on working. See `tests/frozen/README.md`.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::harness::{Dsh, Model, Plugin, Reply, Run, assert_mentions, repository};

fn frozen() -> PathBuf {
    repository().join("crates/dsh/tests/frozen")
}

/// Copies a frozen folder into the scratch folder.
fn thaw(dsh: &Dsh, folder: &str) {
    Run::of(dsh.program("cp").arg("-r").arg(frozen().join(folder)).arg(".")).success();
}

#[test]
fn the_frozen_sources_are_unchanged() {
    let mut check = Dsh::new().program("sha256sum");
    Run::of(check.args(["--check", "--strict", "SHA256SUMS"]).current_dir(frozen())).success();
}

#[test]
fn a_c_plugin_on_the_first_header_works() {
    let dsh = Dsh::new();
    thaw(&dsh, "c");
    dsh.run(["plugin", "add", "./c"]).success();
    assert_eq!(dsh.names("tool"), ["context", "echo", "hang", "refuse", "relay"]);

    let echo = dsh.call("echo", json!({ "n": 1 }));
    assert_eq!(echo.says("disposed").says("released").value(), json!({ "n": 1 }));
    assert_eq!(dsh.read(echo.json()["attachments"][0]["path"].as_str().unwrap()), "frozen");
    dsh.call("echo", json!({})).error("INVALID_ARGS");
    assert_eq!(dsh.call("refuse", json!({})).error("DENIED"), "not yours");
    assert_eq!(dsh.call("relay", json!({ "n": 2 })).value()["value"], json!({ "n": 2 }));
    dsh.call("hang", json!({})).says("cancelled").error("TOOL_TIMEOUT");

    let context = dsh.call("context", json!({})).value();
    assert_eq!(context["config"], json!({ "word": "Hello" }));
    assert_eq!(context["pluginDir"], json!(dsh.path("c")));
    assert!(context["dataDir"].is_string() && context["workspace"].is_string(), "{context}");
}

#[test]
fn the_first_test_kit_is_answered_line_by_line() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mut batch = dsh.spawn(["tool", "batch"]);
    batch.send("echo {\necho {\"a\": \"x\\ny\"}\n");
    let run = batch.finish();
    let lines = run.success().stdout.lines();
    let outcomes: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(outcomes[0]["error"]["code"], "INVALID_ARGS");
    assert_eq!(outcomes[1]["value"], json!({ "a": "x\ny" }));
}

#[test]
fn a_javascript_plugin_on_the_first_api_works() {
    let dsh = Dsh::new();
    thaw(&dsh, "js");
    dsh.run(["plugin", "add", "./js"]).success();
    assert_eq!(dsh.names("tool"), ["context", "greet", "hang", "refuse", "relay"]);

    let (ada, greeting) = (json!({ "name": "Ada" }), json!({ "greeting": "Hello, Ada!" }));
    let greet = dsh.call("greet", ada.clone());
    assert_eq!(greet.says("disposed").value(), greeting);
    assert_eq!(greet.json()["text"], "Hello, Ada!");
    assert_eq!(dsh.read(greet.json()["attachments"][0]["path"].as_str().unwrap()), "frozen");
    dsh.call("greet", json!({})).error("INVALID_ARGS");
    assert_eq!(dsh.call("refuse", json!({})).error("INVALID_ARGS"), "not yours");
    assert_eq!(dsh.call("relay", ada).value(), greeting);
    dsh.call("hang", json!({})).says("cancelled").error("TOOL_TIMEOUT");

    let context = dsh.call("context", json!({})).value();
    assert_eq!(context["config"], json!({ "word": "Hello" }));
    assert_eq!(context["pluginDir"], json!(dsh.path("js")));
    assert_eq!(context["cwd"], context["workspace"]);
    for key in ["dataDir", "workspace", "callId", "session"] {
        assert!(context[key].is_string(), "{context}");
    }
}

#[test]
fn the_profile_and_the_installed_plugin_of_the_first_release_work() {
    let dsh = Dsh::new();
    thaw(&dsh, "home");
    dsh.run(["profile", "current"]).success().says("team");
    let plugin = dsh.plugin("frozen-js");
    assert_eq!((&plugin["status"], &plugin["confined"]), (&json!("active"), &json!(true)));
    assert_mentions(plugin["origin"]["pin"].as_str().unwrap(), "sha256:");
    assert_eq!(dsh.call("greet", json!({ "name": "Bo" })).value()["greeting"], "你好, Bo!");
    dsh.call("refuse", json!({})).error("DENIED");

    // A rewrite changes only the folder of the store, which has moved.
    let file = "home/profiles/team/profile.yml";
    let stored = dsh.read(file).replace("/tmp/frozen/home", dsh.path("home").to_str().unwrap());
    dsh.run(["tool", "deny", "refuse"]).success();
    assert_eq!(dsh.read(file), stored);
}

#[test]
fn a_session_of_the_first_release_goes_on() {
    let dsh = Dsh::new();
    thaw(&dsh, "home");
    let sessions = dsh.run(["session", "list", "--json"]).success().json();
    let id = sessions[0]["id"].as_str().unwrap();
    let entries = dsh.run(["session", "show", id, "--json"]).success().json()["entries"].take();
    assert_eq!(entries[2]["calls"][0]["inner"][0]["arguments"], json!({ "name": "Ada" }));
    assert_eq!(entries[3]["text"], "I greeted both.");

    let model = Model::new([Reply::call("greet", json!({ "name": "Bo" })), Reply::text("done")]);
    dsh.run(["run", "And Bo", "--session", id, "--base-url", &model.url()]).success().says("done");
    let request = model.last();
    assert_eq!(request.images().len(), 1);
    assert_eq!(request.tools(), ["context", "greet", "hang", "relay", "run_code"]);
    let results = request.results();
    assert_eq!(results.len(), 3);
    for (result, name) in results.iter().zip(["小明", "Ada", "Bo"]) {
        assert_mentions(result, &format!("你好, {name}!"));
    }
}

#[test]
fn a_key_that_was_saved_in_the_first_format_is_found() {
    let (dsh, model) = (Dsh::new(), Model::new([Reply::text("done")]));
    let stored = std::fs::read_to_string(frozen().join("keys/keys.yml")).unwrap();
    // A mock has no fixed port.
    dsh.write(
        "home/keys.yml",
        stored.replace("http://127.0.0.1:1", model.url().trim_end_matches("/v1")),
    );
    dsh.run(["run", "hi", "--base-url", &model.url()]).success();
    assert_eq!(model.last().headers["authorization"], "Bearer sk-frozen-0123456789");
}
