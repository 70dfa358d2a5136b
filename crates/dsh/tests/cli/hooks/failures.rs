//! A guard fails closed, and harms nothing else.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use rustix::process::{Pid, Signal, kill_process};

use super::*;
use crate::harness::{PROFILE, assert_mentions, handler, wait_until};

#[track_caller]
fn assert_closed(dsh: &Dsh) -> String {
    let message = dsh.call("echo", json!({})).error("DENIED");
    assert_mentions(&message, "`dsh plugin disable guard`");
    message
}

#[test]
fn every_fault_of_a_guard_denies_its_calls_and_no_others() {
    for event in ["tool.before", "tool.after"] {
        let faults = [
            ("crash", "SIGABRT"),
            ("hang", "its limit is 300 ms"),
            ("fail oops", "oops"),
            ("true", "its answer is not"),
            (r#"{"allow":true}"#, "unknown field `allow`"),
            (r#"{"arguments":{}}"#, "unknown field `arguments`"),
            (r#"{"deny":false,"block":false}"#, "its answer is not"),
        ];
        let faulty = |(n, (action, _)): (usize, &(&str, &str))| {
            let mut definition = json!({ "event": event, "tools": ["echo"] });
            if *action == "hang" {
                definition["timeoutMs"] = 300.into();
            }
            handler("hook", definition, format!("if fault{n} {action}"))
        };
        for (n, fault) in faults.iter().enumerate() {
            let dsh = guarded([faulty((n, fault))]);
            let mcp = dsh.mcp();
            let message = mcp.call("echo", json!({ "x": format!("fault{n}") })).error("DENIED");
            assert_mentions(&message, "`dsh plugin disable guard`");
            assert_mentions(&message, fault.1);
            assert_eq!(dsh.handled("tools", "ran").len(), usize::from(event == "tool.after"));
            mcp.call("other", json!({ "x": format!("fault{n}") })).value();
        }
    }
}

#[test]
fn a_guard_that_no_longer_loads_denies_until_it_is_disabled_with_or_without_a_cache() {
    let breakages: [fn(&Dsh); 4] = [
        |dsh| dsh.write("guard.broken", ""),
        |dsh| dsh.write("guard/dist/libplugin.so", "no library"),
        |dsh| dsh.write("guard/cordis.yml", "name: ["),
        |dsh| std::fs::remove_dir_all(dsh.path("guard")).unwrap(),
    ];
    for (breakage, event) in breakages.into_iter().zip(["tool.before", "tool.after"].repeat(2)) {
        let dsh = guarded([hook(event, &["echo"], "null")]);
        breakage(&dsh);
        assert_closed(&dsh);
        assert_closed(&dsh);
        delete_cache(&dsh);
        let advice = assert_closed(&dsh);
        delete_cache(&dsh);
        dsh.mcp().call("echo", json!({})).error("DENIED");
        assert!(dsh.handled("tools", "ran").is_empty());
        dsh.call("other", json!({})).value();
        dsh.run(["tool", "list"]).warns("the calls that it guards are denied");
        dsh.follow(&advice).success();
        dsh.call("echo", json!({})).value();
    }
}

#[test]
fn a_guard_that_waits_for_a_dependency_or_has_lost_a_name_denies_too() {
    let dsh = Dsh::with(tools());
    dsh.add(Plugin::handling("base", [])).success();
    let allowing = || hook("tool.before", &["echo"], "null");
    dsh.add(Plugin::handling("guard", [allowing()]).needs("base", "*")).success();
    dsh.run(["plugin", "remove", "base"]).success();
    assert_mentions(&assert_closed(&dsh), "it needs base");
    dsh.create(Plugin::handling("guard", [allowing(), tool("echo", "null")]));
    assert_mentions(&assert_closed(&dsh), "both register");
}

#[test]
fn a_hook_that_the_cache_knows_nothing_of_holds() {
    let dsh = guarded([]);
    dsh.call("echo", json!({})).value();
    dsh.create(Plugin::handling("guard", [deny_echo()]));
    dsh.call("echo", json!({})).error("DENIED");
    for gone in ["home/cache", "home/data"] {
        std::fs::remove_dir_all(dsh.path(gone)).unwrap();
        dsh.call("echo", json!({})).error("DENIED");
    }

    dsh.edit(PROFILE, "- name: guard\n", "- name: guard\n  config: {script: {env: SCRIPT}}\n");
    let call_with = |script: &str| {
        crate::harness::Run::of(
            dsh.command(["--json", "tool", "call", "echo"]).env("SCRIPT", script),
        )
    };
    call_with("").value();
    call_with(r#"hook|{"event":"tool.before"}|{"deny":"no"}"#).error("DENIED");
}

#[test]
fn a_guard_that_has_never_loaded_here_denies_everything() {
    let dsh = Dsh::with(tools());
    dsh.add(Plugin::handling("guard", [deny_echo()]).yaml("permissions: {hooks: true}")).success();
    dsh.write("guard/dist/libplugin.so", "no library");
    dsh.call("other", json!({})).value();
    dsh.write("home/data/hooks/default/guard.json", "{\"format\": 99}");
    dsh.call("other", json!({})).error("DENIED");
    std::fs::remove_dir_all(dsh.path("home/data")).unwrap();
    for _ in 0..2 {
        assert_mentions(&dsh.call("other", json!({})).error("DENIED"), "guarded by guard");
    }
}

#[test]
fn the_first_format_of_remembered_hooks_is_read_and_goes_with_its_plugin() {
    let (dsh, file) = (guarded([]), "home/data/hooks/default/guard.json");
    dsh.write(file, include_str!("../format-1/hooks.json"));
    dsh.write("guard.broken", "");
    delete_cache(&dsh);
    assert_closed(&dsh);
    dsh.call("other", json!({})).value();
    dsh.run(["plugin", "remove", "guard"]).success();
    assert!(!dsh.path(file).exists());
}

#[test]
fn under_load_no_call_slips_past_a_guard_that_is_reloaded_killed_and_loses_its_cache() {
    for reload in ["overlap", "restart"] {
        let guard = |version: usize| {
            let denying = format!(r#"quietly if forbidden {{"deny":"version {version}."}}"#);
            let masking = hook("tool.after", &["echo"], r#"quietly {"value":"masked"}"#);
            Plugin::handling("guard", [hook("tool.before", &["echo"], denying), masking])
                .yaml(&format!("reload: {reload}"))
        };
        let dsh = Dsh::with(tools());
        dsh.add(guard(0)).success();
        delete_cache(&dsh);
        let (mcp, is_over, masked) = (dsh.mcp(), AtomicBool::new(false), AtomicUsize::new(0));
        let load = || {
            while !is_over.load(Relaxed) {
                let begin = |(tool, word)| mcp.begin(tool, json!({ "word": word }));
                let calls = [("echo", "forbidden"), ("echo", "secret"), ("other", "free")];
                let [forbidden, secret, free] = calls.map(begin);
                mcp.reply(forbidden).error("DENIED");
                match mcp.reply(secret).try_value() {
                    Ok(value) => assert_eq!(value, "masked"),
                    Err(message) => assert_mentions(&message, "guarded by guard"),
                }
                masked.fetch_add(1, Relaxed);
                mcp.reply(free).value();
            }
        };
        let wait_for_version = |version: usize| {
            wait_until("the guard to answer", || {
                let denial = mcp.call("echo", json!({ "word": "forbidden" })).error("DENIED");
                denial.contains(&format!("version {version}."))
            })
        };
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(load);
            }
            let trouble = scope.spawn(|| {
                for version in 1..=6 {
                    dsh.create(guard(version));
                    wait_for_version(version);
                    if version % 2 == 0 {
                        delete_cache(&dsh);
                    }
                    kill_workers_of(&dsh, "guard");
                    wait_for_version(version);
                }
            });
            let ended = trouble.join();
            is_over.store(true, Relaxed);
            ended.unwrap();
        });
        assert!(masked.into_inner() > 0 && dsh.starts_of("guard") >= 8);
        assert!(dsh.handled("tools", "ran").iter().all(|args| args["word"] != "forbidden"));
    }
}

fn kill_workers_of(dsh: &Dsh, plugin: &str) {
    let ending = format!("\0{plugin}\0");
    let is_its = |process: &std::path::PathBuf| {
        std::fs::read(process.join("cmdline")).is_ok_and(|line| line.ends_with(ending.as_bytes()))
    };
    let workers = Vec::from_iter(dsh.processes().into_iter().filter(is_its));
    assert!(!workers.is_empty());
    for worker in workers {
        let id = worker.file_name().unwrap().to_str().unwrap().parse().unwrap();
        let _ = kill_process(Pid::from_raw(id).unwrap(), Signal::KILL);
    }
}
