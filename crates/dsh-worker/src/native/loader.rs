//! Opens a library and finds its `apply`.

use std::error::Error;
use std::mem::MaybeUninit;
use std::path::Path;

use dsh_abi::{ABI_VERSION, Apply, ENTRY_SYMBOL, Entry, Plugin};

const EXPORT_HINT: &str =
    "export it as dsh.h declares; in Rust, add `dsh_sdk::export_plugin!(apply)`";

/// Fails with a reason and a hint.
pub(super) fn open(path: &Path) -> Result<Apply, (String, &'static str)> {
    // SAFETY: running the library's constructors is what this process is for.
    let library = unsafe { dsh_os::load_library(path) }.map_err(|error| {
        let cause = error.source().map_or_else(|| error.to_string(), ToString::to_string);
        let hint = "install the shared libraries that it needs, or build it again on this machine";
        (format!("the library cannot be loaded: {cause}"), hint)
    })?;
    // Leaked, because a library is never unmapped.
    let library = Box::leak(Box::new(library));
    // SAFETY: the header fixes the symbol's type.
    let entry = unsafe { library.get::<Entry>(ENTRY_SYMBOL) }
        .map_err(|_| (format!("the library does not export `{ENTRY_SYMBOL}`"), EXPORT_HINT))?;
    // SAFETY: the entry returns null or a `dsh_plugin`, for which zero is a valid field.
    let plugin: Plugin = unsafe { read_sized(entry()) }
        .ok_or_else(|| (format!("`{ENTRY_SYMBOL}` returned NULL"), EXPORT_HINT))?;
    match (plugin.abi_version, plugin.apply) {
        (1..=ABI_VERSION, Some(apply)) => Ok(apply),
        (0..=ABI_VERSION, _) => Err((
            "its `dsh_plugin` lacks `size`, `abi_version` or `apply`".into(),
            "fill it in as {sizeof(dsh_plugin), DSH_ABI_VERSION, apply}",
        )),
        (theirs, _) => Err((
            format!("it needs ABI version {theirs}, and this dsh has ABI version {ABI_VERSION}"),
            "upgrade dsh, or build the plugin against this dsh's header",
        )),
    }
}

/// Copies as much of a struct as both sides know, and leaves the rest zero.
///
/// # Safety
/// `T` begins with a `u32` size and may be all zero. `source` is null, or points to that many bytes.
pub(super) unsafe fn read_sized<T>(source: *const T) -> Option<T> {
    if source.is_null() {
        return None;
    }
    let mut copy = MaybeUninit::<T>::zeroed();
    // SAFETY: the caller's promise. Rounding down never copies half a pointer.
    unsafe {
        let size = (source.cast::<u32>().read() as usize).min(size_of::<T>());
        let size = size - size % align_of::<T>();
        source.cast::<u8>().copy_to_nonoverlapping(copy.as_mut_ptr().cast(), size);
        Some(copy.assume_init())
    }
}
