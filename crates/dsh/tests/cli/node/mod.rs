//! JavaScript and TypeScript plugins. The `lifecycle` tests run on them too.

mod calls;
mod context;
mod conversations;
mod decorators;
mod faults;
mod guards;
mod modules;
mod numbers;
mod offers;
mod packages;
mod published;

use serde_json::{Value, json};

use crate::harness::{Dsh, Model, Plugin, Reply};

/// Gives a script `tool(ctx, name, execute, fields)`. It is one line, and comes last.
const TOOL: &str = "function tool(ctx, name, execute, fields) { \
    return ctx.tools.register({ name, description: name, execute, ...fields }); }";

/// The plugin `js`, whose `main` is `file`.
fn script(file: &str, source: &str) -> Plugin {
    Plugin::script("js", file, format!("{source}\n{TOOL}"))
}

/// The plugin `js`, with this for the body of its `apply`.
fn applying(body: &str) -> Plugin {
    script("index.mjs", &format!("export async function apply(ctx, config) {{ {body} }}"))
}

/// The package `pkg` for DeepSeek Harness, with one row that names it.
fn package(source: &str) -> Plugin {
    Plugin::package("pkg", format!("{source}\n{TOOL}"))
}

/// A user with that plugin, and a model that gives these replies.
fn conversing(body: &str, replies: impl IntoIterator<Item = Reply>) -> (Dsh, Model) {
    let (dsh, model) = (Dsh::with(applying(body)), Model::new(replies));
    dsh.use_model(&model, "");
    (dsh, model)
}

/// The value of a tool that takes no arguments.
#[track_caller]
fn ask(dsh: &Dsh, tool: &str) -> Value {
    dsh.call(tool, json!({})).value()
}
