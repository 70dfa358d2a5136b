//! dsh beside its peers, each doing the same addition, in alternating rounds.

mod commands;
mod deepseek;
pub mod echo;
pub mod gateway;
pub mod hooks;
pub mod mcp;
mod pipeline;
pub mod python;
pub mod release;
pub mod rmcp_server;
mod table;

use std::path::PathBuf;
use std::process::Command;

use crate::harness::{Dsh, repository};
use crate::measure::in_turns;
use crate::profiles::{self, cold_call};
use table::{Row, Target};

pub fn run() {
    table::head();
    commands::run();
    many_plugins();
}

fn many_plugins() {
    let sides = [profiles::of_plugins(100), profiles::first_tool()];
    let [[hundred], [one]] = in_turns(101, sides, |dsh| [cold_call(dsh)]);
    let row = Row::new("a cold call with 100 plugins installed", "ms", hundred);
    row.against("dsh with one", one, Target::Within(1.5));
}

/// Something that `.ci/bench` has put under `target`.
fn installed(path: &str) -> PathBuf {
    let path = repository().join("target").join(path);
    assert!(path.exists(), "{} is missing: run `.ci/bench`", path.display());
    path
}

fn node(scratch: &Dsh) -> Command {
    scratch.program(installed("outside/bin/node").to_str().unwrap())
}

/// This binary, as the peer that `arg` names.
fn own_peer(scratch: &Dsh, arg: &str) -> Command {
    let mut command = scratch.program("/proc/self/exe");
    command.arg(arg);
    command
}
