//! Numbers that JavaScript's own JSON would change.

use super::*;
use crate::harness::assert_mentions;

const ID: u64 = 7_960_607_143_101_464_577;

#[test]
fn a_large_integer_is_exact_in_arguments_results_and_nested_calls() {
    let dsh = Dsh::with(applying(
        "tool(ctx, 'echo', (args) => args);
        tool(ctx, 'next', ({ id }) => [id + 1n, `${id}`]);
        tool(ctx, 'relay', (args, exec) => exec.callTool('echo', args));
        tool(ctx, 'run', (args) => ctx.tools.execute({ name: 'echo', arguments: args }));",
    ));
    let args = json!({
        "id": ID,
        "edges": [u64::MAX, i64::MIN, (1u64 << 53) + 1, 1u64 << 60, { "deep": [-(ID as i64)] }],
        "text": [format!("\", {ID}, \\"), ID, format!("[{ID}]"), "那"],
        format!(" {ID}"): 0.123_456_789_012_345_68,
    });
    for tool in ["echo", "relay"] {
        assert_eq!(dsh.call(tool, args.clone()).value(), args);
    }
    let run = dsh.call("run", args.clone()).value();
    assert_eq!((&run["value"], &run["content"][0]["text"]), (&args, &json!(args.to_string())));
    assert_eq!(dsh.call("next", json!({ "id": ID })).value(), json!([ID + 1, ID.to_string()]));
}

#[test]
fn millions_of_digits_in_a_text_stay_text() {
    let dsh = Dsh::with(applying("tool(ctx, 'count', ({ text }) => text.length);"));
    let text = format!("pi: {}", "3".repeat(8_000_000));
    assert_eq!(dsh.call("count", json!({ "text": text })).value(), text.len());
}

#[test]
fn what_a_number_gives_back_unchanged_stays_a_number() {
    let dsh = Dsh::with(applying("tool(ctx, 'kinds', ({ all }) => all.map((it) => typeof it));"));
    let all = json!([1u64 << 53, 10u64.pow(19), -(10i64.pow(18)), 1e300, 0.1 + 0.2]);
    assert_eq!(dsh.call("kinds", json!({ "all": all })).value(), json!(vec!["number"; 5]));
}

#[test]
fn a_large_integer_is_exact_in_settings_and_schemas() {
    let plugin = applying(
        "const { defineTool, validateArgs } = await import('@deepseek-ai/dsh-tools');
        const parameters = { id: { type: 'integer', maximum: config.id } };
        const execute = () => [config.id, validateArgs(parameters, { id: config.id + 1n }).length];
        ctx.tools.register(defineTool({ name: 'owner', parameters, execute }));",
    );
    let dsh = Dsh::with(plugin.setting("id", json!({ "type": "integer", "default": ID })));
    assert_eq!(dsh.call("owner", json!({ "id": ID })).value(), json!([ID, 1]));
    dsh.call("owner", json!({ "id": ID + 1 })).error("INVALID_ARGS");

    let reporter = package("export const apply = (ctx, it) => void tool(ctx, 'row', () => it);");
    let rows = format!("- insert: [{{ name: pkg, config: {{ id: {ID} }} }}]");
    assert_eq!(ask(&Dsh::with(reporter.file("rows.yml", rows)), "row"), json!({ "id": ID }));
}

#[test]
fn a_nested_call_is_refused_what_json_would_lose() {
    let dsh = Dsh::with(applying(
        "tool(ctx, 'echo', (args) => args);
        tool(ctx, 'send', ({ code }, exec) => exec.callTool('echo', { deep: [{ n: eval(code) }] }));",
    ));
    let mcp = dsh.mcp();
    for (code, cause) in [
        ("NaN", "`n` is NaN"),
        ("-1 / 0", "`n` is -Infinity"),
        ("new Date('never')", "`n` is an invalid Date"),
        ("new Set([1])", "`n` is of type Set"),
    ] {
        assert_mentions(&mcp.call("send", json!({ "code": code })).error("INVALID_ARGS"), cause);
    }
}
