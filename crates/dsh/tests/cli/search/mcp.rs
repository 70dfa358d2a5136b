//! `dsh mcp --tools`.

use super::*;
use crate::harness::{Mcp, hook, tool, wait_until};
use crate::mcp_http::{NEWEST, Replica};

fn client(dsh: &Dsh, mode: &str) -> Mcp {
    Mcp::start(&mut dsh.command(["mcp", "--tools", mode]))
}

#[track_caller]
fn find(mcp: &Mcp, query: &str) -> Vec<String> {
    names(&mcp.call("find_tools", json!({ "query": query })).value()["tools"])
}

/// Each mode that has a wrapper, with a call of `wipe` through it.
fn wrapped_wipes() -> [(&'static str, &'static str, Value); 3] {
    let program = json!({ "code": "return tools.wipe({})" });
    [
        ("search", "call_tool", through("wipe", json!({}))),
        ("code", "run_code", program.clone()),
        ("both", "run_code", program),
    ]
}

#[test]
fn a_client_finds_a_tool_with_its_schema_and_calls_it() {
    let dsh = Dsh::with(office());
    let mcp = client(&dsh, "search");
    assert_eq!(mcp.tools(), ["find_tools", "call_tool"]);
    let found = mcp.call("find_tools", json!({ "query": "rain or mail", "limit": 2 })).value();
    assert_eq!(found["tools"][1]["inputSchema"]["required"], json!(["city"]));
    assert_mentions(
        &mcp.call("find_tools", json!({ "query": "zebra" })).value().to_string(),
        "other words",
    );

    let args = json!({ "city": "Oslo", "id": 7960607143101464577_u64 });
    for given in [args.clone(), args.to_string().into()] {
        let result = mcp.call("call_tool", through("weather", given)).result();
        assert_eq!(result["structuredContent"], args);
    }
    assert_eq!(mcp.call("call_tool", through("pdf", Value::Null)).value(), json!({}));
    for (args, code, cause) in [
        (json!({ "name": "weather" }), "INVALID_ARGS", "city"),
        (json!({ "name": "pdf", "path": "a" }), "INVALID_ARGS", "path"),
        (json!({}), "INVALID_ARGS", "name"),
        (json!({ "name": "wether" }), "UNKNOWN_TOOL", "`weather`"),
        (json!({ "name": "call_tool" }), "UNKNOWN_TOOL", "no tool"),
    ] {
        assert_mentions(&mcp.call("call_tool", args).error(code), cause);
    }
    assert_mentions(&mcp.call("wipe", json!({})).error("UNKNOWN_TOOL"), "through `call_tool`");
}

#[test]
fn a_destructive_tool_runs_through_a_wrapper_only_when_the_user_agrees() {
    let dsh = Dsh::with(office());
    for (mode, wrapper, args) in wrapped_wipes() {
        let refusal = client(&dsh, mode).call(wrapper, args.clone()).try_value().unwrap_err();
        assert_mentions(&refusal, "`wipe` needs approval");
        let mcp = Mcp::uninitialized(&mut dsh.command(["mcp", "--tools", mode]));
        mcp.initialize_with("2025-11-25", json!({ "elicitation": {} }));
        for action in ["accept", "decline"] {
            let (call, question) =
                (mcp.begin(wrapper, args.clone()), mcp.notice("elicitation/create"));
            assert_mentions(&question["params"].to_string(), "Run wipe, of office?");
            let answer =
                json!({ "jsonrpc": "2.0", "id": question["id"], "result": { "action": action } });
            mcp.send_line(answer.to_string());
            assert_eq!(mcp.reply(call).try_value().is_ok(), action == "accept");
        }
    }
    assert_eq!(client(&dsh, "both").call("wipe", json!({})).value(), json!({}));
    dsh.run(["tool", "deny", "*"]).success();
    dsh.run(["tool", "allow", "wi*"]).success();
    for (mode, wrapper, args) in wrapped_wipes() {
        assert_eq!(client(&dsh, mode).call(wrapper, args).value(), json!({}));
    }
}

#[test]
fn any_replica_takes_the_approval_of_a_call_through_the_wrapper() {
    let dsh = Dsh::with(office());
    let [first, second] =
        [(); 2].map(|()| Replica::start(&dsh, "127.0.0.1:0", &["--tools", "search"]));
    assert_mentions(
        &first.client.call("find_tools", json!({ "query": "erase" })),
        "destructiveHint",
    );
    assert_mentions(&first.client.call("call_tool", through("wipe", json!({}))), "DENIED");
    let mut call = through("call_tool", through("wipe", json!({ "path": "a" })));
    let asking = first.client.call_in(NEWEST, call.clone()).json();
    call["requestState"] = asking["result"]["requestState"].clone();
    call["inputResponses"] = json!({ "approval": { "action": "accept" } });
    let reply = second.client.call_in(NEWEST, call.clone()).json();
    assert_eq!(reply["result"]["structuredContent"], json!({ "path": "a" }), "{reply}");
    call["arguments"]["arguments"]["path"] = "b".into();
    assert_mentions(&second.client.call_in(NEWEST, call).text(), "DENIED");
}

#[test]
fn a_search_and_a_programs_declarations_follow_the_plugins_and_the_policy() {
    let dsh = Dsh::with(office());
    let (mcp, coder) = (client(&dsh, "search"), client(&dsh, "code"));
    let declared = || coder.reply(coder.request("tools/list", json!({}))).result().to_string();
    assert_eq!(coder.tools(), ["run_code"]);
    assert_mentions(&declared(), "weather(args");
    assert_eq!(find(&mcp, "rain"), ["weather"]);
    dsh.run(["tool", "deny", "wea*"]).success();
    coder.wait_for_list_change();
    assert!(!declared().contains("weather"));
    wait_until("the rule", || find(&mcp, "rain").is_empty());
    mcp.call("call_tool", through("weather", json!({}))).error("DENIED");
    for (name, args) in [("call_tool", through("wether", json!({}))), ("wether", json!({}))] {
        assert!(!mcp.call(name, args).error("UNKNOWN_TOOL").contains("weather"));
    }
    dsh.add(Plugin::defining("more", [json!({ "name": "rain_gauge" })])).success();
    wait_until("the plugin", || find(&mcp, "rain") == ["rain_gauge"]);
}

#[test]
fn guards_see_the_real_tool_and_nothing_of_call_tool() {
    let dsh = Dsh::with(office());
    let guards = [hook("tool.before", &[], r#"if secret {"deny":"not that"}"#)];
    dsh.add(Plugin::handling("guard", guards)).success();
    let mcp = client(&dsh, "search");
    assert_eq!(mcp.call("call_tool", through("pdf", json!({ "a": 1 }))).value(), json!({ "a": 1 }));
    let denial = mcp.call("call_tool", through("pdf", json!({ "a": "secret" }))).error("DENIED");
    assert_mentions(&denial, "guard denies `pdf`: not that");
    let seen = dsh.handled("guard", "ran");
    assert_eq!(Vec::from_iter(seen.iter().map(|facts| &facts["tool"])), ["pdf", "pdf"]);
}

#[test]
fn finding_starts_no_plugin_and_calling_starts_one() {
    let dsh = Dsh::with(Plugin::handling("near", [tool("ping", "1")]));
    dsh.add(Plugin::handling("far", [tool("pong", "2")])).success();
    dsh.clear_journal();
    let mcp = client(&dsh, "search");
    assert_eq!(find(&mcp, "ping or pong"), ["ping", "pong"]);
    assert_eq!(dsh.journal(), [""; 0]);
    assert_eq!(mcp.call("call_tool", through("ping", json!({}))).value(), 1);
    assert_eq!(find(&mcp, "ping or pong"), ["ping", "pong"]);
    assert_eq!([dsh.starts_of("near"), dsh.starts_of("far")], [1, 0]);
}

#[test]
fn a_plugins_list_of_allowed_tools_leaves_the_way_to_them() {
    let source = "export function apply(ctx) { ctx.tools.restrict({ allow: ['pdf'] }) }";
    let dsh = Dsh::with(office());
    dsh.add(Plugin::script("strict", "index.mjs", source)).success();
    let mcp = client(&dsh, "search");
    assert_eq!(find(&mcp, "pdf"), ["pdf"]);
    assert_eq!(mcp.call("call_tool", through("pdf", json!({}))).value(), json!({}));
    mcp.call("call_tool", through("train", json!({}))).error("DENIED");
}

#[test]
fn files_progress_and_cancellation_pass_through() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = client(&dsh, "search");
    let attach = through("attach", json!({ "text": "abc", "media": "image/png" }));
    assert_eq!(mcp.call("call_tool", attach).result()["content"][1]["data"], "YWJj");
    let mut call = through("call_tool", through("progress", json!({})));
    call["_meta"] = json!({ "progressToken": 7 });
    mcp.reply(mcp.request("tools/call", call)).result();
    assert_eq!(mcp.notice("notifications/progress")["params"]["progressToken"], 7);
    let sleep = mcp.begin("call_tool", through("sleep", json!({ "ms": 600_000 })));
    dsh.wait_for_journal("sleeping");
    mcp.cancel(sleep);
    dsh.wait_for_journal("cancelled");
}

#[test]
fn a_plugins_tools_of_the_wrappers_names_are_tools_like_any_other() {
    let twins = ["find_tools", "call_tool"].map(|name| tool(name, r#""mine""#));
    let dsh = Dsh::with(Plugin::handling("twins", twins));
    assert_eq!(dsh.mcp().call("call_tool", json!({})).value(), "mine");
    let mcp = client(&dsh, "search");
    assert_eq!(mcp.tools(), ["find_tools", "call_tool"]);
    for name in ["find_tools", "call_tool"] {
        assert_eq!(find(&mcp, name)[0], name);
        assert_eq!(mcp.call("call_tool", through(name, json!({}))).value(), "mine");
    }
    dsh.run(["tool", "deny", "find_tools"]).success();
    wait_until("the rule", || find(&mcp, "tools") == ["call_tool"]);
    mcp.call("call_tool", through("find_tools", json!({}))).error("DENIED");
}
