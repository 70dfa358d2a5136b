use serde_json::json;

use crate::harness::{Dsh, Plugin, assert_mentions};

#[test]
fn the_tools_are_those_of_tool_list_and_need_no_model() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    assert_eq!(web.get("/api/tools").json(), dsh.run(["tool", "list", "--json"]).json());
    let status = web.get("/api/status").json();
    assert!(status["model"].is_null() && status["modelProblem"]["message"].is_string(), "{status}");
    web.post("/api/sessions", json!({ "text": "Hello" })).is(400);
    assert_eq!(web.get("/api/sessions").json(), json!([]));
}

#[test]
fn a_call_gives_its_outcome_and_its_time() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    let args = json!({ "id": u64::MAX, "city": "纽约" });
    let outcome = web.post("/api/tools/echo/call", &args).json();
    assert!(outcome["value"] == args && outcome["ms"].is_number(), "{outcome}");
    assert_eq!(web.post("/api/tools/ecko/call", "").json()["error"]["code"], "UNKNOWN_TOOL");
    assert_eq!(web.post("/api/tools/echo/call", "{").json()["error"]["code"], "INVALID_ARGS");
}

#[test]
fn invalid_arguments_are_listed_by_path() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let outcome = dsh.web().post("/api/tools/sleep/call", json!({ "ms": "soon" })).json();
    let problem = json!({ "path": "ms", "message": "expected integer, got string", "keyword": "type", "expected": "integer" });
    assert_eq!(outcome["problems"], json!([problem]));
}

#[test]
fn progress_is_announced_with_the_tag_of_its_call() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    let events = web.events();
    web.post("/api/tools/progress/call?tag=mine", "").is(200);
    assert_eq!(events.wait_for("progress", |event| event["tag"] == "mine")["message"], "halfway");
}

#[test]
fn leaving_cancels_a_call() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    let call = web.begin("POST", "/api/tools/patient/call", &[], r#"{"ms": 500000}"#);
    dsh.wait_for_journal("sleeping");
    drop(call);
    dsh.wait_for_journal("cancelled");
}

#[test]
fn an_attachment_that_could_run_is_only_a_download() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    let args = json!({ "text": "<svg onload='alert(1)'/>", "media": "image/svg+xml" });
    let outcome = web.post("/api/tools/attach/call", &args).json();
    let name = outcome["attachments"][0]["path"].as_str().unwrap().rsplit('/').next().unwrap();
    let file = web.get(&format!("/api/attachments/{name}"));
    assert_eq!(file.is(200).text(), args["text"]);
    assert_eq!(file.header("content-type"), "application/octet-stream");
    assert_mentions(file.header("content-disposition"), "attachment");
}
