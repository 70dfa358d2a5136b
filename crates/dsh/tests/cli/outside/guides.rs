//! The guides that install packages from npm.

use serde_json::{Value, json};

use super::installed;
use crate::guides::reader::Reader;
use crate::harness::{Mcp, assert_mentions};

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn gather_mcp_servers() {
    let mut reader = Reader::new();
    reader.follow("gather-mcp-servers");

    // The guide ends by restarting the client, which starts what its file now names.
    let file: Value = reader.dsh.read(reader.folder.join(".mcp.json")).parse().unwrap();
    let entry = &file["mcpServers"]["dsh"];
    let args = entry["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
    let mut command = reader.dsh.program(entry["command"].as_str().unwrap());
    let client = Mcp::start(command.args(args).current_dir(&reader.folder));
    let mut tools = client.tools();
    tools.sort();
    assert_eq!(tools, ["call_tool", "find_tools"]);
    let call = json!({ "name": "read_text_file", "arguments": { "path": "todo.txt" } });
    assert_mentions(&client.call("call_tool", call).result().to_string(), "Buy milk");
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn run_a_harness_plugin() {
    Reader::new().follow("run-a-harness-plugin");
}

#[test]
#[ignore = "needs the npm registry and curl: run .ci/outside"]
fn share_with_a_team() {
    let mut reader = Reader::new();
    reader.add_to_path(&installed("bin/curl"));
    reader.follow("share-with-a-team");
}
