//! Ten real MCP servers behind dsh, and behind FastMCP's proxy. Each gets one request at a time.

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Map, json};

use super::installed;
use super::table::{self, Row, Target};
use crate::harness::Dsh;
use crate::mcp::Client;
use crate::measure::{in_turns, since, timed};
use crate::profiles;

const SERVERS: usize = 10;
const ROUNDS: usize = 5;
const GROWTH_ROUNDS: usize = 21;
/// Lets the work of listing end.
const SETTLING: Duration = Duration::from_secs(2);

pub fn run() {
    table::head();
    servers();
    growth();
}

fn servers() {
    let dsh = Dsh::new();
    dsh.write("files/note.txt", "");
    dsh.write("servers.json", json!({ "mcpServers": add_servers(&dsh) }).to_string());
    dsh.write("proxy.py", include_str!("../../peers/python/proxy.py"));
    let mut proxy = dsh.program(installed("peers/python/bin/python3").to_str().unwrap());
    proxy.arg("proxy.py").env("FASTMCP_CHECK_FOR_UPDATES", "off");

    let [own, peer] = in_turns(ROUNDS, [dsh.command(["mcp"]), proxy], serve);
    let rows = [
        ("ten servers, start to tools listed", "ms", Target::Less(100.0)),
        ("memory when idle after that (PSS)", "MiB", Target::Less(5.0)),
        ("the first call after that", "ms", Target::None),
    ];
    for (n, (work, unit, target)) in rows.into_iter().enumerate() {
        Row::new(work, unit, own[n]).against("FastMCP's proxy", peer[n], target);
    }
}

/// Gives them as a client's file has them.
fn add_servers(dsh: &Dsh) -> Map<String, serde_json::Value> {
    let (node, mut servers) = (installed("outside/bin/node"), Map::new());
    for n in 0..SERVERS {
        let (kind, argument) = [("everything", "stdio"), ("filesystem", "files")][n % 2];
        let main =
            format!("outside/node_modules/@modelcontextprotocol/server-{kind}/dist/index.js");
        let (name, main) = (format!("s{n}"), installed(&main));
        let mut add = dsh.command(["plugin", "add", "--mcp", &name, "--prefix", &name, "--"]);
        timed(add.args([&node, &main]).arg(argument));
        servers.insert(name, json!({ "command": node, "args": [main, argument] }));
    }
    servers
}

fn serve(command: &mut Command) -> [f64; 3] {
    let (listing, names, mut client) = list(command);
    for n in 0..SERVERS {
        let tool = format!("s{n}_{}", ["echo", "read_text_file"][n % 2]);
        assert!(names.contains(&tool), "{tool} is not in {names:?}");
    }
    sleep(SETTLING);
    let memory = client.server.pss();
    let (call, answer) = client.call("s0_echo", json!({ "message": "hi" }));
    assert_eq!(answer["content"][0]["text"], "Echo: hi");
    [listing, memory, call]
}

fn growth() {
    let sides = [1000, 10].map(|count| (count, profiles::of_plugins(count)));
    let [[many], [few]] = in_turns(GROWTH_ROUNDS, sides, |(count, dsh)| {
        let (time, names, _) = list(&mut dsh.command(["mcp"]));
        assert_eq!(names.len(), 2 * *count);
        [time]
    });
    let row = Row::new("1,000 plugins, start to tools listed", "ms", many);
    row.against("dsh with ten", few, Target::Within(10.0));
}

/// Takes a client's path. The time is from the start of the process until the list has been read.
fn list(command: &mut Command) -> (f64, Vec<String>, Client) {
    let start = Instant::now();
    let mut client = Client::start(command);
    let greeting = since(start);
    let (time, list) = client.request("tools/list", json!({}));
    let tools = list["tools"].as_array().unwrap().iter();
    (greeting + time, tools.map(|tool| tool["name"].as_str().unwrap().into()).collect(), client)
}
