//! The official MCP conformance suite. Whatever `docs/mcp.md` does not excuse must pass.

use std::fs;

use serde_json::Value;

use super::{installed, node};
use crate::harness::{Dsh, Plugin, Run, repository};
use crate::mcp_http::Replica;

/// Runs every scenario, and returns those that apply.
fn passed(package: &str) -> Vec<String> {
    let page = fs::read_to_string(repository().join("docs/mcp.md")).unwrap();
    let table =
        page.split_once("| Does not apply |").unwrap().1.lines().take_while(|row| !row.is_empty());
    let cells = table.filter_map(|row| row.split('|').nth(1));
    let excused: Vec<_> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    let is_excused = |name: &str| {
        excused
            .iter()
            .any(|it| it.strip_suffix('*').map_or(*it == name, |start| name.starts_with(start)))
    };

    let source = include_str!("../../fixtures/js/conformance.mjs");
    let dsh = Dsh::with(Plugin::script("conformance", "index.mjs", source));
    let server = Replica::start(&dsh, "127.0.0.1:0", &["--no-auth"]);
    let mut suite = node(&dsh);
    suite.arg(installed(&format!("node_modules/{package}/dist/index.js")));
    Run::of(suite.args(["server", "--suite", "all", "-o", "results", "--url", &server.url()]))
        .says("Total");
    server.stop().success();

    let mut passed = Vec::new();
    for file in dsh.files("results").iter().filter(|file| file.ends_with("checks.json")) {
        let folder = file.parent().unwrap().file_name().unwrap().to_str().unwrap();
        let scenario = &folder["server-".len()..folder.len() - "-2026-01-01T00-00-00-000Z".len()];
        if is_excused(scenario) {
            continue;
        }
        let checks: Vec<Value> = serde_json::from_str(&dsh.read(file)).unwrap();
        for check in checks.iter().filter(|check| !is_excused(check["id"].as_str().unwrap())) {
            assert!(
                check["status"] != "FAILURE" && check["status"] != "WARNING",
                "{scenario}: {check:#}"
            );
        }
        assert!(
            checks.iter().any(|check| check["status"] == "SUCCESS"),
            "{scenario} checked nothing"
        );
        passed.push(scenario.to_owned());
    }
    passed
}

#[test]
#[ignore = "needs the conformance suite: run .ci/outside"]
fn the_released_suite_passes() {
    let passed = passed("@modelcontextprotocol/conformance");
    assert_eq!(passed.len(), 18, "{passed:?}");
}

#[test]
#[ignore = "needs the conformance suite: run .ci/outside"]
fn the_suite_for_the_newest_revision_passes() {
    let passed = passed("conformance-next");
    assert_eq!(passed.len(), 30, "{passed:?}");
}
