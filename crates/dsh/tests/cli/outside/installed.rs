//! The reference MCP servers, each installed from its registry and confined by one command.

use std::collections::BTreeMap;
use std::{env, fs};

use serde_json::{Value, json};

use super::{installed, patiently};
use crate::harness::{Dsh, Run, assert_mentions};

const RELEASE: &str = "2026.8.31";

#[track_caller]
fn add(dsh: &Dsh, name: &str, options: &str, args: &str) {
    let source = format!("npm:@modelcontextprotocol/server-{name}@{RELEASE}");
    let line = format!("plugin add --mcp {name} {options} -- {source} {args}");
    patiently(&mut dsh.command(line.split_whitespace()));
    assert_eq!(dsh.plugin(name)["confined"], true);
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn server_filesystem_is_held_to_less_than_it_would_allow() {
    let dsh = Dsh::new();
    dsh.write("notes/old.txt", "那🙂");
    dsh.write("private/key", "hidden");
    add(&dsh, "filesystem", "--write notes", "notes private");
    let read = |path| dsh.call("read_text_file", json!({ "path": dsh.path(path) }));
    read("notes/old.txt").success().says("那🙂");
    read("private/key").exits(1).never_says("hidden");
    dsh.call("write_file", json!({ "path": dsh.path("notes/new.txt"), "content": "new" })).value();
    assert_eq!(dsh.read("notes/new.txt"), "new");
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn server_memory_remembers_even_once_the_store_is_gone() {
    let dsh = Dsh::new();
    add(&dsh, "memory", "--sandbox", "");
    let ada = json!({ "name": "Ada", "entityType": "person", "observations": ["counts"] });
    dsh.call("create_entities", json!({ "entities": [ada] })).success();
    fs::remove_dir_all(dsh.path("home/data/store")).unwrap();
    patiently(&mut dsh.command(["plugin", "update", "--locked"]));
    dsh.call("read_graph", json!({})).success().says("counts");
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn server_everything_needs_no_permission() {
    let dsh = Dsh::new();
    add(&dsh, "everything", "--sandbox", "");
    assert_mentions(&dsh.call("get_sum", json!({ "a": 2, "b": 3 })).value().to_string(), "5");
}

#[test]
#[ignore = "needs PyPI and uv: run .ci/outside"]
fn server_git_commits_in_its_own_repository_alone() {
    let dsh = Dsh::new();
    for repository in ["mine", "other"] {
        Run::of(dsh.program("git").args(["init", "-q", repository])).success();
    }
    dsh.write("mine/a.txt", "a");
    let line = "plugin add --mcp git --exec --write mine -- pypi:mcp-server-git@2026.10.19";
    patiently(dsh.command(line.split(' ')).env("PATH", path_with_uv(&dsh)));
    assert_eq!(dsh.plugin("git")["confined"], true);
    let call = |tool, mut args: Value| {
        args["repo_path"] = json!(dsh.path("mine"));
        dsh.call(tool, args)
    };
    call("git_add", json!({ "files": ["a.txt"] })).success();
    call("git_commit", json!({ "message": "Begin" })).success();
    call("git_log", json!({})).success().says("Begin");
    dsh.call("git_status", json!({ "repo_path": dsh.path("other") })).exits(1);
}

#[test]
#[ignore = "needs the npm registry, PyPI and uv: run .ci/outside"]
fn a_colleague_gets_the_servers_of_a_project_with_the_packages_of_its_lock() {
    let (ann, bo) = (Dsh::new(), Dsh::new());
    ann.run(["init"]).success();
    add(&ann, "memory", "--sandbox", "");
    let line = "plugin add --mcp time --sandbox -- pypi:mcp-server-time@2026.10.19";
    patiently(ann.command(line.split(' ')).env("PATH", path_with_uv(&ann)));
    // As if that had been the latest when the lock was written.
    let older = |line: &str| {
        format!("{}\n", if line.contains("- pycparser==") { "  - pycparser==2.22" } else { line })
    };
    let lock = String::from_iter(ann.read("dsh.lock").lines().map(older));
    bo.write("dsh.yml", ann.read("dsh.yml"));
    bo.write("dsh.lock", &lock);
    patiently(bo.command(["sync", "--locked", "--yes"]).env("PATH", path_with_uv(&bo)));
    bo.call("read_graph", json!({})).success();
    bo.call("get_current_time", json!({ "timezone": "Asia/Shanghai" })).success().says("+08:00");
    let environments = bo.files("home/data/python/environments");
    assert!(environments.iter().any(|file| file.ends_with("pycparser-2.22.dist-info/METADATA")));
    let modules = |dsh: &Dsh| {
        let files = dsh.files("home/data/store").into_iter().filter_map(|file| {
            Some((file.to_str()?.split_once("/node_modules/")?.1.to_owned(), fs::read(&file).ok()?))
        });
        BTreeMap::from_iter(files)
    };
    assert!(modules(&bo).len() > 1000 && modules(&bo) == modules(&ann));
    assert!(lock.matches(" sha512-").count() > 50 && bo.read("dsh.lock") == lock);
}

fn path_with_uv(dsh: &Dsh) -> String {
    fs::create_dir_all(dsh.path("bin")).unwrap();
    std::os::unix::fs::symlink(installed("python/bin/uv"), dsh.path("bin/uv")).unwrap();
    format!("{}:{}", dsh.path("bin").display(), env::var("PATH").unwrap())
}
