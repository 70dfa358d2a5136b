//! `dsh mcp --http`.

use std::fs::{self, Permissions};
use std::io::Write;
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use rustix::process::Signal;
use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};
use serde_json::{Value, json};

use crate::harness::{Dsh, Plugin, Response, Run, Running, assert_mentions, wait_until};

pub const TOKEN: &str = "open-sesame";
const OLDER: [&str; 4] = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];
pub const NEWEST: &str = "2026-07-28";

pub struct Replica {
    pub process: Running,
    pub client: Client,
}

/// Sends each request on a connection of its own. HTTP/1.0 spares us chunked bodies.
#[derive(Clone)]
pub struct Client {
    pub address: String,
    headers: Vec<(&'static str, String)>,
}

impl Replica {
    #[track_caller]
    pub fn start(dsh: &Dsh, address: &str, options: &[&str]) -> Self {
        Self::of(dsh.command(["mcp", "--http", address]).args(options).env("DSH_MCP_TOKEN", TOKEN))
    }

    #[track_caller]
    pub fn of(command: &mut Command) -> Self {
        let process = Running::start(command);
        let line = process.first_line();
        let client = Client::of(line.split('/').nth(2).expect(&line));
        wait_until("readiness", || client.get("/readyz").text() == "ready\n");
        Self { process, client }
    }

    pub fn url(&self) -> String {
        format!("http://{}/mcp", self.client.address)
    }

    #[track_caller]
    pub fn stop(self) -> Run {
        self.process.signal(Signal::TERM);
        self.process.finish()
    }
}

impl Client {
    pub fn of(address: &str) -> Self {
        Self { address: address.into(), headers: Vec::new() }
            .with("Host", address)
            .with("Authorization", &format!("Bearer {TOKEN}"))
            .with("Accept", "application/json, text/event-stream")
            .with("Content-Type", "application/json")
    }

    /// An empty value leaves the header out.
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(other, _)| *other != name);
        client.headers.extend((!value.is_empty()).then(|| (name, value.to_owned())));
        client
    }

    pub fn send(&self, line: &str, length: usize, body: &str) -> TcpStream {
        let head: String =
            self.headers.iter().map(|(key, text)| format!("{key}: {text}\r\n")).collect();
        let mut socket = TcpStream::connect(&self.address).unwrap();
        let request = format!("{line} HTTP/1.0\r\n{head}Content-Length: {length}\r\n\r\n{body}");
        socket.write_all(request.as_bytes()).unwrap();
        socket
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Response {
        Response::read(self.send(&format!("GET {path}"), 0, ""))
    }

    #[track_caller]
    pub fn post(&self, body: &str) -> Response {
        Response::read(self.send("POST /mcp", body.len(), body))
    }

    pub fn begin(&self, method: &str, params: Value) -> TcpStream {
        let body =
            json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }).to_string();
        self.send("POST /mcp", body.len(), &body)
    }

    #[track_caller]
    pub fn request(&self, method: &str, params: Value) -> Response {
        Response::read(self.begin(method, params))
    }

    pub fn holding(&self, token: &str) -> Self {
        self.with("Authorization", &format!("Bearer {token}"))
    }

    #[track_caller]
    pub fn list(&self) -> Response {
        self.request("tools/list", json!({}))
    }

    #[track_caller]
    pub fn call(&self, tool: &str, args: Value) -> String {
        text(&self.request("tools/call", json!({ "name": tool, "arguments": args })))
    }

    /// A call as the newest revision makes it, from a client that can show forms.
    #[track_caller]
    pub fn call_in(&self, revision: &str, mut params: Value) -> Response {
        params["_meta"]["io.modelcontextprotocol/clientCapabilities"] =
            json!({ "elicitation": {} });
        if revision == NEWEST {
            params["_meta"]["io.modelcontextprotocol/protocolVersion"] = NEWEST.into();
        }
        let client = self.with("MCP-Protocol-Version", revision).with("Mcp-Method", "tools/call");
        client.with("Mcp-Name", params["name"].as_str().unwrap()).request("tools/call", params)
    }

    /// Makes a call that needs approval, and gives it back with the user's yes.
    #[track_caller]
    pub fn approved(&self, mut call: Value) -> Value {
        call["requestState"] =
            self.call_in(NEWEST, call.clone()).json()["result"]["requestState"].take();
        call["inputResponses"] = json!({ "approval": { "action": "accept" } });
        call
    }

    #[track_caller]
    fn wait_for_metric(&self, line: &str) {
        wait_until(line, || self.get("/metrics").text().lines().any(|shown| shown == line));
    }
}

#[track_caller]
pub fn text(response: &Response) -> String {
    let reply = response.json();
    reply["result"]["content"][0]["text"].as_str().unwrap_or_else(|| panic!("{reply}")).to_owned()
}

/// `hold` runs until the file `release` exists, or it is cancelled.
fn user() -> Dsh {
    let source = "import { existsSync, writeFileSync } from 'node:fs';
    export function apply(ctx) {
        const tool = (name, execute) =>
            ctx.tools.register({ name, description: name, execute, isConcurrencySafe: () => true });
        tool('echo', ({ text }) => text);
        tool('fail', ({ text }) => { throw new Error(text); });
        tool('crash', () => process.exit(3));
        tool('token', () => process.env.DSH_MCP_TOKEN ?? 'unset');
        tool('store', (_, call) => {
            writeFileSync(`${ctx.dataDir}/kept`, '');
            call.attach('image/png', 'png');
            return 'stored';
        });
        tool('hold', async (_, call) => {
            console.log('holding');
            call.progress(1);
            while (!existsSync('release') && !call.signal.aborted) await new Promise((go) => setTimeout(go, 5));
            console.log(call.signal.aborted ? 'told to stop' : 'released');
            return 'done';
        });
    }";
    Dsh::with(Plugin::script("team", "index.mjs", source))
}

fn serve(dsh: &Dsh, options: &[&str]) -> Replica {
    Replica::start(dsh, "127.0.0.1:0", options)
}

fn hold(server: &Replica, meta: Value) -> TcpStream {
    let call = server.client.begin("tools/call", json!({ "name": "hold", "_meta": meta }));
    server.process.wait_for("holding");
    call
}

#[test]
fn every_revision_is_served_without_a_session() {
    let dsh = user();
    let (first, second) = (serve(&dsh, &[]), serve(&dsh, &[]));
    for revision in OLDER {
        let client = json!({ "name": "test", "version": "1" });
        let hello =
            json!({ "protocolVersion": revision, "capabilities": {}, "clientInfo": client });
        let response = first.client.request("initialize", hello);
        assert_eq!(response.header("mcp-session-id"), "");
        assert_eq!(response.json()["result"]["protocolVersion"], revision);
        let silent = json!({ "tools": {}, "prompts": {}, "resources": {} });
        assert_eq!(response.json()["result"]["capabilities"], silent);
    }
    for revision in OLDER.into_iter().chain([NEWEST]) {
        let call = json!({ "name": "echo", "arguments": { "text": revision } });
        assert_eq!(text(&second.client.call_in(revision, call)), revision);
    }
    first.client.get("/mcp").is(405);
}

#[test]
fn only_the_newest_revision_can_be_asked_for_approval() {
    let dsh = user();
    dsh.run(["tool", "ask", "echo"]).success();
    let server = serve(&dsh, &[]);
    let call = json!({ "name": "echo", "arguments": { "text": "approved" } });
    for revision in OLDER {
        assert_mentions(&text(&server.client.call_in(revision, call.clone())), "DENIED");
    }
    let call = server.client.approved(call);
    assert_eq!(text(&server.client.call_in(NEWEST, call)), "approved");
}

#[test]
fn any_replica_takes_an_approval_but_only_for_the_call_that_was_shown() {
    let dsh = user();
    dsh.run(["tool", "ask", "echo"]).success();
    let (asker, other) = (serve(&dsh, &[]), serve(&dsh, &[]));
    let call = json!({ "name": "echo", "arguments": { "text": "shown", "n": 1 } });
    let ask = || asker.client.call_in(NEWEST, call.clone()).json()["result"]["requestState"].take();
    // More than a server would keep waiting.
    for _ in 0..70 {
        ask();
    }
    let answer = |action: &str, shown: &str| {
        let (arguments, action) = (json!({ "n": 1, "text": shown }), json!({ "action": action }));
        let call = json!({ "name": "echo", "arguments": arguments, "requestState": ask(),
            "inputResponses": { "approval": action } });
        text(&other.client.call_in(NEWEST, call))
    };
    assert_eq!(answer("accept", "shown"), "shown");
    assert_mentions(&answer("decline", "shown"), "DENIED");
    assert_mentions(&answer("accept", "changed"), "DENIED");
}

#[test]
fn the_given_token_is_required_and_kept_from_plugins() {
    let dsh = user();
    let server = serve(&dsh, &[]);
    for wrong in ["", "Bearer", "Bearer open", "Bearer open-sesame2", "Basic open-sesame"] {
        let response = server.client.with("Authorization", wrong).list();
        response.refuses(401, "token");
        assert_eq!(response.header("www-authenticate"), "Bearer");
    }
    assert_eq!(server.client.call("token", json!({})), "unset");
    server.stop().success().never_says(TOKEN);
}

#[test]
fn a_token_is_generated_and_printed_but_not_logged() {
    let dsh = Dsh::new();
    let server = Replica::of(
        dsh.command(["mcp", "--http", "127.0.0.1:0", "--json"]).env("DSH_MCP_TOKEN", ""),
    );
    let printed: Value = serde_json::from_str(&server.process.first_line()).unwrap();
    let token = printed["token"].as_str().unwrap();
    server.client.with("Authorization", "").list().is(401);
    server.client.with("Authorization", &format!("Bearer {token}")).list().is(200);
    assert!(!server.stop().success().stderr.contains(token));
}

#[test]
fn no_auth_is_for_loopback_only() {
    let dsh = Dsh::new();
    serve(&dsh, &["--no-auth"]).client.with("Authorization", "").list().is(200);
    dsh.run(["mcp", "--http", "0.0.0.0:0", "--no-auth"]).exits(2).warns("loopback");
}

#[test]
fn a_foreign_host_or_origin_is_refused_unless_trusted() {
    let dsh = Dsh::new();
    let server = serve(&dsh, &["--trusted-host", "tools.example"]);
    let client = &server.client;
    client.with("Host", "other.example").list().refuses(403, "Host");
    client.with("Host", "other.example").get("/metrics").is(403);
    for origin in ["http://other.example", "null", "http://localhost:1"] {
        client.with("Origin", origin).list().refuses(403, "Origin");
    }
    client.with("Origin", &format!("http://{}", client.address)).list().is(200);
    client.with("Host", "tools.example").with("Origin", "https://tools.example").list().is(200);
}

#[test]
fn a_large_or_malformed_body_is_refused() {
    let dsh = Dsh::new();
    let server = serve(&dsh, &[]);
    Response::read(server.client.send("POST /mcp", 33 << 20, "")).refuses(413, "32 MiB");
    assert_mentions(
        &Response::read(server.client.send("POST /mcp", 1, "{")).is(400).text(),
        "error",
    );
    server.client.list().is(200);
}

#[test]
fn a_client_that_accepts_anything_is_served() {
    let dsh = Dsh::new();
    let server = serve(&dsh, &[]);
    for (types, status) in
        [("*/*", 200), ("text/html, */*;q=0.8", 200), ("", 200), ("text/html", 406)]
    {
        server.client.with("Accept", types).list().is(status);
    }
}

#[test]
fn overload_is_refused_and_not_queued() {
    let dsh = user();
    let server = serve(&dsh, &["--max-in-flight", "1"]);
    let held = hold(&server, json!({}));
    let refusal = server.client.list();
    refusal.refuses(503, "limit of 1");
    assert_eq!(refusal.header("retry-after"), "1");
    server.client.with("Authorization", "").with("Host", "probe").get("/healthz").is(200);
    dsh.write("release", "");
    assert_eq!(text(&Response::read(held)), "done");
    server.client.wait_for_metric("dsh_http_requests_in_flight 0");
    server.client.wait_for_metric(r#"dsh_http_refusals_total{status="503"} 1"#);
    server.client.list().is(200);
}

#[test]
fn a_client_that_disconnects_cancels_its_call() {
    let dsh = user();
    // With a progress token, the response has already begun.
    for meta in [json!({}), json!({ "progressToken": 1 })] {
        let server = serve(&dsh, &[]);
        drop(hold(&server, meta));
        server.process.wait_for("told to stop");
        server.client.wait_for_metric(
            r#"dsh_tool_calls_total{tool="hold",plugin="team",outcome="ABORTED"} 1"#,
        );
        server.client.wait_for_metric("dsh_http_requests_in_flight 0");
    }
}

#[test]
fn metrics_count_calls_latency_and_restarts() {
    let dsh = user();
    let server = serve(&dsh, &[]);
    assert_mentions(&server.client.call("crash", json!({})), "PLUGIN_CRASHED");
    assert_eq!(server.client.call("echo", json!({ "text": "back" })), "back");
    assert_mentions(&server.client.call("invented", json!({})), "UNKNOWN_TOOL");
    for line in [
        r#"dsh_tool_calls_total{tool="echo",plugin="team",outcome="OK"} 1"#,
        r#"dsh_tool_calls_total{tool="crash",plugin="team",outcome="PLUGIN_CRASHED"} 1"#,
        r#"dsh_tool_calls_total{tool="",plugin="",outcome="UNKNOWN_TOOL"} 1"#,
        r#"dsh_tool_call_duration_seconds_count{tool="echo",plugin="team"} 1"#,
        r#"dsh_plugin_restarts_total{plugin="team"} 1"#,
    ] {
        server.client.wait_for_metric(line);
    }
}

#[test]
fn the_log_is_json_without_arguments_or_results() {
    let dsh = user();
    let server = serve(&dsh, &[]);
    for tool in ["echo", "fail"] {
        assert_mentions(&server.client.call(tool, json!({ "text": "private" })), "private");
    }
    let run = server.stop();
    let lines = run.success().never_says("private").never_says(TOKEN).stderr.lines();
    let lines: Vec<Value> = lines.map(|line| serde_json::from_str(line).expect(line)).collect();
    let calls = lines.iter().filter(|line| line["event"] == "call");
    let calls: Vec<_> = calls.map(|call| [&call["tool"], &call["outcome"]]).collect();
    assert_eq!(json!(calls), json!([["echo", "OK"], ["fail", "TOOL_FAILED"]]));
}

#[test]
fn sigterm_lets_a_running_call_finish() {
    let dsh = user();
    dsh.limit("drainMs: 40000");
    let server = serve(&dsh, &[]);
    let held = hold(&server, json!({}));
    server.process.signal(Signal::TERM);
    server.process.wait_for("draining");
    dsh.write("release", "");
    assert_eq!(text(&Response::read(held)), "done");
    server.process.finish().success();
    dsh.wait_for_no_processes();
}

#[test]
fn a_call_that_outlasts_the_drain_is_cancelled() {
    let dsh = user();
    dsh.limit("drainMs: 50");
    let server = serve(&dsh, &[]);
    let _held = hold(&server, json!({}));
    server.stop().success().says("told to stop").says(r#""tool":"hold","plugin":"team""#);
    dsh.wait_for_no_processes();
}

#[test]
fn it_runs_from_a_read_only_home() {
    let dsh = user();
    let set_modes = |mode| {
        for entry in walkdir::WalkDir::new(dsh.path("home")) {
            fs::set_permissions(entry.unwrap().path(), Permissions::from_mode(mode)).unwrap();
        }
    };
    set_modes(0o555);
    // Root ignores modes, unless it gives that up; this thread does so for its children.
    let serve_as_a_user = || {
        if rustix::process::geteuid().is_root() {
            remove_capability_from_bounding_set(CapabilitySet::DAC_OVERRIDE).unwrap();
        }
        Run::of(dsh.program("touch").arg("home/probe")).exits(1);
        let server = serve(&dsh, &[]);
        assert_eq!(server.client.call("store", json!({})), "stored");
        server.stop().success().warns("read-only");
    };
    std::thread::scope(|scope| scope.spawn(serve_as_a_user).join()).unwrap();
    set_modes(0o755);
}
