//! Libraries that cannot load, and libraries that need others.

use std::fs;

use rustix::process::Signal;
use serde_json::json;

use crate::harness::{Dsh, PROFILE, Plugin, Run, compile};

/// Tries to add a plugin, and checks that nothing came of it.
#[track_caller]
fn refused(plugin: Plugin) -> Run {
    let dsh = Dsh::with(Plugin::prefixed("other"));
    let before = dsh.read(PROFILE);
    let run = dsh.add(plugin);
    run.fails_with("hint:");
    assert_eq!(dsh.read(PROFILE), before);
    dsh.wait_for_no_processes();
    run
}

fn with_library(bytes: impl Into<Vec<u8>>) -> Plugin {
    Plugin::lab("lab").file("dist/libplugin.so", bytes)
}

/// A lab that links to `libcompanion.so`, and looks for it in `search_path`.
fn linked(dsh: &Dsh, search_path: &str) -> Plugin {
    dsh.write("sdk/libcompanion.so", compile("companion", &[]));
    Plugin::lab("lab")
        .flag("-DCOMPANION")
        .flag(&format!("-L{}", dsh.path("sdk").display()))
        .flag("-lcompanion")
        .flag(&format!("-Wl,-rpath,{search_path}"))
}

#[test]
fn a_missing_main_is_refused() {
    let lab = Plugin::lab("lab").file("cordis.yml", "{name: lab, version: 1, main: dist/absent}");
    refused(lab).warns("absent").warns("does not exist").warns("build");
}

#[test]
fn a_file_that_is_no_library_is_refused() {
    refused(with_library("just text\n")).warns("not a shared library");
    refused(with_library("")).warns("not a shared library");
}

#[test]
fn half_a_library_is_refused() {
    let library = compile("lab", &[]);
    refused(with_library(&library[..library.len() / 2])).warns("truncated");
}

#[test]
fn another_architecture_is_refused() {
    const ELF_MACHINE: usize = 18;
    const S390: u8 = 22;
    let mut library = compile("lab", &[]);
    library[ELF_MACHINE] = S390;
    refused(with_library(library)).warns("architecture").warns("s390x");
}

#[test]
fn a_library_without_the_entry_point_is_refused() {
    refused(Plugin::c("lab", "companion")).warns("dsh_plugin_entry");
}

#[test]
fn an_undefined_symbol_is_found_at_add_and_not_in_a_call() {
    refused(Plugin::lab("lab").flag("-DCOMPANION")).warns("companion_version");
}

#[test]
fn a_missing_shared_library_is_named() {
    let elsewhere = Dsh::new();
    refused(linked(&elsewhere, "$ORIGIN")).warns("libcompanion.so");
}

#[test]
fn a_higher_abi_version_is_refused_naming_both() {
    refused(Plugin::lab("lab").flag("-DABI=7")).warns("version 7").warns("version 1");
}

#[test]
fn a_failing_apply_shows_its_last_error() {
    refused(Plugin::lab("lab").preset("apply", "fail")).warns("the lab is closed");
}

#[test]
fn a_crash_while_loading_names_the_signal() {
    refused(Plugin::lab("lab").preset("apply", "crash")).warns("SIGSEGV");
    refused(Plugin::lab("lab").flag("-DCONSTRUCTOR=crash")).warns("SIGSEGV");
}

fn hanging_plugins() -> [Plugin; 2] {
    [Plugin::lab("lab").preset("apply", "hang"), Plugin::lab("lab").flag("-DCONSTRUCTOR=hang")]
}

#[test]
fn a_load_that_never_returns_fails_at_the_deadline() {
    for plugin in hanging_plugins() {
        let dsh = Dsh::new();
        dsh.limit("applyMs: 200");
        dsh.add(plugin).fails_with("200");
        assert!(dsh.names("plugin").is_empty());
        dsh.wait_for_no_processes();
    }
}

#[test]
fn ctrl_c_ends_a_load_that_never_returns() {
    for plugin in hanging_plugins() {
        let dsh = Dsh::new();
        dsh.limit("applyMs: 600000");
        let add = dsh.spawn(["plugin", "add", &dsh.create(plugin)]);
        dsh.wait_for_journal("hanging");
        add.signal(Signal::INT);
        add.finish().exits(130);
        assert!(dsh.names("plugin").is_empty());
        dsh.wait_for_no_processes();
    }
}

#[test]
fn libraries_are_found_through_origin() {
    for (search_path, folder) in [("$ORIGIN", "dist"), ("$ORIGIN/../lib", "lib")] {
        let dsh = Dsh::new();
        let companion = format!("{folder}/libcompanion.so");
        dsh.add(linked(&dsh, search_path).file(&companion, compile("companion", &[]))).success();
        assert_eq!(dsh.call("version", json!({})).value(), 7);
        fs::remove_file(dsh.path("lab").join(companion)).unwrap();
        assert_eq!(dsh.plugin("lab")["status"], "failed");
    }
}

#[test]
fn truncating_a_library_does_not_hurt_the_worker_that_runs_it() {
    let dsh = Dsh::new();
    let lab = linked(&dsh, "$ORIGIN").file("dist/libcompanion.so", compile("companion", &[]));
    dsh.add(lab).success();
    let call = dsh.spawn(["tool", "call", "poll"]);
    dsh.wait_for_journal("polling");
    dsh.write("lab/dist/libplugin.so", "");
    dsh.write("lab/dist/libcompanion.so", "");
    call.signal(Signal::INT);
    dsh.wait_for_journal("saw the cancellation");
    call.finish().exits(130);
}
