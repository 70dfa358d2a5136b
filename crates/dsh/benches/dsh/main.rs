//! Measures the real binary, and checks every answer. Run it with `.ci/bench [TOPIC…]`.
//!
//! `peers`, `growth` and the other topics print Markdown. `mcp` and `web` drive a server, `measure`
//! takes times, `process` reads memory, and `profiles` sets up what is measured.

#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/cli/harness.rs"]
mod harness;
#[path = "../../src/worker.rs"]
mod worker;

mod floods;
mod growth;
mod mcp;
mod measure;
mod node;
mod peers;
mod process;
mod profiles;
mod reload;
mod search;
mod sessions;
mod soak;
mod team;
mod web;

use std::process::ExitCode;

const TOPICS: [(&str, fn()); 14] = [
    ("peers", peers::run),
    ("mcp", peers::mcp::run),
    ("release", peers::release::run),
    ("hooks", peers::hooks::run),
    ("gateway", peers::gateway::run),
    ("growth", growth::run),
    ("floods", floods::run),
    ("node", node::run),
    ("python", peers::python::run),
    ("search", search::run),
    ("sessions", sessions::run),
    ("team", team::run),
    ("reload", reload::run),
    ("soak", soak::run),
];

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // A host in this process starts its workers from this binary.
        [dsh_wire::WORKER_ARG, role, ..] => return worker::main(role.as_ref()),
        [peers::echo::ARG] => peers::echo::serve(),
        [peers::rmcp_server::ARG] => peers::rmcp_server::serve(),
        ref wanted => return run(wanted),
    }
    ExitCode::SUCCESS
}

fn run(wanted: &[&str]) -> ExitCode {
    let names = TOPICS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|topic| !names.contains(topic)) {
        eprintln!("error: there is no topic `{unknown}`\nhint: choose from {}", names.join(", "));
        return ExitCode::from(2);
    }
    for (name, run) in TOPICS {
        if wanted.is_empty() || wanted.contains(&name) {
            println!("\n## {name}\n");
            run();
        }
    }
    ExitCode::SUCCESS
}
