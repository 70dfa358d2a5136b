//! What was written for an earlier dsh goes on working. See `tests/frozen/README.md`.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::harness::{Dsh, Plugin, Run, repository};

fn frozen() -> PathBuf {
    repository().join("crates/dsh/tests/frozen")
}

#[test]
fn the_frozen_sources_are_unchanged() {
    let mut check = Dsh::new().program("sha256sum");
    Run::of(check.args(["--check", "--strict", "SHA256SUMS"]).current_dir(frozen())).success();
}

#[test]
fn a_c_plugin_on_the_first_header_works() {
    let dsh = Dsh::new();
    for file in ["cordis.yml", "dsh.h", "frozen.c"] {
        dsh.write(format!("c/{file}"), fs::read(frozen().join("c").join(file)).unwrap());
    }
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
