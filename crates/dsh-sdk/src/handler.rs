//! The functions by which the host runs a tool or other handler. No panic gets past them.

use std::ffi::c_void;

use dsh_abi::{self as abi, Id, Status, Str};

use crate::execute::{self, Body};
use crate::host::{Host, clean_up};
use crate::{Call, panic};

/// A tool has no `kind`, so that it needs no extension.
pub(crate) fn register(
    host: Host,
    kind: Option<(&abi::Registry, &str)>,
    definition: &str,
    body: Body,
) -> Result<Id, Status> {
    let data = Box::into_raw(Box::new((host, body)));
    let tool = abi::Tool {
        size: size_of::<abi::Tool>() as u32,
        definition: definition.into(),
        data: data.cast(),
        execute: Some(execute),
        cancel: Some(cancel),
        release: Some(release),
    };
    // SAFETY: `data` is the box that the functions below expect, and lives until `release`.
    let registered = unsafe { host.register(kind, &tool) };
    // SAFETY: the host keeps nothing of a refused tool, so the box is still ours.
    registered.inspect_err(|_| drop(unsafe { Box::from_raw(data) }))
}

unsafe extern "C" fn execute(data: *mut c_void, id: Id, args: Str) {
    // SAFETY: `data` is the box of `register`, which is released only after its last call and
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
    // SAFETY: `data` is the box of `register`, and the host releases it once.
    let (host, body) = *unsafe { Box::from_raw(data.cast::<(Host, Body)>()) };
    clean_up(host, "releasing a handler", || drop(body));
}
