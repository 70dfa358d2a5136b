//! Each format's own errors, and streams that break.

use serde_json::{Value, json};

use super::super::{ask, count, done, resume};
use super::{each_format, lab_in};
use crate::harness::{Format, Reply};

#[test]
fn an_error_is_given_in_the_servers_words_and_only_a_passing_one_is_retried() {
    let busy = |status| Reply::error(status, "Overloaded").header("Retry-After", "0");
    for (_, dsh, model) in each_format(&[busy(529), busy(429), done()]) {
        dsh.run(["run", "go"]).success().warns("Overloaded; trying again\n");
        assert!(model.requests().iter().all(|request| request.bytes == model.last().bytes));
        model.then([Reply::error(403, "Not for you")]);
        dsh.run(["run", "go"]).fails_with("403").warns("Not for you").never_says("\"message\"");
        model.then([Reply::error(529, "Overloaded").header("Retry-After", "3600")]);
        dsh.run(["run", "go"]).fails_with("a pause of 3600 s");
        assert_eq!(model.requests().len(), 5);
    }
}

#[test]
fn a_stream_that_fails_before_any_text_starts_over_and_leaves_nothing_behind() {
    let begun = Reply::stream().seal("lost").invoke("a", "sleep", r#"{"ms":0}"#);
    let script = [begun.fail("Overloaded"), Reply::call("echo", json!({})), done()];
    for (_, dsh, model) in each_format(&script) {
        ask(&dsh);
        assert_eq!(model.last().outline(), ["user: go", "call: echo {}", "result: {}"]);
        assert_eq!(count(&dsh, "sleeping"), 0);
    }
}

#[test]
fn a_stream_that_breaks_later_keeps_its_text_and_runs_none_of_its_calls() {
    let begun = Reply::stream().think("Hm").seal("one").say("Half").think("So").seal("two");
    let begun = begun.invoke("a", "sleep", r#"{"ms":0}"#);
    for (_, dsh, model) in each_format(&[]) {
        for (reply, cause) in [
            (begun.clone(), "it ended before the reply did"),
            (begun.clone().raw("data: {oops\n\n"), "is not JSON"),
            (begun.clone().fail("Overloaded"), "Overloaded"),
        ] {
            model.then([reply, done()]);
            dsh.run(["run", "go"]).fails_with(cause);
            resume(&dsh, &[]).success();
            let mut outline = model.last().outline();
            outline.retain(|line| !line.starts_with("seal"));
            assert_eq!(outline, ["user: go", "assistant: Half", "user: again"]);
        }
        assert_eq!(count(&dsh, "sleeping"), 0);
    }
}

#[test]
fn a_cause_is_found_wherever_a_server_puts_it() {
    let body =
        |status, body: Value| Reply::status(status, "application/json").raw(body.to_string());
    let raw = json!({ "error": { "message": "the cause" } }).to_string();
    let routed = json!({
        "error": { "message": "Provider returned error", "code": 400, "metadata": { "raw": raw } },
    });
    let gemini =
        json!([{ "error": { "code": 400, "message": "the cause", "status": "INVALID_ARGUMENT" } }]);
    let event =
        json!({ "type": "error", "code": "invalid_prompt", "message": "the cause", "param": null });
    let error = json!({ "code": "invalid_prompt", "message": "the cause" });
    let failed = json!({ "object": "response", "status": "failed", "error": error, "output": [] });
    let invalid = json!({ "type": "invalid_request_error", "message": "the cause" });
    for (format, reply) in [
        (Format::Chat, body(400, routed.clone())),
        (Format::Chat, Reply::stream().say("Half").chunk(routed)),
        (Format::Chat, body(400, gemini)),
        (Format::Responses, Reply::stream().chunk(event)),
        (Format::Responses, Reply::stream().chunk(json!({ "type": "error", "error": invalid }))),
        (Format::Responses, body(200, failed)),
        (Format::Anthropic, Reply::stream().chunk(json!({ "type": "error", "error": invalid }))),
    ] {
        let (dsh, model) = lab_in(format, &[reply]);
        dsh.run(["run", "go"]).fails_with("the cause");
        assert_eq!(model.requests().len(), 1);
    }
}

#[test]
fn pings_do_not_put_off_the_deadline() {
    let reply = Reply::stream().say("Half").repeat("event: ping\ndata: {\"type\":\"ping\"}\n\n");
    let (dsh, _model) = lab_in(Format::Anthropic, &[reply]);
    dsh.limit("modelSilenceMs: 200");
    dsh.run(["run", "go"]).fails_with("modelSilenceMs");
}
