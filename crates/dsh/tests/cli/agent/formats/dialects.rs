//! What some servers add to a format, or do in another way.

use serde_json::json;

use super::super::{ask, done, resume, stored};
use super::{lab_in, switch};
use crate::harness::{Format, Reply};

#[test]
fn geminis_signature_stays_with_its_call() {
    let extra = json!({ "google": { "thought_signature": "c2ln+/==" } });
    let call = |id| json!({ "id": id, "function": { "name": "echo", "arguments": "{}" } });
    let mut signed = call("a");
    signed["extra_content"] = extra.clone();
    // Gemini gives no indexes, signs only the first call, and ends with `stop`.
    let reply = Reply::stream().call_delta(signed).call_delta(call("b")).end("stop");
    let (dsh, model) = lab_in(Format::Chat, &[reply, done(), done(), done()]);
    let sent = || {
        let calls = &model.last().body["messages"][1]["tool_calls"];
        [0, 1].map(|index| calls[index].get("extra_content").cloned())
    };
    ask(&dsh);
    assert_eq!(sent(), [Some(extra.clone()), None]);
    resume(&dsh, &[]).success();
    assert_eq!(sent(), [Some(extra), None]);
    switch(&dsh, &model, Format::Chat, "name: second");
    resume(&dsh, &[]).success();
    assert_eq!(sent(), [None, None]);
}

#[test]
fn openrouters_pieces_of_reasoning_go_back_joined() {
    let format = "anthropic-claude-v1";
    let text =
        |text| json!({ "type": "reasoning.text", "text": text, "format": format, "index": 0 });
    let signed = |words| {
        let mut detail = text(words);
        detail["signature"] = json!("c2ln");
        detail
    };
    let hidden = json!({ "type": "reasoning.encrypted", "data": "ZW5j", "id": "r", "index": 1 });
    let reply = Reply::stream()
        .delta(json!({ "content": "", "reasoning": "Let ", "reasoning_details": [text("Let ")] }))
        .raw(": OPENROUTER PROCESSING\n\n")
        .delta(json!({ "reasoning": "me", "reasoning_details": [text("me")] }))
        .delta(json!({ "reasoning": null, "reasoning_details": [signed(""), hidden] }))
        .delta(json!({ "reasoning_details": [] }));
    let script = [reply.invoke("a", "echo", "{}").end("tool_calls"), done(), done()];
    let (dsh, model) = lab_in(Format::Chat, &script);
    ask(&dsh);
    resume(&dsh, &[]).success();
    for request in &model.requests()[1..] {
        assert_eq!(request.messages()[1]["reasoning_details"], json!([signed("Let me"), hidden]));
    }
    assert_eq!(stored(&dsh)["entries"][1]["reasoning"], "Let me");
}

#[test]
fn content_may_be_a_list_of_parts() {
    let text = |text| json!({ "type": "text", "text": text });
    let parts = json!([{ "type": "thinking", "thinking": [text("Hmm")] }, text("One"), text(", ")]);
    let stream = Reply::stream().delta(json!({ "content": parts })).say("two").end("stop");
    let whole = json!({ "choices": [{ "message": { "content": parts } }] });
    let whole = Reply::status(200, "application/json").raw(whole.to_string());
    let (dsh, _model) = lab_in(Format::Chat, &[stream, whole]);
    assert_eq!(ask(&dsh)["answer"], "One, two");
    assert_eq!(stored(&dsh)["entries"][1]["reasoning"], "Hmm");
    assert_eq!(ask(&dsh)["answer"], "One, ");
}

#[test]
fn deepseek_and_kimi_count_cached_tokens_in_fields_of_their_own() {
    let (dsh, model) = lab_in(Format::Chat, &[]);
    for field in ["prompt_cache_hit_tokens", "cached_tokens"] {
        let usage = json!({ "prompt_tokens": 100, "completion_tokens": 5, field: 64 });
        model.then([Reply::stream().say("done").end_with("stop", usage)]);
        dsh.run(["run", "go"]).success().warns("100 tokens in (64 cached), 5 out");
    }
}

#[test]
fn a_refusal_in_words_is_the_answer() {
    let chat = Reply::stream().delta(json!({ "content": null, "refusal": "No." })).end("stop");
    let content = json!([{ "type": "refusal", "refusal": "No." }]);
    let item = json!({ "type": "message", "id": "msg_1", "role": "assistant", "content": content });
    let response = json!({ "status": "completed", "output": [item] });
    let responses = Reply::stream()
        .chunk(json!({ "type": "response.refusal.delta", "output_index": 0, "delta": "No." }))
        .chunk(json!({ "type": "response.output_item.done", "output_index": 0, "item": item }))
        .chunk(json!({ "type": "response.completed", "response": response }));
    for (format, reply) in [(Format::Chat, chat), (Format::Responses, responses)] {
        let (dsh, _model) = lab_in(format, &[reply, done()]);
        assert_eq!(ask(&dsh)["answer"], "No.");
        resume(&dsh, &[]).success();
    }
}

#[test]
fn events_of_unknown_types_are_passed_over() {
    let news = "event: news\ndata: {\"type\":\"news\",\"delta\":7,\"index\":\"x\"}\n\n";
    let reply = Reply::stream().say("One, ").raw(news).say("two").end("stop");
    for format in [Format::Responses, Format::Anthropic] {
        let (dsh, _model) = lab_in(format, std::slice::from_ref(&reply));
        assert_eq!(ask(&dsh)["answer"], "One, two");
    }
}
