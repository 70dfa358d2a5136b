//! `dsh tool call`: outcomes, deadlines and Ctrl-C.

use rustix::process::Signal;
use serde_json::json;

use crate::harness::{Dsh, Plugin, assert_mentions};

fn lab() -> Dsh {
    Dsh::with(Plugin::lab("lab"))
}

#[test]
fn a_call_prints_the_value_alone_or_with_json_the_outcome() {
    let dsh = lab();
    assert_eq!(dsh.run(["tool", "call", "echo"]).success().json(), json!({}));
    assert_eq!(dsh.run(["tool", "call", "echo", r#"{"a": "b=c"}"#]).json(), json!({ "a": "b=c" }));
    let outcome = dsh.run(["tool", "call", "echo", "a=1", "--json"]).success().json();
    assert_eq!(outcome, json!({ "ok": true, "value": { "a": 1 }, "attachments": [] }));
}

#[test]
fn a_failure_goes_to_stderr_or_with_json_is_the_outcome() {
    let dsh = lab();
    let plain = dsh.run(["tool", "call", "fail", "message=no luck"]);
    assert_eq!(plain.fails_with("error: TOOL_FAILED: no luck").stdout, "");
    let error = json!({ "code": "TOOL_FAILED", "message": "no luck" });
    let outcome = dsh.call("fail", json!({ "message": "no luck" })).exits(1).json();
    assert_eq!(outcome, json!({ "ok": false, "error": error }));
}

#[test]
fn a_plugin_may_choose_a_known_code_and_keeps_its_own_in_the_message() {
    let dsh = lab();
    dsh.call("fail", json!({ "code": "INVALID_ARGS" })).error("INVALID_ARGS");
    assert_mentions(&dsh.call("fail", json!({ "code": "E_MINE" })).error("TOOL_FAILED"), "E_MINE");
}

#[test]
fn an_answer_may_come_later_from_another_thread() {
    assert_eq!(lab().call("sleep", json!({ "ms": 10 })).value(), "awake");
}

#[test]
fn an_attachment_is_a_file_named_by_its_content() {
    let dsh = lab();
    let attach = |text| dsh.call("attach", json!({ "text": text })).json()["attachments"][0].take();
    let file = attach("hello");
    assert_eq!((&file["mediaType"], &file["size"]), (&json!("text/plain"), &json!(5)));
    assert_eq!(file["path"], attach("hello")["path"]);
    assert_ne!(file["path"], attach("other")["path"]);
    let path = file["path"].as_str().unwrap();
    assert_eq!(dsh.read(path), "hello");
    dsh.run(["tool", "call", "attach", "text=hello"]).success().warns(path);
}

#[test]
fn a_tool_that_misses_its_own_timeout_is_cancelled() {
    let dsh = lab();
    assert_mentions(&dsh.call("hurried", json!({ "ms": 600_000 })).error("TOOL_TIMEOUT"), "100");
    dsh.wait_for_no_processes();
}

#[test]
fn the_profile_sets_the_timeout_of_tools_that_have_none() {
    let dsh = lab();
    dsh.limit("callMs: 50");
    dsh.call("sleep", json!({ "ms": 600_000 })).error("TOOL_TIMEOUT");
    dsh.call("patient", json!({ "ms": 200 })).value();
}

#[test]
fn a_tool_that_ignores_its_timeout_is_killed() {
    for tool in ["spin", "never"] {
        let dsh = lab();
        dsh.limit("callMs: 100");
        dsh.call(tool, json!({})).error("TOOL_TIMEOUT");
        dsh.wait_for_no_processes();
    }
}

#[test]
fn ctrl_c_cancels_the_call_and_unloads_the_plugin() {
    let dsh = lab();
    dsh.clear_journal();
    let call = dsh.spawn(["tool", "call", "sleep", "ms=600000", "--json"]);
    dsh.wait_for_journal("sleeping");
    call.signal(Signal::INT);
    assert_eq!(call.finish().exits(130).json()["error"]["code"], "ABORTED");
    assert_eq!(dsh.journal()[2..], ["cancelled", "dispose last", "release echo", "dispose first"]);
}

#[test]
fn ctrl_c_stops_a_spinning_tool() {
    let dsh = lab();
    let call = dsh.spawn(["tool", "call", "spin"]);
    dsh.wait_for_journal("spinning");
    call.signal(Signal::INT);
    call.finish().exits(130);
    dsh.wait_for_no_processes();
}

#[test]
fn an_undeclared_word_is_passed_on_with_a_warning() {
    let tool = json!({ "name": "t", "parameters": { "timezone": { "type": "string" } } });
    let dsh = Dsh::with(Plugin::defining("mirror", [tool, json!({ "name": "open" })]));
    let run = dsh.run(["tool", "call", "t", "timzone=UTC", "zzz=1"]);
    run.success().warns("did you mean `timezone`?").warns("unknown key `zzz`");
    assert_eq!(run.json()["timzone"], "UTC");
    for args in [["t", "timezone=UTC"], ["t", r#"{"zzz": 1}"#], ["open", "zzz=1"]] {
        dsh.run([["tool", "call"], args].concat()).success().never_says("warning");
    }
}

#[test]
fn a_failure_with_no_message_says_so() {
    let dsh = lab();
    for args in [json!({}), json!({ "message": " " }), json!({ "code": "E_MINE" })] {
        assert_mentions(&dsh.call("fail", args).error("TOOL_FAILED"), "gave no reason");
    }
}
