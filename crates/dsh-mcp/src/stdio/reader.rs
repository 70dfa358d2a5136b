//! Reads the client's messages in order, and starts each on its way.
//!
//! rmcp's dispatch takes longer over a call than the call itself does, and its replies could be
//! neither counted nor gathered into a batch. So requests go from here to their handlers, and the
//! handshake is answered before the next line is read, which may depend on it.

use std::collections::HashMap;
use std::sync::Arc;

use dsh_host::{Account, Arguments, Charge};
use dsh_tool::json::size;
use dsh_wire::read_line;
use parking_lot::Mutex;
use rmcp::model::{
    ClientJsonRpcMessage, ClientNotification, ClientRequest, GetExtensions, GetMeta,
    JsonRpcRequest, ProtocolVersion, RequestId,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, Peer, RoleServer, Service};
use serde_json::Value;
use tokio::io::AsyncBufRead;
use tokio::sync::mpsc::{self, Sender};
use tokio::task::{AbortHandle, JoinHandle};
use tokio_util::task::TaskTracker;

use super::message::{Message, check_meta, parse};
use crate::call::{Arrival, Client, Params};
use crate::envelope::{self, Opened, Parted, refusal};
use crate::exchange::Exchange;
use crate::pieces::Pieces;
use crate::server::Server;

/// What a request costs until it is answered, besides its envelope.
const REQUEST_BYTES: usize = 1 << 10;

pub(super) struct Reader {
    pub server: Server,
    pub peer: Peer<RoleServer>,
    /// To rmcp, for subscriptions and for all that is no request.
    pub messages: Sender<ClientJsonRpcMessage>,
    pub outgoing: Sender<Pieces>,
    /// Counts what goes by itself while the client reads: arguments on their way to the pipeline,
    /// and lines other than results. Reading waits for it.
    pub passing: Account,
    /// Counts the requests, some of which only a later line can end. So reading never waits for it.
    pub standing: Account,
    /// Counts each request from here until its handler ends.
    pub requests: TaskTracker,
    pub running: Arc<Mutex<HashMap<RequestId, AbortHandle>>>,
}

/// Where a request's reply goes, and what the request counts for until that has been written.
struct Route<'a> {
    replies: &'a Sender<Pieces>,
    charge: Charge,
}

impl Reader {
    pub async fn run(self, mut input: impl AsyncBufRead + Unpin) -> Option<()> {
        loop {
            let limit = self.server.max_message();
            let mut line = read_line(&mut input, limit).await?;
            // A client that does not read is not read.
            drop(self.outgoing.reserve().await.ok()?);
            self.passing.settled().await;
            if line.len() > limit {
                let cause = format!("a message may not exceed {}", size(limit));
                self.refuse(refusal((), ErrorData::invalid_request(cause, None)), &self.outgoing)
                    .await;
                while !line.ends_with(b"\n") {
                    line = read_line(&mut input, 64 << 10).await?;
                }
                continue;
            }
            let hello = self.peer.peer_info();
            let takes_batches =
                hello.is_some_and(|it| it.protocol_version == ProtocolVersion::V_2025_03_26);
            match envelope::open(line, takes_batches).await {
                Ok(Opened::One(message)) => self.take(message, &self.outgoing).await,
                Ok(Opened::Batch(messages)) => Box::pin(self.take_batch(messages)).await,
                Err(refusal) => self.refuse(refusal, &self.outgoing).await,
            }
        }
    }

    async fn take_batch(&self, messages: Vec<Vec<u8>>) {
        let (replies, mut replied) = mpsc::channel(messages.len());
        for message in messages {
            match envelope::open_one(message).await {
                Ok(message) => self.take(message, &replies).await,
                Err(refusal) => self.refuse(refusal, &replies).await,
            }
        }
        let outgoing = self.outgoing.clone();
        self.requests.spawn(async move {
            let mut all = Vec::new();
            while replied.recv_many(&mut all, usize::MAX).await > 0 {}
            if let Some(array) = Pieces::array(all) {
                let _ = outgoing.send(array).await;
            }
        });
    }

    async fn take(&self, Parted { envelope, arguments }: Parted, replies: &Sender<Pieces>) {
        let args = arguments.map(|text| Arguments { charge: self.passing.force(text.len()), text });
        let taken = match parse(&envelope) {
            Ok(Message::Blank) => Ok(()),
            // A call keeps no tree.
            Ok(Message::Call(id, params)) => (self.route(&id, envelope.len(), replies))
                .and_then(|route| self.start_call(id, *params, args, route)),
            Ok(Message::Other(message)) => match *message {
                ClientJsonRpcMessage::Request(request) => {
                    Box::pin(self.take_request(
                        request,
                        args,
                        envelope::tree_bytes(&envelope),
                        replies,
                    ))
                    .await
                }
                other => return Box::pin(self.pass_on(other)).await,
            },
            Err(refusal) => Err(refusal),
        };
        if let Err(refusal) = taken {
            self.refuse(refusal, replies).await;
        }
    }

    fn route<'a>(
        &self,
        id: &RequestId,
        bytes: usize,
        replies: &'a Sender<Pieces>,
    ) -> Result<Route<'a>, Value> {
        match self.standing.try_take(REQUEST_BYTES + bytes) {
            Ok(charge) => Ok(Route { replies, charge }),
            Err(error) => Err(refusal(id, ErrorData::invalid_request(error.to_string(), None))),
        }
    }

    async fn refuse(&self, refusal: Value, replies: &Sender<Pieces>) {
        let _ = replies.send(counted(refusal.to_string(), &self.passing)).await;
    }

    fn has_shaken_hands(&self) -> bool {
        self.peer.peer_info().is_some()
    }

    fn start_call(
        &self,
        id: RequestId,
        mut params: Params,
        args: Option<Arguments>,
        route: Route<'_>,
    ) -> Result<(), Value> {
        let meta = params.meta.take().unwrap_or_default();
        check_meta(&meta, self.has_shaken_hands()).map_err(|error| refusal(&id, error))?;
        let arrival = Arrival { host: &self.server.host, id: &id, meta: &meta, headers: None };
        let client = Client::of(arrival, self.peer.clone(), self.server.session.as_deref());
        let path = self.server.calls.clone();
        self.start(id, route, async move {
            Ok(path.answer(params, args, &client).await?.into_tool_result(client.is_modern))
        });
        Ok(())
    }

    async fn take_request(
        &self,
        mut message: JsonRpcRequest<ClientRequest>,
        args: Option<Arguments>,
        bytes: usize,
        replies: &Sender<Pieces>,
    ) -> Result<(), Value> {
        let (id, route) = (message.id.clone(), self.route(&message.id, bytes, replies)?);
        let is_handshake = matches!(message.request, ClientRequest::InitializeRequest(_));
        if !is_handshake && !matches!(message.request, ClientRequest::PingRequest(_)) {
            let checked = check_meta(message.request.get_meta(), self.has_shaken_hands());
            checked.map_err(|error| refusal(&id, error))?;
        }
        if let ClientRequest::SubscriptionsListenRequest(_) = message.request {
            let held = Arc::new((self.requests.token(), route.charge));
            message.request.extensions_mut().insert(held);
            self.pass_on(ClientJsonRpcMessage::Request(message)).await;
            return Ok(());
        }
        let answering = self.start_request(id, message.request, args, route);
        if is_handshake {
            let _ = answering.await;
        }
        Ok(())
    }

    async fn pass_on(&self, message: ClientJsonRpcMessage) {
        if let ClientJsonRpcMessage::Notification(message) = &message {
            match &message.notification {
                ClientNotification::CancelledNotification(notice) => {
                    self.cancel(notice.params.request_id.as_ref())
                }
                _ if !self.has_shaken_hands() => return,
                _ => {}
            }
        }
        let _ = self.messages.send(message).await;
    }

    fn start_request(
        &self,
        id: RequestId,
        mut request: ClientRequest,
        args: Option<Arguments>,
        route: Route<'_>,
    ) -> JoinHandle<()> {
        let (server, exchange) = (self.server.clone(), Exchange::new(args));
        let mut context = RequestContext::new(id.clone(), self.peer.clone());
        context.meta = std::mem::take(request.get_meta_mut());
        context.extensions.insert(exchange.clone());
        self.start(id, route, async move {
            let result = server.handle_request(request, context).await?;
            Ok(exchange.complete(&serde_json::to_string(&result).expect("a result serializes")))
        })
    }

    fn start(
        &self,
        id: RequestId,
        Route { replies, charge }: Route<'_>,
        result: impl Future<Output = Result<Pieces, ErrorData>> + Send + 'static,
    ) -> JoinHandle<()> {
        let (replies, running, key) = (replies.clone(), self.running.clone(), id.clone());
        // Boxed, so that spawning does not copy the whole future about.
        let result = Box::pin(result);
        let task = self.requests.spawn(async move {
            let result = result.await;
            running.lock().remove(&id);
            let _ = replies.send(reply(&id, result, charge)).await;
        });
        self.running.lock().insert(key, task.abort_handle());
        task
    }

    fn cancel(&self, id: Option<&RequestId>) {
        if let Some(request) = id.and_then(|id| self.running.lock().remove(id)) {
            request.abort();
        }
    }
}

/// A line that exists already, so that it counts whether or not there is room.
pub(super) fn counted(line: String, account: &Account) -> Pieces {
    let charge = account.force(line.len());
    let mut line = Pieces::from(line);
    line.hold(charge);
    line
}

fn reply(id: &RequestId, result: Result<Pieces, ErrorData>, charge: Charge) -> Pieces {
    let mut reply = Pieces::default();
    match result {
        Ok(result) => {
            reply.plain(r#"{"jsonrpc":"2.0","id":"#).json(id).plain(r#","result":"#);
            reply.append(result).plain("}")
        }
        Err(error) => reply.json(&refusal(id, error)),
    };
    reply.hold(charge);
    reply
}
