//! An MCP client over stdio that costs less than any server: one thread, and blocking pipes. Like
//! most real ones, it offers elicitation and sends a progress token with each call.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::measure::since;
use crate::process::Tree;
use crate::profiles::ADD;

pub struct Client {
    // Before `server`, so that they close first.
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    pub server: Tree,
    line: String,
    next_id: usize,
}

/// As much of a message as it takes to check a sum.
#[derive(Deserialize)]
struct Message {
    id: Option<usize>,
    result: Option<Answer>,
}

#[derive(Deserialize)]
struct Answer {
    #[serde(rename = "structuredContent")]
    value: Sum,
}

#[derive(Deserialize)]
struct Sum {
    result: f64,
}

impl Client {
    /// Starts a server and shakes hands.
    pub fn start(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Tree::start(command);
        let input = server.0.stdin.take().unwrap();
        let output = BufReader::with_capacity(1 << 16, server.0.stdout.take().unwrap());
        let mut client = Self { input, output, server, line: String::new(), next_id: 1 };
        let me = json!({ "name": "bench", "version": "1" });
        let offers = json!({ "elicitation": {} });
        let hello =
            json!({ "protocolVersion": "2025-06-18", "capabilities": offers, "clientInfo": me });
        client.request("initialize", hello);
        client.send(json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }));
        client
    }

    /// Also gives the milliseconds from the start of the process to its first sum.
    pub fn first_result(command: &mut Command) -> (f64, Self) {
        let start = Instant::now();
        let mut client = Self::start(command);
        client.add(1, 1);
        (since(start), client)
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

    /// Makes `calls` different additions, `in_flight` at a time, and gives the calls per second.
    pub fn add(&mut self, calls: usize, in_flight: usize) -> f64 {
        let (first, start) = (self.next_id, Instant::now());
        let (mut answered, mut count, mut batch) = (vec![false; calls], 0, Vec::new());
        while count < calls {
            // Answers that came together are replaced in one write.
            if !self.output.buffer().contains(&b'\n') {
                let end = first + calls.min(count + in_flight);
                (self.next_id..end).for_each(|id| write_addition(&mut batch, id));
                self.input.write_all(&batch).unwrap();
                self.next_id = end;
                batch.clear();
            }
            if let Some(id) = self.read_sum() {
                assert!(!std::mem::replace(&mut answered[id - first], true), "two answers to {id}");
                count += 1;
            }
        }
        calls as f64 / start.elapsed().as_secs_f64()
    }

    /// The id of a correct answer, or nothing for a notification.
    fn read_sum(&mut self) -> Option<usize> {
        self.read_line();
        match serde_json::from_str(&self.line) {
            Ok(Message { id: None, .. }) if self.line.contains("notifications/") => None,
            Ok(Message { id: Some(id), result: Some(it) })
                if it.value.result == id as f64 + 2.0 =>
            {
                Some(id)
            }
            _ => panic!("a wrong answer: {}", self.line),
        }
    }

    fn send(&mut self, message: Value) {
        self.input.write_all(format!("{message}\n").as_bytes()).unwrap();
    }

    fn read_line(&mut self) {
        self.line.clear();
        assert_ne!(self.output.read_line(&mut self.line).unwrap(), 0, "the server has ended");
    }
}

fn write_addition(batch: &mut Vec<u8>, id: usize) {
    write!(batch, r#"{{"jsonrpc":"2.0","id":{id},"method":"tools/call","params":"#).unwrap();
    write!(batch, r#"{{"_meta":{{"progressToken":{id}}},"#).unwrap();
    writeln!(batch, r#""name":"{ADD}","arguments":{{"a":{id},"b":2}}}}}}"#).unwrap();
}
