//! What reaches stdout and stderr.

use std::process::Stdio;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::harness::{Dsh, Plugin, Run};

#[test]
fn what_a_plugin_prints_never_reaches_stdout() {
    let dsh = Dsh::with(Plugin::lab("lab").preset("apply", "print"));
    let call = dsh.run(["tool", "call", "print", "text=printed by a tool"]);
    assert_eq!(call.warns("printed by apply").warns("printed by a tool").json(), Value::Null);
}

#[test]
fn a_plugin_cannot_read_stdin() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mut call = dsh.spawn(["tool", "call", "read_stdin"]);
    call.send("meant for dsh");
    assert_eq!(call.finish().success().json(), 0);
}

#[test]
fn a_flood_of_output_does_not_block_a_call() {
    Dsh::with(Plugin::lab("lab")).call("flood", json!({})).value();
}

#[test]
fn colour_and_progress_stay_off_a_pipe() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.run(["plugin", "list"]).success().never_says("\x1b");
    dsh.run(["tool", "call", "absent"]).exits(1).never_says("\x1b");
    assert_eq!(dsh.run(["tool", "call", "progress"]).never_says("halfway").json(), 0);
}

#[test]
fn text_from_a_plugin_cannot_send_escapes() {
    let text = "\x1b[31mred\x1b]0;title\x07\u{9b}2J\rover";
    let tool = json!({ "name": "t", "description": text, "parameters": { text: { "description": text } } });
    let manifest = r#"description: "\e[31mred\e]0;title\a\x9b2J\rover""#;
    let dsh = Dsh::with(Plugin::defining("mirror", [tool]).yaml(manifest));
    dsh.add(Plugin::lab("lab")).success();
    let (word, message) = (format!("text={text}"), format!("message={text}"));
    for args in [
        &["plugin", "info", "mirror"][..],
        &["tool", "list"],
        &["tool", "show", "t"],
        &["tool", "call", "echo", &word],
        &["tool", "call", "print", &word],
        &["tool", "call", "log", &word],
        &["tool", "call", "segfault", &word],
        &["tool", "call", "fail", &message],
    ] {
        // With colour off, escapes would be stripped whether or not dsh took care.
        let run = Run::of(dsh.command(args).env("CLICOLOR_FORCE", "1"));
        run.says("red").never_says("\x1b[31mred").never_says("\x1b]").never_says("\x07");
        run.never_says("\u{9b}").never_says("\r");
    }
}

#[test]
fn tables_line_up_with_chinese_text() {
    let dsh = Dsh::new();
    for name in ["工作环境", "work"] {
        let plugin = dsh.create(Plugin::lab("lab"));
        dsh.run(["plugin", "add", &plugin, "--profile", name]).success();
    }
    let table = dsh.run(["profile", "list"]).success().stdout.clone();
    let column = |name| {
        let row = table.lines().find(|row| row.contains(name)).unwrap();
        row[..row.rfind('1').unwrap()].width()
    };
    assert_eq!(column("工作环境"), column("work"), "{table}");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    for args in
        [["tool", "list", "--json"], ["tool", "call", "echo"], ["completions", "bash", "--json"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = dsh.command(args).stdout(writer).stdin(Stdio::null()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{args:?}");
        assert!(output.status.success(), "{args:?}: {}", output.status);
    }
    dsh.wait_for_no_processes();
}

#[test]
fn a_closed_pipe_changes_no_verdict() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    for (line, status) in
        [("plugin update lab", 0), ("plugin check lab --strict", 1), ("tool call fail --json", 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = dsh.command(line.split(' ')).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}");
    }
}

#[test]
fn the_mcp_server_leaves_its_pipes_blocking() {
    let (dsh, (_reader, writer)) = (Dsh::new(), std::io::pipe().unwrap());
    let mut command = dsh.command(["mcp"]);
    command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap());
    assert!(command.output().unwrap().status.success());
    assert!(!rustix::fs::fcntl_getfl(writer).unwrap().contains(rustix::fs::OFlags::NONBLOCK));
}
