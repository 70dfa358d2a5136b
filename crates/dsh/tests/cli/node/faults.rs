//! What only JavaScript can do wrong.

use super::*;
use crate::harness::assert_mentions;

/// Its tool `run` answers with the value of an expression.
fn evaluator() -> Plugin {
    applying("tool(ctx, 'run', ({ code }) => (0, eval)(code));")
}

#[test]
fn whatever_is_thrown_is_tool_failed() {
    let dsh = Dsh::with(evaluator());
    let mcp = dsh.mcp();
    for (code, message) in [
        ("throw new RangeError('too far')", "too far"),
        ("Promise.reject('a string')", "a string"),
        ("throw Object.assign(new Error('no file'), { code: 'ENOENT' })", "no file"),
        ("throw null", "null"),
        ("throw { get message() { throw 1; } }", "cannot be shown"),
        ("(function deep() { deep(); })()", "call stack"),
    ] {
        assert_mentions(&mcp.call("run", json!({ "code": code })).error("TOOL_FAILED"), message);
    }
}

#[test]
fn a_result_that_is_not_json_is_invalid_output() {
    let dsh = Dsh::with(evaluator());
    let mcp = dsh.mcp();
    let run = |code| mcp.call("run", json!({ "code": code }));
    for (code, cause) in [
        ("undefined", "undefined"),
        ("({ n: NaN })", "`n` is NaN"),
        ("({ deep: [{ n: -1 / 0 }] })", "`n` is -Infinity"),
        ("[new Date('never')]", "invalid Date"),
        ("new Map()", "Map"),
        ("() => 1", "Function"),
        ("const loop = {}; loop.loop = loop; loop", "circular"),
    ] {
        assert_mentions(&run(code).error("INVALID_TOOL_OUTPUT"), cause);
    }
    let lenient = run("({ unset: undefined, at: new Date(0), half: '🙂'.slice(1) })").value();
    assert_eq!(lenient, json!({ "at": "1970-01-01T00:00:00.000Z", "half": "\u{fffd}" }));
}

#[test]
fn a_stray_rejection_or_exception_costs_that_plugin_only() {
    let dsh = Dsh::with(evaluator());
    dsh.add(Plugin::lab("lab")).success();
    let mcp = dsh.mcp();
    let bystander = mcp.call("pid", json!({})).value();
    for stray in ["Promise.reject(new Error('stray'))", "setTimeout(() => { throw 'stray'; })"] {
        let code = format!("{stray}; new Promise(() => {{}})");
        assert_mentions(&mcp.call("run", json!({ "code": code })).error("PLUGIN_CRASHED"), "stray");
        assert_eq!(mcp.call("run", json!({ "code": "1" })).value(), 1);
    }
    assert_eq!(mcp.call("pid", json!({})).value(), bystander);
}

#[test]
fn console_output_goes_to_the_log() {
    let run = Dsh::with(evaluator()).call("run", json!({ "code": "console.log('noise'), 1" }));
    assert_eq!(run.warns("[js] noise").value(), 1);
}

#[test]
fn an_apply_that_exits_or_spins_fails_the_load() {
    let dsh = Dsh::new();
    dsh.add(applying("process.exit(4);")).fails_with("status 4");
    dsh.limit("applyMs: 300");
    dsh.add(applying("while (true) {}")).fails_with("300 ms");
    dsh.wait_for_no_processes();
}

#[test]
fn the_workers_compiled_script_is_kept_and_made_again_if_damaged() {
    let dsh = Dsh::with(applying("tool(ctx, 'one', () => 1);"));
    let [file] = &dsh.files("home/cache/node")[..] else { panic!("expected one file") };
    let read = || std::fs::read(file).unwrap();
    let mut bytes = read();
    assert_eq!(ask(&dsh, "one"), 1);
    assert!(read() == bytes, "a sound cache is not written again");
    bytes[100..].fill(0xff);
    dsh.write(file, &bytes);
    assert_eq!(ask(&dsh, "one"), 1);
    assert!(read() != bytes);
}

#[test]
fn a_failure_tells_its_causes() {
    for (thrown, message) in [
        ("Error('fetch failed', { cause: new Error('refused') })", "fetch failed: refused"),
        ("Error('already told', { cause: 'told' })", "already told"),
        ("AggregateError([new Error('a'), new Error('b')])", "a; b"),
        ("Error()", "Error"),
    ] {
        let dsh =
            Dsh::with(applying(&format!("tool(ctx, 'fail', () => {{ throw new {thrown} }});")));
        assert_eq!(dsh.call("fail", json!({})).error("TOOL_FAILED"), message);
    }
}

#[test]
fn a_mistake_in_a_tool_gives_the_file_and_line() {
    let body = "(ctx) => {\n tool(ctx, 'run', async () => {\n await 0; return null.field; }); };";
    let importing =
        "import { run } from './lib'; export const apply = (ctx) => void tool(ctx, 'run', run);";
    let library =
        "type A = 1;\r\ninterface B {}\r\nexport const run = () => new URL('那' as string);";
    for (plugin, cause, file) in [
        (script("a.mjs", &format!("export const apply = {body}")), "reading 'field'", "a.mjs"),
        (script("a.cjs", &format!("exports.apply = {body}")), "reading 'field'", "a.cjs"),
        (script("a.ts", importing).file("lib.ts", library), "Invalid URL", "lib.ts"),
    ] {
        let dsh = Dsh::with(plugin.folder("我的 100% #1"));
        let message = dsh.call("run", json!({})).error("TOOL_FAILED");
        assert_mentions(&message, cause);
        assert_mentions(&message, &format!("/我的 100% #1/{file}:3)"));
    }
}
