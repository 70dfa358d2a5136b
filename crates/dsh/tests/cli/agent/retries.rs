//! Requests that fail.

use rustix::process::Signal;
use serde_json::json;

use super::{ask, done, lab};
use crate::harness::{Dsh, Reply};

fn busy(status: u16, retry_after: &str) -> Reply {
    Reply::error(status, "busy").header("Retry-After", retry_after)
}

#[test]
fn passing_failures_are_retried_with_the_same_request() {
    let past = "Sun, 06 Nov 1994 08:49:37 GMT";
    let (dsh, model) = lab([busy(429, "0"), busy(500, "0"), busy(503, past), done()]);
    dsh.run(["run", "go"]).success().warns("busy; trying again\n").never_says("again in");
    assert_eq!(model.requests().len(), 4);
    assert!(model.requests().iter().all(|request| request.body == model.last().body));
}

#[test]
fn retries_come_to_an_end() {
    let (dsh, model) = lab(vec![busy(503, "0"); 9]);
    dsh.run(["run", "go"]).fails_with("503").warns("try again later");
    assert_eq!(model.requests().len(), 5);
}

#[test]
fn dsh_waits_as_long_as_it_is_asked_to_until_ctrl_c() {
    let (dsh, model) = lab([busy(429, "100"), done()]);
    let run = dsh.spawn(["run", "go"]);
    run.wait_for("trying again in 100.0 s");
    run.signal(Signal::INT);
    run.finish().exits(130);
    assert_eq!(model.requests().len(), 1);
}

#[test]
fn a_very_long_pause_is_reported_instead() {
    let (dsh, _model) = lab([busy(429, "3600")]);
    dsh.run(["run", "go"]).fails_with("busy").warns("a pause of 3600 s");
}

#[test]
fn a_refusal_is_never_retried() {
    let (dsh, model) = lab([]);
    let cases = [
        (400, "send another"),
        (401, "--api-key-env"),
        (402, "balance"),
        (404, "--model"),
        (422, "send another"),
    ];
    for (status, hint) in cases {
        model.then([busy(status, "0")]);
        dsh.run(["run", "go"]).fails_with(&status.to_string()).warns("busy").warns(hint);
    }
    assert_eq!(model.requests().len(), cases.len());
}

#[test]
fn a_stream_that_breaks_before_any_text_starts_over() {
    let half =
        json!({ "index": 0, "id": "call_0", "function": { "name": "echo", "arguments": "{" } });
    let broken = Reply::stream().think("Hmm").call_delta(half);
    let (dsh, model) = lab([broken, Reply::call("echo", json!({})), done()]);
    ask(&dsh);
    assert_eq!(model.last().results(), ["{}"]);
}

#[test]
fn a_web_page_is_not_taken_for_a_reply() {
    let (dsh, _model) = lab([Reply::status(200, "text/html").raw("<h1>Welcome</h1>")]);
    dsh.run(["run", "go"]).fails_with("Welcome").warns("/v1");
}

#[test]
fn a_server_that_is_not_running_is_named() {
    // Bound, so that the port is nobody else's, but not listening.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap());
    Dsh::new().run(["run", "go", "--base-url", &url]).fails_with(&format!("cannot reach {url}"));
}
