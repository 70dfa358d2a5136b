//! `dsh plugin import`, and the options of `add --mcp` that it shares.

mod formats;
mod secrets;
mod servers;

use serde_json::{Value, json};

use crate::harness::{Dsh, Run};

const SERVER: &str = include_str!("../../fixtures/js/server.mjs");
const FILE: &str = "claude_desktop_config.json";

/// A user who has the fixture, and a file that lists `servers`.
fn user(servers: Value) -> Dsh {
    let dsh = Dsh::new();
    dsh.write("server.mjs", SERVER);
    list(&dsh, servers);
    dsh
}

fn list(dsh: &Dsh, servers: Value) {
    dsh.write(FILE, json!({ "mcpServers": servers }).to_string());
}

fn fixture(mode: &str) -> Value {
    json!({ "command": "node", "args": ["server.mjs", mode] })
}

fn with_env(env: Value) -> Value {
    json!({ "command": "node", "args": ["server.mjs"], "env": env })
}

#[track_caller]
fn import(dsh: &Dsh, options: &[&str]) -> Run {
    dsh.run([&["plugin", "import", FILE], options].concat())
}

/// Each server's plugin and status, from a run with `--json`.
#[track_caller]
fn statuses(run: &Run) -> Vec<String> {
    let line = |row: &Value| {
        format!("{} {}", row["plugin"].as_str().unwrap_or("-"), row["status"].as_str().unwrap())
    };
    run.json()["servers"].as_array().unwrap().iter().map(line).collect()
}

/// What the fixture has in that variable.
#[track_caller]
fn variable(dsh: &Dsh, tool: &str, name: &str) -> Value {
    dsh.call(tool, json!({ "name": name })).value()
}
