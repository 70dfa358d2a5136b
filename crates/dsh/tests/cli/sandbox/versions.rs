//! Each version of Landlock that this kernel has, with dsh kept from any later one.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use super::*;
use crate::harness::Running;

const CAP: &str = "DSH_LANDLOCK_VERSION";
const GRANTS: &str = "read: [$WORKSPACE/shown], write: [$WORKSPACE/inside]";
const SUPERVISED: &str = "-DSUPERVISED";

fn capped(dsh: &Dsh, version: u8, flags: &[&str], args: &[&str]) -> Command {
    let mut command = dsh.on_lesser_machine(flags, args);
    command.env(CAP, version.to_string());
    command
}

/// A host at each version, as in a container: with no namespaces.
fn hosts(dsh: &Dsh) -> impl Iterator<Item = Probes> {
    (1..=6).map(|version| {
        Probes(Mcp::start(&mut capped(dsh, version, &["-DLACKS=SYS_unshare"], &["mcp"])))
    })
}

fn listed(dsh: &Dsh, version: u8, flags: &[&str]) -> Value {
    Run::of(&mut capped(dsh, version, flags, &["plugin", "info", "held", "--json"]))
        .success()
        .json()
}

#[test]
fn files_the_network_and_programs_are_held_at_each() {
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0"), UdpSocket::bind("127.0.0.1:0"));
    let (tcp, udp) = (tcp.unwrap(), udp.unwrap());
    for kind in KINDS {
        let dsh = user_with(kind, GRANTS);
        for probes in hosts(&dsh) {
            probes.may("read", "shown/file");
            probes.may("write", "inside/new");
            probes.may_not("read", "outside/file");
            probes.may_not("read", PROFILE);
            probes.may_not("write", "shown/file");
            probes.may_not("tcp", tcp.local_addr().unwrap().port());
            probes.may_not("udp", udp.local_addr().unwrap().port());
            probes.may_not("fork", "");
            probes.may_not("signal", probes.0.pid());
        }
        let row = listed(&dsh, 1, &[]);
        assert_eq!((&row["confined"], &row["unenforced"]), (&json!(true), &json!([])));
    }
}

#[test]
fn no_file_is_emptied_that_may_not_be_written() {
    let dsh = user_with(Kind::Native, &format!("{GRANTS}, exec: true"));
    for probes in hosts(&dsh) {
        for way in ["by name", "to read", "for nothing", "by openat2"] {
            for file in ["shown/file", "outside/file"] {
                dsh.write(file, "text");
                probes.attempt("held", &format!("empty {way}"), &file);
                assert_eq!(dsh.read(file), "text", "{way}");
                assert_eq!(probes.attempt("free", &format!("empty {way}"), &file), "ok");
                assert_eq!(dsh.read(file), "", "{way}");
            }
        }
        probes.may("run", "echo a > inside/file && : > inside/file && truncate -s 1 inside/file");
    }
}

#[test]
fn signals_stay_within_the_sandbox() {
    let dsh = user_with(Kind::Native, "exec: true");
    for probes in hosts(&dsh) {
        for way in ["thread", "old thread", "queue", "group", "handle"] {
            probes.may_not(&format!("signal {way}"), probes.0.pid());
        }
        probes.may_not("run", format!("kill -CONT {}", probes.0.pid()));
        probes.may("run", "sleep 600 & kill $! && ! wait $!");
        probes.may("run", "set -m; (sleep 600; :) & kill -- -$!");
        probes.may("run", "kill $(setsid sleep 600 > /dev/null & echo $!)");
    }
}

#[test]
fn the_kernel_cannot_be_made_to_signal_for_it() {
    let dsh = user_with(Kind::Native, "exec: true");
    for probes in hosts(&dsh) {
        for way in ["own plain", "own extended", "own socket"] {
            let ends_by = |tool| {
                let victim = Running::start(dsh.program("sleep").arg("600"));
                assert_eq!(probes.attempt(tool, way, &victim.pid()), "ok");
                victim.signal(Signal::TERM);
                victim.finish().status.signal()
            };
            assert_eq!(ends_by("held"), Some(Signal::TERM.as_raw()), "{way}");
            assert_eq!(ends_by("free"), Some(Signal::IO.as_raw()), "{way}");
        }
    }
}

#[test]
fn nothing_that_it_started_outlives_its_host() {
    let dsh = user_with(Kind::Native, "exec: true");
    for probes in hosts(&dsh) {
        probes.may("run", "(setsid sleep 600 > /dev/null 2>&1 &)");
        probes.0.signal(Signal::KILL);
        dsh.wait_for_no_processes();
    }
}

#[test]
fn what_is_not_enforced_is_reported() {
    let dsh = user_with(Kind::Native, "exec: true, read: [/dev]");
    assert_eq!(listed(&dsh, 4, &[])["unenforced"], json!(["devices"]));
    // The second time it comes from the catalogue.
    for _ in 0..2 {
        assert_eq!(listed(&dsh, 4, &[SUPERVISED])["unenforced"], json!(["signals", "devices"]));
    }
    let run = |args: &[&str]| Run::of(&mut capped(&dsh, 4, &[SUPERVISED], args));
    run(&["plugin", "list"]).success().says("yes (unenforced: signals, devices)");
    run(&["doctor"]).exits(1).says("signal your other processes");
    let probes = Probes(Mcp::start(&mut capped(&dsh, 4, &[SUPERVISED], &["mcp"])));
    probes.may("signal", probes.0.pid());
}

#[test]
fn under_another_supervisor_filters_alone_hold_it() {
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    for kind in KINDS {
        let dsh = user_with(kind, "");
        let probes = Probes(Mcp::start(&mut capped(&dsh, 1, &[SUPERVISED], &["mcp"])));
        probes.may_not("tcp", tcp.local_addr().unwrap().port());
        probes.may_not("fork", "");
        if matches!(kind, Kind::Native) {
            probes.may_not("signal", probes.0.pid());
            assert_eq!(listed(&dsh, 1, &[SUPERVISED])["unenforced"], json!([]));
        }
    }
}

#[test]
fn required_keeps_its_meaning() {
    let dsh = user_with(Kind::Native, "");
    dsh.write(PROFILE, dsh.read(PROFILE) + "sandbox: required\n");
    dsh.run(["profile", "set", "limits.callMs=5000"]).success();
    let row = listed(&dsh, 5, &[]);
    assert_eq!(row["status"], "failed");
    assert_mentions(row["reason"].as_str().unwrap(), "`dsh profile set sandbox=standard`");
    dsh.follow(row["reason"].as_str().unwrap()).success();
    assert_eq!(listed(&dsh, 5, &[])["status"], "active");
}

#[test]
fn version_1_says_why_a_file_cannot_move() {
    let dsh = Dsh::with(Plugin::errands(Some("exec: true, write: [$WORKSPACE/a]")));
    dsh.write("a/b/file", "text");
    let link = |version| {
        Run::of(&mut capped(&dsh, version, &[], &["tool", "call", "run", "command=ln a/b/file a"]))
    };
    link(1).fails_with("before Linux 5.19");
    link(2).success();
}
