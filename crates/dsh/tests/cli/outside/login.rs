//! dsh as the client of others' servers. Whatever `docs/login.md` does not excuse must pass.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::{installed, node, script};
use crate::harness::{BINARY, Dsh, Running, repository};
use crate::login::browse;

/// Whether the table of what does not apply names a scenario, for this version.
fn is_excused(name: &str, version: &str) -> bool {
    let page = fs::read_to_string(repository().join("docs/login.md")).unwrap();
    let rows = page.split_once("| Does not apply |").unwrap().1.lines();
    let cells = rows.take_while(|row| !row.is_empty()).filter_map(|row| row.split('|').nth(1));
    let cells = cells.filter(|cell| !cell.contains(" in 0.") || cell.contains(version));
    let mut names = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    names.any(|it| it.strip_suffix('*').map_or(it == name, |start| name.starts_with(start)))
}

/// Runs each client scenario that applies, and returns their names. Those that `together` selects
/// run side by side, which is quicker. It must leave out `sse-retry`, which is timed.
fn passed(package: &str, version: &str, together: &[&str]) -> Vec<String> {
    let (dsh, suite) = (Dsh::new(), installed(&format!("node_modules/{package}/dist/index.js")));
    let client = script(&dsh, "conforming.mjs");
    let words = [client.get_program()].into_iter().chain(client.get_args());
    let client = Vec::from_iter(words.map(|word| word.to_str().unwrap()).chain([BINARY])).join(" ");
    let suite = |args: &[&str]| {
        let mut node = node(&dsh);
        node.env("NODE_COMPILE_CACHE", dsh.path("compiled")).arg(&suite).args(args);
        String::from_utf8(node.output().unwrap().stdout).unwrap()
    };
    let run = ["client", "--command", &client, "--timeout", "120000", "-o", "results"];
    suite(&[&run, together].concat());
    let results = |scenario: &str| {
        let start = format!("results/{scenario}-20");
        let is_own = |file: &PathBuf| file.to_str().unwrap().contains(&start);
        Some(dsh.files("results").into_iter().find(is_own)?.parent()?.to_owned())
    };

    let list = suite(&["list", "--client"]);
    let names = list.lines().filter_map(|line| line.strip_prefix("  - ")?.split(' ').next());
    let names = Vec::from_iter(names.filter(|name| !is_excused(name, version)).map(String::from));
    for scenario in &names {
        if results(scenario).is_none() {
            suite(&[&run[..], &["--scenario", scenario]].concat());
        }
        let read = |file| dsh.read(results(scenario).unwrap().join(file));
        let checks: Vec<Value> = serde_json::from_str(&read("checks.json")).unwrap();
        let with = |status: &str| checks.iter().find(|check| check["status"] == status);
        let bad = with("FAILURE").or(with("WARNING"));
        assert!(
            bad.is_none() && with("SUCCESS").is_some(),
            "{scenario}: {bad:#?}\n{}",
            read("stderr.txt")
        );
    }
    names
}

#[test]
#[ignore = "needs the conformance suite: run .ci/outside"]
fn the_released_suite_passes() {
    let passed = passed("@modelcontextprotocol/conformance", "0.1.16", &["--suite", "auth"]);
    assert_eq!(passed.len(), 22, "{passed:?}");
}

#[test]
#[ignore = "needs the conformance suite: run .ci/outside"]
fn the_suite_for_the_newest_revision_passes() {
    let newest = ["--suite", "all", "--spec-version", "2026-07-28"];
    let passed = passed("conformance-next", "0.2.0-alpha.12", &newest);
    assert_eq!(passed.len(), 38, "{passed:?}");
}

#[test]
#[ignore = "needs the TypeScript SDK: run .ci/outside"]
fn the_sdks_authorization_server_logs_dsh_in() {
    let dsh = Dsh::new();
    let server = Running::start(&mut script(&dsh, "authorizing.mjs"));
    dsh.run(["plugin", "add", "--mcp", "sdk", "--", &server.first_line()])
        .success()
        .says("pending");
    let login = dsh.spawn(["plugin", "login", "sdk", "--no-open"]);
    browse(&login.first_line()).is(200);
    login.finish().success();
    assert_eq!(dsh.call("scopes", json!({})).value(), "tools");
}
