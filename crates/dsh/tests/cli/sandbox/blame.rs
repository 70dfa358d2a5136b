//! A failure names the grant that lifts it, and only if the sandbox was its cause.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

fn errands(permissions: &str) -> Dsh {
    let dsh = Dsh::new();
    for folder in ["inside", "shown", "outside", "my notes; 笔记"] {
        dsh.write(format!("{folder}/file"), "text");
    }
    dsh.add(Plugin::errands(Some(permissions))).success();
    dsh
}

fn script(dsh: &Dsh, path: &str, text: &str) {
    dsh.write(path, text);
    fs::set_permissions(dsh.path(path), PermissionsExt::from_mode(0o755)).unwrap();
}

#[track_caller]
fn is_lifted(dsh: &Dsh, tool: &str, args: Value, grant: &str) {
    let failure = dsh.call(tool, args.clone()).error("TOOL_FAILED");
    let grant = grant.replace("[scratch]/", dsh.path("").to_str().unwrap());
    assert_mentions(&failure, &format!("`dsh plugin grant errands {grant}`"));
    dsh.follow(&failure).success();
    dsh.call(tool, args).value();
}

#[test]
fn each_kind_of_refusal_is_lifted_by_the_command_that_it_names() {
    let (dsh, site) = (errands("read: [$WORKSPACE/shown]"), Site::start());
    let path = |path: &str| json!({ "path": path });
    is_lifted(&dsh, "read", path("outside/file"), "--read [scratch]/outside/file");
    is_lifted(&dsh, "read", path("my notes; 笔记/file"), "--read '[scratch]/my notes; 笔记/file'");
    is_lifted(&dsh, "write", path("shown/file"), "--write [scratch]/shown/file");
    is_lifted(&dsh, "write", path("inside/new"), "--write [scratch]/inside");
    is_lifted(&dsh, "run", json!({ "command": "true" }), "--exec");
    is_lifted(&dsh, "run", json!({ "command": "rm outside/file" }), "--write [scratch]/outside");
    is_lifted(&dsh, "serve", json!({}), "--network localhost");
    dsh.run(["plugin", "revoke", "errands", "--network"]).success();
    let grant = format!("--network {}", site.address);
    is_lifted(&dsh, "fetch", json!({ "url": site.url() }), &grant);
}

#[test]
fn a_program_is_granted_with_what_was_installed_beside_it() {
    let dsh = errands("exec: true, write: [$WORKSPACE/inside]");
    for name in ["linked", "named"] {
        dsh.write(format!("{name}/lib/part"), "echo done");
        let part = dsh.path(format!("{name}/lib/part"));
        script(&dsh, &format!("{name}/bin/tool"), &format!("#!/bin/sh\n. {}", part.display()));
    }
    symlink(dsh.path("linked/bin/tool"), dsh.path("inside/link")).unwrap();
    script(&dsh, "inside/script", &format!("#!{}\n", dsh.path("named/bin/tool").display()));
    is_lifted(&dsh, "run", json!({ "command": "inside/link" }), "--read [scratch]/linked");
    is_lifted(&dsh, "run", json!({ "command": "inside/script" }), "--read [scratch]/named");
}

#[test]
fn a_withheld_variable_is_named() {
    let dsh = errands("");
    let call = || {
        Run::of(dsh.command(["tool", "call", "variable", "name=LAB_TOKEN"]).env("LAB_TOKEN", "t0"))
    };
    let mut mention = dsh.command(["tool", "call", "fail", "message=see LAB_TOKEN in the README"]);
    Run::of(mention.env("LAB_TOKEN", "t0")).fails_with("README").never_says("--env");
    dsh.follow(&call().fails_with("--env LAB_TOKEN").stderr).success();
    call().success();
}

#[test]
fn a_load_that_it_stops_says_what_to_add_it_with() {
    let dsh = Dsh::new();
    dsh.write("key", "secret");
    let folder = dsh.create(Plugin::errands(Some("")).preset("reads", "key"));
    let option = format!("`--read {}` to `dsh plugin add`", dsh.path("key").display());
    dsh.run(["plugin", "add", &folder]).fails_with(&option);
    dsh.run(["plugin", "add", &folder, "--read", "key"]).success();
}

#[test]
fn the_command_is_for_the_profile_in_use() {
    let dsh = Dsh::new();
    dsh.write("file", "text");
    let folder = dsh.create(Plugin::errands(Some("")));
    dsh.run(["--profile", "work", "plugin", "add", &folder]).success();
    let call = || dsh.run(["--profile", "work", "tool", "call", "read", "path=file"]);
    dsh.follow(&call().fails_with("--profile work").stderr).success();
    call().success();
}

#[test]
fn what_it_did_not_cause_is_not_blamed_on_it() {
    let (site, closed) = (Site::start(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let closed = { closed }.local_addr().unwrap();
    let dsh = errands(&format!("exec: true, write: [$WORKSPACE/inside], network: ['{closed}']"));
    let (mcp, outside) = (dsh.mcp(), dsh.path("outside/file").display().to_string());
    // An earlier refusal is no cause of a later failure.
    mcp.call("fetch", json!({ "url": site.url() })).error("TOOL_FAILED");
    for (tool, args) in [
        ("fetch", json!({ "url": format!("http://{closed}/") })),
        ("read", json!({ "path": "outside/absent" })),
        ("read", json!({ "path": "inside" })),
        ("read", json!({ "path": PROFILE })),
        ("run", json!({ "command": "inside/file" })),
        ("run", json!({ "command": "no-such-program" })),
        ("run", json!({ "command": "exit 13" })),
        ("fail", json!({ "message": "git@example.test: Permission denied (publickey)." })),
        ("fail", json!({ "message": "permission denied for table 'users'" })),
        ("fail", json!({ "message": "GET '/v1/users': Permission denied" })),
        ("fail", json!({ "message": "EACCES: permission denied, open 'inside/file'" })),
        ("fail", json!({ "message": format!("{outside} is not valid") })),
        ("fail", json!({ "message": "the date is in the past", "after": site.url() })),
    ] {
        let failure = mcp.call(tool, args).error("TOOL_FAILED");
        assert!(!failure.contains("sandbox") && !failure.contains("grant"), "{failure}");
    }
}

#[test]
fn a_plugin_that_is_not_confined_has_none_to_blame() {
    let dsh = Dsh::with(Plugin::errands(None));
    let message = "EACCES: permission denied, open '/etc/passwd'";
    assert!(
        !dsh.call("fail", json!({ "message": message })).error("TOOL_FAILED").contains("grant")
    );
}
