use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use super::run::Capture;
use super::{Dsh, Run, deadline, wait_until};

pub type Id = u64;

/// A client of `dsh mcp` that writes JSON-RPC by hand. Dropping it kills the server.
pub struct Mcp {
    child: Child,
    stdin: Mutex<Option<ChildStdin>>,
    last_id: AtomicU64,
    inbox: Arc<(Mutex<Inbox>, Condvar)>,
    reader: JoinHandle<()>,
    stderr: Capture,
}

/// What the server has sent, and nobody has taken yet.
#[derive(Default)]
struct Inbox {
    replies: HashMap<Id, Value>,
    /// Notifications, requests, and errors without an id.
    others: Vec<Value>,
    has_ended: bool,
}

impl Dsh {
    pub fn mcp(&self) -> Mcp {
        Mcp::start(&mut self.command(["mcp"]))
    }
}

impl Mcp {
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        let mcp = Self::uninitialized(command);
        mcp.initialize("2025-11-25");
        mcp
    }

    pub fn uninitialized(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let inbox = Arc::new((Mutex::new(Inbox::default()), Condvar::new()));
        let (stdout, shared) = (child.stdout.take().unwrap(), inbox.clone());
        let reader = thread::spawn(move || {
            for line in BufReader::new(stdout).lines().map_while(Result::ok) {
                let Ok(message) = serde_json::from_str::<Value>(&line) else { break };
                let mut inbox = shared.0.lock().unwrap();
                match message["id"].as_u64().filter(|_| message["method"].is_null()) {
                    Some(id) => _ = inbox.replies.insert(id, message),
                    None => inbox.others.push(message),
                }
                shared.1.notify_all();
            }
            shared.0.lock().unwrap().has_ended = true;
            shared.1.notify_all();
        });
        let (stdin, stderr) = (child.stdin.take(), Capture::start(child.stderr.take().unwrap()));
        Self { child, stdin: Mutex::new(stdin), last_id: AtomicU64::new(0), inbox, reader, stderr }
    }

    /// Returns the server's answer.
    #[track_caller]
    pub fn initialize(&self, revision: &str) -> Value {
        self.initialize_with(revision, json!({}))
    }

    #[track_caller]
    pub fn initialize_with(&self, revision: &str, capabilities: Value) -> Value {
        let client = json!({ "name": "test", "version": "1" });
        let hello = json!({ "protocolVersion": revision, "capabilities": capabilities, "clientInfo": client });
        let result = self.reply(self.request("initialize", hello)).result();
        self.notify("notifications/initialized", json!({}));
        result
    }

    pub fn send_line(&self, line: impl AsRef<[u8]>) {
        let line = [line.as_ref(), b"\n"].concat();
        self.stdin.lock().unwrap().as_mut().unwrap().write_all(&line).unwrap();
    }

    pub fn request(&self, method: &str, params: Value) -> Id {
        let id = self.last_id.fetch_add(1, Ordering::Relaxed) + 1;
        let request = json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params });
        self.send_line(request.to_string());
        id
    }

    pub fn notify(&self, method: &str, params: Value) {
        self.send_line(json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    pub fn begin(&self, tool: &str, args: Value) -> Id {
        let meta = json!({ "example.com/trace": "1" });
        self.request("tools/call", json!({ "name": tool, "arguments": args, "_meta": meta }))
    }

    pub fn cancel(&self, id: Id) {
        self.notify("notifications/cancelled", json!({ "requestId": id }));
    }

    #[track_caller]
    pub fn reply(&self, id: Id) -> Reply {
        Reply(self.take(&format!("reply {id}"), |inbox| inbox.replies.remove(&id)))
    }

    /// Takes the reply to `id`, or a request that the server makes before it.
    #[track_caller]
    pub fn reply_or_request(&self, id: Id) -> Value {
        self.take(&format!("reply {id}"), |inbox| {
            let request = inbox.others.iter().position(|message| !message["id"].is_null());
            request.map(|found| inbox.others.remove(found)).or_else(|| inbox.replies.remove(&id))
        })
    }

    #[track_caller]
    pub fn call(&self, tool: &str, args: Value) -> Reply {
        self.reply(self.begin(tool, args))
    }

    #[track_caller]
    pub fn tools(&self) -> Vec<String> {
        let listing = self.reply(self.request("tools/list", json!({}))).result();
        let tools = listing["tools"].as_array().unwrap();
        tools.iter().map(|tool| tool["name"].as_str().unwrap().into()).collect()
    }

    /// Takes the oldest message of `method`, or with `null` the oldest error without an id.
    #[track_caller]
    pub fn notice(&self, method: impl Into<Value>) -> Value {
        let method = method.into();
        self.take(&method.to_string(), |inbox| {
            let found = inbox.others.iter().position(|message| message["method"] == method)?;
            Some(inbox.others.remove(found))
        })
    }

    /// Calls the lab until its code is at `version`. None of those calls may fail.
    #[track_caller]
    pub fn wait_for_version(&self, version: u32) {
        let what = format!("version {version}");
        wait_until(&what, || self.call("version", json!({})).value() == version);
    }

    #[track_caller]
    pub fn wait_for_list_change(&self) {
        self.notice("notifications/tools/list_changed");
    }

    #[track_caller]
    fn take(&self, what: &str, mut find: impl FnMut(&mut Inbox) -> Option<Value>) -> Value {
        let (inbox, arrived) = &*self.inbox;
        let mut found = None;
        drop(arrived.wait_timeout_while(inbox.lock().unwrap(), deadline(), |inbox| {
            found = find(inbox);
            found.is_none() && !inbox.has_ended
        }));
        match found {
            Some(message) => message,
            None => panic!("{what} never came; stderr:\n{:.4000}", self.log()),
        }
    }

    /// The server's stderr so far.
    pub fn log(&self) -> String {
        self.stderr.text()
    }

    #[track_caller]
    pub fn wait_for_log(&self, text: &str) {
        wait_until(text, || self.log().contains(text));
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn close_stdin(&self) {
        self.stdin.lock().unwrap().take();
    }

    /// Closes stdin and waits for the server. The run's stdout holds what nobody took.
    #[track_caller]
    pub fn finish(mut self) -> Run {
        self.close_stdin();
        wait_until("dsh mcp to end", || {
            let drained = self.reader.is_finished() && self.stderr.has_ended();
            drained && self.child.try_wait().unwrap().is_some()
        });
        let inbox = self.inbox.0.lock().unwrap();
        let left = inbox.replies.values().chain(&inbox.others);
        let stdout = left.map(|message| format!("{message}\n")).collect();
        Run {
            command: "mcp".into(),
            status: self.child.wait().unwrap(),
            stdout,
            stderr: self.stderr.text(),
        }
    }
}

impl Drop for Mcp {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A JSON-RPC response.
#[must_use = "assert how the request ended"]
pub struct Reply(pub Value);

impl Reply {
    #[track_caller]
    pub fn result(mut self) -> Value {
        assert!(self.0["result"].is_object(), "no result in {:.2000}", self.0.to_string());
        self.0["result"].take()
    }

    /// A call's value, or the text of its failure.
    #[track_caller]
    pub fn try_value(self) -> Result<Value, String> {
        let result = self.result();
        let text = result["content"][0]["text"].as_str().unwrap();
        match result["isError"] == true {
            true => Err(text.to_owned()),
            false => Ok(serde_json::from_str(text).unwrap_or_else(|_| text.into())),
        }
    }

    #[track_caller]
    pub fn value(self) -> Value {
        self.try_value().unwrap()
    }

    /// The text of a call that failed with `code`.
    #[track_caller]
    pub fn error(self, code: &str) -> String {
        let text = self.try_value().unwrap_err();
        assert!(text.starts_with(code), "not {code}: {text}");
        text
    }
}
