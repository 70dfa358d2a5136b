//! The store, and going on with what is in it.

use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;
use serde_json::json;

use super::{ask, count, done, is_on_disk, lab, latest, resume, stored};
use crate::harness::{Dsh, Plugin, Reply, assert_mentions};

const STORE: &str = "home/data/sessions/sessions.db";

fn execute(dsh: &Dsh, sql: &str) {
    std::fs::create_dir_all(dsh.path(STORE).parent().unwrap()).unwrap();
    rusqlite::Connection::open(dsh.path(STORE)).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn sessions_are_listed_shown_and_removed_without_a_trace() {
    let attach = Reply::call("attach", json!({ "text": "机密" }));
    let program = Reply::code("await tools.attach({ text: 'of a program' })");
    let (dsh, _model) = lab([done(), attach, program, done()]);
    dsh.run(["session", "list"]).success().says("no sessions");
    dsh.run(["run", "the first"]).success();
    dsh.run(["run", "--tools", "both", "a private matter"]).success();
    let id = latest(&dsh);
    dsh.run(["session", "ls"]).success().says(&id).says("the first");
    dsh.run(["session", "show", &id]).success().says("> a private matter").says("✓ attach");
    let mode = dsh.path("home/data/sessions").metadata().unwrap().permissions().mode();
    assert_eq!(mode & 0o077, 0);
    dsh.run(["session", "remove", &id, "absent"]).fails_with("there is no session `absent`");
    dsh.run(["session", "rm", &id, &id]).success();
    dsh.run(["run", "go", "--session", &id]).fails_with("there is no session");
    assert_eq!(stored(&dsh)["title"], "the first");
    assert!(!dsh.path("home/data/sessions").join(id).exists());
    for text in ["a private matter", "机密", "of a program"] {
        assert!(!is_on_disk(&dsh, text), "{text}");
    }
}

#[test]
fn a_resumed_history_starts_with_the_last_request_so_that_caches_hit() {
    let (dsh, model) = lab([Reply::call("echo", json!({ "b": 1, "a": 0.1 })), done(), done()]);
    ask(&dsh);
    let before = model.last();
    resume(&dsh, &[]).success().never_says("warning");
    assert_eq!(
        json!(model.last().messages()[..3]).to_string(),
        json!(before.messages()).to_string()
    );
    assert_eq!(model.last().body["tools"].to_string(), before.body["tools"].to_string());
}

#[test]
fn a_session_resumes_in_its_own_profile() {
    let (dsh, model) = lab([done(), Reply::call("version", json!({})), done()]);
    ask(&dsh);
    dsh.run(["profile", "use", "web"]).success();
    resume(&dsh, &["--base-url", &model.url()]).success().warns("profile default");
    assert_eq!(model.last().results(), ["1"]);
}

#[test]
fn after_sigkill_every_call_has_a_result_and_none_runs_twice() {
    let calls = Reply::calls([("sleep", json!({ "ms": 600_000 })), ("version", json!({}))]);
    let (dsh, model) = lab([calls, done()]);
    let run = dsh.spawn(["run", "go"]);
    run.wait_for("✓ version");
    dsh.wait_for_journal("sleeping");
    run.signal(Signal::KILL);
    dsh.wait_for_no_processes();
    resume(&dsh, &[]).success();
    assert_eq!(model.last().roles(), "user assistant tool tool user");
    assert_mentions(&model.last().results()[0], "ABORTED: dsh stopped before this call ended");
    assert_eq!((&*model.last().results()[1], count(&dsh, "sleeping")), ("1", 1));
}

#[test]
fn many_processes_share_a_new_store() {
    let (dsh, _model) = lab(vec![done(); 8]);
    let runs: Vec<_> = (0..8).map(|n| dsh.spawn(["run", &format!("prompt {n}")])).collect();
    runs.into_iter().for_each(|run| _ = run.finish().success());
    let sessions = dsh.run(["session", "list", "--json"]).success().json();
    assert_eq!(sessions.as_array().unwrap().len(), 8);
    for session in sessions.as_array().unwrap() {
        let shown = dsh.run(["session", "show", session["id"].as_str().unwrap()]);
        shown.success().says(&format!("> {}\ndone\n", session["title"].as_str().unwrap()));
    }
}

#[test]
fn a_session_takes_one_turn_at_a_time_and_can_be_read_meanwhile() {
    let (dsh, model) = lab([Reply::stream().hold().say("late").end("stop"), done()]);
    let first = dsh.spawn(["run", "go"]);
    model.wait_for_requests(1);
    assert_eq!(stored(&dsh)["entries"][0]["text"], "go");
    resume(&dsh, &[]).fails_with("in the middle of another turn");
    dsh.run(["session", "remove", &latest(&dsh)]).fails_with("in the middle of another turn");
    model.release();
    first.finish().success();
    resume(&dsh, &[]).success();
    assert_eq!(model.last().roles(), "user assistant user");
}

#[test]
fn a_new_tool_reaches_a_session_only_when_it_is_refreshed() {
    let call = Reply::call("fresh", json!({}));
    let (dsh, model) = lab([done(), call.clone(), done(), call, done(), done()]);
    ask(&dsh);
    dsh.add(Plugin::defining("new", [json!({ "name": "fresh" })])).success();
    resume(&dsh, &[]).success().warns("added or changed: fresh").warns("--refresh-tools");
    assert!(!model.last().tools().contains(&"fresh"));
    assert_mentions(&model.last().results()[0], "UNKNOWN_TOOL");
    resume(&dsh, &["--refresh-tools"]).success();
    assert_eq!(model.last().results()[1], "{}");
    resume(&dsh, &[]).success().never_says("--refresh-tools");
    assert!(model.last().tools().contains(&"fresh"));
}

#[test]
fn a_removed_tool_cannot_be_called_from_an_old_session() {
    let (dsh, model) =
        lab([done(), Reply::call("echo", json!({})), Reply::code("await tools.echo()"), done()]);
    ask(&dsh);
    dsh.run(["plugin", "remove", "lab"]).success();
    resume(&dsh, &["--tools", "both"]).success();
    let results = model.last().results();
    assert!(
        results.len() == 2 && results.iter().all(|it| it.contains("UNKNOWN_TOOL")),
        "{results:?}"
    );
}

#[test]
fn format_1_stays_readable() {
    let (dsh, model) = lab([done()]);
    execute(&dsh, include_str!("../format-1/sessions.sql"));
    dsh.run(["session", "show", "00000000abcd"])
        .success()
        .says("  ✓ echo")
        .never_says("cannot read");
    resume(&dsh, &[]).success();
    let request = model.last();
    assert_eq!(request.roles(), "user assistant tool tool assistant user");
    assert_eq!(request.results(), [r#"{"n":1}"#, "2"]);
    assert_eq!(request.tools(), ["echo", "run_code"]);
    assert_eq!(stored(&dsh)["entries"][1]["reasoning"], "Hmm");
}

#[test]
fn remarks_and_signed_reasoning_stay_readable() {
    let (dsh, model) = lab([done()]);
    execute(&dsh, include_str!("../format-1/sessions.sql"));
    let site = model.url().replace("/v1", "");
    execute(&dsh, &include_str!("../format-1/compacted.sql").replace("MOCK_SITE", &site));
    dsh.run(["session", "show", "00000000abcd"]).success().never_says("cannot read");
    resume(&dsh, &["--api", "anthropic", "--model", "m"]).success();
    let sent = model.last().outline();
    assert!(sent[0].ends_with("They echoed."), "{sent:?}");
    let result = "result: 000\n[shortened from 200 bytes, to fit the context]";
    assert_eq!(sent[1..], ["user: Read", "seal: sealed", "call: echo {}", result, "user: again"]);
}

#[test]
fn a_record_of_an_unknown_kind_is_kept() {
    let (dsh, model) = lab([done(), done()]);
    ask(&dsh);
    let record = json!({ "kind": "bookmark", "name": "later" });
    execute(
        &dsh,
        &format!("INSERT INTO records (session, body) SELECT id, '{record}' FROM sessions"),
    );
    resume(&dsh, &[]).success();
    assert_eq!(model.last().roles(), "user assistant user");
    assert_eq!(stored(&dsh)["entries"][2], json!({ "kind": "unknown", "record": record }));
}

#[test]
fn a_newer_or_damaged_store_is_reported_and_left_alone() {
    let (dsh, _model) = lab([]);
    execute(&dsh, "PRAGMA user_version = 2");
    let before = std::fs::read(dsh.path(STORE)).unwrap();
    dsh.run(["run", "go"]).fails_with("format 2 is newer").warns("sessions.db");
    assert_eq!(std::fs::read(dsh.path(STORE)).unwrap(), before);
    dsh.write(STORE, "not a database");
    dsh.run(["session", "list"]).fails_with("cannot use the session store").warns("sessions.db");
    assert_eq!(dsh.read(STORE), "not a database");
}
