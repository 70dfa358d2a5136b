//! What hooks cost an MCP client's calls and a cold call, with `plugins/guard` as the guard.

use serde_json::{Value, json};

use super::pipeline::Pipeline;
use super::table::{self, Row, Target};
use crate::harness::Dsh;
use crate::mcp::Client;
use crate::measure::in_turns;
use crate::profiles::{self, ADD, cold_call};

const CALLS: usize = 3000;

pub fn run() {
    table::head();
    let rule = |tool: &str| json!([{ "deny": tool, "pattern": "never written" }]);
    let users = [
        profiles::first_tool(),
        guarded(rule("shell_*"), false),
        guarded(rule(ADD), false),
        guarded(json!([]), true),
    ];
    serial_calls(&users);
    let [[none], [other], [before], _] = in_turns(101, users, |dsh| [cold_call(dsh)]);
    let row = |work, time| Row::new(work, "ms", time).against("no hook", none, Target::None);
    row("a cold call that no hook matches", other);
    row("a cold call with a `tool.before` hook", before);
}

fn serial_calls(users: &[Dsh; 4]) {
    let mut trip = Pipeline::open(&users[0]);
    let clients = users.each_ref().map(|dsh| Client::start(&mut dsh.command(["mcp"])));
    let [[none, trip], [other, _], [before, _], [after, _]] =
        in_turns(21, clients, |client| [1e6 / client.add(CALLS, 1), trip.microseconds_each(CALLS)]);
    Row::new("an MCP call that no hook matches", "µs", other).against(
        "no hook",
        none,
        Target::None,
    );
    for (work, time) in
        [("what a `tool.before` hook adds", before), ("what a `tool.after` hook adds", after)]
    {
        Row::new(work, "µs", time - none).against("a call to a worker", trip, Target::Within(1.0));
    }
}

fn guarded(rules: Value, masks: bool) -> Dsh {
    let dsh = profiles::first_tool();
    let guard = profiles::built(&dsh, "guard", "libdsh_plugin_guard.so");
    let (rules, masks) = (format!("--set=rules={rules}"), format!("--set=maskKeys={masks}"));
    dsh.run(["plugin", "add", &guard, &rules, &masks]).success().says(": 1 hook");
    cold_call(&dsh);
    dsh
}
