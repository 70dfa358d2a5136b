//! Work that a plugin causes in the host never stalls it.

use serde_json::json;

use super::*;
use crate::harness::assert_mentions;

#[test]
fn thousands_of_tools_come_and_go_after_apply() {
    let (_dsh, mcp) = serve([Plugin::c("crowd", "crowd")]);
    for _ in 0..2 {
        ask(&mcp, "grow");
        assert_eq!(mcp.tools().len(), 9994);
        ask(&mcp, "t9989");
        ask(&mcp, "shrink");
        assert_eq!(mcp.tools().len(), 4);
    }
}

#[test]
fn a_plugin_waits_for_at_most_10_000_calls() {
    let (_dsh, mcp) = serve([Plugin::c("crowd", "crowd")]);
    assert_mentions(&ask(&mcp, "pester")["error"].to_string(), "wait for more than 10000");
}

#[test]
fn a_deep_mismatch_under_a_branching_recursive_schema_is_refused() {
    let nested = |depth| (0..depth).fold(json!({ "a": 1 }), |inner, _| json!({ "a": inner }));
    for (keyword, cause) in
        [("oneOf", "too intricate"), ("anyOf", "too intricate"), ("allOf", "a.a: expected object")]
    {
        let branches = json!({ keyword: [{ "$ref": "#" }, { "$ref": "#" }] });
        let schema = json!({ "type": "object", "properties": { "a": branches } });
        let input = json!({ "name": "input", "inputSchema": schema });
        let output = json!({ "name": "output", "outputSchema": schema });
        let (_dsh, mcp) = serve([Plugin::defining("tree", [input, output])]);
        for (tool, code) in [("input", "INVALID_ARGS"), ("output", "INVALID_TOOL_OUTPUT")] {
            assert_mentions(&mcp.call(tool, nested(1)).error(code), "expected object");
            assert_mentions(&mcp.call(tool, nested(60)).error(code), cause);
        }
    }
}

#[test]
fn a_slow_pattern_times_out_and_delays_no_other_plugin() {
    // Each item backtracks for long before it is found not to match.
    let items = json!({ "not": { "pattern": r"^(?=a)(a+)+\1$" } });
    let schema = json!({ "type": "object", "properties": { "a": { "items": items } } });
    let tools = [("input", "inputSchema"), ("output", "outputSchema")]
        .map(|(name, key)| json!({ "name": name, key: schema, "timeoutMs": 200 }));
    let (_dsh, mcp) = serve([Plugin::defining("slow", tools), Plugin::prefixed("other")]);
    for tool in ["input", "output"] {
        let slow = mcp.begin(tool, json!({ "a": vec!["a".repeat(40) + "b"; 1000] }));
        assert_eq!(ask(&mcp, "other_version"), 1);
        mcp.reply(slow).error("TOOL_TIMEOUT");
    }
    mcp.finish().success();
}

#[test]
fn a_running_host_follows_the_size_limits() {
    let (dsh, mcp) = serve_within("resultBytes: 100", [Plugin::lab("lab")]);
    let fits = || mcp.call("big", json!({ "bytes": 500 })).try_value().is_ok();
    assert!(!fits());
    dsh.edit(crate::harness::PROFILE, "resultBytes: 100", "resultBytes: 1000");
    wait_until("the higher limit", fits);
    dsh.edit(crate::harness::PROFILE, "resultBytes: 1000", "resultBytes: 100");
    wait_until("the lower limit", || !fits());
}

#[test]
fn calls_sent_during_start_up_are_all_answered() {
    let dsh = Dsh::new();
    let plugin = |p| {
        let tools = (0..100).map(|t| json!({ "name": format!("t{p}_{t}") }));
        dsh.create(Plugin::defining(&format!("p{p}"), tools))
    };
    dsh.limit("applyMs: 40000");
    dsh.run(["plugin".into(), "add".into()].into_iter().chain((0..30).map(plugin))).success();
    for is_cached in [true, false] {
        if !is_cached {
            dsh.clear_cache();
        }
        let mcp = dsh.mcp();
        let begin = |n| mcp.begin(&format!("t{}_{}", n % 30, n / 30), json!({ "n": n }));
        let calls: Vec<_> = (0..3000).map(begin).collect();
        calls.into_iter().enumerate().for_each(|(n, id)| assert_eq!(mcp.reply(id).value()["n"], n));
        mcp.finish().success();
    }
}

#[test]
fn a_pipe_in_place_of_a_manifest_is_refused() {
    let (dsh, mcp) = serve([Plugin::lab("lab")]);
    assert!(dsh.program("mkfifo").arg("pipe").status().unwrap().success());
    std::fs::rename(dsh.path("pipe"), dsh.path("lab/cordis.yml")).unwrap();
    mcp.wait_for_log("not a regular file");
    assert_eq!(ask(&mcp, "version"), 1);
}
