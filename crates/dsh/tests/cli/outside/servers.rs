//! The reference MCP servers, as plugins.

use serde_json::{Value, json};

use super::clients::seen;
use super::{installed, script};
use crate::bridge::{add_scripted, giving, text};
use crate::harness::{BINARY, Dsh, Mcp, Run, assert_mentions};
use crate::mcp_http::Replica;

#[track_caller]
fn main_of(server: &str) -> String {
    let main = format!("node_modules/@modelcontextprotocol/server-{server}/dist/index.js");
    installed(&main).to_str().unwrap().into()
}

#[track_caller]
fn add(dsh: &Dsh, server: &str, argument: &str) -> Run {
    dsh.run(["plugin", "add", "--mcp", server, "--", "node", &main_of(server), argument])
}

/// Makes what a client sees of the server itself into what `docs/mcp.md` says it sees through dsh.
fn as_documented(mut seen: Value) -> Value {
    seen["server"] = "dsh".into();
    seen["capabilities"].as_object_mut().unwrap().remove("tasks").unwrap();
    seen["tools"].as_object_mut().unwrap().remove("simulate_research_query").unwrap();
    for tool in seen["tools"].as_object_mut().unwrap().values_mut() {
        tool.as_object_mut().unwrap().remove("execution");
    }
    seen["tools"]["get_structured_content"]["outputSchema"]["properties"]["_text"] =
        json!({ "type": "string" });
    for (_, result) in seen.as_object_mut().unwrap().iter_mut() {
        if result["content"].is_array() {
            result["isError"] = false.into();
        }
    }
    seen
}

#[test]
#[ignore = "needs the reference servers: run .ci/outside"]
fn the_official_client_sees_server_everything_through_dsh_as_it_does_directly() {
    let dsh = Dsh::new();
    add(&dsh, "everything", "stdio").success();
    let see = |how: &[&str]| Run::of(script(&dsh, "everything.mjs").args(how)).success().json();
    let expected = as_documented(see(&["node", &main_of("everything"), "stdio"]));
    assert_eq!(expected["asked"].as_array().unwrap().len(), 3, "{expected}");
    let replica = Replica::start(&dsh, "127.0.0.1:0", &["--no-auth"]);
    for seen in [see(&[BINARY, "mcp"]), see(&[&replica.url()])] {
        for (key, direct) in expected.as_object().unwrap() {
            assert_eq!(seen[key], *direct, "{key}");
        }
    }
}

#[test]
#[ignore = "needs the reference servers: run .ci/outside"]
fn server_everything_is_a_plugin() {
    let dsh = Dsh::new();
    let added = add(&dsh, "everything", "stdio");
    added.success().warns("skipping `simulate-research-query`");
    assert_eq!(added.stderr.matches("warning").count(), 1, "{added}");
    dsh.run(["tool", "deny", "echo"]).success().never_says("Transport closed");
    let mcp = dsh.mcp();
    assert_mentions(&mcp.call("get_sum", json!({ "a": 2, "b": 3 })).value().to_string(), "5");
    mcp.call("get_sum", json!({ "a": "2" })).error("INVALID_ARGS");
    let image = mcp.call("get_tiny_image", json!({})).result();
    assert_eq!(image["content"][1]["mimeType"], "image/png");
    let weather = mcp.call("get_structured_content", json!({ "location": "Chicago" })).result();
    assert!(weather["structuredContent"]["temperature"].is_number(), "{weather}");
    let (name, args) = ("trigger_long_running_operation", json!({ "duration": 0.1, "steps": 2 }));
    let call = json!({ "name": name, "arguments": args, "_meta": { "progressToken": 1 } });
    mcp.reply(mcp.request("tools/call", call)).value();
    assert_eq!(mcp.notice("notifications/progress")["params"]["total"], 2.0);
    mcp.finish().success();
    dsh.wait_for_no_processes();
}

#[test]
#[ignore = "needs the reference servers: run .ci/outside"]
fn all_of_server_everything_is_listed_before_it_starts() {
    let dsh = Dsh::new();
    add(&dsh, "everything", "stdio").success();
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    assert!(mcp.initialize("2025-11-25")["instructions"].is_string());
    let send = |method: &str, params| mcp.reply(mcp.request(method, params)).result();
    let kinds = ["tools", "prompts", "resources", "resources/templates"];
    let lists = || kinds.map(|kind| send(&format!("{kind}/list"), json!({})));
    let before = lists();
    assert_eq!(dsh.processes().len(), 1);
    send("resources/read", json!({ "uri": before[2]["resources"][0]["uri"] }));
    assert_eq!(lists(), before);
    mcp.finish().success().says("Loaded everything").never_says("list_changed");
}

#[test]
#[ignore = "needs the reference servers: run .ci/outside"]
fn a_second_copy_of_a_server_gets_one_warning_for_all_its_resources() {
    let (dsh, main) = (Dsh::new(), main_of("everything"));
    add(&dsh, "everything", "stdio").success();
    dsh.run(["plugin", "add", "--mcp", "b", "--prefix", "b", "--", "node", &main]).success();
    let run = dsh.mcp().finish();
    run.warns("9 resources of b, such as");
    assert_eq!(run.stderr.matches("left out").count(), 1, "{run}");
}

#[test]
#[ignore = "needs the reference servers: run .ci/outside"]
fn server_filesystem_is_a_plugin() {
    let dsh = Dsh::new();
    dsh.write("notes/old.txt", "那🙂");
    dsh.write("elsewhere.txt", "");
    add(&dsh, "filesystem", "notes").success().never_says("warning");
    let mcp = dsh.mcp();
    let read = |path| mcp.call("read_text_file", json!({ "path": dsh.path(path) }));
    assert_eq!(read("notes/old.txt").value(), "那🙂");
    assert_mentions(&read("elsewhere.txt").error("TOOL_FAILED"), "denied");
    mcp.call("write_file", json!({ "path": dsh.path("notes/new.txt"), "content": "new" })).value();
    assert_eq!(dsh.read("notes/new.txt"), "new");
    mcp.finish().success();
    dsh.wait_for_no_processes();
}

#[test]
#[ignore = "needs the reference servers and the MCP clients: run .ci/outside"]
fn the_official_clients_get_titles_annotations_and_resources() {
    let dsh = Dsh::new();
    add(&dsh, "everything", "stdio").success();
    for listing in seen(&dsh, &["list"]) {
        assert!(listing["tools"].as_array().unwrap().iter().all(|tool| tool["title"].is_string()));
    }
    for result in seen(&dsh, &["call", "get_annotated_message", r#"{"messageType":"success"}"#]) {
        let annotations = json!({ "audience": ["user"], "priority": 0.7 });
        assert_eq!(result["content"][0]["annotations"], annotations);
    }
    for result in seen(&dsh, &["call", "get_resource_reference", "{}"]) {
        assert_eq!(result["content"][1]["resource"]["uri"], "demo://resource/dynamic/text/1");
    }
}

#[test]
#[ignore = "needs the MCP clients: run .ci/outside"]
fn the_official_clients_take_what_dsh_makes_of_an_odd_server() {
    let dsh = Dsh::new();
    let n = json!({ "id": "n", "type": "number", "minimum": 0, "exclusiveMinimum": true });
    let closed = json!({
        "$schema": "http://json-schema.org/draft-04/schema#",
        "type": "object",
        "properties": { "n": n },
        "additionalProperties": false,
    });
    let tools = json!([
        { "name": "t", "inputSchema": null, "outputSchema": closed },
        { "name": "u", "inputSchema": { "properties": { "a": "string" }, "required": [1] } },
        { "name": "v", "outputSchema": { "type": "object", "properties": { "a": { "$ref": "#/b" } } } },
    ]);
    add_scripted(&dsh, tools, &[]).success();
    let call = |result| {
        let args = giving(result).to_string();
        Vec::from_iter(seen(&dsh, &["call", "t", &args]))
    };
    let content = [text("More follows.")];
    for result in call(json!({ "content": content, "structuredContent": { "n": 1 } })) {
        assert_eq!(result["structuredContent"], json!({ "_text": "More follows.", "n": 1 }));
    }
    for result in call(json!({ "isError": true, "structuredContent": { "retryAfter": 30 } })) {
        assert_eq!(result["content"], json!([text(r#"TOOL_FAILED: {"retryAfter":30}"#)]));
    }
}

#[test]
#[ignore = "needs the reference servers: run .ci/outside"]
fn the_reference_servers_pass_their_cases_and_draw_no_error_from_the_check() {
    let dsh = Dsh::new();
    for (server, argument, case) in [
        ("everything", "stdio", "{tool: get_sum, arguments: {a: 2, b: 3}, contains: '5'}"),
        (
            "filesystem",
            "$WORKSPACE",
            "{tool: list_directory, arguments: {path: /}, error: TOOL_FAILED}",
        ),
    ] {
        let mcp = json!({ "command": "node", "args": [main_of(server), argument] });
        dsh.write("s/cordis.yml", format!("{{name: {server}, version: 1.0.0, mcp: {mcp}}}"));
        dsh.write("s/dsh.test.yml", format!("calls: [{case}]"));
        dsh.run(["plugin", "test", "s"]).success();
        dsh.run(["plugin", "check", "s"]).success().says("tokens").never_says("[unrelated]");
    }
}
