//! A plugin gets no more than the user saw at `add`.

use super::*;

const SOME: &str = "read: [$WORKSPACE/shown]";
const MORE: &str = "read: [$WORKSPACE/shown, $WORKSPACE/outside], network: true";

fn asking(permissions: &str) -> Plugin {
    held(Kind::Native, permissions)
}

fn asking_nothing() -> Plugin {
    probe(Kind::Native, "held")
}

#[track_caller]
fn has_only_some(probes: &Probes) {
    probes.may("read", "shown/file");
    probes.may_not("read", "outside/file");
}

#[test]
fn add_shows_and_records_them_and_list_says_who_is_confined() {
    let dsh = user(Kind::Native);
    dsh.add(asking(MORE)).success().says("read $WORKSPACE/outside, use the network");
    assert_mentions(&dsh.read(PROFILE), "$WORKSPACE/outside");
    assert_eq!(dsh.plugin("held")["confined"], true);
    assert_eq!(dsh.plugin("held")["permissions"]["network"], true);
    assert_eq!(dsh.plugin("free")["confined"], false);
    dsh.run(["plugin", "list"]).success().says("CONFINED").says(" yes ").says(" no ");
}

#[test]
fn a_manifest_that_asks_for_more_gets_it_only_by_another_add() {
    let dsh = user_with(Kind::Native, SOME);
    dsh.create(asking(MORE));
    has_only_some(&Probes(dsh.mcp()));
    assert_mentions(&dsh.reason("held", "active"), "not given: read $WORKSPACE/outside");
    dsh.run(["plugin", "disable", "held"]).success();
    dsh.run(["plugin", "enable", "held"]).success();
    has_only_some(&Probes(dsh.mcp()));
    dsh.run(["plugin", "add", "./held"]).success();
    Probes(dsh.mcp()).may("read", "outside/file");
}

#[test]
fn a_manifest_that_asks_for_less_gets_less() {
    let dsh = user_with(Kind::Native, MORE);
    dsh.create(asking(SOME));
    has_only_some(&Probes(dsh.mcp()));
}

#[test]
fn a_manifest_that_drops_them_stays_confined_until_another_add() {
    let dsh = user_with(Kind::Native, SOME);
    dsh.create(asking_nothing());
    has_only_some(&Probes(dsh.mcp()));
    dsh.run(["plugin", "add", "./held"]).success().warns("it can do all that you can");
    Probes(dsh.mcp()).may("read", "outside/file");
}

#[test]
fn a_hot_reload_gives_no_more_until_another_add() {
    for kind in KINDS {
        let dsh = user_with(kind, SOME);
        let probes = Probes(dsh.mcp());
        has_only_some(&probes);
        dsh.edit("held/cordis.yml", SOME, MORE);
        probes.0.wait_for_log("permissions that it was not given");
        has_only_some(&probes);
        dsh.run(["plugin", "add", "./held"]).success();
        wait_until("the grant", || probes.attempt("held", "read", &"outside/file") == "ok");
    }
}

#[test]
fn an_update_gives_no_more_than_the_first_version_that_declared_any() {
    let dsh = user(Kind::Native);
    let publish = |plugin| dsh.run(["plugin", "pack", &dsh.create(plugin), "--out", "held.tgz"]);
    publish(asking_nothing()).success();
    dsh.run(["plugin", "add", "held.tgz"]).success().warns("--sandbox");
    for version in [asking(SOME), asking(MORE), asking_nothing()] {
        publish(version).success();
        dsh.run(["plugin", "update"]).success().says("Updated held");
        has_only_some(&Probes(dsh.mcp()));
    }
}

#[test]
fn a_plugin_for_one_run_is_held_to_its_manifest_and_to_any_record_of_its_folder() {
    let dsh = user(Kind::Native);
    let start = || Probes(Mcp::start(&mut dsh.command(["mcp", "--plugin", "./held"])));
    dsh.create(asking(SOME));
    has_only_some(&start());
    dsh.run(["plugin", "add", "./held"]).success();
    dsh.edit(PROFILE, dsh.path("held").to_str().unwrap(), "../../../held");
    dsh.create(asking(MORE));
    has_only_some(&start());
}

#[test]
fn check_runs_a_plugin_with_no_more_than_it_would_get() {
    let dsh = Dsh::new();
    let code = "import { appendFile } from 'node:fs/promises';
        export const apply = () => appendFile('journal', 'loaded').catch(() => {});";
    let lab = |permissions| Plugin::script("lab", "index.mjs", code).yaml(permissions);
    let writes_when_checked = |plugin| {
        dsh.clear_journal();
        assert!(dsh.run(["plugin", "check", "--json", &dsh.create(plugin)]).json().is_array());
        !dsh.journal().is_empty()
    };
    assert!(writes_when_checked(lab("permissions: {write: [$WORKSPACE]}")));
    assert!(!writes_when_checked(lab("permissions: {}")));
    dsh.run(["plugin", "add", "./lab"]).success();
    assert!(!writes_when_checked(lab("permissions: {write: [$WORKSPACE]}")));
    assert!(!writes_when_checked(lab("")));
}

#[test]
fn sandbox_confines_a_plugin_that_declares_nothing() {
    for kind in KINDS {
        let dsh = user(kind);
        let folder = dsh.create(probe(kind, "held"));
        dsh.run(["plugin", "add", "--sandbox", &folder]).success().says("only its own files");
        Probes(dsh.mcp()).may_not("read", "shown/file");
    }
}

#[test]
fn a_mistake_in_them_is_refused() {
    let dsh = Dsh::new();
    dsh.add(asking("netwrok: true")).fails_with("netwrok");
    dsh.add(asking("read: [$HOME]")).fails_with("$WORKSPACE or ~");
    dsh.add(asking("env: [A_KEY]")).fails_with("top level");
}

#[test]
fn format_1_stays_readable() {
    let dsh = user(Kind::Native);
    dsh.create(asking(MORE).yaml("env: [LAB_TOKEN]"));
    dsh.write(PROFILE, include_str!("../format-1/security.yml"));
    let probes = Probes(Mcp::start(dsh.command(["mcp"]).env("LAB_TOKEN", "t0")));
    has_only_some(&probes);
    probes.may("variable", "LAB_TOKEN");
    probes.0.call("wipe", json!({})).error("DENIED");
    dsh.run(["tool", "allow", "wipe"]).success();
    assert_mentions(&dsh.read(PROFILE), "sandbox: best-effort");
    assert_mentions(&dsh.read(PROFILE), "later: ask");
}
