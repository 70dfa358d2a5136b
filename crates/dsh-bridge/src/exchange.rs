//! One request to the server, with all that it asks back, until its result.

use std::sync::Arc;
use std::time::Duration;

use dsh_tool::{CallError, Code};
use dsh_wire::{Abilities, Ability, SERVER_ERROR};
use rmcp::model::{
    ClientRequest, ErrorCode, GetExtensions, InputResponses, JsonObject, ProtocolVersion,
    ServerResult,
};
use rmcp::service::{PeerRequestOptions, RequestHandle};
use rmcp::{ErrorData, Peer, RoleClient, ServiceError};
use serde::Deserialize;
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use crate::bridge::Bridge;
use crate::callers::Caller;
use crate::results;
use crate::verbatim::{self, ForCall};

/// Before a request is repeated for a server that has asked only for that.
const BREATHER: Duration = Duration::from_millis(250);
/// The user has first to open a URL.
const URL_REQUIRED: ErrorCode = ErrorCode(-32042);
const CAPABILITY_REQUIRED: ErrorCode = ErrorCode(-32021);

/// `None` when the host will answer, since the server has ended.
pub(crate) type Failure = Option<CallError>;

/// How a server of 2026-07-28 or later asks something.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct InputRequired {
    input_requests: Option<JsonObject>,
    request_state: Option<String>,
}

/// Has the server give up a request that nobody waits for any more.
struct Sent<'a>(&'a Bridge, Option<RequestHandle<RoleClient>>);

pub(crate) fn is_modern(peer: &Peer<RoleClient>) -> bool {
    peer.peer_info().is_some_and(|it| it.protocol_version >= ProtocolVersion::V_2026_07_28)
}

impl Bridge {
    /// Dropping the future cancels the request.
    pub async fn exchange(
        &self,
        peer: &Peer<RoleClient>,
        caller: &Arc<Caller>,
        mut request: ClientRequest,
    ) -> Result<ServerResult, Failure> {
        let client = caller.client.as_deref();
        self.lower_log_level(peer, client.and_then(|it| it.log_level)).await;
        if let Some(early) = client.and_then(|it| it.responses.as_ref()).filter(|_| is_modern(peer))
        {
            put_answers(&mut request, InputResponses::deserialize(early).ok(), None);
        }
        loop {
            let result = self.send_once(peer, caller, request.clone()).await?;
            let Some(question) = verbatim::question_in(&result) else { return Ok(result) };
            let InputRequired { input_requests, request_state } =
                serde_json::from_str(question).map_err(results::unreadable)?;
            // Boxed, so that the usual call's future stays small.
            let responses = Box::pin(self.responses_to(caller, input_requests.unwrap_or_default()));
            put_answers(&mut request, responses.await?, request_state);
        }
    }

    async fn send_once(
        &self,
        peer: &Peer<RoleClient>,
        caller: &Arc<Caller>,
        mut request: ClientRequest,
    ) -> Result<ServerResult, Failure> {
        let (mut options, is_modern) = (PeerRequestOptions::no_options(), is_modern(peer));
        let _turn = self.callers.enter(caller, !is_modern).await;
        if is_modern {
            options.meta = serde_json::from_value(introduction(caller)).ok();
        }
        request.extensions_mut().insert(ForCall(caller.call));
        let is_tool = matches!(request, ClientRequest::CallToolRequest(_));
        let request = peer.send_cancellable_request(request, options).await;
        let request = request.map_err(|error| self.failure(error, is_tool))?;
        self.watched.lock().insert(request.progress_token.clone(), caller.call);
        let mut sent = Sent(self, None);
        let response = (&mut sent.1.insert(request).rx).await;
        // Lets the progress and the logs that came just before the result go first.
        tokio::task::yield_now().await;
        sent.end();
        let result = response.unwrap_or(Err(ServiceError::TransportClosed));
        result.map_err(|error| self.failure(error, is_tool))
    }

    /// Any that the client has left out is for the server to ask again.
    async fn responses_to(
        &self,
        caller: &Caller,
        requests: JsonObject,
    ) -> Result<Option<InputResponses>, CallError> {
        if requests.is_empty() {
            tokio::time::sleep(BREATHER).await;
            return Ok(None);
        }
        let unanswered = |cause: &str| {
            Code::ToolFailed.error(format!("its server's request was not answered: {cause:.1000}"))
        };
        let answers = self.put(Some(caller), &requests).await;
        let mut answers = answers.map_err(|error| unanswered(&error.message))?;
        let mut responses = InputResponses::new();
        for (key, answer) in answers.as_object_mut().into_iter().flatten() {
            if let Some(cause) = answer["error"]["message"].as_str() {
                return Err(unanswered(cause));
            }
            responses.insert(key.clone(), answer["result"].take());
        }
        Ok(Some(responses))
    }

    pub fn is_remote(&self) -> bool {
        self.load.code["url"].is_string()
    }

    pub fn failure(&self, error: ServiceError, is_tool: bool) -> Failure {
        Some(match error {
            ServiceError::McpError(error) => refusal(error, is_tool),
            ServiceError::TransportClosed | ServiceError::TransportSend(_) if !self.is_remote() => {
                return None;
            }
            error => Code::PluginUnavailable
                .error(format!("its server failed: {}", dsh_http::cause(&error))),
        })
    }
}

/// A tool's error is for a model to read, unless the client is to act on it.
fn refusal(ErrorData { code, message, data, .. }: ErrorData, is_tool: bool) -> CallError {
    let mut error = results::error(&message, data.as_ref().and_then(Value::as_str));
    if !is_tool || [URL_REQUIRED, CAPABILITY_REQUIRED].contains(&code) {
        let own =
            json!({ "code": code, "message": format!("{message:.8000}"), "data": error.details });
        error.details = to_raw_value(&json!({ SERVER_ERROR: own })).ok();
    }
    error
}

/// What a request's `_meta` says of its caller. The terminal and the page have forms.
fn introduction(caller: &Caller) -> Value {
    let forms = Abilities::those(|it| it == Ability::Forms);
    let abilities = caller.client.as_ref().map_or(forms, |it| it.abilities);
    let mut meta =
        json!({ "io.modelcontextprotocol/clientCapabilities": abilities.capabilities() });
    if let Some(level) = caller.client.as_ref().and_then(|it| it.log_level) {
        meta["io.modelcontextprotocol/logLevel"] = json!(level);
    }
    meta
}

fn put_answers(
    request: &mut ClientRequest,
    responses: Option<InputResponses>,
    state: Option<String>,
) {
    let (its_responses, its_state) = match request {
        ClientRequest::CallToolRequest(it) => {
            (&mut it.params.input_responses, &mut it.params.request_state)
        }
        ClientRequest::GetPromptRequest(it) => {
            (&mut it.params.input_responses, &mut it.params.request_state)
        }
        ClientRequest::ReadResourceRequest(it) => {
            (&mut it.params.input_responses, &mut it.params.request_state)
        }
        _ => return,
    };
    (*its_responses, *its_state) = (responses, state);
}

impl Sent<'_> {
    fn end(&mut self) -> Option<RequestHandle<RoleClient>> {
        let request = self.1.take()?;
        self.0.watched.lock().remove(&request.progress_token);
        Some(request)
    }
}

impl Drop for Sent<'_> {
    fn drop(&mut self) {
        if let Some(request) = self.end() {
            tokio::spawn(request.cancel(None));
        }
    }
}
