//! What is refused, listed and checked.

use super::*;
use crate::harness::handler;

#[test]
fn a_definition_that_would_not_do_what_it_seems_to_fails_the_load() {
    let dsh = Dsh::new();
    let skill = || handler("skill", json!({ "name": "a", "description": "" }), "null");
    dsh.add(Plugin::handling("twice", [skill(), skill()])).fails_with("`a` is registered twice");
    let bare = handler("command", json!({ "name": "a", "description": "" }), "");
    dsh.add(Plugin::handling("bare", [bare])).fails_with("lacks `size` or `execute`");
    for (kind, definition, cause) in [
        ("guard", json!({}), "no kind of handler `guard`"),
        ("hook", json!({ "event": "tool.befor" }), "expected one of `tool.before`"),
        ("hook", json!({ "event": "tool.before", "tool": ["a"] }), "unknown field `tool`"),
        ("hook", json!({ "event": "tool.before", "tools": [] }), "match nothing"),
        ("hook", json!({ "event": "tool.before", "tools": ["["] }), "error parsing glob"),
        ("hook", json!({ "event": "turn.end", "tools": ["a"] }), "takes no `tools`"),
        ("prompt", json!({ "text": "a" }), "missing field `name`"),
        ("command", json!({ "name": "/a", "description": "" }), "command `/a`: its name"),
        ("resource", json!({ "name": "a" }), "either `uri` or `uriTemplate`"),
        ("resource", json!({ "name": "a", "uriTemplate": "a://{b" }), "not closed"),
    ] {
        dsh.add(Plugin::handling("bad", [handler(kind, definition, "null")])).fails_with(cause);
    }
}

#[test]
fn info_lists_each_kind_and_check_finds_their_faults() {
    let dsh = Dsh::new();
    let plugin = Plugin::handling(
        "all",
        [
            hook("tool.before", &["Bash", "shell_*"], "null"),
            handler("prompt", json!({ "name": "rules", "order": 1.5, "text": "private" }), ""),
            handler("prompt", json!({ "name": "made" }), "fail oops"),
            handler("skill", json!({ "name": "pdf", "description": "PDFs" }), "7"),
            handler("command", json!({ "name": "new", "description": "" }), "null"),
            handler("resource", json!({ "name": "notes", "uri": "note://all" }), "null"),
        ],
    );
    dsh.add(plugin).success().says(": 1 hook, 2 prompt sections, 1 skill, 1 command, 1 resource");
    let info = dsh.run(["plugin", "info", "all", "--json"]).success().json();
    assert_eq!(info["hooks"], json!([{ "event": "tool.before", "tools": ["Bash", "shell_*"] }]));
    assert_eq!(info["prompts"], json!([{ "name": "rules", "order": 1.5 }, { "name": "made" }]));
    assert_eq!(info["skills"], json!([{ "name": "pdf", "description": "PDFs" }]));
    assert_eq!(info["commands"][0]["name"], "new");
    assert_eq!(info["resources"], json!([{ "uri": "note://all", "name": "notes" }]));
    dsh.run(["plugin", "info", "all"])
        .success()
        .says("tool.before (Bash, shell_*)")
        .says("rules, made");

    let findings = dsh.run(["plugin", "check", "all", "--json"]).exits(1).json();
    let row = |it: &serde_json::Value| format!("{} {}", it["level"], it["rule"]).replace('"', "");
    let expected =
        "warning hook, warning skill, warning command, warning command, error text, error text";
    assert_eq!(Vec::from_iter(findings.as_array().unwrap().iter().map(row)).join(", "), expected);
}
