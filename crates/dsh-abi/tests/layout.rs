//! Holds the header and its mirror to one frozen table, each through its own compiler.

use std::io::Write;
use std::mem::offset_of;
use std::process::{Command, Stdio};

use dsh_abi::*;

macro_rules! layout {
    ($rust:ty, $c:literal, $size:literal, $($field:ident: $offset:literal),*) => {
        vec![
            (format!("sizeof({})", $c), size_of::<$rust>(), $size),
            $((format!("offsetof({}, {})", $c, stringify!($field)), offset_of!($rust, $field), $offset)),*
        ]
    };
}

macro_rules! constants {
    ($($name:ident: $value:literal),*) => {
        vec![$((format!("DSH_{}", stringify!($name)), $name as usize, $value)),*]
    };
}

/// A C expression, its value in Rust, and its frozen value on a 64-bit target.
fn facts() -> Vec<(String, usize, usize)> {
    [
        layout!(Str, "dsh_str", 16, ptr: 0, len: 8),
        layout!(Plugin, "dsh_plugin", 16, size: 0, abi_version: 4, apply: 8),
        layout!(Tool, "dsh_tool", 56, size: 0, definition: 8, data: 24, execute: 32, cancel: 40,
            release: 48),
        layout!(Host, "dsh_host", 96, size: 0, register_tool: 8, register_effect: 16,
            unregister: 24, complete: 32, fail: 40, attach: 48, progress: 56, is_cancelled: 64,
            call_tool: 72, log: 80, get_extension: 88),
        layout!(Registry, "dsh_registry", 24, size: 0, add: 8, request: 16),
        constants!(ABI_VERSION: 1, OK: 0, INVALID: 1, DUPLICATE: 2, STALE: 3, FAILED: 4,
            LOG_ERROR: 1, LOG_WARN: 2, LOG_INFO: 3, LOG_DEBUG: 4),
    ]
    .concat()
}

fn compiles(language: &str, standard: &str, source: &str) -> bool {
    let mut compiler = Command::new("cc")
        .args(["-x", language, standard, "-pedantic", "-Wall", "-Wextra", "-Werror"])
        .args(["-fsyntax-only", "-Iinclude", "-"])
        .stdin(Stdio::piped())
        .spawn()
        .expect("a C compiler named cc");
    write!(compiler.stdin.take().unwrap(), "#include <dsh.h>\n{source}\n").unwrap();
    compiler.wait().unwrap().success()
}

#[test]
fn rust_has_the_frozen_layout() {
    for (what, actual, frozen) in facts() {
        assert_eq!(actual, frozen, "{what}");
    }
}

#[test]
fn c_has_the_frozen_layout() {
    let assertion =
        |(what, _, frozen)| format!("_Static_assert({what} == {frozen}, \"{what}\");\n");
    assert!(compiles("c", "-std=c11", &facts().into_iter().map(assertion).collect::<String>()));
}

#[test]
fn the_header_is_pedantic_c99_and_cpp() {
    let source = r#"void f(const dsh_host *h) {
        if (DSH_HAS(h, log)) h->log(h, DSH_LOG_INFO, DSH_STR("a" "b"));
        h->log(h, DSH_LOG_INFO, dsh_cstr(NULL));
    }"#;
    assert!(compiles("c", "-std=c99", source));
    assert!(compiles("c++", "-std=c++11", source));
}

#[test]
fn the_literal_macro_refuses_a_pointer() {
    assert!(compiles("c", "-std=c99", "dsh_str f(const char *p) { return dsh_cstr(p); }"));
    assert!(!compiles("c", "-std=c99", "dsh_str f(const char *p) { return DSH_STR(p); }"));
}
