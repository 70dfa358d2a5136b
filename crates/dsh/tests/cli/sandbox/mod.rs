//! What the kernel holds a confined plugin to. Whatever the plugin `held` is refused, its twin
//! `free`, which declares no permissions, is shown to get away with.

mod blame;
mod files;
mod grants;
mod hosts;
mod kernel;
mod processes;
mod records;
mod stored;
mod versions;
mod workspace;

use std::fmt::Display;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Dsh, Kind, Mcp, PROFILE, Plugin, Run, Site, assert_mentions, wait_until};

const KINDS: [Kind; 3] = [Kind::Native, Kind::Node, Kind::Python];

/// A plugin with one tool, of its own name.
fn probe(kind: Kind, name: &str) -> Plugin {
    let plugin = match kind {
        Kind::Native => Plugin::c(name, "probe"),
        Kind::Node => Plugin::script(name, kind.main(), include_str!("../../fixtures/js/probe.js")),
        Kind::Python => {
            Plugin::script(name, kind.main(), include_str!("../../fixtures/python/probe.py"))
        }
    };
    plugin.preset("tool", name)
}

fn held(kind: Kind, permissions: &str) -> Plugin {
    probe(kind, "held").yaml(&format!("permissions: {{{permissions}}}"))
}

/// A user with a `file` in each of three folders, and the plugin `free`.
fn user(kind: Kind) -> Dsh {
    let dsh = Dsh::with(probe(kind, "free"));
    for folder in ["inside", "shown", "outside"] {
        dsh.write(format!("{folder}/file"), "text");
    }
    dsh
}

fn user_with(kind: Kind, permissions: &str) -> Dsh {
    let dsh = user(kind);
    dsh.add(held(kind, permissions)).success();
    dsh
}

/// A running host with both probes.
struct Probes(Mcp);

impl Probes {
    #[track_caller]
    fn attempt(&self, tool: &str, action: &str, target: &impl Display) -> Value {
        self.0.call(tool, json!({ "action": action, "target": target.to_string() })).value()
    }

    #[track_caller]
    fn may(&self, action: &str, target: impl Display) {
        assert_eq!(self.attempt("held", action, &target), "ok", "{action} {target}");
    }

    #[track_caller]
    fn may_not(&self, action: &str, target: impl Display) {
        let answer = self.attempt("held", action, &target);
        let refusals = ["EACCES", "EPERM", "EROFS", "EXDEV", "EBUSY", "ENOENT", "ENOSYS", "EPIPE"];
        assert!(refusals.iter().any(|code| answer == *code), "{action} {target}: {answer}");
        assert_eq!(self.attempt("free", action, &target), "ok", "unconfined: {action} {target}");
    }
}
