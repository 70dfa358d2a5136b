//! Finding tools, and calling them through `call_tool` and `run_code`.

mod agent;
mod embeddings;
mod mcp;
mod words;

use serde_json::{Value, json};

use crate::harness::{Dsh, Plugin, assert_mentions};

/// Each tool returns its arguments.
pub fn office() -> Plugin {
    let city =
        json!({ "city": { "type": "string", "required": true, "description": "Such as Oslo." } });
    let tools = [
        json!({ "name": "weather", "description": "Forecasts rain and sun.", "parameters": city }),
        json!({ "name": "send_mail", "description": "Sends a message to a person." }),
        json!({ "name": "wipe", "description": "Erases files.", "annotations": { "destructiveHint": true } }),
        json!({ "name": "pdf", "description": "把PDF文件转换成图片。" }),
        json!({ "name": "train", "description": "查询两个城市之间的火车票。" }),
    ];
    Plugin::defining("office", tools)
}

#[track_caller]
fn names(rows: &Value) -> Vec<String> {
    rows.as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap().into()).collect()
}

#[track_caller]
fn search(dsh: &Dsh, query: &str) -> Vec<String> {
    names(&dsh.run(["tool", "search", "--json", query]).success().json())
}

/// The arguments of `call_tool`.
fn through(name: &str, arguments: Value) -> Value {
    json!({ "name": name, "arguments": arguments })
}
