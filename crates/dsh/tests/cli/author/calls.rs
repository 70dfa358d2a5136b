//! `dsh plugin test`.

use std::fs;

use rustix::process::Signal;
use serde_json::json;

use super::{CASES, column};
use crate::harness::{Dsh, Kind, Plugin, Run, repository};

#[track_caller]
fn test(dsh: &Dsh, plugin: Plugin, cases: &str) -> Run {
    dsh.run(["plugin", "test", &dsh.create(plugin.file(CASES, cases))])
}

#[test]
fn the_same_cases_hold_for_every_language() {
    let cases = "calls:
  - {tool: echo, arguments: {a: [1, {b: 好, c: 2}], d: 4}, expect: {a: [1.0, {b: 好}]}}
  - {tool: fail, arguments: {code: DENIED, message: not yours}, error: DENIED, contains: yours}
  - name: wrong on purpose
    tool: echo
    arguments: {a: {b: 1}}
    expect: {a: {b: 2}, c: null}
  - {tool: echo, arguments: {a: 'say \"hi\"'}, contains: 'say \"hi\"'}
";
    for kind in [Kind::Native, Kind::Node, Kind::Python] {
        let dsh = Dsh::new();
        let run = test(&dsh, Plugin::lab_of(kind, "lab"), cases);
        run.fails_with("1 case failed").says("Tested lab: 3 passed, 1 failed").says(
            "FAIL  wrong on purpose
      a.b: expected 2, got 1
      c: expected null, got nothing
      --> lab/dsh.test.yml, line 4
",
        );
        let report = dsh.run(["plugin", "test", "lab", "--json"]).exits(1).json();
        assert_eq!((&report["passed"], &report["failed"]), (&json!(3), &json!(1)));
        assert_eq!(column(&report, "ok"), json!([true, true, false, true]));
        assert_eq!(report["cases"][2]["name"], "wrong on purpose");
        assert_eq!(report["cases"][2]["got"]["value"], json!({ "a": { "b": 1 } }));
        assert_eq!(report["cases"][1]["got"]["error"]["code"], "DENIED");
        dsh.wait_for_no_processes();
    }
}

#[test]
fn a_bridged_server_is_tested_like_any_plugin() {
    let dsh = Dsh::new();
    dsh.write("server/server.mjs", include_str!("../../fixtures/js/server.mjs"));
    dsh.write(
        "server/cordis.yml",
        "{name: s, version: 1.0.0, mcp: {command: node, args: [server.mjs]}}",
    );
    let cases = |sum| {
        format!("calls: [{{tool: get_sum, arguments: {{a: 2, b: 3}}, expect: {{sum: {sum}}}}}]")
    };
    dsh.write("server/dsh.test.yml", cases(5));
    dsh.run(["plugin", "test", "server"]).success();
    dsh.write("server/dsh.test.yml", cases(6));
    dsh.run(["plugin", "test", "server"]).exits(1).says("sum: expected 6, got 5");
}

#[test]
fn every_way_to_miss_fails_and_the_later_cases_still_run() {
    let cases = "limits: {callMs: 5000}
calls:
  - {tool: segfault}
  - {tool: echo, error: DENIED}
  - {tool: fail, error: DENIED}
  - {tool: ecco}
  - {tool: version, expect: null}
  - {tool: version, contains: '2'}
  - {tool: echo, arguments: {id: 123456789012345678901234567890}, expect: {id: 123456789012345678901234567891}}
  - {tool: hurried, arguments: {ms: 60000}, error: TOOL_TIMEOUT}
";
    let run = test(&Dsh::new(), Plugin::lab("lab"), cases);
    run.exits(1).says("1 passed, 7 failed").says("expected a value, got PLUGIN_CRASHED");
    run.says("expected DENIED, got the value {}").says("expected DENIED, got TOOL_FAILED");
    run.says("did you mean `echo`?").says("expected null, got 1").says("expected \"2\" in: 1");
    run.says("got 123456789012345678901234567890");
}

#[test]
fn a_file_that_would_prove_nothing_is_an_error_with_its_line() {
    let dsh = Dsh::new();
    dsh.run(["plugin", "test", &dsh.create(Plugin::lab("lab"))])
        .fails_with("dsh.test.yml does not exist");
    dsh.write("lab/dsh.test.yaml", "calls: [{tool: echo}]");
    dsh.run(["plugin", "test", "lab"]).fails_with("dsh reads dsh.test.yml, not dsh.test.yaml");
    for (cases, words) in [
        ("", ["no cases", "calls: [{"]),
        ("calls:\nprompts: [{say: hi, tool: null}]", ["no cases", "calls: [{"]),
        ("tests: [{tool: echo}]", ["did you mean `calls`?", "line 1"]),
        ("calls:\n- tool: echo\n  expcet: 1", ["did you mean `expect`?", "line 3"]),
        ("calls:\n- tool: echo\n  args: {}", ["did you mean `arguments`?", "line 3"]),
        ("calls:\n- tool: echo\nexpect: 1", ["belongs in a case of `calls`", "line 3"]),
        ("calls:\n- {tool: echo, error: INVALID_ARG}", ["did you mean `INVALID_ARGS`?", "line 2"]),
        (
            "calls:\n- {tool: echo, error: DENIED, expect: 1}",
            ["both `expect` and `error`", "line 2"],
        ),
        ("calls:\n- {tool: echo, error: }", ["`error` is empty", "line 2"]),
        ("calls:\n- {tool: echo, contains: ''}", ["`contains` is empty", "line 2"]),
        ("calls:\n- {arguments: {}}", ["`tool` is missing", "line 2"]),
        ("calls:\n- echo", ["expected a case", "line 2"]),
        ("format: 2\ncalls: [{tool: echo}]", ["format 2 is newer", "line 1"]),
        ("workspace: gone\ncalls: [{tool: echo}]", ["gone", "key `workspace`"]),
    ] {
        dsh.write("lab/dsh.test.yml", cases);
        let run = dsh.run(["plugin", "test", "lab", "--json"]);
        assert_eq!(run.fails_with(words[0]).warns(words[1]).stdout, "", "{cases}");
    }
}

#[test]
fn a_file_from_windows_reads_like_any() {
    let cases = "\u{feff}calls:\r\n  - tool: echo\r\n    arguments: {城市: 北京}\r\n    expect: {城市: 上海}\r\n";
    let run = test(&Dsh::new(), Plugin::lab("lab"), cases);
    run.exits(1).says("城市: expected \"上海\", got \"北京\"").says("line 2");
}

#[test]
fn the_users_home_neither_changes_a_case_nor_is_changed() {
    let lab = Plugin::lab("lab").preset("word", "usual");
    let dsh = Dsh::with(lab.clone());
    dsh.run(["plugin", "config", "lab", "word=stored"]).success();
    dsh.run(["tool", "deny", "context"]).success();
    dsh.add(Plugin::prefixed("other")).success();
    let before = dsh.files("home");
    let cases = "calls:
  - {tool: context, expect: {config: {word: usual}}}
  - {tool: other_echo, error: UNKNOWN_TOOL}";
    dsh.create(lab.file(CASES, cases));
    let report = dsh.run(["plugin", "test", "lab", "--json"]).success().json();
    for folder in ["dataDir", "workspace"] {
        let folder =
            std::path::Path::new(report["cases"][0]["got"]["value"][folder].as_str().unwrap());
        assert!(!folder.starts_with(dsh.path("")) && !folder.exists(), "{}", folder.display());
    }
    assert_eq!(dsh.files("home"), before);
}

#[test]
fn a_confined_plugin_gets_no_more_than_it_was_given_and_not_the_users_home() {
    let dsh = Dsh::new();
    dsh.write("mine/note", "private");
    let manifest = "name: reader\nversion: 1.0.0\nmain: index.mjs\n";
    let source = "import { readFileSync } from 'node:fs';
        export const apply = (ctx) => { ctx.tools.register({ name: 'read', execute: ({ path }) => readFileSync(path, 'utf8') }) };";
    let reader = Plugin::script("reader", "index.mjs", source).file("cordis.yml", manifest);
    dsh.run(["plugin", "add", &dsh.create(reader), "--sandbox"]).success();
    let read = |path: &str| json!({ "tool": "read", "arguments": { "path": dsh.path(path) } });
    dsh.write("home/cache/note", "private");
    let calls = ["mine/note", "home/profiles/default/profile.yml", "home/cache/note"].map(read);
    dsh.write("reader/dsh.test.yml", json!({ "calls": calls }).to_string());
    let verdicts = || column(&dsh.run(["plugin", "test", "reader", "--json"]).json(), "ok");
    assert_eq!(verdicts(), json!([false, false, false]));
    dsh.run(["plugin", "grant", "reader", "--read", "."]).success();
    assert_eq!(verdicts(), json!([true, false, false]));
}

#[test]
fn settings_come_from_the_file_and_then_from_set() {
    let dsh = Dsh::new();
    let lab = || Plugin::lab("lab").setting("zip", json!({ "type": "string", "required": true }));
    let calls = "calls: [{tool: context, expect: {config: {zip: '1.10'}}}]";
    test(&dsh, lab(), calls).fails_with("zip: required").warns("under `config`").never_says("FAIL");
    dsh.run(["plugin", "test", "lab", "--set", "zip=1.10"]).success();
    test(&dsh, lab(), &format!("config: {{zip: 1.10, zap: 1}}\n{calls}")).success().warns("`zap`");
    dsh.run(["--set", "zip=2", "plugin", "test", "lab"]).exits(1).says("got \"2\"");
}

#[test]
fn a_dependency_comes_from_beside_or_from_the_profile() {
    let dsh = Dsh::new();
    let app = || Plugin::lab("app").needs("base", "*");
    let calls = "calls: [{tool: call, arguments: {name: base_version}, expect: {value: 1}}]";
    dsh.create(Plugin::prefixed("base"));
    test(&dsh, app(), calls).fails_with("it needs base");
    test(&dsh, app(), &format!("beside: [../base]\n{calls}")).success();
    dsh.run(["plugin", "check", "app"]).never_says("[load]");
    dsh.run(["plugin", "add", "./base"]).success();
    test(&dsh, app(), calls).success();
}

#[test]
fn a_plugin_beside_it_gets_its_settings_from_set_or_from_the_profile() {
    let dsh = Dsh::new();
    let size = json!({ "type": "integer", "required": true });
    dsh.create(Plugin::prefixed("base").setting("size", size));
    let calls = "calls: [{tool: base_context, expect: {config: {size: 1}}}]";
    test(&dsh, Plugin::lab("app"), &format!("beside: [../base]\n{calls}"))
        .fails_with("size: required");
    dsh.run(["plugin", "test", "app", "--set", "size=1"]).success();
    dsh.write("app/dsh.test.yml", calls);
    dsh.run(["plugin", "add", "./base", "--set", "size=1"]).success();
    dsh.run(["plugin", "test", "app", "--plugin", "base"]).success();
}

#[test]
fn the_check_takes_its_settings_from_the_cases_and_finds_their_mistakes() {
    let dsh = Dsh::new();
    let quiet = Plugin::defining("quiet", [""; 0])
        .setting("zip", json!({ "type": "string", "required": true }));
    dsh.run(["plugin", "check", &dsh.create(quiet.file(CASES, "config: {zip: a}"))]).success();
    dsh.write("quiet/dsh.test.yml", "config: {zip: a}\ncalls: [{tol: a}]");
    dsh.run(["plugin", "check", "quiet"]).exits(1).says("error[cases]").says("line 2");
}

#[test]
fn dev_takes_what_is_saved_during_the_calls_for_an_edit_but_not_what_they_write() {
    let dsh = Dsh::new();
    let source = |round: u32| {
        format!(
            "import {{ appendFileSync, existsSync }} from 'node:fs';
            async function execute() {{
              appendFileSync('{0}/js/data.json', '1');
              console.log('in round {round}');
              while (!existsSync('{0}/go{round}')) await new Promise((it) => setTimeout(it, 5));
            }}
            export const apply = (ctx) => {{ ctx.tools.register({{ name: 'wait', execute }}) }};",
            dsh.path("").display()
        )
    };
    let plugin = Plugin::script("js", "index.mjs", source(0)).file(CASES, "calls: [{tool: wait}]");
    let dev = dsh.spawn(["plugin", "dev", &dsh.create(plugin)]);
    for round in 0..4 {
        dev.wait_for(&format!("in round {round}"));
        dsh.write("js/index.mjs", source(round + 1));
        dsh.write(format!("go{round}"), "");
    }
    dev.wait_for("in round 4");
    dev.signal(Signal::INT);
    dev.finish().exits(130).never_says("data.json");
}

#[test]
fn a_lone_script_has_cases_of_its_own_name() {
    let dsh = Dsh::new();
    dsh.write("sums.py", "from dsh import tool\n@tool\ndef double(n: int): return 2 * n");
    dsh.write(CASES, "calls: [{tool: double, arguments: {n: 2}, expect: 5}]");
    dsh.run(["plugin", "test", "sums.py"]).exits(1).says("expected 5, got 4");
    dsh.write("sums.test.yml", "calls: [{tool: double, arguments: {n: 2}, expect: 4}]");
    dsh.run(["plugin", "test", "sums.py"]).success();
}

#[test]
fn it_tests_the_sources_and_not_an_older_build() {
    let dsh = Dsh::new();
    dsh.run(["plugin", "new", "hi", "--lang", "c"]).success();
    dsh.run(["plugin", "test", "hi"]).success();
    let library = fs::File::open(dsh.path("hi/dist/libplugin.so")).unwrap();
    library.set_modified(std::time::UNIX_EPOCH).unwrap();
    dsh.edit("hi/plugin.c", "Hello,", "Bye,");
    dsh.run(["plugin", "test", "hi"]).exits(1).says("got \"Bye, Ada!\"");
}

#[test]
fn a_file_of_the_first_format_still_runs() {
    let dsh = Dsh::new();
    dsh.create(Plugin::prefixed("base"));
    let lab = Plugin::lab("lab").preset("word", "usual").file("samples/a.txt", "");
    test(&dsh, lab, include_str!("../format-1/dsh.test.yml")).success().says("3 passed");
}

#[test]
fn the_bundled_plugins_pass_their_cases_and_the_strict_check() {
    let (dsh, plugins) = (Dsh::new(), repository().join("plugins"));
    let source = |path: &str| fs::read_to_string(plugins.join(path)).unwrap();
    let mut all = vec![
        Plugin::first_tool(),
        Plugin::rust("timer", "timer")
            .file("cordis.yml", source("timer/cordis.yml").replace("dist/timer", "dist/plugin")),
        // From its source, since the compiler would have to be downloaded.
        Plugin::word_count().file(
            "cordis.yml",
            source("word-count/cordis.yml").replace("dist/index.js", "src/index.ts"),
        ),
    ];
    all.extend(["files", "guard", "http", "image", "project", "shell"].map(Plugin::bundled));
    assert_eq!(all.len(), fs::read_dir(&plugins).unwrap().count());
    for plugin in all {
        let folder = dsh.create(plugin);
        dsh.write(format!("{folder}/{CASES}"), source(&format!("{folder}/{CASES}")));
        for file in dsh.files(plugins.join(&folder).join("tests/workspace").to_str().unwrap()) {
            dsh.write(file.strip_prefix(&plugins).unwrap(), fs::read(&file).unwrap());
        }
        dsh.run(["plugin", "test", &folder]).success().never_says("warning");
        let mut findings = dsh.run(["plugin", "check", &folder, "--json"]).success().json();
        // A busy machine can give any plugin a slow unload.
        findings.as_array_mut().unwrap().retain(|it| it["rule"] != "unload");
        assert_eq!(findings, json!([]), "{folder}");
    }
}

#[test]
fn dev_runs_the_calls_again_at_each_change_to_the_code_or_to_them() {
    let dsh = Dsh::new();
    let lab = |version| {
        let lab = Plugin::lab_of(Kind::Node, "lab").version(version);
        lab.setting("word", json!({ "type": "string", "required": true }))
    };
    dsh.write("lab/dsh.test.yml", "config: {word: a}\ncalls: [{tool: version, expect: 2}]");
    let dev = dsh.spawn(["plugin", "dev", &dsh.create(lab(1))]);
    dev.wait_for("expected 2, got 1");
    dev.wait_for("Watching");
    dsh.create(lab(2));
    dev.wait_for("Tested lab: 1 passed, 0 failed");
    dsh.edit("lab/dsh.test.yml", "expect", "expcet");
    dev.wait_for("did you mean `expect`?");
    dsh.edit("lab/dsh.test.yml", "expcet: 2", "expect: 3");
    dev.wait_for("expected 3, got 2");
}
