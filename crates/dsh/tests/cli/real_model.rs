//! A real model reads the descriptions of `first-tool`, and picks the right tool.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::{Dsh, PROFILE, Plugin};

#[test]
#[ignore = "needs a model at DSH_TEST_BASE_URL; DSH_TEST_MODEL and DSH_TEST_API_KEY are optional"]
fn each_prompt_calls_the_right_tool() {
    let variable = |name| std::env::var(name).ok();
    let key = variable("DSH_TEST_API_KEY");
    let model = json!({
        "baseUrl": variable("DSH_TEST_BASE_URL").expect("DSH_TEST_BASE_URL names a server"),
        "name": variable("DSH_TEST_MODEL"),
        "apiKeyEnv": key.as_ref().map(|_| "MODEL_KEY"),
        "options": { "temperature": 0 },
    });
    let dsh = Dsh::with(Plugin::first_tool());
    // A slow machine can take minutes over a prompt.
    let settings = format!("model: {model}\nlimits: {{steps: 4, modelSilenceMs: 600000}}\n");
    dsh.write(PROFILE, dsh.read(PROFILE) + &settings);
    let cases = [
        ("现在北京时间几点", "query_current_time", "timezone", Some(json!("Asia/Shanghai"))),
        ("查询纽约当前时间", "query_current_time", "timezone", Some(json!("America/New_York"))),
        ("获取当前时间戳", "query_current_time", "timestamp", None),
        ("What is 1234.5 plus 0.25?", "math_add_calc", "result", Some(json!(1234.75))),
    ];
    let missed = cases.iter().filter(|(prompt, tool, field, expected)| {
        let mut command = dsh.command(["run", "--json", prompt]);
        command.envs(key.iter().map(|key| ("MODEL_KEY", key))).stderr(Stdio::inherit());
        let output = command.output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        println!("{prompt}\n{report}");
        let call = &report["calls"][0];
        let value = call["outcome"]["value"].get(field);
        let is_right = value.is_some_and(|value| expected.as_ref().is_none_or(|it| it == value));
        !(output.status.success() && call["name"] == *tool && is_right)
    });
    let missed: Vec<_> = missed.map(|(prompt, ..)| prompt).collect();
    assert!(missed.is_empty(), "wrong call or no answer for {missed:?}");
}
