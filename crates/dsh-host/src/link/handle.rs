//! A worker as the rest of the host holds it: its handlers, its calls, and its end.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dsh_profile::Limits;
use dsh_tool::{CallError, Code, HandlerKind, RawJson, Registration};
use dsh_wire::ToWorker;
use parking_lot::Mutex;
use tokio::sync::{Notify, Semaphore, mpsc, oneshot, watch};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::answer::{Answer, Draft};
use super::custody::Custody;
use super::gauge::Gauge;
use super::outbox::{Body, Outgoing};
use super::output::Output;
use super::table::{MAX_CALLS, Phase, Running, Table, too_many_calls};
use crate::budget::Account;
use crate::caller::{Lineage, OnProgress};
use crate::inputs::Script;
use crate::lifetime::Lifetime;

/// How long a cancelled call may live on.
const GRACE: Duration = Duration::from_secs(2);

pub struct Link {
    /// Turns at checking its arguments and results on other threads.
    pub(crate) checks: Arc<Semaphore>,
    /// Counts the calls that are on their way to it, or running.
    pub(crate) calls: Account,
    /// What messages call it.
    pub(super) name: String,
    pub(super) is_bridge: bool,
    pub(super) started: Instant,
    pub(super) custody: Custody,
    pub(super) gauge: Option<Gauge>,
    /// Fires when a worker that was not being measured has loaded, or is called.
    pub(super) stirred: Notify,
    pub(super) output: Arc<Output>,
    pub(super) limits: watch::Receiver<Limits>,
    pub(super) lifetime: Lifetime,
    pub(super) table: Mutex<Table>,
    /// Fires when the table's outbox has more.
    pub(super) has_mail: Notify,
    /// The ids for the lifeline.
    pub(super) cancelled: mpsc::UnboundedSender<u64>,
    /// Fires when something that [`Link::until`] waits for may have come about.
    pub(super) changed: Notify,
    /// Fires when the process is to be killed, or has exited.
    pub(super) ending: CancellationToken,
}

pub struct Invocation {
    pub handler: u64,
    /// What messages call the handler.
    pub name: Arc<str>,
    pub args: RawJson,
    pub lineage: Lineage,
    pub on_progress: Option<OnProgress>,
    /// Whether it only waits, as a subscription does. It does not hold up an unload.
    pub is_standing: bool,
}

/// How long running calls get at an unload.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Drain {
    UntilDeadline,
    /// Each keeps its own deadline, so that no call fails because of a reload.
    UntilDone,
}

impl Link {
    pub fn is_open(&self) -> bool {
        self.table.lock().phase == Phase::Serving
    }

    pub fn has_exited(&self) -> bool {
        self.table.lock().phase == Phase::Exited
    }

    pub fn has_answered(&self) -> bool {
        self.table.lock().has_answered
    }

    pub(crate) fn take_scripts(&self) -> Vec<Script> {
        self.table.lock().scripts.take().unwrap_or_default()
    }

    /// In the order of registration, each with its id.
    pub(crate) fn handlers(&self) -> Vec<(u64, Registration)> {
        let mut table = self.table.lock();
        table.has_unread_handlers = false;
        table.handlers.all()
    }

    /// The handler of that name, if the worker takes any calls at all.
    pub(crate) fn handler(&self, kind: HandlerKind, name: &str) -> Option<(u64, Registration)> {
        let table = self.table.lock();
        let takes_calls = matches!(table.phase, Phase::Serving | Phase::Draining);
        table.handlers.get(kind, name).filter(|_| takes_calls)
    }

    /// Uses these very definitions wherever it has registered equal ones, so that whoever has listed
    /// them sees no change. Comparing may be slow, so this is not for the host's thread.
    pub(crate) fn adopt(&self, listed: Vec<Registration>) {
        for listed in listed {
            let own = listed.name().and_then(|name| self.handler(listed.kind(), name));
            if let Some((id, _)) = own.filter(|(_, own)| *own == listed) {
                self.table.lock().handlers.replace(id, listed);
            }
        }
    }

    /// Takes back a handler that was registered after `apply`.
    pub(crate) fn refuse(&self, kind: HandlerKind, name: &str) {
        let mut table = self.table.lock();
        if let Some((handler, _)) = table.handlers.get(kind, name) {
            table.handlers.remove(handler);
            drop(table);
            self.send(ToWorker::Refuse { handler });
        }
    }

    pub(super) async fn exchange(
        self: &Arc<Self>,
        invocation: Invocation,
    ) -> Result<Option<Answer>, CallError> {
        // A worker stuck in a cancelled call is about to be killed, and would take this one along.
        self.until(|table| table.overdue.values().all(|&noticed| noticed)).await;
        let (reply, answer) = oneshot::channel();
        let Some(call) = self.admit(invocation, reply)? else { return Ok(None) };
        let _guard = CancelOnDrop(self, call);
        answer.await.unwrap_or_else(|_| Err(CallError::cancelled())).map(Some)
    }

    fn admit(
        &self,
        Invocation { handler, name, args, lineage, on_progress, is_standing }: Invocation,
        reply: oneshot::Sender<Result<Answer, CallError>>,
    ) -> Result<Option<u64>, CallError> {
        let (nested, session) = (lineage.depth > 0, lineage.caller.session.clone());
        let relay = lineage.caller.relay.as_ref().filter(|_| self.is_bridge);
        let client = relay.map(|relay| relay.introduce().into());
        let mut table = self.table.lock();
        if !(table.phase == Phase::Serving || table.phase == Phase::Draining && nested) {
            return Ok(None);
        }
        if table.calls.len() >= MAX_CALLS {
            return Err(too_many_calls());
        }
        table.last_call += 1;
        let (call, answer) = (table.last_call, Draft::default());
        let header = ToWorker::Invoke { call, handler, session, nested, client };
        let (unsent, children) = (Some((header, Body::Arguments(args))), None);
        let running =
            Running { name, unsent, reply, answer, on_progress, lineage, children, is_standing };
        table.calls.insert(call, running);
        // Under the lock, because the worker relies on ids arriving in order.
        table.outbox.push(Outgoing::Invoke(call));
        if std::mem::take(&mut table.is_resting) {
            self.stirred.notify_one();
        }
        self.has_mail.notify_one();
        Ok(Some(call))
    }

    /// Answers the caller at once, and gives the plugin the grace period to follow.
    pub(super) fn cancel(self: &Arc<Self>, call: u64, error: impl FnOnce() -> CallError) {
        let mut table = self.table.lock();
        let Some(Running { name, unsent, reply, .. }) = table.calls.remove(&call) else { return };
        let _ = reply.send(Err(error()));
        self.changed.notify_waiters();
        // The worker never hears of it.
        if unsent.is_some() {
            return;
        }
        table.overdue.insert(call, false);
        let _ = self.cancelled.send(call);
        table.outbox.push_cancel(call);
        self.has_mail.notify_one();
        let link = self.clone();
        tokio::spawn(async move {
            if !link.ends_in_time(call).await {
                let grace = GRACE.as_secs();
                link.kill(format!("`{name}` was still running {grace} s after it was cancelled"));
            }
        });
    }

    async fn ends_in_time(&self, call: u64) -> bool {
        let ended = || self.until(|table| !table.overdue.contains_key(&call));
        if timeout(GRACE, ended()).await.is_ok() {
            return true;
        }
        // The word may be waiting behind another frame, which gets as long as a load would.
        let (is_held_up, more) = (self.table.lock().is_held_up, self.limits.borrow().apply());
        is_held_up && timeout(more, ended()).await.is_ok()
    }

    /// Stops taking calls, then drains and unloads in the background.
    pub(crate) fn unload(self: &Arc<Self>, drain: Drain) {
        let mut table = self.table.lock();
        let patience = match table.phase {
            // An `apply` that is about to return still gets its effects disposed.
            Phase::Applying => GRACE / 4,
            Phase::Serving => self.limits.borrow().drain().max(GRACE),
            _ => return,
        };
        table.phase = Phase::Draining;
        let link = self.clone();
        self.lifetime.tasks.spawn(async move {
            link.drain(drain).await;
            link.send(ToWorker::Unload);
            if timeout(patience, link.exited()).await.is_err() {
                link.kill(format!("it did not unload within {} ms", patience.as_millis()));
            }
        });
    }

    async fn drain(self: &Arc<Self>, drain: Drain) {
        let limit = self.limits.borrow().drain();
        tokio::select! {
            biased;
            () = self.until(|table| !table.has_work()) => {}
            () = self.lifetime.closed.cancelled() => {}
            () = tokio::time::sleep(limit), if drain == Drain::UntilDeadline => {}
        }
        let left: Vec<_> = {
            let mut table = self.table.lock();
            if table.phase == Phase::Draining {
                table.phase = Phase::Unloading;
            }
            table.calls.keys().copied().collect()
        };
        for call in left {
            let name = &self.name;
            self.cancel(call, || Code::Aborted.error(format!("{name} was unloaded mid-call")));
        }
        self.until(|table| table.overdue.is_empty()).await;
    }

    pub async fn exited(&self) {
        self.until(|table| table.phase == Phase::Exited).await;
    }

    /// The text without the plugin's secrets.
    pub(crate) fn redact(&self, text: &str) -> String {
        self.output.secrets.redact(text)
    }

    pub fn kill(&self, reason: String) {
        self.table.lock().kill_reason.get_or_insert(reason);
        self.ending.cancel();
    }

    pub(super) fn send(&self, message: ToWorker) {
        self.send_with(message, Body::Bytes(Vec::new()));
    }

    pub(super) fn send_with(&self, message: ToWorker, body: Body) {
        let mut table = self.table.lock();
        if table.phase != Phase::Exited {
            table.outbox.push(Outgoing::Frame(message, body));
            self.has_mail.notify_one();
        }
    }

    /// Runs `wait`, for which the worker's later frames are not to blame.
    pub(super) async fn hold_up<T>(&self, wait: impl Future<Output = T>) -> T {
        self.table.lock().is_held_up = true;
        let done = wait.await;
        self.table.lock().is_held_up = false;
        done
    }

    async fn until(&self, holds: impl Fn(&Table) -> bool) {
        loop {
            let changed = self.changed.notified();
            if holds(&self.table.lock()) {
                return;
            }
            changed.await;
        }
    }
}

struct CancelOnDrop<'a>(&'a Arc<Link>, u64);

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel(self.1, CallError::cancelled);
    }
}
