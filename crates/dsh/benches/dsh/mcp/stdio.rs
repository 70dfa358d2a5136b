//! A client over stdio: one thread, and blocking pipes.

use std::fmt::Display;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};

use super::messages::{INITIALIZED, hello, sum_in, write_addition};
use crate::measure::since;
use crate::process::Tree;

pub struct Client {
    // Before `server`, so that they close first.
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    pub server: Tree,
    line: String,
    next_id: usize,
}

impl Client {
    /// Starts a server and shakes hands.
    pub fn start(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Tree::start(command);
        let input = server.0.stdin.take().unwrap();
        let output = BufReader::with_capacity(1 << 16, server.0.stdout.take().unwrap());
        let mut client = Self { input, output, server, line: String::new(), next_id: 1 };
        client.request("initialize", hello());
        client.send(INITIALIZED);
        client
    }

    /// Also gives the milliseconds from the start of the process to its first sum.
    pub fn first_result(command: &mut Command) -> (f64, Self) {
        let start = Instant::now();
        let mut client = Self::start(command);
        client.add(1, 1);
        (since(start), client)
    }

    /// [`Self::request`], for a call.
    pub fn call(&mut self, name: &str, arguments: Value) -> (f64, Value) {
        let meta = json!({ "progressToken": self.next_id });
        self.request("tools/call", json!({ "name": name, "arguments": arguments, "_meta": meta }))
    }

    /// The milliseconds until the answer had been read, and its result.
    pub fn request(&mut self, method: &str, params: Value) -> (f64, Value) {
        let (id, start) = (self.next_id, Instant::now());
        self.next_id += 1;
        self.send(json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params }));
        loop {
            self.read_line();
            let time = since(start);
            let mut message: Value = serde_json::from_str(&self.line).unwrap();
            if message["id"] == id {
                assert!(message["result"].is_object(), "{:.500}", self.line);
                return (time, message["result"].take());
            }
        }
    }

    /// [`Self::add`], and the microseconds of CPU time that the server has spent on each call.
    pub fn load(&mut self, calls: usize, in_flight: usize) -> [f64; 2] {
        let before = self.server.cpu_microseconds();
        let rate = self.add(calls, in_flight);
        [rate, (self.server.cpu_microseconds() - before) / calls as f64]
    }

    /// Makes `calls` different additions, `in_flight` at a time, and gives the calls per second.
    pub fn add(&mut self, calls: usize, in_flight: usize) -> f64 {
        let (first, start) = (self.next_id, Instant::now());
        let (mut answered, mut count, mut batch) = (vec![false; calls], 0, Vec::new());
        while count < calls {
            // Answers that came together are replaced in one write.
            if !self.output.buffer().contains(&b'\n') {
                let end = first + calls.min(count + in_flight);
                for id in self.next_id..end {
                    write_addition(&mut batch, id);
                }
                self.input.write_all(&batch).unwrap();
                self.next_id = end;
                batch.clear();
            }
            self.read_line();
            if let Some(id) = sum_in(&self.line) {
                assert!(!std::mem::replace(&mut answered[id - first], true), "two answers to {id}");
                count += 1;
            }
        }
        calls as f64 / start.elapsed().as_secs_f64()
    }

    fn send(&mut self, message: impl Display) {
        self.input.write_all(format!("{message}\n").as_bytes()).unwrap();
    }

    fn read_line(&mut self) {
        self.line.clear();
        assert_ne!(self.output.read_line(&mut self.line).unwrap(), 0, "the server has ended");
    }
}
