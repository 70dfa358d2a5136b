//! What the clients say, and how they check an answer.

use std::io::Write;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::profiles::ADD;

pub const REVISION: &str = "2025-06-18";
pub const INITIALIZED: &str = r#"{"jsonrpc":"2.0","method":"notifications/initialized"}"#;

/// As much of a message as it takes to check a sum.
#[derive(Deserialize)]
struct Message {
    id: Option<usize>,
    result: Option<Answer>,
}

#[derive(Deserialize)]
struct Answer {
    #[serde(rename = "structuredContent")]
    value: Sum,
}

#[derive(Deserialize)]
struct Sum {
    result: f64,
}

/// The params of `initialize`.
pub fn hello() -> Value {
    json!({
        "protocolVersion": REVISION,
        "capabilities": { "elicitation": {} },
        "clientInfo": { "name": "bench", "version": "1" },
    })
}

/// A call that adds 2 to its own id, as a line.
pub fn write_addition(out: &mut Vec<u8>, id: usize) {
    write!(out, r#"{{"jsonrpc":"2.0","id":{id},"method":"tools/call","params":"#).unwrap();
    write!(out, r#"{{"_meta":{{"progressToken":{id}}},"#).unwrap();
    writeln!(out, r#""name":"{ADD}","arguments":{{"a":{id},"b":2}}}}}}"#).unwrap();
}

/// The id of a correct answer, or nothing for a notification.
pub fn sum_in(message: &str) -> Option<usize> {
    match serde_json::from_str(message) {
        Ok(Message { id: None, .. }) if message.contains("notifications/") => None,
        Ok(Message { id: Some(id), result: Some(it) }) if it.value.result == id as f64 + 2.0 => {
            Some(id)
        }
        _ => panic!("a wrong answer: {message}"),
    }
}
