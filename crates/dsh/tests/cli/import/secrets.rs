//! A server's secrets are in the profile, and nowhere else.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::*;
use crate::harness::PROFILE;
use crate::mcp_http::{Replica, TOKEN};

#[track_caller]
fn assert_only_the_profile_has(dsh: &Dsh, secret: &str) {
    let has = |file: &_| String::from_utf8_lossy(&fs::read(file).unwrap()).contains(secret);
    assert_eq!(Vec::from_iter(dsh.files("home").into_iter().filter(has)), [dsh.path(PROFILE)]);
    assert_eq!(dsh.path(PROFILE).metadata().unwrap().permissions().mode() & 0o077, 0);
    for line in ["list --json", "info a --json", "config a"] {
        dsh.run(format!("plugin {line}").split(' ')).success().never_says(secret);
    }
}

#[test]
fn a_value_reaches_its_own_server_alone_and_can_be_changed() {
    let line = "echo \"I have $GH_PAT\" >&2; exec node server.mjs";
    let args = ["-c", line, "--api-key", "hunter-2", "--token=hunter-3", "pg://me:hunter-4@db/a"];
    let env =
        json!({ "GH_PAT": "hunter-1", "PEM": "a\nhunter $DATA", "ID": "0123456789012345678901" });
    let dsh = user(json!({ "a": { "command": "sh", "args": args, "env": env }, "b": fixture("") }));
    dsh.write(PROFILE, "# mine\n");
    import(&dsh, &["--json"]).success().warns("I have ********").never_says("hunter");
    assert_only_the_profile_has(&dsh, "hunter");
    for (name, value) in env.as_object().unwrap() {
        assert_eq!(variable(&dsh, "read_env", name), *value);
    }
    assert_eq!(variable(&dsh, "b_read_env", "GH_PAT"), "undefined");
    dsh.run(["plugin", "config", "a", "GH_PAT=renewed"]).success().never_says("warning");
    assert_eq!(variable(&dsh, "read_env", "GH_PAT"), "renewed");
}

#[test]
fn a_variable_is_read_at_each_start_and_the_client_passes_it_on() {
    let env = json!({ "A": "<${MY_TOKEN}>", "B": "${MY_KEY:-spare}" });
    let dsh = user(json!({ "a": with_env(env) }));
    dsh.write(".mcp.json", dsh.read(FILE));
    let run = dsh.run(["plugin", "import", ".mcp.json"]);
    run.success().warns("a is pending").says(r#""MY_TOKEN": "${MY_TOKEN:-}""#);
    for (name, value) in [("name=A", "<mine>"), ("name=B", "spare")] {
        let mut call = dsh.command(["tool", "call", "read_env", name]);
        Run::of(call.env("MY_TOKEN", "mine").env("MY_KEY", "")).success().says(value);
    }
    dsh.run(["plugin", "config", "a"]).success().never_says("spare");
}

#[test]
fn an_input_of_vs_codes_is_given_once() {
    let dsh = user(json!({}));
    let inputs = [
        json!({ "id": "my key", "description": "Your key" }),
        json!({ "id": "b", "default": "x" }),
    ];
    let servers = json!({ "a": with_env(json!({ "A": "${input:my key}/${input:b}" })) });
    dsh.write(FILE, json!({ "inputs": inputs, "servers": servers }).to_string());
    let run = import(&dsh, &[]);
    run.success().warns("it needs the input `my key` (Your key)");
    import(&dsh, &["--set", "other=1"]).exits(2);
    dsh.follow(&run.stderr.replace("VALUE", "hunter")).success();
    import(&dsh, &[]).success().says("Checked a");
    assert_eq!(variable(&dsh, "read_env", "A"), "hunter/x");
    assert_only_the_profile_has(&dsh, "hunter");
}

#[test]
fn a_header_is_sent_and_kept_secret() {
    let inner = user(json!({ "inner": fixture("") }));
    import(&inner, &[]).success();
    let remote = Replica::start(&inner, "127.0.0.1:0", &[]);
    let headers = json!({ "Authorization": format!("Bearer {TOKEN}") });
    let dsh = user(json!({ "a": { "type": "http", "url": remote.url(), "headers": headers } }));
    import(&dsh, &[]).success().says("get_sum").never_says(TOKEN);
    let header = format!("Authorization: Bearer {TOKEN}");
    let add = ["plugin", "add", "--mcp", "b", "--prefix", "b", "--header", &header, &remote.url()];
    dsh.run(add).success().says("b_get_sum");
    assert_only_the_profile_has(&dsh, TOKEN);
}

#[test]
fn add_takes_variables_and_globs_and_refuses_those_that_would_do_nothing() {
    let dsh = user(json!({}));
    let add = |line: &str| dsh.run(format!("plugin add {line}").split(' '));
    add("--mcp a --env PAT=hunter --env OUT=$DATA/a --only read_e* -- node server.mjs").success();
    assert_eq!(dsh.names("tool"), ["read_env"]);
    assert_eq!(
        variable(&dsh, "read_env", "OUT"),
        json!(dsh.path("home/data/profiles/default/a/a"))
    );
    assert_only_the_profile_has(&dsh, "hunter");
    let by_name = ["plugin", "add", "--mcp", "a", "--env", "A_DIR={env: DSH_HOME}", "--", "node"];
    dsh.run([&by_name[..], &["server.mjs"]].concat()).success();
    assert_eq!(variable(&dsh, "read_env", "A_DIR"), json!(dsh.path("home")));
    assert!(!dsh.read(PROFILE).contains("hunter"));
    for (line, cause) in [
        ("--mcp a --header A=hunter -- node", "`--header` is for a URL"),
        ("--mcp a --env hunter -- node", "`--env` takes NAME=VALUE"),
        ("--env A=hunter ./folder", "give `--mcp NAME`"),
        ("-- node server.mjs", "give `--mcp NAME`"),
    ] {
        add(line).exits(2).warns(cause).never_says("hunter");
    }
}
