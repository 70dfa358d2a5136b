//! Plugins that need and call each other.

use serde_json::json;

use super::*;
use crate::harness::assert_mentions;

for_each_kind![
    dependencies_start_first_and_unload_last,
    a_dependent_alone_is_pending_while_its_dependency_is_away,
    a_dependency_reloads_and_crashes_without_restarting_its_dependent,
    a_dependent_waits_while_its_dependency_is_at_the_wrong_version,
    cancelling_a_call_cancels_its_child,
    calls_nest_only_so_deep_and_only_into_dependencies,
];

fn app(kind: Kind) -> Plugin {
    Plugin::prefixed_of(kind, "app").needs("lab", "^1")
}

/// The outcome that `app` gets from calling `tool`.
#[track_caller]
fn through_app(mcp: &Mcp, tool: &str) -> Value {
    mcp.call("app_call", json!({ "name": tool })).value()
}

fn dependencies_start_first_and_unload_last(kind: Kind) {
    let dsh = Dsh::with(app(kind));
    dsh.add(lab(kind)).success();
    dsh.clear_journal();
    let mcp = dsh.mcp();
    assert!(lists(&mcp, "app_echo"));
    mcp.finish().success();
    let journal = dsh.journal();
    assert_eq!(journal[..2], ["apply", "app_apply"]);
    assert_eq!(journal[2..5], UNLOAD.map(|line| format!("app_{line}")));
    assert_eq!(journal[5..], UNLOAD);
}

fn a_dependent_alone_is_pending_while_its_dependency_is_away(kind: Kind) {
    let (dsh, mcp) = serve([app(kind), other(kind)]);
    let bystander = ask(&mcp, "other_pid");
    mcp.wait_for_log("it needs lab ^1");
    assert!(!lists(&mcp, "app_echo"));
    dsh.add(lab(kind)).success();
    wait_for_listing(&mcp, "app_echo", true);
    let dependent = ask(&mcp, "app_pid");
    dsh.run(["plugin", "disable", "lab"]).success();
    wait_for_exit(&dependent);
    assert_mentions(&mcp.call("app_echo", json!({})).error("PLUGIN_UNAVAILABLE"), "lab");
    dsh.run(["plugin", "enable", "lab"]).success();
    wait_for_listing(&mcp, "app_echo", true);
    assert_eq!(through_app(&mcp, "version")["value"], 1);
    assert_eq!(ask(&mcp, "other_pid"), bystander);
}

fn a_dependency_reloads_and_crashes_without_restarting_its_dependent(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind), app(kind)]);
    let dependent = ask(&mcp, "app_pid");
    dsh.create(lab(kind).version(2));
    wait_until("the new code", || {
        let outcome = through_app(&mcp, "version");
        assert_eq!(outcome["ok"], true, "{outcome}");
        outcome["value"] == 2
    });
    let exit = mcp.call("app_call", json!({ "name": "exit", "args": r#"{"status":3}"# }));
    assert_eq!(exit.value()["error"]["code"], "PLUGIN_CRASHED");
    assert_eq!(through_app(&mcp, "version")["value"], 2);
    assert_eq!(ask(&mcp, "app_pid"), dependent);
}

fn a_dependent_waits_while_its_dependency_is_at_the_wrong_version(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind), app(kind)]);
    dsh.edit("lab/cordis.yml", "1.2.3", "2.0.0");
    wait_for_listing(&mcp, "app_echo", false);
    mcp.wait_for_log("is at version 2.0.0");
    dsh.edit("app/cordis.yml", "^1", "^2");
    wait_for_listing(&mcp, "app_echo", true);
}

fn cancelling_a_call_cancels_its_child(kind: Kind) {
    let (dsh, mcp) = serve([lab(kind), app(kind)]);
    let parent = mcp.begin("app_call", json!({ "name": "sleep", "args": r#"{"ms":600000}"# }));
    dsh.wait_for_journal("sleeping");
    mcp.cancel(parent);
    dsh.wait_for_journal("cancelled");
    assert_eq!(through_app(&mcp, "version")["value"], 1);
    assert_eq!(dsh.journal(), ["sleeping", "cancelled"], "neither plugin restarted");
}

fn calls_nest_only_so_deep_and_only_into_dependencies(kind: Kind) {
    let (_dsh, mcp) = serve([lab(kind), app(kind), other(kind)]);
    let nest = |depth| mcp.call("recurse", json!({ "depth": depth })).value().to_string();
    assert_mentions(&nest(16), "bottom");
    assert_mentions(&nest(17), "LIMIT_EXCEEDED");
    assert_eq!(through_app(&mcp, "other_echo")["error"]["code"], "DENIED");
}
