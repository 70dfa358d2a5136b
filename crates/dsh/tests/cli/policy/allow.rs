//! `--allow`, which approves tools for one run.

use serde_json::json;

use crate::harness::{Dsh, Model, PROFILE, Plugin, Reply, assert_mentions};

fn user() -> Dsh {
    let tool = |name| json!({ "name": name, "annotations": { "destructiveHint": true } });
    let dsh =
        Dsh::with(Plugin::defining("tools", ["file_a", "file_b", "file_c", "other"].map(tool)));
    dsh.run(["tool", "ask", "file_b"]).success();
    dsh.run(["tool", "deny", "file_c"]).success();
    dsh
}

#[test]
fn it_approves_what_matches_lifts_no_denial_and_is_not_kept() {
    let dsh = user();
    let before = dsh.read(PROFILE);
    let codes = |options: &[&str]| {
        let calls = ["file_a", "file_b", "file_c", "other"].map(|name| (name, json!({})));
        let model = Model::new([Reply::calls(calls), Reply::text("done")]);
        let run = dsh.run([&["run", "go", "--json", "--base-url", &model.url()], options].concat());
        let calls = run.success().json()["calls"].take();
        assert_mentions(calls[3]["outcome"].to_string().as_str(), "`--allow other`");
        [0, 1, 2].map(|index| calls[index]["outcome"]["ok"] == true)
    };
    assert_eq!(codes(&["--allow", "file_*"]), [true, true, false]);
    assert_eq!(codes(&["--allow", "file_b", "--allow", "file_c"]), [false, true, false]);
    assert_eq!(codes(&[]), [false; 3]);
    assert_eq!(dsh.read(PROFILE), before);
}

#[test]
fn it_holds_for_a_programs_calls_and_a_slip_in_it_is_named() {
    let dsh = user();
    dsh.write("program.ts", "return await tools.file_a({ n: 1 })");
    dsh.run(["code", "program.ts", "--allow", "*"]).success();
    dsh.run(["code", "program.ts", "--allow", "files_*"])
        .fails_with("DENIED")
        .warns("matches no tool");
    dsh.run(["code", "program.ts", "--allow", "file_[a"]).exits(2);
}
