//! The reference MCP servers, as plugins.

use serde_json::json;

use super::installed;
use crate::harness::{Dsh, assert_mentions};

#[track_caller]
fn add(dsh: &Dsh, server: &str, argument: &str) {
    let main =
        installed(&format!("node_modules/@modelcontextprotocol/server-{server}/dist/index.js"));
    let command =
        ["plugin", "add", "--mcp", server, "--", "node", main.to_str().unwrap(), argument];
    dsh.run(command).success().never_says("skipping");
}

#[test]
#[ignore = "needs the reference servers: run .ci/outside"]
fn server_everything_is_a_plugin() {
    let dsh = Dsh::new();
    add(&dsh, "everything", "stdio");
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
fn server_filesystem_is_a_plugin() {
    let dsh = Dsh::new();
    dsh.write("notes/old.txt", "那🙂");
    dsh.write("elsewhere.txt", "");
    add(&dsh, "filesystem", "notes");
    let mcp = dsh.mcp();
    let read = |path| mcp.call("read_text_file", json!({ "path": dsh.path(path) }));
    assert_eq!(read("notes/old.txt").value(), "那🙂");
    assert_mentions(&read("elsewhere.txt").error("TOOL_FAILED"), "denied");
    mcp.call("write_file", json!({ "path": dsh.path("notes/new.txt"), "content": "new" })).value();
    assert_eq!(dsh.read("notes/new.txt"), "new");
    mcp.finish().success();
    dsh.wait_for_no_processes();
}
