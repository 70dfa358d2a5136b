//! How a call's request ends.

use std::fs;
use std::sync::Arc;

use dsh_host::Answered;
use dsh_os::off_thread;
use dsh_tool::{Attachment, CallError, Code};
use rmcp::ErrorData;
use rmcp::model::JsonObject;
use serde_json::json;

use crate::errors::failed;
use crate::pieces::Pieces;

pub(crate) enum Reply {
    Done {
        /// Those of the result's members that may be large.
        members: Pieces,
        /// Only a tool's failure is a result.
        is_error: bool,
    },
    /// From the 2026-07-28 revision on, a question ends the request, and the client repeats that with
    /// the answers and the state.
    Asks { requests: JsonObject, state: String },
}

impl Reply {
    /// For a bridged server's result, whose members are passed on as they are.
    pub(super) fn relayed(Answered { outcome, held }: Answered) -> Result<Self, ErrorData> {
        let (result, mut members) = (outcome.map_err(failed)?.value, Pieces::default());
        let mut text = String::from_utf8(result.into_bytes()).expect("JSON is text");
        // The braces are those of the result that this goes into.
        text.pop();
        members.shared(Arc::new(text), 1).hold(held);
        Ok(Self::Done { members, is_error: false })
    }

    /// The whole result of a `tools/call` that has not come through rmcp.
    pub fn into_tool_result(self, is_modern: bool) -> Pieces {
        match self {
            Self::Asks { requests, state } => Pieces::of(&json!({
                "resultType": "input_required", "inputRequests": requests, "requestState": state,
            })),
            Self::Done { members, is_error } => {
                let mut result = Pieces::default();
                result.plain(if is_modern { r#"{"resultType":"complete","# } else { "{" });
                result.append(members).plain(r#","isError":"#).json(&is_error).plain("}");
                result
            }
        }
    }
}

pub(super) async fn read(file: &Attachment) -> Result<Vec<u8>, CallError> {
    let path = file.path.clone();
    off_thread(|| fs::read(path)).await.map_err(|error| {
        Code::ToolFailed.error(format!("the tool ran, but its attachment was lost: {error}"))
    })
}
