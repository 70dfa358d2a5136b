//! A day's work in the bundled shell, by a scripted model, with only the grants that errors suggest.

use std::fs;

use serde_json::{Value, json};

use super::{installed, patiently};
use crate::harness::{Dsh, Model, Plugin, Reply, Run, assert_mentions};
use crate::sources::server::{Answer, Server};

const TEST: &str = "import unittest\nfrom sums import add\n\nclass Sums(unittest.TestCase):
    def test_add(self): self.assertEqual(add(2, 3), 5)\n";
const SERVER: &str =
    "const server = require('http').createServer((_, it) => it.end(require('greeting')));
    server.listen(0, () => require('fs').writeFileSync('port', `${server.address().port}`));";

fn project() -> (Dsh, Server) {
    let (dsh, registry) = (Dsh::new(), Server::start());
    for plugin in ["shell", "files"] {
        dsh.add(Plugin::bundled(plugin)).success();
    }
    dsh.write("user/.gitconfig", "[user]\nname = The User\nemail = user@example.test\n");
    dsh.write("project/sums.py", "def add(a, b):\n    return a - b\n");
    dsh.write("project/test_sums.py", TEST);
    dsh.write("project/server.js", SERVER);
    dsh.write("project/package.json", r#"{"scripts": {"dev": "node server.js"}}"#);
    dsh.write("project/.npmrc", format!("registry={}\nfetch-retries=0\n", registry.url));
    let python = installed("python/bin/python");
    patiently(dsh.program(python.to_str().unwrap()).args([
        "-m",
        "venv",
        "--without-pip",
        "project/.venv",
    ]));
    patiently(dsh.program("git").args(["init", "-q", "project"]));

    let mut package = json!({ "name": "greeting", "version": "1.0.0" });
    dsh.write("package/package.json", package.to_string());
    dsh.write("package/index.js", "module.exports = 'hello from the registry'");
    patiently(dsh.program("tar").args(["czf", "greeting.tgz", "package"]));
    let archive = Answer::Whole(fs::read(dsh.path("greeting.tgz")).unwrap());
    package["dist"] = json!({ "tarball": registry.serve("/greeting.tgz", archive) });
    let index = json!({ "name": "greeting", "dist-tags": { "latest": "1.0.0" }, "versions": { "1.0.0": package } });
    registry.serve("/greeting", Answer::Whole(index.to_string().into()));
    (dsh, registry)
}

/// The value of each call, in one turn with nobody at the terminal.
fn turn(dsh: &Dsh, calls: &[(&str, Value)]) -> Vec<Value> {
    let replies = calls.iter().map(|(tool, args)| Reply::call(tool, args.clone()));
    let model = Model::new(replies.chain([Reply::text("done")]));
    let mut run = dsh.command(["run", "work", "--json", "--base-url", &model.url()]);
    run.args(["--allow", "shell_*", "--allow", "file_edit"]).current_dir(dsh.path("project"));
    for (name, _) in std::env::vars() {
        if ["GIT_", "NPM_CONFIG_"].iter().any(|prefix| name.to_uppercase().starts_with(prefix)) {
            run.env_remove(name);
        }
    }
    let report = Run::of(run.env("HOME", dsh.path("user"))).success().json();
    let value =
        |call: &Value| call["outcome"].get("value").unwrap_or_else(|| panic!("{call}")).clone();
    report["calls"].as_array().unwrap().iter().map(value).collect()
}

fn shell(command: &str) -> (&'static str, Value) {
    ("shell_run", json!({ "command": command }))
}

#[test]
#[ignore = "needs Python and curl: run .ci/outside"]
fn a_model_fixes_commits_installs_and_serves_after_at_most_two_grants() {
    let (dsh, _registry) = project();
    let (test, install) = (shell(".venv/bin/python -B -m unittest"), shell("npm install greeting"));
    let tried = turn(&dsh, &[test.clone(), install.clone()]);
    assert_ne!(tried[1]["exitCode"], 0);
    // The first needs none where Python is the system's.
    for advice in tried.iter().filter_map(|result| result["sandbox"].as_str()) {
        dsh.follow(advice).success();
    }

    let fetch = "until [ -s port ]; do sleep 0.1; done; curl -sS localhost:$(cat port)";
    let results = turn(
        &dsh,
        &[
            test.clone(),
            ("file_edit", json!({ "path": "sums.py", "oldText": "a - b", "newText": "a + b" })),
            test,
            shell("git add sums.py && git commit -qm 'Fix add'"),
            install,
            ("shell_run", json!({ "command": "npm run dev", "background": true })),
            shell(fetch),
            ("shell_stop", json!({ "job": 1 })),
        ],
    );
    assert_mentions(results[0]["stderr"].as_str().unwrap(), "-1 != 5");
    for result in &results[2..5] {
        assert_eq!(result["exitCode"], 0, "{result}");
    }
    assert_eq!(results[6]["stdout"], "hello from the registry");
    assert_eq!(results[7]["running"], false);
    assert!(results.iter().all(|result| result.get("sandbox").is_none()), "{results:#?}");
    let author = patiently(dsh.program("git").args(["-C", "project", "log", "--format=%an <%ae>"]));
    assert_eq!(author, "The User <user@example.test>\n");
}
