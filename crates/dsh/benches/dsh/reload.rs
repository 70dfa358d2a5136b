//! From a new library being in place to its first answer through `dsh mcp`, debounce included.
//!
//! The client asks every 2 ms, so a time may be that much too high.

use std::fs;
use std::time::Instant;

use serde_json::json;

use crate::harness::{Dsh, Kind, Plugin, wait_until};
use crate::mcp::Client;
use crate::measure::{percentile, rounds, since};

const ROUNDS: usize = 61;

pub fn run() {
    println!("| `reload` | median ms | p95 ms |\n|---|--:|--:|");
    for mode in ["overlap", "restart"] {
        let lab = Plugin::lab_of(Kind::Native, "lab").yaml(&format!("reload: {mode}"));
        let dsh = Dsh::with(lab.clone());
        let code = |folder| dsh.path(folder).join(Kind::Native.main());
        let mut client = Client::start(&mut dsh.command(["mcp"]));
        wait_for_version(&mut client, 1);
        let mut reload = |version| {
            dsh.create(lab.clone().version(version).folder("staged"));
            wait_until("the old worker to end", || dsh.processes().len() == 2);
            let start = Instant::now();
            fs::rename(code("staged"), code("lab")).unwrap();
            wait_for_version(&mut client, version);
            since(start)
        };
        let times: Vec<_> = (0..rounds(ROUNDS)).map(|round| reload(2 - round as u32 % 2)).collect();
        let [median, p95] = [50, 95].map(|percent| percentile(times.clone(), percent));
        println!("| {mode} | {median:.1} | {p95:.1} |");
    }
}

fn wait_for_version(client: &mut Client, version: u32) {
    wait_until("the new version", || {
        let (_, answer) = client.call("version", json!({}));
        assert_eq!(answer["isError"], false, "{answer}");
        answer["content"][0]["text"].as_str() == Some(&version.to_string())
    });
}
