//! Most messages on stdio are plain calls: a name and arguments, and nothing that needs a word with
//! the client before the result. rmcp's general dispatch takes longer over one than the call itself
//! does, so these go straight to the host. Every other message is rmcp's.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dsh_host::Host;
use parking_lot::Mutex;
use rmcp::model::{
    CallToolRequestMethod, ClientJsonRpcMessage, ClientNotification, JsonObject, JsonRpcResponse,
    JsonRpcVersion2_0, RequestId,
};
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio_util::task::TaskTracker;

use crate::content;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainCall {
    jsonrpc: JsonRpcVersion2_0,
    id: RequestId,
    #[serde(rename = "method")]
    _method: CallToolRequestMethod,
    params: Params,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Params {
    name: String,
    arguments: Option<JsonObject>,
}

pub(crate) struct Direct {
    pub host: Host,
    /// Set by a handshake with a client that cannot be asked for approval.
    pub has_plain_calls: Arc<AtomicBool>,
    pub outgoing: mpsc::Sender<Vec<u8>>,
    pub requests: TaskTracker,
    pub running: Arc<Mutex<HashMap<RequestId, AbortHandle>>>,
}

impl Direct {
    /// Starts the call in `line`, and returns whether it held a plain one.
    pub fn take(&self, line: &[u8]) -> bool {
        // serde would read a struct from an array too.
        let is_wanted = self.has_plain_calls.load(Ordering::Relaxed) && line.starts_with(b"{");
        let Some(Ok(PlainCall { jsonrpc, id, params, .. })) =
            is_wanted.then(|| serde_json::from_slice(line))
        else {
            return false;
        };
        let (host, outgoing, running, key) =
            (self.host.clone(), self.outgoing.clone(), self.running.clone(), id.clone());
        let call = content::call(params.name, params.arguments);
        // Boxed, so that spawning does not copy the whole future about.
        let task = self.requests.spawn(Box::pin(async move {
            let mut result = content::result(host.call(call).await).await;
            // Only revisions that have no handshake know this field.
            result.result_type = None;
            running.lock().remove(&id);
            let line = serde_json::to_vec(&JsonRpcResponse { jsonrpc, id, result });
            let _ = outgoing.send(line.expect("a result serializes")).await;
        }));
        self.running.lock().insert(key, task.abort_handle());
        true
    }

    pub fn cancel_if_told(&self, message: &ClientJsonRpcMessage) {
        if let ClientJsonRpcMessage::Notification(message) = message
            && let ClientNotification::CancelledNotification(notice) = &message.notification
            && let Some(task) =
                notice.params.request_id.as_ref().and_then(|id| self.running.lock().remove(id))
        {
            task.abort();
        }
    }
}
