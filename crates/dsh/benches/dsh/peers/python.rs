//! A Python plugin, against the same function on FastMCP and on the official Python SDK. All run
//! in one virtual environment.

use std::env;
use std::process::Command;

use super::installed;
use super::table::{self, Row, Target};
use crate::harness::Dsh;
use crate::mcp::Client;
use crate::measure::{in_turns, medians, timed};
use crate::profiles::ADD;

const STARTS: usize = 11;
const LOADS: usize = 5;
const COLD_CALLS: usize = 51;
const CALLS: usize = 3000;

pub fn run() {
    table::head();
    compare("plain", ["start to first result", "serial", "a cold `tool call`"]);
    compare(
        "async",
        ["`async`, start to first result", "`async`, serial", "`async`, a cold `tool call`"],
    );
}

fn compare(form: &str, [start, serial, cold]: [&'static str; 3]) {
    let (scratch, bin) = (Dsh::new(), installed("peers/python/bin"));
    scratch.write("adder.py", include_str!("../../peers/python/adder.py"));
    let path = format!("{}:{}", bin.display(), env::var("PATH").unwrap());
    let prepared = |mut command: Command, args: &[&str]| {
        command.args(args).env("PATH", &path).env("ADDER", form);
        command.env("FASTMCP_CHECK_FOR_UPDATES", "off");
        command
    };
    let dsh = |args| prepared(scratch.command([""; 0]), args);
    let python = |args| prepared(scratch.program(bin.join("python3").to_str().unwrap()), args);
    timed(&mut dsh(&["plugin", "add", "adder.py"]));

    let mut servers =
        [dsh(&["mcp"]), python(&["adder.py", "fastmcp"]), python(&["adder.py", "sdk"])];
    let starts = in_turns(STARTS, servers.each_mut(), |server| [Client::first_result(server).0]);
    let rates = in_turns(LOADS, servers, |server| {
        let mut client = Client::start(server);
        client.add(CALLS / 10, 1);
        client.load(CALLS, 1)
    });
    for (n, peer) in [(1, "FastMCP"), (2, "Python SDK")] {
        Row::new(start, "ms", starts[0][0]).against(peer, starts[n][0], Target::Less(8.0));
        table::load(serial, rates[0], peer, rates[n], Target::AtLeast(5.0));
    }

    let [bare, call] = medians(COLD_CALLS, || {
        let (call, printed) = timed(&mut dsh(&["tool", "call", ADD, "a=1", "b=2"]));
        assert!(printed.contains("1.0 + 2.0 = 3.0"), "{printed}");
        [timed(&mut python(&["-c", "pass"])).0, call]
    });
    Row::new(cold, "ms", call).against("`python -c pass`", bare, Target::Within(5.0));
}
