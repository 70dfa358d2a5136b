//! Hooks on tool calls.

use super::*;
use crate::harness::assert_mentions;

/// A user with a plugin that applies `body`, and another whose `one` and `two` echo.
fn guarded(body: &str) -> Dsh {
    let tools = "export function apply(ctx) {
        for (const name of ['one', 'two']) tool(ctx, name, (args) => args);
    }";
    let dsh = Dsh::with(applying(body));
    dsh.add(package(tools)).success();
    dsh
}

#[test]
fn a_guard_denies_with_its_reason_and_sees_only_the_tools_that_it_names() {
    let dsh = guarded(
        "ctx.tools.guard(({ name, plugin, caller, arguments: { id } }) => {
            if (id) return `${name} of ${plugin} from ${caller.frontEnd} has ${id + 1n}`;
        }, { tools: ['o*'] });",
    );
    let args = json!({ "id": 7_960_607_143_101_464_577u64 });
    let reason = dsh.call("one", args.clone()).error("DENIED");
    assert_mentions(&reason, "one of pkg from tool has 7960607143101464578");
    assert_eq!(ask(&dsh, "one"), json!({}));
    assert_eq!(dsh.call("two", args.clone()).value(), args);
}

#[test]
fn a_guard_that_goes_wrong_denies() {
    let dsh = guarded(
        "ctx.tools.guard(({ arguments: args, signal }) => {
            if (args.do === 'throw') throw new Error('oops');
            if (args.do === 'rewrite') args.do = 'nothing';
            if (args.do === 'false') return false;
            if (args.do === 'hang') return new Promise((end) => signal.onabort = () => end());
        }, { timeoutMs: 1000 });
        ctx.on('tools/pre-execute', (exec, next) => exec.arguments.do === 'forget' ? undefined : next());",
    );
    let mcp = dsh.mcp();
    for fault in ["throw", "rewrite", "false", "forget", "hang"] {
        assert_mentions(&mcp.call("one", json!({ "do": fault })).error("DENIED"), "js");
    }
    mcp.call("one", json!({})).value();
}

#[test]
fn a_guard_that_is_written_wrongly_fails_the_load() {
    for (guard, cause) in [
        ("ctx.tools.guard('no')", "must be a function"),
        ("ctx.tools.restrict({})", "`allow` or `deny`"),
        ("ctx.tools.restrict({ deny: ['file_*'] })", "names"),
        ("ctx.tools.guard(() => {}, { tool: ['one'] })", "`tool`"),
    ] {
        Dsh::new().add(applying(&format!("try {{ {guard}; }} catch {{}}"))).fails_with(cause);
    }
}

#[test]
fn no_listener_overrules_another_and_a_disposed_one_is_gone() {
    let dsh = guarded(
        "ctx.on('tools/pre-execute', () => ({ kind: 'allow' }), { prepend: true });
        ctx.on('tools/pre-execute', ({ arguments: { kind } }, next) =>
            kind ? { kind, reason: 'risky' } : next());
        ctx.tools.restrict({ allow: ['one'] });
        await ctx.plugin((own) => void own.tools.guard(() => 'never')).dispose();",
    );
    let mcp = dsh.mcp();
    mcp.call("one", json!({})).value();
    assert_mentions(&mcp.call("one", json!({ "kind": "deny" })).error("DENIED"), "risky");
    mcp.call("one", json!({ "kind": "ask" })).error("DENIED");
    assert_mentions(&mcp.call("two", json!({})).error("DENIED"), "restricted");
}

#[test]
fn a_result_can_be_replaced_reworded_or_blocked() {
    let dsh = guarded(
        "const text = (text) => [{ type: 'text', text }];
        ctx.on('tools/post-execute', async (exec, { value }, next) => ({
            replace: { kind: 'accept', value: { was: value.do } },
            reword: { kind: 'accept', content: text('hush') },
            add: { ...await next(), additionalContexts: [{ content: text('mind that') }] },
            block: { kind: 'block', feedback: text('it leaks') },
        })[value.do]);",
    );
    let mcp = dsh.mcp();
    let call = |what: &str| mcp.call("one", json!({ "do": what }));
    assert_eq!(call("replace").value(), json!({ "was": "replace" }));
    assert_eq!(call("reword").result()["content"][0]["text"], "hush");
    assert_eq!(call("add").result()["content"][0]["text"], "{\"do\":\"add\"}\n\nmind that");
    assert_mentions(&call("block").error("DENIED"), "it leaks");
}

#[test]
fn the_hooks_of_one_call_share_its_exec() {
    let dsh = guarded(
        "const [seen, only] = [new WeakMap(), { tools: ['one'] }];
        let count = 0;
        ctx.tools.guard((exec) => void seen.set(exec, ++count), only);
        ctx.on('tools/post-execute', (exec) => ({ kind: 'accept', value: { n: seen.get(exec) } }), only);
        ctx.on('tools/result', (exec, { value }) => ctx.logger.warn('ended', seen.get(exec), value.n), only);",
    );
    let mcp = dsh.mcp();
    for n in 1..=2 {
        assert_eq!(mcp.call("one", json!({})).value()["n"], n);
        mcp.wait_for_log(&format!("ended {n} {n}"));
    }
}

#[test]
fn a_guard_runs_while_its_own_tool_waits_and_its_own_calls_do_not_come_back() {
    let dsh = Dsh::with(applying(
        "const seen = [];
        tool(ctx, 'rule', (_, exec) => exec.info());
        tool(ctx, 'inner', () => seen);
        tool(ctx, 'outer', (_, exec) => exec.callTool('inner'));
        ctx.tools.guard(async ({ name }) => {
            await new Promise(setImmediate);
            const { value } = await ctx.tools.execute({ name: 'rule' });
            seen.push([name, value.frontEnd]);
        });",
    ));
    // With no parent, its call would have come from the front end `plugin`.
    assert_eq!(ask(&dsh, "outer"), json!([["outer", "tool"], ["inner", "tool"]]));
}

#[test]
fn a_package_guards_its_tools_by_the_names_that_it_gave_them() {
    let dsh = Dsh::with(package(
        "export function apply(ctx) {
            for (const name of ['getTime', 'set-time']) tool(ctx, name, () => 1);
            ctx.tools.guard(({ name }) => name === 'getTime' ? 'not now' : undefined);
            ctx.tools.restrict({ deny: ['set-time'] });
        }",
    ));
    assert_mentions(&dsh.call("get_time", json!({})).error("DENIED"), "not now");
    assert_mentions(&dsh.call("set_time", json!({})).error("DENIED"), "restricted");
}

#[test]
fn a_restriction_on_an_agent_holds_from_its_first_call_and_for_no_other_caller() {
    let (dsh, model) = conversing(
        "tool(ctx, 'one', () => 1);
        ctx.on('agent/created', ({ agent }) => agent.ctx.tools.restrict({ deny: ['one'] }));",
        [Reply::call("one", json!({})), Reply::text("done")],
    );
    dsh.run(["run", "go"]).success().warns("after its load");
    assert_mentions(&model.last().results()[0], "restricted");
    assert_eq!(ask(&dsh, "one"), 1);
}
