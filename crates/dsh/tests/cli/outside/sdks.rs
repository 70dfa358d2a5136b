//! The providers' own SDKs, as judges of what dsh sends and of what the mock model answers.

use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use super::{installed, node, script};
use crate::harness::{Dsh, Format, Model, Plugin, Reply, Run};

/// Reasoning that is signed and redacted, words, and calls that draw, fail and have no arguments.
fn rich() -> Reply {
    let details = json!({ "cached_tokens": 60, "cache_write_tokens": 30 });
    let usage =
        json!({ "prompt_tokens": 100, "completion_tokens": 5, "prompt_tokens_details": details });
    let reply = Reply::stream().think("Let me ").think("想想").seal("signed").seal("redacted");
    reply
        .say("Drawing ")
        .say("🙂")
        .invoke("a", "attach", r#"{"text":"GIF89a","media":"image/gif"}"#)
        .invoke("b", "fail", r#"{"code":"DENIED","message":"no"}"#)
        .invoke("c", "version", "")
        .end_with("tool_calls", usage)
}

/// Gives the id of the session.
fn begin(dsh: &Dsh, model: &Model, format: Format) -> String {
    let (url, api) =
        (format!("model.baseUrl={}", model.url()), format!("model.api={}", format.name()));
    dsh.run(["profile", "set", &url, &api, "model.name=first", "model.system=Be brief."]).success();
    dsh.write("photo.gif", "GIF89a");
    let report = dsh.run(["run", "--json", "look", "--image", "photo.gif"]).success().json();
    report["session"].as_str().unwrap().to_owned()
}

/// The module that has a streaming request's type, and that type's name.
fn request_type(format: Format) -> (&'static str, &'static str) {
    match format {
        Format::Chat => {
            ("openai/resources/chat/completions", "ChatCompletionCreateParamsStreaming")
        }
        Format::Responses => {
            ("openai/resources/responses/responses", "ResponseCreateParamsStreaming")
        }
        Format::Anthropic => {
            ("@anthropic-ai/sdk/resources/messages", "MessageCreateParamsStreaming")
        }
    }
}

#[test]
#[ignore = "needs the providers' SDKs: run .ci/outside"]
fn requests_have_the_types_that_the_sdks_declare() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mut files = Vec::new();
    let mut sessions = Vec::new();
    for format in Format::ALL {
        // Seals are no part of OpenAI's own chat completions.
        let plain = Reply::stream().say("Hm").invoke(
            "a",
            "attach",
            r#"{"text":"GIF89a","media":"image/gif"}"#,
        );
        let first = if format == Format::Chat { plain.end("tool_calls") } else { rich() };
        let model = Model::answering(|_| Reply::text("done"));
        model.then([first]);
        sessions.push(begin(&dsh, &model, format));
        // This session goes on, and so do those that were begun in other formats.
        for session in &sessions {
            dsh.run(["run", "again", "--session", session]).success();
        }
        let (module, name) = request_type(format);
        let mut source = format!("import type {{ {name} as Body }} from {module:?};\n");
        for (index, request) in model.requests().iter().enumerate() {
            source += &format!("export const body{index}: Body = {:#};\n", request.body);
        }
        let wrong = source.replacen(r#""role": "user""#, r#""role": "user", "mood": 1"#, 1);
        for (kind, source) in [("real", source), ("wrong", wrong)] {
            files.push(format!("{kind}-{}.mts", format.name()));
            dsh.write(files.last().unwrap(), source);
        }
    }

    symlink(installed("node_modules"), dsh.path("node_modules")).unwrap();
    let mut tsc = node(&dsh);
    tsc.arg(installed("node_modules/.bin/tsc")).args(files);
    let run = Run::of(tsc.args(["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"]));
    run.never_says("real-");
    let errors: Vec<_> = run.stdout.lines().filter(|line| line.contains("error TS")).collect();
    assert!(errors.len() == 3 && errors.iter().all(|error| error.contains("mood")), "{run}");
}

#[test]
#[ignore = "needs the providers' SDKs: run .ci/outside"]
fn the_sdks_read_from_the_mocks_streams_what_dsh_does() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    for format in Format::ALL {
        let model = Model::new([
            rich(),
            Reply::text("done"),
            rich(),
            Reply::stream().say("Half").fail("Overloaded"),
        ]);
        let session = begin(&dsh, &model, format);
        let seals = model.last().seals();
        let shown = dsh.run(["session", "show", "--json", &session]).success().json();
        let reply = &shown["entries"][1];
        let calls = reply["calls"].as_array().unwrap().iter();
        // No arguments at all are an empty object.
        let parsed = |call: &Value| {
            serde_json::from_str(call["arguments"].as_str().unwrap()).unwrap_or(json!({}))
        };
        let calls: Vec<Value> = calls.map(|call| json!([call["name"], parsed(call)])).collect();
        let usage = ["input", "cached", "output"].map(|count| &reply["usage"][count]);
        let stored = json!({
            "text": reply["text"], "reasoning": reply["reasoning"],
            "seals": seals, "calls": calls, "usage": usage,
        });
        // The SDKs would take a user's own keys and headers from the environment.
        let read =
            || Run::of(script(&dsh, "sdks.mjs").env_clear().args([format.name(), &model.url()]));
        assert_eq!(read().success().json(), stored, "{format:?}");
        read().exits(1).warns("Overloaded");
    }
}
