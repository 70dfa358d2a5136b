//! The host's side of the C ABI, as safe functions.

use std::ffi::c_void;
use std::mem::{MaybeUninit, offset_of};

use dsh_abi::{self as abi, Id, Status, Str};
use tokio::sync::oneshot;

use crate::{panic, runtime};

type Dispose = Box<dyn FnOnce() + Send>;
type Reply = oneshot::Sender<Vec<u8>>;
/// Gets an outcome's JSON.
pub(crate) type Outcome = oneshot::Receiver<Vec<u8>>;

/// Where the fields of version 1 end. Any that follow must be `Option`s, since zero means absent.
const FIRST_VERSION: usize = offset_of!(abi::Host, get_extension) + size_of::<usize>();

/// The host's functions. Each may be called from any thread, takes any id, and borrows text only
/// until it returns: the "plain call" of the comments below.
#[derive(Clone, Copy)]
pub(crate) struct Host(&'static Table);

struct Table {
    /// A copy, since an older host's own table is shorter than ours.
    functions: abi::Host,
    /// What each function takes first.
    own: *const abi::Host,
}

// SAFETY: nothing changes a table, and `own` is only handed back to the host.
unsafe impl Sync for Table {}

impl Host {
    /// Copies as much of the table as both sides know. Gives `None` if it lacks a field of version 1.
    ///
    /// # Safety
    /// `own` points to as many bytes as its `size` says, which last as long as the process.
    pub unsafe fn adopt(own: *const abi::Host) -> Option<Self> {
        // SAFETY: every table begins with its size.
        let size = unsafe { own.cast::<u32>().read() } as usize;
        if size < FIRST_VERSION {
            return None;
        }
        let mut copy = MaybeUninit::<abi::Host>::zeroed();
        // SAFETY: the caller's promise. Every field that may not be zero is copied.
        let functions = unsafe {
            let known = size.min(size_of::<abi::Host>());
            own.cast::<u8>().copy_to_nonoverlapping(copy.as_mut_ptr().cast(), known);
            copy.assume_init()
        };
        Some(Self(Box::leak(Box::new(Table { functions, own }))))
    }

    /// # Safety
    /// `tool.data` lives until `release`, and suits the tool's functions.
    pub unsafe fn register(
        self,
        kind: Option<(&abi::Registry, &str)>,
        tool: &abi::Tool,
    ) -> Result<Id, Status> {
        let mut id = 0;
        // SAFETY: the host copies `tool`; the rest is the caller's promise.
        let status = unsafe {
            match kind {
                Some((registry, kind)) => (registry.add)(self.0.own, kind.into(), tool, &mut id),
                None => (self.0.functions.register_tool)(self.0.own, tool, &mut id),
            }
        };
        check(status).map(|()| id)
    }

    /// A refused effect is disposed of at once, since nothing else would do it.
    pub fn register_effect(self, effect: Dispose) -> Result<Id, Status> {
        let data = Box::into_raw(Box::new((self, effect))).cast();
        let mut id = 0;
        // SAFETY: `data` lives until `dispose`.
        let status =
            unsafe { (self.0.functions.register_effect)(self.0.own, data, Some(dispose), &mut id) };
        // SAFETY: the host never disposes of a refused effect, so this is the only time.
        check(status).map(|()| id).inspect_err(|_| unsafe { dispose(data) })
    }

    pub fn unregister(self, id: Id) {
        // SAFETY: a plain call.
        unsafe { (self.0.functions.unregister)(self.0.own, id) };
    }

    pub fn complete(self, call: Id, value: &[u8]) {
        // SAFETY: a plain call.
        unsafe { (self.0.functions.complete)(self.0.own, call, Str::new(value)) };
    }

    pub fn fail(self, call: Id, code: &str, message: &str) {
        // SAFETY: a plain call.
        unsafe { (self.0.functions.fail)(self.0.own, call, code.into(), message.into()) };
    }

    pub fn attach(self, call: Id, media_type: &str, bytes: &[u8]) -> Result<(), Status> {
        let Str { ptr, len } = Str::new(bytes);
        // SAFETY: a plain call, and `ptr` and `len` come from one slice.
        check(unsafe { (self.0.functions.attach)(self.0.own, call, media_type.into(), ptr, len) })
    }

    pub fn progress(self, call: Id, done: f64, total: f64, message: &str) {
        // SAFETY: a plain call.
        unsafe { (self.0.functions.progress)(self.0.own, call, done, total, message.into()) };
    }

    pub fn is_cancelled(self, call: Id) -> bool {
        // SAFETY: a plain call.
        unsafe { (self.0.functions.is_cancelled)(self.0.own, call) }
    }

    pub fn call_tool(self, parent: Id, name: &str, args: &[u8]) -> Result<Outcome, Status> {
        self.ask(self.0.functions.call_tool, parent, name, args)
    }

    /// `None` on a host that knows only tools.
    pub fn registry(self) -> Option<&'static abi::Registry> {
        // SAFETY: a plain call, which gives null or a table that lasts, with at least these fields.
        unsafe {
            let found = (self.0.functions.get_extension)(self.0.own, abi::EXT_REGISTRY.into());
            found.cast::<abi::Registry>().as_ref()
        }
    }

    pub fn request(
        self,
        registry: &abi::Registry,
        parent: Id,
        method: &str,
        params: &[u8],
    ) -> Result<Outcome, Status> {
        self.ask(registry.request, parent, method, params)
    }

    fn ask(
        self,
        function: abi::Ask,
        parent: Id,
        name: &str,
        json: &[u8],
    ) -> Result<Outcome, Status> {
        let (reply, outcome) = oneshot::channel();
        let data: *mut Reply = Box::into_raw(Box::new(reply));
        // SAFETY: `data` lives until `done`.
        let status = unsafe {
            function(self.0.own, parent, name.into(), Str::new(json), data.cast(), Some(done))
        };
        // SAFETY: `done` never runs for a refused call, so the box is still ours.
        check(status).map(|()| outcome).inspect_err(|_| drop(unsafe { Box::from_raw(data) }))
    }

    pub fn log(self, level: i32, message: &str) {
        // SAFETY: a plain call.
        unsafe { (self.0.functions.log)(self.0.own, level, message.into()) };
    }
}

fn check(status: Status) -> Result<(), Status> {
    if status == abi::OK { Ok(()) } else { Err(status) }
}

unsafe extern "C" fn dispose(data: *mut c_void) {
    // SAFETY: `data` is the box of `register_effect`, which is disposed of once.
    let (host, effect) = *unsafe { Box::from_raw(data.cast::<(Host, Dispose)>()) };
    clean_up(host, "disposing of an effect", effect);
}

unsafe extern "C" fn done(data: *mut c_void, outcome: Str) {
    // SAFETY: `data` is the box of `ask`, `done` runs once, and `outcome` lasts until we return.
    let (reply, outcome) = unsafe { (Box::from_raw(data.cast::<Reply>()), outcome.as_bytes()) };
    // Sending runs the waker of whichever executor waits, if one still does.
    let _ = panic::catch(|| reply.send(outcome.to_vec()));
}

pub(crate) fn clean_up(host: Host, what: &str, work: impl FnOnce()) {
    let _runtime = runtime::enter_if_started();
    if let Err(error) = panic::catch(work) {
        host.log(abi::LOG_ERROR, &format!("{what}: {error}"));
    }
}
