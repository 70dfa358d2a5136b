//! Python plugins. The `lifecycle` tests run on them too, and `outside` has those with packages.

mod calls;
mod environments;
mod extensions;
pub mod hints;
mod loading;
mod modules;

use serde_json::{Value, json};

use crate::harness::{Dsh, Run, assert_mentions};

/// One line, so that a script's own lines are numbered from 2.
const IMPORTS: &str = "import os, sys, time; from dsh import *";

/// Writes `tools.py`. Its lines may be indented by the eight spaces that they have in a test.
pub fn write(dsh: &Dsh, source: &str) {
    dsh.write("tools.py", format!("{IMPORTS}\n{}\n", source.replace("\n        ", "\n")));
}

#[track_caller]
fn add(dsh: &Dsh, source: &str) -> Run {
    write(dsh, source);
    dsh.run(["plugin", "add", "tools.py"])
}

/// A user who has added `tools.py`.
#[track_caller]
fn with(source: &str) -> Dsh {
    let dsh = Dsh::new();
    add(&dsh, source).success();
    dsh
}

/// The value of a tool that takes no arguments.
#[track_caller]
fn ask(dsh: &Dsh, tool: &str) -> Value {
    dsh.call(tool, json!({})).value()
}
