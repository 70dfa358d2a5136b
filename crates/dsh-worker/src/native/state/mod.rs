//! The ABI's rules on registrations and calls, as safe bookkeeping. It never enters the plugin: it
//! queues a [`Callback`] for the entry thread.

mod calls;
mod requests;

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::ffi::c_void;
use std::sync::OnceLock;

use dsh_abi::{self as abi, Cancel, Dispose, Done, Execute, Id, Status};
use dsh_os::{Bell, Socket, abandon};
use dsh_tool::{Code, HandlerKind, MAX_TOOLS};
use dsh_wire::{Load, ToHost};
use parking_lot::{Mutex, MutexGuard};

/// The host numbers calls from 1. Numbering the rest from here keeps one from passing for another.
const FIRST_LOCAL_ID: Id = 1 << 48;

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
