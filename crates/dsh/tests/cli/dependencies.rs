//! Version ranges on the host's API and on other plugins.

use serde_json::json;

use crate::harness::{Dsh, Plugin, assert_mentions};

const HOST: &str = "@deepseek-ai/dsh-core";

fn app_on_base() -> Dsh {
    let dsh = Dsh::with(Plugin::prefixed("base"));
    dsh.add(Plugin::prefixed("app").needs("base", "^1.2")).success();
    dsh
}

#[test]
fn ranges_follow_npm() {
    for range in [">=0.20.0", "^0.20", "~0.20.0", "0.x", "*", "0.1 - 0.30", "^9 || >=0.19 <1"] {
        Dsh::new().add(Plugin::lab("lab").needs(HOST, range)).success();
    }
}

#[test]
fn a_plugin_that_needs_another_host_api_is_refused_naming_both_versions() {
    for range in [">=1.0.0", "^0.19", "0.20.1"] {
        Dsh::new().add(Plugin::lab("lab").needs(HOST, range)).fails_with(range).warns("0.20.0");
    }
}

#[test]
fn text_that_is_no_range_is_refused() {
    Dsh::new().add(Plugin::lab("lab").needs("base", "newest")).fails_with("not a version range");
}

#[test]
fn a_plugin_is_pending_until_its_dependency_arrives() {
    let dsh = Dsh::new();
    dsh.add(Plugin::prefixed("app").needs("base", "^1")).success().warns("warning").warns("base");
    assert_mentions(&dsh.reason("app", "pending"), "base");
    assert!(dsh.names("tool").is_empty());
    dsh.add(Plugin::prefixed("base")).success();
    assert_eq!(dsh.plugin("app")["status"], "active");
    dsh.run(["tool", "call", "app_echo"]).success();
}

#[test]
fn a_dependency_of_the_wrong_version_does_not_count() {
    let dsh = Dsh::with(Plugin::prefixed("base"));
    dsh.add(Plugin::prefixed("app").needs("base", "^2")).success().warns("^2");
    assert_mentions(&dsh.reason("app", "pending"), "1.2.3");
    assert_eq!(dsh.plugin("base")["status"], "active");
}

#[test]
fn removing_or_disabling_a_needed_plugin_says_so() {
    for command in ["remove", "disable"] {
        let dsh = app_on_base();
        dsh.run(["plugin", command, "base"]).success().warns("app");
        assert_mentions(&dsh.reason("app", "pending"), "base");
        assert_mentions(&dsh.run(["tool", "call", "app_echo"]).exits(1).stderr, "base");
    }
}

#[test]
fn a_broken_dependency_holds_back_its_dependents() {
    let dsh = app_on_base();
    dsh.create(Plugin::prefixed("base").preset("apply", "fail"));
    assert_mentions(&dsh.reason("app", "pending"), "base");
    assert_mentions(&dsh.reason("base", "failed"), "closed");
}

#[test]
fn dependencies_start_first_whatever_the_order_in_the_profile() {
    let dsh = Dsh::with(Plugin::prefixed("app").needs("base", "*"));
    dsh.add(Plugin::prefixed("base")).success();
    dsh.clear_journal();
    dsh.call("app_echo", json!({})).value();
    assert_eq!(dsh.journal()[..2], ["base_apply", "app_apply"]);
}

#[test]
fn a_cycle_fails_its_members_alone() {
    let dsh = app_on_base();
    dsh.add(Plugin::lab("lab")).success();
    dsh.create(Plugin::prefixed("base").needs("app", "*"));
    assert_mentions(&dsh.reason("app", "failed"), "cycle");
    assert_mentions(&dsh.reason("base", "failed"), "cycle");
    dsh.run(["tool", "call", "echo"]).success();
}

#[test]
fn an_add_that_would_close_a_cycle_is_refused() {
    let dsh = Dsh::with(Plugin::prefixed("app").needs("base", "*"));
    dsh.add(Plugin::prefixed("base").needs("app", "*")).fails_with("cycle");
    dsh.add(Plugin::prefixed("vain").needs("vain", "*")).fails_with("cycle");
}

#[test]
fn a_range_is_refused_unless_all_of_it_can_be_read() {
    let add = |range| Dsh::new().add(Plugin::lab("lab").needs("@deepseek-ai/dsh-core", range));
    for range in [">=0.21.0, <1.0.0", ">=0.1,<1", "^0.20.0 garbage", "0.20 || soon"] {
        add(range).fails_with("not a version range");
    }
    for range in [">= 0.20 < 1", "0.1 - 0.20", "v0.20.x||2", "~> 0.20.0-rc.1"] {
        add(range).success();
    }
}
