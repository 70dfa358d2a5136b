//! How a call's request ends.

use std::fs;

use dsh_os::off_thread;
use dsh_tool::{Attachment, CallError, Code};
use rmcp::ErrorData;
use rmcp::model::InputRequiredResult;
use serde_json::json;

use super::client::Client;
use crate::pieces::Pieces;

pub(crate) enum Reply {
    Done {
        /// Those of the result's members that may be large.
        members: Pieces,
        /// Only a tool's failure is a result.
        is_error: bool,
    },
    Asks(InputRequiredResult),
}

impl Reply {
    /// The whole result of a `tools/call` that has not come through rmcp.
    pub fn into_tool_result(self, client: &Client) -> Pieces {
        match self {
            Self::Asks(question) => Pieces::of(&question),
            Self::Done { members, is_error } => {
                let mut result = Pieces::default();
                result.plain(if client.is_modern { r#"{"resultType":"complete","# } else { "{" });
                result.append(members).plain(r#","isError":"#).json(&is_error).plain("}");
                result
            }
        }
    }
}

/// For a request whose result has no place for a failure.
pub(crate) fn failed(error: CallError) -> ErrorData {
    let data = Some(json!({ "code": error.code }));
    match error.code {
        Code::InvalidArgs => ErrorData::invalid_params(error.to_string(), data),
        _ => ErrorData::internal_error(error.to_string(), data),
    }
}

pub(super) async fn read(file: &Attachment) -> Result<Vec<u8>, CallError> {
    let path = file.path.clone();
    off_thread(|| fs::read(path)).await.map_err(|error| {
        Code::ToolFailed.error(format!("the tool ran, but its attachment was lost: {error}"))
    })
}
