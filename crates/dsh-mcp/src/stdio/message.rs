//! What a line from the client holds.

use rmcp::ErrorData;
use rmcp::model::{
    CallToolRequestMethod, ClientJsonRpcMessage, JsonRpcVersion2_0, ProtocolVersion, RequestId,
    RequestMetaObject,
};
use serde::Deserialize;
use serde_json::Value;

use crate::call::Params;
use crate::envelope::{refusal, unreadable};

pub(super) enum Message {
    Blank,
    Call(RequestId, Box<Params>),
    Other(Box<ClientJsonRpcMessage>),
}

/// Read in one pass. rmcp would try the message as each kind of request in turn.
#[derive(Deserialize)]
struct CallRequest {
    #[serde(rename = "jsonrpc")]
    _version: JsonRpcVersion2_0,
    #[serde(rename = "method")]
    _method: CallToolRequestMethod,
    id: RequestId,
    params: Box<Params>,
}

/// Fails with the reply that refuses it.
pub(super) fn parse(line: &[u8]) -> Result<Message, Value> {
    #[derive(Deserialize)]
    struct Envelope {
        id: Option<Value>,
    }

    let line = line.trim_ascii();
    if line.is_empty() {
        return Ok(Message::Blank);
    }
    // serde would read a struct from an array too.
    if let (true, Ok(CallRequest { id, params, .. })) =
        (line.starts_with(b"{"), serde_json::from_slice(line))
    {
        return Ok(Message::Call(id, params));
    }
    let id = || serde_json::from_slice(line).ok().and_then(|envelope: Envelope| envelope.id);
    let cause = match serde_json::from_slice(line) {
        Ok(ClientJsonRpcMessage::Notification(_)) if id().is_some() => None,
        Ok(message) => return Ok(Message::Other(Box::new(message))),
        Err(error) => Some(error).filter(|error| !error.is_data()),
    };
    let id = id().filter(|id| line.starts_with(b"{") && (id.is_string() || id.is_number()));
    let error = match cause {
        Some(error) => unreadable(&error),
        None => ErrorData::invalid_request("this is not a valid JSON-RPC 2.0 request", None),
    };
    Err(refusal(id, error))
}

/// A request must describe its client itself, unless a handshake has and its revision allows that.
pub(super) fn check_meta(
    meta: &RequestMetaObject,
    has_shaken_hands: bool,
) -> Result<(), ErrorData> {
    let (version, modern) = (meta.protocol_version(), ProtocolVersion::V_2026_07_28);
    if let Some(unknown) =
        version.clone().filter(|it| !ProtocolVersion::KNOWN_VERSIONS.contains(it))
    {
        return Err(ErrorData::unsupported_protocol_version(
            unknown,
            ProtocolVersion::KNOWN_VERSIONS,
        ));
    }
    if has_shaken_hands && version.is_none_or(|version| version < modern) {
        return Ok(());
    }
    match meta.missing_required_keys(&modern).join(", ") {
        missing if missing.is_empty() => Ok(()),
        missing => Err(ErrorData::invalid_params(
            format!(
                "there has been no handshake for this revision, and `_meta` lacks a sound {missing}"
            ),
            None,
        )),
    }
}
