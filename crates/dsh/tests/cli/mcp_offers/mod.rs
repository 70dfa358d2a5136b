//! What plugins offer an MCP client besides tools, what they ask its user, and how they guard it.

pub mod client;
mod guards;
mod instructions;
mod lists;
mod prompts;
mod questions;
mod resources;

use serde_json::{Value, json};

use self::client::{ASKING, Client, EVERY_WAY, Way, accept};
use crate::harness::{Dsh, Handler, Plugin, assert_mentions, handler, hook, tool, wait_until};

fn with(handlers: impl IntoIterator<Item = Handler>) -> Dsh {
    Dsh::with(Plugin::handling("offers", handlers))
}

fn command(name: &str, action: impl ToString) -> Handler {
    handler("command", json!({ "name": name, "description": "Does it." }), action)
}

fn resource(uri: &str, action: impl ToString) -> Handler {
    handler("resource", json!({ "uri": uri, "name": "it" }), action)
}
