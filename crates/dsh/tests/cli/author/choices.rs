//! `dsh plugin eval`.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::json;

use super::{author, column, said};
use crate::harness::{Dsh, Format, Model, Plugin, Reply, assert_mentions};

const ONE_CASE: &str = "prompts: [{say: Time?, tool: clock}]";

fn clock_in(zone: impl Into<serde_json::Value>) -> Reply {
    Reply::call("clock", json!({ "zone": zone.into() }))
}

#[test]
fn each_kind_of_miss_is_told_apart_and_no_tool_runs() {
    let cases = "prompts:
  - {say: 纽约几点, tool: clock, arguments: {zone: America/New_York}}
  - {say: default, tool: clock, arguments: {zone: UTC}}
  - {say: joke, tool: null}
  - {say: rival, tool: clock}
  - {say: words, tool: clock}
  - {say: elsewhere, tool: clock, arguments: {zone: Asia/Tokyo}}
  - {say: invalid, tool: clock}
  - {say: broken, tool: clock}
  - {say: both, tool: clock}
  - {say: eager, tool: null}
  - {say: twice, tool: clock, arguments: {zone: UTC}}
  - {say: cut, tool: null}
";
    let model = Model::answering(|request| match &*said(request) {
        "纽约几点" | "elsewhere" | "eager" => clock_in("America/New_York"),
        "default" => Reply::call("clock", json!({})),
        "rival" => Reply::call("calendar", json!({})),
        "twice" => Reply::calls([("clock", json!({})), ("clock", json!({ "zone": "CET" }))]),
        "cut" => Reply::stream().say("I will call the cl").end("length"),
        "invalid" => clock_in(5),
        "broken" => Reply::stream().invoke("1", "clock", "{\"zone").end("tool_calls"),
        "both" => Reply::calls([("clock", json!({})), ("calendar", json!({}))]),
        _ => Reply::text("I \x1b[31mcannot"),
    });
    let dsh = author(&model, "Tells the time", cases);
    let run = dsh.run(["plugin", "eval", "clock"]);
    insta::assert_snapshot!(
        dsh.transcript(run.exits(1)).replace(model.url().trim_end_matches("/v1"), "[model]")
    );
    assert_eq!(model.last().tools(), ["calendar", "clock"]);
    assert_eq!(dsh.journal(), [""; 0]);
    assert_eq!(dsh.names("plugin"), ["calendar"]);
    assert_eq!(dsh.run(["session", "list", "--json"]).json(), json!([]));
}

#[test]
fn repeats_give_a_rate_the_confusions_and_the_tokens_in_every_format() {
    for format in Format::ALL {
        let asked = AtomicUsize::new(0);
        let model = Model::answering(move |_| match asked.fetch_add(1, Ordering::Relaxed) {
            0 => Reply::call("calendar", json!({})),
            _ => clock_in("UTC"),
        });
        let dsh = author(&model, "Tells the time", ONE_CASE);
        let eval = || {
            dsh.run(["plugin", "eval", "clock", "--repeat", "4", "--json", "--api", format.name()])
        };
        let report = eval().exits(1).json();
        let got = [
            json!({ "tool": "clock", "arguments": { "zone": "UTC" }, "said": null, "why": null, "count": 3 }),
            json!({ "tool": "calendar", "arguments": {}, "said": null, "why": "expected clock", "count": 1 }),
        ];
        let case = json!({
            "name": "Time?", "ok": false, "got": got, "hits": 3, "tries": 4, "line": 1,
            "expected": "clock", "modelWritten": false,
        });
        let expected = json!({
            "passed": 0, "failed": 1, "cases": [case],
            "confusions": [{ "expected": "clock", "chosen": "calendar", "count": 1, "tries": 4 }],
            "suggestions": [],
            "usage": { "requests": 4, "input": 40, "output": 20, "estimated": false },
        });
        assert_eq!(report, expected);
        assert_eq!(eval().success().json()["passed"], 1);
    }
}

#[test]
fn cases_run_side_by_side() {
    let model = Model::answering(|_| Reply::stream().hold().say("No").end("stop"));
    let dsh =
        author(&model, "Tells the time", "prompts: [{say: a, tool: null}, {say: b, tool: null}]");
    let eval = dsh.spawn(["plugin", "eval", "clock", "--repeat", "3", "--jobs", "4"]);
    model.wait_for_requests(4);
    model.release();
    eval.finish().success().says("6 requests").never_says(" of 6");
}

#[test]
fn a_model_that_gives_no_answer_is_an_error_and_no_miss() {
    let cut = Reply::stream().think("Let me see").end("length");
    let full = Reply::error(400, "This model's maximum context length is 8 tokens");
    for (reply, cause) in [
        (Reply::error(401, "no entry"), "no entry"),
        (Reply::error(503, "busy").header("retry-after", "0"), "busy"),
        (cut, "cut off before it had chosen"),
        (full, "--tools search"),
    ] {
        let model = Model::answering(move |request| match &*said(request) {
            "fine" => clock_in("UTC"),
            _ => reply.clone(),
        });
        let dsh = author(
            &model,
            "Tells the time",
            "prompts: [{say: fine, tool: clock}, {say: b, tool: null}]",
        );
        assert_eq!(dsh.run(["plugin", "eval", "clock", "--json"]).fails_with(cause).stdout, "");
    }
}

#[test]
fn a_case_that_no_model_could_pass_is_an_error_before_any_request() {
    let model = Model::new([]);
    let dsh = author(&model, "Tells the time", "");
    dsh.run(["tool", "deny", "calendar"]).success();
    for (cases, cause) in [
        ("calls: [{tool: clock}]", "no cases under `prompts`"),
        ("prompts: [{say: a, tool: clocks}]", "did you mean `clock`?"),
        ("prompts: [{say: a, tool: calendar}]", "denies `calendar`"),
        ("prompts: [{say: a, tool: clock, arguments: {zome: UTC}}]", "did you mean `zone`?"),
        ("prompts: [{say: a}]", "`tool: null`"),
        ("prompts: [{say: '', tool: clock}]", "says nothing"),
        ("prompts: [{say: a, tool: null, arguments: {}}]", "`arguments` for no tool"),
    ] {
        dsh.write("clock/dsh.test.yml", cases);
        dsh.run(["plugin", "eval", "clock"]).fails_with(cause);
    }
    dsh.write("clock/dsh.test.yml", ONE_CASE);
    dsh.run(["plugin", "eval", "clock", "--repeat", "0"]).exits(2);
    dsh.run(["plugin", "eval", "clock", "--tools", "code"]).exits(2).warns("runs no tool");
    assert!(model.requests().is_empty());
}

#[test]
fn the_model_sees_the_folder_in_place_of_the_profiles_copy_and_the_usual_system_message() {
    let (dsh, model) = (Dsh::new(), Model::answering(|_| clock_in("UTC")));
    dsh.add(super::clock("The installed one", "").folder("old")).success();
    dsh.add(Plugin::bundled("project")).success();
    dsh.use_model(&model, "system: Be brief");
    dsh.write("AGENTS.md", "Mind the gap");
    dsh.run(["plugin", "eval", &dsh.create(super::clock("The edited one", ONE_CASE))]).success();
    let body = model.last().body.to_string();
    for words in ["The edited one", "Be brief", "Mind the gap"] {
        assert_mentions(&body, words);
    }
    assert!(!body.contains("The installed one"));
}

#[test]
fn a_model_that_searches_is_answered_until_it_chooses() {
    let model = Model::answering(|request| match (request.results().pop(), &*said(request)) {
        (_, "direct") => clock_in("CET"),
        (None, _) | (_, "lost") => Reply::call("find_tools", json!({ "query": "time" })),
        (Some(found), _) => {
            assert_mentions(&found, "Tells the time");
            Reply::call("call_tool", json!({ "name": "clock", "arguments": { "zone": "CET" } }))
        }
    });
    let cases = "prompts: [{say: a, tool: clock, arguments: {zone: CET}}, {say: lost, tool: clock},
        {say: direct, tool: clock}]";
    let dsh = author(&model, "Tells the time", cases);
    let report =
        dsh.run(["plugin", "eval", "clock", "--tools", "search", "--json"]).exits(1).json();
    assert_eq!(column(&report, "ok"), json!([true, false, false]));
    assert_eq!(report["cases"][2]["got"][0]["why"], "expected it through call_tool");
    assert_eq!(report["confusions"][0]["chosen"], "find_tools");
    assert_eq!(dsh.journal(), [""; 0]);
}
