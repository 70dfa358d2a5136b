//! Calls that stay while their client asks its user, so that a tool which has a question, or whose
//! child needs approval, still runs only once.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;
use std::time::Duration;

use dsh_host::Arguments;
use dsh_os::off_thread_if;
use dsh_tool::json::SMALL;
use dsh_tool::{CallError, Code, RawJson};
use parking_lot::Mutex;
use rmcp::model::InputResponses;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::ask::{Ask, Subject, answers};
use super::running::Running;

/// A client need not come back with an answer, so the calls that wait for one are bounded.
pub(super) const PATIENCE: Duration = Duration::from_secs(600);
const MAX_WAITING: usize = 64;
/// Starts the state of a call that waits on a bridged server's behalf.
pub(super) const RELAYED: &str = "relayed-";

#[derive(Clone)]
pub(super) struct Held {
    /// By the `requestState` that the client is to repeat.
    waiting: Arc<Mutex<HashMap<String, Waiting>>>,
    stopping: CancellationToken,
}

struct Waiting {
    digest: String,
    call: Running,
    ask: Ask,
    _expiry: AbortOnDropHandle<()>,
}

impl Held {
    pub fn new(stopping: CancellationToken) -> Self {
        Self { waiting: Arc::default(), stopping }
    }

    /// Gives the state that resumes the call.
    pub fn hold(&self, digest: String, call: Running, ask: Ask) -> Result<String, CallError> {
        let mut state = dsh_http::new_token().map_err(|error| Code::Denied.error(error.message))?;
        if let Subject::Relayed(_) = ask.subject {
            state.insert_str(0, RELAYED);
        }
        let mut waiting = self.waiting.lock();
        if waiting.len() >= MAX_WAITING {
            let limit = format!("no more than {MAX_WAITING} calls may wait for the user");
            return Err(Code::LimitExceeded.error(limit));
        }
        let (this, key) = (self.clone(), state.clone());
        let _expiry = AbortOnDropHandle::new(tokio::spawn(async move {
            let _ = tokio::time::timeout(PATIENCE, this.stopping.cancelled()).await;
            this.take(&key);
        }));
        waiting.insert(state.clone(), Waiting { digest, call: call.detach(), ask, _expiry });
        Ok(state)
    }

    /// An answer counts once, and only for the call that the user was shown.
    pub fn resume(
        &self,
        state: &str,
        digest: &str,
        responses: &mut Option<InputResponses>,
    ) -> Option<Running> {
        let Waiting { call, ask, .. } = self.take(state).filter(|it| it.digest == digest)?;
        let _ = ask.answer.send(answers(responses.take()));
        Some(call)
    }

    fn take(&self, state: &str) -> Option<Waiting> {
        self.waiting.lock().remove(state)
    }
}

/// Ties an answer to the call that the user was shown. It needs no secret: a client that made one
/// up would gain no more than by accepting the form itself.
pub(super) async fn digest(
    name: impl Hash,
    args: Arguments,
) -> Result<(String, Arguments), CallError> {
    let hashers = BuildHasherDefault::<DefaultHasher>::new();
    let of_name = hashers.hash_one(name);
    off_thread_if(args.text.len() > SMALL, move || {
        let json = RawJson::parse_args(args.text)?;
        let digest = format!("{of_name:016x}{:016x}", json.root().fingerprint(&hashers));
        Ok((digest, Arguments { text: json.into_bytes(), charge: args.charge }))
    })
    .await
}
