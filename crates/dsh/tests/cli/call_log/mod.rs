//! `dsh log`, and the spans that go to a collector.

mod rows;
mod spans;
mod storage;

use serde_json::{Value, json};

use crate::harness::{Dsh, Mcp, Plugin, Run, assert_mentions, tool, wait_until};

const LOG: &str = "home/data/log/default";

/// `outer` calls `inner`.
pub fn user() -> Dsh {
    let tools = [
        ("inner", "quietly 1"),
        ("outer", "call inner {}"),
        ("broken", "fail no"),
        ("hold", "await go"),
    ];
    Dsh::with(Plugin::handling("p", tools.map(|(name, action)| tool(name, action))))
}
