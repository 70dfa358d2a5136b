//! The many ways in which servers cut, pad and break a reply.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{ask, count, done, lab, resume, stored};
use crate::harness::{Model, PROFILE, Reply, assert_mentions};

fn delta(index: Value, id: Value, name: Value, arguments: &str) -> Value {
    json!({ "index": index, "id": id, "function": { "name": name, "arguments": arguments } })
}

fn calling(deltas: impl IntoIterator<Item = Value>) -> Reply {
    deltas.into_iter().fold(Reply::stream(), Reply::call_delta).end("tool_calls")
}

const NULL: Value = Value::Null;

#[test]
fn a_later_null_or_empty_id_and_name_change_nothing() {
    let reply = calling([
        delta(json!(0), json!("a"), json!("echo"), "{\"n\""),
        delta(json!(0), NULL, NULL, ":"),
        delta(json!(0), json!(""), json!(""), "1}"),
    ]);
    let (dsh, model) = lab([reply, done()]);
    ask(&dsh);
    assert_eq!(model.last().results(), [r#"{"n":1}"#]);
    assert_eq!(model.last().messages()[2]["tool_call_id"], "a");
}

#[test]
fn parallel_calls_are_told_apart_without_indexes_or_ids() {
    for (indexes, ids) in [
        (json!([null, null]), json!(["a", "b"])),
        (json!([0, 0]), json!(["a", "b"])),
        (json!([0, 1]), json!([null, null])),
        (json!([0, 1]), json!(["same", "same"])),
        (json!([null, null]), json!([null, null])),
    ] {
        let call = |n: usize| {
            let opening = delta(indexes[n].clone(), ids[n].clone(), json!("echo"), "{\"n\":");
            [opening, delta(indexes[n].clone(), NULL, NULL, &format!("{n}}}"))]
        };
        let (dsh, model) = lab([calling([call(0), call(1)].concat()), done()]);
        ask(&dsh);
        assert_eq!(model.last().results(), [r#"{"n":0}"#, r#"{"n":1}"#], "{indexes} {ids}");
    }
}

#[test]
fn a_stream_may_arrive_a_byte_at_a_time() {
    let (dsh, _model) = lab([Reply::text("那么，好 🙂").cut(|| 1)]);
    assert_eq!(ask(&dsh)["answer"], "那么，好 🙂");
}

/// Cuts text and interleaved arguments into deltas, and the bytes into chunks, all at random.
#[test]
fn a_reply_is_the_same_however_it_is_cut() {
    let text = "那 \"q\" \\ 🙂\r\n\ndata: [DONE]\n: x";
    let args = [json!({ "text": text }), json!({ "list": [1, "二", { "三": null }] })];
    let (dsh, model) = lab([]);
    for seed in 0..32 {
        let mut random = fastrand::Rng::with_seed(seed);
        let newline = random.choice(["\n", "\r\n", "\r"]).unwrap();
        let mut rests = [args[0].to_string(), args[1].to_string(), text.into(), text.into()];
        let opening = |n: usize| delta(json!(n), json!(format!("id{n}")), json!("echo"), "");
        let mut reply = Reply::stream().call_delta(opening(0)).call_delta(opening(1));
        while rests.iter().any(|rest| !rest.is_empty()) {
            let n = random.usize(..rests.len());
            let end = rests[n].floor_char_boundary(random.usize(..12));
            let piece: String = rests[n].drain(..end).collect();
            let delta = match n {
                2 => json!({ "content": piece }),
                3 => json!({ "content": null, "reasoning_content": piece }),
                _ => json!({ "tool_calls": [delta(json!(n), NULL, NULL, &piece)] }),
            };
            let start = random.choice(["data:", "data: ", ": comment\ndata: "]).unwrap();
            let chunk = json!({ "choices": [{ "delta": delta }] });
            reply = reply.raw(format!("{start}{chunk}\n\n").replace('\n', newline));
        }
        let largest = random.usize(1..200);
        model.then([reply.end("tool_calls").cut(|| random.usize(1..=largest)), done()]);
        ask(&dsh);
        assert_eq!(model.last().results(), args.each_ref().map(Value::to_string), "seed {seed}");
        let reply = &stored(&dsh)["entries"][1];
        assert_eq!([&reply["text"], &reply["reasoning"]], [text, text], "seed {seed}");
    }
}

#[test]
fn silence_and_comments_end_at_a_deadline_and_the_session_goes_on() {
    let begun = || Reply::stream().say("Half");
    for (reply, limit) in [
        (begun().hold(), "modelSilenceMs"),
        (begun().keep_alive(), "modelSilenceMs"),
        (begun().repeat("data: {\"choices\":[]}\n\n"), "modelSilenceMs"),
        (Reply::stream().keep_alive(), "modelWaitMs"),
    ] {
        let (dsh, _model) = lab([reply]);
        dsh.limit(&format!("{limit}: 200"));
        dsh.run(["run", "go"]).fails_with("sent nothing for 200 ms").warns(limit);
        dsh.edit(PROFILE, ": 200", ": 60000");
        let quick = Model::new([done()]);
        resume(&dsh, &["--base-url", &quick.url()]).success().says("done");
    }
}

#[test]
fn empty_or_absent_arguments_are_an_empty_object() {
    let absent = json!({ "index": 1, "id": "b", "function": { "name": "echo" } });
    let (dsh, model) =
        lab([calling([delta(json!(0), json!("a"), json!("echo"), ""), absent]), done()]);
    ask(&dsh);
    assert_eq!(model.last().results(), ["{}", "{}"]);
}

#[test]
fn a_call_whose_arguments_are_cut_off_does_not_run() {
    for arguments in [r#"{"text":"ab"#, ""] {
        let call = delta(json!(0), json!("a"), json!("answer_twice"), arguments);
        let (dsh, model) = lab([Reply::stream().call_delta(call).end("length"), done()]);
        ask(&dsh);
        assert_mentions(&model.last().results()[0], "INVALID_ARGS");
        assert!(!dsh.journal().concat().contains("complete"), "{:?}", dsh.journal());
    }
}

#[test]
fn a_reply_with_nothing_in_it_is_left_out_of_the_history() {
    let no_calls = |text| Reply::stream().say(text).delta(json!({ "tool_calls": [] })).end("stop");
    let (dsh, model) = lab([no_calls(""), no_calls("hello"), done()]);
    dsh.run(["run", "go"]).success().warns("the reply is empty");
    resume(&dsh, &[]).success();
    resume(&dsh, &[]).success();
    assert_eq!(model.last().roles(), "user user assistant user");
}

#[test]
fn an_interruption_during_reasoning_leaves_a_valid_history() {
    let (dsh, model) = lab([Reply::stream().think("Hmm").hold(), done()]);
    let run = dsh.spawn(["run", "go"]);
    model.wait_for_requests(1);
    run.signal(Signal::INT);
    run.finish().exits(130);
    resume(&dsh, &[]).success();
    assert_eq!(model.last().roles(), "user user");
}

#[test]
fn a_stream_that_breaks_keeps_its_text_and_runs_none_of_its_calls() {
    let call = delta(json!(0), json!("a"), json!("sleep"), r#"{"ms":0}"#);
    for (ending, cause) in [
        ("", "it ended before the reply did"),
        ("data: {oops\n\n", "a chunk is not JSON"),
        ("data: {\"error\":{\"message\":\"overloaded\"}}\n\n", "overloaded"),
    ] {
        let (dsh, model) =
            lab([Reply::stream().say("Half").call_delta(call.clone()).raw(ending), done()]);
        dsh.run(["run", "go"]).fails_with(cause);
        resume(&dsh, &[]).success();
        assert_eq!(model.last().messages()[1], json!({ "role": "assistant", "content": "Half" }));
        assert_eq!(count(&dsh, "sleeping"), 0);
    }
}

#[test]
fn a_server_may_leave_out_the_end_marker_or_not_stream_at_all() {
    let last = json!({ "choices": [{ "delta": { "content": "one" }, "finish_reason": "stop" }] });
    let whole = json!({ "choices": [{ "message": { "content": "two" } }] });
    let whole = Reply::status(200, "application/json").raw(whole.to_string());
    let (dsh, _model) = lab([Reply::stream().chunk(last), whole]);
    assert_eq!(ask(&dsh)["answer"], "one");
    assert_eq!(ask(&dsh)["answer"], "two");
}
