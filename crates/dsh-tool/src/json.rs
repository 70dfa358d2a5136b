//! JSON as it crosses dsh, within its limits.

use serde_json::Value;

use crate::survey::Survey;
use crate::{CallError, Code};

pub const MAX_DEPTH: usize = 100;

/// Parses `what` ("the result"). Text that is not JSON fails with `code`.
pub fn parse(text: &[u8], what: &str, code: Code) -> Result<Value, CallError> {
    if Survey::of(text).depth > MAX_DEPTH {
        return Err(too_deep(what));
    }
    serde_json::from_slice(text).map_err(|error| unreadable(what, code, error))
}

pub(crate) fn unreadable(what: &str, code: Code, cause: impl std::fmt::Display) -> CallError {
    code.error(format!("cannot read {what} as JSON: {cause}"))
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
    if Survey::of(&text).depth > MAX_DEPTH {
        return Err(too_deep(what));
    }
    Ok(text)
}

pub fn too_large(what: &str, limit: usize) -> CallError {
    Code::LimitExceeded.error(format!("{what} may not exceed {}", size(limit)))
}

pub(crate) fn too_deep(what: &str) -> CallError {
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
