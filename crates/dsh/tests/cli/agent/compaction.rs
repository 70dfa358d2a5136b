//! Conversations that outgrow their model's context.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{chat, done, entries, lab, latest, resume, stored};
use crate::harness::{Dsh, Format, Model, Plugin, Quirk, Reply, Request, assert_mentions};

const CONTEXT: usize = 8000;

/// The mock's tokenizer, which is not dsh's estimate.
fn tokens(request: &Request) -> usize {
    request.bytes.len() * 2 / 7
}

fn wants_summary(request: &Request) -> bool {
    request.outline()[0].contains("You write summaries")
}

fn says(request: &Request, text: &str) -> bool {
    request.outline().iter().any(|line| line.contains(text))
}

/// A server that refuses what is past `CONTEXT`, in these `words`. The prompt `read N` gets a call
/// whose result has N bytes, and `loop N` gets N such calls. A summary keeps the password.
fn server(words: &'static str) -> Model {
    Model::answering(move |request| {
        if tokens(request) > CONTEXT {
            return Reply::error(400, words);
        }
        let usage = json!({ "prompt_tokens": tokens(request), "completion_tokens": 5 });
        let lines = request.outline();
        let call = |bytes: &str| {
            let reply =
                Reply::stream().invoke("call_0", "page", &format!(r#"{{"bytes":{bytes}}}"#));
            reply.end_with("tool_calls", usage.clone())
        };
        let is_looping = lines.iter().any(|line| line == "user: loop");
        let text = match lines.last().unwrap().strip_prefix("user: read ") {
            _ if wants_summary(request) && says(request, "swordfish") => {
                "The password is swordfish."
            }
            _ if wants_summary(request) => "They have talked.",
            Some(bytes) => return call(bytes),
            None if is_looping => return call("2000"),
            None => "That is what it says, in rather a lot of words for such a small thing.",
        };
        Reply::stream().say(text).end_with("stop", usage)
    })
}

fn reader(model: &Model, settings: &str) -> Dsh {
    let script = "export function apply(ctx) {
        const parameters = { bytes: { type: 'integer' } };
        ctx.tools.register({ name: 'page', parameters, execute: ({ bytes }) => 'word '.repeat(bytes / 5) });
    }";
    let dsh = Dsh::with(Plugin::script("reader", "index.mjs", script));
    dsh.use_model(model, settings);
    dsh
}

fn refused(model: &Model) -> usize {
    model.requests().iter().filter(|request| tokens(request) > CONTEXT).count()
}

/// Turns that only a summary can make shorter.
fn talk(turns: usize) -> String {
    String::from_iter((0..turns).map(|turn| format!("{turn} {}\n", "chatter ".repeat(200))))
}

#[test]
fn a_session_of_500_turns_stays_within_8000_tokens_and_is_stored_whole() {
    let model = server("too long");
    let dsh = reader(&model, "contextTokens: 8000");
    let turn =
        |turn| if turn % 3 == 0 { "read 1500\n".into() } else { format!("第 {turn} 句话\n") };
    let lines = format!("The password is swordfish.\n{}", String::from_iter((1..500).map(turn)));
    chat(&dsh, &lines).success().warns("compacted").never_says("warning");
    assert_eq!(refused(&model), 0);
    assert!(says(&model.last(), "swordfish") && says(&model.last(), "第 499 句话"));

    let replies = entries(&dsh, "assistant");
    let results =
        Vec::from_iter(replies.iter().filter_map(|it| it["calls"][0]["result"]["text"].as_str()));
    assert_eq!((entries(&dsh, "user").len(), replies.len(), results.len()), (500, 666, 166));
    assert!(results.iter().all(|text| text.len() == 1500));

    // Between compactions, each request begins with the one before.
    let mut requests = model.requests();
    requests.retain(|request| !wants_summary(request));
    let is_break =
        |pair: &&[Request]| !pair[1].bytes.starts_with(pair[0].bytes.strip_suffix(b"]}").unwrap());
    let breaks = requests.windows(2).filter(is_break).count();
    let compactions = entries(&dsh, "shortened").len() + entries(&dsh, "summary").len();
    assert!(
        breaks <= compactions && compactions < 50,
        "{breaks} breaks, {compactions} compactions"
    );
}

#[test]
fn old_results_are_shortened_before_anything_is_summarised() {
    for format in Format::ALL {
        let model = server("too long");
        let dsh = reader(&model, &format!("contextTokens: 8000, name: m, api: {}", format.name()));
        chat(&dsh, &"read 6000\n".repeat(4)).success().warns("results are shortened");
        let results = model.last().results();
        assert_mentions(&results[0], "[shortened from 6000 bytes");
        assert_eq!((results.len(), results[3].len(), refused(&model)), (4, 6000, 0));
        assert_eq!(entries(&dsh, "summary"), [] as [Value; 0]);
    }
}

#[test]
fn a_turn_of_many_steps_is_compacted_and_keeps_its_prompt() {
    for format in Format::ALL {
        let model = server("too long");
        let dsh = reader(&model, &format!("contextTokens: 4000, name: m, api: {}", format.name()));
        dsh.run(["run", "loop"]).fails_with("limit of 50 steps");
        let outline = model.last().outline();
        assert_mentions(&outline[0], "They have talked.");
        assert_eq!((outline[1].as_str(), refused(&model)), ("user: loop", 0));
        assert_eq!(model.last().results().last().unwrap().len(), 2000);
    }
}

#[test]
fn thinking_that_a_compaction_has_made_invalid_is_dropped_once() {
    let model =
        Model::answering(|request| match request.outline().last().unwrap() == "user: read" {
            true => Reply::stream()
                .seal("call")
                .invoke("a", "page", r#"{"bytes":6000}"#)
                .end("tool_calls"),
            false => Reply::stream().seal("answer").say("Read.").end("stop"),
        });
    let model = model.with(Quirk::BindsThinking);
    let dsh = reader(&model, "contextTokens: 8000, name: m, api: anthropic");
    chat(&dsh, &"read\n".repeat(4)).success().warns("shortened");
    resume(&dsh, &[]).success();
    // Nine replies, and one refusal.
    assert_eq!((model.requests().len(), model.last().seals()), (10, vec!["answer".to_owned()]));
}

#[test]
fn a_result_that_is_larger_than_the_context_is_cut_to_fit() {
    for (settings, refusals) in [("contextTokens: 8000", 0), ("", 1)] {
        let model = server("prompt is too long: 9000 tokens > 8000 maximum");
        reader(&model, settings).run(["run", "read 32000"]).success().warns("shortened");
        let result = &model.last().results()[0];
        assert!((8000..28_000).contains(&result.len()), "{}", result.len());
        assert_eq!(refused(&model), refusals);
    }
}

#[test]
fn a_step_fits_whatever_its_calls_and_results() {
    let page = |bytes: usize| ("page", json!({ "bytes": bytes }));
    let uneven = Reply::calls([page(30_000)].into_iter().chain(vec![page(10); 19]));
    let padded = Reply::call("page", json!({ "bytes": 5, "padding": "word ".repeat(7000) }));
    for (reply, least) in [(uneven, 10_000), (Reply::calls(vec![page(900); 70]), 1), (padded, 0)] {
        let model = server("too long");
        model.then([reply]);
        reader(&model, "contextTokens: 8000").run(["run", "the task"]).success().warns("compacted");
        let first = model.last().results().first().map_or(0, String::len);
        assert!(
            first >= least && model.last().outline().contains(&"user: the task".into()),
            "{first}"
        );
    }
}

#[test]
fn images_that_do_not_fit_are_said_to_be_left_out() {
    let drawing = ("attach", json!({ "text": "GIF89a", "media": "image/gif" }));
    let (dsh, model) = lab([Reply::calls(vec![drawing; 9]), done()]);
    dsh.run(["profile", "set", "model.contextTokens=16000"]).success();
    dsh.run(["run", "draw"]).success().warns("has not seen an image");
    assert_mentions(&model.last().results()[0], "an image is not shown");
}

#[test]
fn a_long_message_is_summarised_whole() {
    let model = server("too long");
    let dsh = reader(&model, "contextTokens: 8000");
    let half = "那 ".repeat(2500);
    chat(&dsh, &format!("{half}swordfish{half}\n/compact\n")).success();
    assert_mentions(entries(&dsh, "summary")[0]["text"].as_str().unwrap(), "swordfish");
}

#[test]
fn a_summary_that_ends_early_will_do_only_when_nothing_else_would() {
    let model = Model::answering(|request| match wants_summary(request) {
        _ if tokens(request) > CONTEXT => Reply::error(400, "too long"),
        true => Reply::stream().say("They have").end("length"),
        false => done(),
    });
    let dsh = reader(&model, "contextTokens: 8000");
    chat(&dsh, &talk(20)).success().warns("ends early").warns("compacted");
    assert_eq!((entries(&dsh, "summary").len(), refused(&model)), (1, 1));
}

#[test]
fn a_limit_on_the_reply_that_fills_the_context_is_named_and_costs_no_history() {
    let (dsh, _model) = lab([done(), Reply::error(400, "maximum context length is 8000 tokens")]);
    dsh.run(["profile", "set", "model.options.max_tokens=8000"]).success();
    chat(&dsh, "one\ntwo\n").fails_with("`model.options`").never_says("compacted");
}

#[test]
fn the_size_that_a_server_reports_is_kept_to() {
    let listed = |row: Value| ("/v1/models", json!({ "data": [{ "id": "other" }, row] }));
    for (path, page) in [
        listed(json!({ "id": "m", "context_length": CONTEXT })),
        listed(json!({ "id": "m", "max_model_len": CONTEXT })),
        listed(json!({ "id": "m", "meta": { "n_ctx": CONTEXT, "n_ctx_train": 99_000 } })),
        ("/props", json!({ "default_generation_settings": { "n_ctx": CONTEXT } })),
        ("/api/ps", json!({ "models": [{ "name": "m:latest", "context_length": CONTEXT }] })),
    ] {
        let model = server("too long");
        model.serves(path, page);
        let dsh = reader(&model, "name: m");
        dsh.run(["run", "hello"]).success();
        assert!(model.gets().is_empty(), "a short turn asks nothing more");
        chat(&dsh, &talk(25)).success().warns("compacted");
        assert_eq!(refused(&model), 0, "{path}");
    }
}

#[test]
fn a_refusal_for_length_is_followed_by_a_compaction_and_a_size_in_it_is_remembered() {
    for (words, refusals) in [
        ("Range of input length should be [1, 8000]", 1..2),
        ("Your input exceeds the context window of this model", 2..9),
    ] {
        let model = server(words);
        let dsh = reader(&model, "");
        chat(&dsh, &format!("swordfish\n{}", talk(45))).success().warns("compacted");
        assert!(refusals.contains(&refused(&model)), "{words}: {}", refused(&model));
        assert!(says(&model.last(), "swordfish"));
    }
}

#[test]
fn a_long_session_moves_to_a_small_model() {
    let (large, small) = (Model::answering(|_| done()), server("maximum context length is 8000"));
    let dsh = reader(&large, "");
    chat(&dsh, &format!("swordfish\n{}{}\n", talk(60), "huge ".repeat(40_000))).success();
    resume(&dsh, &["--base-url", &small.url(), "--api", "anthropic", "--model", "m"]).success();
    assert!(says(&small.last(), "swordfish") && says(&small.last(), "again"));
    assert!(small.requests().iter().filter(|request| wants_summary(request)).count() > 5);
}

#[test]
fn compact_has_a_summary_stand_for_the_conversation_also_after_a_resume() {
    let (dsh, model) =
        lab([Reply::call("version", json!({})), done(), Reply::text("Gist."), done()]);
    let run = chat(&dsh, "first words\n/compact the version\n");
    run.success().warns("compacted").never_says("Gist.");
    assert!(
        ["first words", "calls version", "adds: the version"]
            .iter()
            .all(|it| says(&model.last(), it))
    );
    assert!(model.last().tools().is_empty());
    resume(&dsh, &[]).success();
    assert!(says(&model.last(), "Gist.") && !says(&model.last(), "first words"));
    dsh.run(["session", "show", &latest(&dsh)]).success().says("first words").says("Gist.");
    chat(&dsh, "/compact\n").fails_with("nothing to compact");
}

#[test]
fn a_failed_summary_loses_nothing() {
    for (failure, cause) in [
        (Reply::error(402, "no credit"), "no credit"),
        (Reply::text(" "), "is empty"),
        (Reply::stream().say("Half").end("length"), "ends early"),
        (Reply::stream().say("Half"), "ended before"),
    ] {
        let (dsh, model) = lab([done(), failure, done()]);
        chat(&dsh, "first words\n/compact\nmore\n").fails_with(cause).warns("nothing is lost");
        assert_eq!(model.last().outline(), ["user: first words", "assistant: done", "user: more"]);
    }
}

#[test]
fn a_turn_goes_on_if_its_summary_fails_and_the_next_one_tries_again() {
    let model = server("too long");
    let dsh = reader(&model, "");
    chat(&dsh, &talk(13)).success();
    dsh.run(["profile", "set", "model.contextTokens=6000"]).success();
    model.then([Reply::error(402, "no credit")]);
    resume(&dsh, &[]).success().warns("nothing is lost").warns("no credit");
    assert!(says(&model.last(), "0 chatter") && !says(&model.last(), "summary"));
    resume(&dsh, &[]).success().warns("compacted");
    chat(&dsh, &talk(5)).success();
    model.then([Reply::call("page", json!({ "bytes": 30_000 })), Reply::error(402, "no credit")]);
    resume(&dsh, &[]).success().warns("no credit").warns("shortened");
    assert_eq!(refused(&model), 0);
}

#[test]
fn ctrl_c_during_a_summary_changes_nothing() {
    let (dsh, model) = lab([done(), Reply::stream().say("Half").hold()]);
    let mut chat = dsh.spawn(["chat"]);
    chat.send("hello\n/compact\n");
    model.wait_for_requests(2);
    chat.signal(Signal::INT);
    chat.finish().exits(130);
    assert_eq!(stored(&dsh)["entries"].as_array().unwrap().len(), 2);
}

#[test]
fn a_prompt_that_the_server_cuts_unasked_is_noticed_and_then_kept_from_being_cut() {
    let model = Model::answering(|request| {
        let usage = json!({ "prompt_tokens": tokens(request).min(2048), "completion_tokens": 5 });
        Reply::stream().say("Fine.").end_with("stop", usage)
    });
    let dsh = reader(&model, "");
    dsh.run(["run", &"word ".repeat(1000)]).success().never_says("warning");
    let run = dsh.run(["run", &"word ".repeat(3000)]);
    run.success().warns("has cut the prompt").warns("OLLAMA_CONTEXT_LENGTH");
    assert_eq!(entries(&dsh, "cutPrompt")[0]["tokens"], 2048);
    resume(&dsh, &[]).success().warns("compacted").never_says("warning");
    assert!(tokens(&model.last()) < 2048);
}
