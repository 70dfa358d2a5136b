//! What a link knows of its worker, behind one lock.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use dsh_tool::{CallError, Code};
use dsh_wire::ToWorker;
use rustc_hash::FxHashMap;
use tokio::sync::oneshot;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::answer::{Answer, Draft};
use super::handlers::Handlers;
use super::outbox::{Body, Outbox, Outgoing};
use crate::caller::{Lineage, OnProgress};
use crate::inputs::Script;
use crate::remarks::Remarks;
use crate::report::NotLoaded;

/// How many calls may run in a worker, and how many of its requests may wait.
pub(super) const MAX_CALLS: usize = 10_000;

#[derive(Default)]
pub(super) struct Table {
    pub phase: Phase,
    pub applied: Option<oneshot::Sender<Result<(), NotLoaded>>>,
    /// The files imported so far, until the launch takes them.
    pub scripts: Option<Vec<Script>>,
    pub handlers: Handlers,
    pub remarks: Remarks,
    /// The sink has been told of a change to the handlers, which nobody has read since.
    pub has_unread_handlers: bool,
    /// The worker's frames wait: for room, or while a definition that it has sent is compiled.
    pub is_held_up: bool,
    pub outbox: Outbox,
    pub last_call: u64,
    /// The host chooses the keys, so a quick hash is safe.
    pub calls: FxHashMap<u64, Running>,
    /// Cancelled calls that the plugin has yet to end, and whether its entry thread has noticed.
    pub overdue: HashMap<u64, bool>,
    /// Whether any call has had an answer, which tells a crash from a crash loop.
    pub has_answered: bool,
    pub kill_reason: Option<String>,
    /// The limit on memory or processes that it has passed.
    pub excess: Option<String>,
    /// Nothing measures it until it stirs.
    pub is_resting: bool,
    pub usage: Usage,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Phase {
    #[default]
    Applying,
    Serving,
    /// Takes only the children of its running calls.
    Draining,
    Unloading,
    Exited,
}

#[derive(Default)]
pub(super) struct Usage {
    pub users: usize,
    /// When the last of them left.
    pub left: Option<Instant>,
    pub on_idle: Option<Box<dyn FnOnce() + Send>>,
}

pub(super) struct Running {
    pub name: Arc<str>,
    /// Its frame, until that begins to be written.
    pub unsent: Option<(ToWorker, Body)>,
    pub reply: oneshot::Sender<Result<Answer, CallError>>,
    pub answer: Draft,
    pub on_progress: Option<OnProgress>,
    pub lineage: Lineage,
    /// Cancels the calls made on this one's behalf when it ends.
    pub children: Option<(CancellationToken, DropGuard)>,
    pub is_standing: bool,
}

impl Table {
    pub fn has_work(&self) -> bool {
        self.calls.values().any(|call| !call.is_standing)
    }

    pub fn next_frame(&mut self) -> Option<(ToWorker, Body)> {
        loop {
            let frame = match self.outbox.pop()? {
                Outgoing::Frame(header, body) => Some((header, body)),
                Outgoing::Invoke(call) => self.calls.get_mut(&call).and_then(|it| it.unsent.take()),
            };
            if frame.is_some() {
                return frame;
            }
        }
    }
}

pub(super) fn too_many_calls() -> CallError {
    Code::LimitExceeded.error(format!("a plugin may not have more than {MAX_CALLS} calls running"))
}
