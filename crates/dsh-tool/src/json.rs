//! JSON as it crosses dsh, within its limits.

use serde_json::Value;

use crate::{CallError, Code};

pub const MAX_DEPTH: usize = 100;

/// Parses `what` ("the result"). Text that is not JSON fails with `code`.
pub fn parse(text: &[u8], what: &str, code: Code) -> Result<Value, CallError> {
    if depth(text) > MAX_DEPTH {
        return Err(too_deep(what));
    }
    serde_json::from_slice(text)
        .map_err(|error| code.error(format!("cannot read {what} as JSON: {error}")))
}

pub fn parse_args(text: &[u8]) -> Result<Value, CallError> {
    parse(text, "the arguments", Code::InvalidArgs)
}

/// Writes `what`, refusing more than `limit` bytes.
pub fn encode(value: &Value, what: &str, limit: usize) -> Result<Vec<u8>, CallError> {
    let text = serde_json::to_vec(value).expect("a JSON value serializes");
    if text.len() > limit {
        return Err(too_large(what, limit));
    }
    if depth(&text) > MAX_DEPTH {
        return Err(too_deep(what));
    }
    Ok(text)
}

pub fn too_large(what: &str, limit: usize) -> CallError {
    Code::LimitExceeded.error(format!("{what} may not exceed {}", size(limit)))
}

fn too_deep(what: &str) -> CallError {
    Code::LimitExceeded.error(format!("{what} may not nest deeper than {MAX_DEPTH} levels"))
}

/// A limit as people read it.
pub fn size(bytes: usize) -> String {
    const MIB: usize = 1 << 20;
    if bytes.is_multiple_of(MIB) {
        format!("{} MiB", bytes / MIB)
    } else {
        format!("{bytes} bytes")
    }
}

/// Measured on the text, because the parser gives up at a depth of its own.
fn depth(text: &[u8]) -> usize {
    let (mut depth, mut deepest, mut quoted) = (0usize, 0, false);
    let mut bytes = text.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => quoted = !quoted,
            b'\\' => _ = bytes.next(),
            b'[' | b'{' if !quoted => {
                depth += 1;
                deepest = deepest.max(depth);
            }
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    deepest
}

/// The name of a value's type in JSON Schema.
pub fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}
