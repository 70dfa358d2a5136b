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
    // A plugin's own details may be large, and are not worth a tree.
    let details = error.details.as_ref().filter(|it| it.get().contains(SERVER_ERROR))?;
    let details: Value = serde_json::from_str(details.get()).ok()?;
    ErrorData::deserialize(details.get(SERVER_ERROR)?).ok()
}

/// rmcp gives it the code of the client's revision.
pub(crate) fn no_resource(uri: &str) -> ErrorData {
    let message = format!("there is no resource `{uri:.200}`");
    ErrorData::resource_not_found(message, Some(json!({ "uri": uri })))
}

pub(crate) fn cancelled() -> ErrorData {
    ErrorData::internal_error("the call was cancelled", None)
}

pub(crate) fn no_session() -> ErrorData {
    let message =
        "that needs a session, which dsh gives out only if it has an MCP server as a plugin";
    ErrorData::new(rmcp::model::ErrorCode::METHOD_NOT_FOUND, message, None)
}
