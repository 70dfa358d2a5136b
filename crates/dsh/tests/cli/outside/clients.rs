//! `dsh mcp` as the official TypeScript clients see it.

use std::fs;

use serde_json::{Value, json};

use super::{installed, script};
use crate::harness::{BINARY, Dsh, Kind, Plugin, Run, assert_mentions, handler, repository};

/// Each package, and the revision that it must end up speaking.
const CLIENTS: [[&str; 2]; 3] = [
    ["@modelcontextprotocol/sdk", "2025-11-25"],
    ["@modelcontextprotocol/client", "2025-11-25"],
    ["@modelcontextprotocol/client", "2026-07-28"],
];

/// What each client sees in a story of `client.mjs`.
pub(super) fn seen(dsh: &Dsh, story: &[&str]) -> impl Iterator<Item = Value> {
    CLIENTS.into_iter().map(move |[package, revision]| {
        eprintln!("{package} on {revision}");
        installed(&format!("node_modules/{package}"));
        dsh.clear_journal();
        let mut client = script(dsh, "client.mjs");
        let seen = Run::of(client.args([BINARY, package, revision]).args(story)).success().json();
        dsh.wait_for_no_processes();
        seen
    })
}

fn shapes() -> Plugin {
    let point = json!({
        "name": "point",
        "description": "Gives a point back.",
        "parameters": { "x": { "type": "number", "required": true } },
        "outputSchema": { "type": "object", "properties": { "x": { "type": "number" } } },
        "annotations": { "readOnlyHint": true },
    });
    Plugin::defining("shapes", [point])
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn every_tool_is_listed() {
    let dsh = Dsh::with(shapes());
    dsh.add(Plugin::lab("lab")).success();
    let count = dsh.names("tool").len();
    for listing in seen(&dsh, &["list"]) {
        let tools = listing["tools"].as_array().unwrap();
        assert_eq!(tools.len(), count);
        let point = tools.iter().find(|tool| tool["name"] == "point").unwrap();
        assert_eq!(point["description"], "Gives a point back.");
        assert_eq!(point["inputSchema"]["required"], json!(["x"]));
        assert_eq!(point["outputSchema"]["properties"]["x"]["type"], "number");
        assert_eq!(point["annotations"]["readOnlyHint"], true);
    }
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn schemas_that_mcp_has_no_shape_for_do_not_spoil_the_list() {
    let anything = json!({ "type": "object", "properties": { "any": true, "none": false } });
    let tools = [
        json!({ "name": "bare", "outputSchema": { "type": "string" } }),
        json!({ "name": "loose", "inputSchema": anything, "outputSchema": anything }),
    ];
    let dsh = Dsh::with(Plugin::defining("odd", tools));
    for result in seen(&dsh, &["call", "loose", r#"{"any":1}"#]) {
        assert_eq!(result["structuredContent"], json!({ "any": 1 }));
    }
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn schemas_that_the_sdk_derives_cause_no_warning() {
    let dsh = Dsh::with(Plugin::rust("fixture", "rust-fixture"));
    for name in ["files", "http", "image", "shell"] {
        let manifest = fs::read_to_string(repository().join(format!("plugins/{name}/cordis.yml")));
        let manifest = manifest.unwrap().replace(&format!("dsh_plugin_{name}"), "plugin");
        let package = format!("dsh-plugin-{name}").leak();
        dsh.add(Plugin::rust(name, package).file("cordis.yml", manifest)).success();
    }
    let args = json!({ "byte": 1, "counts": [2], "size": 3, "offset": -4, "address": "::1" });
    for [package, revision] in CLIENTS {
        let mut client = script(&dsh, "client.mjs");
        let run =
            Run::of(client.args([BINARY, package, revision, "call", "widths", &args.to_string()]));
        assert_eq!(run.success().never_says("unknown format").json()["structuredContent"], args);
    }
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn a_structured_result_passes_the_clients_own_check() {
    let dsh = Dsh::with(shapes());
    for result in seen(&dsh, &["call", "point", r#"{"x":1.5}"#]) {
        assert_eq!(result["structuredContent"], json!({ "x": 1.5 }));
        assert_eq!(result["content"], json!([{ "type": "text", "text": r#"{"x":1.5}"# }]));
    }
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn an_image_arrives() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    for result in seen(&dsh, &["call", "attach", r#"{"text":"abc","media":"image/png"}"#]) {
        let image = json!({ "type": "image", "data": "YWJj", "mimeType": "image/png" });
        assert_eq!(result["content"][1], image);
    }
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn an_error_is_a_result_even_from_a_tool_with_an_output_schema() {
    let dsh = Dsh::with(shapes());
    for result in seen(&dsh, &["call", "point", r#"{"x":"one"}"#]) {
        assert_eq!(result["isError"], true);
        assert_mentions(result["content"][0]["text"].as_str().unwrap(), "INVALID_ARGS");
    }
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn progress_arrives_while_the_call_runs() {
    let dsh = Dsh::with(Plugin::c("halfway", "halfway"));
    for seen in seen(&dsh, &["progress"]) {
        assert_eq!(seen["report"], json!({ "progress": 1, "total": 2, "message": "halfway" }));
        assert_eq!(seen["result"]["content"][0]["text"], "finished");
    }
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn an_abort_reaches_the_tool_and_the_server_goes_on() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    for next in seen(&dsh, &["cancel"]) {
        assert_mentions(&dsh.read("journal"), "cancelled");
        assert_eq!(next["structuredContent"], json!({ "after": "cancel" }));
    }
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn the_list_follows_plugins_as_they_come_and_go() {
    let dsh = Dsh::with(shapes());
    let more = dsh.create(Plugin::defining("more", [json!({ "name": "square" })]));
    for lists in seen(&dsh, &["change", &more, "more"]) {
        assert_eq!(lists, json!({ "added": ["point", "square"], "removed": ["point"] }));
    }
}

pub(super) fn offers() -> Plugin {
    Plugin::script("offers", "index.mjs", include_str!("../../fixtures/js/offers.mjs"))
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn instructions_prompts_resources_and_questions_arrive() {
    let style = handler("prompt", json!({ "name": "style", "text": "Be brief." }), "");
    let dsh = Dsh::with(Plugin::handling("style", [style]));
    let folder = dsh.create(offers());
    for seen in seen(&dsh, &["offers", &folder, "offers"]) {
        assert_eq!(seen["instructions"], "Be brief.");
        assert_eq!(seen["added"]["prompts"][0]["arguments"][0]["name"], "input");
        let sound = json!({ "audience": ["user"], "lastModified": "2026-01-02T02:04:00Z" });
        assert_eq!(seen["added"]["resources"][0]["annotations"], sound);
        assert_eq!(seen["templates"][0]["uriTemplate"], "picture://{id}");
        assert_eq!(seen["messages"][0]["content"]["text"], "Hello, Ada");
        assert_eq!([&seen["contents"][0]["text"], &seen["contents"][1]["blob"]], ["Rain.", "YWJj"]);
        assert_mentions(seen["unknown"].as_str().unwrap(), "no resource `nothing://`");
        assert_eq!(
            seen["survey"],
            json!({ "host": "Ada", "size": "s", "age": 36, "isSure": true })
        );
        assert_mentions(seen["forms"][1].as_str().unwrap(), "offers: it is nosy");
        assert_eq!(seen["forms"].as_array().unwrap().len(), 4);
        assert_eq!(seen["removed"], json!({ "prompts": [], "resources": [] }));
    }
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn calls_that_need_approval_go_on_across_a_reload() {
    for kind in [Kind::Native, Kind::Node] {
        let dsh = Dsh::with(Plugin::lab_of(kind, "lab"));
        dsh.create(Plugin::lab_of(kind, "lab").version(2).folder("other"));
        dsh.run(["tool", "ask", "version"]).success();
        let [main, other] = ["lab", "other"].map(|folder| format!("{folder}/{}", kind.main()));
        let swaps = [["1", "2"], ["2", "1"]].into_iter().cycle();
        for (seen, [old, new]) in seen(&dsh, &["reload", &main, &other]).zip(swaps) {
            let [answers, forms] = ["answers", "forms"].map(|key| seen[key].as_array().unwrap());
            assert_eq!([answers.first().unwrap(), answers.last().unwrap()], [old, new]);
            assert_eq!(forms.len(), answers.len(), "each call is asked about once");
            assert_mentions(forms[0].as_str().unwrap(), "Run version, of lab?");
        }
    }
}
