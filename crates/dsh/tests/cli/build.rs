//! `dsh plugin build`, and the builds that other commands start.

use std::fs::{self, File};
use std::time::SystemTime;

use rustix::process::Signal;

use crate::harness::{Dsh, Plugin, Run, compile};

/// A folder whose `main` doesn't exist until `command` has run.
fn unbuilt(dsh: &Dsh, command: &str) -> String {
    let lab = Plugin::lab("lab").yaml(&format!("build: {command}"));
    let folder = dsh.create(lab.file("ready", compile("lab", &[])));
    fs::remove_file(dsh.path("lab/dist/libplugin.so")).unwrap();
    folder
}

const COPY: &str = "cp ready dist/libplugin.so";

#[test]
fn add_builds_a_missing_main_and_shows_the_command() {
    let dsh = Dsh::new();
    dsh.run(["plugin", "add", &unbuilt(&dsh, COPY)]).success().warns(COPY);
    dsh.run(["tool", "call", "echo"]).success();
}

#[test]
fn what_a_build_prints_stays_off_stdout() {
    let dsh = Dsh::new();
    let lab = unbuilt(&dsh, &format!("echo compiling && {COPY}"));
    assert_eq!(dsh.run(["tool", "call", "version", "--plugin", &lab]).success().json(), 1);
}

#[test]
fn add_does_not_build_a_main_that_exists() {
    Dsh::new().add(Plugin::lab("lab").yaml("build: exit 1")).success();
}

#[test]
fn build_defaults_to_the_current_folder() {
    let dsh = Dsh::new();
    let lab = dsh.path(unbuilt(&dsh, COPY));
    Run::of(dsh.command(["plugin", "build"]).current_dir(lab)).success();
    assert!(dsh.path("lab/dist/libplugin.so").exists());
}

#[test]
fn a_failed_build_shows_its_output_and_adds_nothing() {
    let dsh = Dsh::new();
    let lab = unbuilt(&dsh, "echo broken | tr a-z A-Z; exit 3");
    dsh.run(["plugin", "add", &lab]).fails_with("BROKEN");
    dsh.run(["plugin", "build", &lab]).fails_with("BROKEN");
    assert!(dsh.names("plugin").is_empty());
}

#[test]
fn a_signal_to_dsh_alone_ends_all_that_a_build_has_started() {
    for (command, signal) in [("build", Signal::TERM), ("add", Signal::INT), ("dev", Signal::TERM)]
    {
        let dsh = Dsh::new();
        let lab = unbuilt(&dsh, "cd ..; sleep 600 | (sleep 600 & echo begun >journal; wait); true");
        let build = dsh.spawn(["plugin", command, &lab]);
        dsh.wait_for_journal("begun");
        build.signal(signal);
        build.finish().never_says("failed");
        dsh.wait_for_no_processes();
    }
}

#[test]
fn a_build_that_writes_no_main_says_so() {
    let dsh = Dsh::new();
    dsh.run(["plugin", "build", &unbuilt(&dsh, "exit 0")]).fails_with("does not exist");
}

#[test]
fn a_plugin_with_no_way_to_build_says_what_to_add() {
    let dsh = Dsh::new();
    dsh.run(["plugin", "build", &dsh.create(Plugin::lab("lab"))]).fails_with("`build");
}

#[test]
fn a_cargo_library_lands_at_main_wherever_the_target_folder_is() {
    let dsh = Dsh::new();
    dsh.write("rusty/cordis.yml", "{name: rusty, version: 1, main: dist/rusty}");
    let project = "[package]\nname = 'other'\n[lib]\ncrate-type = ['cdylib']\n[workspace]";
    dsh.write("rusty/Cargo.toml", project);
    dsh.write("rusty/src/lib.rs", "");
    let mut build = dsh.command(["plugin", "build", "rusty"]);
    Run::of(build.env("CARGO_TARGET_DIR", dsh.path("far"))).success().warns("cargo build");
    assert!(dsh.path("rusty/dist/librusty.so").exists());
}

#[test]
fn a_main_older_than_its_sources_is_a_warning() {
    let dsh = Dsh::new();
    let lab = dsh.create(Plugin::lab("lab").file("src/edited.c", ""));
    let main = File::open(dsh.path("lab/dist/libplugin.so")).unwrap();
    main.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    dsh.run(["plugin", "add", &lab]).success().warns("warning").warns("edited.c");
    dsh.run(["tool", "call", "echo", "--plugin", &lab]).success().warns("edited.c");
}

#[test]
fn cargo_builds_for_a_debugger_on_request() {
    let dsh = Dsh::new();
    dsh.write("r/cordis.yml", "{name: r, version: 1.0.0, main: dist/r}");
    let project = "[package]\nname = 'r'\nedition = '2024'\n[lib]\ncrate-type = ['cdylib']\n";
    dsh.write("r/Cargo.toml", format!("{project}[profile.release]\nstrip = true\n[workspace]"));
    dsh.write(
        "r/src/lib.rs",
        "#[unsafe(no_mangle)] pub fn f(telling_name: u8) -> u8 { telling_name }",
    );
    for (options, has_variables) in [(&["--debug"][..], true), (&[], false)] {
        let mut build = dsh.command([&["plugin", "build", "r"], options].concat());
        Run::of(build.env_remove("CARGO_TARGET_DIR").env("CARGO_PROFILE_DEV_DEBUG", "true"))
            .success();
        let library = std::fs::read(dsh.path("r/dist/libr.so")).unwrap();
        assert_eq!(String::from_utf8_lossy(&library).contains("telling_name"), has_variables);
    }
    dsh.create(Plugin::lab("lab").yaml("build: 'true'"));
    dsh.run(["plugin", "build", "lab", "--debug"]).exits(2).warns("`--debug` is for Cargo");
}
