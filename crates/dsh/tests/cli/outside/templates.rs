//! The projects of `dsh plugin new`, with their own compilers and test runners.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use super::{installed, patiently};
use crate::harness::{BINARY, Dsh, assert_mentions, beside_the_tests};
use crate::hooks::guide::{assert_works_as_the_guide_says, example};
use crate::new::assert_greets;

const CARGO_WITHOUT_RELEASE: &str = r#"#!/bin/sh
for word; do shift; [ "$word" = --release ] || set -- "$@" "$word"; done
exec "$CARGO" "$@"
"#;

/// Scaffolds, builds, runs the project's `test`, and returns what that printed.
#[track_caller]
fn scaffold(dsh: &Dsh, lang: &str, test: [&str; 2], prepare: impl Fn(&mut Command)) -> String {
    dsh.run(["plugin", "new", "问候 tool", "--lang", lang]).success();
    let run = |program, args: &[&str]| {
        let mut command = beside_the_tests(program);
        command.args(args).current_dir(dsh.path("问候 tool"));
        prepare(command.env("DSH_HOME", dsh.path("home")).env("DSH_BIN", BINARY));
        patiently(&mut command)
    };
    run(BINARY, &["plugin", "build"]);
    let printed = run(test[0], &test[1..]);
    assert_greets(dsh, "./问候 tool");
    printed
}

#[test]
#[ignore = "needs crates.io: run .ci/outside"]
fn rust_even_inside_another_workspace() {
    let dsh = Dsh::new();
    dsh.write("Cargo.toml", "[workspace]\nmembers = []\n");
    // Without `--release`, the build and the tests compile the dependencies once between them.
    dsh.write("bin/cargo", CARGO_WITHOUT_RELEASE);
    fs::set_permissions(dsh.path("bin/cargo"), Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", dsh.path("bin").display(), std::env::var("PATH").unwrap());
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("template");
    let prepare = |command: &mut Command| {
        command.env("PATH", &path).env("CARGO", env!("CARGO")).env("CARGO_TARGET_DIR", &target);
        command.env("CARGO_PROFILE_DEV_DEBUG", "false");
    };
    let printed = scaffold(&dsh, "rust", ["cargo", "test"], prepare);
    assert_mentions(&printed, "2 passed");

    dsh.write("问候 tool/src/lib.rs", example("rust"));
    let mut build = beside_the_tests(BINARY);
    prepare(build.args(["plugin", "build"]).current_dir(dsh.path("问候 tool")));
    patiently(build.env("DSH_HOME", dsh.path("home")));
    assert_works_as_the_guide_says(&dsh, "./问候 tool");
}

#[test]
#[ignore = "needs Go: run .ci/outside"]
fn go() {
    let bin = installed("bin/go").canonicalize().unwrap().with_file_name("");
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("go");
    let prepare = |command: &mut Command| {
        // conda-forge's Go comes with cgo switched off.
        command.env("PATH", &path).env("GOCACHE", &cache).env("CC", "cc").env("CGO_ENABLED", "1");
        // So that the test reuses the standard library that the build compiled.
        command.env("GOFLAGS", "-buildmode=pie -vet=off");
    };
    let dsh = Dsh::new();
    assert_mentions(&scaffold(&dsh, "go", ["go", "test"], prepare), "PASS");

    let guard = r#"add("hook", `{"event": "tool.before"}`, func(struct{}) (any, error) {
        return map[string]string{"deny": "not in Go"}, nil
    })
    return register("#;
    dsh.edit("问候 tool/plugin.go", "return register(", guard);
    let mut build = dsh.command(["plugin", "build", "问候 tool"]);
    prepare(&mut build);
    patiently(&mut build);
    dsh.run(["tool", "call", "greet", "name=Ada", "--plugin", "问候 tool"]).fails_with("not in Go");
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn typescript() {
    assert_mentions(&scaffold(&Dsh::new(), "ts", ["npm", "test"], |_| {}), "pass 2");
}
