//! The function by which the host applies the plugin. No panic gets past it.

use std::ffi::c_void;
use std::sync::OnceLock;

use anyhow::Result;
use dsh_abi::{self as abi, Status, Str};

use crate::host::Host;
use crate::{Context, Log, panic, runtime};

type Apply = fn(&Context) -> Result<()>;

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

unsafe extern "C" fn apply(host: *const abi::Host, context: Str) -> Status {
    // SAFETY: the host's table lasts as long as the process, and `context` until we return.
    let (host, context) = unsafe { (Host::adopt(host), context.as_bytes()) };
    let Some(host) = host else {
        // Not even its `log` can be relied on.
        eprintln!("the host lacks functions of ABI version 1, which this plugin needs");
        return abi::FAILED;
    };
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
