//! Rules for many tools at once.

use super::*;
use crate::harness::{PROFILE, wait_until};

fn tools(plugin: &str, names: &[&str]) -> Plugin {
    Plugin::defining(plugin, names.iter().map(|name| json!({ "name": name })))
}

fn user() -> Dsh {
    Dsh::with(tools("work", &["git_log", "git_push", "git_push_all", "mail"]))
}

/// In the order of the tools' names.
#[track_caller]
fn policies(dsh: &Dsh) -> Vec<Value> {
    let rows = dsh.run(["tool", "list", "--json"]).success().json();
    rows.as_array().unwrap().iter().map(|row| row["policy"].clone()).collect()
}

#[test]
fn the_most_specific_rule_wins_in_any_order() {
    let mut rules = [("deny", "*"), ("allow", "git_*"), ("ask", "git_push*"), ("deny", "git_push")];
    for _ in 0..2 {
        let dsh = user();
        for (policy, glob) in rules {
            set(&dsh, policy, glob);
        }
        assert_eq!(policies(&dsh), ["allow", "deny", "ask", "deny"]);
        dsh.run(["tool", "list"]).success().says("ask (git_push*)");
        dsh.run(["tool", "deny", "*"]).says("Another rule comes first for git_log, git_push_all");
        dsh.call("mail", json!({})).error("DENIED");
        dsh.run(["tool", "allow", "maill"]).warns("did you mean `mail`?");
        rules.reverse();
    }
}

#[test]
fn several_are_set_together_or_not_at_all() {
    let dsh = user();
    dsh.run(["tool", "deny", "mail", "git_[a"]).fails_with("git_[a");
    dsh.run(["tool", "deny", "mail", "Git-*"]).fails_with("can match no tool");
    assert_eq!(policies(&dsh), ["allow"; 4]);
    let mail = json!({ "name": "mail", "policy": "ask", "profile": "default" });
    let logs =
        json!({ "name": "*_log", "policy": "ask", "profile": "default", "tools": ["git_log"] });
    assert_eq!(dsh.run(["tool", "ask", "mail", "*_log", "--json"]).json(), json!([mail, logs]));
    assert_eq!(dsh.run(["tool", "ask", "mail", "--json"]).json(), mail);
    dsh.run(["profile", "set", "--unset", "policy.*_log", "policy.*_all=deny"]).success();
    assert_eq!(policies(&dsh), ["allow", "allow", "deny", "ask"]);
}

#[test]
fn a_glob_that_matches_nothing_is_noted_and_covers_what_comes_later() {
    let dsh = user();
    let mcp = dsh.mcp();
    mcp.call("db_drop", json!({})).error("UNKNOWN_TOOL");
    dsh.run(["tool", "deny", "db_*"]).success().warns("no tool matches `db_*`");
    dsh.run(["tool", "list"]).success().warns("db_* matches no tool yet");
    dsh.add(tools("data", &["db_drop", "report"])).success();
    wait_until("the plugin", || mcp.tools().contains(&"report".into()));
    assert!(!mcp.tools().contains(&"db_drop".into()));
    mcp.call("db_drop", json!({})).error("DENIED");
    assert!(!mcp.call("dbdrop", json!({})).error("UNKNOWN_TOOL").contains("db_drop"));
}

#[test]
fn globs_may_be_written_by_hand() {
    let dsh = user();
    let rules = "policy:\n  git_*: allow\n  '*_log': ask\n  maill*: deny\n";
    dsh.write(PROFILE, dsh.read(PROFILE) + rules);
    assert_eq!(policies(&dsh), ["ask", "allow", "allow", "allow"]);
    dsh.run(["tool", "list"]).warns("no tool matches `maill*`").never_says("`git_*`");
    dsh.edit(PROFILE, "'*_log'", "*_log");
    dsh.run(["tool", "list"]).fails_with("quote it");
}
