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
            // What has seen a result may quote it.
            match event {
                "tool.before" => assert_mentions(&message, fault.1),
                _ => {
                    mcp.wait_for_log(fault.1);
                    assert!(!message.contains(fault.1), "{message}");
                }
            }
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
    for _ in 0..3 {
        assert_mentions(&dsh.call("other", json!({})).error("DENIED"), "guarded by guard");
    }
    std::fs::remove_dir_all(dsh.path("guard")).unwrap();
    assert_mentions(&dsh.call("other", json!({})).error("DENIED"), "guarded by guard");
}

#[test]
fn neither_a_copy_of_the_profile_nor_a_refused_change_lifts_a_failed_guard() {
    let dsh = guarded([hook("tool.before", &["echo"], "null")]);
    dsh.write("guard.broken", "");
    dsh.run(["profile", "create", "copy", "--from", "default"]).success();
    dsh.run(["tool", "call", "echo", "--profile", "copy"]).fails_with("guarded by guard");
    dsh.run(["profile", "remove", "copy"]).success();
    assert!(!dsh.path("home/data/hooks/copy").exists());

    let harmless = Plugin::handling("guard", []).preset("unless", "nothing").folder("harmless");
    let folders = [harmless, Plugin::handling("bad", [])].map(|plugin| dsh.create(plugin));
    dsh.write("bad.broken", "");
    dsh.run(["plugin", "add", &folders[0], &folders[1]]).fails_with("cannot add bad");
    assert_closed(&dsh);
    dsh.run(["plugin", "add", &folders[0]]).success();
    assert!(dsh.files("home/data/hooks").is_empty());
}

#[test]
fn a_guard_holds_once_a_passing_failure_is_over() {
    let dsh = guarded([]);
    dsh.create(Plugin::handling("guard", [deny_echo()]));
    dsh.write("guard.broken", "");
    dsh.call("echo", json!({})).value();
    std::fs::remove_file(dsh.path("guard.broken")).unwrap();
    wait_until("it to be tried again", || dsh.call("echo", json!({})).stdout.contains("not today"));

    dsh.write("guard.broken", "");
    let mcp = dsh.mcp();
    assert_mentions(&mcp.call("echo", json!({})).error("DENIED"), "out of order");
    std::fs::remove_file(dsh.path("guard.broken")).unwrap();
    wait_until("it to load", || mcp.call("echo", json!({})).error("DENIED").contains("not today"));
}

#[test]
fn a_plugin_that_hangs_as_it_loads_holds_up_one_command_and_so_does_its_dependent() {
    let dsh = Dsh::with(tools());
    dsh.add(Plugin::handling("base", [])).success();
    dsh.add(Plugin::handling("above", []).needs("base", "*")).success();
    dsh.limit("applyMs: 1500");
    dsh.create(Plugin::handling("base", [handler("await", json!("never"), "")]));
    dsh.create(Plugin::handling("above", []).needs("base", "*"));
    dsh.clear_journal();
    for _ in 0..3 {
        dsh.call("other", json!({})).value();
    }
    assert_eq!(dsh.starts_of("base"), 1);
}

#[test]
fn a_running_host_holds_calls_for_a_guard_that_is_on_its_way() {
    let slow = |more: Handler| Plugin::handling("guard", [handler("await", json!("go"), ""), more]);
    let dsh = Dsh::with(tools());
    dsh.write("go", "");
    dsh.add(slow(hook("tool.before", &["other"], "null"))).success();
    dsh.run(["plugin", "disable", "guard"]).success();
    let mcp = dsh.mcp();
    mcp.call("echo", json!({})).value();

    // Another host learns of its new hook, and then this one is kept from loading it.
    dsh.create(slow(deny_echo()));
    mcp.signal(Signal::STOP);
    dsh.run(["plugin", "enable", "guard"]).success();
    std::fs::remove_file(dsh.path("go")).unwrap();
    dsh.clear_journal();
    mcp.signal(Signal::CONT);
    wait_until("it to start", || dsh.starts_of("guard") == 1);
    let held = mcp.begin("echo", json!({}));
    mcp.call("other", json!({})).value();
    dsh.write("go", "");
    mcp.reply(held).error("DENIED");
}

#[test]
fn a_script_is_seen_to_read_other_rules_and_guards_while_it_unloads() {
    let source = "import { existsSync, readFileSync, writeFileSync } from 'node:fs';
        export function apply(ctx) {
            ctx.effect(() => async () => {
                writeFileSync('unloading', '');
                while (existsSync('linger')) await new Promise((go) => setTimeout(go, 2));
            });
            const tools = JSON.parse(readFileSync(new URL('rules.json', import.meta.url)));
            ctx.tools.guard(() => 'no', { tools });
        }";
    let dsh = Dsh::with(tools());
    let guard = Plugin::script("guard", "index.mjs", source).yaml("reload: restart");
    dsh.add(guard.file("rules.json", r#"["relay"]"#)).success();
    dsh.write("guard/rules.json", r#"["echo"]"#);
    dsh.run(["tool", "list"]).success();
    dsh.call("echo", json!({})).error("DENIED");

    let mcp = dsh.mcp();
    mcp.call("echo", json!({})).error("DENIED");
    std::fs::remove_file(dsh.path("unloading")).unwrap();
    dsh.write("linger", "");
    dsh.write("guard/index.mjs", format!("{source}\n"));
    wait_until("it to unload", || dsh.path("unloading").exists());
    mcp.call("other", json!({})).value();
    let held = mcp.begin("echo", json!({}));
    mcp.call("other", json!({})).value();
    std::fs::remove_file(dsh.path("linger")).unwrap();
    mcp.reply(held).error("DENIED");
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
