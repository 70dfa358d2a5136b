//! Keys, settings, images and schemas, as each format takes them.

use serde_json::json;

use super::super::{ask, done, resume};
use super::{each_format, lab_in, switch};
use crate::harness::{Dsh, Format, Model, Plugin, Reply, Run, assert_mentions};

#[test]
fn the_key_and_the_settings_go_where_the_format_has_them() {
    for (format, path, header, key) in [
        (Format::Chat, "/v1/chat/completions", "authorization", "Bearer made-up"),
        (Format::Responses, "/v1/responses", "authorization", "Bearer made-up"),
        (Format::Anthropic, "/v1/messages", "x-api-key", "made-up"),
    ] {
        let (dsh, model) = (Dsh::new(), Model::new([done()]));
        let settings = "name: first, apiKeyEnv: OWN_KEY, system: Be brief., options: {top_p: 1}";
        switch(&dsh, &model, format, settings);
        Run::of(dsh.command(["run", "go"]).env("OWN_KEY", "made-up")).success();
        let request = model.last();
        let with_key = request.headers.iter().filter(|(_, value)| value.contains("made-up"));
        assert_eq!(with_key.collect::<Vec<_>>(), [(&header.into(), &key.into())]);
        assert_eq!(request.path, path);
        assert_eq!((&request.body["model"], &request.body["top_p"]), (&json!("first"), &json!(1)));
        assert_eq!(request.outline(), ["system: Be brief.", "user: go"]);
    }
}

#[test]
fn images_go_with_a_prompt_and_with_a_result() {
    let attach = ("attach", json!({ "text": "GIF87a", "media": "image/gif" }));
    let script = [Reply::calls([attach, ("version", json!({}))]), done(), done(), done()];
    let urls = ["data:image/gif;base64,R0lGODlh", "data:image/gif;base64,R0lGODdh"];
    for (format, dsh, model) in each_format(&script) {
        dsh.write("photo.gif", "GIF89a");
        dsh.run(["run", "look", "--image", "photo.gif"]).success();
        assert_eq!(model.last().images(), urls);
        resume(&dsh, &[]).success();
        assert_eq!(model.last().images(), urls);
        switch(&dsh, &model, format, "name: first, images: false");
        resume(&dsh, &[]).success();
        assert_eq!(model.last().images(), [""; 0]);
        assert_mentions(&model.last().results()[0], "an image is not shown");
    }
}

#[test]
fn anthropic_is_told_which_results_are_errors() {
    let calls = Reply::calls([("fail", json!({})), ("version", json!({}))]);
    let (dsh, model) = lab_in(Format::Anthropic, &[calls, done()]);
    ask(&dsh);
    let results = &model.last().body["messages"][2]["content"];
    assert_eq!([0, 1].map(|index| results[index]["is_error"] == true), [true, false]);
}

#[test]
fn an_awkward_schema_fails_no_request_and_still_binds_the_call() {
    let properties =
        json!({ "a": { "type": "array" }, "b": { "anyOf": [{ "type": ["array", "null"] }] } });
    let tools = ["anyOf", "oneOf", "allOf"].map(|name| {
        let branches = json!([{ "required": ["a"] }, { "required": ["b"] }]);
        let schema = json!({ "type": "object", "properties": properties, name: branches });
        json!({ "name": name.to_lowercase(), "description": "Awkward.", "inputSchema": schema })
    });
    let (one, both) = (json!({ "a": [1] }), json!({ "a": [1], "b": null }));
    let calls = [("anyof", json!({})), ("oneof", both.clone()), ("allof", one.clone())];
    let good = [("anyof", one.clone()), ("oneof", one), ("allof", both)];
    let script = [Reply::calls(calls.into_iter().chain(good)), done()];
    let dsh = Dsh::with(Plugin::defining("awkward", tools));
    for format in Format::ALL {
        let model = Model::new(script.clone());
        switch(&dsh, &model, format, "name: first");
        ask(&dsh);
        assert_eq!(model.last().tools().len(), 3);
        let refused: Vec<_> =
            model.last().results().iter().map(|it| it.contains("INVALID_ARGS")).collect();
        assert_eq!(refused, [true, true, true, false, false, false]);
    }
}
