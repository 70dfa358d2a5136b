//! A server that refuses what is in a request, and a session that goes on all the same.

use serde_json::json;

use super::{ask, chat, done, entries, lab, latest, resume};
use crate::harness::{Dsh, Format, Model, Plugin, Quirk, Reply, assert_mentions};

/// Refuses any request with the word `taboo`, and answers `echo` with a call that gives it.
fn prudish(words: &'static str) -> (Dsh, Model) {
    let model = Model::answering(move |request| match request.outline() {
        lines if lines.iter().any(|line| line.contains("taboo")) => Reply::error(400, words),
        lines if lines.last().unwrap() == "user: echo" => {
            Reply::call("echo", json!({ "word": "taboo" }))
        }
        _ => done(),
    });
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.use_model(&model, "");
    (dsh, model)
}

#[test]
fn what_a_filter_refuses_is_not_sent_again() {
    let (dsh, model) = prudish("Content Exists Risk");
    chat(&dsh, "hello\ntaboo\n").fails_with("Risk").warns("reword").never_says("--model");
    resume(&dsh, &[]).success();
    assert_eq!(model.last().outline(), ["user: hello", "assistant: done", "user: again"]);
    assert_eq!((model.requests().len(), entries(&dsh, "user").len()), (3, 3));
}

#[test]
fn a_message_or_a_result_is_left_out_once_that_proves_to_be_the_cure() {
    for prompts in ["taboo\n", "taboo\ntaboo too\n", "echo\n"] {
        let (dsh, model) = prudish("No.");
        chat(&dsh, prompts).fails_with("No.").warns("send another").never_says("--model");
        resume(&dsh, &[]).success().warns("no longer sent");
        let asked = model.requests().len();
        resume(&dsh, &[]).success().never_says("warning");
        assert_eq!(model.requests().len(), asked + 1);
    }
}

#[test]
fn a_refused_message_does_not_stand_in_the_way_of_a_summary() {
    let (dsh, _model) = prudish("No.");
    chat(&dsh, "hello\ntaboo\n/compact\nagain\n").fails_with("No.").warns("compacted");
    assert_eq!(entries(&dsh, "assistant").len(), 2);
}

#[test]
fn a_message_is_kept_when_it_was_the_settings_that_were_refused() {
    let refusal = || Reply::error(400, "Unsupported parameter: 'temperature'");
    let (dsh, model) = lab([refusal(), refusal(), refusal(), done()]);
    chat(&dsh, "one\ntwo\n").fails_with("temperature").warns("model.options");
    resume(&dsh, &[]).success().never_says("warning");
    assert_eq!(model.last().outline(), ["user: one", "user: two", "user: again"]);
}

#[test]
fn an_image_that_was_not_seen_is_noted_once_and_for_good() {
    let (dsh, model) = (Dsh::new(), Model::new([done(), done()]).with(Quirk::TextOnly));
    dsh.use_model(&model, "");
    dsh.write("photo.gif", "GIF89a");
    dsh.run(["run", "look", "--image", "photo.gif"]).success().warns("has not seen an image");
    resume(&dsh, &[]).success();
    assert_eq!(entries(&dsh, "unseenImage").len(), 1);
    dsh.run(["session", "show", &latest(&dsh)]).success().says("has not seen an image");
}

#[test]
fn a_model_that_needs_the_responses_api_is_asked_there() {
    let model = Model::answering(|request| match request.format() {
        Format::Responses => done(),
        _ => Reply::error(400, "Function tools are not supported here. Use /v1/responses"),
    });
    let dsh = Dsh::new();
    dsh.use_model(&model, "name: m, options: {reasoning_effort: high, max_tokens: 99}");
    dsh.run(["run", "go"]).success().warns("model.api=responses");
    let body = model.last().body;
    assert_eq!(
        (&body["reasoning"]["effort"], &body["max_output_tokens"]),
        (&json!("high"), &json!(99))
    );
    dsh.run(["run", "go", "--api", "chat"]).fails_with("400").warns("model.api=responses");
}

#[test]
fn a_limit_on_the_reply_that_dsh_has_chosen_is_lowered_for_a_small_model() {
    let model = Model::answering(|request| match request.body["max_tokens"].as_u64().unwrap() {
        ..=8192 => done(),
        _ => Reply::error(400, "max_tokens: 32000 > 8192, which is the maximum allowed"),
    });
    let dsh = Dsh::new();
    dsh.use_model(&model, "api: anthropic, name: m");
    ask(&dsh);
    dsh.run(["profile", "set", "model.options.max_tokens=9000"]).success();
    dsh.run(["run", "go"]).fails_with("maximum allowed");
}

#[test]
fn an_empty_account_is_not_waited_for() {
    let error = json!({ "error": { "message": "Over quota", "type": "insufficient_quota" } });
    let (dsh, model) = lab([Reply::status(429, "application/json").raw(error.to_string())]);
    let run = dsh.run(["run", "go"]);
    assert_mentions(&run.fails_with("Over quota").stderr, "balance");
    assert_eq!(model.requests().len(), 1);
}
