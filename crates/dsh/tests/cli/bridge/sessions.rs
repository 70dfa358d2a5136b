//! Clients of an older revision over HTTP, which share one server.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::asks::{asking_for_roots_aside, every_ability};
use super::{REVISIONS, SERVER, talkative};
use crate::harness::{Dsh, McpReply, Response, Running, assert_mentions, deadline};
use crate::mcp_http::{Client, Replica};
use crate::mcp_offers::client::accept;

/// The messages of a response, whether it is a stream or not.
struct Messages(BufReader<TcpStream>);

impl Messages {
    fn of(socket: TcpStream) -> Self {
        socket.set_read_timeout(Some(deadline())).unwrap();
        Self(BufReader::new(socket))
    }

    #[track_caller]
    fn next(&mut self) -> Value {
        let mut lines = (&mut self.0).lines().map(Result::unwrap);
        lines.find_map(|it| serde_json::from_str(it.trim_start_matches("data:")).ok()).unwrap()
    }
}

fn start(dsh: &Dsh) -> Replica {
    Replica::start(dsh, "127.0.0.1:0", &[])
}

fn join(server: &Replica) -> Client {
    let info = json!({ "name": "test", "version": "1" });
    let hello = json!({ "protocolVersion": "2025-11-25", "capabilities": every_ability(), "clientInfo": info });
    let response = server.client.request("initialize", hello);
    assert_eq!(response.json()["result"]["capabilities"]["resources"]["subscribe"], true);
    let client = server.client.with("MCP-Protocol-Version", "2025-11-25");
    client.with("Mcp-Session-Id", response.header("mcp-session-id"))
}

fn call(client: &Client, tool: &str, args: Value) -> Messages {
    Messages::of(client.begin("tools/call", json!({ "name": tool, "arguments": args })))
}

fn answer(client: &Client, request: &Value, name: &str) -> Response {
    let result = accept(json!({ "name": name }));
    client.post(&json!({ "jsonrpc": "2.0", "id": request["id"], "result": result }).to_string())
}

#[track_caller]
fn converse(client: &Client, mut call: Messages, name: &str) {
    let request = call.next();
    assert_eq!(request["params"]["message"], name, "{request}");
    answer(client, &request, name).is(202);
    assert_eq!(McpReply(call.next()).value()["content"]["name"], name);
}

#[test]
fn each_of_several_clients_gets_only_its_own_question() {
    for dsh in REVISIONS.map(|revision| talkative(revision, "")) {
        let server = start(&dsh);
        std::thread::scope(|threads| {
            for (client, name) in ["Ada", "Bo", "Cy", "Di"].map(|name| (join(&server), name)) {
                threads.spawn(move || {
                    let asking = call(&client, "ask", json!({ "what": "form", "words": name }));
                    converse(&client, asking, name);
                });
            }
        });
    }
}

#[test]
fn a_question_is_not_put_to_a_client_whose_call_only_happens_to_run() {
    let dsh = talkative("older", "");
    let server = start(&dsh);
    let (asker, bystander) = (join(&server), join(&server));
    let asking = call(&asker, "ask", json!({ "what": "form", "words": "Ada", "after": "ask" }));
    dsh.wait_for_journal("asking Ada");
    let mut waiting = call(&bystander, "wait", json!({ "file": "end" }));
    dsh.wait_for_journal("waiting for end");
    dsh.write("ask", "");
    dsh.wait_for_journal("sent elicitation/create");
    dsh.write("end", "");
    assert_eq!(McpReply(waiting.next()).value(), "done");
    converse(&asker, asking, "Ada");
}

#[test]
fn a_form_that_is_left_open_holds_up_no_other_clients_question_or_log() {
    for dsh in REVISIONS.map(|revision| talkative(revision, "")) {
        let server = start(&dsh);
        let (first, second) = (join(&server), join(&server));
        let mut left = call(&first, "ask", json!({ "what": "form", "words": "Ada" }));
        let request = left.next();
        // Read to its end, since what a server logs after a call has gone is taken for another's.
        let mut logging = call(&second, "log", json!({}));
        assert_eq!(logging.next()["method"], "notifications/message");
        while logging.next()["result"].is_null() {}
        converse(&second, call(&second, "ask", json!({ "what": "form", "words": "Bo" })), "Bo");
        answer(&first, &request, "Ada").is(202);
        assert_eq!(McpReply(left.next()).value()["content"]["name"], "Ada");
    }
}

/// A server keeps an empty list, whereas after a refusal it asks again.
#[test]
fn roots_that_cannot_be_asked_for_just_then_are_refused_and_not_said_to_be_none() {
    let dsh = talkative("older", "");
    let server = start(&dsh);
    for (method, params) in asking_for_roots_aside() {
        dsh.clear_journal();
        join(&server).request(method, params).is(200);
        dsh.wait_for_journal("refused roots");
    }
}

fn add_remote(dsh: &Dsh) -> Running {
    dsh.write("server.mjs", SERVER);
    let remote = Running::start(dsh.program("node").args(["server.mjs", "http"]));
    dsh.run(["plugin", "add", "--mcp", "remote", "--", remote.first_line().trim()]).success();
    remote
}

#[test]
fn a_question_on_a_calls_own_stream_waits_for_no_other_call() {
    let dsh = Dsh::new();
    let _remote = add_remote(&dsh);
    let server = start(&dsh);
    let (first, second) = (join(&server), join(&server));
    let mut unanswered = call(&first, "session", json!({ "asks": "Ada" }));
    assert_eq!(unanswered.next()["params"]["message"], "Ada");
    converse(&second, call(&second, "session", json!({ "asks": "Bo" })), "Bo");
}

/// One client leaves while the server still sends it `what`, and another's call runs on.
fn leave_amid(what: &str) {
    let dsh = Dsh::new();
    let remote = add_remote(&dsh);
    let server = start(&dsh);
    let (leaver, bystander) = (join(&server), join(&server));
    let mut waiting = call(&bystander, "session", json!({ "outlasts": what }));
    remote.wait_for(&format!("outlasting {what}"));
    let mut leaving = call(&leaver, "session", json!({ "chats": what }));
    assert_mentions(&leaving.next().to_string(), "private");
    drop(leaving);
    let first = waiting.next();
    assert!(first["result"].is_object(), "the bystander got {first}");
}

#[test]
fn the_questions_of_a_call_that_has_just_ended_reach_no_other_client() {
    leave_amid("questions");
}

#[test]
fn the_logs_of_a_call_that_has_just_ended_reach_no_other_client() {
    leave_amid("logs");
}

#[test]
fn any_replica_takes_a_sessions_call_but_only_the_one_that_asks_takes_the_answer() {
    let dsh = talkative("older", "");
    let (first, second) = (start(&dsh), start(&dsh));
    let at_first = join(&first);
    let mut at_second = at_first.with("Host", &second.client.address);
    at_second.address = second.client.address.clone();
    let mut asking = call(&at_second, "ask", json!({ "what": "form" }));
    let request = asking.next();
    answer(&at_first, &request, "Ada").is(409);
    answer(&at_second, &request, "Ada").is(202);
    assert_eq!(McpReply(asking.next()).value()["action"], "accept");
}

#[test]
fn an_answer_that_comes_after_its_call_has_ended_is_no_error() {
    let dsh = talkative("older", "");
    let server = start(&dsh);
    let client = join(&server);
    let mut hasty = call(&client, "ask", json!({ "what": "form", "until": "end" }));
    let request = hasty.next();
    dsh.write("end", "");
    assert_eq!(McpReply(hasty.next()).value(), "no answer");
    converse(&client, call(&client, "ask", json!({ "what": "form", "words": "Bo" })), "Bo");
    answer(&client, &request, "Ada").is(202);
    answer(&client, &json!({ "id": "never-sent" }), "Ada").is(409);
}

#[test]
fn a_session_hears_of_its_own_subscriptions_until_it_is_deleted() {
    let dsh = talkative("older", "");
    let server = start(&dsh);
    let (first, second) = (join(&server), join(&server));
    let [mut one, mut two] = [(&first, "page://1"), (&second, "page://2")].map(|(client, uri)| {
        let mut subscribing =
            Messages::of(client.begin("resources/subscribe", json!({ "uri": uri })));
        McpReply(subscribing.next()).result();
        Messages::of(client.send("GET /mcp", 0, ""))
    });
    for uri in ["page://1", "page://2"] {
        first.call("touch", json!({ "uri": uri }));
    }
    assert_eq!(
        [&mut one, &mut two].map(|it| it.next()["params"]["uri"].take()),
        ["page://1", "page://2"]
    );
    Response::read(first.send("DELETE /mcp", 0, "")).is(204);
    dsh.wait_for_journal("unsubscribed page://1");
    first.request("tools/list", json!({})).is(404);
    server.stop().success();
}
