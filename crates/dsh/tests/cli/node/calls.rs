//! Definitions, results, and how calls share a worker.

use super::*;
use crate::harness::assert_mentions;

/// `hold` runs until `release` does, or it is cancelled. Each start and end is logged.
const HOLDING: &str = "let release;
    const released = new Promise((resolve) => (release = resolve));
    tool(ctx, 'hold', async ({ id }, { signal }) => {
        console.log(`start ${id}`);
        await new Promise((resolve) => (released.then(resolve), (signal.onabort = resolve)));
        console.log(`end ${id}`);
        return id;
    }, { isConcurrencySafe: (args) => args.safe });
    tool(ctx, 'release', () => (release(), null), { isConcurrencySafe: () => true });
    tool(ctx, 'plain', () => (console.log('start plain'), null));";

#[test]
fn the_whole_parameter_language_is_listed_and_enforced() {
    let dsh = Dsh::with(applying(
        "const { defineTool } = await import('@deepseek-ai/dsh-tools');
        const parameters = {
            type: { type: 'string', enum: ['a', 'b'], required: true },
            rows: { type: 'array', items: { type: 'object', additionalProperties: false,
                properties: { n: { type: 'integer', required: true } } } },
            either: { oneOf: [{ type: 'boolean' }, { type: 'null' }] },
            any: { type: 'json' },
        };
        const defined = defineTool({ name: 'defined', parameters, execute: (args) => args });
        ctx.tools.register(defined);
        tool(ctx, 'short', (args) => args, { parameters });
        tool(ctx, 'whole', (args) => args, { parameters: defined.parameters });",
    ));
    let tools = dsh.run(["tool", "list", "--json"]).success().json();
    assert_eq!(tools[0]["parameters"]["required"], json!(["type"]));
    assert!((1..3).all(|n| tools[n]["parameters"] == tools[0]["parameters"]), "{tools:#}");
    let args = json!({ "type": "a", "rows": [{ "n": 1 }], "either": null, "any": ["那🙂"] });
    assert_eq!(dsh.call("defined", args.clone()).value(), args);
    let problems = dsh.call("whole", json!({ "rows": [{}], "either": 1 })).error("INVALID_ARGS");
    ["type: required", "n: required", "either"]
        .iter()
        .for_each(|word| assert_mentions(&problems, word));
}

#[test]
fn programs_get_the_value_and_models_the_rendering() {
    let dsh = Dsh::with(applying(
        "const schema = { type: 'object', properties: { n: { type: 'number', required: true } } };
        const render = (args, { n }) => [args.unit.trim(), `${n}`].map((text) => ({ text }));
        tool(ctx, 'measure', ({ n }) => ({ n }), { output: { schema, render } });",
    ));
    let args = json!({ "n": 3, "unit": "metres" });
    assert_eq!(dsh.call("measure", args.clone()).value(), json!({ "n": 3 }));
    let mcp = dsh.mcp();
    let result = mcp.call("measure", args).result();
    assert_eq!(result["content"], json!([{ "type": "text", "text": "metres\n3" }]));
    assert_eq!(result["structuredContent"], json!({ "n": 3 }));
    let broken = |args| mcp.call("measure", args).error("INVALID_TOOL_OUTPUT");
    assert_mentions(&broken(json!({ "n": "3", "unit": "" })), "expected number");
    assert_mentions(&broken(json!({ "n": 3 })), "output.render");
}

#[test]
fn a_tool_that_is_not_concurrency_safe_runs_alone() {
    let dsh = Dsh::with(applying(HOLDING));
    let mcp = dsh.mcp();
    let first = mcp.begin("hold", json!({ "id": 1 }));
    mcp.wait_for_log("start 1");
    let waiting = [mcp.begin("plain", json!({})), mcp.begin("release", json!({}))];
    mcp.tools();
    mcp.cancel(first);
    assert_eq!(waiting.map(|call| mcp.reply(call).value()), [Value::Null, Value::Null]);
    let log = mcp.finish().success().stderr.clone();
    assert!(log.find("end 1").unwrap() < log.find("start plain").unwrap(), "{log}");
}

#[test]
fn concurrency_safe_calls_overlap() {
    let dsh = Dsh::with(applying(HOLDING));
    let mcp = dsh.mcp();
    let held = [1, 2].map(|id| mcp.begin("hold", json!({ "id": id, "safe": true })));
    ["start 1", "start 2"].iter().for_each(|line| mcp.wait_for_log(line));
    mcp.call("release", json!({})).value();
    assert_eq!(held.map(|call| mcp.reply(call).value()), [1, 2]);
}

#[test]
fn the_signal_fires_at_the_tools_own_deadline() {
    let dsh = Dsh::with(applying(
        "tool(ctx, 'slow', (_, { signal }) => new Promise((resolve) => {
            signal.onabort = () => resolve(console.log('told to stop'));
        }), { timeoutMs: 200 });
        tool(ctx, 'pid', () => process.pid);",
    ));
    let mcp = dsh.mcp();
    let pid = mcp.call("pid", json!({})).value();
    mcp.call("slow", json!({})).error("TOOL_TIMEOUT");
    assert_eq!(mcp.call("pid", json!({})).value(), pid);
    mcp.wait_for_log("told to stop");
}

#[test]
fn a_tool_that_runs_alone_may_call_another() {
    let dsh = Dsh::with(applying(
        "tool(ctx, 'inner', () => 1);
        tool(ctx, 'outer', async (_, exec) => [
            await exec.callTool('inner'),
            (await ctx.tools.execute({ name: 'inner', parent: exec.token })).value,
            (await ctx.tools.execute({ name: 'inner' })).value,
            (await ctx.tools.execute({ name: 'absent' })).isError,
        ]);",
    ));
    assert_eq!(ask(&dsh, "outer"), json!([1, 1, 1, true]));
}

#[test]
fn a_tool_may_attach_a_file() {
    let body = "tool(ctx, 'draw', (_, exec) => (exec.attach('image/png', Buffer.from('png')), 1));";
    let outcome = Dsh::with(applying(body)).call("draw", json!({})).success().json();
    let file = &outcome["attachments"][0];
    assert_eq!((&file["mediaType"], &file["size"]), (&json!("image/png"), &json!(3)));
}

#[test]
fn large_values_cross_whole_and_the_limit_is_named() {
    let dsh = Dsh::with(applying("tool(ctx, 'twice', ({ text }) => text + text);"));
    dsh.limit("resultBytes: 4194304");
    let text = "那".repeat(500_000);
    assert!(dsh.call("twice", json!({ "text": text })).value() == text.repeat(2));
    let refusal = dsh.call("twice", json!({ "text": text.repeat(2) })).error("LIMIT_EXCEEDED");
    assert_mentions(&refusal, "4 MiB");
}
