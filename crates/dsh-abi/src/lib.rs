//! The Rust mirror of `include/dsh.h`, which is the specification: read the rules there.
//!
//! A library exports [`ENTRY_SYMBOL`], which returns a [`Plugin`]. Its `apply` gets a [`Host`], and
//! registers each [`Tool`] with it. To write a plugin in Rust, use `dsh-sdk` instead.

#![no_std]

use core::ffi::c_void;

pub const ABI_VERSION: u32 = 1;
pub const ENTRY_SYMBOL: &str = "dsh_plugin_entry";
pub const EXT_REGISTRY: &str = "dsh.registry/1";

pub type Id = u64;

pub type Status = i32;
pub const OK: Status = 0;
pub const INVALID: Status = 1;
pub const DUPLICATE: Status = 2;
pub const STALE: Status = 3;
pub const FAILED: Status = 4;

pub const LOG_ERROR: i32 = 1;
pub const LOG_WARN: i32 = 2;
pub const LOG_INFO: i32 = 3;
pub const LOG_DEBUG: i32 = 4;

/// `dsh_str`: borrowed text.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Str {
    pub ptr: *const u8,
    pub len: usize,
}

impl Str {
    pub const fn new(bytes: &[u8]) -> Self {
        Self { ptr: bytes.as_ptr(), len: bytes.len() }
    }

    /// # Safety
    /// Unless it is null, `ptr` must point to `len` bytes that stay unchanged for `'a`.
    pub unsafe fn as_bytes<'a>(self) -> &'a [u8] {
        if self.ptr.is_null() {
            return &[];
        }
        // SAFETY: the caller's promise.
        unsafe { core::slice::from_raw_parts(self.ptr, self.len) }
    }
}

impl From<&str> for Str {
    fn from(text: &str) -> Self {
        Self::new(text.as_bytes())
    }
}

pub type Entry = unsafe extern "C" fn() -> *const Plugin;
pub type Apply = unsafe extern "C" fn(host: *const Host, context: Str) -> Status;
pub type Execute = unsafe extern "C" fn(data: *mut c_void, call: Id, args: Str);
pub type Cancel = unsafe extern "C" fn(data: *mut c_void, call: Id);
pub type Dispose = unsafe extern "C" fn(data: *mut c_void);
pub type Done = unsafe extern "C" fn(data: *mut c_void, outcome: Str);
pub type Ask = unsafe extern "C" fn(*const Host, Id, Str, Str, *mut c_void, Option<Done>) -> Status;

/// `dsh_tool`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Tool {
    pub size: u32,
    pub definition: Str,
    pub data: *mut c_void,
    pub execute: Option<Execute>,
    pub cancel: Option<Cancel>,
    pub release: Option<Dispose>,
}

/// `dsh_host`. Every host has all the fields of version 1, so none of these is optional.
#[repr(C)]
pub struct Host {
    pub size: u32,
    pub register_tool: unsafe extern "C" fn(*const Host, *const Tool, *mut Id) -> Status,
    pub register_effect:
        unsafe extern "C" fn(*const Host, *mut c_void, Option<Dispose>, *mut Id) -> Status,
    pub unregister: unsafe extern "C" fn(*const Host, Id) -> Status,
    pub complete: unsafe extern "C" fn(*const Host, Id, Str) -> Status,
    pub fail: unsafe extern "C" fn(*const Host, Id, Str, Str) -> Status,
    pub attach: unsafe extern "C" fn(*const Host, Id, Str, *const u8, usize) -> Status,
    pub progress: unsafe extern "C" fn(*const Host, Id, f64, f64, Str) -> Status,
    pub is_cancelled: unsafe extern "C" fn(*const Host, Id) -> bool,
    pub call_tool: Ask,
    pub log: unsafe extern "C" fn(*const Host, i32, Str),
    pub get_extension: unsafe extern "C" fn(*const Host, Str) -> *const c_void,
}

/// `dsh_registry`.
#[repr(C)]
pub struct Registry {
    pub size: u32,
    pub add: unsafe extern "C" fn(*const Host, Str, *const Tool, *mut Id) -> Status,
    pub request: Ask,
}

/// `dsh_plugin`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Plugin {
    pub size: u32,
    pub abi_version: u32,
    pub apply: Option<Apply>,
}
