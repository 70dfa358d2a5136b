//! `plugin grant` and `plugin revoke`.

use super::*;

const SOME: &str = "write: [$WORKSPACE/inside], network: true";

fn plugin(dsh: &Dsh, line: &str) -> Run {
    dsh.run(["plugin"].into_iter().chain(line.split(' ')))
}

fn rights(dsh: &Dsh) -> Value {
    dsh.plugin("held")["permissions"].take()
}

#[test]
fn both_take_effect_in_a_running_host() {
    for kind in KINDS {
        let dsh = user_with(kind, SOME);
        let probes = Probes(dsh.mcp());
        let can = |action, target: &str| probes.attempt("held", action, &target) == "ok";
        plugin(&dsh, "grant held --read shown --exec").success().says("run programs");
        wait_until("the grant", || can("read", "shown/file") && can("fork", ""));
        probes.may_not("write", "shown/file");
        plugin(&dsh, "revoke held --read shown --write $WORKSPACE/inside").success();
        wait_until("the revocation", || !can("read", "shown/file"));
        probes.may_not("write", "inside/file");
        probes.may("read", "inside/file");
        assert_eq!(dsh.reason("held", "active"), "");
    }
}

#[test]
fn a_plugin_that_cannot_load_with_less_does_not_go_on_with_more() {
    let plugin = Plugin::errands(Some("read: [$WORKSPACE/key]")).preset("reads", "key");
    let dsh = Dsh::new();
    dsh.write("key", "secret");
    dsh.add(plugin).success();
    let mcp = dsh.mcp();
    let read = || mcp.call("read", json!({ "path": "key" })).try_value();
    assert_eq!(read(), Ok(json!("secret")));
    let revoked = dsh.run(["plugin", "revoke", "errands", "--read", "$WORKSPACE/key"]);
    revoked.success().warns("is failed");
    wait_until("the revocation", || mcp.tools().is_empty());
    dsh.follow(&revoked.stderr).success();
    wait_until("the grant", || !mcp.tools().is_empty());
    assert_eq!(read(), Ok(json!("secret")));
}

#[test]
fn both_survive_an_update_and_another_add() {
    let dsh = user(Kind::Native);
    let publish = |plugin| dsh.run(["plugin", "pack", &dsh.create(plugin), "--out", "held.tgz"]);
    publish(held(Kind::Native, SOME)).success();
    plugin(&dsh, "add held.tgz").success();
    plugin(&dsh, "revoke held --network").success();
    plugin(&dsh, "grant held --network a.test:443 --read $WORKSPACE/shown").success();
    let before = rights(&dsh);
    assert_eq!(before["network"], json!(["a.test:443"]));
    publish(held(Kind::Native, SOME).yaml("description: newer")).success();
    plugin(&dsh, "update").success().says("Updated held");
    assert_eq!(rights(&dsh), before);
    plugin(&dsh, "add held.tgz").success();
    assert_eq!(rights(&dsh), before);
    Probes(dsh.mcp()).may("read", "shown/file");
}

#[test]
fn another_folder_of_that_name_gets_none_of_it_for_one_run() {
    let dsh = user_with(Kind::Native, "");
    plugin(&dsh, "grant held --read shown").success();
    let other = dsh.create(held(Kind::Native, "").folder("other"));
    Probes(Mcp::start(&mut dsh.command(["mcp", "--plugin", &other]))).may_not("read", "shown/file");
}

#[test]
fn a_path_is_revoked_however_it_is_spelled() {
    let dsh = user_with(Kind::Native, SOME);
    plugin(&dsh, "revoke held --read inside/file").fails_with("could still read");
    plugin(&dsh, "grant held --read shown --read $WORKSPACE/shown").success();
    plugin(&dsh, "revoke held --read ./shown/ --write inside").success();
    assert_eq!(rights(&dsh)["read"], json!(["$WORKSPACE/inside"]));
    assert_eq!(rights(&dsh)["write"], json!([]));
    // What it has in any workspace stays, though this one is in that folder.
    plugin(&dsh, "grant held --read .").success();
    plugin(&dsh, "revoke held --read .").success();
    assert_eq!(rights(&dsh)["read"], json!(["$WORKSPACE/inside"]));
}

#[test]
fn a_variable_is_granted_and_revoked_whether_or_not_it_is_confined() {
    let dsh = user_with(Kind::Native, "");
    let sees = |tool| {
        let probes = Probes(Mcp::start(dsh.command(["mcp"]).env("LAB_TOKEN", "t0")));
        probes.attempt(tool, "variable", &"LAB_TOKEN") == "ok"
    };
    for name in ["held", "free"] {
        assert!(!sees(name));
        plugin(&dsh, &format!("grant {name} --env LAB_TOKEN")).success();
        assert!(sees(name));
        plugin(&dsh, &format!("revoke {name} --env LAB_TOKEN")).success();
        assert!(!sees(name));
    }
}

#[test]
fn what_would_do_nothing_is_refused_and_the_file_stays() {
    let dsh = user_with(Kind::Native, SOME);
    let before = dsh.read(PROFILE);
    for (line, cause) in [
        ("revoke held --exec", "no permission to run programs"),
        ("revoke held --read outside", "it may write $WORKSPACE/inside"),
        ("revoke held --read $WORKSPACE/inside/file", "could still read"),
        ("revoke held --network a.test", "revoke `--network` with no host"),
        ("revoke free --exec", "--sandbox"),
        ("grant free --exec", "not confined"),
        ("grant held --exec --read home/profiles", "dsh's own"),
        ("grant hold --exec", "did you mean held"),
    ] {
        plugin(&dsh, line).fails_with(cause);
    }
    for line in ["grant held", "grant held --network http://a.test", "grant held --env A=b"] {
        plugin(&dsh, line).exits(2);
    }
    assert_eq!(dsh.read(PROFILE), before);
    plugin(&dsh, "grant held --read absent").success().warns("grants nothing yet");
    plugin(&dsh, "grant held --network a.test").success().warns("all of the network anyway");
}

#[test]
fn format_1_with_adjustments_stays_readable() {
    let dsh = user(Kind::Native);
    dsh.create(held(Kind::Native, SOME));
    dsh.write(PROFILE, include_str!("../format-1/adjusted.yml"));
    let expected = json!({
        "read": ["$WORKSPACE/inside", "$WORKSPACE/shown"],
        "write": [],
        "network": ["*.example.com:443"],
        "exec": true,
    });
    assert_eq!(rights(&dsh), expected);
    plugin(&dsh, "revoke held --exec").success();
    assert_mentions(&dsh.read(PROFILE), "# For the reports.");
}
