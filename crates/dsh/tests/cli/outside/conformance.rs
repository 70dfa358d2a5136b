//! The official MCP conformance suite's server scenarios, on a plugin and on bridged servers.

use std::fs;

use serde_json::Value;

use super::{installed, node};
use crate::bridge::SPEAKER;
use crate::harness::{Dsh, Plugin, Run, repository};
use crate::mcp_http::Replica;

const RELEASED: &str = "@modelcontextprotocol/conformance";
const NEXT: &str = "conformance-next";
const PLUGIN: &str = include_str!("../../fixtures/js/conformance.mjs");

/// Runs every scenario. Gives those that pass, and the first fault of each that does not.
fn outcomes(dsh: &Dsh, package: &str) -> (Vec<String>, Vec<(String, Value)>) {
    let server = Replica::start(dsh, "127.0.0.1:0", &["--no-auth"]);
    let mut suite = node(dsh);
    suite.arg(installed(&format!("node_modules/{package}/dist/index.js")));
    Run::of(suite.args(["server", "--suite", "all", "-o", "results", "--url", &server.url()]))
        .says("Total");
    server.stop().success();

    let (mut passed, mut failed) = (Vec::new(), Vec::new());
    for file in dsh.files("results").iter().filter(|file| file.ends_with("checks.json")) {
        let folder = file.parent().unwrap().file_name().unwrap().to_str().unwrap();
        let scenario = &folder["server-".len()..folder.len() - "-2026-01-01T00-00-00-000Z".len()];
        // These succeed by finding that the extension is not offered.
        if scenario.starts_with("sep-2640-") {
            continue;
        }
        let checks: Vec<Value> = serde_json::from_str(&dsh.read(file)).unwrap();
        let with = |status: &str| checks.iter().find(|check| check["status"] == status);
        match with("FAILURE").or(with("WARNING")) {
            None if with("SUCCESS").is_some() => passed.push(scenario.to_owned()),
            fault => failed.push((scenario.to_owned(), fault.cloned().unwrap_or_default())),
        }
    }
    (passed, failed)
}

/// Whatever `docs/mcp.md` does not excuse must pass. Gives how many scenarios have.
fn passed_by_a_bridged_server(package: &str, revision: &str) -> usize {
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

    let dsh = Dsh::new();
    dsh.write("speaker.mjs", SPEAKER);
    dsh.write("conformance.mjs", PLUGIN);
    dsh.write("conformant.mjs", include_str!("../../fixtures/js/conformant.mjs"));
    dsh.run(["plugin", "add", "--mcp", "it", "--", "node", "conformant.mjs", revision]).success();
    let (passed, mut failed) = outcomes(&dsh, package);
    failed.retain(|(scenario, _)| !is_excused(scenario));
    assert!(failed.is_empty(), "{}", serde_json::to_string_pretty(&failed).unwrap());
    passed.len()
}

#[test]
#[ignore = "needs the conformance suite: run .ci/outside"]
fn the_released_suite_passes_on_a_bridged_server() {
    assert_eq!(passed_by_a_bridged_server(RELEASED, "older"), 31);
}

#[test]
#[ignore = "needs the conformance suite: run .ci/outside"]
fn the_suite_for_the_newest_revision_passes_on_a_bridged_server() {
    assert_eq!(passed_by_a_bridged_server(NEXT, "newest"), 51);
}

#[test]
#[ignore = "needs the conformance suite: run .ci/outside"]
fn a_plugin_passes_the_scenarios_that_it_can_make_apply() {
    for (package, count) in [(RELEASED, 18), (NEXT, 29)] {
        let dsh = Dsh::with(Plugin::script("conformance", "index.mjs", PLUGIN));
        let (passed, _) = outcomes(&dsh, package);
        assert_eq!(passed.len(), count, "{passed:?}");
    }
}
