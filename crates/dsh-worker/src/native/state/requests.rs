//! What the plugin asks of the host, until the outcome is queued for it.

use dsh_abi::{self as abi, Done, Id, Status};
use dsh_tool::{CallError, Code, OutcomeJson, json};
use dsh_wire::{Method, ToHost};

use super::{Callback, Data, Phase, State};

const MAX_REQUESTS: usize = 10_000;

impl State {
    pub fn request(
        &mut self,
        parent: Id,
        method: Method,
        args: &[u8],
        done: Done,
        data: Data,
    ) -> Status {
        let parent_has_ended = parent != 0 && self.unanswered(parent).is_none();
        match self.phase {
            Phase::Applying { .. } => return abi::INVALID,
            Phase::Unloading => return abi::STALE,
            Phase::Serving if parent_has_ended => return abi::STALE,
            Phase::Serving => {}
        }
        if args.len() > self.max_args {
            self.finish_request(done, data, json::too_large("arguments", self.max_args));
            return abi::OK;
        }
        // Outcomes that a busy entry thread leaves unread would otherwise pile up in the host.
        if self.requests.len() >= MAX_REQUESTS {
            let limit = format!("a plugin may not wait for more than {MAX_REQUESTS} calls");
            self.finish_request(done, data, Code::LimitExceeded.error(limit));
            return abi::OK;
        }
        self.last_id += 1;
        self.requests.insert(self.last_id, (done, data));
        self.send(&ToHost::Request { request: self.last_id, parent, method }, args);
        abi::OK
    }

    pub fn deliver(&mut self, request: Id, outcome: Vec<u8>) {
        if let Some((done, data)) = self.requests.remove(&request) {
            self.enqueue(Callback::Done(done, data, outcome));
        }
    }

    pub(super) fn finish_request(&mut self, done: Done, data: Data, error: CallError) {
        let outcome = serde_json::to_vec(&OutcomeJson(&Err(error))).expect("an outcome serializes");
        self.enqueue(Callback::Done(done, data, outcome));
    }
}
