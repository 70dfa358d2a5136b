//! The forms that a plugin's code may take, and what is said when it cannot load.

use super::*;
use crate::harness::{Run, assert_mentions};

const DEFINED: &str = "ctx.tools.register(defineTool({ name: 'one', execute: () => 1 }));";

#[test]
fn the_typescript_example_runs_without_a_build() {
    let dsh = Dsh::new();
    let folder = dsh.create(Plugin::word_count());
    dsh.edit("word-count/cordis.yml", "dist/index.js", "src/index.ts");
    dsh.run(["plugin", "--profile", "web", "add", &folder]).success().says("word_count");
    let listed = dsh.run(["plugin", "--profile", "web", "list", "--json"]).success().json();
    assert_eq!((&listed[0]["kind"], &listed[0]["status"]), (&json!("node"), &json!("active")));
    let call = ["--profile", "web", "tool", "call", "word_count", "text=To be, to do", "top=1"];
    let counted = json!({ "words": 4, "frequent": [{ "word": "to", "count": 2 }] });
    assert_eq!(dsh.run(call).success().json(), counted);
    assert!(!dsh.path("word-count/node_modules").exists());
}

#[test]
fn es_modules_and_commonjs_get_the_supplied_modules() {
    for module in ["@deepseek-ai/dsh-core", "@deepseek-ai/dsh-tools"] {
        let import = format!("import {{ defineTool }} from '{module}';");
        let require = format!("const {{ defineTool }} = require('{module}');");
        for (file, start) in [
            ("a.mjs", format!("{import} export const apply =")),
            ("a.cjs", format!("{require} exports.apply =")),
        ] {
            let dsh = Dsh::with(script(file, &format!("{start} (ctx) => {{ {DEFINED} }};")));
            assert_eq!(ask(&dsh, "one"), 1, "{file} {module}");
        }
    }
}

#[test]
fn a_plugin_may_be_a_function_an_object_or_a_class() {
    let body = "{ tool(ctx, 'one', () => 1); }";
    for (file, source) in [
        ("a.mjs", format!("export default function (ctx) {body}")),
        ("a.mjs", format!("export default {{ name: 'a', apply(ctx) {body} }};")),
        ("a.mjs", format!("export default class {{ constructor(ctx) {body} }}")),
        ("a.js", format!("module.exports = {{ apply(ctx) {body} }};")),
        ("a.js", format!("exports.__esModule = true; exports.default = (ctx) => {body};")),
    ] {
        offers_one(script(file, &source));
    }
}

#[track_caller]
fn offers_one(plugin: Plugin) {
    Dsh::new().add(plugin).success().says("to profile default: one");
}

#[test]
fn typescript_may_use_enums_and_import_its_neighbours_by_any_name() {
    let main = "import { a } from './a.js'; import { b } from './b'; import { C } from './c.ts';
        import { d } from './d.mjs'; import type { Gone } from 'not-installed';
        export const apply = (ctx: any): void => { tool(ctx, 'sum', () => a + b + C.Four + d); };";
    let plugin = script("main.ts", main)
        .file("a.ts", "export const a: number = 1;")
        .file("b/index.ts", "export const b = new (class { constructor(public n = 2) {} })().n;")
        .file("c.ts", "export enum C { Four = 4 }")
        .file("d.mjs", "export const d = 8;");
    assert_eq!(ask(&Dsh::with(plugin), "sum"), 15);
}

#[test]
fn files_may_have_a_byte_order_mark_and_windows_line_ends() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let body = "(ctx) => {\nctx.tools.register({ name: 'one', execute: () => 1 });\n};\n";
    let exported = windows(&format!("export const apply = {body}"));
    offers_one(Plugin::script("js", "a.ts", &exported));
    offers_one(Plugin::script("js", "a.cjs", windows(&format!("exports.apply = {body}"))));
    let json = r#"{"name": "pkg", "type": "module", "dsh": {"bundle": {"patch": "rows.yml"}}}"#;
    let package = Plugin::package("pkg", exported).file("package.json", windows(json));
    offers_one(package.file("rows.yml", windows("- insert:\n    - name: ./index.js\n")));
}

#[test]
fn a_folder_may_have_any_name() {
    let dsh = Dsh::with(applying("tool(ctx, 'one', () => 1);").folder("我的 #1 100%"));
    assert_eq!(ask(&dsh, "one"), 1);
}

#[test]
fn a_module_may_check_whether_it_is_the_program() {
    let source = "import { realpathSync } from 'node:fs';
        if (import.meta.url.endsWith(realpathSync(process.argv[1]))) process.exit(9);
        export const apply = (ctx) => void tool(ctx, 'one', () => 1);";
    offers_one(script("a.mjs", source));
}

#[test]
fn a_load_error_gives_the_file_and_line() {
    for (file, source, cause) in [
        ("a.mjs", "\n\nlet = = 1;", "SyntaxError"),
        ("a.cjs", "\n\nlet a = = 1;", "SyntaxError"),
        ("a.ts", "\n\nlet a: = 1;", "SyntaxError"),
        ("a.mjs", "\n\nnull.field;", "TypeError"),
        ("a.mjs", "\n\nimport { nope } from '@deepseek-ai/dsh-core';", "nope"),
        ("a.cjs", "exports.apply = () => {\n\nthrow new Error('closed'); };", "closed"),
        ("a.ts", "type A = 1;\ntype B = 2;\nexport const apply = () => absent();", "absent"),
    ] {
        Dsh::new().add(script(file, source)).fails_with(cause).warns(&format!("js/{file}:3"));
    }
    let importer = script("a.mjs", "import './b.mjs';").file("b.mjs", "\nlet = = 1;");
    Dsh::new().add(importer).fails_with("js/b.mjs:2");
}

#[test]
fn a_missing_import_or_apply_is_named() {
    let dsh = Dsh::new();
    dsh.add(script("a.mjs", "import 'absent';")).fails_with("'absent'").warns("package.json");
    dsh.add(script("a.mjs", "export const name = 'a';")).fails_with("exports no `apply`");
    dsh.add(applying("ctx.tools.register({ name: 'idle' });")).fails_with("`execute`");
}

#[test]
fn without_node_a_javascript_plugin_fails_alone_and_says_what_to_install() {
    let dsh = Dsh::with(applying("tool(ctx, 'one', () => 1);"));
    dsh.add(Plugin::lab("lab")).success();
    let run = |args: &[&str]| Run::of(dsh.command(args).env("PATH", dsh.path("empty")));
    assert_eq!(run(&["tool", "call", "version"]).success().json(), 1);
    let rows = run(&["plugin", "list", "--json"]).success().json();
    assert_eq!((&rows[0]["status"], &rows[1]["status"]), (&json!("failed"), &json!("active")));
    assert_mentions(rows[0]["reason"].as_str().unwrap(), "Node.js 20");
    run(&["plugin", "add", "./js"]).fails_with("Node.js 20").warns("hint: install");
}

#[test]
fn a_change_to_an_imported_file_reloads_the_plugin() {
    let apply = "(ctx) => void tool(ctx, 'version', () => n);";
    let import = format!("import n from './lib/n.mjs'; export const apply = {apply}");
    let require = format!("const n = require('./lib/n.json'); exports.apply = {apply}");
    let late = "tool(ctx, 'version', async () => (await import('./lib/n.mjs')).default);";
    for (plugin, file, start) in [
        (script("a.mjs", &import), "lib/n.mjs", "export default "),
        (script("a.cjs", &require), "lib/n.json", ""),
        (applying(late), "lib/n.mjs", "export default "),
    ] {
        let dsh = Dsh::with(plugin.file(file, format!("{start}1")));
        let mcp = dsh.mcp();
        mcp.wait_for_version(1);
        dsh.write(format!("js/{file}"), format!("{start}2"));
        mcp.wait_for_version(2);
    }
}

#[test]
fn a_change_to_an_imported_file_outdates_the_list_of_tools() {
    let plugin = applying("tool(ctx, (await import('./name.mjs')).default, () => 1);");
    let dsh = Dsh::with(plugin.file("name.mjs", "export default 'old';"));
    dsh.edit("js/name.mjs", "old", "newer");
    assert_eq!(dsh.names("tool"), ["newer"]);
}

#[test]
fn a_script_in_another_encoding_is_named_with_it() {
    let gbk: fn(&str) -> Vec<u8> = |text| encoding_rs::GBK.encode(text).0.into();
    let marked: fn(&str) -> Vec<u8> =
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let bare: fn(&str) -> Vec<u8> = |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let (module, common) = ("export const word = '你好';", "exports.word = '你好';");
    let dsh = Dsh::new();
    for (main, source, file, text) in [
        ("a.mjs", "", "a.mjs", module),
        ("a.js", "", "a.js", common),
        ("a.ts", "", "a.ts", module),
        ("a.mjs", "import { word } from './b.mjs';", "b.mjs", module),
        ("a.mjs", "import { word } from './b.cjs';", "b.cjs", common),
        ("a.mjs", "import word from './b.json' with { type: 'json' };", "b.json", "\"你好\""),
        ("a.cjs", "require('./b.json');", "b.json", "\"你好\""),
        ("a.cjs", "require('./b.js');", "b.js", common),
    ] {
        for (encoding, encode) in [("GBK", gbk), ("UTF-16", marked), ("UTF-16", bare)] {
            let refusal = format!("js/{file} is not UTF-8 text: it looks like {encoding}");
            let run = dsh.add(script(main, source).file(file, encode(text)));
            run.fails_with(&refusal).warns("hint: save it as UTF-8");
        }
    }
}

#[test]
fn another_packages_encoding_is_left_to_node() {
    let plugin = applying("await import('old/index.mjs'); tool(ctx, 'one', () => 1);");
    offers_one(plugin.file("node_modules/old/index.mjs", b"// \xa9 1999".to_vec()));
}

#[test]
fn a_node_that_is_too_old_for_the_plugin_is_named_before_the_plugin_runs() {
    let wanting = |range: &str| {
        let plugin = applying("console.log('it ran'); tool(ctx, 'one', () => 1);");
        plugin.file("package.json", json!({ "engines": { "node": range } }).to_string())
    };
    for range in [">=99", "^98.1 || >= 99.0.0"] {
        let run = Dsh::new().add(wanting(range));
        run.fails_with(&format!("is {range}, and PATH has Node 2")).never_says("it ran");
    }
    for range in [">=20", "^18 || >=20.0.0", "*", ""] {
        Dsh::new().add(wanting(range)).success().never_says("engines");
    }
    Dsh::new().add(wanting("18.x")).success().warns("`engines.node` in its package.json is 18.x");
}

#[test]
fn a_packages_entry_is_the_one_that_node_picks() {
    for exports in [
        json!({ "import": "./index.js", "node": "./absent.js" }),
        json!({ ".": { "types": "./absent.d.ts", "default": "./index.js", "import": "./absent.js" } }),
        json!({ "node": { "require": "./absent.cjs" }, "default": "./index.js", "import": "./absent.js" }),
        json!({ ".": [{ "browser": "./absent.js" }, "./index.js", "./absent.js"] }),
    ] {
        let dsh = Dsh::new();
        let folder =
            dsh.create(package("export const apply = (ctx) => void tool(ctx, 'one', () => 1);"));
        dsh.edit("pkg/package.json", r#""main":"index.js""#, &format!(r#""exports":{exports}"#));
        dsh.run(["plugin", "add", &folder]).success().says("to profile default: one");
        std::fs::remove_file(dsh.path("pkg/index.js")).unwrap();
        assert_mentions(&dsh.reason("pkg", "failed"), "index.js does not exist");
    }
}

#[test]
fn git_gets_its_options_from_variables_while_secrets_stay_behind() {
    let dsh = Dsh::with(applying(
        "const { execSync } = await import('node:child_process');
        const { KEYBOARD, PGPASSWORD } = process.env;
        tool(ctx, 'run', () => [`${execSync('git config user.name')}`, { KEYBOARD, PGPASSWORD }]);",
    ));
    let mut call = dsh.command(["tool", "call", "run"]);
    call.env("GIT_CONFIG_COUNT", "1").env("GIT_CONFIG_KEY_0", "user.name");
    call.envs([("GIT_CONFIG_VALUE_0", "Ada"), ("KEYBOARD", "uk"), ("PGPASSWORD", "sesame")]);
    assert_eq!(Run::of(&mut call).success().json(), json!(["Ada\n", { "KEYBOARD": "uk" }]));
}
