//! Finding rows, and keeping them.

use std::fs;
use std::os::unix::fs::symlink;

use jiff::{SignedDuration, Timestamp};
use rustix::process::Signal;

use super::*;

/// Gives the file of the hour that was so many `hours` ago.
fn hour(hours: i64) -> (String, i64) {
    let time = Timestamp::now() - SignedDuration::from_hours(hours);
    (format!("{LOG}/{}.v1.tsv", time.strftime("%Y-%m-%dT%H")), time.as_millisecond())
}

fn plant(dsh: &Dsh, hours: i64, rows: &[(&str, &str)]) {
    let (file, at) = hour(hours);
    let row =
        |(caller, tool): &(_, _)| format!("{at}\t{tool}\t{caller}\t\tmcp\tp\tOK\t5\t\t\t\t\t\t\n");
    dsh.write(file, String::from_iter(rows.iter().map(row)));
}

#[test]
fn rows_are_filtered_limited_and_expire() {
    let dsh = user();
    plant(&dsh, 31 * 24, &[("ann", "expired")]);
    plant(&dsh, 50, &[("ann", "git_log"), ("bo", "git_diff")]);
    plant(&dsh, 3, &[("ann", "file_read"); 120]);
    dsh.call("inner", json!({})).success();
    assert_eq!(dsh.files(LOG).len(), 3);
    for (options, expected) in [
        ("--tool git_*", &["ann git_log", "bo git_diff"][..]),
        ("--tool git_* --caller bo --since 3d", &["bo git_diff"]),
        ("--tool git_* --since 2d", &[]),
        ("--since 90m", &["tool inner"]),
        ("--since 2001-01-01 --limit 2", &["ann file_read", "tool inner"]),
    ] {
        assert_eq!(dsh.logged(options, "caller tool"), expected, "{options}");
    }
    assert_eq!(dsh.logged("", "tool").len(), 123);
    assert_eq!(dsh.run(["log"]).success().warns("The latest 100").stdout.lines().count(), 101);
    dsh.run(["log", "--since", "lately"]).exits(2).warns("such as 30m");

    dsh.run(["profile", "set", "log.days=1"]).success();
    assert_eq!((dsh.logged("", "tool").len(), dsh.files(LOG).len()), (121, 2));
    dsh.run(["profile", "set", "log.days=0"]).success();
    fs::remove_dir_all(dsh.path(LOG)).unwrap();
    dsh.call("inner", json!({})).success();
    dsh.run(["log"]).success().warns("keeps no log");
    assert!(dsh.files(LOG).is_empty());
}

#[test]
fn several_hosts_write_at_once_while_one_follows_and_a_kill_loses_nothing_that_was_shown() {
    let dsh = user();
    dsh.call("broken", json!({})).exits(1);
    let follower = dsh.spawn(["log", "--follow", "--json"]);
    follower.wait_for("TOOL_FAILED");
    let hosts = [(); 3].map(|()| dsh.mcp());
    std::thread::scope(|scope| {
        for mcp in &hosts {
            scope.spawn(|| {
                for id in Vec::from_iter((0..300).map(|_| mcp.begin("inner", json!({})))) {
                    mcp.reply(id).value();
                }
            });
        }
    });
    wait_until("every row", || dsh.logged("--tool inner", "outcome").len() == 900);
    for mcp in &hosts {
        mcp.signal(Signal::KILL);
    }
    dsh.call("last", json!({})).exits(1);
    follower.wait_for("UNKNOWN_TOOL");
    follower.signal(Signal::INT);
    let followed = follower.finish();
    let is_row = |line: &&str| serde_json::from_str::<Value>(line).unwrap().is_object();
    assert_eq!(followed.success().never_says("warning").stdout.lines().filter(is_row).count(), 902);
    let times = dsh.logged("", "at");
    assert!(times.len() == 902 && times.is_sorted());
}

#[test]
fn a_full_disk_fails_no_call_and_is_told_once_with_its_toll() {
    let dsh = user();
    fs::create_dir_all(dsh.path(LOG)).unwrap();
    let files = [0, -1].map(|hours| dsh.path(hour(hours).0));
    for file in &files {
        symlink("/dev/full", file).unwrap();
    }
    dsh.call("inner", json!({})).success().warns("No space left").warns("1 call was not written");
    let mcp = dsh.mcp();
    mcp.call("inner", json!({})).value();
    mcp.wait_for_log("No space left");
    // Half a row is what a disk has room for as it fills.
    for file in &files {
        dsh.write("half", "\n1798731905944\tinner\t");
        fs::rename(dsh.path("half"), file).unwrap();
    }
    mcp.call("broken", json!({})).error("TOOL_FAILED");
    mcp.finish().success().warns("1 call was not written");
    assert_eq!(dsh.logged("", "tool"), ["broken"]);
    dsh.run(["log"]).success().warns("cut short");
}

#[test]
fn format_1_stays_readable_and_a_newer_one_is_reported() {
    let dsh = Dsh::new();
    dsh.write(format!("{LOG}/2026-12-31T15.v1.tsv"), include_str!("../format-1/log.tsv"));
    dsh.write(format!("{LOG}/2026-12-31T16.v2.tsv"), "?");
    dsh.run(["profile", "set", "log.days=4000000000"]).success();
    let first = json!({
        "at": 1798731905944_u64, "caller": "ann", "tool": "greet", "plugin": "hello", "outcome": "OK",
        "ms": 2.684, "frontEnd": "mcp", "token": "ann", "client": "inspector", "parent": "run_code",
        "approval": "once", "approvedBy": "ann", "arguments": { "name": "Bo" },
    });
    assert_eq!(dsh.run(["log", "--json"]).success().warns("format 2 is newer").json()[0], first);
    assert_eq!(dsh.logged("--caller chat", "tool plugin session"), ["nope null s1"]);
}
