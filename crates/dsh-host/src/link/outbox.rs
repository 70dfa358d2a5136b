//! What waits to be written to a worker.

use std::collections::VecDeque;

use dsh_tool::RawJson;
use dsh_wire::ToWorker;

use crate::budget::{Charge, Encoded};

#[derive(Default)]
pub(super) struct Outbox(VecDeque<Outgoing>);

pub(super) enum Outgoing {
    Frame(ToWorker, Body),
    /// The frame stays with its call, so that it goes if the call is cancelled first.
    Invoke(u64),
}

pub(super) enum Body {
    Bytes(Vec<u8>),
    Arguments(RawJson),
    /// Each of the last two has the ticket of the request that it answers.
    Outcome {
        json: Encoded,
        _ticket: Charge,
    },
    Refusal {
        json: Vec<u8>,
        _ticket: Charge,
    },
}

impl Outbox {
    pub fn push(&mut self, outgoing: Outgoing) {
        self.0.push_back(outgoing);
    }

    /// A cancellation never waits behind data that has yet to be written.
    pub fn push_cancel(&mut self, call: u64) {
        self.0.push_front(Outgoing::Frame(ToWorker::Cancel { call }, Body::Bytes(Vec::new())));
    }

    pub fn pop(&mut self) -> Option<Outgoing> {
        self.0.pop_front()
    }
}

impl Body {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Bytes(json) | Self::Refusal { json, .. } => json,
            Self::Arguments(json) => json.as_str().as_bytes(),
            Self::Outcome { json, .. } => json.as_ref(),
        }
    }
}
