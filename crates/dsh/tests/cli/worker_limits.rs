//! `limits.workerMemoryBytes` and `limits.workerProcesses`.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Dsh, Mcp, Plugin, assert_mentions, wait_until};

const CONFINEMENTS: [Option<&str>; 2] = [None, Some("exec: true")];

/// Node reserves several times this much before it runs anything.
fn limited(permissions: Option<&str>) -> Dsh {
    let (dsh, memory) = (Dsh::new(), format!("limits.workerMemoryBytes={}", 200 << 20));
    dsh.run(["profile", "set", &memory, "limits.workerProcesses=12"]).success();
    // An emulated machine can take longer than the defaults allow.
    dsh.run(["profile", "set", "limits.applyMs=120000", "limits.callMs=300000"]).success();
    dsh.add(Plugin::errands(permissions)).success();
    dsh
}

/// A command that holds this much until it is ended.
fn hog(mib: usize) -> String {
    format!("node -e 'globalThis.held = Buffer.alloc({mib} << 20, 1); setTimeout(() => 0, 6e5)'")
}

#[track_caller]
fn passes(mcp: &Mcp, tool: &str, args: Value, key: &str) {
    assert_mentions(&mcp.call(tool, args).error("LIMIT_EXCEEDED"), key);
    mcp.call("pid", json!({})).value();
}

#[test]
fn past_its_memory_a_call_fails_and_the_next_one_works() {
    for dsh in CONFINEMENTS.map(limited) {
        let mcp = dsh.mcp();
        assert_eq!(mcp.call("grow", json!({ "mib": 100 })).value(), 1);
        // More often than makes a crash loop, and with no answer between.
        for _ in 0..6 {
            let failure = mcp.call("grow", json!({ "mib": 300 })).error("LIMIT_EXCEEDED");
            assert_mentions(&failure, "200 MiB of memory");
        }
        assert_eq!(mcp.call("grow", json!({ "mib": 100 })).value(), 1);
    }
}

#[test]
fn its_children_count_together_even_once_they_are_orphans() {
    for dsh in CONFINEMENTS.map(limited) {
        let (mcp, hog) = (dsh.mcp(), hog(110));
        for command in [format!("{hog} & setsid {hog}"), format!("({hog} &); ({hog} &); sleep 600")]
        {
            passes(&mcp, "run", json!({ "command": command }), "limits.workerMemoryBytes");
        }
        mcp.finish().success();
        dsh.wait_for_no_processes();
    }
}

#[test]
fn memory_that_forks_share_counts_once() {
    let dsh = limited(None);
    let forks = "held=$(head -c 30000000 /dev/zero | tr '\\0' x); \
        for i in 1 2 3 4 5 6 7 8; do (read -t 1 <> <(:); :) & done; wait";
    dsh.write("forks.sh", forks);
    dsh.run(["profile", "set", "limits.workerProcesses=40"]).success();
    dsh.call("run", json!({ "command": "bash forks.sh" })).value();
}

#[test]
fn past_its_processes_a_call_fails_and_none_is_left() {
    for dsh in CONFINEMENTS.map(limited) {
        let mcp = dsh.mcp();
        let many = |count, how| format!("for i in $(seq {count}); do {how} & done; wait");
        mcp.call("run", json!({ "command": many(10, "sleep 0.2") })).value();
        for command in [many(11, "sleep 600"), many(200, "setsid sleep 600")] {
            passes(&mcp, "run", json!({ "command": command }), "limits.workerProcesses");
        }
        mcp.finish().success();
        dsh.wait_for_no_processes();
    }
}

#[test]
fn a_plugin_is_held_to_them_between_calls_too() {
    let later = json!({ "command": format!("sleep 1; {}", hog(300)) });
    for dsh in CONFINEMENTS.map(limited) {
        for (tool, args) in [("creep", json!({})), ("leave", later.clone())] {
            let mcp = dsh.mcp();
            mcp.call(tool, args).value();
            mcp.wait_for_log("200 MiB of memory");
            mcp.call("pid", json!({})).value();
        }
    }
}

#[test]
fn a_load_past_them_fails_until_the_limit_is_raised() {
    let dsh = limited(None);
    dsh.create(
        Plugin::errands(None).setting("grows", json!({ "type": "integer", "default": 300 })),
    );
    let mcp = dsh.mcp();
    mcp.wait_for_log("limits.workerMemoryBytes");
    assert_eq!(mcp.tools(), [""; 0]);
    dsh.run(["profile", "set", "--unset", "limits.workerMemoryBytes"]).success();
    wait_until("it to load", || !mcp.tools().is_empty());
}

#[test]
fn an_idle_host_never_wakes_and_nor_does_a_warden() {
    let dsh = limited(Some("exec: true"));
    dsh.add(Plugin::prefixed("lab").yaml("permissions: {write: [$WORKSPACE]}")).success();
    let mcp = dsh.mcp();
    mcp.call("leave", json!({ "command": "sleep 600" })).value();
    let switches = || {
        let is_dsh =
            |process: &_| fs::read(process).is_ok_and(|it: Vec<u8>| it.starts_with(b"dsh\0"));
        let mut processes = dsh.processes();
        processes.retain(|process| is_dsh(&process.join("cmdline")));
        processes.push(format!("/proc/{}", mcp.pid()).into());
        let threads = processes.iter().flat_map(|it| fs::read_dir(it.join("task")).unwrap());
        let statuses =
            threads.flat_map(|thread| fs::read_to_string(thread.unwrap().path().join("status")));
        let counts = |status: String| {
            Vec::from_iter(status.lines().filter(|it| it.contains("ctxt")).map(String::from))
        };
        statuses.flat_map(counts).collect::<Vec<_>>()
    };
    // Longer than any pause between readings.
    wait_until("a second with no wake-up", || {
        let before = switches();
        std::thread::sleep(std::time::Duration::from_secs(1));
        before.len() > 10 && switches() == before
    });
}

#[test]
fn one_that_is_killed_in_the_middle_of_a_fork_leaves_no_child() {
    let dsh = limited(None);
    let mcp = dsh.mcp();
    // A large process spends nearly all of this loop in `fork`.
    let forks = "held=$(head -c 4000000 /dev/zero | tr '\\0' x); set -m; \
        for i in $(seq 300); do sleep 600 & done; wait";
    dsh.write("forks.sh", forks);
    for _ in 0..10 {
        mcp.call("run", json!({ "command": "bash forks.sh" })).error("LIMIT_EXCEEDED");
    }
    mcp.finish().success();
    dsh.wait_for_no_processes();
}

#[test]
fn a_command_that_exits_at_the_failure_leaves_no_process() {
    for dsh in CONFINEMENTS.map(limited) {
        // The more there are to kill, the likelier dsh is to have gone before the last.
        dsh.run(["profile", "set", "limits.workerProcesses=150"]).success();
        let command = "for i in $(seq 200); do setsid sleep 600 & done; wait";
        for _ in 0..8 {
            dsh.call("run", json!({ "command": command })).error("LIMIT_EXCEEDED");
            dsh.wait_for_no_processes();
        }
    }
}
