//! Reads the client's messages in order, and starts each on its way.
//!
//! rmcp's dispatch takes longer over a call than the call itself does, so every call goes from here
//! to the one path for calls. So the handshake is made here too: the very next line may depend on it.

use std::collections::HashMap;
use std::sync::Arc;

use dsh_tool::json::size;
use dsh_wire::read_line;
use parking_lot::Mutex;
use rmcp::model::{
    ClientJsonRpcMessage, ClientNotification, ClientRequest, GetExtensions, GetMeta,
    JsonRpcRequest, JsonRpcResponse, JsonRpcVersion2_0, RequestId,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, Peer, RoleServer, ServerHandler};
use serde::Serialize;
use tokio::io::AsyncBufRead;
use tokio::sync::mpsc::Sender;
use tokio::task::AbortHandle;
use tokio_util::task::TaskTracker;

use super::message::{Message, check_meta, error_line, parse};
use crate::call::{Client, Params};
use crate::server::Server;

pub(super) struct Reader {
    pub server: Server,
    pub peer: Peer<RoleServer>,
    /// To rmcp, for all but calls and the handshake.
    pub messages: Sender<ClientJsonRpcMessage>,
    pub outgoing: Sender<Vec<u8>>,
    /// Counts each request from here until its handler ends.
    pub requests: TaskTracker,
    pub calls: Arc<Mutex<HashMap<RequestId, AbortHandle>>>,
}

impl Reader {
    pub async fn run(self, mut input: impl AsyncBufRead + Unpin) -> Option<()> {
        loop {
            let limit = self.server.max_message();
            let mut line = read_line(&mut input, limit).await?;
            let room = self.outgoing.reserve().await.ok()?;
            if line.len() > limit {
                let refusal = format!("a message may not exceed {}", size(limit));
                room.send(error_line((), ErrorData::invalid_request(refusal, None)));
                while !line.ends_with(b"\n") {
                    line = read_line(&mut input, 64 << 10).await?;
                }
                continue;
            }
            let answer = match parse(&line) {
                Ok(Message::Blank) => None,
                Ok(Message::Call(id, params)) => self.start_call(id, *params),
                Ok(Message::Other(message)) => self.take(*message).await,
                Err(refusal) => Some(refusal),
            };
            if let Some(answer) = answer {
                room.send(answer);
            }
        }
    }

    fn has_shaken_hands(&self) -> bool {
        self.peer.peer_info().is_some()
    }

    /// Gives the line that refuses the call, if it has not started.
    fn start_call(&self, id: RequestId, mut params: Params) -> Option<Vec<u8>> {
        let meta = params.meta.take().unwrap_or_default();
        if let Err(error) = check_meta(&meta, self.has_shaken_hands()) {
            return Some(error_line(id, error));
        }
        let (path, client) = (self.server.calls.clone(), Client::of(&meta, self.peer.clone()));
        let (outgoing, calls, key) = (self.outgoing.clone(), self.calls.clone(), id.clone());
        // Boxed, so that spawning does not copy the whole future about.
        let task = self.requests.spawn(Box::pin(async move {
            let reply = path.answer(params, client).await;
            calls.lock().remove(&id);
            let _ = outgoing.send(result_line(id, reply)).await;
        }));
        self.calls.lock().insert(key, task.abort_handle());
        None
    }

    /// Gives the line that answers the message, unless rmcp is to answer it or it needs no answer.
    async fn take(&self, mut message: ClientJsonRpcMessage) -> Option<Vec<u8>> {
        match &mut message {
            ClientJsonRpcMessage::Request(JsonRpcRequest { id, request, .. }) => {
                if let ClientRequest::InitializeRequest(hello) = request {
                    let context = RequestContext::new(id.clone(), self.peer.clone());
                    return Some(
                        match self.server.initialize(hello.params.clone(), context).await {
                            Ok(result) => result_line(id.clone(), result),
                            Err(error) => error_line(id, error),
                        },
                    );
                }
                if !matches!(request, ClientRequest::PingRequest(_))
                    && let Err(error) = check_meta(request.get_meta(), self.has_shaken_hands())
                {
                    return Some(error_line(id, error));
                }
                request.extensions_mut().insert(self.requests.token());
            }
            ClientJsonRpcMessage::Notification(message) => match &message.notification {
                ClientNotification::CancelledNotification(notice) => {
                    self.cancel(notice.params.request_id.as_ref())
                }
                _ if !self.has_shaken_hands() => return None,
                _ => {}
            },
            ClientJsonRpcMessage::Response(_) | ClientJsonRpcMessage::Error(_) => {}
        }
        let _ = self.messages.send(message).await;
        None
    }

    fn cancel(&self, id: Option<&RequestId>) {
        if let Some(call) = id.and_then(|id| self.calls.lock().remove(id)) {
            call.abort();
        }
    }
}

fn result_line(id: RequestId, result: impl Serialize) -> Vec<u8> {
    let response = JsonRpcResponse { jsonrpc: JsonRpcVersion2_0, id, result };
    serde_json::to_vec(&response).expect("a result serializes")
}
