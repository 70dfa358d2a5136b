//! Every call takes the one pipeline, which knows who has made it. `DSH_DEBUG` shows its record.

use serde_json::json;

use crate::harness::{Dsh, Model, Plugin, Reply, Run};

fn traced(dsh: &Dsh, args: &[&str]) -> Run {
    Run::of(dsh.command(args).env("DSH_DEBUG", "1"))
}

#[test]
fn a_call_is_recorded_however_it_ends() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.run(["tool", "deny", "pid"]).success();
    for (tool, record) in [
        ("version", "call of version by tool: OK"),
        ("big", "call of big by tool: INVALID_ARGS"),
        ("fail", "call of fail by tool: TOOL_FAILED"),
        ("pid", "by tool: DENIED"),
        ("absent", "call of no tool by tool: UNKNOWN_TOOL"),
    ] {
        let run = traced(&dsh, &["tool", "call", tool, "{}"]);
        assert_eq!(run.warns(record).stderr.matches("call of ").count(), 1, "{run}");
    }
    dsh.run(["tool", "call", "version"]).success().never_says("call of");
}

#[test]
fn a_program_is_a_call_and_the_parent_of_its_own() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.write(
        "program.ts",
        "tools.sleep({ ms: 600000 }); await tools.call({ name: 'version', args: '{}' })",
    );
    traced(&dsh, &["code", "program.ts"])
        .success()
        .warns("call of run_code by code: OK")
        .warns("call of call by code, parent run_code: OK")
        .warns("call of version by code, parent call: OK")
        .warns("call of sleep by code, parent run_code: ABORTED");
}

#[test]
fn a_models_program_is_validated_as_any_call_is() {
    let calls = [
        json!({ "code": 1 }),
        json!({ "code": "return tools.run_code({ code: '' })" }),
        json!({ "code": "return 2" }),
    ];
    let model =
        Model::new([Reply::calls(calls.map(|args| ("run_code", args))), Reply::text("done")]);
    let dsh = Dsh::new();
    dsh.use_model(&model, "");
    traced(&dsh, &["run", "go", "--tools", "code"])
        .success()
        .warns("call of run_code by run, session ");
    let results = model.last().results();
    assert_eq!(results[0], "INVALID_ARGS: code: expected string, got number");
    assert!(results[1].contains("run_code: UNKNOWN_TOOL"), "{results:?}");
    assert_eq!(results[2], "2");
}

#[test]
fn a_javascript_tool_sees_the_session_that_calls_it() {
    let source = "export function apply(ctx) {
        ctx.tools.register({ name: 'which', execute: (_, { agent }) => agent.session.id });
        ctx.tools.register({ name: 'relay', execute: (_, exec) => exec.callTool('which') });
    }";
    let dsh = Dsh::with(Plugin::script("js", "index.mjs", source));
    let calls = Reply::calls(["which", "relay"].map(|tool| (tool, json!({}))));
    let model = Model::new([calls, Reply::code("return tools.which()"), Reply::text("done")]);
    dsh.use_model(&model, "");
    let report = dsh.run(["run", "go", "--tools", "both", "--json"]).success().json();
    assert_eq!(model.last().results(), [report["session"].as_str().unwrap(); 3]);
}
