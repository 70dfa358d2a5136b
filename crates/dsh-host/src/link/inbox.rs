//! What the host does with each frame from a worker.

use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_os::{off_thread, off_thread_if};
use dsh_tool::json::SMALL;
use dsh_tool::{CallError, HandlerKind, Progress, Registration};
use dsh_wire::{Head, ToHost, ToWorker};

use super::answer::{Answer, Draft, Part, failure, text_of};
use super::handle::Link;
use super::imports::Imports;
use super::outbox::Body;
use super::requests::Requests;
use super::table::Phase;
use super::ties::{LinkEvent, RequestHandler, Sink};
use crate::budget::{Account, Budget, Charge, PATIENCE};
use crate::event::Level;
use crate::inputs::{Inputs, Script};
use crate::payload::Arguments;
use crate::remarks::Remarks;
use crate::report::{NotLoaded, Status};

/// What keeping a frame costs, besides its bytes.
const FRAME_BYTES: usize = 256;
/// Reports wait for slow clients by the thousand, so each is kept short.
const MAX_PROGRESS_BYTES: usize = 4 << 10;

pub(super) struct Inbox {
    pub link: Arc<Link>,
    pub sink: Sink,
    requests: Requests,
    imports: Imports,
    /// Counts the worker's frames, until what they have brought is delivered.
    frames: Account,
    /// Counts its definitions and scripts, which stay.
    standing: Account,
    max_result: usize,
    /// Why it may add no hook, if it may not.
    pub hook_refusal: Option<String>,
    /// A wait for room has been in vain, so the next ones would be too.
    is_stalled: bool,
    /// Handlers have changed after `apply`, and the sink has yet to be told.
    has_news: bool,
}

impl Inbox {
    pub fn new(
        link: Arc<Link>,
        sink: Sink,
        handler: RequestHandler,
        budget: &Budget,
        max_result: usize,
    ) -> Self {
        let (frames, standing) = (budget.open_account(), budget.open_account());
        Self {
            requests: Requests::new(link.clone(), handler, budget.open_account()),
            imports: Imports::new(standing.force(0)),
            link,
            sink,
            frames,
            standing,
            max_result,
            hook_refusal: None,
            is_stalled: false,
            has_news: false,
        }
    }

    /// Counts a frame before its body is read. Only this worker's later frames wait for room.
    pub async fn make_room(&mut self, head: &Head) -> Result<Charge, CallError> {
        let Head { message, header_bytes, body_bytes } = head;
        match message {
            ToHost::Complete { call, .. }
            | ToHost::Content { call, .. }
            | ToHost::Render { call } => {
                let mut table = self.link.table.lock();
                let call = table.calls.get_mut(call).ok_or_else(CallError::cancelled)?;
                call.answer.expect(message, *body_bytes, self.max_result)?;
            }
            // Nothing is kept of these, or else whoever keeps it counts it.
            _ if *body_bytes <= SMALL => return Ok(Charge::default()),
            _ => {}
        }
        let bytes = FRAME_BYTES + header_bytes + body_bytes;
        let wait = if self.is_stalled { Duration::ZERO } else { PATIENCE };
        let taken = match self.frames.try_take(bytes) {
            Ok(charge) => Ok(charge),
            Err(_) => Box::pin(self.link.hold_up(self.frames.take_within(bytes, wait))).await,
        };
        // A small frame may fit however stuck the large ones are.
        if taken.is_err() || bytes > SMALL {
            self.is_stalled = taken.is_err();
        }
        taken
    }

    /// Tells whom it concerns that a frame's body will not be read.
    pub async fn turn_away(&mut self, message: ToHost, refusal: CallError) {
        match message {
            ToHost::Complete { call, .. } | ToHost::Fail { call, .. } => {
                self.answer(call, |_| Err(refusal));
            }
            ToHost::Content { call, .. } | ToHost::Render { call } => {
                self.link.cancel(call, || refusal);
            }
            ToHost::Request { request, .. } => self.requests.refuse(request, refusal).await,
            ToHost::Register { handler, .. } => self.refuse_handler(handler, refusal.message).await,
            ToHost::Imported { .. } => self.refuse_script(refusal.message),
            _ => self.link.kill("it wrote nonsense to dsh's socket (a needless body)".into()),
        }
    }

    /// Slow work is done on another thread. Only this worker's later frames wait for it.
    pub async fn receive(&mut self, message: ToHost, body: Vec<u8>, charge: Charge) {
        if !matches!(message, ToHost::Register { .. } | ToHost::Unregister { .. }) {
            self.tell_news();
        }
        let (secrets, is_large) = (&self.link.output.secrets, body.len() > SMALL);
        match message {
            ToHost::Complete { call, whole } => {
                self.answer(call, |draft| Ok(draft.complete(body, whole, charge)));
            }
            ToHost::Fail { call, error } => {
                self.answer(call, |_| Err(failure(error, &body, secrets)));
            }
            ToHost::Content { call, block } => {
                let part = off_thread_if(is_large, || Part::read(block, body)).await;
                self.amend(call, part, |draft, part| draft.add(part, charge));
            }
            ToHost::Render { call } => {
                let text = off_thread_if(is_large, || text_of(body)).await;
                self.amend(call, text, |draft, text| draft.render(text, charge));
            }
            ToHost::Progress { call, progress } => {
                let mut message = secrets.redact(&progress.message);
                message.truncate(message.floor_char_boundary(MAX_PROGRESS_BYTES));
                message.shrink_to_fit();
                self.report(call, Progress { message, ..progress });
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
                let body = Arguments { text: body, charge };
                self.requests.start(request, parent, method, body).await;
            }
            ToHost::Register { handler, kind } => {
                if let Err(refusal) = Box::pin(self.register(handler, kind, body)).await {
                    self.refuse_handler(handler, refusal).await;
                }
            }
            ToHost::Unregister { handler } => self.unregister(handler),
            ToHost::HasEffects => self.link.table.lock().remarks.has_effects = true,
            ToHost::Ready => self.applied(Ok(())),
            ToHost::LoadFailed { reason, hint } => {
                self.applied(Err(
                    Diagnostic { hint, ..Diagnostic::new(secrets.redact(&reason)) }.into()
                ));
            }
            ToHost::Unenforceable { reason } => {
                self.applied(Err(self.link.custody.unenforceable(reason).into()))
            }
            ToHost::Pending { reason, hint, idle } => {
                let reason = Diagnostic { hint, ..Diagnostic::new(secrets.redact(&reason)) };
                self.applied(Err(NotLoaded { status: Status::Pending, reason, is_idle: idle }));
            }
            ToHost::Remarks { inert } => {
                self.link.table.lock().remarks = Remarks::read(&inert, &body, secrets);
            }
            ToHost::Imported { path } => self.imported(Script { path, source: body }).await,
            ToHost::Log { level, text } => self.link.output.log(level_of(level), &text),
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
        self.link.stirred.notify_one();
        let _ = applied.send(result);
    }

    async fn imported(&mut self, script: Script) {
        match self.imports.note(&script) {
            Ok(true) => {}
            Ok(false) => return,
            Err(excess) => return self.refuse_script(excess),
        }
        if let Some(scripts) = &mut self.link.table.lock().scripts {
            return scripts.push(script);
        }
        let file = off_thread(move || Inputs::of_script(&script)).await;
        (self.sink)(LinkEvent::Imported(file));
    }

    fn refuse_script(&self, excess: String) {
        if self.is_applying() {
            let hint = "install what is not the plugin's own in node_modules";
            return self.applied(Err(Diagnostic::new(excess).hint(hint).into()));
        }
        self.link.output.log(Level::Warn, &format!("{excess}: later ones are not watched"));
    }

    /// What is registered during `apply` is checked afterwards, all together.
    async fn register(&mut self, id: u64, kind: HandlerKind, json: Vec<u8>) -> Result<(), String> {
        if let (HandlerKind::Hook, Some(refusal)) = (kind, &self.hook_refusal) {
            return Err(refusal.clone());
        }
        let (is_late, is_large) = (!self.is_applying(), json.len() > SMALL);
        let weigh = move || (Registration::weigh(kind, &json), json);
        let (weight, json) = off_thread_if(is_large, weigh).await;
        let charge = self.link.table.lock().handlers.make_room(weight, &self.standing)?;
        let reading = off_thread_if(
            is_late || is_large || kind == HandlerKind::Hook && weight > SMALL,
            move || {
                let registration = Registration::parse(kind, &json)?;
                if is_late { registration.check().map(|()| registration) } else { Ok(registration) }
            },
        );
        // Given up once the worker has gone, since its last answers may be waiting behind this.
        let reading = self.link.hold_up(self.link.ending.run_until_cancelled(reading));
        let Some(registration) = reading.await.transpose()? else { return Ok(()) };
        self.link.table.lock().handlers.insert(id, registration, charge)?;
        self.has_news |= is_late;
        Ok(())
    }

    async fn refuse_handler(&self, handler: u64, refusal: String) {
        if self.is_applying() {
            return self.applied(Err(Diagnostic::new(refusal).into()));
        }
        self.link.output.log(Level::Warn, &refusal);
        let body = Body::Refusal { json: Vec::new(), _ticket: self.requests.ticket().await };
        self.link.send_with(ToWorker::Refuse { handler }, body);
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

    /// Adds to a call's result, or ends the call if what was sent is unsound.
    fn amend<T>(&self, call: u64, read: Result<T, CallError>, add: impl FnOnce(&mut Draft, T)) {
        match read {
            Ok(read) => {
                if let Some(call) = self.link.table.lock().calls.get_mut(&call) {
                    add(&mut call.answer, read);
                }
            }
            Err(error) => self.link.cancel(call, || error),
        }
    }

    fn report(&self, call: u64, progress: Progress) {
        let listener =
            self.link.table.lock().calls.get(&call).and_then(|it| it.on_progress.clone());
        if let Some(listener) = listener {
            listener(progress);
        }
    }
}

fn level_of(abi_level: i32) -> Level {
    match abi_level {
        1 => Level::Error,
        2 => Level::Warn,
        4 => Level::Debug,
        _ => Level::Info,
    }
}
