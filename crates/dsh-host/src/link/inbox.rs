//! What the host does with each frame from a worker.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use dsh_diagnostic::Diagnostic;
use dsh_os::off_thread;
use dsh_tool::{CallError, Code, OutcomeJson, Progress, json};
use dsh_wire::{BlockHeader, HandlerKind, Method, ToHost, ToWorker};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::answer::{Answer, Draft, failure};
use super::handle::Link;
use super::handlers::Registration;
use super::output::Output;
use super::table::{MAX_CALLS, Phase, too_many_calls};
use super::ties::{LinkEvent, Request, RequestHandler, Sink};
use crate::caller::Lineage;
use crate::event::Level;
use crate::inputs::{Inputs, Script};
use crate::report::{NotLoaded, Status};

/// For all of a plugin's own scripts together, with their paths.
pub(super) const MAX_SCRIPT_BYTES: usize = 64 << 20;
const MAX_SCRIPTS: usize = 10_000;
/// Up to this many bytes, reading a definition costs less than handing it to another thread.
const SMALL: usize = 64 << 10;

pub(super) struct Inbox {
    pub link: Arc<Link>,
    pub output: Arc<Output>,
    pub sink: Sink,
    handler: RequestHandler,
    /// The worker's requests that have yet to be answered.
    requests: TaskTracker,
    max_result: usize,
    /// Handlers have changed after `apply`, and the sink has yet to be told.
    has_news: bool,
    imports: Imports,
}

#[derive(Default)]
struct Imports {
    /// Files that the worker has looked for in vain, which it may do at every call.
    missing: HashSet<PathBuf>,
    count: usize,
    bytes: usize,
}

impl Inbox {
    pub fn new(
        link: Arc<Link>,
        output: Arc<Output>,
        sink: Sink,
        handler: RequestHandler,
        max_result: usize,
    ) -> Self {
        let (requests, imports) = Default::default();
        Self { link, output, sink, handler, requests, max_result, has_news: false, imports }
    }

    /// Slow work is done on another thread. Only this worker's later frames wait for it.
    pub async fn receive(&mut self, message: ToHost, body: Vec<u8>) {
        if !matches!(message, ToHost::Register { .. } | ToHost::Unregister { .. }) {
            self.tell_news();
        }
        let secrets = &self.output.secrets;
        match message {
            ToHost::Complete { call, whole } => {
                self.answer(call, |draft| Ok(draft.complete(body, whole)))
            }
            ToHost::Fail { call, error } => {
                self.answer(call, |_| Err(failure(error, &body, secrets)));
            }
            ToHost::Content { call, block } => self.add_block(call, block, body),
            ToHost::Render { call } => {
                if let Some(call) = self.link.table.lock().calls.get_mut(&call) {
                    call.answer.render(&body);
                }
            }
            ToHost::Progress { call, progress } => {
                self.report(
                    call,
                    Progress { message: secrets.redact(&progress.message), ..progress },
                );
            }
            ToHost::Noticed { call } => {
                self.link.table.lock().overdue.entry(call).and_modify(|noticed| *noticed = true);
                self.link.changed.notify_waiters();
            }
            ToHost::Ended { call } => {
                self.link.table.lock().overdue.remove(&call);
                self.link.changed.notify_waiters();
            }
            ToHost::Request { request, parent, method } => {
                self.request(request, parent, method, body)
            }
            ToHost::Register { handler, kind } => self.register(handler, kind, body).await,
            ToHost::Unregister { handler } => self.unregister(handler),
            ToHost::Ready => self.applied(Ok(())),
            ToHost::LoadFailed { reason, hint } => {
                self.applied(Err(
                    Diagnostic { hint, ..Diagnostic::new(secrets.redact(&reason)) }.into()
                ));
            }
            ToHost::Lacks { services } => self.applied(Err(lacking(&services))),
            ToHost::Imported { path } => self.imported(Script { path, source: body }).await,
            ToHost::Log { level, text } => self.output.log(level_of(level), &text),
        }
    }

    /// One event stands for a run of changes, because each costs a pass over all the handlers.
    pub fn tell_news(&mut self) {
        if std::mem::take(&mut self.has_news)
            && !std::mem::replace(&mut self.link.table.lock().has_unread_handlers, true)
        {
            (self.sink)(LinkEvent::HandlersChanged);
        }
    }

    fn is_applying(&self) -> bool {
        self.link.table.lock().phase == Phase::Applying
    }

    fn applied(&self, result: Result<(), NotLoaded>) {
        let mut table = self.link.table.lock();
        let Some(applied) = table.applied.take() else { return };
        if result.is_ok() && table.phase == Phase::Applying {
            table.phase = Phase::Serving;
        }
        let _ = applied.send(result);
    }

    async fn imported(&mut self, script: Script) {
        let imports = &mut self.imports;
        if imports.are_too_many()
            || script.source.is_empty() && !imports.missing.insert(script.path.clone())
        {
            return;
        }
        imports.count += 1;
        imports.bytes += script.source.len() + script.path.as_os_str().len();
        if imports.are_too_many() {
            let limit = json::size(MAX_SCRIPT_BYTES);
            let excess =
                format!("its own scripts pass the limit of {limit} or {MAX_SCRIPTS} files");
            return match self.is_applying() {
                true => self.applied(Err(Diagnostic::new(excess)
                    .hint("install what is not the plugin's own in node_modules")
                    .into())),
                false => {
                    self.output.log(Level::Warn, &format!("{excess}: later ones are not watched"))
                }
            };
        }
        if let Some(scripts) = &mut self.link.table.lock().scripts {
            return scripts.push(script);
        }
        let file = off_thread(move || Inputs::of_script(&script)).await;
        (self.sink)(LinkEvent::Imported(file));
    }

    /// What is registered during `apply` is checked afterwards, all together.
    async fn register(&mut self, handler: u64, kind: HandlerKind, json: Vec<u8>) {
        let is_late = !self.is_applying();
        let read = if is_late {
            let Some(read) = self.compile(kind, json).await else { return };
            read
        } else if json.len() > SMALL {
            off_thread(move || Registration::parse(kind, &json)).await
        } else {
            Registration::parse(kind, &json)
        };
        match read.and_then(|it| self.link.table.lock().handlers.insert(handler, it)) {
            Ok(()) => self.has_news |= is_late,
            Err(refusal) if is_late => {
                self.output.log(Level::Warn, &refusal);
                self.link.send(&ToWorker::Refuse { handler }, &[]);
            }
            Err(refusal) => self.applied(Err(Diagnostic::new(refusal).into())),
        }
    }

    /// Gives up once the worker has gone, since its last answers may be waiting behind this.
    async fn compile(
        &self,
        kind: HandlerKind,
        json: Vec<u8>,
    ) -> Option<Result<Registration, String>> {
        let compiling = off_thread(move || {
            let registration = Registration::parse(kind, &json)?;
            registration.check().map(|()| registration)
        });
        self.link.table.lock().is_compiling = true;
        let compiled = self.link.ending.run_until_cancelled(compiling).await;
        self.link.table.lock().is_compiling = false;
        compiled
    }

    fn unregister(&mut self, handler: u64) {
        self.link.table.lock().handlers.remove(handler);
        self.has_news |= !self.is_applying();
    }

    fn answer(&self, call: u64, finish: impl FnOnce(Draft) -> Result<Answer, CallError>) {
        let mut table = self.link.table.lock();
        let Some(call) = table.calls.remove(&call) else { return };
        table.has_answered = true;
        let _ = call.reply.send(finish(call.answer));
        if table.phase != Phase::Serving {
            self.link.changed.notify_waiters();
        }
    }

    fn add_block(&self, id: u64, header: BlockHeader, body: Vec<u8>) {
        let mut table = self.link.table.lock();
        let Some(call) = table.calls.get_mut(&id) else { return };
        let added = call.answer.add(header, body, self.max_result);
        drop(table);
        if let Err(error) = added {
            self.link.cancel(id, || error);
        }
    }

    fn report(&self, call: u64, progress: Progress) {
        let listener =
            self.link.table.lock().calls.get(&call).and_then(|it| it.on_progress.clone());
        if let Some(listener) = listener {
            listener(progress);
        }
    }

    fn request(&self, request: u64, parent: u64, method: Method, body: Vec<u8>) {
        let link = self.link.clone();
        let started = self.admit(parent).map(|(parent, ended)| {
            ((self.handler)(Request { link: link.clone(), parent, method, body }), ended)
        });
        self.requests.spawn(async move {
            let outcome = match started {
                Ok((outcome, ended)) => tokio::select! {
                    outcome = outcome => outcome,
                    () = ended.cancelled() => Err(parent_ended()),
                    () = link.exited() => Err(parent_ended()),
                },
                Err(refusal) => Err(refusal),
            };
            let json = serde_json::to_vec(&OutcomeJson(&outcome)).unwrap_or_default();
            link.send(&ToWorker::Done { request }, &json);
        });
    }

    /// What a request inherits from its parent, and a token that fires when that ends.
    fn admit(&self, parent: u64) -> Result<(Option<Lineage>, CancellationToken), CallError> {
        if self.requests.len() >= MAX_CALLS {
            return Err(too_many_calls());
        }
        if parent == 0 {
            return Ok((None, CancellationToken::new()));
        }
        let mut table = self.link.table.lock();
        let parent = table.calls.get_mut(&parent).ok_or_else(parent_ended)?;
        let (ended, _) = parent.children.get_or_insert_with(|| {
            let token = CancellationToken::new();
            (token.clone(), token.drop_guard())
        });
        Ok((Some(parent.lineage.clone()), ended.clone()))
    }
}

impl Imports {
    fn are_too_many(&self) -> bool {
        self.count > MAX_SCRIPTS || self.bytes > MAX_SCRIPT_BYTES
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
