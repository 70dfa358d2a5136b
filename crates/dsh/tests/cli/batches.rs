//! The 2025-03-26 revision of MCP requires a server to take batches, and later ones forbid them.

use serde_json::{Value, json};

use crate::harness::{Dsh, Mcp, Plugin, assert_mentions};
use crate::mcp_http::Replica;

fn notification() -> Value {
    json!({ "jsonrpc": "2.0", "method": "notifications/initialized" })
}

fn batch() -> Value {
    let request = |id: Value, method, params: Value| json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params });
    let call = |id, name, args: Value| {
        let params = json!({ "name": name, "arguments": args, "_meta": { "progressToken": name } });
        request(id, "tools/call", params)
    };
    json!([
        call(json!(1), "echo", json!({ "long": "那".repeat(100_000) })),
        notification(),
        call(json!("two"), "progress", json!({})),
        request(json!(3), "tools/list", json!({})),
        request(json!(4), "no/such", json!({})),
        7,
    ])
}

#[track_caller]
fn assert_answers_batch(replies: &Value) {
    let replies = replies.as_array().unwrap();
    let reply = |id: Value| replies.iter().find(|reply| reply["id"] == id).unwrap();
    assert_eq!(replies.len(), 5);
    assert!(reply(json!(1))["result"]["structuredContent"]["long"] == "那".repeat(100_000));
    assert_eq!(reply(json!("two"))["result"]["content"][0]["text"], "0");
    assert_eq!(reply(json!(3))["result"]["tools"][0]["name"], "abort");
    assert_eq!(reply(json!(4))["error"]["code"], -32601);
    assert_eq!(reply(json!(null))["error"]["code"], -32600);
}

#[test]
fn a_batch_on_stdio_gets_one_array_in_the_revision_that_has_batches() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    mcp.initialize("2025-03-26");
    mcp.send_line(json!([notification()]).to_string());
    mcp.send_line(batch().to_string());
    assert_answers_batch(&mcp.notice(Value::Null));
    for unfit in [json!([]), json!(vec![0; 101])] {
        mcp.send_line(unfit.to_string());
        assert_mentions(&mcp.notice(Value::Null)["error"].to_string(), "1 to 100 messages");
    }

    let newer = dsh.mcp();
    newer.send_line(batch().to_string());
    assert_eq!(newer.notice(Value::Null)["error"]["code"], -32600);
}

#[test]
fn a_batch_over_http_gets_one_array_in_the_revision_that_has_batches() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let replica = Replica::start(&dsh, "127.0.0.1:0", &[]);
    let post = |revision, body: Value| {
        replica.client.with("MCP-Protocol-Version", revision).post(&body.to_string())
    };
    for revision in ["", "2025-03-26"] {
        assert_answers_batch(&post(revision, batch()).json());
        post(revision, json!([notification()])).is(202);
        post(revision, json!([])).refuses(400, "1 to 100 messages");
    }
    post("2025-06-18", batch()).is(400);
}
