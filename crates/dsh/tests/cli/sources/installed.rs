//! An npm package that is an MCP server. `outside` has those of PyPI, and the official ones.

use super::npm::{online, publish};
use super::*;

const SERVER: &str = include_str!("../../fixtures/js/server.mjs");

/// Its server needs another package, and has the variable `VERSION`.
fn release(registry: &Server, n: u32) -> String {
    publish(registry, "dep", 1, json!({}), file("package/index.js", ""));
    let fields = json!({
        "bin": { "sums": "main.mjs", "other": "other.mjs" },
        "dependencies": { "dep": "1" },
        "scripts": { "postinstall": "touch \"$HOME/ran\"" },
    });
    let main = format!("import 'dep'; process.env.VERSION = {n}; await import('./server.mjs');");
    let files = [file("package/main.mjs", &main), file("package/server.mjs", SERVER)];
    publish(registry, "@acme/sums", n, fields, files.concat())
}

#[track_caller]
fn variable(dsh: &Dsh, name: &str) -> Value {
    dsh.call("read_env", json!({ "name": name })).value()
}

#[test]
fn it_is_installed_once_confined_updated_and_freed() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    let hash = release(&registry, 1);
    online(&dsh, &registry, "add --mcp a --sandbox --env PAT=hunter -- npm:@acme/sums banner")
        .success();
    assert_mentions(&dsh.read(PROFILE), &hash);
    dsh.call("read_file", json!({ "path": PROFILE })).error("TOOL_FAILED");
    online(&dsh, &registry, "add --mcp b --prefix b npm:@acme/sums").success();
    assert_eq!(stored_versions(&dsh), 1);

    release(&registry, 2);
    online(&dsh, &registry, "update a").success().says("Updated a to 2.0.0");
    assert_eq!([variable(&dsh, "VERSION"), variable(&dsh, "PAT")], ["2", "hunter"]);
    assert_eq!(dsh.plugin("a")["confined"], true);
    assert!(!dsh.path("user/ran").exists());
    plugin(&dsh, "remove a b").success();
    assert_eq!(stored_versions(&dsh), 0);
}

#[test]
fn a_profile_of_format_1_is_enough_to_install_and_repair_it() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    dsh.write(
        PROFILE,
        include_str!("../format-1/server.yml").replace("HASH", &release(&registry, 1)),
    );
    online(&dsh, &registry, "update --locked").success().never_says("warning");
    dsh.write(stored(&dsh, "sums").join("cordis.yml"), "{name: sums, version: 1, main: a.js}");
    online(&dsh, &registry, "update --locked").success().says("Restored sums 1.0.0");
    assert_eq!(variable(&dsh, "PAT"), "spare");
}

#[test]
fn its_source_alone_is_enough_and_its_scripts_run_only_if_allowed() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    release(&registry, 1);
    online(&dsh, &registry, "add npm:@acme/sums --bin third")
        .fails_with("programs are: other, sums");
    online(&dsh, &registry, "add npm:@acme/sums --allow-build").success().says("@acme/sums 1.0.0");
    assert!(dsh.path("user/ran").exists());
    for source in ["pypi:-r", "pypi:a@file:///a", "pypi:a.whl", "pypi:a;b", "pypi:"] {
        refused(&dsh, &format!("add {source}"), "is not a Python package");
    }
}

#[test]
fn import_offers_to_install_what_npx_would_fetch() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    release(&registry, 1);
    let entry = json!({ "command": "npx", "args": ["-y", "@acme/sums"] });
    dsh.write("mcp.json", json!({ "mcpServers": { "a": entry } }).to_string());
    plugin(&dsh, "import mcp.json --dry-run").success().warns("import mcp.json --install");
    dsh.write("user/.npmrc", format!("registry={}", registry.url));
    let line = format!("HOME={} exec {BINARY} plugin import mcp.json", dsh.path("user").display());
    let mut script = confined(&dsh, "script");
    script.args(["-qec", &line, "/dev/null"]).env("npm_config_offline", "false");
    let mut asking = Running::start(script.env("SHELL", "/bin/sh"));
    asking.wait_for("[y/N]");
    asking.send("y\n");
    asking.wait_for("this replaces them");
    asking.finish().success();
    assert_eq!(dsh.plugin("a")["origin"]["version"], "1.0.0");
    plugin(&dsh, "import mcp.json").success().says("Checked a").never_says("Fetching");
}
