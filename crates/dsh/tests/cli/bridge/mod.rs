//! MCP servers as plugins.

mod asks;
mod commands;
mod notices;
mod offers;
mod remote;
mod results;
mod sessions;
mod tools;

use serde_json::{Value, json};

use crate::harness::{Dsh, Run, Running};

const SERVER: &str = include_str!("../../fixtures/js/server.mjs");
const SCRIPTED: &str = include_str!("../../fixtures/js/scripted.mjs");
pub const SPEAKER: &str = include_str!("../../fixtures/js/speaker.mjs");
/// The revisions that the talkative fixture can speak.
const REVISIONS: [&str; 2] = ["older", "newest"];
const NODE: &str = "mcp: {command: node, args: [server.mjs]}";

/// Writes the plugin's folder: the fixture, and a manifest with these keys.
fn create(dsh: &Dsh, name: &str, keys: &str) -> String {
    dsh.write(format!("{name}/server.mjs"), SERVER);
    dsh.write(format!("{name}/cordis.yml"), format!("name: {name}\nversion: 1.0.0\n{keys}\n"));
    format!("./{name}")
}

#[track_caller]
fn add(dsh: &Dsh, name: &str, keys: &str) -> Run {
    dsh.run(["plugin", "add", &create(dsh, name, keys)])
}

/// A user who has added the fixture by its command.
#[track_caller]
fn user() -> Dsh {
    let dsh = Dsh::new();
    dsh.write("server.mjs", SERVER);
    dsh.run(["plugin", "add", "--mcp", "fixture", "--", "node", "server.mjs", "banner"]).success();
    dsh
}

pub fn write_talkative(dsh: &Dsh) {
    dsh.write("speaker.mjs", SPEAKER);
    dsh.write("talkative.mjs", include_str!("../../fixtures/js/talkative.mjs"));
}

/// A user whose server has more than tools. `keys` are more of its `mcp`.
#[track_caller]
pub fn talkative(revision: &str, keys: &str) -> Dsh {
    eprintln!("the server is the {revision}");
    let dsh = Dsh::new();
    write_talkative(&dsh);
    let mcp = format!("mcp: {{command: node, args: [talkative.mjs, {revision}], cwd: .., {keys}}}");
    add(&dsh, "talkative", &mcp).success();
    dsh
}

fn two_and_three() -> Value {
    json!({ "a": 2, "b": 3 })
}

/// The scripted fixture on HTTP, whose replies are `json` or `sse`.
fn scripted_site(dsh: &Dsh, form: &str, tools: &Value) -> Running {
    dsh.write("scripted.mjs", SCRIPTED);
    dsh.write("tools.json", tools.to_string());
    Running::start(dsh.program("node").args(["scripted.mjs", form]))
}

/// Adds the scripted fixture by its command, with the text of its list.
#[track_caller]
pub fn add_scripted(dsh: &Dsh, tools: impl ToString, args: &[&str]) -> Run {
    dsh.write("scripted.mjs", SCRIPTED);
    dsh.write("tools.json", tools.to_string());
    dsh.run([&["plugin", "add", "--mcp", "scripted", "--", "node", "scripted.mjs"], args].concat())
}

/// The arguments that make the scripted fixture answer with this text of a result.
pub fn giving(result: impl std::fmt::Display) -> Value {
    json!({ "reply": format!("\"result\":{result}") })
}

pub fn text(text: &str) -> Value {
    json!({ "type": "text", "text": text })
}
