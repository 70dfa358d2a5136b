//! Code mode, with a model and without.

use rustix::process::Signal;
use serde_json::json;

use super::{count, done, lab, stored};
use crate::harness::{Dsh, Plugin, Reply, Run, assert_mentions, wait_until};

const FAILED: &str = "CODE_RUN_FAILED";

fn code(dsh: &Dsh, program: &str) -> Run {
    dsh.write("program.ts", program);
    dsh.run(["code", "program.ts", "--json"])
}

#[test]
fn the_mode_decides_what_the_model_is_offered() {
    let (dsh, model) = lab([Reply::call("echo", json!({})), done(), done()]);
    Run::of(dsh.command(["run", "go"]).env("DSH_TOOLS_MODE", "code")).success();
    assert_eq!(model.last().tools(), ["run_code"]);
    let function = &model.last().body["tools"][0]["function"];
    assert_eq!(function["parameters"]["required"], json!(["code", "description"]));
    assert_mentions(function["description"].as_str().unwrap(), "bytes: number");
    assert_mentions(&model.last().results()[0], "call `tools.echo` from `run_code`");
    Run::of(dsh.command(["run", "go", "--tools", "both"]).env("DSH_TOOLS_MODE", "code")).success();
    assert_eq!(model.last().tools().len(), dsh.names("tool").len() + 1);
}

#[test]
fn an_empty_variable_counts_as_unset_and_a_wrong_one_is_named() {
    let (dsh, model) = lab([done()]);
    let empty = [("DSH_TOOLS_MODE", ""), ("DSH_PROFILE", "")];
    Run::of(dsh.command(["run", "go"]).envs(empty)).success();
    assert_eq!(model.last().tools(), dsh.names("tool"));
    for (name, _) in empty {
        Run::of(dsh.command(["run", "go"]).env(name, "a/b")).fails_with(name);
    }
}

#[test]
fn a_wrong_mode_is_refused_before_anything_starts() {
    let dsh = Dsh::new();
    for args in [&["run", "go"][..], &["chat"], &["web", "--no-open", "--port", "0"]] {
        let run = Run::of(dsh.command(args).env("DSH_TOOLS_MODE", "wrong"));
        run.fails_with("DSH_TOOLS_MODE").never_says("Serving");
    }
}

#[test]
fn the_model_gets_the_value_and_the_logs_and_inner_calls_are_recorded() {
    let program = "const a: { n: number } = await tools.echo({ n: 1 });
        console.log('got', a); await tools.big({}).catch(() => {}); return a.n + 1";
    let (dsh, model) =
        lab([Reply::code(program), Reply::code("console.log('so far'); null.x"), done()]);
    dsh.run(["run", "go", "--tools", "code"]).success().warns("Runs a program").warns("  ✓ echo");
    let results = model.last().results();
    assert_eq!(results[0], "2\nLogs:\ngot {\"n\":1}");
    assert!(results[1].starts_with("CODE_RUN_FAILED: TypeError") && results[1].ends_with("so far"));
    let inner = &stored(&dsh)["entries"][1]["calls"][0]["inner"];
    assert_eq!(inner[0]["arguments"], json!({ "n": 1 }));
    assert_eq!(inner[1]["outcome"]["error"]["code"], "INVALID_ARGS");
}

#[test]
fn a_program_from_stdin_prints_its_value_and_logs_to_stderr() {
    let dsh = Dsh::new();
    let mut run = dsh.spawn(["code", "-"]);
    run.send("enum E { A = 1 } interface I {} console.log('那'); return [E.A as number] // end");
    assert_eq!(run.finish().success().warns("那").json(), json!([1]));
    assert_eq!(code(&dsh, "").value(), json!(null));
}

#[test]
fn a_failed_call_throws_its_code() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.limit("argsBytes: 1000");
    let program = "const codes = [];
        for (const [name, args] of [['ecko'], ['big'], ['fail'], ['abort'], ['echo', { a: 'x'.repeat(1000) }]])
            await tools[name](args).catch((e) => codes.push(e instanceof ToolCallError && e.code));
        return codes.join(' ')";
    let codes = "UNKNOWN_TOOL INVALID_ARGS TOOL_FAILED PLUGIN_CRASHED LIMIT_EXCEEDED";
    assert_eq!(code(&dsh, program).value(), codes);
    assert_mentions(&code(&dsh, "await tools.big({})").error(FAILED), "big: INVALID_ARGS: bytes");
}

#[test]
fn calls_run_side_by_side_however_many_there_are() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.write(
        "program.ts",
        "const gates = [tools.gate(), tools.gate()];
        const all = await Promise.all(Array.from({ length: 500 }, (_, n) => tools.echo({ n })));
        return [all.every((it, n) => it.n === n), await Promise.all(gates)]",
    );
    let run = dsh.spawn(["code", "program.ts"]);
    wait_until("both calls", || count(&dsh, "at the gate") == 2);
    dsh.write("gate", "");
    assert_eq!(run.finish().success().json(), json!([true, [1, 1]]));
}

#[test]
fn a_program_has_no_files_network_or_processes() {
    let dsh = Dsh::new();
    let names = "require process fetch std os Deno XMLHttpRequest WebSocket Worker setTimeout";
    let program =
        format!("return '{names}'.split(' ').filter((name) => name in Function('return this')())");
    assert_eq!(code(&dsh, &program).value(), json!([]));
    dsh.write("module.js", "export default 1");
    for module in ["os", "qjs:std", "node:fs", "./module.js"] {
        assert_mentions(&code(&dsh, &format!("await import('{module}')")).error(FAILED), "module");
    }
}

#[test]
fn a_broken_program_fails_with_its_cause() {
    let dsh = Dsh::new();
    dsh.limit("codeMemoryBytes: 16777216, resultBytes: 100000");
    for (program, cause) in [
        ("let a = 1;\nlet = = 2", "(line 2)"),
        ("throw new RangeError('too far')", "RangeError: too far"),
        ("throw new Error('it is out of memory')", "Error: it is out of memory"),
        ("throw { toJSON() { throw 1 } }", "cannot be shown"),
        ("const f = () => f() + 1; f()", "stack"),
        ("await new Promise(() => {})", "nothing can settle"),
        ("const a = {}; a.a = a; return a", "circular"),
        ("return NaN", "the result is not JSON: it is NaN"),
        ("return { deep: [new Map([['n', 1 / 0]])] }", "`n` is Infinity"),
        ("return [new Date('never')]", "`0` is Invalid Date"),
        ("const all = []; for (;;) all.push(new Array(1e5).fill(0))", "memory limit of 16 MiB"),
        ("let list; for (;;) list = { list }", "memory limit of 16 MiB"),
        ("new ArrayBuffer(1e9)", "memory limit of 16 MiB"),
        ("JSON.stringify = () => '{'; return 1", "cannot read the result"),
    ] {
        assert_mentions(&code(&dsh, program).error(FAILED), cause);
    }
    assert_mentions(&code(&dsh, "return 'x'.repeat(1e5)").error("LIMIT_EXCEEDED"), "100000 bytes");
    let nested = "let a = []; for (let n = 0; n < 200; n++) a = [a]; return a";
    assert_mentions(&code(&dsh, nested).error("LIMIT_EXCEEDED"), "100 levels");
}

#[test]
fn an_error_gives_its_line_as_the_program_was_written() {
    let dsh = Dsh::new();
    for (program, line) in [
        ("null.x", 1),
        ("interface A {\n  a: 1\n}\n\n// 那\nthrow new Error('x')", 6),
        ("const f = (a: any) => {\n  return a.b.c\n}\r\n\r\nawait null; f({})", 2),
        ("enum E { A, B }\nconst a = ['那'];\n\nJSON.parse(a[0])", 4),
        ("const a = 1; const b = 2\nreturn [a, b]\n  .map(String)\n  .map((it) => missing(it))", 4),
    ] {
        assert_mentions(&code(&dsh, program).error(FAILED), &format!("(line {line})"));
    }
}

#[test]
fn no_program_outlasts_the_time_limit() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.limit("codeMs: 200");
    for program in [
        "for (;;) try { for (;;); } catch {}",
        "for (;;) await null",
        "for (;;) console.log('again')",
        "for (;;) await tools.echo()",
        "/(a+)+b/.test('a'.repeat(99))",
        "await tools.patient({ ms: 600000 })",
    ] {
        assert_mentions(&code(&dsh, program).error(FAILED), "time limit of 200 ms");
        dsh.wait_for_no_processes();
    }
}

#[test]
fn a_long_log_is_whole_and_a_call_that_is_not_awaited_is_mentioned() {
    let run = code(
        &Dsh::with(Plugin::lab("lab")),
        "console.log('x'.repeat(1e5)); tools.sleep({ ms: 600000 })",
    );
    let logs = run.success().json()["logs"].take();
    assert_eq!(logs[0], "x".repeat(100_000));
    assert_mentions(logs[1].as_str().unwrap(), "not awaited");
}

#[test]
fn a_glob_in_a_description_is_declared_as_it_is() {
    let dsh =
        Dsh::with(Plugin::defining("p", [json!({ "name": "t", "description": "a\n**/*.md" })]));
    dsh.run(["tool", "list", "--format", "typescript"]).success().says("// a\n  // **/*.md\n");
}

#[test]
fn a_flood_of_logs_is_cut() {
    let run = code(&Dsh::new(), "for (let n = 0; n < 100; n++) console.log('x'.repeat(1e5))");
    let logs = run.success().json()["logs"].take();
    assert_eq!(logs.as_array().unwrap().last().unwrap(), "[the log is cut at 1 MiB]");
    assert!(run.stdout.len() < 2 << 20);
}

#[test]
fn ctrl_c_ends_a_program_and_its_calls_which_are_recorded() {
    let (dsh, _model) = lab([Reply::code("tools.sleep({ ms: 600000 }); for (;;);")]);
    let run = dsh.spawn(["run", "go", "--tools", "code"]);
    dsh.wait_for_journal("sleeping");
    run.signal(Signal::INT);
    run.finish().exits(130);
    dsh.wait_for_no_processes();
    assert_eq!(count(&dsh, "cancelled"), 1);
    let call = &stored(&dsh)["entries"][1]["calls"][0];
    assert_eq!(call["inner"][0]["outcome"]["error"]["code"], "ABORTED");
}

#[test]
fn a_program_ends_with_a_killed_host() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.write("program.ts", "tools.never(); for (;;);");
    let run = dsh.spawn(["code", "program.ts"]);
    dsh.wait_for_journal("waiting");
    run.signal(Signal::KILL);
    dsh.wait_for_no_processes();
}

#[test]
fn what_a_crashing_engine_prints_is_not_among_the_programs_logs() {
    let dsh = Dsh::new();
    dsh.write("deep.ts", format!("return {}1{}", "(".repeat(50_000), ")".repeat(50_000)));
    let report = dsh.run(["code", "deep.ts", "--json"]).json();
    assert_mentions(report["error"]["message"].as_str().unwrap(), "overflowed its stack");
    assert_eq!(report["logs"], json!([]));
}

#[test]
fn a_large_integer_is_exact_in_literals_calls_logs_and_the_programs_own_json() {
    const ID: u64 = 7_960_607_143_101_464_577;
    let dsh = Dsh::with(Plugin::lab("lab"));
    let program = format!(
        "const {{ id, low }} = await tools.echo({{ id: {ID}, low: -9_223_372_036_854_775_807 }});
        console.log(id, {{ id }});
        const text = JSON.stringify({{ id }});
        return {{
            same: [id, JSON.parse(text).id, {ID:#x}, {ID}.0],
            text: [text, `${{id}}`, Object.keys({{ {ID}: 1 }})[0], id === {ID}],
            low,
            numbers: [1e19, 10000000000000000000, 9007199254740992].map((n) => n / 2 ** 53 >= 1),
        }}"
    );
    let run = code(&dsh, &program);
    let (digits, object) = (ID.to_string(), json!({ "id": ID }).to_string());
    let expected = json!({
        "same": [ID, ID, ID, ID],
        "text": [object, digits, digits, true],
        "low": -i64::MAX,
        "numbers": [true, true, true],
    });
    assert_eq!(run.value(), expected);
    assert_eq!(run.json()["logs"], json!([format!("{ID} {object}")]));
    assert_mentions(&code(&dsh, &format!("return {ID} + 1")).error(FAILED), "TypeError");
}

#[test]
fn nan_is_refused_as_an_argument_and_shown_in_a_log() {
    let program = "console.log({ n: NaN }); return tools.echo({ a: [NaN] }).catch((e) => e.code)";
    let run = code(&Dsh::with(Plugin::lab("lab")), program);
    assert_eq!(run.value(), "INVALID_ARGS");
    assert_eq!(run.json()["logs"], json!([r#"{"n":"NaN"}"#]));
}

#[test]
fn a_program_may_use_a_decorator() {
    let program =
        "const twice = () => (n: number) => 2 * n; class A { @twice n = 2 } return new A().n";
    assert_eq!(code(&Dsh::new(), program).value(), 4);
}

#[test]
fn a_programs_file_is_read_if_it_says_its_encoding_and_otherwise_named() {
    let dsh = Dsh::new();
    let run = |bytes: &[u8]| {
        dsh.write("saved.ts", bytes);
        dsh.run(["code", "saved.ts", "--json"])
    };
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let marked = "\u{feff}// 那\r\nreturn '你好'\r\n";
    assert_eq!(run(marked.as_bytes()).value(), "你好");
    assert_eq!(run(&utf16(marked)).value(), "你好");
    run(&utf16("return 1")).exits(1).says("UTF-16").says("saved.ts");
    run(&encoding_rs::GBK.encode("return '你好'").0).exits(1).says("GBK").says("saved.ts");
}
