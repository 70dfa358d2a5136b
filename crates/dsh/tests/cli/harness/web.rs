//! A running `dsh web`, and an HTTP client that can send any header.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use rustix::process::Signal;
use serde_json::{Value, json};

use super::run::Capture;
use super::{Dsh, Run, Running, assert_mentions, deadline, wait_until};

const PROFILE_LOCK: &str = "home/locks/default";

pub struct Web {
    pub server: Running,
    /// As it was printed, with the token.
    pub link: String,
    /// As in `127.0.0.1:3080`.
    pub address: String,
    /// As in `name=value`.
    pub cookie: String,
}

impl Dsh {
    #[track_caller]
    pub fn web(&self) -> Web {
        Web::start(&mut self.command(["web"]))
    }

    /// Holds the default profile as another dsh does while it saves, until the result is dropped.
    pub fn lock_profile(&self) -> File {
        let lock = File::open(self.path(PROFILE_LOCK)).unwrap();
        lock.lock().unwrap();
        lock
    }

    #[track_caller]
    pub fn wait_for_a_save_to_wait(&self) {
        wait_until("dsh to open the profile's lock", || {
            let folders = self.processes().into_iter().flat_map(|it| fs::read_dir(it.join("fd")));
            let mut open = folders.flatten().flatten().flat_map(|file| file.path().read_link());
            open.any(|file| file == self.path(PROFILE_LOCK))
        });
    }
}

impl Web {
    /// Starts the command on a free port, and signs in.
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        let server = Running::start(command.args(["--port", "0", "--no-open"]));
        let line = server.first_line();
        let link = line.rsplit(' ').next().unwrap().to_owned();
        let (address, query) = link.trim_start_matches("http://").split_once('/').expect(&line);
        let (address, path) = (address.to_owned(), format!("/{query}"));
        let mut web = Self { server, link, address, cookie: String::new() };
        web.cookie = web.get(&path).header("set-cookie").split(';').next().unwrap().to_owned();
        web
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Response {
        self.send("GET", path, "")
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: impl ToString) -> Response {
        self.send("POST", path, body)
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, body: impl ToString) -> Response {
        Response::read(self.begin(method, path, &[], &body.to_string()))
    }

    /// A request with these headers in place of the usual ones.
    #[track_caller]
    pub fn send_with(&self, method: &str, path: &str, headers: &[(&str, &str)]) -> Response {
        Response::read(self.begin(method, path, headers, ""))
    }

    /// Sends a request, and leaves its response unread. HTTP/1.0 spares us chunked bodies.
    pub fn begin(&self, method: &str, path: &str, own: &[(&str, &str)], body: &str) -> TcpStream {
        let usual = [
            ("Host", self.address.as_str()),
            ("Cookie", &self.cookie),
            ("Content-Type", "application/json"),
            ("Content-Length", &body.len().to_string()),
        ];
        let kept = usual.iter().filter(|(name, _)| own.iter().all(|(other, _)| other != name));
        let head: String =
            kept.chain(own).map(|(key, text)| format!("{key}: {text}\r\n")).collect();
        let mut socket = TcpStream::connect(&self.address).unwrap();
        let request = format!("{method} {path} HTTP/1.0\r\n{head}\r\n{body}");
        socket.write_all(request.as_bytes()).unwrap();
        socket
    }

    /// The events from now on.
    #[track_caller]
    pub fn events(&self) -> Events {
        let events = Events(Capture::start(self.begin("GET", "/api/events", &[], "")));
        wait_until("the event stream to open", || events.0.text().contains("retry"));
        events
    }

    /// Gets `path` until its JSON is as wanted.
    #[track_caller]
    pub fn wait_for(&self, path: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let mut json = Value::Null;
        wait_until(path, || {
            json = self.get(path).json();
            is_wanted(&json)
        });
        json
    }

    /// Sends the first message of a session, and gives that session's route.
    #[track_caller]
    pub fn begin_session(&self, text: &str) -> String {
        let receipt = self.post("/api/sessions", json!({ "text": text })).json();
        format!("/api/sessions/{}", receipt["id"].as_str().unwrap())
    }

    /// The session at that route, once it is idle.
    #[track_caller]
    pub fn finished(&self, session: &str) -> Value {
        self.wait_for(session, |session| session["running"] == false)
    }

    /// The first card at that route, once there is one.
    #[track_caller]
    pub fn card(&self, path: &str) -> Value {
        self.wait_for(path, |open| open[0].is_object())[0].take()
    }

    #[track_caller]
    pub fn terminate(self) -> Run {
        self.end_with(Signal::TERM)
    }

    pub fn end_with(self, signal: Signal) -> Run {
        self.server.signal(signal);
        self.server.finish()
    }
}

pub struct Events(Capture);

impl Events {
    /// The data of the first event of this name that is as wanted.
    #[track_caller]
    pub fn wait_for(&self, name: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let (start, mut found) = (format!("event: {name}\ndata: "), None);
        wait_until(&format!("a `{name}` event"), || {
            let text = self.0.text();
            let data = text.split("\n\n").filter_map(|event| event.strip_prefix(&start));
            found = data.filter_map(|data| serde_json::from_str(data).ok()).find(&is_wanted);
            found.is_some()
        });
        found.unwrap()
    }
}

pub struct Response {
    head: String,
    pub body: Vec<u8>,
}

impl Response {
    #[track_caller]
    pub fn read(mut socket: TcpStream) -> Self {
        let mut bytes = Vec::new();
        socket.set_read_timeout(Some(deadline())).unwrap();
        socket.read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").expect("a response");
        Self { body: bytes.split_off(end + 4), head: String::from_utf8(bytes).unwrap() }
    }

    #[track_caller]
    pub fn is(&self, status: u16) -> &Self {
        assert_eq!(self.head[9..12], status.to_string(), "{}{:.2000}", self.head, self.text());
        self
    }

    /// The value of a header, given its lower-case name; empty if it is absent.
    pub fn header(&self, name: &str) -> &str {
        let value = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or_default()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// The body of a success.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.is(200).body).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, status: u16, cause: &str) {
        let body: Value = serde_json::from_slice(&self.is(status).body).unwrap();
        assert_mentions(body["error"]["message"].as_str().unwrap(), cause);
    }
}
