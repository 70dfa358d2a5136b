//! Reasoning that only its own model can read.

use serde_json::{Value, json};

use super::super::{ask, done, resume, stored};
use super::{each_format, lab_in, switch};
use crate::harness::{Format, Model, Plugin, Quirk, Reply};

/// Signed reasoning, redacted reasoning, some words, more reasoning, and a call.
fn thoughtful() -> Reply {
    let reply = Reply::stream().think("First").seal("c2ln+/1=").seal("hidden").say("Looking.");
    reply.think("Second").seal("c2ln+/2=").invoke("a", "echo", "{}").end("tool_calls")
}

fn conclusion() -> Reply {
    Reply::stream().think("Third").seal("last").say("done").end("stop")
}

#[test]
fn the_page_is_shown_reasoning_as_it_comes() {
    for (_, dsh, _model) in each_format(&[Reply::stream().think("Let ").think("me").hold()]) {
        let web = dsh.web();
        let id = web.post("/api/sessions", json!({ "text": "go" })).json()["id"].take();
        let session = format!("/api/sessions/{}", id.as_str().unwrap());
        web.wait_for(&session, |shown| shown["draft"]["reasoning"] == "Let me");
    }
}

#[test]
fn sealed_reasoning_goes_back_in_order_within_a_turn_and_after_it() {
    for (_, dsh, model) in each_format(&[thoughtful(), conclusion(), done()]) {
        assert_eq!(dsh.run(["run", "go"]).success().never_says("hidden").stdout, "done\n");
        assert_eq!(model.last().seals(), ["c2ln+/1=", "hidden", "c2ln+/2="]);
        resume(&dsh, &[]).success();
        assert_eq!(model.last().seals(), ["c2ln+/1=", "hidden", "c2ln+/2=", "last"]);
        let reasoning = stored(&dsh)["entries"][1]["reasoning"].as_str().unwrap().replace('\n', "");
        assert_eq!(reasoning, "FirstSecond");
    }
}

#[test]
fn anthropics_blocks_go_back_as_they_came() {
    // With its text left out, thinking is only a signature.
    let omitted = Reply::stream().think("").seal("last").say("done").end("stop");
    let (dsh, model) = lab_in(Format::Anthropic, &[thoughtful(), omitted, done()]);
    ask(&dsh);
    resume(&dsh, &[]).success();
    let mut request = model.last();
    let blocks = &mut request.body["messages"][1]["content"];
    blocks[4].as_object_mut().unwrap().remove("caller");
    let expected = json!([
        { "type": "thinking", "thinking": "First", "signature": "c2ln+/1=" },
        { "type": "redacted_thinking", "data": "hidden" },
        { "type": "text", "text": "Looking." },
        { "type": "thinking", "thinking": "Second", "signature": "c2ln+/2=" },
        { "type": "tool_use", "id": "a", "name": "echo", "input": {} },
    ]);
    assert_eq!(*blocks, expected);
    let thinking = json!({ "type": "thinking", "thinking": "", "signature": "last" });
    assert_eq!(request.messages()[3]["content"][0], thinking);
}

#[test]
fn openais_items_go_back_as_they_came_with_their_phase() {
    let (dsh, model) = lab_in(Format::Responses, &[thoughtful(), conclusion(), done()]);
    ask(&dsh);
    resume(&dsh, &[]).success();
    let request = model.last();
    let items = request.messages();
    let kinds: Vec<_> = items.iter().map(|it| it["type"].as_str().unwrap_or("message")).collect();
    let reply = "reasoning reasoning message reasoning function_call function_call_output";
    assert_eq!(kinds.join(" "), format!("message {reply} reasoning message message"));
    assert_eq!(items[1]["summary"], json!([{ "type": "summary_text", "text": "First" }]));
    assert_eq!([&items[3]["phase"], &items[8]["phase"]], ["commentary", "final_answer"]);
    assert_eq!([&items[3]["status"], &items[5]["status"]], ["completed"; 2]);
    assert!([1, 2, 4, 7].map(|index| &items[index]["id"]).into_iter().all(Value::is_string));
}

#[test]
fn reasoning_without_a_seal_is_stored_and_spoils_no_request() {
    let unsealed = Reply::stream().think("Hmm").invoke("a", "echo", "{}").end("tool_calls");
    for (_, dsh, model) in each_format(&[unsealed, done()]) {
        ask(&dsh);
        assert_eq!((model.last().seals().concat(), model.requests().len()), (String::new(), 2));
        assert_eq!(stored(&dsh)["entries"][1]["reasoning"], "Hmm");
    }
}

#[test]
fn a_seal_goes_only_to_the_server_the_format_and_the_model_that_made_it() {
    for (format, dsh, own) in each_format(&[thoughtful(), conclusion()]) {
        ask(&dsh);
        let other = Model::new([]);
        let formats = Format::ALL.into_iter().filter(|it| *it != format);
        let strangers = formats.map(|format| (&own, format, "name: first"));
        let more = [(&other, format, "name: first"), (&own, format, "name: second")];
        for (model, format, name) in strangers.chain(more) {
            model.then([done()]);
            switch(&dsh, model, format, name);
            resume(&dsh, &[]).success();
            let expected = ["user: go", "assistant: Looking.", "call: echo {}", "result: {}"];
            assert_eq!(model.last().outline()[..4], expected);
            assert_eq!(model.last().seals(), [""; 0]);
        }
        own.then([done()]);
        switch(&dsh, &own, format, "name: first");
        resume(&dsh, &[]).success();
        assert_eq!(own.last().seals().len(), 4);
    }
}

#[test]
fn a_server_that_refuses_a_seal_is_asked_again_without() {
    let encrypted = "The encrypted content for item rs_1 could not be verified.";
    let modified = "messages.1.content.0: `thinking` or `redacted_thinking` blocks in the latest \
        assistant message cannot be modified.";
    for (format, refusal) in [
        (Format::Chat, "Corrupted thought signature."),
        (Format::Responses, encrypted),
        (Format::Anthropic, "messages.1.content.0: Invalid `signature` in `thinking` block"),
        (Format::Anthropic, modified),
    ] {
        let (dsh, model) = lab_in(format, &[thoughtful(), Reply::error(400, refusal), done()]);
        assert_eq!(ask(&dsh)["answer"], "done");
        let seals: Vec<_> = model.requests().iter().map(|it| it.seals().len()).collect();
        assert_eq!(seals, [0, 3, 0]);
        assert_eq!(model.last().results(), ["{}"]);

        // With nothing left to take out, the refusal is the user's to read.
        model.then(vec![Reply::error(400, refusal); 2]);
        dsh.run(["run", "go"]).fails_with(refusal);
    }
}

#[test]
fn thinking_that_new_tools_have_made_invalid_is_left_out_and_newer_thinking_is_not() {
    let (dsh, model) = lab_in(Format::Anthropic, &[thoughtful(), conclusion()]);
    let model = model.with(Quirk::BindsThinking);
    ask(&dsh);
    assert_eq!(model.requests().len(), 2);
    dsh.add(Plugin::prefixed("more")).success();
    let fresh = Reply::stream().think("Anew").seal("fresh").invoke("b", "echo", "{}");
    model.then([fresh.end("tool_calls"), done(), done()]);
    resume(&dsh, &["--refresh-tools"]).success();
    assert_eq!(model.last().seals(), ["fresh"]);
    let asked = model.requests().len();
    resume(&dsh, &[]).success();
    assert_eq!((model.last().seals(), model.requests().len()), (vec!["fresh".into()], asked + 1));
}
