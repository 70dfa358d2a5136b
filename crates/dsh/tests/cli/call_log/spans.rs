//! Spans, read off the wire by their fields' numbers. `outside` has a real collector take them.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};

use super::*;
use crate::harness::deadline;
use crate::mcp_http::{Replica, TOKEN};

const TRACE: &str = "0123456789abcdef0123456789abcdef";
const PARENT: &str = "00000000000000ff";

struct Collector {
    url: String,
    /// The head and the body of each.
    requests: Receiver<(String, Vec<u8>)>,
}

impl Collector {
    /// It answers with those statuses, and then with 200.
    fn start(statuses: &'static [u16]) -> Self {
        let (listener, (heard, requests)) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
        let url = format!("http://{}", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            for (index, client) in listener.incoming().flatten().enumerate() {
                let mut reader = BufReader::new(&client);
                let lines =
                    (&mut reader).lines().map_while(Result::ok).take_while(|it| !it.is_empty());
                let head = Vec::from_iter(lines).join("\n");
                let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
                let mut body = vec![0; length.unwrap().parse().unwrap()];
                reader.read_exact(&mut body).unwrap();
                let _ = heard.send((head, body));
                let status = statuses.get(index).unwrap_or(&200);
                write!(&client, "HTTP/1.1 {status} \r\nconnection: close\r\n\r\n").unwrap();
            }
        });
        Self { url, requests }
    }

    #[track_caller]
    fn spans(&self, count: usize) -> Vec<Value> {
        let mut spans = Vec::new();
        while spans.len() < count {
            let (_, body) = self.requests.recv_timeout(deadline()).unwrap();
            spans.extend(fields(&field(&field(&body, 1), 2), 2).iter().map(|it| span(it)));
        }
        spans
    }
}

/// Each field of that number in a protobuf message. A varint is given as its lowest byte.
fn fields(mut message: &[u8], number: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let varint = |bytes: &mut &[u8]| {
        let digits =
            bytes.split_off(..=bytes.iter().position(|byte| *byte < 128).unwrap()).unwrap();
        digits.iter().rev().fold(0, |sum, byte| sum << 7 | usize::from(byte & 127))
    };
    while !message.is_empty() {
        let key = varint(&mut message);
        let value = match key & 7 {
            0 => vec![varint(&mut message) as u8],
            kind => {
                let length = if kind == 1 { 8 } else { varint(&mut message) };
                message.split_off(..length).unwrap().to_vec()
            }
        };
        found.extend((key >> 3 == number).then_some(value));
    }
    found
}

fn field(message: &[u8], number: usize) -> Vec<u8> {
    fields(message, number).pop().unwrap_or_default()
}

fn span(bytes: &[u8]) -> Value {
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let [trace, id, parent] = [1, 2, 4].map(|number| hex::encode(field(bytes, number)));
    let mut span = json!({ "trace": trace, "id": id, "parent": parent, "state": text(field(bytes, 3)),
        "name": text(field(bytes, 5)), "kind": field(bytes, 6)[0], "status": field(&field(bytes, 15), 3) });
    for attribute in fields(bytes, 9) {
        span[text(field(&attribute, 1))] = text(field(&field(&attribute, 2), 1)).into();
    }
    span
}

#[test]
fn a_clients_call_continues_its_trace_and_a_nested_one_is_its_child() {
    let (dsh, collector) = (user(), Collector::start(&[]));
    let mcp = Mcp::start(dsh.command(["mcp"]).env("OTEL_EXPORTER_OTLP_ENDPOINT", &collector.url));
    let call = |tool, flags| {
        let meta =
            json!({ "traceparent": format!("00-{TRACE}-{PARENT}-{flags}"), "tracestate": "a=b" });
        drop(mcp.reply(mcp.request("tools/call", json!({ "name": tool, "_meta": meta }))));
    };
    call("outer", "00");
    call("outer", "01");
    call("broken", "malformed");
    call("nope", "01");
    let [inner, outer, broken, unknown] = collector.spans(4).try_into().unwrap();
    let expected = json!({
        "trace": TRACE, "id": inner["parent"], "parent": PARENT, "state": "a=b", "name": "tools/call outer",
        "kind": 2, "status": [], "mcp.method.name": "tools/call", "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": "outer", "jsonrpc.request.id": "3", "mcp.protocol.version": "2025-11-25",
        "network.transport": "pipe", "dsh.caller": "test", "dsh.plugin": "p", "dsh.outcome": "OK",
    });
    assert_eq!(outer, expected);
    assert_eq!(
        json!([inner["trace"], inner["name"], inner["kind"]]),
        json!([TRACE, "execute_tool inner", 1])
    );
    assert_eq!(
        json!([broken["parent"], broken["error.type"], broken["status"]]),
        json!(["", "tool_error", [2]])
    );
    assert!(broken["trace"] != TRACE && unknown["name"] == "tools/call");
}

#[test]
fn a_header_or_a_variable_names_the_parent_too() {
    let (dsh, collector, parent) =
        (user(), Collector::start(&[]), format!("00-{TRACE}-{PARENT}-01"));
    let traced = |args: &[&str]| {
        let mut command = dsh.command(args);
        command.env("OTEL_EXPORTER_OTLP_ENDPOINT", &collector.url).env("DSH_MCP_TOKEN", TOKEN);
        command
    };
    Run::of(traced(&["tool", "call", "inner"]).env("TRACEPARENT", &parent)).success();
    let server = Replica::of(&mut traced(&["mcp", "--http", "127.0.0.1:0"]));
    server.client.with("traceparent", &parent).call("inner", json!({}));
    let spans = collector.spans(2);
    assert!(spans.iter().all(|span| span["parent"] == PARENT), "{spans:?}");
    assert_eq!(spans[1]["network.protocol.name"], "http");
}

#[test]
fn the_usual_variables_count_and_no_trouble_fails_a_call() {
    let (dsh, collector) = (user(), Collector::start(&[503, 200, 401]));
    let call = |variables: &[(&str, &str)]| {
        let mut command = dsh.command(["tool", "call", "inner"]);
        command.env("OTEL_EXPORTER_OTLP_ENDPOINT", format!("{}/base/", collector.url));
        let run = Run::of(
            command.envs(variables.iter().map(|(name, value)| (format!("OTEL_{name}"), value))),
        );
        run.success();
        run
    };
    call(&[("EXPORTER_OTLP_HEADERS", "x-key=a%20b"), ("SERVICE_NAME", "my-tools")])
        .never_says("warning");
    let [first, (head, body)] = Vec::from_iter(collector.requests.try_iter()).try_into().unwrap();
    assert!(head.starts_with("POST /base/v1/traces ") && head.contains("x-key: a b"), "{head}");
    assert!(first.1 == body && String::from_utf8_lossy(&body).contains("my-tools"));
    call(&[]).warns("the collector answered 401").warns("1 call was not exported");
    collector.spans(1);

    call(&[("SDK_DISABLED", "true")]).never_says("warning");
    call(&[("EXPORTER_OTLP_PROTOCOL", "grpc")]).warns("does not speak OTLP over gRPC");
    call(&[("EXPORTER_OTLP_HEADERS", "hunter")]).warns("cannot be read").never_says("hunter");
    call(&[("EXPORTER_OTLP_TRACES_ENDPOINT", "localhost:4318")]).warns("is no URL");
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    call(&[("EXPORTER_OTLP_ENDPOINT", &url)]).warns("not exported as spans in time");
    assert!(collector.requests.try_recv().is_err());
}
