//! `dsh run`, and the loop between the model and the tools.

use rustix::process::Signal;
use serde_json::json;

use super::{ask, count, done, lab, latest, resume, stored};
use crate::harness::{Dsh, Model, Plugin, Reply, Run, assert_mentions, wait_until};

#[test]
fn the_model_calls_a_tool_and_only_its_answer_is_printed() {
    let call =
        json!({ "id": "a", "function": { "name": "echo", "arguments": r#"{"城市":"北京"}"# } });
    let first = Reply::stream().say("Let me look.").call_delta(call).end("tool_calls");
    let (dsh, model) = lab([first, Reply::text("八点")]);
    let run = dsh.run(["run", "现在北京时间几点"]);
    run.success().warns("→ echo").warns("✓ echo").warns("20 tokens in, 10 out").never_says("\x1b");
    assert_eq!(run.stdout, "八点\n");
    assert_eq!(model.last().tools(), dsh.names("tool"));
    assert_eq!(model.last().messages()[0]["content"], "现在北京时间几点");
    assert_eq!(model.last().results(), [r#"{"城市":"北京"}"#]);
}

#[test]
fn json_reports_the_session_the_answer_and_the_calls() {
    let (dsh, _model) = lab([Reply::call("echo", json!({ "a": 1 })), done()]);
    let report = ask(&dsh);
    let outcome = json!({ "ok": true, "value": { "a": 1 }, "attachments": [] });
    let calls = json!([{ "name": "echo", "arguments": { "a": 1 }, "outcome": outcome }]);
    assert_eq!(report, json!({ "session": stored(&dsh)["id"], "answer": "done", "calls": calls }));
}

#[test]
fn the_headless_profile_needs_no_command() {
    let (dsh, model) = (Dsh::new(), Model::new([done(), done()]));
    let headless = ["--profile", "headless", "--base-url", &model.url()];
    assert_eq!(dsh.run(headless.iter().chain(&["几点"])).success().stdout, "done\n");
    dsh.run(headless.iter().chain(&["--tools", "code", "几点"])).success();
    assert_eq!(model.last().tools(), ["run_code"]);
    assert_eq!(stored(&dsh)["profile"], "headless");
    dsh.run(headless.iter().chain(&["plugin"])).exits(2);
    dsh.run(["--profile", "default", "--base-url", &model.url(), "几点"]).exits(2);
}

#[test]
fn a_prompt_can_come_from_stdin_but_cannot_be_empty() {
    let (dsh, model) = lab([done()]);
    let mut run = dsh.spawn(["run", "-"]);
    run.send("one\ntwo");
    run.finish().success();
    assert_eq!(model.last().messages()[0]["content"], "one\ntwo");
    dsh.run(["run", " "]).exits(2).warns("empty");
}

#[test]
fn calls_overlap_only_while_all_of_them_may_and_are_recorded_in_order() {
    let calls = ["wait", "open", "write", "read", "write", "write", "read"];
    let (dsh, model) =
        (Dsh::new(), Model::new([Reply::calls(calls.map(|it| (it, json!({})))), done()]));
    // The store is a file, so that only the host can keep the order between the two plugins.
    let script = |tools| {
        format!(
            "import fs from 'node:fs';
            import {{ setTimeout }} from 'node:timers/promises';
            export function apply(ctx) {{
                const tool = (name, more, execute) => ctx.tools.register({{ name, ...more, execute }});
                const readOnly = {{ annotations: {{ readOnlyHint: true }} }};
                {tools}
            }}"
        )
    };
    let reader = script(
        "tool('wait', readOnly, async () => { while (!fs.existsSync('open')) await setTimeout(2); return 'waited' });
        tool('read', readOnly, () => fs.readFileSync('store', 'utf8'));",
    );
    let writer = script(
        "tool('open', { isConcurrencySafe: () => true }, () => (fs.writeFileSync('open', ''), 'opened'));
        tool('write', {}, async () => (await setTimeout(50), fs.appendFileSync('store', 'x'), 'written'));",
    );
    dsh.add(Plugin::script("reader", "index.mjs", reader)).success();
    dsh.add(Plugin::script("writer", "index.mjs", writer)).success();
    dsh.use_model(&model, "");
    assert_eq!(ask(&dsh)["calls"][0]["outcome"]["value"], "waited");
    assert_eq!(
        model.last().results(),
        ["waited", "opened", "written", "x", "written", "written", "xxx"]
    );
    assert_eq!(stored(&dsh)["entries"][1]["calls"][0]["result"]["text"], "waited");
}

#[test]
fn every_failure_goes_back_to_the_model() {
    let cases = [
        ("ecko", json!({}), "UNKNOWN_TOOL: there is no tool `ecko`; did you mean `echo`?"),
        ("no such/tool", json!({}), "UNKNOWN_TOOL"),
        ("run_code", json!({ "code": "return 1" }), "UNKNOWN_TOOL"),
        ("big", json!({ "bytes": "4" }), "INVALID_ARGS: bytes: expected integer, got string"),
        ("echo", json!([1]), "INVALID_ARGS"),
        ("fail", json!({ "message": "no luck" }), "TOOL_FAILED: no luck"),
        ("raw", json!({ "text": "{" }), "INVALID_TOOL_OUTPUT"),
        ("hurried", json!({ "ms": 600_000 }), "TOOL_TIMEOUT"),
        ("segfault", json!({}), "PLUGIN_CRASHED"),
    ];
    let calls = cases.iter().map(|(name, args, _)| Reply::call(name, args.clone()));
    let (dsh, model) = lab(calls.chain([done()]));
    assert_eq!(ask(&dsh)["answer"], "done");
    let results = model.last().results();
    assert_eq!(results.len(), cases.len());
    results.iter().zip(cases).for_each(|(result, (.., text))| assert_mentions(result, text));
}

#[test]
fn a_turn_ends_at_the_step_limit_and_can_go_on() {
    let echo = Reply::call("echo", json!({}));
    let (dsh, model) = lab([echo.clone(), echo, done()]);
    dsh.limit("steps: 2");
    let report = dsh.run(["run", "go", "--json"]).fails_with("limit of 2 steps").json();
    assert!(report["answer"].is_null() && report["error"].is_string(), "{report}");
    resume(&dsh, &[]).success();
    assert_eq!(model.last().roles(), "user assistant tool assistant tool user");
}

#[test]
fn ctrl_c_cancels_the_turn_and_its_tools() {
    let nap = ("sleep", json!({ "ms": 600_000 }));
    let (dsh, model) = lab([Reply::calls([nap.clone(), nap, ("never", json!({}))]), done()]);
    let run = dsh.spawn(["run", "go"]);
    wait_until("both calls", || count(&dsh, "sleeping") == 2);
    run.signal(Signal::INT);
    run.finish().exits(130);
    assert_eq!(count(&dsh, "cancelled"), 2);
    dsh.wait_for_no_processes();
    resume(&dsh, &[]).success();
    assert_eq!(model.last().results(), ["ABORTED: the call was cancelled"; 3]);
    assert_eq!((count(&dsh, "sleeping"), count(&dsh, "waiting")), (2, 0));
}

#[test]
fn a_large_result_is_cut_and_kept_whole_in_a_file() {
    let text = "那".repeat(1000);
    let (dsh, model) = lab([Reply::call("echo", json!({ "t": text })), done()]);
    dsh.limit("modelResultBytes: 100");
    assert_eq!(ask(&dsh)["calls"][0]["outcome"]["value"]["t"], text);
    let result = &model.last().results()[0];
    assert_mentions(result, "那\n[cut after 99 of 3008 bytes");
    let path = result.rsplit_once(" is in ").unwrap().1.trim_end_matches(']');
    assert!(path.contains("/cache/attachments/"), "where tools may read it: {path}");
    assert_eq!(dsh.read(path), json!({ "t": text }).to_string());
}

#[test]
fn a_conversation_past_the_context_says_so_and_loses_nothing() {
    let error = json!({ "code": 400, "message": "the request exceeds the available context size" });
    for refusal in [
        Reply::error(400, "This model's maximum context length is 2048 tokens"),
        Reply::error(400, "The prompt is longer than the maximum model length of 4096"),
        Reply::error(400, "The input token count (9) exceeds the maximum"),
        Reply::error(413, "no"),
        Reply::stream().chunk(json!({ "error": error })),
    ] {
        let (dsh, model) = lab([Reply::call("version", json!({})), refusal, done()]);
        dsh.run(["run", "go"]).fails_with("too long for the model's context").warns("kept whole");
        resume(&dsh, &[]).success();
        assert_eq!(model.last().roles(), "user assistant tool user");
    }
}

#[test]
fn a_model_cannot_send_escapes_to_the_terminal() {
    let text = "\x1b]0;title\x07red";
    let (dsh, _model) = lab([Reply::call(text, json!({ "a": text })), Reply::text(text)]);
    let coloured = |args: &[&str]| {
        let run = Run::of(dsh.command(args).env("CLICOLOR_FORCE", "1"));
        run.success().says("red").never_says("\x1b]").never_says("\x07");
    };
    coloured(&["run", text]);
    coloured(&["session", "list"]);
    coloured(&["session", "show", &latest(&dsh)]);
}

#[test]
fn too_many_tools_are_not_taken_for_too_long_a_conversation() {
    let (dsh, model) = lab([Reply::error(400, "Invalid 'tools': array too long")]);
    dsh.run(["run", "go"]).fails_with("--tools code").never_says("context");
    for part in ["tools[0].function.description", "messages[1].tool_calls[0].id"] {
        model.then([Reply::error(400, &format!("Invalid '{part}': string too long"))]);
        dsh.run(["run", "go"]).fails_with(part).never_says("context");
    }
}

#[test]
fn prompts_are_joined_for_a_server_whose_roles_must_alternate() {
    let refusal = Reply::error(400, "Conversation roles must alternate user/assistant");
    let (dsh, model) = lab([Reply::error(402, "no"), refusal, done()]);
    dsh.run(["run", "go"]).exits(1);
    resume(&dsh, &[]).success();
    assert_eq!(model.last().messages(), [json!({ "role": "user", "content": "go\n\nagain" })]);
}

#[test]
fn images_are_left_out_of_a_request_that_is_too_large() {
    let (dsh, model) = lab([Reply::error(413, "no"), done()]);
    dsh.write("a.png", b"\x89PNG\r\n\x1a\n");
    dsh.run(["run", "go", "--image", "a.png"]).success().warns("left out");
    assert!(model.last().images().is_empty());
}

#[test]
fn equal_calls_with_no_id_index_or_arguments_stay_apart() {
    let call = json!({ "function": { "name": "version", "arguments": "" } });
    let reply = Reply::stream().call_delta(call.clone()).call_delta(call).end("tool_calls");
    let (dsh, model) = lab([reply, Reply::stream().say("cut").end("length")]);
    assert_eq!(ask(&dsh)["isCut"], true);
    assert_eq!(model.last().results(), ["1", "1"]);
}
