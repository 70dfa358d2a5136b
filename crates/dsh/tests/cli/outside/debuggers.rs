//! `--inspect`, with gdb and debugpy really attached to a confined plugin.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::installed;
use crate::author::debugging::{NO_TIME, told};
use crate::harness::{Dsh, Run, Running, deadline};

/// A call of a scaffold's `greet` that is waiting for its debugger.
fn waiting(lang: &str) -> (Dsh, Running) {
    let dsh = Dsh::new();
    dsh.run(["plugin", "new", "hi", "--lang", lang]).success();
    dsh.run(["plugin", "add", "./hi", "--sandbox"]).success();
    dsh.limit(NO_TIME);
    let call = dsh.spawn(["tool", "call", "greet", "name=Ada", "--inspect"]);
    (dsh, call)
}

#[track_caller]
fn assert_greets(call: Running) {
    let run = call.finish();
    run.success().warns("It stays confined, except").never_says("warning");
    assert_eq!(run.json(), json!({ "greeting": "Hello, Ada!" }));
}

#[test]
#[ignore = "needs gdb: run .ci/outside"]
fn gdb_stops_in_a_c_tool() {
    let (dsh, call) = waiting("c");
    let mut gdb = dsh.program(installed("bin/gdb").to_str().unwrap());
    gdb.env_remove("DEBUGINFOD_URLS").args(["-nx", "-batch", "-p", &told(&call, "gdb -p ")]);
    for command in ["break greet", "continue", "print args", "detach"] {
        gdb.args(["-ex", command]);
    }
    Run::of(&mut gdb).success().says("hit Breakpoint 1, greet").says("Ada");
    assert_greets(call);
}

/// An editor's end of the Debug Adapter Protocol.
struct Editor(BufReader<TcpStream>);

impl Editor {
    fn send(&mut self, command: &str, arguments: Value) {
        let body =
            json!({ "seq": 1, "type": "request", "command": command, "arguments": arguments });
        let body = body.to_string();
        write!(self.0.get_mut(), "Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    }

    /// The body of the next event or response of that name.
    fn receive(&mut self, name: &str) -> Value {
        loop {
            let mut head = String::new();
            while !head.ends_with("\r\n\r\n") {
                assert_ne!(self.0.read_line(&mut head).unwrap(), 0, "no `{name}` came");
            }
            let mut body = vec![0; head.split_whitespace().nth(1).unwrap().parse().unwrap()];
            self.0.read_exact(&mut body).unwrap();
            let mut message: Value = serde_json::from_slice(&body).unwrap();
            if message["event"] == name || message["command"] == name {
                return message["body"].take();
            }
        }
    }

    fn ask(&mut self, command: &str, arguments: Value) -> Value {
        self.send(command, arguments);
        self.receive(command)
    }
}

#[test]
#[ignore = "needs PyPI: run .ci/outside"]
fn debugpy_is_installed_and_stops_in_a_python_tool() {
    let (dsh, call) = waiting("python");
    let socket = TcpStream::connect(told(&call, "debugpy to ")).unwrap();
    socket.set_read_timeout(Some(deadline())).unwrap();
    let mut editor = Editor(BufReader::new(socket));
    editor.ask("initialize", json!({ "adapterID": "debugpy" }));
    editor.send("attach", json!({ "justMyCode": true }));
    editor.receive("initialized");
    let line = dsh.read("hi/tools.py").lines().count();
    let source = json!({ "path": dsh.path("hi/tools.py") });
    editor.ask("setBreakpoints", json!({ "source": source, "breakpoints": [{ "line": line }] }));
    editor.send("configurationDone", json!({}));
    let thread = json!({ "threadId": editor.receive("stopped")["threadId"] });
    let frame = editor.ask("stackTrace", thread.clone())["stackFrames"][0].take();
    let name = editor.ask("evaluate", json!({ "expression": "name", "frameId": frame["id"] }));
    assert_eq!((&frame["name"], &name["result"]), (&json!("greet"), &json!("'Ada'")));
    editor.send("continue", thread);
    assert_greets(call);
}
