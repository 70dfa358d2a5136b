//! What the call log costs, how fast it is read, and a sync with nothing to do.

use std::fs;

use crate::harness::wait_until;
use crate::mcp::Client;
use crate::measure::{in_turns, medians, timed};
use crate::profiles::{self, cold_call, list_plugins};

const ROWS: usize = 1_000_000;
const PLUGINS: usize = 10;

pub fn run() {
    writing();
    reading();
    syncing();
}

fn writing() {
    println!("| Calls | No log | The log | With arguments |\n|---|--:|--:|--:|");
    let users = ["log.days=0", "log.days=30", "log.arguments=true"].map(|setting| {
        let dsh = profiles::first_tool();
        dsh.run(["profile", "set", setting]).success();
        dsh
    });
    // A new process each round, since where one lies in memory moves its speed by some percent.
    let rates = in_turns(61, users.each_ref(), |dsh| {
        let (_, mut client) = Client::first_result(&mut dsh.command(["mcp"]));
        [client.add(5000, 1), client.add(20_000, 64)]
    });
    for (index, work) in ["A second, one at a time", "A second, 64 at a time"].iter().enumerate() {
        let [none, usual, full] = rates.map(|rate| rate[index]);
        let cell = |rate: f64| format!("{rate:.0} ({:+.1}%)", 100.0 * (rate / none - 1.0));
        println!("| {work} | {none:.0} | {} | {} |", cell(usual), cell(full));
    }
    let [[none], [usual], [full]] = in_turns(301, users, |dsh| [cold_call(dsh)]);
    println!("| One cold `tool call` | {none:.2} ms | {usual:.2} ms | {full:.2} ms |");
}

/// All of the rows are within an hour or two, so no query can pass a file over.
fn reading() {
    let dsh = profiles::first_tool();
    let (_, mut client) = Client::first_result(&mut dsh.command(["mcp"]));
    client.add(ROWS - 2, 64);
    wait_until("every row", || {
        timed(&mut dsh.command(["log", "--json"])).1.lines().count() > ROWS + 1
    });
    let size = |file| fs::metadata(file).unwrap().len();
    let bytes: u64 = dsh.files("home/data/log").into_iter().map(size).sum();
    println!("\n| On {ROWS} rows, of {} bytes each | Time |\n|---|--:|", bytes / ROWS as u64);
    for (options, lines) in
        [("", 101), (" --caller tool", 2), (" --tool file_*", 1), (" --json", ROWS + 2)]
    {
        let [time] = medians(11, || {
            let (time, output) = timed(&mut dsh.command(format!("log{options}").split(' ')));
            assert_eq!(output.lines().count(), lines);
            [time]
        });
        println!("| `dsh log{options}` | {time:.0} ms |");
    }
}

fn syncing() {
    let dsh = profiles::of_plugins(PLUGINS);
    let [outside] = medians(101, || [list_plugins(&dsh, PLUGINS)]);
    dsh.run(["init"]).success();
    let [list, sync] = medians(101, || {
        let (sync, output) = timed(&mut dsh.command(["sync", "--locked"]));
        assert!(output.contains("is up to date"), "{output}");
        [list_plugins(&dsh, PLUGINS), sync]
    });
    println!("\n| With {PLUGINS} plugins | Time |\n|---|--:|");
    println!("| `plugin list` | {outside:.1} ms |\n| The same, in a project | {list:.1} ms |");
    println!("| `sync --locked`, with nothing to do | {sync:.1} ms |");
}
