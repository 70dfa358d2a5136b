//! `run_code`, on the host's side: it starts a worker for a program, and makes the program's calls.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant, SystemTime};

use dsh_host::link::{Blueprint, Invocation, Link, LinkEvent, Request};
use dsh_host::{
    Answered, Arguments, Builtin, Call, FrontEnd, Host, Lineage, OnProgress, Pauses, Scope, Tool,
    pauses_of,
};
use dsh_os::{Enforcement, Sandbox, off_thread_if};
use dsh_tool::json::SMALL;
use dsh_tool::{Block, CallError, Code, Outcome, Output, Progress, RawJson, ToolName, json};
use dsh_wire::{Method, Role};
use futures_util::future::BoxFuture;
use futures_util::stream::{FuturesUnordered, StreamExt};
use parking_lot::Mutex;
use serde_json::json;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::{Semaphore, oneshot};

use crate::engine::{Setup, failed};
use crate::offer::Offer;
use crate::trail::Trail;

/// Longer arguments are not kept for the audience, whose copy no limit would count.
const MAX_REPORTED: usize = 1 << 20;

/// Each is a process, and clients may send any number. The rest wait their turn.
static CLIENTS_PROGRAMS: Semaphore = Semaphore::const_new(32);

/// Who follows a program, besides its caller.
#[derive(Clone, Default)]
pub struct Audience {
    /// Gets each of its calls as that ends, even if it is cut short.
    pub calls: Option<UnboundedSender<ProgramCall>>,
    /// Takes its logs, which otherwise follow the result's text.
    pub logs: Option<Arc<Mutex<Vec<String>>>>,
}

pub struct ProgramCall {
    pub name: String,
    /// `None` if they cannot be read, or are too long to keep.
    pub args: Option<RawJson>,
    pub outcome: Outcome,
    pub began: SystemTime,
    pub took: Duration,
}

#[derive(Clone)]
pub(crate) struct Programs {
    pub host: Host,
    pub offer: Arc<Offer>,
    pub audience: Audience,
}

/// One program, while it runs.
struct Program<'a> {
    programs: &'a Programs,
    lineage: Lineage,
    /// Hears each call begin, and its progress, under the tool's name.
    on_progress: Option<OnProgress>,
    trail: Arc<Mutex<Trail>>,
}

/// The worker's requests, each with the way back to it.
type Requests = UnboundedReceiver<(Request, oneshot::Sender<Answered>)>;

impl Builtin for Programs {
    fn run(
        &self,
        args: RawJson,
        mut lineage: Lineage,
        on_progress: Option<OnProgress>,
    ) -> BoxFuture<'_, Outcome> {
        Box::pin(async move {
            let is_for_client = lineage.caller.front_end == FrontEnd::Mcp;
            let _turn = if is_for_client { CLIENTS_PROGRAMS.acquire().await.ok() } else { None };
            let (pauses, limit) = (
                pauses_of(&mut lineage.person, &mut lineage.caller.relay),
                self.host.limits().code_time(),
            );
            let on_progress = on_progress.map(|it| if is_for_client { counted(it) } else { it });
            let program = Program { programs: self, lineage, on_progress, trail: Arc::default() };
            let value = tokio::select! {
                value = program.execute(args) => value,
                () = pauses.reach(pauses.now() + limit) => {
                    Err(failed(format!("the program ran past its time limit of {} ms", limit.as_millis())))
                }
            };
            let trail = std::mem::take(&mut *program.trail.lock());
            self.conclude(value, trail)
        })
    }
}

/// A program can reach the tools of the offer, but none of dsh's own. So can `call_tool`.
impl Scope for Programs {
    fn resolve(&self, name: &str) -> Result<Option<Arc<Tool>>, CallError> {
        self.offer.check(&self.host, name).map(|()| None)
    }
}

impl Programs {
    /// What the program returned, with its logs and every attachment of its calls.
    fn conclude(&self, value: Result<RawJson, CallError>, mut trail: Trail) -> Outcome {
        if let Some(apart) = &self.audience.logs {
            apart.lock().append(&mut trail.logs);
        }
        let logs = (!trail.logs.is_empty()).then(|| format!("\nLogs:\n{}", trail.logs.join("\n")));
        let value = value.map_err(|error| {
            error.code.error(error.message + logs.as_deref().unwrap_or_default())
        })?;
        let text = logs.map_or(Block::Value, |logs| Block::Text(format!("{}{logs}", value.text())));
        let files = trail.attachments.into_iter().map(Block::File);
        Ok(Output { value, content: [text].into_iter().chain(files).collect() })
    }
}

impl Program<'_> {
    /// Dropping the future ends the program and cancels its calls.
    async fn execute(&self, args: RawJson) -> Result<RawJson, CallError> {
        let (worker, mut requests) = self.start_worker().await?;
        let (name, lineage) = (ToolName::RUN_CODE.into(), self.lineage.clone());
        let invocation =
            Invocation { handler: 0, name, args, lineage, on_progress: None, is_standing: false };
        let mut answer = std::pin::pin!(worker.0.invoke(invocation));
        // They run here, and not in tasks, so that each has ended by the time that the program has.
        let mut calls = FuturesUnordered::new();
        let answer = loop {
            tokio::select! {
                biased;
                Some(()) = calls.next() => {}
                Some((request, reply)) = requests.recv() => calls.push(self.answer(request, reply)),
                answer = &mut answer => break answer,
            }
        };
        let answer = answer.map_err(|error| match error.code {
            Code::PluginCrashed => failed(error.message),
            _ => error,
        })?;
        let answer =
            answer.ok_or_else(|| failed("the program's process ended before it began".into()))?;
        if !calls.is_empty() {
            self.trail.lock().log("[calls that were not awaited have been cancelled]".into());
        }
        let is_large = answer.value.len() > SMALL;
        off_thread_if(is_large, || RawJson::parse(answer.value, "the result", Code::CodeRunFailed))
            .await
    }

    async fn start_worker(&self) -> Result<(KillOnDrop, Requests), CallError> {
        let Programs { host, offer, .. } = self.programs;
        let tools = offer.tools.iter().map(|tool| tool.name.to_string()).collect();
        let blueprint = Blueprint {
            args: vec![ToolName::RUN_CODE.into()],
            // The engine has no way out by design. This is for the day that it has a flaw.
            sandbox: Some(Sandbox { enforcement: Enforcement::BestEffort, ..Sandbox::default() }),
            code: json!(Setup { tools, memory: host.limits().code_memory_bytes() }),
            // The trail has a limit of its own.
            log_rate: usize::MAX,
            ..Blueprint::bare("the program's process", Role::Code)
        };
        let (trail, (asked, requests)) = (self.trail.clone(), mpsc::unbounded_channel());
        let sink = move |event| {
            if let LinkEvent::Log(_, text) = event {
                trail.lock().log(text);
            }
        };
        let handler = move |request| -> BoxFuture<'static, Answered> {
            let (reply, outcome) = oneshot::channel();
            let _ = asked.send((request, reply));
            Box::pin(async { outcome.await.unwrap_or_else(|_| ended_first().into()) })
        };
        let started = host.start_worker(blueprint, Arc::new(sink), Arc::new(handler));
        let (link, loaded) = started.map_err(|error| failed(error.message))?;
        let worker = KillOnDrop(link);
        loaded.await.map_err(|error| failed(error.message))?;
        Ok((worker, requests))
    }

    async fn answer(
        &self,
        Request { method, body, .. }: Request,
        reply: oneshot::Sender<Answered>,
    ) {
        let answered = match method {
            Method::CallTool { name } => self.call(name, body).await,
            _ => failed("a program can only call tools".into()).into(),
        };
        self.trail.lock().note_attachments(&answered.outcome);
        let _ = reply.send(answered);
    }

    async fn call(&self, name: String, Arguments { text, charge }: Arguments) -> Answered {
        let Programs { host, audience, .. } = self.programs;
        let args = read_arguments(text, host.limits().args_bytes()).await;
        let mut person = self.lineage.person.clone();
        let waits = pauses_of(&mut person, &mut None);
        let mut report = Report::begin(audience, &name, args.as_ref().ok(), waits);
        let answered = match args {
            Ok(args) => {
                let args = Arguments { text: args.into_bytes(), charge };
                let call = Call::new(self.lineage.caller.clone(), &name, args);
                let on_progress = self.progress_of(&name);
                let scope: Arc<dyn Scope> = Arc::new(self.programs.clone());
                host.answer(Call { on_progress, person, scope: Some(scope), ..call }).await
            }
            Err(unreadable) => host.refuse(self.lineage.caller.clone(), &name, unreadable).into(),
        };
        if let Some((_, call)) = &mut report.pending {
            call.outcome = answered.outcome.clone();
        }
        answered
    }

    fn progress_of(&self, name: &str) -> Option<OnProgress> {
        let (listener, name) = (self.on_progress.clone()?, name.to_owned());
        listener(Progress { done: 0.0, total: 0.0, message: name.clone() });
        Some(Arc::new(move |progress| {
            listener(Progress { message: format!("{name} {}", progress.message), ..progress })
        }))
    }
}

/// MCP's progress must rise, and each of a program's calls begins its own anew.
fn counted(listener: OnProgress) -> OnProgress {
    let reports = AtomicU32::new(0);
    Arc::new(move |progress| {
        let done = reports.fetch_add(1, Ordering::Relaxed).into();
        listener(Progress { done, total: 0.0, ..progress })
    })
}

struct KillOnDrop(Arc<Link>);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        self.0.kill("the program is over".into());
    }
}

/// Tells the audience of a call when dropped, so that it hears of one that is cut short too.
struct Report<'a> {
    pending: Option<(&'a UnboundedSender<ProgramCall>, ProgramCall)>,
    clock: Instant,
    /// The time that a person takes is not the call's.
    waits: Pauses,
}

impl<'a> Report<'a> {
    fn begin(audience: &'a Audience, name: &str, args: Option<&RawJson>, waits: Pauses) -> Self {
        let call = || ProgramCall {
            name: name.to_owned(),
            args: args.filter(|args| args.as_str().len() <= MAX_REPORTED).cloned(),
            outcome: Err(ended_first()),
            began: SystemTime::now(),
            took: Duration::ZERO,
        };
        Self {
            pending: audience.calls.as_ref().map(|calls| (calls, call())),
            clock: Instant::now(),
            waits,
        }
    }
}

impl Drop for Report<'_> {
    fn drop(&mut self) {
        if let Some((listener, call)) = self.pending.take() {
            let waited = self.waits.total();
            let took = self.clock.elapsed().saturating_sub(waited);
            let _ = listener.send(ProgramCall { began: call.began + waited, took, ..call });
        }
    }
}

/// Measured first, since the worker cuts what is past the limit.
async fn read_arguments(text: Vec<u8>, limit: usize) -> Result<RawJson, CallError> {
    if text.len() > limit {
        return Err(json::too_large("arguments", limit));
    }
    off_thread_if(text.len() > SMALL, || RawJson::parse_args(text)).await
}

fn ended_first() -> CallError {
    Code::Aborted.error("the program ended first")
}
