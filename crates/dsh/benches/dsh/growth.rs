//! How time and memory grow, at ten and a hundred times the usual, and what doing nothing costs.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::harness::{Dsh, Plugin};
use crate::mcp::Client;
use crate::measure::{medians, since};
use crate::process::{Tree, memory, peak};
use crate::profiles::{self, ADD, check_big, cold_call, cold_result, list_plugins, timed_json};
use crate::web::{self, Site};

/// Each size is ten times the one before, and has fewer rounds.
const STEPS: [(usize, usize); 3] = [(1, 21), (10, 11), (100, 3)];
const IDLE: Duration = Duration::from_secs(5);

pub fn run() {
    let served = "`mcp`, first result, ms | `mcp`, all tools listed, ms | `mcp`, PSS MiB";
    table(&format!("plugins | cold call, ms | `plugin list`, ms | {served}"), 10, plugins);
    let head = format!("tools | cold call, ms | `tool list`, ms | `web` tools, ms | {served}");
    table(&head, 100, tools);
    let peaks = "`mcp` host, peak RSS MiB | worker, peak RSS MiB";
    table(&format!("result, kB | cold call, ms | `mcp` call, ms | {peaks}"), 500, result);
    idle();
}

fn table<const N: usize>(head: &str, usual: usize, row: fn(usize, usize) -> [f64; N]) {
    println!("| {head} |\n|{}", "--:|".repeat(N + 1));
    for (size, rounds) in STEPS.map(|(factor, rounds)| (usual * factor, rounds)) {
        println!("| {size} | {} |", row(size, rounds).map(|it| format!("{it:.1}")).join(" | "));
    }
    println!();
}

fn plugins(count: usize, rounds: usize) -> [f64; 5] {
    let dsh = profiles::of_plugins(count);
    medians(rounds, || {
        let [first, all, memory] = serve(&dsh, 2 * count);
        [cold_call(&dsh), list_plugins(&dsh, count), first, all, memory]
    })
}

fn tools(count: usize, rounds: usize) -> [f64; 6] {
    let dsh = profiles::of_tools(count);
    medians(rounds, || {
        let (list, rows) = timed_json(&dsh, &["tool", "list", "--json"]);
        assert_eq!(rows.as_array().unwrap().len(), count);
        let [first, all, memory] = serve(&dsh, count);
        [cold_call(&dsh), list, web_tools(&dsh, count), first, all, memory]
    })
}

/// Both times are from the start of the process.
fn serve(dsh: &Dsh, tools: usize) -> [f64; 3] {
    let (first, mut client) = Client::first_result(&mut dsh.command(["mcp"]));
    let (time, list) = client.request("tools/list", json!({}));
    assert_eq!(list["tools"].as_array().unwrap().len(), tools);
    [first, first + time, client.server.pss()]
}

fn web_tools(dsh: &Dsh, count: usize) -> f64 {
    let start = Instant::now();
    let (_, site) = Site::open(&mut dsh.command(web::ARGS));
    let tools = site.get("api/tools");
    let time = since(start);
    assert!(tools.contains(&format!("\"many_{}\"", count - 3)), "{tools:.500}");
    time
}

fn result(kilobytes: usize, rounds: usize) -> [f64; 4] {
    let (dsh, bytes) = (Dsh::with(Plugin::lab("lab")), kilobytes * 1000);
    medians(rounds, || {
        let cold = cold_result(&dsh, bytes);
        let mut client = Client::start(&mut dsh.command(["mcp"]));
        client.request("tools/list", json!({}));
        let (time, answer) = client.call("big", json!({ "bytes": bytes }));
        check_big(&answer["content"][0]["text"], bytes);
        let processes = client.server.processes();
        [cold, time, peak(&processes[0]), processes[1..].iter().map(|it| peak(it)).sum()]
    })
}

/// One server at a time, or they would share pages.
fn idle() {
    let worker = "worker, anonymous MiB | worker, private MiB";
    println!("| idle for {IDLE:?} | CPU ms | wake-ups | PSS MiB | {worker} |");
    println!("|---|--:|--:|--:|--:|--:|");
    let dsh = profiles::first_tool();
    // So that `web` has a worker too.
    dsh.write("first-tool/cordis.yml", dsh.read("first-tool/cordis.yml") + "start: eager\n");
    watch_idle("mcp", &Client::first_result(&mut dsh.command(["mcp"])).1.server);
    let (_, site) = Site::open(&mut dsh.command(web::ARGS));
    assert!(site.get("api/tools").contains(ADD));
    watch_idle("web", &site.server);
}

fn watch_idle(name: &str, server: &Tree) {
    // Lets the work of starting end.
    sleep(Duration::from_secs(1));
    let before = server.activity();
    sleep(IDLE);
    let (after, pss) = (server.activity(), server.pss());
    let (time, wake_ups) = (after[0] - before[0], after[1] - before[1]);
    let anonymous = of_workers(server, "Anonymous:");
    let private = of_workers(server, "Private_Dirty:") + of_workers(server, "Private_Clean:");
    println!("| `{name}` | {time:.2} | {wake_ups} | {pss:.1} | {anonymous:.2} | {private:.2} |");
}

fn of_workers(server: &Tree, name: &str) -> f64 {
    server.processes()[1..].iter().map(|worker| memory(worker, name)).sum()
}
