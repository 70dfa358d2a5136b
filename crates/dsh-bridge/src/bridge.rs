//! What the tasks of a bridge share, and how they reach the host.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use dsh_tool::CallError;
use dsh_wire::{Load, LogLevel, Method, ToHost};
use parking_lot::Mutex;
use rmcp::model::ProgressToken;
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use crate::bearer::Bearer;
use crate::callers::Callers;
use crate::changes::Changes;
use crate::frames::Frames;
use crate::roots::Roots;

pub(crate) struct Bridge {
    pub frames: Frames,
    pub bearer: Bearer,
    pub load: Box<Load>,
    pub calls: Mutex<HashMap<u64, CancellationToken>>,
    pub callers: Callers,
    /// The call that each progress token stands for.
    pub watched: Mutex<HashMap<ProgressToken, u64>>,
    /// The URI that each call subscribes to. An older server has one subscription for all of them.
    pub subscribers: Mutex<HashMap<u64, String>>,
    pub changes: Changes,
    pub roots: Roots,
    /// The lowest that the server has been told to log at.
    pub log_level: Mutex<Option<LogLevel>>,
    /// Those that the host has yet to answer.
    requests: Mutex<HashMap<u64, oneshot::Sender<Vec<u8>>>>,
    last_request: AtomicU64,
}

#[derive(Deserialize)]
struct Outcome {
    #[serde(default)]
    value: Value,
    error: Option<CallError>,
}

impl Bridge {
    pub fn new(frames: Frames, load: Box<Load>) -> Self {
        Self {
            frames,
            bearer: Bearer::new(&load),
            load,
            calls: Mutex::default(),
            callers: Callers::default(),
            watched: Mutex::default(),
            subscribers: Mutex::default(),
            changes: Changes::default(),
            roots: Roots::default(),
            log_level: Mutex::default(),
            requests: Mutex::default(),
            last_request: AtomicU64::default(),
        }
    }

    pub fn send(&self, message: &ToHost, body: &[u8]) {
        let frame = self.bearer.redacted(message, body);
        self.frames.send(frame.unwrap_or_else(|| dsh_wire::encode(message, body)));
    }

    pub fn warn(&self, text: String) {
        self.send(&ToHost::Log { level: dsh_abi::LOG_WARN, text }, &[]);
    }

    /// Asks the host, for the call `parent` or else for none. It is sent whether it is awaited or not.
    pub fn request(
        &self,
        parent: Option<u64>,
        method: Method,
        params: &Value,
    ) -> impl Future<Output = Result<Value, CallError>> + use<> {
        let request = self.last_request.fetch_add(1, Ordering::Relaxed) + 1;
        let (done, outcome) = oneshot::channel();
        self.requests.lock().insert(request, done);
        let header = ToHost::Request { request, parent: parent.unwrap_or(0), method };
        self.send(&header, params.to_string().as_bytes());
        async {
            let outcome = outcome.await.ok().and_then(|json| serde_json::from_slice(&json).ok());
            let Outcome { value, error } = outcome.ok_or_else(CallError::cancelled)?;
            error.map_or(Ok(value), Err)
        }
    }

    pub fn take_outcome(&self, request: u64, outcome: Vec<u8>) {
        if let Some(done) = self.requests.lock().remove(&request) {
            let _ = done.send(outcome);
        }
    }
}
