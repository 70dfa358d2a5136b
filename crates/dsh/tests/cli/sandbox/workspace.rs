//! Which folder `$WORKSPACE` is, and when it is none.

use super::*;

const HOW_TO_NAME_ONE: &str = "`--workspace DIR` or DSH_WORKSPACE";

/// The scratch folder holds `user`, the home folder.
fn at_home() -> Dsh {
    let dsh = Dsh::with(Plugin::errands(Some("write: [$WORKSPACE]")));
    dsh.write("user/.ssh/key", "secret");
    dsh.write("user/project/file", "text");
    dsh
}

fn started_in(dsh: &Dsh, folder: &str, args: &[&str]) -> Command {
    let mut command = dsh.command(args);
    command.current_dir(dsh.path(folder)).env("HOME", dsh.path("user"));
    command
}

fn read(mcp: &Mcp, dsh: &Dsh, path: &str) -> Result<Value, String> {
    mcp.call("read", json!({ "path": dsh.path(path) })).try_value()
}

#[test]
fn a_server_that_merely_starts_at_home_or_above_grants_nothing() {
    let dsh = at_home();
    for folder in ["user", "", "/"] {
        let mcp = Mcp::start(&mut started_in(&dsh, folder, &["mcp"]));
        assert_mentions(&read(&mcp, &dsh, "user/.ssh/key").unwrap_err(), HOW_TO_NAME_ONE);
        let other = mcp.call("fail", json!({ "message": "the database: Permission denied" }));
        assert!(!other.error("TOOL_FAILED").contains("workspace"));
    }
    let mcp = Mcp::start(&mut started_in(&dsh, "user/project", &["mcp"]));
    assert_eq!(read(&mcp, &dsh, "user/project/file"), Ok(json!("text")));
    // A person who types a command there knows where they are.
    Run::of(&mut started_in(&dsh, "user", &["tool", "call", "read", "path=.ssh/key"])).success();
}

#[test]
fn the_option_and_the_variable_name_it_and_plugins_run_there() {
    let dsh = at_home();
    let project = dsh.path("user/project");
    let mut by_variable = started_in(&dsh, "/", &["mcp"]);
    by_variable.env("DSH_WORKSPACE", &project);
    let mut by_both = started_in(&dsh, "user", &["mcp", "--workspace", "project"]);
    by_both.env("DSH_WORKSPACE", dsh.path("user"));
    let by_tilde = started_in(&dsh, "/", &["--workspace", "~/project", "mcp"]);
    for mut command in [by_variable, by_both, by_tilde] {
        let mcp = Mcp::start(&mut command);
        assert_eq!(mcp.call("workspace", json!({})).value(), json!([project, project]));
        assert_eq!(mcp.call("read", json!({ "path": "file" })).value(), "text");
        assert_mentions(&read(&mcp, &dsh, "user/.ssh/key").unwrap_err(), "dsh plugin grant");
    }
    let mcp = Mcp::start(&mut started_in(&dsh, "user", &["mcp", "--workspace", "."]));
    assert_eq!(read(&mcp, &dsh, "user/.ssh/key"), Ok(json!("secret")));
}

#[test]
fn one_that_is_not_a_folder_is_refused() {
    let dsh = at_home();
    dsh.run(["mcp", "--workspace", "absent"]).fails_with("cannot find the workspace absent");
    dsh.run(["mcp", "--workspace", "user/project/file"]).fails_with("not a folder");
}

#[test]
fn an_mcp_server_is_not_handed_the_home_folder_in_its_place() {
    let dsh = at_home();
    dsh.write("server/server.mjs", include_str!("../../fixtures/js/server.mjs"));
    let manifest = "name: server\nversion: 1.0.0\nmcp: {command: node, prefix: its, \
        args: [server.mjs], env: {ROOT: $WORKSPACE}}";
    dsh.write("server/cordis.yml", manifest);
    dsh.run(["plugin", "add", "./server"]).success();
    let root = |args: &[&str]| {
        let mcp = Mcp::start(&mut started_in(&dsh, "user", args));
        mcp.call("its_read_env", json!({ "name": "ROOT" })).try_value()
    };
    assert_mentions(&root(&["mcp"]).unwrap_err(), HOW_TO_NAME_ONE);
    assert_eq!(root(&["mcp", "--workspace", "project"]), Ok(json!(dsh.path("user/project"))));
}
