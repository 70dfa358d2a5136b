//! The `dsh_host` table. Each function turns raw arguments into values, and leaves the rules to
//! [`State`](super::state::State).

use std::ffi::c_void;

use dsh_abi::{self as abi, Dispose, Done, Host, Id, Registry, Status, Str};
use dsh_tool::{CallError, Code, HandlerKind, Progress, Registration};
use dsh_wire::{MAX_TEXT, Method};
use serde::de::{DeserializeOwned, IgnoredAny};

use super::loader::read_sized;
use super::state::{Data, Handler, state};

pub(super) static TABLE: Host = Host {
    size: size_of::<Host>() as u32,
    register_tool,
    register_effect,
    unregister,
    complete,
    fail,
    attach,
    progress,
    is_cancelled,
    call_tool,
    log,
    get_extension,
};

static REGISTRY: Registry = Registry { size: size_of::<Registry>() as u32, add, request };

/// Only for the arguments of the functions below, which the ABI keeps valid until they return.
fn bytes(text: &Str) -> &[u8] {
    // SAFETY: as above; the borrow ends with the argument.
    unsafe { text.as_bytes() }
}

fn text(text: &Str) -> String {
    let bytes = bytes(text);
    String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_TEXT)]).into_owned()
}

/// # Safety
/// `out` is null or writable.
unsafe fn give_id(result: Result<Id, Status>, out: *mut Id) -> Status {
    if let (Ok(id), false) = (result, out.is_null()) {
        // SAFETY: the caller's promise.
        unsafe { out.write(id) };
    }
    result.err().unwrap_or(abi::OK)
}

unsafe extern "C" fn register_tool(
    host: *const Host,
    tool: *const abi::Tool,
    id: *mut Id,
) -> Status {
    // SAFETY: the ABI's rules are the same for both.
    unsafe { add(host, "tool".into(), tool, id) }
}

unsafe extern "C" fn register_effect(
    _: *const Host,
    data: *mut c_void,
    dispose: Option<Dispose>,
    id: *mut Id,
) -> Status {
    let Some(dispose) = dispose else {
        return state().refuse(abi::INVALID, "an effect lacks `dispose`".into());
    };
    // SAFETY: the ABI's rule for `id`.
    unsafe { give_id(state().register_effect(dispose, Data(data)), id) }
}

extern "C" fn unregister(_: *const Host, id: Id) -> Status {
    state().unregister(id)
}

extern "C" fn complete(_: *const Host, call: Id, value: Str) -> Status {
    let value = bytes(&value);
    let parsed = str::from_utf8(value)
        .map_err(|error| error.to_string())
        .and_then(|json| serde_json::from_str::<IgnoredAny>(json).map_err(|e| e.to_string()));
    match parsed {
        Ok(_) => state().complete(call, value),
        Err(cause) => {
            let error = Code::InvalidToolOutput.error(format!("the result is not JSON: {cause}"));
            state().reject(call, error)
        }
    }
}

extern "C" fn fail(_: *const Host, call: Id, code: Str, message: Str) -> Status {
    state().fail(call, CallError::reported(&text(&code), &text(&message)))
}

extern "C" fn attach(_: *const Host, call: Id, media: Str, ptr: *const u8, len: usize) -> Status {
    state().attach(call, text(&media), bytes(&Str { ptr, len }))
}

extern "C" fn progress(_: *const Host, call: Id, done: f64, total: f64, message: Str) -> Status {
    if !(done.is_finite() && total.is_finite()) {
        return abi::INVALID;
    }
    state().progress(call, Progress { done, total, message: text(&message) })
}

extern "C" fn is_cancelled(_: *const Host, call: Id) -> bool {
    state().is_cancelled(call)
}

extern "C" fn call_tool(
    _: *const Host,
    parent: Id,
    name: Str,
    args: Str,
    data: *mut c_void,
    done: Option<Done>,
) -> Status {
    let Some(done) = done else { return abi::INVALID };
    state().request(parent, Method::CallTool { name: text(&name) }, bytes(&args), done, Data(data))
}

extern "C" fn log(_: *const Host, level: i32, message: Str) {
    state().log(level, text(&message));
}

extern "C" fn get_extension(_: *const Host, name: Str) -> *const c_void {
    match bytes(&name) == abi::EXT_REGISTRY.as_bytes() {
        true => (&raw const REGISTRY).cast(),
        false => std::ptr::null(),
    }
}

unsafe extern "C" fn add(
    _: *const Host,
    kind: Str,
    handler: *const abi::Tool,
    id: *mut Id,
) -> Status {
    let Some(kind) = named::<HandlerKind>(&kind) else {
        let reason = format!("there is no kind of handler `{}`", text(&kind));
        return state().refuse(abi::INVALID, reason);
    };
    let incomplete =
        || state().refuse(abi::INVALID, "a `dsh_tool` lacks `size` or `execute`".into());
    // SAFETY: the plugin passes null or a `dsh_tool`, for which zero is a valid field.
    let Some(given) = (unsafe { read_sized(handler) }) else { return incomplete() };
    let definition = bytes(&given.definition);
    let parsed = Registration::parse(kind, definition);
    if given.execute.is_none()
        && parsed.as_ref().map_or(kind == HandlerKind::Tool, Registration::needs_code)
    {
        return incomplete();
    }
    let handler = match parsed {
        Ok(parsed) => Handler::new(&parsed, &given),
        Err(reason) => return state().refuse(abi::INVALID, reason),
    };
    // The lock is held until the id is written, since a call on the entry thread may read it.
    let mut state = state();
    // SAFETY: the ABI's rule for `id`.
    unsafe { give_id(state.register_handler(handler, definition), id) }
}

extern "C" fn request(
    _: *const Host,
    parent: Id,
    method: Str,
    params: Str,
    data: *mut c_void,
    done: Option<Done>,
) -> Status {
    let (Some(done), Some(method)) = (done, named(&method)) else { return abi::INVALID };
    state().request(parent, method, bytes(&params), done, Data(data))
}

/// The variant that the header calls so.
fn named<T: DeserializeOwned>(name: &Str) -> Option<T> {
    serde_json::from_value(text(name).into()).ok()
}
