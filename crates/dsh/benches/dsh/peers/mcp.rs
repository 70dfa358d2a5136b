//! `dsh mcp`, against one-tool servers on the TypeScript SDK and on `rmcp`.

use std::os::unix::fs::symlink;
use std::process::Command;

use super::table::{self, Row, Target};
use super::{installed, node, own_peer, pipeline, rmcp_server};
use crate::harness::Dsh;
use crate::mcp::{Client, Clients};
use crate::measure::{in_turns, timed};
use crate::profiles;

const SDK: &str = "TypeScript SDK";
const STARTS: usize = 21;
const LOADS: usize = 7;
/// A debug build only shows that the benchmark works.
const CALLS: usize = if cfg!(debug_assertions) { 200 } else { 10_000 };
const IN_FLIGHT: usize = 64;

pub fn run() {
    table::head();
    pipeline::run();
    on_stdio();
    over_http();
    as_gateway();
}

fn on_stdio() {
    let dsh = profiles::first_tool();
    let mut servers = [dsh.command(["mcp"]), sdk_server(&dsh), own_peer(&dsh, rmcp_server::ARG)];
    let [[start], [sdk_start], [rmcp_start]] =
        in_turns(STARTS, servers.each_mut(), |server| [Client::first_result(server).0]);
    let row = Row::new("stdio, start to first result", "ms", start);
    row.against(SDK, sdk_start, Target::Less(25.0));
    row.against("rmcp", rmcp_start, Target::Within(2.0));

    let [own, sdk, rmcp] = in_turns(LOADS, servers, load).map(Load::of);
    table::load("stdio, serial", own.serial, SDK, sdk.serial, Target::AtLeast(1.25));
    table::load("stdio, serial", own.serial, "rmcp", rmcp.serial, Target::None);
    table::load("stdio, 64 in flight", own.parallel, SDK, sdk.parallel, Target::AtLeast(2.5));
    table::load("stdio, 64 in flight", own.parallel, "rmcp", rmcp.parallel, Target::AtLeast(1.0));
    let row = Row::new("memory under that load (PSS)", "MiB", own.memory);
    row.against(SDK, sdk.memory, Target::Less(5.0));
    row.against("rmcp", rmcp.memory, Target::None);
}

fn over_http() {
    let dsh = profiles::first_tool();
    let mut sdk = sdk_server(&dsh);
    sdk.arg("http");
    let servers = [dsh.command(["--json", "mcp", "--http", "127.0.0.1:0"]), sdk];
    let [own, sdk] = in_turns(LOADS, servers, |server| {
        let mut clients = Clients::start(server, IN_FLIGHT);
        // Lets Node compile its hot code.
        clients.load(2 * CALLS / IN_FLIGHT);
        clients.load(2 * CALLS / IN_FLIGHT)
    });
    table::load("HTTP, 64 connections", own, SDK, sdk, Target::AtLeast(3.0));
}

/// The SDK's server behind dsh, and by itself.
fn as_gateway() {
    let dsh = Dsh::new();
    let direct = sdk_server(&dsh);
    let mut add = dsh.command(["plugin", "add", "--mcp", "sdk", "--"]);
    timed(add.arg(direct.get_program()).args(direct.get_args()));
    let [own, direct] = in_turns(LOADS, [dsh.command(["mcp"]), direct], load).map(Load::of);
    let peer = "its server alone";
    table::load("gateway, serial", own.serial, peer, direct.serial, Target::AtLeast(0.6));
    table::load("gateway, 64 in flight", own.parallel, peer, direct.parallel, Target::AtLeast(0.9));
}

/// Each pair is a rate, and the CPU time for a call.
struct Load {
    serial: [f64; 2],
    parallel: [f64; 2],
    /// As the load ends.
    memory: f64,
}

impl Load {
    fn of([serial, serial_cpu, parallel, parallel_cpu, memory]: [f64; 5]) -> Self {
        Self { serial: [serial, serial_cpu], parallel: [parallel, parallel_cpu], memory }
    }
}

fn load(server: &mut Command) -> [f64; 5] {
    let mut client = Client::start(server);
    // Lets Node compile its hot code.
    client.add(2 * CALLS, IN_FLIGHT);
    let [serial, serial_cpu] = client.load(CALLS, 1);
    let [parallel, parallel_cpu] = client.load(5 * CALLS, IN_FLIGHT);
    [serial, serial_cpu, parallel, parallel_cpu, client.server.pss()]
}

fn sdk_server(scratch: &Dsh) -> Command {
    scratch.write("sdk/server.mjs", include_str!("../../peers/sdk-server.mjs"));
    symlink(installed("outside/node_modules"), scratch.path("sdk/node_modules")).unwrap();
    let mut command = node(scratch);
    command.arg(scratch.path("sdk/server.mjs"));
    command
}
