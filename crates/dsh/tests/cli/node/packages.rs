//! Packages written for DeepSeek Harness: their rows and their configuration.

use std::fs;

use super::*;
use crate::harness::{PROFILE, assert_mentions};

/// Its tool, `config` unless the setting `tool` says otherwise, answers with its configuration.
const REPORTER: &str = "export const name = 'reporter', inject = ['tools'];
    export const apply = (ctx, config) => void tool(ctx, config.tool ?? 'config', () => config);";

fn with_rows(rows: &str) -> Plugin {
    package(REPORTER).file("rows.yml", rows)
}

#[test]
fn the_name_and_version_come_from_package_json() {
    let dsh = Dsh::with(package(REPORTER).folder("elsewhere"));
    let row = dsh.plugin("pkg");
    assert_eq!([&row["version"], &row["kind"], &row["tools"][0]], ["1.2.3", "node", "config"]);
}

#[test]
fn a_list_in_cordis_yml_is_read_unless_there_is_a_patch() {
    let plugin = package(REPORTER).file("cordis.yml", "- { name: pkg, config: { tool: listed } }");
    let dsh = Dsh::with(plugin);
    assert_eq!(dsh.names("tool"), ["config"]);
    dsh.edit("pkg/package.json", "bundle", "unused");
    assert_eq!(dsh.names("tool"), ["listed"]);
}

#[test]
fn a_package_without_rows_is_applied_if_it_depends_on_the_harness() {
    let dsh = Dsh::new();
    let add = |json: Value| dsh.add(package(REPORTER).file("package.json", json.to_string()));
    let mut json = json!({ "name": "pkg", "type": "module", "main": "index.js" });
    add(json.clone()).fails_with("dsh.bundle.patch");
    json["peerDependencies"] = json!({ "@deepseek-ai/dsh-tools": "*" });
    add(json).success();
    assert_eq!(ask(&dsh, "config"), json!({}));
}

#[test]
fn an_empty_patch_has_no_rows_and_a_missing_or_damaged_one_is_an_error() {
    for rows in ["", "# nothing yet\n", "[]"] {
        let dsh = Dsh::with(with_rows(rows));
        assert_eq!(dsh.plugin("pkg")["status"], "active");
        assert!(dsh.names("tool").is_empty());
    }
    let dsh = Dsh::new();
    dsh.add(with_rows("- name: pkg\n- 3\n")).fails_with("rows.yml, line 2");
    fs::remove_file(dsh.path("pkg/rows.yml")).unwrap();
    dsh.run(["plugin", "add", "./pkg"]).fails_with("rows.yml does not exist");
}

#[test]
fn a_relative_name_is_resolved_beside_the_patch() {
    let json = json!({ "name": "pkg", "dsh": { "bundle": { "patch": "./bundle/rows.yml" } } });
    let plugin = (package("").file("package.json", json.to_string()))
        .file("bundle/rows.yml", "- insert: [{ id: a, name: ./dist/index.mjs }]")
        .file("bundle/dist/index.mjs", format!("{REPORTER}{TOOL}"));
    assert_eq!(Dsh::with(plugin).names("tool"), ["config"]);
}

#[test]
fn several_patches_apply_in_order_and_each_is_watched() {
    let json =
        json!({ "name": "pkg", "dsh": { "bundle": { "patch": ["a/rows.yml", "last.yml"] } } });
    let plugin = (package("").file("package.json", json.to_string()))
        .file("a/rows.yml", "- insert: [{ id: a, name: ./index.mjs, config: { tool: early } }]")
        .file("a/index.mjs", format!("{REPORTER}{TOOL}"))
        .file("last.yml", "- { id: a, config: { tool: late } }");
    let dsh = Dsh::with(plugin);
    assert_eq!(dsh.names("tool"), ["late"]);
    dsh.edit("pkg/last.yml", "config: { tool: late }", "inject: [nope]");
    assert_mentions(&dsh.reason("pkg", "pending"), "`nope`");
}

#[test]
fn a_row_may_name_an_export_of_its_package() {
    let exports = json!({ "./tools": { "import": "./index.js" } });
    let bundle = json!({ "bundle": { "patch": "rows.yml" } });
    let json = json!({ "name": "@me/pkg", "type": "module", "exports": exports, "dsh": bundle });
    let plugin = with_rows("- name: '@me/pkg/tools'").file("package.json", json.to_string());
    assert_eq!(Dsh::with(plugin).plugin("@me/pkg")["tools"], json!(["config"]));
}

#[test]
fn two_packages_may_use_one_row_id() {
    let dsh = Dsh::new();
    for name in ["a", "b"] {
        let rows = format!("- insert: [{{ id: same, name: {name}, config: {{ tool: {name} }} }}]");
        let plugin = Plugin::package(name, format!("{REPORTER}{TOOL}"));
        dsh.add(plugin.file("rows.yml", rows)).success();
    }
    assert_eq!(dsh.names("tool"), ["a", "b"]);
}

#[test]
fn disabled_rows_and_overrides_of_other_packages_are_skipped() {
    let dsh = Dsh::new();
    let run = dsh.add(with_rows(
        "- { id: tool-bash, disabled: true }
- { id: theirs, name: someone-elses, config: { size: 1 } }
- insert:
    - { id: kept, name: pkg, config: { tool: early } }
    - { id: idle, name: ./absent.js, disabled: true }
- { id: kept, config: { tool: amended } }",
    ));
    run.success().warns("skipping row \"tool-bash\"").warns("skipping row \"theirs\"");
    assert_eq!(dsh.names("tool"), ["amended"]);
}

#[test]
fn js_expressions_are_evaluated_or_refused_by_name() {
    let dsh = Dsh::with(with_rows(
        "- name: pkg
  config:
    sum: !!js 1 + 2
    nested: [!!js \"process.env.DSH_UNSET ?? 'none'\", !!js typeof ctx.get('tools')]
    beside: !!js baseUrl.endsWith('/pkg/')
- name: ./absent.js
  disabled: !!js process.platform !== 'none'",
    ));
    assert_eq!(
        ask(&dsh, "config"),
        json!({ "sum": 3, "nested": ["none", "object"], "beside": true })
    );
    dsh.add(with_rows("- name: pkg\n  config:\n    a: !!js nope.a")).fails_with("`!!js nope.a`");
}

#[test]
fn settings_override_a_rows_values() {
    let dsh = Dsh::with(with_rows("- { name: pkg, config: { size: 1, pin: '0', kept: true } }"));
    dsh.run(["plugin", "config", "pkg", "size=2", "pin=1234", "more=[1]"]).success();
    let all = json!({ "size": 2, "pin": "1234", "kept": true, "more": [1] });
    assert_eq!(ask(&dsh, "config"), all);
    assert_eq!(dsh.run(["plugin", "config", "pkg", "--json"]).success().json(), all);
    dsh.run(["plugin", "config", "pkg", "--unset", "size"]).success();
    assert_eq!(ask(&dsh, "config")["size"], 1);
}

#[test]
fn a_dotted_setting_is_a_path_unless_the_row_has_that_key() {
    let dsh = Dsh::with(with_rows("- { name: pkg, config: { db: { host: h, port: 1 }, a.b: 1 } }"));
    dsh.run(["plugin", "config", "pkg", "db.port=2", "a.b=3", "x.y=4"]).success();
    let all = json!({ "db": { "host": "h", "port": 2 }, "a.b": 3, "x": { "y": 4 } });
    assert_eq!(ask(&dsh, "config"), all);
    dsh.run(["plugin", "config", "pkg", r#"db={"host":"later"}"#]).success();
    assert_eq!(ask(&dsh, "config")["db"], json!({ "host": "later", "port": 2 }));
}

#[test]
fn a_dotted_setting_keeps_the_types_on_its_path() {
    let row = "- { name: pkg, config: { db: { password: x }, hosts: [{ port: 1 }, { pin: '' }] } }";
    let dsh = Dsh::with(with_rows(row));
    let settings = ["db.password=123456", "hosts.0.port=9", "hosts.1.pin=7"];
    dsh.run([&["plugin", "config", "pkg"][..], &settings].concat()).success();
    let all = json!({ "db": { "password": "123456" }, "hosts": [{ "port": 9 }, { "pin": "7" }] });
    assert_eq!(ask(&dsh, "config"), all);
    dsh.run(["plugin", "config", "pkg"]).success().never_says("123456");
}

#[test]
fn a_setting_may_be_for_one_row() {
    let row = |id| format!("- {{ id: {id}, name: pkg, config: {{ tool: {id} }} }}\n");
    let dsh = Dsh::with(with_rows(&(row("a") + &row("b"))));
    dsh.run(["plugin", "config", "pkg", "both=1", "b.only=2"]).success();
    assert_eq!(ask(&dsh, "a"), json!({ "tool": "a", "both": 1 }));
    assert_eq!(ask(&dsh, "b"), json!({ "tool": "b", "both": 1, "only": 2 }));
}

#[test]
fn config_is_a_standard_schema() {
    let schema = "export const Config = { '~standard': { async validate({ size = 5 }) {
        const issues = [{ path: ['size'], message: 'too small' }];
        return size > 0 ? { value: { size } } : { issues };
    } } };";
    let dsh = Dsh::with(package(&format!("{REPORTER}{schema}")));
    dsh.run(["plugin", "config", "pkg", "size=0"]).fails_with("size: too small");
    assert_eq!(ask(&dsh, "config"), json!({ "size": 5 }));
}

#[test]
fn a_tool_name_is_adapted_with_a_warning() {
    let dsh = Dsh::new();
    for (given, offered) in [("getTime-now", "get_time_now"), ("12306_query", "tool_12306_query")] {
        let rows = format!("- {{ name: pkg, config: {{ tool: {given} }} }}");
        dsh.add(with_rows(&rows)).success().warns(given);
        assert_eq!(dsh.names("tool"), [offered]);
    }
}

#[test]
fn a_package_gets_what_the_harness_would_give_it() {
    let dsh = Dsh::with(package(
        "import '@deepseek-ai/dsh-tools/presentation';
        import * as tools from '@deepseek-ai/dsh-tools';
        const inner = tools.defineTool({ parameters: { n: { type: 'number' } }, execute: () => 1 });
        export const apply = (ctx) => void tool(ctx, 'probe', async (_, exec) => {
            const { promise, resolve } = Promise.withResolvers();
            try { tools.assertObjectJsonSchema({}); } catch (error) { resolve(error); }
            return [
                exec.agent.session.header.cwd + '/pkg',
                await promise instanceof tools.JsonSchemaError,
                await inner.execute({ n: 2 }, exec),
                await inner.execute({ n: '2' }, exec).catch((error) => error.code),
            ];
        });",
    ));
    assert_eq!(ask(&dsh, "probe"), json!([dsh.path("pkg"), true, 1, "INVALID_ARGS"]));
}

#[test]
fn an_installed_copy_of_dsh_tools_gives_way_to_the_supplied_one() {
    let source = format!("import '@deepseek-ai/dsh-tools'; {REPORTER}");
    let copy = "node_modules/@deepseek-ai/dsh-tools/index.js";
    let plugin = package(&source).file(copy, "throw new Error('it needs the whole harness');");
    assert_eq!(Dsh::with(plugin).names("tool"), ["config"]);
}

#[test]
fn an_edited_patch_takes_effect_in_the_order_that_the_profile_asks_for() {
    let source = "export function apply(ctx, { n }) {
        console.log(`start ${n}`);
        tool(ctx, 'version', () => n);
        return () => console.log(`stop ${n}`);
    }";
    let dsh = Dsh::with(package(source).file("rows.yml", "- { name: pkg, config: { n: 1 } }"));
    dsh.edit(PROFILE, "- name: pkg\n", "- name: pkg\n  reload: restart\n");
    assert_mentions(&dsh.run(["plugin", "info", "pkg", "--json"]).success().stdout, "restart");
    let mcp = dsh.mcp();
    mcp.wait_for_version(1);
    dsh.edit("pkg/rows.yml", "n: 1", "n: 2");
    mcp.wait_for_version(2);
    let log = mcp.finish().success().stderr.clone();
    assert!(log.find("stop 1").unwrap() < log.find("start 2").unwrap(), "{log}");
}
