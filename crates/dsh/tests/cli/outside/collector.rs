//! Spans in otel-tui, which is the OpenTelemetry Collector's OTLP receiver with a screen.

use std::net::{TcpListener, TcpStream};

use serde_json::json;

use super::installed;
use crate::call_log::user;
use crate::harness::{Mcp, Run, Running, wait_until};

const TRACE: &str = "0123456789abcdef0123456789abcdef";

/// It draws word by word, so only the letters and signs are compared.
#[track_caller]
fn wait_to_see(screen: &Running, text: &str) {
    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    let after_escape = |part: &str| {
        squeezed(part.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, rest)| rest))
    };
    wait_until(text, || {
        String::from_iter(screen.stdout().split('\x1b').map(after_escape)).contains(&squeezed(text))
    });
}

#[test]
#[ignore = "needs otel-tui: run .ci/outside"]
fn a_collector_takes_a_call_and_its_child_into_the_clients_trace() {
    let dsh = user();
    let listeners = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let [http, grpc] = listeners.map(|listener| listener.local_addr().unwrap().port());
    let mut screen = dsh.shell_on_terminal(&format!(
        "stty cols 200 rows 70; AUTH_TOKEN=key exec {:?} --host 127.0.0.1 --http {http} --grpc {grpc} \
         --disable-internal-metrics",
        installed("bin/otel-tui")
    ));
    wait_until("the collector", || TcpStream::connect(("127.0.0.1", http)).is_ok());
    let endpoint = ("OTEL_EXPORTER_OTLP_ENDPOINT", format!("http://127.0.0.1:{http}"));
    let keyless = Run::of(dsh.command(["tool", "call", "inner"]).envs([endpoint.clone()]));
    keyless.success().warns("the collector answered 401");

    let key = ("OTEL_EXPORTER_OTLP_HEADERS", "Authorization=Bearer%20key".into());
    let mcp = Mcp::start(dsh.command(["mcp"]).envs([endpoint, key]));
    let meta = json!({ "traceparent": format!("00-{TRACE}-00000000000000ff-01") });
    mcp.reply(mcp.request("tools/call", json!({ "name": "outer", "_meta": meta }))).value();
    mcp.finish().success().never_says("warning");
    wait_to_see(&screen, &format!("dsh ({TRACE})"));
    screen.send("\r");
    for text in [
        "▼tools/call outer",
        "execute_tool inner",
        "parent span id: 00000000000000ff",
        "kind: Server",
        "mcp.method.name: tools/call",
        "gen_ai.tool.name: outer",
    ] {
        wait_to_see(&screen, text);
    }
    screen.send("\x03");
    screen.finish().success();
}
