//! What comes of a list of servers, the first time and again.

use super::*;
use crate::bridge::write_talkative;
use crate::harness::{Mcp, PROFILE, assert_mentions};

#[test]
fn a_list_becomes_plugins_and_one_entry_that_serves_them_all() {
    let dsh = user(json!({
        "My Tools": fixture(""),
        "broken": fixture("exit"),
        "天气": fixture(""),
        "off": { "command": "absent", "disabled": true, "autoApprove": ["a"] },
        "moved": { "command": "node", "cwd": "gone" },
        "odd": { "args": [] },
        "gateway": { "command": "/opt/bin/dsh", "args": ["--profile", "work", "mcp"] },
    }));
    let (before, run) = (dsh.read(FILE), import(&dsh, &["--profile", "work"]));
    run.fails_with("could not import broken, moved, odd").says("Skipped gateway: it is dsh itself");
    run.warns("cannot import broken: its MCP server ended").warns("neither `command` nor `url`");
    run.says("Added My Tools as My-Tools").warns("off: dsh has not carried over `autoApprove`");
    run.warns("gone does not exist");
    assert_eq!(dsh.read(FILE), before);

    let printed: Value = serde_json::from_str(run.stdout.rsplit_once("\n\n").unwrap().1).unwrap();
    let entry = &printed["mcpServers"]["dsh"];
    let mut client = dsh.program(entry["command"].as_str().unwrap());
    client.args(entry["args"].as_array().unwrap().iter().filter_map(Value::as_str));
    client.env("DSH_HOME", entry["env"]["DSH_HOME"].as_str().unwrap()).current_dir("/");
    let mcp = Mcp::start(&mut client);
    for tool in ["get_sum", "mcp_59296c14_get_sum"] {
        assert_eq!(mcp.call(tool, json!({ "a": 2, "b": 3 })).value(), "It is 5.");
    }
    mcp.finish().success();
}

#[test]
fn a_second_import_makes_no_twins_and_picks_up_an_edit() {
    let dsh = user(json!({ "a": with_env(json!({ "WORD": "first" })), "b": fixture("") }));
    dsh.run("plugin add --mcp a -- node server.mjs banner".split(' ')).success();
    assert_eq!(statuses(import(&dsh, &["--json"]).success()), ["a-2 added", "b added"]);
    let before = dsh.read(PROFILE);
    assert_eq!(statuses(import(&dsh, &["--json"]).success()), ["a-2 unchanged", "b unchanged"]);
    dsh.write("other.json", dsh.read(FILE));
    dsh.run(["plugin", "import", "other.json"]).success().says("the plugin a-2 is that server");
    assert_eq!(dsh.read(PROFILE), before);

    list(&dsh, json!({ "a": with_env(json!({ "WORD": "second" })), "b": fixture("exit") }));
    assert_eq!(statuses(import(&dsh, &["--json"]).exits(1)), ["a-2 updated", "b failed"]);
    assert_eq!(variable(&dsh, "a_2_read_env", "WORD"), "second");
    dsh.call("b_get_sum", json!({ "a": 2, "b": 3 })).success();
    assert_eq!(dsh.names("plugin"), ["a", "a-2", "b"]);
}

#[test]
fn servers_are_started_side_by_side() {
    // Each waits for the other to have been started.
    let waiting = |own: &str, other: &str| {
        let line =
            format!("touch {own}; until [ -e {other} ]; do sleep 0.01; done; exec node server.mjs");
        json!({ "command": "sh", "args": ["-c", line] })
    };
    let dsh = user(json!({ "a": waiting("a", "b"), "b": waiting("b", "a") }));
    assert_eq!(statuses(import(&dsh, &["--json"]).success()), ["a added", "b added"]);
}

#[test]
fn an_interrupted_import_leaves_nothing() {
    let stuck = json!({ "command": "sh", "args": ["-c", "echo stuck >&2; exec sleep 600"] });
    let dsh = user(json!({ "stuck": stuck }));
    let running = dsh.spawn(["plugin", "import", FILE]);
    running.wait_for("stuck");
    running.signal(rustix::process::Signal::INT);
    running.finish().exits(130);
    assert_eq!(dsh.files("home/data"), [""; 0].map(std::path::PathBuf::from));
    assert!(!dsh.path(PROFILE).exists());
    dsh.wait_for_no_processes();
}

#[test]
fn codexs_lists_of_tools_and_its_time_outs_hold() {
    let dsh = user(json!({}));
    let entry = "[mcp_servers.a]\ncommand = 'node'\nargs = ['server.mjs']\nenv_vars = ['A_TOKEN']\n\
        enabled_tools = ['get-sum', 'Read.Env', 'crash']\ndisabled_tools = ['crash']\n\
        startup_timeout_sec = 20\ntool_timeout_sec = 90.5";
    dsh.write("config.toml", entry);
    let run = dsh.run(["plugin", "import", "config.toml"]);
    run.success().says("[mcp_servers.dsh]").says(r#"env_vars = ["A_TOKEN"]"#);
    assert_eq!(dsh.names("tool"), ["get_sum", "read_env"]);
    assert_mentions(&dsh.read(PROFILE), "applyMs: 20000\n  callMs: 90500");
    Run::of(dsh.command(["tool", "call", "read_env", "name=A_TOKEN"]).env("A_TOKEN", "mine"))
        .says("mine");
}

#[test]
fn commands_can_be_confined_and_stay_so() {
    let dsh = user(json!({ "a": fixture(""), "b": fixture("") }));
    import(&dsh, &["--server", "c"]).fails_with("it has: a, b");
    import(&dsh, &["--server", "a", "--read", "server.mjs"]).success();
    import(&dsh, &[]).success();
    dsh.call("read_file", json!({ "path": FILE })).error("TOOL_FAILED");
    dsh.call("b_read_file", json!({ "path": FILE })).success();
}

#[test]
fn a_pending_server_takes_no_names_and_a_tool_that_is_renamed_keeps_its_rule() {
    let dsh = user(json!({ "late": with_env(json!({ "WORD": "${NEED}" })), "sound": fixture("") }));
    assert_eq!(statuses(&import(&dsh, &["--json"])), ["late pending", "sound added"]);
    dsh.run(["tool", "deny", "read_file", "mcp_2d"]).success();
    let run = |args: &[&str]| Run::of(dsh.command(args).env("NEED", "given"));
    run(&["tool", "call", "read_env", "name=WORD"]).says("undefined");
    run(&["plugin", "import", FILE]).success().warns("read_file of late is now late_read_file");
    run(&["tool", "call", "late_read_env", "name=WORD"]).success();
    for tool in ["late_read_file", "late_2d"] {
        run(&["tool", "call", tool]).fails_with("DENIED");
    }
}

#[test]
fn a_second_import_says_what_of_the_users_it_overrides() {
    let dsh = user(json!({ "a": with_env(json!({ "API_KEY": "first-key" })) }));
    import(&dsh, &[]).success().never_says("overrides");
    dsh.run(["plugin", "config", "a", "API_KEY=second-key"]).success();
    dsh.run(["plugin", "disable", "a"]).success();
    let run = import(&dsh, &[]);
    run.warns("a: the file overrides its setting `API_KEY`, its being disabled").never_says("-key");
}

#[test]
fn a_clash_of_prompts_alone_is_settled_too() {
    let offering =
        |tool| json!({ "command": "node", "args": ["talkative.mjs"], "enabled_tools": [tool] });
    let dsh = user(json!({ "a": offering("log"), "b": offering("wait") }));
    write_talkative(&dsh);
    import(&dsh, &[]).success().says("with the prefix b");
    let info = dsh.run(["plugin", "info", "b", "--json"]).json();
    assert_eq!(info["commands"][0]["name"], "b_plan-trip");
}
