//! A newer Node has other module hooks, so the worker takes another path there.

use std::env;

use super::installed;

/// Runs this very test binary again, with that Node first on PATH.
#[test]
#[ignore = "needs a newer Node: run .ci/outside"]
fn the_javascript_tests_and_the_lab_pass_on_it() {
    let usual = env::var_os("PATH").unwrap();
    let folder = installed("bin/node").parent().unwrap().to_owned();
    let path = env::join_paths([folder].into_iter().chain(env::split_paths(&usual))).unwrap();
    let mut tests = std::process::Command::new(env::current_exe().unwrap());
    // Not a `Run`, whose deadline is meant for one command.
    let output = tests.arg("node::").env("PATH", path).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && !report.contains(" 0 passed"), "{report}");
}
