//! Plugins coming, changing and going under a running `dsh mcp`.

/// Makes a test of each story for each kind of plugin.
macro_rules! for_each_kind {
    ($($story:ident),* $(,)?) => {
        mod native {
            $(#[test] fn $story() { super::$story(crate::harness::Kind::Native) })*
        }
        mod node {
            $(#[test] fn $story() { super::$story(crate::harness::Kind::Node) })*
        }
        mod python {
            $(#[test] fn $story() { super::$story(crate::harness::Kind::Python) })*
        }
    };
}

mod dependencies;
mod faults;
mod load;
mod profile;
mod reload;
mod requests;
mod shutdown;
mod soak;

use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Dsh, Kind, Mcp, Plugin, wait_until};

/// What a lab notes when it unloads.
const UNLOAD: [&str; 3] = ["dispose last", "release echo", "dispose first"];

/// A server whose plugins have all started, with an empty journal.
fn serve(plugins: impl IntoIterator<Item = Plugin>) -> (Dsh, Mcp) {
    serve_within("", plugins)
}

fn serve_within(limits: &str, plugins: impl IntoIterator<Item = Plugin>) -> (Dsh, Mcp) {
    let dsh = Dsh::new();
    dsh.limit(limits);
    plugins.into_iter().for_each(|plugin| _ = dsh.add(plugin).success());
    let mcp = dsh.mcp();
    mcp.tools();
    dsh.clear_journal();
    (dsh, mcp)
}

fn lab(kind: Kind) -> Plugin {
    Plugin::lab_of(kind, "lab")
}

/// A bystander, whose tools start with `other_`.
fn other(kind: Kind) -> Plugin {
    Plugin::prefixed_of(kind, "other")
}

/// The value of a tool that takes no arguments.
#[track_caller]
fn ask(mcp: &Mcp, tool: &str) -> Value {
    mcp.call(tool, json!({})).value()
}

fn lists(mcp: &Mcp, tool: &str) -> bool {
    mcp.tools().iter().any(|name| name == tool)
}

/// Looks again only when the server announces a change, as a client would.
#[track_caller]
fn wait_for_listing(mcp: &Mcp, tool: &str, is_listed: bool) {
    mcp.wait_for_list_change();
    while lists(mcp, tool) != is_listed {
        mcp.wait_for_list_change();
    }
}

#[track_caller]
fn wait_for_exit(pid: &Value) {
    wait_until("a worker to end", || !Path::new(&format!("/proc/{pid}")).exists());
}

fn times_noted(dsh: &Dsh, line: &str) -> usize {
    dsh.journal().iter().filter(|noted| *noted == line).count()
}
