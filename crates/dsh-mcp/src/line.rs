//! How a request of the server's reaches a client of an older revision, and its answer comes back.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use rmcp::model::{CustomNotification, CustomRequest, JsonObject};
use rmcp::service::{PeerRequestOptions, RequestHandle};
use rmcp::{Peer, RoleServer, ServiceError};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::exchange::Exchange;
use crate::pieces::Pieces;

#[derive(Clone)]
pub(crate) struct Line {
    pub peer: Peer<RoleServer>,
    /// Over HTTP: the request in whose response it is sent, and where the answer arrives.
    pub stream: Option<(Exchange, Answers)>,
}

/// The requests over HTTP that wait for an answer. Nobody can guess another's id.
#[derive(Clone)]
pub(crate) struct Answers {
    /// Begins each id, so that a late answer can be told from one that has reached the wrong replica.
    mark: Arc<str>,
    waiting: Arc<Mutex<HashMap<String, oneshot::Sender<Value>>>>,
}

/// Has the client give up a request that nobody waits for any more.
struct Open(Option<RequestHandle<RoleServer>>);

impl Line {
    /// One after another. Each that is answered has `{result}` or `{error}` under its key.
    pub async fn ask_each(&self, requests: &JsonObject) -> JsonObject {
        let mut answers = JsonObject::new();
        for (key, request) in requests {
            answers.extend(self.ask(request).await.map(|answer| (key.clone(), answer)));
        }
        answers
    }

    async fn ask(&self, request: &Value) -> Option<Value> {
        let (method, params) = (request["method"].as_str()?, request.get("params"));
        if let Some((exchange, answers)) = &self.stream {
            return self.ask_in(exchange, answers, method, params).await;
        }
        let request = CustomRequest::new(method, params.cloned()).into();
        let sent = self.peer.send_cancellable_request(request, PeerRequestOptions::no_options());
        let mut open = Open(None);
        let response = (&mut open.0.insert(sent.await.ok()?).rx).await;
        open.0 = None;
        match response.ok()? {
            Ok(result) => Some(json!({ "result": result })),
            Err(ServiceError::McpError(error)) => Some(json!({ "error": error })),
            Err(_) => None,
        }
    }

    /// With no session of its own, rmcp takes no answers. So it is given a notification to write,
    /// which the transport makes into the request.
    async fn ask_in(
        &self,
        exchange: &Exchange,
        answers: &Answers,
        method: &str,
        params: Option<&Value>,
    ) -> Option<Value> {
        let id = format!("{}{}", answers.mark, dsh_http::new_token().ok()?);
        let mut members = Pieces::default();
        members.plain(r#""id":"#).json(&id).plain(r#","method":"#).json(&method);
        if let Some(params) = params {
            members.plain(r#","params":"#).json(params);
        }
        exchange.fill(format!(r#""method":"{id}""#), members);
        let answer = answers.expect(id.clone());
        self.peer.send_notification(CustomNotification::new(id, None).into()).await.ok()?;
        answer.await.ok()
    }
}

impl Answers {
    pub fn new() -> Self {
        Self { mark: format!("{:016x}-", fastrand::u64(..)).into(), waiting: Arc::default() }
    }

    fn expect(&self, id: String) -> oneshot::Receiver<Value> {
        let (mut waiting, (sender, answer)) = (self.waiting.lock(), oneshot::channel());
        waiting.retain(|_, sender| !sender.is_closed());
        waiting.insert(id, sender);
        answer
    }

    /// Says whether the request was sent from here. Its call may end while the answer is on its way,
    /// which is no fault of the client's.
    pub fn deliver(&self, response: Value) -> bool {
        let Some(id) = response["id"].as_str().filter(|id| id.starts_with(&*self.mark)) else {
            return false;
        };
        let waiting = self.waiting.lock().remove(id);
        if let Some(sender) = waiting {
            let _ = sender.send(response);
        }
        true
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        if let Some(request) = self.0.take() {
            tokio::spawn(request.cancel(None));
        }
    }
}
