//! dsh itself, installed away from the checkout.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::patiently;
use crate::harness::{Dsh, Mcp, Run, assert_mentions, beside_the_tests, repository};

fn installed_dsh(dsh: &Dsh, args: &str) -> Command {
    let mut command = dsh.program(dsh.path("prefix/bin/dsh").to_str().unwrap());
    command.args(args.split(' '));
    command
}

/// From an empty folder to a tool that answers on the command line and over MCP.
#[track_caller]
fn do_the_main_job(dsh: &Dsh) {
    Run::of(&mut installed_dsh(dsh, "plugin new hi --lang c")).success();
    Run::of(&mut installed_dsh(dsh, "plugin add ./hi")).success();
    Run::of(&mut installed_dsh(dsh, "tool call greet name=Ada")).success().says("Hello, Ada!");
    let mcp = Mcp::start(&mut installed_dsh(dsh, "mcp"));
    assert_eq!(mcp.call("greet", json!({ "name": "Bo" })).value()["greeting"], "Hello, Bo!");
}

#[test]
#[ignore = "builds the release archive: run .ci/outside"]
fn from_the_release_archive() {
    let dsh = Dsh::new();
    let mut release = beside_the_tests(repository().join(".ci/release"));
    let archive =
        patiently(release.args(["--profile", "dev", "--out", "out"]).current_dir(dsh.path("")));
    fs::create_dir(dsh.path("prefix")).unwrap();
    patiently(dsh.program("tar").args([
        "-xf",
        archive.trim(),
        "--strip-components=1",
        "-C",
        "prefix",
    ]));
    for (file, text) in [
        ("include/dsh.h", "dsh_plugin_entry"),
        ("share/man/man1/dsh.1", "plugin host"),
        ("share/man/man1/dsh-plugin-new.1", "lang"),
        ("share/bash-completion/completions/dsh", "disable"),
        ("share/zsh/site-functions/_dsh", "disable"),
        ("share/fish/vendor_completions.d/dsh.fish", "disable"),
    ] {
        assert_mentions(&dsh.read(format!("prefix/{file}")), text);
    }

    for plugin in fs::read_dir(repository().join("plugins")).unwrap().map(Result::unwrap) {
        if plugin.path().join("Cargo.toml").exists() {
            let mut add = installed_dsh(&dsh, "plugin add");
            Run::of(add.arg(plugin.file_name())).success().never_says("Building");
        }
    }
    let sum = Run::of(&mut installed_dsh(&dsh, "tool call math_add_calc a=0.1 b=0.2"));
    assert_eq!(sum.success().json()["result"], 0.3);
    do_the_main_job(&dsh);
}

#[test]
#[ignore = "compiles dsh again: run .ci/outside"]
fn with_cargo_install_from_git() {
    let dsh = Dsh::new();
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // The files as they are now, committed or not. The path is fixed, so Cargo keeps one clone.
    let origin = scratch.join("origin.git");
    let _ = fs::remove_dir_all(&origin);
    patiently(Command::new("git").args(["init", "--bare"]).arg(&origin));
    let git = |step: &str| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com", "--work-tree=."]);
        patiently(git.arg("--git-dir").arg(&origin).args(step.split(' ')).current_dir(repository()))
    };
    git("add --all");
    git("commit --no-gpg-sign --no-verify --message=snapshot");
    // Cargo never looks for changes in its own clones, so it would install an earlier snapshot.
    // It does keep apart what each wrapper has compiled, and only of the workspace's crates.
    let wrapper = scratch.join(format!("rustc-for-{}", git("write-tree").trim()));
    fs::write(&wrapper, "#!/bin/sh\nexec \"$@\"\n").unwrap();
    fs::set_permissions(&wrapper, Permissions::from_mode(0o755)).unwrap();

    let mut cargo = beside_the_tests(env!("CARGO"));
    cargo.args(["install", "dsh", "--debug", "--locked", "--root", "prefix", "--git"]);
    cargo.arg(format!("file://{}", origin.display())).current_dir(dsh.path(""));
    cargo.env("RUSTC_WORKSPACE_WRAPPER", wrapper).env("CARGO_INCREMENTAL", "0");
    // It shares the compiled dependencies, but must not replace the binary that other tests run.
    cargo.env("CARGO_BUILD_BUILD_DIR", scratch.parent().unwrap()).args(["--target-dir", "target"]);
    patiently(cargo.env("CARGO_PROFILE_DEV_DEBUG", "false"));
    do_the_main_job(&dsh);
}
