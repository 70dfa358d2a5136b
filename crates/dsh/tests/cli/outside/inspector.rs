//! `dsh mcp` through the command line of the MCP Inspector.

use serde_json::json;

use super::clients::offers;
use super::{installed, node};
use crate::harness::{BINARY, Dsh, Plugin, Run};

/// Runs the Inspector with a handshake and without, on the configuration that clients share.
fn inspect(dsh: &Dsh, args: &[&str]) -> [Run; 2] {
    let env = json!({ "DSH_HOME": dsh.path("home") });
    let server = json!({ "command": BINARY, "args": ["mcp"], "env": env });
    dsh.write("mcp.json", json!({ "mcpServers": { "dsh": server } }).to_string());
    ["legacy", "modern"].map(|era| {
        let mut inspector = node(dsh);
        inspector.arg(installed("node_modules/.bin/mcp-inspector"));
        inspector.args(["--cli", "--config", "mcp.json", "--server", "dsh", "--protocol-era", era]);
        Run::of(inspector.args(args))
    })
}

#[test]
#[ignore = "needs the MCP Inspector: run .ci/outside"]
fn the_listed_schemas_pass_its_portability_check() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let count = dsh.names("tool").len();
    for run in inspect(&dsh, &["--method", "tools/list", "--strict"]) {
        assert_eq!(run.success().json()["tools"].as_array().unwrap().len(), count);
    }
}

#[test]
#[ignore = "needs the MCP Inspector: run .ci/outside"]
fn a_tool_is_called() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let call = ["--method", "tools/call", "--tool-name", "echo", "--tool-arg", "greeting=你好"];
    for run in inspect(&dsh, &call) {
        assert_eq!(run.success().json()["structuredContent"], json!({ "greeting": "你好" }));
    }
}

#[test]
#[ignore = "needs the MCP Inspector: run .ci/outside"]
fn a_failed_call_fails_the_command() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let call = ["--method", "tools/call", "--tool-name", "fail", "--tool-arg", "message=no luck"];
    for run in inspect(&dsh, &call) {
        assert!(!run.says("TOOL_FAILED").says("no luck").status.success(), "{run}");
    }
}

#[test]
#[ignore = "needs the MCP Inspector: run .ci/outside"]
fn a_prompt_is_got_and_a_resource_is_read() {
    let dsh = Dsh::with(offers());
    let get = ["--method", "prompts/get", "--prompt-name", "greet", "--prompt-args", "input=Hi"];
    for run in inspect(&dsh, &get) {
        assert_eq!(run.success().json()["messages"][0]["content"]["text"], "Hi, you");
    }
    for run in inspect(&dsh, &["--method", "resources/read", "--uri", "note://today"]) {
        assert_eq!(run.success().json()["contents"][0]["text"], "Rain.");
    }
}
