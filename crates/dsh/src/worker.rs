//! `dsh` executed again by a host, to run something in a process of its own.

use std::ffi::OsStr;
use std::io;
use std::process::ExitCode;

use dsh_agent::code;
use dsh_mcp::bridge;
use dsh_os::Channels;
use dsh_worker::{native, node};

pub fn main(kind: &OsStr) -> ExitCode {
    run(kind).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run(kind: &OsStr) -> io::Result<ExitCode> {
    let mut channels = Channels::adopt()
        .map_err(|error| io::Error::other(format!("a worker is started by dsh itself: {error}")))?;
    let sandbox = dsh_worker::enter_sandbox(&mut channels.socket)?;
    match kind.to_str() {
        Some(node::WORKER_KIND) => {
            let cache = std::env::args_os().next_back().unwrap_or_default();
            node::run(channels, sandbox, cache.into()).map(ExitCode::from)
        }
        Some(bridge::WORKER_KIND) => bridge::work(channels, sandbox).map(ExitCode::from),
        Some(code::WORKER_KIND) => code::work(channels).map(|()| ExitCode::SUCCESS),
        _ => native::run(channels),
    }
}
