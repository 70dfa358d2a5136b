//! A running plugin as the host sees it, whatever its kind: its tools and its calls.

mod answer;
mod connection;
mod inbox;
mod output;
mod tools;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::PluginName;
use dsh_os::{Sandbox, off_thread};
use dsh_profile::PluginStore;
use dsh_tool::{CallError, Code, Definition, ToolName};
use dsh_wire::{Load, ToWorker};
use parking_lot::Mutex;
use tokio::sync::{Notify, OwnedRwLockReadGuard, Semaphore, mpsc, oneshot};
use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::inputs::Script;
use crate::load::Recipe;
use crate::pipeline::Lineage;
use crate::report::NotLoaded;
use crate::{Host, OnProgress, Tool};
use answer::Draft;

pub(crate) use answer::{Answer, Part};
use connection::Outgoing;
use tools::Tools;

/// How long a cancelled call may live on.
const GRACE: Duration = Duration::from_secs(2);
const MAX_SCRIPT: usize = 64 << 20;
const MAX_CALLS: usize = 10_000;
const MAX_SLOW_CHECKS: usize = 4;

pub(crate) struct Worker {
    pub recipe: Arc<Recipe>,
    /// Turns at checking its arguments and results on other threads.
    pub checks: Arc<Semaphore>,
    host: Host,
    table: Mutex<Table>,
    outbox: mpsc::UnboundedSender<Outgoing>,
    /// Fires when something that [`Worker::until`] waits for may have come about.
    changed: Notify,
    killed: CancellationToken,
}

#[derive(Default)]
struct Table {
    phase: Phase,
    applied: Option<oneshot::Sender<Result<(), NotLoaded>>>,
    /// The files imported so far, until the launch takes them.
    scripts: Option<Vec<Script>>,
    tools: Tools,
    /// The supervisor has been told of a change to the tools, and has yet to read them.
    has_unread_tools: bool,
    last_call: u64,
    calls: HashMap<u64, Running>,
    /// Cancelled calls that the plugin has yet to end, and whether its entry thread has noticed.
    overdue: HashMap<u64, bool>,
    /// Whether any call has had an answer, which tells a crash from a crash loop.
    has_answered: bool,
    kill_reason: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Applying,
    Serving,
    /// Takes only the children of its running calls.
    Draining,
    Unloading,
    Exited,
}

struct Running {
    tool: ToolName,
    reply: oneshot::Sender<Result<Answer, CallError>>,
    answer: Draft,
    on_progress: Option<OnProgress>,
    lineage: Lineage,
    /// Cancels the calls made on this one's behalf when it ends.
    children: Option<(CancellationToken, DropGuard)>,
}

pub(crate) struct Dispatch<'a> {
    pub args: &'a [u8],
    pub lineage: Lineage,
    pub on_progress: Option<OnProgress>,
    pub is_child: bool,
}

/// How long running calls get at an unload.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Drain {
    UntilDeadline,
    /// Each keeps its own deadline, so that no call fails because of a reload.
    UntilDone,
}

impl Worker {
    /// Starts the process. The future tells how `apply` went.
    pub fn start(
        host: &Host,
        recipe: Arc<Recipe>,
        (plan, load, scripts): (crate::runtime::Plan, Load, &[Script]),
        sandbox: Option<Sandbox>,
        presence: OwnedRwLockReadGuard<()>,
    ) -> Result<(Arc<Self>, impl Future<Output = Result<(), NotLoaded>> + use<>)> {
        let stored = PluginStore::hold(&host.0.options.home, &recipe.manifest.dir);
        let args: Vec<_> = [recipe.manifest.name.as_str().as_ref()]
            .into_iter()
            .chain(plan.args.iter().map(|arg| &**arg))
            .collect();
        let (process, pipes) =
            crate::spawn(plan.role, &args, recipe.secrets(), sandbox.as_ref())
                .map_err(|error| Diagnostic::new(format!("cannot start a worker: {error}")))?;
        let (outbox, outgoing) = mpsc::unbounded_channel();
        let (applied, result) = oneshot::channel();
        let worker = Arc::new(Self {
            recipe,
            checks: Arc::new(Semaphore::new(MAX_SLOW_CHECKS)),
            host: host.clone(),
            table: Mutex::new(Table {
                applied: Some(applied),
                scripts: Some(Vec::new()),
                ..Table::default()
            }),
            outbox,
            changed: Notify::new(),
            killed: CancellationToken::new(),
        });
        let max_body = load.max_args.max(load.max_result).max(MAX_SCRIPT);
        let _ = worker.outbox.send(Outgoing::Frame(dsh_wire::encode(&sandbox, &[])));
        for Script { path, source } in scripts {
            worker.send(&ToWorker::Source { path: path.clone() }, source);
        }
        worker.send(&ToWorker::Load(load.into()), &[]);
        let connection = connection::run(worker.clone(), process, pipes, outgoing, max_body);
        let options = host.0.options.clone();
        host.0.tasks.spawn(async move {
            connection.await;
            drop(presence);
            // The command that replaced this version could not free it while it ran.
            if stored.map(drop).is_some() && options.mode.watches {
                off_thread(move || PluginStore::free_put_off(&options.home)).await;
            }
        });
        let limit = host.limits().apply();
        Ok((worker, async move {
            timeout(limit, result).await.ok().and_then(Result::ok).unwrap_or_else(|| {
                let limit = limit.as_millis();
                Err(Diagnostic::new(format!("`apply` did not return within {limit} ms"))
                    .hint(
                        "do slow work at the first call, or raise `limits.applyMs` in the profile",
                    )
                    .into())
            })
        }))
    }

    pub fn plugin(&self) -> &PluginName {
        &self.recipe.manifest.name
    }

    pub fn is_open(&self) -> bool {
        self.table.lock().phase == Phase::Serving
    }

    pub fn has_exited(&self) -> bool {
        self.table.lock().phase == Phase::Exited
    }

    pub fn has_answered(&self) -> bool {
        self.table.lock().has_answered
    }

    pub fn take_scripts(&self) -> Vec<Script> {
        self.table.lock().scripts.take().unwrap_or_default()
    }

    pub fn tools(self: &Arc<Self>) -> Vec<Arc<Tool>> {
        let mut table = self.table.lock();
        table.has_unread_tools = false;
        table.tools.iter().map(|tool| self.route_to(tool)).collect()
    }

    pub fn tool(self: &Arc<Self>, name: &str) -> Option<Arc<Tool>> {
        let table = self.table.lock();
        let takes_calls = matches!(table.phase, Phase::Serving | Phase::Draining);
        table.tools.get(name).filter(|_| takes_calls).map(|tool| self.route_to(tool))
    }

    fn route_to(self: &Arc<Self>, (id, definition): (&u64, &Arc<Definition>)) -> Arc<Tool> {
        let route = Some((self.clone(), *id));
        Arc::new(Tool { definition: definition.clone(), plugin: self.plugin().clone(), route })
    }

    /// Takes back a tool that was registered after `apply`.
    pub fn refuse(&self, name: &ToolName) {
        let mut table = self.table.lock();
        if let Some((&tool, _)) = table.tools.get(name.as_str()) {
            table.tools.remove(tool);
            self.send(&ToWorker::Refuse { tool }, &[]);
        }
    }

    /// Runs a call, and cancels it if dropped. Gives `None` if the worker no longer takes calls.
    pub async fn call(
        self: &Arc<Self>,
        tool: u64,
        name: &ToolName,
        dispatch: Dispatch<'_>,
    ) -> Result<Option<Answer>, CallError> {
        // A worker stuck in a cancelled call is about to be killed, and would take this one along.
        self.until(|table| table.overdue.values().all(|&noticed| noticed)).await;
        let (reply, answer) = oneshot::channel();
        let Some(call) = self.admit(tool, name, dispatch, reply)? else { return Ok(None) };
        let _guard = CancelOnDrop(self, call);
        answer.await.unwrap_or_else(|_| Err(CallError::cancelled())).map(Some)
    }

    fn admit(
        &self,
        tool: u64,
        name: &ToolName,
        Dispatch { args, lineage, on_progress, is_child }: Dispatch<'_>,
        reply: oneshot::Sender<Result<Answer, CallError>>,
    ) -> Result<Option<u64>, CallError> {
        let mut table = self.table.lock();
        if !(table.phase == Phase::Serving || table.phase == Phase::Draining && is_child) {
            return Ok(None);
        }
        if table.calls.len() >= MAX_CALLS {
            return Err(too_many_calls());
        }
        table.last_call += 1;
        let (call, answer) = (table.last_call, Draft::default());
        let running =
            Running { tool: name.clone(), reply, answer, on_progress, lineage, children: None };
        table.calls.insert(call, running);
        // Sent under the lock, because the worker relies on ids arriving in order.
        self.send(&ToWorker::Call { call, tool, nested: is_child }, args);
        Ok(Some(call))
    }

    /// Answers the caller at once, and gives the plugin the grace period to follow.
    fn cancel(self: &Arc<Self>, call: u64, error: impl FnOnce() -> CallError) {
        let mut table = self.table.lock();
        let Some(Running { tool, reply, .. }) = table.calls.remove(&call) else { return };
        let _ = reply.send(Err(error()));
        table.overdue.insert(call, false);
        let _ = self.outbox.send(Outgoing::Cancel(call));
        self.changed.notify_waiters();
        let worker = self.clone();
        tokio::spawn(async move {
            let ended = worker.until(|table| !table.overdue.contains_key(&call));
            if timeout(GRACE, ended).await.is_err() {
                let grace = GRACE.as_secs();
                worker.kill(format!("`{tool}` was still running {grace} s after it was cancelled"));
            }
        });
    }

    /// Stops taking calls, then drains and unloads in the background.
    pub fn unload(self: &Arc<Self>, drain: Drain) {
        let mut table = self.table.lock();
        let patience = match table.phase {
            // An `apply` that is about to return still gets its effects disposed.
            Phase::Applying => GRACE / 4,
            Phase::Serving => self.host.limits().drain().max(GRACE),
            _ => return,
        };
        table.phase = Phase::Draining;
        let worker = self.clone();
        self.host.0.tasks.spawn(async move {
            worker.drain(drain).await;
            worker.send(&ToWorker::Unload, &[]);
            if timeout(patience, worker.exited()).await.is_err() {
                worker.kill(format!("it did not unload within {} ms", patience.as_millis()));
            }
        });
    }

    async fn drain(self: &Arc<Self>, drain: Drain) {
        tokio::select! {
            biased;
            () = self.until(|table| table.calls.is_empty()) => {}
            () = self.host.0.closed.cancelled() => {}
            () = tokio::time::sleep(self.host.limits().drain()), if drain == Drain::UntilDeadline => {}
        }
        let left: Vec<_> = {
            let mut table = self.table.lock();
            if table.phase == Phase::Draining {
                table.phase = Phase::Unloading;
            }
            table.calls.keys().copied().collect()
        };
        for call in left {
            let plugin = self.plugin();
            self.cancel(call, || Code::Aborted.error(format!("{plugin} was unloaded mid-call")));
        }
        self.until(|table| table.overdue.is_empty()).await;
    }

    pub async fn exited(&self) {
        self.until(|table| table.phase == Phase::Exited).await;
    }

    fn kill(&self, reason: String) {
        self.table.lock().kill_reason.get_or_insert(reason);
        self.killed.cancel();
    }

    fn send(&self, message: &ToWorker, body: &[u8]) {
        let _ = self.outbox.send(Outgoing::Frame(dsh_wire::encode(message, body)));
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

struct CancelOnDrop<'a>(&'a Arc<Worker>, u64);

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel(self.1, CallError::cancelled);
    }
}

fn too_many_calls() -> CallError {
    Code::LimitExceeded.error(format!("a plugin may not have more than {MAX_CALLS} calls running"))
}
