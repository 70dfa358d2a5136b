//! What the host does with each frame from a worker.

use std::sync::Arc;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_tool::{CallError, Code, Definition, MAX_TOOLS, OutcomeJson, json};
use dsh_wire::{ToHost, ToWorker};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::output::Output;
use super::{MAX_CALLS, Phase, Table, Worker, too_many_calls};
use crate::inputs::{Inputs, Script};
use crate::pipeline::Caller;
use crate::report::NotLoaded;
use crate::supervisor::Message;
use crate::{Call, Level, Status};

pub(super) struct Inbox {
    pub worker: Arc<Worker>,
    output: Arc<Output>,
    /// The calls that the plugin is making.
    requests: TaskTracker,
}

impl Inbox {
    pub fn new(worker: Arc<Worker>, output: Arc<Output>) -> Self {
        Self { worker, output, requests: TaskTracker::new() }
    }

    pub fn receive(&self, message: ToHost, body: Vec<u8>) {
        let config = &self.worker.recipe.config;
        match message {
            ToHost::Complete { call, whole } => self.answer(call, Ok((body, whole))),
            ToHost::Fail { call, error } => {
                self.answer(call, Err(error.code.error(config.redact(&error.message))));
            }
            ToHost::Content { call, block } => self.add_block(call, block, body),
            ToHost::Progress { call, mut progress } => {
                progress.message = config.redact(&progress.message);
                let table = self.worker.table.lock();
                let listener = table.calls.get(&call).and_then(|call| call.on_progress.clone());
                drop(table);
                listener.into_iter().for_each(|listener| listener(progress.clone()));
            }
            ToHost::Noticed { call } => {
                self.worker.table.lock().overdue.entry(call).and_modify(|noticed| *noticed = true);
                self.worker.changed.notify_waiters();
            }
            ToHost::Ended { call } => {
                self.worker.table.lock().overdue.remove(&call);
                self.worker.changed.notify_waiters();
            }
            ToHost::CallTool { request, parent, name } => {
                self.call_tool(request, parent, name, body)
            }
            ToHost::Register { tool } => self.register(tool, &body),
            ToHost::Unregister { tool } => self.unregister(tool),
            ToHost::Ready => self.applied(Ok(())),
            ToHost::LoadFailed { reason, hint } => {
                self.applied(Err(
                    Diagnostic { hint, ..Diagnostic::new(config.redact(&reason)) }.into()
                ));
            }
            ToHost::Lacks { services } => self.applied(Err(lacking(&services))),
            ToHost::Imported { path } => self.imported(Script { path, source: body }),
            ToHost::Render { call } => {
                if let Some(call) = self.worker.table.lock().calls.get_mut(&call) {
                    call.answer.render(&body);
                }
            }
            ToHost::Log { level, text } => self.output.log(level_of(level), &text),
        }
    }

    fn applied(&self, result: Result<(), NotLoaded>) {
        let mut table = self.worker.table.lock();
        let Some(applied) = table.applied.take() else { return };
        if result.is_ok() && table.phase == Phase::Applying {
            table.phase = Phase::Serving;
        }
        let _ = applied.send(result);
    }

    fn imported(&self, script: Script) {
        match &mut self.worker.table.lock().scripts {
            Some(scripts) => scripts.push(script),
            None => self.worker.host.tell(Message::Imported {
                plugin: self.worker.plugin().clone(),
                file: Inputs::of_script(&script),
            }),
        }
    }

    fn register(&self, tool: u64, definition: &[u8]) {
        let mut table = self.worker.table.lock();
        let is_late = table.phase != Phase::Applying;
        let parsed = Definition::parse(definition).and_then(|parsed| {
            if is_late { parsed.compile().map(|()| parsed) } else { Ok(parsed) }
        });
        let refusal = match parsed {
            Err(error) => error.to_string(),
            Ok(Definition { name, .. }) if table.tools.get(name.as_str()).is_some() => {
                format!("tool `{name}` is registered twice")
            }
            Ok(_) if table.tools.count() == MAX_TOOLS => {
                format!("it registers more than the limit of {MAX_TOOLS} tools")
            }
            Ok(definition) => {
                table.tools.insert(tool, definition);
                return self.tools_changed(&mut table);
            }
        };
        drop(table);
        if is_late {
            self.output.log(Level::Warn, &refusal);
            self.worker.send(&ToWorker::Refuse { tool }, &[]);
        } else {
            self.applied(Err(Diagnostic::new(refusal).into()));
        }
    }

    fn unregister(&self, tool: u64) {
        let mut table = self.worker.table.lock();
        table.tools.remove(tool);
        self.tools_changed(&mut table);
    }

    /// One message stands for a run of changes, because each costs a pass over all the tools.
    fn tools_changed(&self, table: &mut Table) {
        if table.phase != Phase::Applying && !std::mem::replace(&mut table.has_unread_tools, true) {
            self.worker.host.tell(Message::ToolsChanged(self.worker.plugin().clone()));
        }
    }

    fn answer(&self, call: u64, result: Result<(Vec<u8>, bool), CallError>) {
        let mut table = self.worker.table.lock();
        let Some(call) = table.calls.remove(&call) else { return };
        table.has_answered = true;
        let _ = call.reply.send(result.map(|(value, whole)| call.answer.complete(value, whole)));
        if table.phase != Phase::Serving {
            self.worker.changed.notify_waiters();
        }
    }

    fn add_block(&self, id: u64, header: dsh_wire::BlockHeader, body: Vec<u8>) {
        let mut table = self.worker.table.lock();
        let Some(call) = table.calls.get_mut(&id) else { return };
        let added = call.answer.add(header, body, self.worker.host.limits().result_bytes());
        drop(table);
        if let Err(error) = added {
            self.worker.cancel(id, || error);
        }
    }

    fn call_tool(&self, request: u64, parent: u64, name: String, args: Vec<u8>) {
        let worker = self.worker.clone();
        let admitted = self.caller(parent).and_then(|(caller, ended)| {
            let args = json::parse_args(&args)?;
            Ok((caller, ended, Call::new(name, args)))
        });
        self.requests.spawn(async move {
            let outcome = async {
                let (caller, ended, call) = admitted?;
                tokio::select! {
                    outcome = worker.host.call_from(Some(&caller), call) => outcome,
                    () = ended.cancelled() => Err(parent_ended()),
                    () = worker.exited() => Err(parent_ended()),
                }
            };
            let json = serde_json::to_vec(&OutcomeJson(&outcome.await)).unwrap_or_default();
            worker.send(&ToWorker::Done { request }, &json);
        });
    }

    /// Who is calling, and a token that fires when its parent ends.
    fn caller(&self, parent: u64) -> Result<(Caller, CancellationToken), CallError> {
        if self.requests.len() >= MAX_CALLS {
            return Err(too_many_calls());
        }
        let worker = self.worker.clone();
        if parent == 0 {
            return Ok((Caller { worker, parent: None }, CancellationToken::new()));
        }
        let mut table = self.worker.table.lock();
        let parent = table.calls.get_mut(&parent).ok_or_else(parent_ended)?;
        let (ended, _) = parent.children.get_or_insert_with(|| {
            let token = CancellationToken::new();
            (token.clone(), token.drop_guard())
        });
        Ok((Caller { worker, parent: Some(parent.lineage.clone()) }, ended.clone()))
    }
}

fn lacking(services: &[String]) -> NotLoaded {
    let services = services.join("`, `");
    let reason = Diagnostic::new(format!("it needs the service `{services}`, which dsh lacks"));
    NotLoaded { status: Status::Pending, reason: reason.hint("dsh offers `tools` and `logger`") }
}

fn parent_ended() -> CallError {
    Code::Aborted.error("the call that it was made for has ended")
}

fn level_of(abi_level: i32) -> Level {
    match abi_level {
        1 => Level::Error,
        2 => Level::Warn,
        4 => Level::Debug,
        _ => Level::Info,
    }
}
