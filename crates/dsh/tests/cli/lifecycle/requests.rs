//! Reloading for what dsh cannot see by itself: the manifest's `watch`, and `dsh plugin reload`.

use serde_json::json;

use super::*;
use crate::harness::Run;

/// A server whose answer comes from a module that its command does not name.
const SERVER: &str = "import { createInterface } from 'node:readline'; import { N } from './lib/n.mjs';
    const results = {
      initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
      'tools/list': { tools: [{ name: 'version', description: 'Gives it.', inputSchema: { type: 'object' } }] },
      'tools/call': { content: [], structuredContent: { n: N } },
    };
    for await (const line of createInterface({ input: process.stdin })) {
      const { id, method } = JSON.parse(line);
      const answer = results[method] ? { result: results[method] } : { error: { code: -32601, message: 'no' } };
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
    }";

for_each_kind![a_reload_is_over_when_the_command_is];

fn serve_a_server(keys: &str) -> (Dsh, Mcp) {
    let dsh = Dsh::new();
    let manifest = "name: s\nversion: 1.0.0\nmcp: {command: node, args: [server.mjs]}";
    dsh.write("s/cordis.yml", format!("{manifest}\n{keys}"));
    dsh.write("s/server.mjs", SERVER);
    edit_the_module(&dsh, 1);
    dsh.run(["plugin", "add", "./s"]).success();
    let mcp = dsh.mcp();
    assert_eq!(ask(&mcp, "version")["n"], 1);
    (dsh, mcp)
}

fn edit_the_module(dsh: &Dsh, n: u32) {
    dsh.write("s/lib/n.mjs", format!("export const N = {n};"));
}

fn a_reload_is_over_when_the_command_is(kind: Kind) {
    for mode in ["overlap", "restart"] {
        let (dsh, mcp) = serve([lab(kind).yaml(&format!("reload: {mode}")), other(kind)]);
        let (second, bystander) = (dsh.mcp(), ask(&mcp, "other_pid"));
        let before = [&mcp, &second].map(|host| ask(host, "pid"));
        dsh.run(["plugin", "reload", "lab"]).success().says("Reloaded lab");
        let after = [&mcp, &second].map(|host| ask(host, "pid"));
        assert!(before.iter().all(|pid| !after.contains(pid)), "{before:?} {after:?}");
        assert_eq!(ask(&mcp, "other_pid"), bystander);
    }
}

#[test]
fn a_reload_that_a_host_cannot_make_is_not_called_one() {
    let (dsh, mcp) = serve_a_server("");
    dsh.write("s/lib/n.mjs", "broken(");
    dsh.run(["plugin", "reload", "s"]).fails_with("cannot reload s").never_says("Reloaded");
    mcp.wait_for_log("its previous version serves");

    // Here it loads for the command, but not for the host.
    dsh.write("s/lib/n.mjs", "export const N = process.env.FOR_THE_COMMAND.length;");
    dsh.limit("applyMs: 2500, drainMs: 0");
    let run = Run::of(dsh.command(["plugin", "reload", "s"]).env("FOR_THE_COMMAND", "ab"));
    run.fails_with("still serves its previous version").never_says("Reloaded");
    assert_eq!(ask(&mcp, "version")["n"], 1);
    dsh.run(["plugin", "disable", "s"]).success();
    dsh.run(["plugin", "reload", "s"]).fails_with("it is disabled");
}

#[test]
fn dev_says_reloaded_only_once_a_host_serves_the_edit() {
    let (dsh, mcp) = serve_a_server("");
    let dev = dsh.spawn(["plugin", "dev", "s"]);
    dev.wait_for("Watching");
    edit_the_module(&dsh, 2);
    dev.wait_for("Reloaded s");
    assert_eq!(ask(&mcp, "version")["n"], 2);
}

#[test]
fn a_watched_file_reloads_a_server() {
    let (dsh, mcp) = serve_a_server("watch: ['lib/*.mjs']");
    edit_the_module(&dsh, 2);
    wait_until("the edit to serve", || ask(&mcp, "version")["n"] == 2);
}

#[test]
fn what_comes_to_match_reloads_and_nothing_else_does() {
    for poll in ["", "1"] {
        let globs = "watch: ['data/**/*.csv', notes, '../shared.txt']";
        let dsh = Dsh::with(lab(Kind::Native).yaml(globs).file("data/a.csv", "1"));
        let mcp = Mcp::start(dsh.command(["mcp"]).env("DSH_POLL", poll));
        let mut pid = ask(&mcp, "pid");
        let mut reloads = |what: &str, change: &dyn Fn()| {
            change();
            wait_until(what, || ask(&mcp, "pid") != pid);
            pid = ask(&mcp, "pid");
        };
        for file in ["lab/data/a.csv", "lab/data/new/b.csv", "lab/notes/中文", "shared.txt"] {
            reloads(file, &|| dsh.write(file, "2"));
        }
        reloads("a removal", &|| std::fs::remove_file(dsh.path("lab/data/a.csv")).unwrap());
    }

    let (dsh, mcp) = serve([lab(Kind::Native).yaml("watch: ['*.csv']"), other(Kind::Native)]);
    let pid = ask(&mcp, "pid");
    for stray in ["lab/a.txt", "lab/.a.csv", "lab/deeper/a.csv"] {
        dsh.write(stray, "1");
    }
    // The host has seen those by the time that it has seen this.
    dsh.run(["plugin", "reload", "other"]).success();
    assert_eq!((ask(&mcp, "pid"), times_noted(&dsh, "apply")), (pid, 0));
}

#[test]
fn a_glob_that_is_malformed_or_covers_too_much_is_refused() {
    let dsh = Dsh::new();
    dsh.add(lab(Kind::Native).yaml("watch: ['a[']")).fails_with("key `watch`");
    for n in 0..10_001 {
        dsh.write(format!("many/{n}"), json!(n).to_string());
    }
    dsh.add(lab(Kind::Native).yaml("watch: [../many]")).fails_with("limit of 10000 files");
}
