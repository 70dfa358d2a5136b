//! A plugin's own files change.

use std::fs::{self, File};
use std::io::Write;
use std::net::{Ipv4Addr, TcpListener, TcpStream};

use serde_json::json;

use super::*;
use crate::harness::{assert_mentions, compile, repository};

for_each_kind![
    a_rebuild_restarts_only_that_plugin,
    code_that_is_renamed_into_place_is_loaded,
    a_folder_that_is_deleted_and_built_again_is_still_followed,
    a_change_that_makes_no_event_is_found_by_polling,
    an_edited_manifest_takes_effect,
    a_running_call_finishes_on_the_old_code_however_long_it_takes,
    a_broken_build_leaves_the_old_code_serving_and_says_why,
    a_broken_manifest_leaves_the_old_code_serving_and_says_why,
    a_plugin_that_never_loaded_does_so_once_it_is_mended,
    a_rebuild_ends_an_apply_that_hangs,
    a_timer_that_outlives_its_plugin_affects_nothing,
    a_port_cannot_be_shared_by_overlapping_versions,
    restart_frees_the_port_first_and_makes_calls_wait,
    restart_brings_the_previous_version_back_if_the_new_one_fails,
];

fn a_rebuild_restarts_only_that_plugin(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind), other(kind)]);
    let (old, bystander) = (ask(&mcp, "pid"), ask(&mcp, "other_pid"));
    dsh.create(lab(kind).version(2));
    mcp.wait_for_version(2);
    mcp.wait_for_list_change();
    wait_for_exit(&old);
    assert_eq!(dsh.journal(), [&["apply"][..], &UNLOAD].concat());
    assert_eq!(ask(&mcp, "other_pid"), bystander);
}

fn code_that_is_renamed_into_place_is_loaded(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    for version in [2, 1] {
        dsh.create(lab(kind).version(version).folder("staged"));
        let code = |folder| dsh.path(folder).join(kind.main());
        fs::rename(code("staged"), code("lab")).unwrap();
        mcp.wait_for_version(version);
    }
}

fn a_folder_that_is_deleted_and_built_again_is_still_followed(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    for (folder, version) in [("lab/dist", 2), ("lab", 1), ("lab/dist", 2)] {
        fs::remove_dir_all(dsh.path(folder)).unwrap();
        dsh.create(lab(kind).version(version));
        mcp.wait_for_version(version);
    }
    fs::remove_dir_all(dsh.path("lab")).unwrap();
    mcp.wait_for_log("does not exist");
    assert_eq!(ask(&mcp, "version"), 2);
    dsh.create(lab(kind));
    mcp.wait_for_version(1);
}

fn a_change_that_makes_no_event_is_found_by_polling(kind: Kind) {
    let dsh = Dsh::with(lab(kind));
    let code = |folder| dsh.path(folder).join(kind.main());
    // The event of a write goes to the folder of the name that was opened, which nobody watches.
    dsh.create(lab(kind).folder("aside"));
    fs::remove_file(code("aside")).unwrap();
    fs::hard_link(code("lab"), code("aside")).unwrap();
    let mcp = Mcp::start(dsh.command(["mcp"]).env("DSH_POLL", "1"));
    mcp.wait_for_version(1);
    for version in [2, 1, 2] {
        dsh.create(lab(kind).version(version).folder("aside"));
        mcp.wait_for_version(version);
    }
}

fn an_edited_manifest_takes_effect(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind).preset("prefix", "old_")]);
    dsh.edit("lab/cordis.yml", "old_", "new_");
    wait_for_listing(&mcp, "new_echo", true);
    assert!(!lists(&mcp, "old_echo"));
}

fn a_running_call_finishes_on_the_old_code_however_long_it_takes(kind: Kind) {
    let (dsh, mcp) = serve_within("drainMs: 1", [lab(kind)]);
    let running = mcp.begin("gate", json!({}));
    dsh.wait_for_journal("at the gate");
    dsh.create(lab(kind).version(2));
    mcp.wait_for_version(2);
    mcp.call("sleep", json!({ "ms": 20 })).value();
    assert_eq!(times_noted(&dsh, "dispose last"), 0);
    dsh.write("gate", "");
    assert_eq!(mcp.reply(running).value(), 1);
    dsh.wait_for_journal("dispose first");
}

fn a_broken_build_leaves_the_old_code_serving_and_says_why(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    let pid = ask(&mcp, "pid");
    dsh.write(format!("lab/{}", kind.main()), "this is not code");
    mcp.wait_for_log("its previous version serves");
    mcp.wait_for_log(kind.main());
    dsh.create(lab(kind).version(2).preset("apply", "fail"));
    mcp.wait_for_log("the lab is closed");
    assert_eq!(ask(&mcp, "pid"), pid);
    dsh.create(lab(kind).version(2));
    mcp.wait_for_version(2);
}

fn a_broken_manifest_leaves_the_old_code_serving_and_says_why(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    let pid = ask(&mcp, "pid");
    dsh.write("lab/cordis.yml", "name: [");
    mcp.wait_for_log("its previous version serves");
    mcp.wait_for_log("cordis.yml");
    assert_eq!(ask(&mcp, "pid"), pid);
    dsh.create(lab(kind).version(2));
    mcp.wait_for_version(2);
}

fn a_plugin_that_never_loaded_does_so_once_it_is_mended(kind: Kind) {
    let dsh = Dsh::with(lab(kind));
    fs::remove_dir_all(dsh.path("lab/dist")).unwrap();
    let mcp = dsh.mcp();
    assert_mentions(&mcp.call("echo", json!({})).error("PLUGIN_UNAVAILABLE"), "dist");
    dsh.create(lab(kind));
    wait_for_listing(&mcp, "echo", true);
}

fn a_rebuild_ends_an_apply_that_hangs(kind: Kind) {
    let (dsh, mcp) = serve_within("applyMs: 600000", [lab(kind)]);
    dsh.create(lab(kind).preset("apply", "hang"));
    dsh.wait_for_journal("hanging");
    assert_eq!(ask(&mcp, "version"), 1);
    dsh.create(lab(kind).version(2));
    mcp.wait_for_version(2);
    wait_until("the other workers to end", || dsh.processes().len() == kind.processes(1));
}

fn a_timer_that_outlives_its_plugin_affects_nothing(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind)]);
    let (old, tools) = (ask(&mcp, "pid"), mcp.tools());
    ask(&mcp, "timer");
    ask(&mcp, "register_at_unload");
    dsh.wait_for_journal("tick 1");
    dsh.create(lab(kind).version(2));
    wait_for_exit(&old);
    dsh.clear_journal();
    ask(&mcp, "timer");
    wait_until("three ticks", || times_noted(&dsh, "tick 2") >= 3);
    assert_eq!(times_noted(&dsh, "tick 1"), 0);
    assert_eq!(mcp.tools(), tools);
}

fn lab_with_a_port(kind: Kind) -> (Plugin, u16) {
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
    // A process that another test is starting holds a copy of that socket for a moment.
    wait_until("the port to be free", || !is_held(port));
    (lab(kind).preset("port", &port.to_string()), port)
}

fn is_held(port: u16) -> bool {
    TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok()
}

fn a_port_cannot_be_shared_by_overlapping_versions(kind: Kind) {
    let (lab, _) = lab_with_a_port(kind);
    let (dsh, mcp) = serve([lab.clone()]);
    dsh.create(lab.version(2));
    mcp.wait_for_log("the port is taken");
    assert_eq!(ask(&mcp, "version"), 1);
}

fn restart_frees_the_port_first_and_makes_calls_wait(kind: Kind) {
    let (lab, port) = lab_with_a_port(kind);
    let lab = lab.yaml("reload: restart");
    let (dsh, mcp) = serve([lab.clone()]);
    dsh.create(lab.version(2));
    mcp.wait_for_version(2);
    assert_eq!(dsh.journal(), [&UNLOAD[..], &["apply"]].concat());
    assert!(is_held(port));
}

fn restart_brings_the_previous_version_back_if_the_new_one_fails(kind: Kind) {
    let (lab, port) = lab_with_a_port(kind);
    let lab = lab.yaml("reload: restart");
    let (dsh, mcp) = serve([lab.clone()]);
    let first = ask(&mcp, "pid");
    // Swapped whole, so that the new code is never seen beside the manifest that lets it load.
    dsh.create(lab.clone().version(2).preset("apply", "fail").folder("staged"));
    fs::rename(dsh.path("lab"), dsh.path("old")).unwrap();
    fs::rename(dsh.path("staged"), dsh.path("lab")).unwrap();
    wait_until("a new worker", || ask(&mcp, "pid") != first);
    mcp.wait_for_log("the lab is closed");
    assert_eq!(ask(&mcp, "version"), 1);
    assert!(is_held(port));
    dsh.create(lab.version(2));
    mcp.wait_for_version(2);
}

#[test]
fn a_half_written_library_is_not_loaded_until_it_is_whole() {
    let (dsh, mcp) = serve([Plugin::lab("lab")]);
    let library = compile("lab", &["-DVERSION=2".into()]);
    let (head, tail) = library.split_at(library.len() / 2);
    let mut file = File::create(dsh.path("lab/dist/libplugin.so")).unwrap();
    file.write_all(head).unwrap();
    mcp.wait_for_log("truncated");
    assert_eq!(ask(&mcp, "version"), 1);
    file.write_all(tail).unwrap();
    drop(file);
    mcp.wait_for_version(2);
}

#[test]
fn a_library_that_crashes_as_it_opens_leaves_the_old_one_serving() {
    let (dsh, mcp) = serve([Plugin::lab("lab")]);
    dsh.create(Plugin::lab("lab").flag("-DCONSTRUCTOR=crash"));
    mcp.wait_for_log("SIGSEGV");
    assert_eq!(ask(&mcp, "version"), 1);
}

/// It may yet open another of its libraries.
#[test]
fn an_old_version_keeps_its_files_until_its_last_call_ends() {
    let (dsh, mcp) = serve([Plugin::lab("lab")]);
    let copies = || {
        let files = dsh.files("home");
        files.iter().filter(|file| file.ends_with("libplugin.so")).count()
    };
    let running = mcp.begin("gate", json!({}));
    dsh.wait_for_journal("at the gate");
    dsh.create(Plugin::lab("lab").version(2));
    mcp.wait_for_version(2);
    mcp.tools();
    assert_eq!(copies(), 2);
    dsh.write("gate", "");
    assert_eq!(mcp.reply(running).value(), 1);
    wait_until("the old copy to go", || copies() == 1);
}

#[test]
fn a_rust_plugin_with_a_thread_local_runs_its_new_code_when_rebuilt_in_place() {
    let (dsh, mcp) = serve([Plugin::rust("rusty", "rust-fixture")]);
    assert_eq!(ask(&mcp, "version"), "0001");
    let mut library = fs::read(dsh.path("rusty/dist/libplugin.so")).unwrap();
    let build = b"rust-fixture-build-0001";
    let at = library.windows(build.len()).position(|bytes| bytes == build).unwrap();
    library[at + build.len() - 1] = b'2';
    dsh.write("rusty/dist/libplugin.so", library);
    mcp.wait_for_list_change();
    assert_eq!(ask(&mcp, "version"), "0002");
}

#[test]
fn the_timer_example_stops_its_old_timer_when_its_period_changes() {
    let manifest = fs::read_to_string(repository().join("plugins/timer/cordis.yml")).unwrap();
    let manifest = manifest.replace("dist/timer", "dist/plugin");
    let (dsh, mcp) = serve([Plugin::rust("timer", "timer").file("cordis.yml", manifest)]);
    dsh.run(["plugin", "config", "dsh-plugin-timer", "periodMs=1"]).success();
    mcp.wait_for_log("timer stopped");
    wait_until("many ticks", || ask(&mcp, "timer_ticks")["ticks"].as_u64() > Some(50));
    assert_eq!(mcp.finish().success().stderr.matches("timer stopped").count(), 2);
}
