//! Reading a reply.

use rustix::process::Signal;
use serde_json::json;

use super::super::{ask, count, done, latest, resume, stored};
use super::each_format;
use crate::harness::{Format, Reply, assert_mentions};

const TEXT: &str = "那 \"q\" \\ 🙂\r\n\nevent: error\ndata: [DONE]\n: x";

/// Reasoning, text and two calls.
fn rich() -> Reply {
    let arguments = json!({ "text": TEXT }).to_string();
    let reply = Reply::stream().think("So, ").think(TEXT).seal("sealed").say("Well, ").say(TEXT);
    reply.invoke("a", "echo", &arguments).invoke("b", "echo", r#"{"n":[1]}"#).end("tool_calls")
}

#[test]
fn a_reply_is_the_same_however_it_is_cut_and_when_it_comes_whole() {
    let cut = |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        rich().cut(|| random.usize(1..=1 << (2 * seed)))
    };
    let (said, echo) = (format!("Well, {TEXT}"), json!({ "text": TEXT }));
    for (format, dsh, model) in each_format(&[]) {
        for reply in (0..5).map(cut).chain([rich().whole()]) {
            model.then([reply, done()]);
            assert_eq!(ask(&dsh)["answer"], "done");
            let request = model.last();
            assert_eq!((request.format(), &request.body["stream"]), (format, &json!(true)));
            let expected = [
                "user: go",
                "seal: sealed",
                &format!("assistant: {said}"),
                &format!("call: echo {echo}"),
                r#"call: echo {"n":[1]}"#,
                &format!("result: {echo}"),
                r#"result: {"n":[1]}"#,
            ];
            assert_eq!(request.outline(), expected);
            let reply = &stored(&dsh)["entries"][1];
            assert_eq!([&reply["text"], &reply["reasoning"]], [&said, &format!("So, {TEXT}")]);
            assert_eq!([&reply["usage"]["input"], &reply["usage"]["output"]], [10, 5]);
        }
    }
}

#[test]
fn arguments_may_be_absent_and_their_numbers_stay_as_they_were_written() {
    let numbers = r#"{"id":123456789012345678901234567890,"price":1.10}"#;
    let calls = Reply::stream().invoke("a", "echo", "").invoke("b", "echo", numbers);
    for (format, dsh, model) in each_format(&[calls.end("tool_calls"), done(), done()]) {
        ask(&dsh);
        resume(&dsh, &[]).success();
        assert_eq!(model.last().results(), ["{}", numbers]);
        assert_eq!(model.last().outline()[1], "call: echo {}");
        let written = match format {
            Format::Anthropic => format!("\"input\":{numbers}"),
            _ => format!("\"arguments\":{}", json!(numbers)),
        };
        for request in &model.requests()[1..] {
            assert_mentions(str::from_utf8(&request.bytes).unwrap(), &written);
        }
    }
}

#[test]
fn input_tokens_include_those_of_the_cache() {
    let details = json!({ "cached_tokens": 700, "cache_write_tokens": 200 });
    let usage =
        json!({ "prompt_tokens": 1000, "completion_tokens": 30, "prompt_tokens_details": details });
    let call = Reply::stream().invoke("a", "echo", "{}").end_with("tool_calls", usage);
    for (_, dsh, _model) in each_format(&[call, done()]) {
        dsh.run(["run", "go"]).success().warns("1010 tokens in (700 cached), 35 out");
        let usage = &stored(&dsh)["entries"][1]["usage"];
        assert_eq!([&usage["input"], &usage["cached"], &usage["output"]], [1000, 700, 30]);
    }
}

#[test]
fn a_reply_that_reaches_the_output_limit_is_marked_and_its_half_call_does_not_run() {
    let call = Reply::stream().think("Hm").seal("one").invoke("a", "sleep", r#"{"ms":0"#);
    let thought = Reply::stream().think("And so").seal("two").end("length");
    let script = [call.end("length"), Reply::stream().say("Half").end("length"), thought, done()];
    for (_, dsh, model) in each_format(&script) {
        let report = ask(&dsh);
        assert_eq!((&report["answer"], &report["isCut"]), (&json!("Half"), &json!(true)));
        assert_mentions(&model.last().results()[0], "INVALID_ARGS");
        assert_eq!(count(&dsh, "sleeping"), 0);
        // Reasoning that has led to nothing would be refused.
        resume(&dsh, &[]).success().warns("the reply ends early");
        resume(&dsh, &[]).success();
        assert!(!model.last().seals().contains(&"two".into()));
    }
}

#[test]
fn blank_text_and_odd_calls_leave_a_history_that_is_taken() {
    let calls = Reply::stream().say("\n\n").invoke("a", "raw", r#"{"text":"\"\""}"#);
    let calls = calls.invoke("b", "no such tool", "[1]").end("tool_calls");
    let thought = Reply::stream().say("Well.").think("Hm").seal("one").say("\n").end("stop");
    for (_, dsh, model) in each_format(&[calls, Reply::text(" "), Reply::text(""), thought, done()])
    {
        ask(&dsh);
        resume(&dsh, &[]).success();
        resume(&dsh, &[]).success();
        resume(&dsh, &[]).success().says("done");
        assert_eq!(model.last().results().len(), 2);
    }
}

#[test]
fn ctrl_c_keeps_the_text_so_far_and_answers_the_calls_that_it_stops() {
    let sleep = Reply::stream().think("Hm").seal("one").invoke("a", "sleep", r#"{"ms":600000}"#);
    let half = Reply::stream().think("Hm").seal("two").say("Half").hold();
    for (_, dsh, model) in each_format(&[sleep.end("tool_calls"), half, done()]) {
        let run = dsh.spawn(["run", "go"]);
        dsh.wait_for_journal("sleeping");
        run.signal(Signal::INT);
        run.finish().exits(130);

        let mut chat = dsh.spawn(["chat", "--session", &latest(&dsh)]);
        chat.send("on\n");
        chat.wait_for("Half");
        chat.signal(Signal::INT);
        chat.finish().exits(130);

        resume(&dsh, &[]).success();
        let request = model.last();
        assert_mentions(&request.results()[0], "ABORTED");
        assert_eq!(request.seals()[0], "one");
        assert!(request.outline().ends_with(&["assistant: Half".into(), "user: again".into()]));
    }
}
