//! What a plugin can do with `ctx`.

use super::*;
use crate::harness::{assert_mentions, wait_until};

#[test]
fn register_returns_a_disposer() {
    let body = "tool(ctx, 'kept', () => 1); const off = tool(ctx, 'gone', () => 1); off(); off();";
    assert_eq!(Dsh::with(applying(body)).names("tool"), ["kept"]);
}

#[test]
fn effects_end_in_reverse_order_whatever_one_of_them_does() {
    let run = Dsh::new().add(applying(
        "ctx.effect(() => () => console.log('first'));
        ctx.effect(() => () => { throw new Error('stubborn'); });
        await ctx.effect(async () => async () => console.log(await 'third'));
        return () => console.log('returned');",
    ));
    let log = &run.success().warns("stubborn").stderr;
    assert!(
        ["returned", "third", "first"].map(|line| log.find(line).unwrap()).is_sorted(),
        "{log}"
    );
}

#[test]
fn the_logger_formats_and_takes_a_name() {
    let body =
        "ctx.logger.info('%d cats', 2); ctx.logger('db').warn('slow'); ctx.logger.debug('shh');";
    Dsh::new().add(applying(body)).success().warns("2 cats").warns("db: slow").never_says("shh");
}

#[test]
fn parts_share_events_and_services_until_they_are_disposed() {
    let dsh = Dsh::with(applying(
        "const heard = [];
        const part = ctx.plugin({ inject: ['store'], apply(own, { label }) {
            own.on('ping', (n) => heard.push([label, n, own.store, own.dataDir === ctx.dataDir]));
            tool(own, 'inner', () => 1);
        } }, { label: 'part' });
        ctx.provide('store', 7);
        tool(ctx, 'story', async () => {
            ctx.emit('ping', 1);
            await part.dispose();
            ctx.emit('ping', 2);
            return [heard, ctx.get('store'), typeof ctx.get('nope'), typeof ctx.tools.get('inner')];
        });",
    ));
    assert_eq!(dsh.names("tool"), ["inner", "story"]);
    assert_eq!(ask(&dsh, "story"), json!([[["part", 1, 7, true]], 7, "undefined", "undefined"]));
}

#[test]
fn a_plugin_is_told_its_folders() {
    let body = "tool(ctx, 'folders', () => [ctx.pluginDir, ctx.workspace + '/js', ctx.dataDir]);";
    let dsh = Dsh::with(applying(body));
    let data = dsh.run(["plugin", "info", "js", "--json"]).success().json()["dataDir"].take();
    assert_eq!(ask(&dsh, "folders"), json!([dsh.path("js"), dsh.path("js"), data]));
}

#[test]
fn a_plugin_may_wrap_register_and_use_threads_and_child_processes() {
    let plugin = applying(
        "const { Worker } = await import('node:worker_threads');
        const { fork } = await import('node:child_process');
        const { once } = await import('node:events');
        const { register } = ctx.tools;
        ctx.tools.register = (given) => register({ ...given, name: `my_${given.name}` });
        const file = new URL('./other.cjs', import.meta.url);
        tool(ctx, 'both', () => Promise.all([new Worker(file), fork(file)].map(
            async (other) => (await once(other, 'message'))[0])));",
    );
    let other = "const port = require('node:worker_threads').parentPort;
        port ? port.postMessage('thread') : process.send('child');";
    let dsh = Dsh::with(plugin.file("other.cjs", other));
    assert_eq!(ask(&dsh, "my_both"), json!(["thread", "child"]));
}

#[test]
fn a_plugin_that_needs_a_missing_service_is_pending() {
    let source = "export const inject = ['tools', 'nope']; export function apply() { throw 1; }";
    let dsh = Dsh::new();
    dsh.add(package(source)).success().warns("`nope`");
    assert_mentions(&dsh.reason("pkg", "pending"), "`nope`");
}

#[test]
fn a_method_that_dsh_lacks_holds_up_only_the_part_that_calls_it() {
    let part =
        "ctx.inject(['llm'], (own) => { tool(own, 'half', () => 1); own.llm.registerAdapter(); });
        tool(ctx, 'kept', () => 1);";
    let dsh = Dsh::new();
    dsh.add(applying(part)).success().warns("is off").warns("`llm.registerAdapter`");
    dsh.add(package("export const apply = async (ctx) => ctx.agents.create();")).success();
    assert_mentions(&dsh.reason("pkg", "pending"), "`agents.create`");
    assert_eq!(dsh.names("tool"), ["kept"]);
    let guarded = applying(&format!("ctx.tools.guard(() => {{}}); {part}"));
    Dsh::new().add(guarded).fails_with("dsh has no `ctx.llm.registerAdapter`");
}

#[test]
fn a_class_may_offer_itself_as_a_service() {
    let dsh = Dsh::with(package(
        "import { Service } from '@deepseek-ai/dsh-core';
        export default class extends Service {
            static inject = { tools: { required: true }, nope: { required: false } };
            constructor(ctx) {
                super(ctx, 'clock');
                this.hour = 9;
                ctx.inject(['clock'], (own) => void tool(own, 'hour', () => own.clock.hour));
            }
        }",
    ));
    assert_eq!(ask(&dsh, "hour"), 9);
}

#[test]
fn what_dsh_will_not_do_is_a_warning() {
    let run = Dsh::new().add(applying(
        "ctx.on('session/disposed', () => {});
        ctx.on('my/own', () => {});
        ctx.inject(['settings'], () => {});
        ctx.webServer?.listen();",
    ));
    run.success().warns("`session/disposed`").warns("`settings`").warns("`ctx.webServer`");
    run.never_says("my/own");
}

#[test]
fn a_policy_hook_that_dsh_lacks_fails_the_load_even_if_the_error_is_caught() {
    for (hook, name) in [
        ("ctx.on('tools/execute', () => {})", "tools/execute"),
        ("ctx.once('fs/write-intent', () => {})", "fs/write-intent"),
    ] {
        let plugin = applying(&format!("try {{ {hook}; }} catch {{}}"));
        Dsh::new().add(plugin).fails_with("would not enforce").warns(name);
    }
}

#[test]
fn a_policy_hook_that_comes_after_the_load_takes_the_tools_away_and_leaves_the_guards() {
    let dsh = Dsh::with(applying(
        "ctx.tools.restrict({ deny: ['echo'] });
        tool(ctx, 'late', () => { try { ctx.on('tools/execute', () => {}); } catch {} return 1; });",
    ));
    dsh.add(Plugin::lab("lab")).success();
    let mcp = dsh.mcp();
    mcp.call("late", json!({})).value();
    wait_until("the tool has gone", || !mcp.tools().contains(&"late".into()));
    mcp.call("echo", json!({})).error("DENIED");
    mcp.finish().warns("would not enforce");
}

#[test]
fn the_load_waits_for_an_import_or_a_read_that_apply_does_not() {
    let plugin = applying(
        "import('./other.mjs').then(() => tool(ctx, 'imported', () => 1));
        import('node:fs/promises')
            .then((fs) => fs.readFile(new URL(import.meta.url)))
            .then(() => tool(ctx, 'read', () => 1));",
    );
    assert_eq!(Dsh::with(plugin.file("other.mjs", "")).names("tool"), ["imported", "read"]);
}
