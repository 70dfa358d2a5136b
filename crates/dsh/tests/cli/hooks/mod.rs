//! Hooks, prompt sections, skills, commands and requests, through the C ABI.

mod commands;
mod definitions;
mod failures;
mod guards;
pub mod guide;
mod listeners;
mod permissions;
mod prompts;
mod requests;

use serde_json::json;

use crate::harness::{Dsh, Handler, Model, Plugin, Reply, hook, tool};

/// Its tools `echo` and `other` give their arguments back, and `relay` calls `echo`.
fn tools() -> Plugin {
    let relay = tool("relay", r#"call echo {"n":1}"#);
    Plugin::handling("tools", [tool("echo", "echo"), tool("other", "echo"), relay])
}

/// A user with those tools, and a plugin `guard`.
#[track_caller]
fn guarded(handlers: impl IntoIterator<Item = Handler>) -> Dsh {
    let dsh = Dsh::with(tools());
    dsh.add(Plugin::handling("guard", handlers)).success();
    dsh.clear_journal();
    dsh
}

fn deny_echo() -> Handler {
    hook("tool.before", &["ech*"], json!({ "deny": "not today" }))
}

fn with_model(dsh: &Dsh, script: impl IntoIterator<Item = Reply>) -> Model {
    let model = Model::new(script);
    dsh.use_model(&model, "");
    model
}

fn done() -> Reply {
    Reply::text("done")
}

fn delete_cache(dsh: &Dsh) {
    let _ = std::fs::remove_dir_all(dsh.path("home/cache"));
}
