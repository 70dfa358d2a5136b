//! One budget holds every sender, and leaves room for the others.

use serde_json::json;

use crate::harness::{
    Dsh, FLOODS, Model, Plugin, Reply, Response, Siege, Toll, Transport, assert_mentions, peak_kib,
};

const MIB: usize = 1 << 20;

/// The limits, the floods and the promised 512 MiB are each an eighth of their real size.
fn endure_every_flood(transport: Transport) {
    const FRACTION: usize = 8;
    for flood in FLOODS {
        let Toll { idle_kib, peak_kib, worst_wait } =
            Siege::start(transport, FRACTION).endure(flood.run);
        let grown = (peak_kib - idle_kib) >> 10;
        assert!(grown < 512 / FRACTION, "{}: {grown} MiB more, {worst_wait:?}", flood.name);
    }
}

#[test]
fn no_flood_on_stdio_exhausts_the_host_or_fails_another_plugins_call() {
    endure_every_flood(Transport::Stdio);
}

#[test]
fn no_flood_over_http_exhausts_the_host_or_fails_another_plugins_call() {
    endure_every_flood(Transport::Http);
}

#[test]
fn the_pages_routes_are_within_the_budget_too() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.limit(&format!("bytesInFlight: {}", 40 * MIB));
    let web = dsh.web();
    let zeros = format!(r#"{{"set":{{"a":[{}0]}}}}"#, "0,".repeat(MIB));
    web.send("PATCH", "/api/plugins/lab/config", &zeros).refuses(503, "`limits.bytesInFlight`");
    assert!(web.post("/api/tools/echo/call", &zeros).text().contains(&zeros));
    let large = json!({ "bytes": 12 * MIB }).to_string();
    let unread = [(); 4].map(|()| web.begin("POST", "/api/tools/big/call", &[], &large));
    // The first byte of a reply shows that it is whole, and leaves it counted.
    for socket in &unread {
        socket.peek(&mut [0]).unwrap();
    }
    let outcomes = unread.map(|socket| Response::read(socket).json());
    let refused = outcomes.iter().filter(|it| it["error"]["code"] == "LIMIT_EXCEEDED").count();
    assert!((1..4).contains(&refused), "{refused}");
    assert_eq!(web.post("/api/tools/big/call", large).json()["ok"], true);
}

#[test]
fn what_the_page_asks_for_and_never_reads_does_not_pile_up() {
    let dsh = Dsh::new();
    dsh.limit(&format!("bytesInFlight: {}", 20 * MIB));
    dsh.write("home/cache/attachments/abc", vec![0; 30 * MIB]);
    let model = Model::new([Reply::text(&"word ".repeat(MIB / 2))]);
    dsh.use_model(&model, "");
    dsh.run(["run", "go"]).success();
    let web = dsh.web();
    let session =
        format!("/api/sessions/{}", web.get("/api/sessions").json()[0]["id"].as_str().unwrap());
    web.get(&session).is(200);
    let before = peak_kib(web.server.pid());
    let paths = ["/api/attachments/abc", &session].repeat(20);
    let unread: Vec<_> = paths.iter().map(|path| web.begin("GET", path, &[], "")).collect();
    for socket in &unread {
        socket.peek(&mut [0]).unwrap();
    }
    let grown = (peak_kib(web.server.pid()) - before) >> 10;
    assert!(grown < 60, "{grown} MiB more");
}

#[test]
fn results_wait_for_room_while_their_client_reads() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.limit(&format!("bytesInFlight: {}", 5 * MIB));
    let mcp = dsh.mcp();
    let calls: Vec<_> = (0..20).map(|_| mcp.begin("big", json!({ "bytes": MIB }))).collect();
    for call in calls {
        assert_eq!(mcp.reply(call).value().as_str().unwrap().len(), MIB - 2);
    }
    let refusal = mcp.call("big", json!({ "bytes": 3 * MIB })).error("LIMIT_EXCEEDED");
    assert_mentions(&refusal, "5 MiB that may be in flight (`limits.bytesInFlight`)");
}

#[test]
fn what_a_call_has_held_is_free_again_however_it_ends() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.limit(&format!("bytesInFlight: {}", 3 * MIB));
    let (mcp, padding) = (dsh.mcp(), "x".repeat(MIB));
    for _ in 0..2 {
        mcp.call("echo", json!({ "padding": padding[..MIB / 2] })).value();
        mcp.call("absent", json!({ "padding": padding })).error("UNKNOWN_TOOL");
        mcp.call("big", json!({ "padding": padding })).error("INVALID_ARGS");
        mcp.call("hurried", json!({ "ms": 600_000, "padding": padding })).error("TOOL_TIMEOUT");
        mcp.call("segfault", json!({ "padding": padding })).error("PLUGIN_CRASHED");
        mcp.call("call", json!({ "name": "big", "args": r#"{"bytes":500000}"# })).value();
    }
}

#[test]
fn a_cancellation_does_not_wait_behind_the_arguments_of_other_calls() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = dsh.mcp();
    let pid = mcp.call("pid", json!({})).value();
    let polling = mcp.begin("poll", json!({}));
    dsh.wait_for_journal("polling");
    let large = json!({ "ms": 0, "padding": "x".repeat(MIB) });
    let [first, second, third] = [(); 3].map(|()| mcp.begin("sleep", large.clone()));
    // Calls are checked in turn, so once this one is refused the others are on their way.
    for _ in 0..4 {
        mcp.call("big", large.clone()).error("INVALID_ARGS");
    }
    mcp.cancel(third);
    mcp.cancel(polling);
    for call in [first, second] {
        assert_eq!(mcp.reply(call).value(), "awake");
    }
    assert_eq!(mcp.call("pid", json!({})).value(), pid);
    assert_eq!(dsh.journal().iter().filter(|line| *line == "sleeping").count(), 2);
}

#[test]
fn a_plugins_definitions_are_limited_together_whatever_their_shape() {
    let long = |n| json!({ "name": format!("t{n}"), "description": "x".repeat(MIB) });
    let dsh = Dsh::new();
    dsh.limit("applyMs: 40000");
    dsh.add(Plugin::defining("long", (0..33).map(long))).fails_with("over 96 MiB");
    let nested = format!("{}{},", "[".repeat(50), "]".repeat(50)).repeat(10_000);
    let options = format!(r#"{{"name":"t","parameters":{{"a":{{"examples":[{nested}0]}}}}}}"#);
    dsh.add(Plugin::defining("many", [options])).fails_with("over 96 MiB");
}

#[test]
fn only_the_arguments_of_a_message_may_be_large() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = dsh.mcp();
    for padding in [json!("x".repeat(MIB)), json!(vec![0; 30_000])] {
        let params = json!({ "name": "version", "_meta": { "padding": padding } });
        let refusal = mcp.reply(mcp.request("tools/call", params)).0;
        assert_mentions(refusal["error"]["message"].as_str().unwrap(), "1 MiB or 20000 values");
        assert_eq!(mcp.call("version", json!({ "padding": padding })).value(), 1);
    }
}

#[test]
fn requests_that_fill_their_share_can_still_be_cancelled() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.limit(&format!("bytesInFlight: {MIB}"));
    let mcp = dsh.mcp();
    let meta = json!({ "padding": "x".repeat(MIB / 4) });
    let nap = json!({ "name": "sleep", "arguments": { "ms": 600_000 }, "_meta": meta });
    let first = mcp.request("tools/call", nap.clone());
    for _ in 0..3 {
        let refusal = mcp.reply(mcp.request("tools/call", nap.clone())).0;
        assert_mentions(&refusal["error"].to_string(), "LIMIT_EXCEEDED");
    }
    dsh.wait_for_journal("sleeping");
    mcp.cancel(first);
    dsh.wait_for_journal("cancelled");
}

#[test]
fn a_plugins_calls_to_itself_wait_for_room_and_all_succeed() {
    let source = "export function apply(ctx) {
        const tool = (name, execute) => ctx.tools.register({ name, execute, isConcurrencySafe: true });
        tool('big', () => 'x'.repeat(1 << 20));
        tool('all', async (_, exec) => {
            const texts = await Promise.all(Array.from({ length: 20 }, () => exec.callTool('big')));
            return texts.join('').length;
        });
    }";
    let dsh = Dsh::with(Plugin::script("js", "index.mjs", source));
    dsh.limit(&format!("bytesInFlight: {}", 10 * MIB));
    assert_eq!(dsh.call("all", json!({})).value(), 20 * MIB);
}

#[test]
fn explaining_a_mismatch_takes_little_memory_whatever_its_errors_copy() {
    let closed: Vec<_> = (0..60)
        .map(|n| json!({ "properties": { n.to_string(): {} }, "additionalProperties": false }))
        .collect();
    let banned: Vec<_> = (0..300).map(|n| n.to_string()).collect();
    let parameters = json!({
        "one": { "anyOf": closed },
        "words": { "items": { "not": { "enum": banned } } },
        "rows": { "additionalProperties": { "items": { "properties": { "a": { "type": "string" } } } } },
    });
    let dsh = Dsh::with(Plugin::defining("p", [json!({ "name": "t", "parameters": parameters })]));
    let (mcp, long) = (dsh.mcp(), "k".repeat(2 * MIB));
    mcp.call("t", json!({})).value();
    let idle = peak_kib(mcp.pid());
    for args in [
        json!({ "one": { &long: 1 } }),
        json!({ "words": vec!["1"; 15_000] }),
        json!({ "rows": { &long: vec![json!({ "a": null }); 2000] } }),
    ] {
        mcp.call("t", args).error("INVALID_ARGS");
        assert!((peak_kib(mcp.pid()) - idle) >> 10 < 64);
    }
}
