//! Takes arguments, results, lists and what is for a client past rmcp as the text that they came in.
//!
//! rmcp reads each message into its own types. That would round a wide integer, drop the members
//! that it does not know, and refuse a whole message for one odd part. So both transports read and
//! write through here, and rmcp sees a stand-in that carries the text.

use std::collections::HashMap;
use std::sync::Arc;

use dsh_wire::Ability;
use rmcp::model::{
    CallToolResult, ClientJsonRpcMessage, CustomNotification, CustomRequest, ErrorCode, ErrorData,
    GetExtensions, JsonRpcMessage, JsonRpcNotification, JsonRpcRequest, JsonRpcResponse,
    JsonRpcVersion2_0, ListToolsResult, MetaObject, RequestId, ServerJsonRpcMessage,
    ServerNotification, ServerRequest, ServerResult, Tool,
};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::lax;

/// Where in a stand-in's `_meta` the text is.
const TEXT: &str = "dsh/text";
/// The same, for a result that asks for input.
const QUESTION: &str = "dsh/question";
/// The method of a stand-in whose params are the server's own `{method, params}`.
pub(crate) const FOR_CLIENT: &str = "dsh/forClient";
const TIE: &str = "dsh/tie";
/// A result with any of these is carried as text.
const MATTER: [&str; 9] = [
    "content",
    "structuredContent",
    "isError",
    "prompts",
    "resources",
    "resourceTemplates",
    "messages",
    "contents",
    "completion",
];

/// In a request's extensions, these are sent in place of its own arguments, which it must have.
#[derive(Clone)]
pub(crate) struct Arguments(pub Arc<RawValue>);

/// In a request's extensions, the call that it is made for.
#[derive(Clone, Copy)]
pub(crate) struct ForCall(pub u64);

pub(crate) fn write(message: &ClientJsonRpcMessage) -> serde_json::Result<Vec<u8>> {
    #[derive(Deserialize)]
    struct Call<'a> {
        #[serde(borrow)]
        params: Params<'a>,
    }

    #[derive(Deserialize)]
    struct Params<'a> {
        #[serde(borrow)]
        arguments: &'a RawValue,
    }

    let text = serde_json::to_string(message)?;
    let JsonRpcMessage::Request(call) = message else { return Ok(text.into()) };
    let Some(Arguments(arguments)) = call.request.extensions().get() else {
        return Ok(text.into());
    };
    let own = serde_json::from_str::<Call>(&text)?.params.arguments.get();
    let start = own.as_ptr().addr() - text.as_ptr().addr();
    Ok([&text[..start], arguments.get(), &text[start + own.len()..]].concat().into())
}

#[derive(Deserialize)]
struct Reply<'a> {
    #[serde(rename = "jsonrpc")]
    _version: JsonRpcVersion2_0,
    id: Option<RequestId>,
    #[serde(borrow)]
    result: Option<&'a RawValue>,
    error: Option<Failure>,
    method: Option<String>,
    #[serde(borrow)]
    params: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Failure {
    code: Option<ErrorCode>,
    message: Option<String>,
    data: Option<Box<RawValue>>,
}

/// A result's text is then had from [`text_of`]. An error's `data` is its text, as a string.
pub(crate) fn read(json: &[u8]) -> serde_json::Result<ServerJsonRpcMessage> {
    let json = lax::well_formed(json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json));
    read_strictly(&json).or_else(|error| {
        // A flaw in one definition must not cost the others. A result is never guessed at.
        let is_list = |message: &_| {
            matches!(
                message,
                JsonRpcMessage::Response(JsonRpcResponse {
                    result: ServerResult::ListToolsResult(_),
                    ..
                })
            )
        };
        read_strictly(lax::to_json(&json).as_bytes()).ok().filter(is_list).ok_or(error)
    })
}

fn read_strictly(json: &[u8]) -> serde_json::Result<ServerJsonRpcMessage> {
    match serde_json::from_slice(json) {
        Ok(Reply { id, error: Some(Failure { code, message, data }), .. }) => {
            let code = code.unwrap_or(ErrorCode::INTERNAL_ERROR);
            let data = data.map(|data| data.get().into());
            Ok(JsonRpcMessage::error(ErrorData::new(code, message.unwrap_or_default(), data), id))
        }
        Ok(Reply { id: Some(id), result: Some(result), .. }) => match stand_in(result.get()) {
            Some(result) => Ok(JsonRpcMessage::response(result, id)),
            None => serde_json::from_slice(json),
        },
        Ok(Reply { id, method: Some(method), params, .. }) if is_for_client(&method) => {
            let params: Value = serde_json::from_str(params.map_or("{}", RawValue::get))?;
            let own = Some(json!({ "method": method, "params": params }));
            Ok(match id {
                Some(id) => JsonRpcMessage::request(CustomRequest::new(FOR_CLIENT, own).into(), id),
                None => {
                    JsonRpcMessage::notification(CustomNotification::new(FOR_CLIENT, own).into())
                }
            })
        }
        _ => serde_json::from_slice(json),
    }
}

/// Notes that a stand-in for a client has come on the stream that answers a request for `call`.
pub(crate) fn tie(message: &mut ServerJsonRpcMessage, ForCall(call): ForCall) {
    let params = match message {
        JsonRpcMessage::Request(JsonRpcRequest {
            request: ServerRequest::CustomRequest(it),
            ..
        }) => &mut it.params,
        JsonRpcMessage::Notification(JsonRpcNotification {
            notification: ServerNotification::CustomNotification(it),
            ..
        }) => &mut it.params,
        _ => return,
    };
    if let Some(Value::Object(params)) = params {
        params.insert(TIE.into(), call.into());
    }
}

/// Takes that note out again. Its call may have ended since.
pub(crate) fn untie(params: &mut Value) -> Option<u64> {
    params.as_object_mut()?.shift_remove(TIE)?.as_u64()
}

fn is_for_client(method: &str) -> bool {
    Ability::needed_by(&json!({ "method": method })).is_some()
        || ["notifications/message", "notifications/elicitation/complete"].contains(&method)
}

/// Ends the request `id`, whose reply has come but is of no use.
pub(crate) fn unreadable(id: RequestId, cause: impl std::fmt::Display) -> ServerJsonRpcMessage {
    let message = format!("the server's reply cannot be read: {cause}");
    JsonRpcMessage::error(ErrorData::parse_error(message, None), Some(id))
}

fn stand_in(result: &str) -> Option<ServerResult> {
    let members: HashMap<String, &RawValue> = serde_json::from_str(result).ok()?;
    let has = |key| members.contains_key(key);
    let meta = |key: &str| Some(MetaObject(Map::from_iter([(key.into(), result.into())])));
    let asks = members.get("resultType").is_some_and(|it| it.get() == r#""input_required""#);
    if has("capabilities") {
        None
    } else if asks || MATTER.into_iter().any(has) && (has("content") || !has("tools")) {
        let mut call = CallToolResult::default();
        call.meta = meta(if asks { QUESTION } else { TEXT });
        Some(ServerResult::CallToolResult(call))
    } else {
        let tools = outlines(members.get("tools")?);
        let page = ListToolsResult { tools, meta: meta(TEXT), ..ListToolsResult::default() };
        Some(ServerResult::ListToolsResult(page))
    }
}

/// rmcp needs each tool's schema, which may ask for an argument to be repeated in a header.
fn outlines(tools: &RawValue) -> Vec<Tool> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Outline {
        name: String,
        input_schema: Map<String, Value>,
    }

    let tools: Vec<&RawValue> = serde_json::from_str(tools.get()).unwrap_or_default();
    let outlines = tools.iter().filter_map(|tool| serde_json::from_str(tool.get()).ok());
    outlines.map(|Outline { name, input_schema }| Tool::new(name, "", input_schema)).collect()
}

/// What the server wrote, if this asks for input.
pub(crate) fn question_in(result: &ServerResult) -> Option<&str> {
    let ServerResult::CallToolResult(call) = result else { return None };
    call.meta.as_ref()?.0.get(QUESTION)?.as_str()
}

/// What the server wrote, if this is a page of a list or has other matter.
pub(crate) fn text_of(result: ServerResult) -> Option<String> {
    let meta = match result {
        ServerResult::CallToolResult(call) => call.meta,
        ServerResult::ListToolsResult(page) => page.meta,
        _ => None,
    };
    String::deserialize(meta?.0.shift_remove(TEXT)?).ok()
}
