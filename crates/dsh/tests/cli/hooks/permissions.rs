//! A confined plugin and the permission `hooks`.

use super::*;
use crate::harness::assert_mentions;

#[test]
fn a_confined_plugin_adds_no_hook_without_the_permission() {
    let dsh = Dsh::with(tools());
    let guard = Plugin::handling("guard", [deny_echo()]).yaml("permissions: {}");
    dsh.add(guard).fails_with("lacks the permission `hooks`");
    dsh.run(["plugin", "add", "./guard", "--hooks"]).success().warns("to add hooks");
    assert_mentions(&dsh.call("echo", json!({})).error("DENIED"), "not today");

    let revoked = dsh.run(["plugin", "revoke", "guard", "--hooks"]);
    revoked.success().warns("the calls that it guards are denied");
    let advice = dsh.call("echo", json!({})).error("DENIED");
    dsh.follow(advice.split_once('\n').unwrap().1).success();
    assert_mentions(&dsh.call("echo", json!({})).error("DENIED"), "not today");
}

#[test]
fn sandbox_grants_hooks_to_a_plugin_that_has_any_and_says_so() {
    let dsh = Dsh::new();
    let folders = [tools(), Plugin::handling("guard", [deny_echo()])].map(|it| dsh.create(it));
    let added = dsh.run(["plugin", "add", "--sandbox", &folders[0], &folders[1]]);
    added.success().warns("guard has hooks, so it is given `hooks`").says(": 1 hook");
    assert_eq!(dsh.plugin("guard")["permissions"]["hooks"], true);
    assert!(dsh.plugin("tools")["permissions"]["hooks"].is_null());
    assert_mentions(&dsh.call("echo", json!({})).error("DENIED"), "not today");
}
