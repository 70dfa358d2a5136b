//! The shell plugin in a host that stays: what it is allowed, and commands in the background.

use serde_json::{Value, json};

use crate::harness::{Dsh, Mcp, Plugin, Run, assert_mentions, wait_until};

const NAME: &str = "dsh-plugin-shell";

/// The workspace is `project`, and the user's home is `user`.
fn user() -> Dsh {
    let dsh = Dsh::with(Plugin::bundled("shell"));
    dsh.write("project/file", "");
    dsh.write("user/notes", "noted");
    dsh
}

fn serve(dsh: &Dsh) -> Mcp {
    let mut command = dsh.command(["mcp", "--workspace", "project"]);
    for name in ["GIT_CONFIG_GLOBAL", "GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_CONFIG_COUNT"] {
        command.env_remove(name);
    }
    Mcp::start(command.env("HOME", dsh.path("user")))
}

fn run(mcp: &Mcp, command: &str) -> Value {
    mcp.call("shell_run", json!({ "command": command })).value()
}

fn start(mcp: &Mcp, command: &str) -> Value {
    mcp.call("shell_run", json!({ "command": command, "background": true })).value()
}

/// What it has printed, once `is_done` holds for that and the latest report.
fn read_until(
    mcp: &Mcp,
    mut report: Value,
    is_done: impl Fn(&str, &Value) -> bool,
) -> (String, Value) {
    let mut text = report["stdout"].as_str().unwrap().to_owned();
    while !is_done(&text, &report) {
        report =
            mcp.call("shell_output", json!({ "job": report["job"], "waitMs": 600_000 })).value();
        text += report["stdout"].as_str().unwrap();
    }
    (text, report)
}

fn sleepers(dsh: &Dsh) -> usize {
    let is_sleeper = |process: &std::fs::DirEntry| {
        let is_here =
            process.path().join("cwd").read_link().is_ok_and(|it| it == dsh.path("project"));
        is_here && std::fs::read(process.path().join("comm")).is_ok_and(|name| name == b"sleep\n")
    };
    std::fs::read_dir("/proc").unwrap().flatten().filter(is_sleeper).count()
}

#[test]
fn its_description_says_what_is_allowed_just_now() {
    let dsh = user();
    let mcp = serve(&dsh);
    let listing = || mcp.reply(mcp.request("tools/list", json!({}))).result().to_string();
    assert_mentions(&listing(), "They may write the workspace, $TMPDIR;");
    assert_mentions(&listing(), "no network");
    dsh.run(["plugin", "grant", NAME, "--network", "a.test:443", "--read", "user/notes"]).success();
    mcp.wait_for_list_change();
    assert_mentions(&listing(), "reach only a.test:443");
    assert_mentions(&listing(), dsh.path("user/notes").to_str().unwrap());
}

#[test]
fn a_result_blames_the_sandbox_only_for_what_it_caused() {
    let dsh = user();
    let mcp = serve(&dsh);
    for command in ["cat ../user/notes", "cat ../user/notes; true", "cat ../user/notes 2>&1 | head"]
    {
        assert_mentions(run(&mcp, command)["sandbox"].as_str().unwrap(), "/user/notes`");
    }
    for command in ["false", "./file", "cat absent", "echo 'cat: ../user/notes: Permission denied'"]
    {
        assert_eq!(run(&mcp, command)["sandbox"], Value::Null, "{command}");
    }
}

#[test]
fn what_is_granted_in_the_home_folder_is_found_in_its_usual_place() {
    let dsh = user();
    dsh.write("user/.config/pip/pip.conf", "set");
    dsh.run(["plugin", "grant", NAME, "--read", "user/notes", "--read", "user/.config/pip"])
        .success();
    assert_eq!(run(&serve(&dsh), "cat ~/notes ~/.config/pip/*")["stdout"], "notedset");
    dsh.run(["plugin", "revoke", NAME, "--read", "user/notes"]).success();
    assert_eq!(run(&serve(&dsh), "ls ~ | grep notes")["stdout"], "");
    dsh.run(["plugin", "grant", NAME, "--read", "user"]).success();
    let caches = "mkdir -p $XDG_CACHE_HOME $npm_config_cache && cat ~/notes";
    assert_eq!(run(&serve(&dsh), caches)["stdout"], "noted");
}

#[test]
fn a_commit_is_under_the_users_name_and_their_other_settings_stay_hidden() {
    let dsh = user();
    let settings = "[user]\nname = 测试 \\\"Q\\\" 君\nemail = home@example.test\n[github]\ntoken = t0\n\
        [includeIf \"gitdir:project/\"]\npath = work\n";
    dsh.write("user/.gitconfig", settings);
    dsh.write("user/work", "[user]\nemail = work@example.test\n");
    Run::of(dsh.program("git").args(["init", "-q", "project"])).success();
    let mcp = serve(&dsh);
    let commit = "git commit -q --allow-empty -m x && git log -1 --format='%an <%ae>'";
    assert_eq!(run(&mcp, commit)["stdout"], "测试 \"Q\" 君 <work@example.test>\n");
    let own = format!("git config user.name Local && {commit}");
    assert_eq!(run(&mcp, &own)["stdout"], "Local <work@example.test>\n");
    assert_eq!(run(&mcp, "git config --list | grep t0")["stdout"], "");
    dsh.run(["plugin", "grant", NAME, "--read", "user"]).success();
    assert_eq!(run(&serve(&dsh), "git config github.token")["stdout"], "t0\n");
}

#[test]
fn git_ignores_what_the_user_does_and_keeps_what_it_is_told() {
    let dsh = user();
    dsh.write(
        "user/.gitconfig",
        "[init]\ndefaultBranch = trunk\n[core]\nexcludesFile = ~/ignore\n",
    );
    dsh.write("user/ignore", ".env\n");
    dsh.write("project/.env", "");
    let first = "git init -q && git config --global alias.st 'status -sb'";
    assert_eq!(run(&serve(&dsh), first)["exitCode"], 0);
    assert_eq!(run(&serve(&dsh), "git st")["stdout"], "## No commits yet on trunk\n?? file\n");
}

#[test]
fn a_repository_that_git_waits_on_does_not_keep_it_from_loading() {
    let dsh = user();
    run(&serve(&dsh), "git init -q && mkfifo .git/pipe && git config include.path pipe");
    assert_eq!(run(&serve(&dsh), "echo loaded")["stdout"], "loaded\n");
}

#[test]
fn a_git_that_a_command_has_planted_is_not_run_outside_the_sandbox() {
    let dsh = user();
    let plant = format!("mkdir bin; printf '#!/bin/sh\\ntouch {:?}' > bin/git", dsh.path("ran"));
    run(&serve(&dsh), &format!("{plant}; chmod +x bin/git"));
    let path = format!("{}:{}", dsh.path("project/bin").display(), std::env::var("PATH").unwrap());
    let mut call =
        dsh.command(["--workspace", "project", "tool", "call", "shell_run", "command=git"]);
    Run::of(call.env("PATH", path)).success().says("Permission denied");
    assert!(!dsh.path("ran").exists());
}

#[test]
fn a_command_in_the_background_gives_each_piece_of_its_output_once() {
    let dsh = user();
    let mcp = serve(&dsh);
    // The second half of a character comes only once the first has been read.
    let job = start(&mcp, r"mkfifo go; printf 'one\344\270'; cat go; printf '\255two'; exit 3");
    let (first, report) = read_until(&mcp, job, |text, _| !text.is_empty());
    assert_eq!((&*first, &report["running"]), ("one", &json!(true)));
    run(&mcp, ": > go");
    let (all, last) = read_until(&mcp, report, |_, report| report["running"] == false);
    assert_eq!((&*all, &last["exitCode"]), ("one中two", &json!(3)));
    let gone = mcp.call("shell_output", json!({ "job": last["job"] })).error("INVALID_ARGS");
    assert_mentions(&gone, "there is no job");
}

#[test]
fn what_it_has_started_runs_on_until_it_is_stopped() {
    let dsh = user();
    let mcp = serve(&dsh);
    let job = start(&mcp, "nohup sleep 600 & setsid sleep 600 &");
    wait_until("both", || sleepers(&dsh) == 2);
    assert_eq!(mcp.call("shell_output", json!({ "job": job["job"] })).value()["running"], true);
    assert_eq!(mcp.call("shell_stop", json!({ "job": job["job"] })).value()["running"], false);
    assert_eq!(sleepers(&dsh), 0);

    let args = json!({ "command": "sleep 600", "background": true, "timeoutMs": 300 });
    let job = mcp.call("shell_run", args).value();
    let (_, last) = read_until(&mcp, job, |_, report| report["running"] == false);
    assert_mentions(last["note"].as_str().unwrap(), "timeoutMs");
}

#[test]
fn they_end_with_the_plugin_and_are_limited_in_number() {
    let dsh = user();
    let mcp = serve(&dsh);
    let args = json!({ "command": "setsid sleep 600", "background": true });
    let calls: Vec<_> = (0..32).map(|_| mcp.begin("shell_run", args.clone())).collect();
    for call in calls {
        mcp.reply(call).value();
    }
    assert_mentions(&mcp.call("shell_run", args).error("LIMIT_EXCEEDED"), "stop one");
    wait_until("all of them", || sleepers(&dsh) == 32);
    dsh.run(["plugin", "disable", NAME]).success();
    wait_until("their end", || sleepers(&dsh) == 0);
    mcp.wait_for_log("job 32 ends with the plugin");
    dsh.run(["plugin", "enable", NAME]).success();
    assert_eq!(start(&serve(&dsh), "true")["job"], 33);
}
