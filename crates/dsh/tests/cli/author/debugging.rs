//! `--inspect`, with Node's own debugger. The others are in `outside`.

use rustix::process::Signal;

use super::CASES;
use crate::harness::{Dsh, Kind, Plugin, Running, wait_until};

/// What follows `before` in the line on how to attach, up to any backtick.
#[track_caller]
pub fn told(dsh: &Running, before: &str) -> String {
    let rest = dsh.line_with("Waiting for a debugger");
    rest.split_once(before).unwrap().1.split('`').next().unwrap().to_owned()
}

/// No call can meet these without `--inspect`.
pub const NO_TIME: &str = "applyMs: 1, callMs: 1, drainMs: 1";

fn greeter() -> Plugin {
    let source = "export function apply(ctx: any) {
        const execute = ({ name }: { name: string }) => {
          debugger;
          return `Hello, ${name}!`;
        };
        ctx.tools.register({ name: 'greet', timeoutMs: 1, execute });
    }";
    Plugin::script("hi", "index.ts", source)
}

/// Stops in the tool, looks at its argument and goes on. It stays attached.
#[track_caller]
fn debug(dsh: &Dsh, waiting: &Running) -> Running {
    let mut debugger =
        Running::start(dsh.program("node").args(["inspect", &told(waiting, "node inspect ")]));
    debugger.wait_for("break in");
    debugger.send("exec name.toUpperCase()\n");
    debugger.wait_for("ADA");
    debugger.send("cont\n");
    debugger
}

#[test]
fn nodes_debugger_stops_in_a_confined_tool_with_no_deadlines() {
    let dsh = Dsh::new();
    dsh.limit(NO_TIME);
    let folder = dsh.create(greeter().yaml("permissions: {}"));
    let call = dsh.spawn(["tool", "call", "greet", "name=Ada", "--plugin", &folder, "--inspect"]);
    let _attached = debug(&dsh, &call);
    let run = call.finish();
    run.success().warns("All deadlines are lifted. It stays confined, except that it may listen");
    assert_eq!(run.never_says("warning").json(), "Hello, Ada!");
}

#[test]
fn only_the_tools_plugin_waits_and_the_rest_of_its_sandbox_holds() {
    let dsh = Dsh::with(Plugin::lab_of(Kind::Node, "lab"));
    dsh.write("secret", "");
    let source = "import { readFileSync } from 'node:fs';
        const execute = ({ name }) => { debugger; return readFileSync('secret', 'utf8'); };
        export const apply = (ctx) => { ctx.tools.register({ name: 'peek', execute }) };";
    dsh.add(Plugin::script("peek", "index.mjs", source).yaml("permissions: {}")).success();
    let call = dsh.spawn(["tool", "call", "peek", "name=Ada", "--inspect"]);
    let _attached = debug(&dsh, &call);
    call.finish().fails_with("EACCES").never_says("[lab] Waiting");
}

#[test]
fn dev_waits_for_a_debugger_in_each_round_until_the_next_edit() {
    let dsh = Dsh::new();
    let cases = |greeting| {
        format!("calls: [{{tool: greet, arguments: {{name: Ada}}, expect: '{greeting}'}}]")
    };
    let dev =
        dsh.spawn(["plugin", "dev", &dsh.create(greeter().file(CASES, cases("Bye"))), "--inspect"]);
    let abandoned = told(&dev, "node inspect ");
    dsh.write("hi/dsh.test.yml", cases("Hello, Ada!"));
    dev.wait_for("Changed: dsh.test.yml");
    wait_until("another wait", || told(&dev, "node inspect ") != abandoned);
    let _attached = debug(&dsh, &dev);
    dev.wait_for("Tested hi: 1 passed, 0 failed");
}

#[test]
fn an_interrupt_ends_the_wait() {
    for plugin in [Plugin::lab("lab"), Plugin::lab_of(Kind::Node, "lab")] {
        let dsh = Dsh::with(plugin);
        let call = dsh.spawn(["tool", "call", "echo", "--inspect"]);
        call.wait_for("Waiting for a debugger");
        call.signal(Signal::INT);
        call.finish().exits(130);
        dsh.wait_for_no_processes();
    }
}

#[test]
fn what_cannot_be_debugged_is_said() {
    let dsh = Dsh::with(greeter());
    dsh.run(["tool", "call", "gret", "--inspect"]).fails_with("did you mean `greet`?");
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let option = format!("--inspect={}", taken.local_addr().unwrap().port());
    dsh.run(["tool", "call", "greet", &option]).fails_with("cannot listen on port");
    dsh.write("server.mjs", include_str!("../../fixtures/js/server.mjs"));
    dsh.run(["plugin", "add", "--mcp", "s", "--", "node", "server.mjs"]).success();
    dsh.run(["tool", "call", "get_sum", "--inspect"])
        .fails_with("cannot put a debugger in an MCP server");
}
