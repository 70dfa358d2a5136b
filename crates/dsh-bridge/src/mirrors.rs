//! Over HTTP, a tool whose `x-mcp-header` is invalid must not be offered. rmcp drops it from a
//! page's stand-in, and this carries that verdict over to the text.

use std::collections::HashSet;

use rmcp::model::ServerResult;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

const MARK: &str = "dsh/invalidHeader";

/// The names that are left in a page of tools.
pub(crate) struct Kept(Option<HashSet<String>>);

impl Kept {
    pub fn of(page: &ServerResult) -> Self {
        let ServerResult::ListToolsResult(page) = page else { return Self(None) };
        Self(Some(page.tools.iter().map(|tool| tool.name.to_string()).collect()))
    }

    /// Gives an entry of that page as it is, or else one that [`check`] refuses.
    pub fn mark(&self, entry: Box<RawValue>) -> Box<RawValue> {
        let marked = || {
            let kept = self.0.as_ref().filter(|_| entry.get().contains("\"x-mcp-header\""))?;
            let tool: Value = serde_json::from_str(entry.get()).ok()?;
            let name = tool["name"].as_str().filter(|name| !kept.contains(*name))?;
            to_raw_value(&json!({ "name": name, MARK: true })).ok()
        };
        marked().unwrap_or(entry)
    }
}

pub(crate) fn check(tool: &Value) -> Result<(), String> {
    if tool[MARK] == true {
        Err("an `x-mcp-header` of its schema is invalid".into())
    } else {
        Ok(())
    }
}
