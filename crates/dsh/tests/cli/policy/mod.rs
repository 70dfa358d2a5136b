//! `allow`, `ask` and `deny`, for every caller.

mod allow;
mod globs;
mod mcp;
mod terminal;
mod web;

use serde_json::{Value, json};

use crate::harness::{Dsh, Model, Plugin, Reply, assert_mentions};

/// A user with the destructive tool `wipe`, which returns its arguments, and a lab that may call it.
pub fn user() -> Dsh {
    let wipe = json!({ "name": "wipe", "annotations": { "destructiveHint": true } });
    let dsh = Dsh::with(Plugin::defining("risky", [wipe]));
    dsh.add(Plugin::lab("lab").needs("risky", "*")).success();
    dsh
}

pub fn user_with_model(script: impl IntoIterator<Item = Reply>) -> (Dsh, Model) {
    let (dsh, model) = (user(), Model::new(script));
    dsh.use_model(&model, "");
    (dsh, model)
}

pub fn wipe(path: &str) -> Reply {
    Reply::call("wipe", json!({ "path": path }))
}

pub fn done() -> Reply {
    Reply::text("done")
}

#[track_caller]
fn set(dsh: &Dsh, policy: &str, tool: &str) {
    dsh.run(["tool", policy, tool]).success().says(tool);
}

/// The arguments with which the lab's `call` calls `wipe`.
fn relayed() -> Value {
    json!({ "name": "wipe", "args": r#"{"path":"a"}"# })
}

/// What a model, a program and another plugin each get from `wipe`, with nobody to ask.
fn answers(dsh: &Dsh, model: &Model) -> [String; 3] {
    model.then([wipe("a"), done()]);
    dsh.run(["run", "go"]).success();
    dsh.write("program.js", "return tools.wipe({path: 'a'}).catch((e) => e.code + e.message)");
    let program = dsh.run(["code", "program.js"]).success().json().to_string();
    [model.last().results().remove(0), program, dsh.call("call", relayed()).value().to_string()]
}

#[test]
fn a_destructive_tool_is_denied_with_nobody_to_ask_until_it_is_allowed() {
    let (dsh, model) = user_with_model([]);
    for answer in answers(&dsh, &model) {
        assert_mentions(&answer, "DENIED");
        assert_mentions(&answer, "dsh tool allow wipe");
    }
    set(&dsh, "allow", "wipe");
    answers(&dsh, &model).iter().for_each(|answer| assert_mentions(answer, r#"{"path":"a"}"#));
}

#[test]
fn the_users_own_call_counts_as_approval() {
    let dsh = user();
    assert_eq!(dsh.call("wipe", json!({})).value(), json!({}));
    set(&dsh, "ask", "wipe");
    assert_eq!(dsh.call("wipe", json!({})).value(), json!({}));
}

#[test]
fn a_denied_tool_runs_for_nobody_and_is_hidden_from_models() {
    let (dsh, model) = user_with_model([]);
    set(&dsh, "deny", "wipe");
    assert_mentions(&dsh.call("wipe", json!({})).error("DENIED"), "dsh tool allow wipe");
    let [direct, program, child] = answers(&dsh, &model);
    assert_mentions(&direct, "DENIED");
    assert_mentions(&child, "DENIED");
    assert!(!program.contains("path"), "{program}");
    assert!(!model.last().tools().contains(&"wipe"));
    dsh.run(["tool", "list", "--format", "openai"]).success().says("echo").never_says("wipe");
    dsh.run(["tool", "list"]).success().says("wipe").says("deny");
}

#[test]
fn a_tool_is_hidden_from_a_session_that_began_before_it_was_denied() {
    let (dsh, model) = user_with_model([done()]);
    let first = dsh.run(["run", "--json", "--tools", "both", "go"]).success().json();
    assert!(model.last().tools().contains(&"wipe"));
    set(&dsh, "deny", "wipe");
    model.then([Reply::call("wipr", json!({})), Reply::code("return tools.wipe({})"), done()]);
    dsh.run(["run", "again", "--session", first["session"].as_str().unwrap()]).success();
    assert!(!model.last().tools().contains(&"wipe"));
    let results = model.last().results();
    assert!(!results[0].contains("wipe"), "{}", results[0]);
    assert_mentions(&results[1], "denied");
}

#[test]
fn a_rule_belongs_to_one_profile() {
    let dsh = user();
    dsh.run(["profile", "create", "work", "--from", "default"]).success();
    dsh.run(["tool", "deny", "echo", "--profile", "work"]).success();
    dsh.run(["tool", "call", "echo"]).success();
    dsh.run(["tool", "call", "echo", "--profile", "work"]).fails_with("allow echo --profile work");
}

#[test]
fn a_mistyped_rule_does_not_pass_for_protection() {
    user().run(["tool", "deny", "wipr"]).success().warns("no effect").warns("`wipe`");
}
