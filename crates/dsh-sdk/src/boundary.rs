//! The C ABI, in both directions. All of the SDK's `unsafe` is here, and no panic gets past it.

use std::ffi::c_void;
use std::sync::OnceLock;

use anyhow::Result;
use dsh_abi::{self as abi, Id, Status, Str};
use tokio::sync::oneshot;

use crate::execute::{self, Body};
use crate::{Call, Context, Log, panic, runtime};

type Apply = fn(&Context) -> Result<()>;
type Dispose = Box<dyn FnOnce() + Send>;
type Reply = oneshot::Sender<Vec<u8>>;

static APPLY: OnceLock<Apply> = OnceLock::new();
static PLUGIN: abi::Plugin = abi::Plugin {
    size: size_of::<abi::Plugin>() as u32,
    abi_version: abi::ABI_VERSION,
    apply: Some(apply),
};

/// The body of `dsh_plugin_entry`.
pub fn entry(apply: Apply) -> *const c_void {
    APPLY.get_or_init(|| apply);
    (&raw const PLUGIN).cast()
}

/// The host's functions. Each may be called from any thread, takes any id, and borrows text only
/// until it returns: the "plain call" of the comments below.
#[derive(Clone, Copy)]
pub(crate) struct Host(&'static abi::Host);

impl Host {
    pub fn register_tool(self, definition: &str, body: Body) -> Result<Id, Status> {
        let data = Box::into_raw(Box::new((self, body)));
        let tool = abi::Tool {
            size: size_of::<abi::Tool>() as u32,
            definition: definition.into(),
            data: data.cast(),
            execute: Some(execute),
            cancel: Some(cancel),
            release: Some(release),
        };
        let mut id = 0;
        // SAFETY: the host copies `tool`, and `data` lives until `release`.
        let status = unsafe { (self.0.register_tool)(self.0, &tool, &mut id) };
        // SAFETY: the host keeps nothing of a refused tool, so the box is still ours.
        check(status).map(|()| id).inspect_err(|_| drop(unsafe { Box::from_raw(data) }))
    }

    /// A refused effect is disposed of at once, since nothing else would do it.
    pub fn register_effect(self, effect: Dispose) -> Result<Id, Status> {
        let data = Box::into_raw(Box::new((self, effect))).cast();
        let mut id = 0;
        // SAFETY: `data` lives until `dispose`.
        let status = unsafe { (self.0.register_effect)(self.0, data, Some(dispose), &mut id) };
        // SAFETY: the host never disposes of a refused effect, so this is the only time.
        check(status).map(|()| id).inspect_err(|_| unsafe { dispose(data) })
    }

    pub fn unregister(self, id: Id) {
        // SAFETY: a plain call.
        unsafe { (self.0.unregister)(self.0, id) };
    }

    pub fn complete(self, call: Id, value: &[u8]) {
        // SAFETY: a plain call.
        unsafe { (self.0.complete)(self.0, call, Str::new(value)) };
    }

    pub fn fail(self, call: Id, code: &str, message: &str) {
        // SAFETY: a plain call.
        unsafe { (self.0.fail)(self.0, call, code.into(), message.into()) };
    }

    pub fn attach(self, call: Id, media_type: &str, bytes: &[u8]) -> Result<(), Status> {
        let Str { ptr, len } = Str::new(bytes);
        // SAFETY: a plain call, and `ptr` and `len` come from one slice.
        check(unsafe { (self.0.attach)(self.0, call, media_type.into(), ptr, len) })
    }

    pub fn progress(self, call: Id, done: f64, total: f64, message: &str) {
        // SAFETY: a plain call.
        unsafe { (self.0.progress)(self.0, call, done, total, message.into()) };
    }

    pub fn is_cancelled(self, call: Id) -> bool {
        // SAFETY: a plain call.
        unsafe { (self.0.is_cancelled)(self.0, call) }
    }

    /// The receiver gets the outcome's JSON.
    pub fn call_tool(
        self,
        parent: Id,
        name: &str,
        args: &[u8],
    ) -> Result<oneshot::Receiver<Vec<u8>>, Status> {
        let (reply, outcome) = oneshot::channel();
        let data: *mut Reply = Box::into_raw(Box::new(reply));
        // SAFETY: `data` lives until `done`.
        let status = unsafe {
            (self.0.call_tool)(self.0, parent, name.into(), Str::new(args), data.cast(), Some(done))
        };
        // SAFETY: `done` never runs for a refused call, so the box is still ours.
        check(status).map(|()| outcome).inspect_err(|_| drop(unsafe { Box::from_raw(data) }))
    }

    pub fn log(self, level: i32, message: &str) {
        // SAFETY: a plain call.
        unsafe { (self.0.log)(self.0, level, message.into()) };
    }
}

fn check(status: Status) -> Result<(), Status> {
    if status == abi::OK { Ok(()) } else { Err(status) }
}

unsafe extern "C" fn apply(host: *const abi::Host, context: Str) -> Status {
    // SAFETY: the host's table lasts as long as the process, and `context` until we return.
    let (host, context) = unsafe { (Host(&*host), context.as_bytes()) };
    let applied = panic::catch(|| {
        runtime::mark_entry_thread();
        APPLY.get().expect("set by `entry`")(&Context::parse(host, context)?)
    });
    match applied.flatten() {
        Ok(()) => abi::OK,
        Err(error) => {
            Log(host).error(format_args!("{error:#}"));
            abi::FAILED
        }
    }
}

unsafe extern "C" fn execute(data: *mut c_void, id: Id, args: Str) {
    // SAFETY: `data` is the box of `register_tool`, which is released only after its last call and
    // used only on the entry thread. `args` lasts until we return.
    let ((host, body), args) = unsafe { (&*data.cast::<(Host, Body)>(), args.as_bytes()) };
    let call = Call { host: *host, id };
    if let Err(error) = panic::catch(|| body(call, args)).flatten() {
        execute::answer(call, Err(error));
    }
}

extern "C" fn cancel(_: *mut c_void, call: Id) {
    execute::cancel(call);
}

unsafe extern "C" fn release(data: *mut c_void) {
    // SAFETY: `data` is the box of `register_tool`, and the host releases it once.
    let (host, body) = *unsafe { Box::from_raw(data.cast::<(Host, Body)>()) };
    clean_up(host, "releasing a tool", || drop(body));
}

unsafe extern "C" fn dispose(data: *mut c_void) {
    // SAFETY: `data` is the box of `register_effect`, which is disposed of once.
    let (host, effect) = *unsafe { Box::from_raw(data.cast::<(Host, Dispose)>()) };
    clean_up(host, "disposing of an effect", effect);
}

unsafe extern "C" fn done(data: *mut c_void, outcome: Str) {
    // SAFETY: `data` is the box of `call_tool`, `done` runs once, and `outcome` lasts until we return.
    let (reply, outcome) = unsafe { (Box::from_raw(data.cast::<Reply>()), outcome.as_bytes()) };
    // Sending runs the waker of whichever executor waits, if one still does.
    let _ = panic::catch(|| reply.send(outcome.to_vec()));
}

fn clean_up(host: Host, what: &str, work: impl FnOnce()) {
    let _runtime = runtime::enter_if_started();
    if let Err(error) = panic::catch(work) {
        Log(host).error(format_args!("{what}: {error}"));
    }
}
