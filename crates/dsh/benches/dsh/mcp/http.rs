//! Many clients over HTTP, on one thread. Each has a connection, and one request at a time.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use axum::body::{Body, to_bytes};
use futures_util::future::join_all;
use hyper::client::conn::http1::{self, SendRequest};
use hyper::{HeaderMap, Request, Uri};
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use serde_json::json;
use tokio::net::TcpStream;
use tokio::runtime::Runtime;

use super::messages::{INITIALIZED, REVISION, hello, sum_in, write_addition};
use crate::process::Tree;

const SESSION: &str = "mcp-session-id";

pub struct Clients {
    // Before `server`, so that they close first.
    connections: Vec<Connection>,
    runtime: Runtime,
    pub server: Tree,
}

/// The first line that a server prints.
#[derive(Deserialize)]
struct Address {
    url: String,
    token: String,
}

struct Connection {
    requests: SendRequest<Body>,
    headers: HeaderMap,
    next_id: usize,
}

impl Clients {
    /// Starts a server, and has `count` clients shake hands with it.
    pub fn start(command: &mut Command, count: usize) -> Self {
        let mut server = Tree::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let line = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let address = serde_json::from_str(&line.expect("its address").unwrap()).unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let connections = (0..count).map(|_| runtime.block_on(Connection::open(&address)));
        Self { connections: connections.collect(), runtime, server }
    }

    /// Has each make `calls` different additions. Gives the calls per second of all, and the
    /// microseconds of CPU time that the server has spent on each call.
    pub fn load(&mut self, calls: usize) -> [f64; 2] {
        let (before, start) = (self.server.cpu_microseconds(), Instant::now());
        self.runtime.block_on(join_all(self.connections.iter_mut().map(|it| it.add(calls))));
        let calls = (calls * self.connections.len()) as f64;
        [calls / start.elapsed().as_secs_f64(), (self.server.cpu_microseconds() - before) / calls]
    }
}

impl Connection {
    async fn open(Address { url, token }: &Address) -> Self {
        let host = url.parse::<Uri>().unwrap().authority().unwrap().to_string();
        let stream = TcpStream::connect(&host).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (requests, connection) = http1::handshake(TokioIo::new(stream)).await.unwrap();
        tokio::spawn(connection);
        let mut this = Self { requests, headers: HeaderMap::new(), next_id: 1 };
        this.set("host", &host);
        this.set("authorization", &format!("Bearer {token}"));
        this.set("accept", "application/json, text/event-stream");
        this.set("content-type", "application/json");
        let hello = json!({ "jsonrpc": "2.0", "id": 0, "method": "initialize", "params": hello() });
        this.post(hello.to_string()).await;
        this.set("mcp-protocol-version", REVISION);
        this.post(INITIALIZED).await;
        this
    }

    fn set(&mut self, header: &'static str, value: &str) {
        self.headers.insert(header, value.parse().unwrap());
    }

    async fn add(&mut self, calls: usize) {
        for _ in 0..calls {
            let (id, mut call) = (self.next_id, Vec::new());
            self.next_id += 1;
            write_addition(&mut call, id);
            let answer = self.post(call).await;
            // A server may answer in an event.
            let event = answer.lines().rev().find_map(|line| line.strip_prefix("data: "));
            assert_eq!(sum_in(event.unwrap_or(&answer)), Some(id));
        }
    }

    async fn post(&mut self, body: impl Into<Body>) -> String {
        let mut request = Request::post("/mcp").body(body.into()).unwrap();
        *request.headers_mut() = self.headers.clone();
        self.requests.ready().await.unwrap();
        let (head, body) = self.requests.send_request(request).await.unwrap().into_parts();
        if let Some(session) = head.headers.get(SESSION) {
            self.headers.insert(SESSION, session.clone());
        }
        let body = to_bytes(Body::new(body), usize::MAX).await.unwrap();
        let text = String::from_utf8(body.into()).unwrap();
        assert!(head.status.is_success(), "{}: {text}", head.status);
        text
    }
}
