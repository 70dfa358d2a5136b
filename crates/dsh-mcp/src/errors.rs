//! Failures as JSON-RPC errors.

use dsh_tool::{CallError, Code};
use dsh_wire::SERVER_ERROR;
use rmcp::ErrorData;
use serde::Deserialize;
use serde_json::{Value, json};

/// For a request whose result has no place for a failure.
pub(crate) fn failed(error: CallError) -> ErrorData {
    if let Some(own) = servers_own(&error) {
        return own;
    }
    let data = Some(json!({ "code": error.code }));
    match error.code {
        Code::InvalidArgs => ErrorData::invalid_params(error.to_string(), data),
        _ => ErrorData::internal_error(error.to_string(), data),
    }
}

/// The JSON-RPC error of a bridged server, if it is to reach the client as one.
pub(crate) fn servers_own(error: &CallError) -> Option<ErrorData> {
    let details: Value = serde_json::from_str(error.details.as_ref()?.get()).ok()?;
    ErrorData::deserialize(details.get(SERVER_ERROR)?).ok()
}

/// rmcp gives it the code of the client's revision.
pub(crate) fn no_resource(uri: &str) -> ErrorData {
    let message = format!("there is no resource `{uri:.200}`");
    ErrorData::resource_not_found(message, Some(json!({ "uri": uri })))
}
