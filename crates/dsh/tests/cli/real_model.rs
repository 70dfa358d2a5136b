//! A real model on a real server, in each of the formats that `DSH_TEST_APIS` lists.

use std::fs::File;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::agent::entries;
use crate::harness::{Dsh, PROFILE, Plugin, assert_mentions};

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok()
}

fn formats() -> Vec<String> {
    variable("DSH_TEST_APIS").unwrap_or("chat".into()).split(',').map(str::to_owned).collect()
}

fn set_up(dsh: &Dsh, api: &str) {
    let model = json!({
        "baseUrl": variable("DSH_TEST_BASE_URL").expect("DSH_TEST_BASE_URL names a server"),
        "api": api,
        "name": variable("DSH_TEST_MODEL"),
        "apiKeyEnv": variable("DSH_TEST_API_KEY").map(|_| "MODEL_KEY"),
        "options": { "temperature": 0 },
    });
    dsh.run(["profile", "set", &format!("model={model}"), "limits.steps=4"]).success();
}

/// Gives stdout. It has no deadline, since a slow machine can take minutes over a prompt.
#[track_caller]
fn run(dsh: &Dsh, args: &[&str], input: &str) -> String {
    dsh.write("input", input);
    let mut command = dsh.command(args);
    command.envs(variable("DSH_TEST_API_KEY").map(|key| ("MODEL_KEY", key)));
    command.stdin(File::open(dsh.path("input")).unwrap()).stderr(Stdio::inherit());
    let output = command.output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    println!("{args:?}\n{printed}");
    assert!(output.status.success(), "{args:?} with {}", dsh.read(PROFILE));
    printed
}

#[track_caller]
fn ask(dsh: &Dsh, prompt: &str, options: &[&str]) -> Value {
    serde_json::from_str(&run(dsh, &[&["run", "--json", prompt], options].concat(), "")).unwrap()
}

#[test]
#[ignore = "needs a model at DSH_TEST_BASE_URL"]
fn each_prompt_calls_the_right_tool() {
    let dsh = Dsh::with(Plugin::first_tool());
    let cases = [
        ("现在北京时间几点", "query_current_time", "timezone", Some(json!("Asia/Shanghai"))),
        ("查询纽约当前时间", "query_current_time", "timezone", Some(json!("America/New_York"))),
        ("获取当前时间戳", "query_current_time", "timestamp", None),
        ("What is 1234.5 plus 0.25?", "math_add_calc", "result", Some(json!(1234.75))),
    ];
    let mut missed = Vec::new();
    for api in formats() {
        set_up(&dsh, &api);
        for (prompt, tool, field, expected) in &cases {
            let call = ask(&dsh, prompt, &[])["calls"][0].take();
            let value = call["outcome"]["value"].get(field);
            let is_right =
                value.is_some_and(|it| expected.as_ref().is_none_or(|right| it == right));
            if !(call["name"] == *tool && is_right) {
                missed.push(format!("{api}: {prompt}"));
            }
        }
    }
    assert!(missed.is_empty(), "wrong call for {missed:?}");
}

/// The session begins in the format before, so that it also moves.
#[test]
#[ignore = "needs a model at DSH_TEST_BASE_URL"]
fn a_result_outlasts_a_resume_and_a_compaction() {
    let (dsh, formats) = (Dsh::with(Plugin::first_tool()), formats());
    for (earlier, api) in formats.iter().cycle().skip(formats.len() - 1).zip(&formats) {
        set_up(&dsh, earlier);
        let id = ask(&dsh, "What is 1234.5 plus 0.25?", &[])["session"].take();
        let session = ["--session", id.as_str().unwrap()];
        set_up(&dsh, api);
        let resumed = ask(&dsh, "Now add 100 to that result.", &session);
        assert_eq!(resumed["calls"][0]["outcome"]["value"]["result"], 1334.75, "{api}");
        run(&dsh, &["chat", session[0], session[1]], "/compact\n");
        assert_mentions(entries(&dsh, "summary")[0]["text"].as_str().unwrap(), "1334.75");
        let compacted = ask(&dsh, "Add 1000 to the last result.", &session);
        // A small model may make a needless call too.
        let is_right = |call: &Value| call["outcome"]["value"]["result"] == 2334.75;
        assert!(compacted["calls"].as_array().unwrap().iter().any(is_right), "{api}: {compacted}");
    }
}

/// dsh is told nothing of the context, so it goes by what the server reports.
#[test]
#[ignore = "needs a model at DSH_TEST_BASE_URL, with a context of about 8,000 tokens"]
fn a_session_of_500_turns_goes_on() {
    let dsh = Dsh::new();
    set_up(&dsh, &formats()[0]);
    dsh.run(["profile", "set", "model.options.max_tokens=16"]).success();
    let turn =
        |n| format!("Box {n} of the shipment weighs {} kg. Reply with OK.\n", n * 7 % 90 + 5);
    run(&dsh, &["chat"], &String::from_iter((1..=500).map(turn)));
    let (replies, summaries) = (entries(&dsh, "assistant"), entries(&dsh, "summary"));
    let tokens = |key| replies.iter().filter_map(move |reply| reply["usage"][key].as_u64());
    println!(
        "{} summaries and {} failures; the largest request has {:?} tokens; {} of {} were cached",
        summaries.len(),
        entries(&dsh, "failedSummary").len(),
        tokens("input").max(),
        tokens("cached").sum::<u64>(),
        tokens("input").sum::<u64>(),
    );
    assert_eq!((entries(&dsh, "user").len(), replies.len()), (500, 500));
    assert!(!summaries.is_empty());
}
