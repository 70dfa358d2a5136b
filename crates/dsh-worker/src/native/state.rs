//! The ABI's rules on registrations and calls, as safe bookkeeping. It never enters the plugin: it
//! queues a [`Callback`] for the entry thread.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::ffi::c_void;
use std::sync::OnceLock;

use dsh_abi::{self as abi, Cancel, Dispose, Done, Execute, Id, Status};
use dsh_os::{Bell, Socket, abandon};
use dsh_tool::{CallError, Code, HandlerKind, MAX_TOOLS, OutcomeJson, Progress, json};
use dsh_wire::{BlockHeader, Load, Method, ToHost};
use parking_lot::{Mutex, MutexGuard};

/// The host numbers calls from 1. Numbering the rest from here keeps one from passing for another.
const FIRST_LOCAL_ID: Id = 1 << 48;
const MAX_REQUESTS: usize = 10_000;

/// A process holds one plugin, so host functions find their state here.
pub(super) static STATE: OnceLock<Mutex<State>> = OnceLock::new();

/// Never held while plugin code runs.
pub(super) fn state() -> MutexGuard<'static, State> {
    STATE.get().expect("set before the plugin is opened").lock()
}

#[derive(Clone, Copy)]
pub(super) struct Data(pub *mut c_void);

// SAFETY: the worker never reads through it, and hands it back only on the entry thread.
unsafe impl Send for Data {}

pub(super) enum Callback {
    Dispose(Dispose, Data),
    Cancel(Cancel, Data, Id),
    Done(Done, Data, Vec<u8>),
}

pub(super) struct Handler {
    kind: HandlerKind,
    name: Option<String>,
    data: Data,
    execute: Option<Execute>,
    cancel: Option<Cancel>,
    release: Option<Dispose>,
    calls: usize,
    /// Unregistered, and waiting for its last call to end.
    retired: bool,
}

impl Handler {
    pub fn new(definition: &dsh_tool::Registration, given: &abi::Tool) -> Self {
        let (kind, name) = (definition.kind(), definition.name().map(str::to_owned));
        let abi::Tool { data, execute, cancel, release, .. } = *given;
        Self { kind, name, data: Data(data), execute, cancel, release, calls: 0, retired: false }
    }

    fn key(&self) -> Option<(HandlerKind, String)> {
        Some((self.kind, self.name.clone()?))
    }
}

enum Registration {
    Handler(Handler),
    Effect(Dispose, Data),
}

#[derive(Default)]
struct Call {
    handler: Id,
    answered: bool,
    cancelled: bool,
    result_bytes: usize,
}

enum Phase {
    Applying { refusal: Option<String>, last_error: Option<String> },
    Serving,
    Unloading,
}

pub(super) struct State {
    socket: Socket,
    bell: &'static Bell,
    max_args: usize,
    max_result: usize,
    phase: Phase,
    last_id: Id,
    /// Ordered by id, which is the order of registration.
    registrations: BTreeMap<Id, Registration>,
    names: HashSet<(HandlerKind, String)>,
    counts: HashMap<HandlerKind, usize>,
    calls: HashMap<Id, Call>,
    executing: Option<Id>,
    last_call: Id,
    /// Calls that were cancelled while their frames waited in the socket.
    skipped: HashSet<Id>,
    requests: BTreeMap<Id, (Done, Data)>,
    queue: VecDeque<Callback>,
}

/// Registrations, from `apply` to unload.
impl State {
    pub fn new(socket: Socket, bell: &'static Bell, load: &Load) -> Self {
        Self {
            socket,
            bell,
            max_args: load.max_args,
            max_result: load.max_result,
            phase: Phase::Applying { refusal: None, last_error: None },
            last_id: FIRST_LOCAL_ID,
            registrations: BTreeMap::new(),
            names: HashSet::new(),
            counts: HashMap::new(),
            calls: HashMap::new(),
            executing: None,
            last_call: 0,
            skipped: HashSet::new(),
            requests: BTreeMap::new(),
            queue: VecDeque::new(),
        }
    }

    pub fn send(&mut self, message: &ToHost, body: &[u8]) {
        if dsh_wire::write(&mut self.socket, message, body).is_err() {
            abandon()
        }
    }

    pub fn log(&mut self, level: i32, text: String) {
        if let (abi::LOG_ERROR, Phase::Applying { last_error, .. }) = (level, &mut self.phase) {
            *last_error = Some(text.clone());
        }
        self.send(&ToHost::Log { level, text }, &[]);
    }

    pub fn refuse(&mut self, status: Status, reason: String) -> Status {
        match &mut self.phase {
            Phase::Applying { refusal, .. } => _ = refusal.get_or_insert(reason),
            _ => self.log(abi::LOG_WARN, reason),
        }
        status
    }

    /// Tells the host how `apply` went, and returns whether the plugin is loaded.
    pub fn finish_apply(&mut self, status: Status) -> bool {
        let reason = match std::mem::replace(&mut self.phase, Phase::Serving) {
            Phase::Applying { refusal: Some(reason), .. } => reason,
            _ if status == abi::OK => {
                if self.registrations.values().any(|it| matches!(it, Registration::Effect(..))) {
                    self.send(&ToHost::HasEffects, &[]);
                }
                self.send(&ToHost::Ready, &[]);
                return true;
            }
            Phase::Applying { last_error: Some(error), .. } => format!("`apply` failed: {error}"),
            _ => format!("`apply` failed with status {status}, and logged no error"),
        };
        self.send(&ToHost::LoadFailed { reason, hint: None }, &[]);
        false
    }

    pub fn register_handler(&mut self, handler: Handler, definition: &[u8]) -> Result<Id, Status> {
        let (kind, key) = (handler.kind, handler.key());
        if let Some((_, name)) = key.as_ref().filter(|key| self.names.contains(key)) {
            return Err(self.refuse(abi::DUPLICATE, format!("{kind} `{name}` is registered twice")));
        }
        if self.counts.get(&kind) == Some(&MAX_TOOLS) {
            let reason = format!("it registers more than the limit of {MAX_TOOLS} {kind}s");
            return Err(self.refuse(abi::INVALID, reason));
        }
        let id = self.register(Registration::Handler(handler))?;
        self.names.extend(key);
        *self.counts.entry(kind).or_default() += 1;
        self.send(&ToHost::Register { handler: id, kind }, definition);
        Ok(id)
    }

    pub fn register_effect(&mut self, dispose: Dispose, data: Data) -> Result<Id, Status> {
        self.register(Registration::Effect(dispose, data))
    }

    fn register(&mut self, registration: Registration) -> Result<Id, Status> {
        if let Phase::Unloading = self.phase {
            return Err(abi::STALE);
        }
        self.last_id += 1;
        self.registrations.insert(self.last_id, registration);
        Ok(self.last_id)
    }

    pub fn unregister(&mut self, id: Id) -> Status {
        match self.registrations.get_mut(&id) {
            None | Some(Registration::Handler(Handler { retired: true, .. })) => return abi::STALE,
            Some(Registration::Effect(..)) => self.dispose(id),
            Some(Registration::Handler(handler)) => {
                handler.retired = true;
                if let Some(key) = handler.key() {
                    self.names.remove(&key);
                }
                self.counts.entry(handler.kind).and_modify(|count| *count -= 1);
                if handler.calls == 0 {
                    self.dispose(id);
                }
                self.send(&ToHost::Unregister { handler: id }, &[]);
            }
        }
        abi::OK
    }

    fn dispose(&mut self, id: Id) {
        match self.registrations.remove(&id) {
            Some(Registration::Effect(dispose, data))
            | Some(Registration::Handler(Handler { release: Some(dispose), data, .. })) => {
                self.enqueue(Callback::Dispose(dispose, data));
            }
            _ => {}
        }
    }

    pub fn begin_unload(&mut self) {
        self.phase = Phase::Unloading;
        for (_, (done, data)) in std::mem::take(&mut self.requests) {
            self.finish_request(done, data, Code::Aborted.error("the plugin is unloading"));
        }
        while let Some((&id, _)) = self.registrations.last_key_value() {
            self.dispose(id);
        }
    }

    fn enqueue(&mut self, callback: Callback) {
        self.queue.push_back(callback);
        self.bell.ring();
    }

    pub fn next_callback(&mut self) -> Option<Callback> {
        self.queue.pop_front()
    }
}

/// Calls, from the host and to it.
impl State {
    pub fn begin_call(&mut self, call: Id, id: Id) -> Option<(Execute, Data)> {
        self.last_call = call;
        if self.skipped.remove(&call) {
            return None;
        }
        let Some(Registration::Handler(Handler {
            retired: false,
            execute: Some(execute),
            data,
            calls,
            ..
        })) = self.registrations.get_mut(&id)
        else {
            let error = Code::UnknownTool.error("the tool was unregistered");
            self.send(&ToHost::Fail { call, error }, &[]);
            return None;
        };
        *calls += 1;
        self.calls.insert(call, Call { handler: id, ..Call::default() });
        self.executing = Some(call);
        Some((*execute, *data))
    }

    pub fn execute_returned(&mut self, call: Id) {
        self.executing = None;
        self.end_if_over(call);
    }

    fn unanswered(&mut self, call: Id) -> Option<&mut Call> {
        self.calls.get_mut(&call).filter(|call| !call.answered)
    }

    pub fn complete(&mut self, call: Id, value: &[u8]) -> Status {
        match self.count_result(call, value.len()) {
            abi::OK => self.answer(call, &ToHost::Complete { call, whole: false }, value),
            refused => refused,
        }
    }

    pub fn fail(&mut self, call: Id, error: CallError) -> Status {
        self.answer(call, &ToHost::Fail { call, error }, &[])
    }

    /// Fails a call for something that the plugin handed over.
    pub fn reject(&mut self, call: Id, error: CallError) -> Status {
        match self.fail(call, error) {
            abi::OK => abi::INVALID,
            stale => stale,
        }
    }

    pub fn attach(&mut self, call: Id, media: String, bytes: &[u8]) -> Status {
        let status = self.count_result(call, bytes.len());
        if status == abi::OK {
            self.send(&ToHost::Content { call, block: BlockHeader::File { media } }, bytes);
        }
        status
    }

    pub fn progress(&mut self, call: Id, progress: Progress) -> Status {
        if self.unanswered(call).is_none() {
            return abi::STALE;
        }
        self.send(&ToHost::Progress { call, progress }, &[]);
        abi::OK
    }

    fn count_result(&mut self, id: Id, bytes: usize) -> Status {
        let Some(call) = self.unanswered(id) else { return abi::STALE };
        call.result_bytes = call.result_bytes.saturating_add(bytes);
        if call.result_bytes > self.max_result {
            return self.reject(id, json::too_large("a result", self.max_result));
        }
        abi::OK
    }

    fn answer(&mut self, id: Id, message: &ToHost, body: &[u8]) -> Status {
        let Some(call) = self.unanswered(id) else { return abi::STALE };
        call.answered = true;
        self.send(message, body);
        self.end_if_over(id);
        abi::OK
    }

    fn end_if_over(&mut self, id: Id) {
        if self.executing == Some(id) || self.unanswered(id).is_some() {
            return;
        }
        let Some(call) = self.calls.remove(&id) else { return };
        if call.cancelled {
            self.send(&ToHost::Ended { call: id }, &[]);
        }
        if let Some(Registration::Handler(handler)) = self.registrations.get_mut(&call.handler) {
            handler.calls -= 1;
            if handler.retired && handler.calls == 0 {
                self.dispose(call.handler);
            }
        }
    }

    pub fn is_cancelled(&mut self, call: Id) -> bool {
        self.unanswered(call).is_none_or(|call| call.cancelled)
    }

    /// A cancellation as the lifeline brings it, whatever the entry thread is doing.
    pub fn flag_cancelled(&mut self, id: Id) {
        if let Some(call) = self.calls.get_mut(&id) {
            call.cancelled = true;
        } else if id > self.last_call {
            self.skipped.insert(id);
            // Waiting behind a call that is still at work is no reason to be killed.
            if self.executing.is_some_and(|running| self.unanswered(running).is_some()) {
                self.send(&ToHost::Ended { call: id }, &[]);
            }
        }
    }

    /// The same cancellation, when the entry thread reaches it.
    pub fn cancel(&mut self, id: Id) {
        let Some(call) = self.calls.get_mut(&id) else {
            return self.send(&ToHost::Ended { call: id }, &[]);
        };
        call.cancelled = true;
        match self.registrations.get(&call.handler) {
            Some(&Registration::Handler(Handler { cancel: Some(cancel), data, .. })) => {
                self.enqueue(Callback::Cancel(cancel, data, id));
            }
            _ => self.send(&ToHost::Noticed { call: id }, &[]),
        }
    }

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

    fn finish_request(&mut self, done: Done, data: Data, error: CallError) {
        let outcome = serde_json::to_vec(&OutcomeJson(&Err(error))).expect("an outcome serializes");
        self.enqueue(Callback::Done(done, data, outcome));
    }
}
