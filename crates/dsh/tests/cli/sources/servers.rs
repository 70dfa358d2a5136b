//! A plugin whose manifest has `mcp` is built, installed and packed like any other.

use super::npm::{online, publish};
use super::*;

const SERVER: &str = include_str!("../../fixtures/js/server.mjs");
const COPY: &str = "mkdir -p dist && cp server.txt dist/server.mjs";

/// The folder `srv`, whose server has yet to be copied to `dist`.
fn create(dsh: &Dsh, keys: Value) {
    let mut manifest = json!({ "name": "srv", "version": "1" });
    manifest.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    dsh.write("srv/cordis.yml", manifest.to_string());
    dsh.write("srv/server.txt", SERVER);
}

fn node(script: &str) -> Value {
    json!({ "command": "node", "args": [script] })
}

#[track_caller]
fn assert_serves(dsh: &Dsh) {
    dsh.call("get_sum", json!({ "a": 2, "b": 3 })).success();
}

fn archive_the_sources(dsh: &Dsh) {
    Run::of(dsh.program("tar").args(["-czf", "srv.tgz", "srv"])).success();
}

#[test]
fn it_is_built_while_its_script_is_missing() {
    let dsh = Dsh::new();
    create(&dsh, json!({ "mcp": node("dist/server.mjs"), "build": COPY }));
    archive_the_sources(&dsh);
    refused(&dsh, "add srv.tgz", "--allow-build");
    for add in ["add srv.tgz --allow-build", "add ./srv"] {
        plugin(&dsh, add).success().warns("Building srv");
        assert_serves(&dsh);
    }
    plugin(&dsh, "add ./srv").success().never_says("Building");
    create(&dsh, json!({ "mcp": node("dist/other.mjs"), "build": COPY }));
    refused(&dsh, "add ./srv", "dist/other.mjs does not exist");
}

#[test]
fn a_command_that_names_no_file_is_built_whenever_that_is_allowed() {
    let dsh = Dsh::new();
    create(&dsh, json!({ "mcp": node(".") }));
    let package = json!({ "main": "dist/server.mjs", "scripts": { "build": COPY } });
    dsh.write("srv/package.json", package.to_string());
    archive_the_sources(&dsh);
    refused(&dsh, "add srv.tgz", "`npm run build` is not run");
    for add in ["add srv.tgz --allow-build", "add ./srv"] {
        plugin(&dsh, add).success().warns("Building srv");
        assert_serves(&dsh);
    }
    archive_the_sources(&dsh);
    plugin(&dsh, "add srv.tgz").success().never_says("Building");
}

#[test]
fn its_packages_are_installed_here_and_wherever_its_archive_goes() {
    let (dsh, registry) = (Dsh::new(), Server::start());
    publish(&registry, "dep", 1, json!({}), file("package/index.js", ""));
    create(&dsh, json!({ "mcp": node("dist/main.mjs") }));
    dsh.write("srv/.gitignore", "dist");
    dsh.write("srv/dist/server.mjs", SERVER);
    dsh.write("srv/dist/main.mjs", "import 'dep'; import './server.mjs';");
    dsh.write("srv/package.json", json!({ "dependencies": { "dep": "1" } }).to_string());
    for line in ["add ./srv", "pack srv --out srv.tgz", "add srv.tgz"] {
        online(&dsh, &registry, line).success();
        assert_serves(&dsh);
    }
}
