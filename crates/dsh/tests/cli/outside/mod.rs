//! dsh against programs that others wrote. `.ci/outside` installs them and runs these tests.

mod browser;
mod clients;
mod collector;
mod conformance;
mod cordis;
mod debuggers;
mod guides;
mod hosts;
mod inspector;
mod install;
mod installed;
mod login;
mod newer_node;
mod npm;
mod python;
mod replicas;
mod reserving;
mod sdks;
mod search;
mod servers;
mod templates;
mod work;

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;

use crate::harness::{Dsh, Run, Running, deadline, repository};

/// A path under `target/outside`, which must exist: a test never skips itself.
#[track_caller]
fn installed(path: &str) -> PathBuf {
    let path = repository().join("target/outside").join(path);
    assert!(path.exists(), "{} is missing; run `.ci/outside` to install it", path.display());
    path
}

/// A Node that is new enough for every peer, in a home of its own.
#[track_caller]
fn node(dsh: &Dsh) -> Command {
    let mut node = dsh.program(installed("bin/node").to_str().unwrap());
    node.env("HOME", dsh.path("user"));
    node
}

/// Runs `tests/outside/<name>` from a copy, since a module finds packages only by where it lies.
#[track_caller]
fn script(dsh: &Dsh, name: &str) -> Command {
    let source = repository().join("crates/dsh/tests/outside").join(name);
    let (copy, modules) = (dsh.path("scripts").join(name), dsh.path("scripts/node_modules"));
    dsh.write(&copy, fs::read(source).unwrap());
    if !modules.exists() {
        symlink(installed("node_modules"), modules).unwrap();
    }
    let mut node = node(dsh);
    node.arg(copy);
    node
}

/// Runs a build or an install, which may far outlast the harness's deadline.
#[track_caller]
fn wait_out(command: &mut Command) -> Run {
    Running::start(command).finish_within(60 * deadline())
}

/// The same, for one that must succeed. Returns its stdout.
#[track_caller]
fn patiently(command: &mut Command) -> String {
    let run = wait_out(command);
    eprint!("{}", run.stderr);
    run.success();
    run.stdout
}
