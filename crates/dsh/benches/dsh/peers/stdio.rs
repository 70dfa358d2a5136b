//! `dsh mcp`, against one-tool servers on the TypeScript SDK and on `rmcp`.

use std::os::unix::fs::symlink;
use std::process::Command;

use super::table::{Row, Target};
use super::{installed, node, own_peer, rmcp_server};
use crate::harness::Dsh;
use crate::mcp::Client;
use crate::measure::in_turns;
use crate::profiles;

const STARTS: usize = 21;
const LOADS: usize = 7;
/// A debug build only shows that the benchmark works.
const CALLS: usize = if cfg!(debug_assertions) { 200 } else { 10_000 };

pub fn run() {
    let dsh = profiles::first_tool();
    let mut servers = [dsh.command(["mcp"]), sdk_server(&dsh), own_peer(&dsh, rmcp_server::ARG)];
    let starts = in_turns(STARTS, servers.each_mut(), |server| [Client::first_result(server).0]);
    let loads = in_turns(LOADS, servers, load);

    let start = starts.map(|[start]| start);
    let [serial, parallel, memory] = [0, 1, 2].map(|n| loads.map(|load| load[n]));
    let rows = [
        ("MCP stdio, start to first result", "ms", start, Target::Less(25.0)),
        ("MCP stdio, serial", "calls/s", serial, Target::AtLeast(1.0)),
        ("MCP stdio, 64 in flight", "calls/s", parallel, Target::AtLeast(1.5)),
        ("memory under that load (PSS)", "MiB", memory, Target::Less(5.0)),
    ];
    for (work, unit, [dsh, sdk, rmcp], target) in rows {
        let row = Row::new(work, unit, dsh);
        row.against("TypeScript SDK", sdk, target);
        row.against("rmcp", rmcp, Target::None);
    }
}

/// The serial rate, the rate with 64 in flight, and the memory as that load ends.
fn load(server: &mut Command) -> [f64; 3] {
    let mut client = Client::start(server);
    // Lets Node compile its hot code.
    client.add(2 * CALLS, 64);
    [client.add(CALLS, 1), client.add(5 * CALLS, 64), client.server.pss()]
}

fn sdk_server(scratch: &Dsh) -> Command {
    scratch.write("sdk/server.mjs", include_str!("../../peers/sdk-server.mjs"));
    symlink(installed("outside/node_modules"), scratch.path("sdk/node_modules")).unwrap();
    let mut command = node(scratch);
    command.arg("sdk/server.mjs");
    command
}
