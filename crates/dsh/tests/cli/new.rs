//! `dsh plugin new`. The languages that need a registry or another compiler are in `outside`.

use std::fs;

use serde_json::json;

use crate::harness::{BINARY, Dsh, Run, repository};

/// What every template must do, once it is built in `folder`.
#[track_caller]
pub fn assert_greets(dsh: &Dsh, folder: &str) {
    assert_eq!(
        dsh.run(["plugin", "check", "--strict", "--json", folder]).success().json(),
        json!([])
    );
    dsh.run(["plugin", "test", folder]).success().says("2 passed");
    dsh.run(["plugin", "add", folder]).success().says("greet").never_says("warning");
    let long = "长".repeat(50_000);
    for name in ["Ada", "", "张三 😀", "\"a\\\", {b}: [%s]\n\t\0\u{2028}<&>\\", &long] {
        let mut args =
            json!({ "kind": "name", "of": [{ "name": "\"}" }], "name": name, "names": 1 });
        // A Python function takes no argument that it does not name.
        if dsh.path(folder).join("tools.py").exists() {
            args = json!({ "name": name });
        }
        assert_eq!(
            dsh.call("greet", args).value(),
            json!({ "greeting": format!("Hello, {name}!") })
        );
    }
    assert_eq!(dsh.call("greet", json!({})).error("INVALID_ARGS"), "name: required");
    assert!(dsh.path(folder).join(".gitignore").is_file());
}

#[test]
fn a_c_plugin_builds_passes_its_test_and_greets() {
    let dsh = Dsh::new();
    let new = dsh.run(["plugin", "new", "my tool", "--lang", "c"]);
    new.success().says("cd 'my tool'").says("dsh plugin add .").says("./test.sh");
    dsh.run(["plugin", "build", "my tool"]).success().never_says("warning");
    let mut test = dsh.program(dsh.path("my tool/test.sh").to_str().unwrap());
    Run::of(test.env("DSH_BIN", BINARY)).success().says("ok: greet name=Ada");
    assert_greets(&dsh, "./my tool");

    dsh.edit("my tool/plugin.c", "Hello,", "Bye,");
    Run::of(&mut test).exits(1).says("FAILED");
}

#[test]
fn a_typescript_plugin_greets_with_nothing_installed() {
    let dsh = Dsh::new();
    dsh.run(["plugin", "new", "hi", "--lang", "ts"]).success();
    assert_greets(&dsh, "./hi");
    assert!(!dsh.path("hi/node_modules").exists());
}

#[test]
fn a_rust_project_holds_every_file_of_the_sdk() {
    let dsh = Dsh::new();
    dsh.run(["plugin", "new", "hi"]).success();
    let crates = repository().join("crates");
    for file in ["dsh-sdk", "dsh-abi"]
        .iter()
        .flat_map(|name| dsh.files(crates.join(name).to_str().unwrap()))
    {
        let copy = dsh.path("hi/sdk").join(file.strip_prefix(&crates).unwrap());
        assert_eq!(fs::read(copy).ok(), fs::read(&file).ok(), "{}", file.display());
    }
    assert!(dsh.read("hi/Cargo.toml").contains("name = \"dsh-plugin-hi\""));
}

#[test]
fn only_a_new_or_empty_folder_is_written_to() {
    let dsh = Dsh::new();
    dsh.write("mine/.notes", "keep");
    dsh.run(["plugin", "new", "mine"]).fails_with("mine is not empty");
    dsh.run(["plugin", "new", "mine/absent/.."]).fails_with("not empty");
    dsh.run(["plugin", "new", "mine/.notes"]).fails_with("Not a directory");
    assert_eq!((dsh.files("mine").len(), &*dsh.read("mine/.notes")), (1, "keep"));

    fs::create_dir(dsh.path("empty")).unwrap();
    let mut here = dsh.command(["plugin", "new", "."]);
    Run::of(here.current_dir(dsh.path("empty")))
        .success()
        .says("dsh-plugin-empty")
        .never_says("cd ");
}

#[test]
fn any_folder_name_gives_a_valid_plugin_name() {
    let (dsh, long) = (Dsh::new(), "x".repeat(250));
    for (folder, stem) in [
        ("deep/My Tool (2)", "my-tool-2"),
        ("dsh-plugin-x", "x"),
        ("-1.0_", "1-0"),
        ("it's: #1", "it-s-1"),
        ("问候", "95ee5019"),
        ("...", "unnamed"),
        (&long, &long[..48]),
    ] {
        let new = dsh.run(["plugin", "new", "--json", "--lang", "ts", "--", folder]);
        let name = format!("dsh-plugin-{stem}");
        assert_eq!(new.success().json(), json!({ "name": name, "dir": dsh.path(folder) }));
        assert!(dsh.read(format!("{folder}/cordis.yml")).starts_with(&format!("name: {name}\n")));
    }
}

#[test]
fn a_python_project_passes_its_test_and_greets_before_and_after_it_is_packed() {
    let dsh = Dsh::new();
    dsh.run(["plugin", "new", "hi", "--lang", "python"]).success().says("python3 -m unittest");
    let mut test = dsh.program("python3");
    Run::of(test.args(["-m", "unittest"]).current_dir(dsh.path("hi")))
        .success()
        .warns("Ran 1 test");
    assert_greets(&dsh, "./hi");
    std::fs::remove_file(dsh.path("hi/.gitignore")).unwrap();
    let packed = dsh.run(["plugin", "pack", "hi", "--json"]).success().json();
    assert_eq!(packed["files"], json!(["cordis.yml", "pyproject.toml", "tools.py"]));
    dsh.run(["plugin", "add", "dsh-plugin-hi-0.1.0.tgz"]).success().says("greet");
}

#[test]
fn the_name_that_it_was_given_works_in_later_commands() {
    for (given, lang) in [("sales", "c"), ("My_Sales 报表", "python")] {
        let dsh = Dsh::new();
        let name =
            dsh.run(["plugin", "new", given, "--lang", lang, "--json"]).json()["name"].take();
        dsh.run(["plugin", "add", given, "--sandbox"]).success();
        // Where no folder has that name.
        let run = |args: &[&str]| {
            let mut command = dsh.command([&["plugin", args[0], given], &args[1..]].concat());
            Run::of(command.current_dir(dsh.path("home")))
        };
        assert_eq!(run(&["info", "--json"]).success().json()["name"], name);
        let changes = [&["config", "a=1"][..], &["grant", "--exec"], &["revoke", "--exec"]];
        let verbs = ["disable", "enable", "reload", "update", "remove"].map(|verb| [verb]);
        for args in changes.into_iter().chain(verbs.iter().map(|verb| &verb[..])) {
            run(args).success();
        }
        assert_eq!(dsh.names("plugin"), [""; 0]);
    }
}
