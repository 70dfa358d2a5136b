//! What lets a provider's prompt cache hit.

use serde_json::json;

use super::super::{ask, done, resume};
use super::{each_format, lab_in, switch};
use crate::harness::{Format, Reply};

#[test]
fn each_request_begins_with_all_of_the_one_before() {
    let first = Reply::stream().think("Hm").seal("one").say("Looking.");
    let first = first.invoke("functions.echo:0", "echo", r#"{"b": 1.0, "a": "\u4e00"}"#);
    let drawing = Reply::call("attach", json!({ "text": "GIF89a", "media": "image/gif" }));
    let failing = Reply::call("fail", json!({}));
    let script = [first.end("tool_calls"), drawing, failing.clone(), done(), failing, done()];
    for (format, dsh, model) in each_format(&script) {
        switch(&dsh, &model, format, "name: first, system: Be brief., options: {top_p: 1}");
        ask(&dsh);
        resume(&dsh, &[]).success();
        let bodies = model.requests().into_iter().map(|it| String::from_utf8(it.bytes).unwrap());
        let bodies: Vec<_> = bodies.collect();
        assert_eq!(bodies.len(), script.len());
        for pair in bodies.windows(2) {
            let beginning = pair[0].strip_suffix("]}").expect("the history comes last");
            assert!(pair[1].starts_with(beginning), "{}\n{}", pair[0], pair[1]);
        }
    }
}

#[test]
fn anthropic_gets_marks_on_the_tools_the_system_prompt_and_the_request() {
    let (dsh, model) = lab_in(Format::Anthropic, &[done()]);
    switch(&dsh, &model, Format::Anthropic, "name: first, system: Be brief.");
    ask(&dsh);
    let body = model.last().body;
    let [tool, system] =
        ["tools", "system"].map(|key| body[key].as_array().unwrap().last().unwrap());
    for place in [tool, system, &body] {
        assert_eq!(place["cache_control"], json!({ "type": "ephemeral" }));
    }
}
