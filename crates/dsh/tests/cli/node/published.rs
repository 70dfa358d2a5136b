//! What published packages count on, as far as the small runtime goes. `outside::cordis` has the rest.

use std::fs;

use super::*;
use crate::harness::{Run, assert_mentions};

const WITH_PAGE: (&str, &str) = (r#""bundle""#, r#""client":{},"bundle""#);

fn add_edited(dsh: &Dsh, source: &str, (old, new): (&str, &str)) -> Run {
    let folder = dsh.create(package(source));
    dsh.edit("pkg/package.json", old, new);
    dsh.run(["plugin", "add", &folder])
}

#[test]
fn any_file_of_a_package_can_import_it_by_name() {
    for exports in [json!(null), json!({ ".": "./index.js", "./n.cjs": "./n.cjs" })] {
        let bundle = json!({ "bundle": { "patch": "sub/p.yml" } });
        let json = json!({
            "name": "pkg", "type": "module", "main": "index.js", "exports": exports, "dsh": bundle,
        });
        let plugin = package("export { apply } from './sub/inner.js';")
            .file("package.json", json.to_string())
            .file("n.cjs", "module.exports = 2")
            .file("sub/package.json", r#"{ "name": "other", "type": "module" }"#)
            .file("sub/p.yml", "- insert: [{ name: pkg }]")
            .file(
                "sub/inner.js",
                format!(
                    "import n from 'pkg/n.cjs'; import {{ createRequire }} from 'node:module';
                    const again = createRequire(import.meta.url)('pkg/n.cjs');
                    export const apply = (ctx) => tool(ctx, 'own', () => [n, again]); {TOOL}"
                ),
            );
        assert_eq!(ask(&Dsh::with(plugin), "own"), json!([2, 2]), "{exports}");
    }
}

#[test]
fn a_service_that_a_waiting_row_would_provide_is_not_blamed() {
    for provider in [
        "export const inject = ['nope'], apply = (ctx) => ctx.provide('mine', 1);",
        "import { Service } from '@deepseek-ai/dsh-core';
        export default class extends Service {
            static inject = ['nope'];
            constructor(ctx) { super(ctx, 'mine'); }
        }",
    ] {
        let plugin = package("export const inject = ['mine'], apply = () => {};")
            .file("a.js", provider)
            .file("rows.yml", "[{ name: ./a.js }, { name: pkg }]");
        let reason = Dsh::with(plugin).reason("pkg", "pending");
        assert!(reason.contains("`nope`") && !reason.contains("mine"), "{reason}");
    }
}

#[test]
fn a_package_that_needs_another_plugins_service_names_both() {
    let dsh = Dsh::new();
    let peer = (r#""type""#, r#""peerDependencies":{"dsh-memory":"1"},"type""#);
    add_edited(&dsh, "export const inject = ['memory'], apply = () => {};", peer).success();
    assert_mentions(
        &dsh.reason("pkg", "pending"),
        "`memory`, which dsh lacks; it may come from dsh-memory",
    );
}

#[test]
fn what_a_package_puts_in_the_harnesss_home_lands_in_its_data_folder() {
    let source = "import { mkdirSync } from 'node:fs';
        export const apply = () => void mkdirSync(process.env.DSH_HOME + '/mine', { recursive: true });";
    for flags in [&[][..], &["--sandbox"]] {
        let dsh = Dsh::new();
        dsh.run([&["plugin", "add", &dsh.create(package(source))], flags].concat()).success();
        assert!(dsh.path("home/data/profiles/default/pkg/mine").is_dir(), "{flags:?}");
    }
}

#[test]
fn a_time_out_names_the_setting_unless_the_tool_has_its_own() {
    let dsh = Dsh::with(package(
        "const slow = () => new Promise(() => {});
        export function apply(ctx) { tool(ctx, 'slow', slow); tool(ctx, 'own', slow, { timeoutMs: 50 }); }",
    ));
    dsh.limit("callMs: 300");
    let mcp = dsh.mcp();
    assert_mentions(&mcp.call("slow", json!({})).error("TOOL_TIMEOUT"), "`limits.callMs`");
    assert!(!mcp.call("own", json!({})).error("TOOL_TIMEOUT").contains("callMs"));
}

#[test]
fn what_is_inert_is_named_by_add_list_and_info() {
    let source = "export function apply(ctx) {
        ctx.on('agent/request', () => {});
        ctx.on('session/disposed', () => {});
        tool(ctx, 'kept', () => 1);
        return (agent) => agent?.followup('Go on.');
    }";
    let (dsh, all) = (Dsh::new(), "agent.followup, agent/request, dsh.client, session/disposed");
    add_edited(&dsh, source, WITH_PAGE).success().says("kept").warns(all);
    dsh.run(["plugin", "list"]).success().says(all);
    dsh.run(["plugin", "info", "pkg"]).success().says(all);
    assert_eq!(dsh.plugin("pkg")["inert"], json!(Vec::from_iter(all.split(", "))));
    dsh.call("kept", json!({})).success().never_says("session/disposed");
}

#[test]
fn a_package_whose_whole_purpose_is_inert_is_not_active() {
    let skill = "ctx.skills.register({ name: 'a', description: 'A.', content: 'A.' });";
    let listener = "ctx.on('session/event', () => {});";
    let no_page = ("bundle", "bundle");
    for (body, page, why) in [
        ("".into(), WITH_PAGE, Some("dsh.client")),
        (listener.into(), WITH_PAGE, Some("dsh.client")),
        ("ctx.provide('theirs', {});".into(), no_page, Some("theirs")),
        (
            format!("{skill} ctx.on('approval/request', () => {{}});"),
            no_page,
            Some("approval/request"),
        ),
        (skill.into(), WITH_PAGE, None),
        (listener.into(), no_page, None),
        ("".into(), no_page, None),
    ] {
        let dsh = Dsh::new();
        add_edited(&dsh, &format!("export function apply(ctx) {{ {body} }}"), page).success();
        match why {
            Some(why) => assert_mentions(&dsh.reason("pkg", "pending"), why),
            None => assert_eq!(dsh.plugin("pkg")["status"], "active", "{body}"),
        }
    }
}

#[test]
fn a_package_that_seems_idle_is_waited_for_while_its_program_runs() {
    let source = "import { execFile } from 'node:child_process';
        export const apply = (ctx) => void execFile('sleep', ['0.7'], () => tool(ctx, 'late', () => 1));";
    add_edited(&Dsh::new(), source, WITH_PAGE).success().says("late");
}

#[test]
fn a_guard_sees_the_bundled_tools_under_the_harnesss_names_unless_it_knows_dshs() {
    let dsh = Dsh::with(Plugin::bundled("files"));
    dsh.add(Plugin::bundled("shell")).success();
    dsh.write("project/a.txt", "old");
    let call = |tool: &str, args: Value| {
        dsh.run(["tool", "call", tool, &args.to_string(), "--json", "--workspace", "project"])
    };
    let guard = |check: &str| {
        dsh.add(package(&format!("export const apply = (ctx) => ctx.tools.{check};"))).success();
    };
    guard(
        "guard(({ name, arguments: it }) => JSON.stringify([name, it.file_path ?? it.command, it.old_string]))",
    );
    for (tool, args, seen) in [
        ("file_read", json!({ "path": "a.txt" }), r#"["read","a.txt",null]"#),
        ("file_write", json!({ "path": "b", "content": "" }), r#"["write","b",null]"#),
        (
            "file_edit",
            json!({ "path": "a.txt", "oldText": "old", "newText": "" }),
            r#"["edit","a.txt","old"]"#,
        ),
        ("shell_run", json!({ "command": "true" }), r#"["bash","true",null]"#),
    ] {
        assert_mentions(&call(tool, args).error("DENIED"), seen);
    }
    for check in [
        "restrict({ deny: ['read'] })",
        "guard((it) => it.name === 'file_read' ? 'no' : null)",
        "guard((it) => it.name === 'read' ? 'no file_read' : null)",
        "guard((it) => it.name === 'file_read' ? 'read' : null)",
    ] {
        guard(check);
        call("file_read", json!({ "path": "a.txt" })).error("DENIED");
        call("file_list", json!({})).value();
    }
}

#[test]
fn add_names_the_grants_that_a_confined_package_is_likely_to_lack() {
    let source = "import 'node:child_process'; import './inner.js'; export const inject = ['llm'];
        export const apply = (ctx) => tool(ctx, 'one', () => 1);";
    let plugin = package(source).file("inner.js", "export const get = () => fetch('/')");
    let dsh = Dsh::new();
    let folder = dsh.create(plugin.file("unused.js", "import 'node:fs'; process.cwd()"));
    let add = |flags: &[&str]| dsh.run([&["plugin", "add", &folder], flags].concat());
    add(&[]).success().never_says("likely");
    let run = add(&["--sandbox"]);
    run.success().warns("--exec").warns("--network HOST").warns("--model").never_says("--write");
    add(&["--exec"]).success().warns("--model").never_says("--exec");
}

#[test]
fn the_profile_may_name_another_node() {
    let dsh = Dsh::with(applying("tool(ctx, 'node', () => process.argv0);"));
    let (real, link) = (ask(&dsh, "node"), dsh.path("other-node"));
    assert_eq!(real, "node");
    let found = Run::of(dsh.program("node").args(["-p", "process.execPath"]));
    std::os::unix::fs::symlink(found.stdout.trim(), &link).unwrap();
    dsh.run(["profile", "set", &format!("node={}", link.display())]).success();
    assert_eq!(ask(&dsh, "node"), json!(link));
    dsh.run(["doctor"]).says("other-node");
    fs::remove_file(link).unwrap();
    assert_mentions(&dsh.reason("js", "failed"), "the profile's `node` is no program");
    dsh.run(["profile", "set", "node=./node"]).fails_with("a path from / or ~/");
}

#[test]
fn a_built_in_module_that_this_node_lacks_is_blamed_on_its_age() {
    let dsh = Dsh::new();
    let is_old = Run::of(dsh.program("node").args(["-p", "parseInt(process.versions.node) < 24"]));
    for import in ["import 'node:future'", "import { future } from 'node:zlib'"] {
        let run = dsh.add(package(&format!("{import}; console.log('it has run');")));
        run.fails_with("future").never_says("it has run");
        assert_eq!(run.stderr.contains("profile set node="), is_old.stdout.trim() == "true");
    }
}

#[test]
fn a_package_that_has_come_to_need_more_than_is_installed_says_what() {
    let dsh = Dsh::with(package("export const apply = (ctx) => tool(ctx, 'one', () => 1);"));
    dsh.edit("pkg/index.js", "=> tool(", "=> ctx.inject(['timer'], () => {}) && tool(");
    dsh.call("one", json!({})).success().warns("@deepseek-ai/cordis-plugin-timer");
    dsh.run(["plugin", "list"]).success().says("cordis-plugin-timer (not installed)");
    dsh.edit("pkg/index.js", "export const", "export const inject = ['fs'],");
    assert_mentions(&dsh.reason("pkg", "pending"), "@deepseek-ai/dsh-fs-local");
    dsh.run(["plugin", "info", "pkg"]).success().says("dsh plugin update pkg --locked");
}

#[test]
fn reading_a_package_ends_however_its_files_are_laid_out() {
    let dsh = Dsh::new();
    let folder = dsh.create(package(
        "export const never = () => [import('./a/index.js'), import('./b/index.js'), import('./vast.js')];
        export const apply = (ctx) => tool(ctx, 'one', () => 1);",
    ));
    for link in ["pkg/a", "pkg/b"] {
        std::os::unix::fs::symlink(".", dsh.path(link)).unwrap();
    }
    // All one comment, which a debug build passes over far sooner than it would scan code.
    dsh.write("pkg/vast.js", "//");
    fs::File::options()
        .write(true)
        .open(dsh.path("pkg/vast.js"))
        .unwrap()
        .set_len(1 << 36)
        .unwrap();
    dsh.run(["plugin", "add", &folder]).success().says("one");
}

#[test]
fn a_package_is_not_active_while_a_part_that_may_hold_its_guard_is_off() {
    let guard = "ctx.tools.guard(() => 'no')";
    for body in [
        format!("ctx.inject(['nope'], (ctx) => {guard})"),
        format!("const add = (ctx) => {guard}; ctx.inject(['nope'], (own) => add(own))"),
        "ctx.tools.guard(() => {}); ctx.inject(['nope'], (it) => it.on('tools/pre-execute', f))"
            .into(),
    ] {
        let source = format!("export function apply(ctx) {{ tool(ctx, 'one', () => 1); {body}; }}");
        assert_mentions(&Dsh::with(package(&source)).reason("pkg", "pending"), "`nope`");
    }
}

#[test]
fn what_a_packages_schema_says_of_a_setting_types_it_and_hides_it() {
    let dsh = Dsh::with(package(
        "const [text, secret] = [{ type: 'string' }, { type: 'string', meta: { role: 'secret' } }];
        export const Config = { dict: { mode: text, pin: secret, db: { type: 'object', dict: { dsn: secret } } } };
        export const apply = (ctx, config) => tool(ctx, 'config', () => config);",
    ));
    dsh.run(["plugin", "config", "pkg", "mode=1.10", "pin=271828", "db.dsn=271828"]).success();
    assert_eq!(
        ask(&dsh, "config"),
        json!({ "mode": "1.10", "pin": "271828", "db": { "dsn": "271828" } })
    );
    for line in ["config pkg", "config pkg --json", "info pkg", "info pkg --json"] {
        dsh.run(format!("plugin {line}").split(' ')).success().says("1.10").never_says("271828");
    }
    assert!(!dsh.web().get("/api/plugins/pkg").is(200).text().contains("271828"));
}

#[test]
fn a_wholly_inert_package_with_listeners_denies_no_call() {
    let dsh = Dsh::with(applying("tool(ctx, 'other', () => 1);"));
    let source = "export const apply = (ctx) => { for (const it of ['session/event', 'agent/request']) ctx.on(it, () => {}); }";
    let run = dsh.run(["plugin", "add", &dsh.create(package(source)), "--sandbox"]);
    run.success().says("pending").never_says("denied");
    assert_eq!(ask(&dsh, "other"), 1);
    fs::remove_dir_all(dsh.path("home/cache")).unwrap();
    assert_eq!(ask(&dsh, "other"), 1);
}

#[test]
fn a_package_may_have_a_name_in_the_harnesss_scope() {
    let source = format!(
        "import 'node:child_process'; export const apply = (ctx) => tool(ctx, 'one', () => 1); {TOOL}"
    );
    let dsh = Dsh::new();
    let folder = dsh.create(Plugin::package("@deepseek-ai/dsh-mine", source).folder("mine"));
    let mut add = dsh.command(["plugin", "add", &folder, "--sandbox"]);
    Run::of(add.env("npm_config_offline", "true"))
        .success()
        .warns("--exec")
        .never_says("Installing");
}

#[test]
fn a_package_with_the_name_of_a_built_in_module_can_import_that() {
    let source = format!(
        "import {{ inspect }} from 'util'; export const apply = (ctx) => tool(ctx, 'one', () => inspect(1)); {TOOL}"
    );
    assert_eq!(ask(&Dsh::with(Plugin::package("util", source)), "one"), "1");
}
