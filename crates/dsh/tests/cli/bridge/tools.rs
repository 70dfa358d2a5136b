//! A server's list of tools: their names, their schemas, and what else is said of them.

use serde_json::{Value, json};

use super::{NODE, add, add_scripted, giving, two_and_three, user};
use crate::harness::{Dsh, assert_mentions};

#[test]
fn every_page_is_listed_under_our_names() {
    let dsh = user();
    let names = [
        "count",
        "crash",
        "evolve",
        "fail",
        "get_sum",
        "hang",
        "mcp_2d",
        "read_env",
        "read_file",
        "spawn",
    ];
    assert_eq!(dsh.names("tool"), names);
    assert_eq!(dsh.plugin("fixture")["kind"], "mcp");
    dsh.run(["plugin", "remove", "fixture"]).success();
    dsh.call("get_sum", two_and_three()).error("UNKNOWN_TOOL");
}

#[test]
fn a_prefix_settles_a_clash() {
    let dsh = user();
    add(&dsh, "second", NODE).fails_with("fixture").warns("--prefix");
    add(&dsh, "second", "mcp: {command: node, args: [server.mjs], prefix: two}").success();
    assert_eq!(dsh.call("two_get_sum", two_and_three()).value(), json!({ "sum": 5 }));
    add(&dsh, "third", &format!("{NODE}\nprefix: three")).success();
    assert_eq!(dsh.call("three_get_sum", two_and_three()).value(), json!({ "sum": 5 }));
}

#[test]
fn a_changed_list_is_followed() {
    let dsh = user();
    let mcp = dsh.mcp();
    mcp.call("evolve", json!({})).value();
    while !mcp.tools().contains(&"evolved".into()) {
        mcp.wait_for_list_change();
    }
    assert_eq!(mcp.call("evolved", json!({})).value(), "new");
    mcp.call("evolve", json!({})).error("UNKNOWN_TOOL");
}

/// The tools as a client of `dsh mcp` is given them.
fn listed(dsh: &Dsh) -> Vec<Value> {
    let mcp = dsh.mcp();
    let mut listing = mcp.reply(mcp.request("tools/list", json!({}))).result();
    serde_json::from_value(listing["tools"].take()).unwrap()
}

#[test]
fn each_way_to_write_no_parameters_is_understood() {
    let dsh = Dsh::new();
    let schemas = [
        json!({}),
        json!(null),
        json!([]),
        json!({ "type": "object", "properties": [] }),
        json!({ "type": "object", "properties": null, "required": null }),
        json!({ "type": ["object", "null"], "nullable": true }),
        json!({ "properties": {}, "required": {}, "additionalProperties": null }),
    ];
    let tool = |(n, schema)| json!({ "name": format!("t{n}"), "inputSchema": schema });
    let mut tools: Vec<_> = schemas.iter().enumerate().map(tool).collect();
    tools
        .push(json!({ "name": "u", "description": null, "outputSchema": null, "annotations": [] }));
    add_scripted(&dsh, json!(tools), &[]).success().never_says("warning");
    let listed = listed(&dsh);
    assert_eq!(listed.len(), tools.len());
    for tool in listed {
        assert_eq!(tool["inputSchema"], json!({ "type": "object", "properties": {} }), "{tool}");
    }
    assert_mentions(dsh.call("t1", json!({})).value().as_str().unwrap(), r#""arguments":{}"#);
}

#[test]
fn what_cannot_be_checked_is_left_to_the_server() {
    let dsh = Dsh::new();
    let taking = |name, a| json!({ "name": name, "inputSchema": { "properties": { "a": a } } });
    let tools = json!([
        taking("pattern", json!({ "pattern": "(" })),
        taking("dangling", json!({ "$ref": "#/nowhere" })),
        taking("float", json!({ "type": "float" })),
        taking("either", json!({ "oneOf": [{ "type": "int" }, { "type": "str" }] })),
        taking("word", json!("string")),
        taking("sound", json!({ "type": "number", "items": null, "properties": [] })),
        { "name": "list", "inputSchema": { "type": "array" } },
        { "name": "output", "outputSchema": { "type": "object", "$ref": "#/nowhere" } },
    ]);
    let added = add_scripted(&dsh, tools, &[]);
    added.success().never_says("skipping").never_says("`sound`");
    let mcp = dsh.mcp();
    for name in ["pattern", "dangling", "float", "either", "word", "list", "output"] {
        added.warns(&format!("`{name}`: its "));
        assert_eq!(mcp.call(name, json!({ "a": "x" })).value()["params"]["arguments"]["a"], "x");
    }
    mcp.call("sound", json!({ "a": "x" })).error("INVALID_ARGS");
    assert!(listed(&dsh).iter().all(|tool| tool["outputSchema"].is_null()));
}

#[test]
fn a_tool_that_cannot_be_used_costs_no_other() {
    let dsh = Dsh::new();
    let tools = r#"[7, {"name": null}, {"name": "vast", "inputSchema": {"maximum": 1e999}},
        {"name": "task", "execution": {"taskSupport": "required"}},
        {"name": "either", "execution": {"taskSupport": "optional"}},
        {"name": "half", "description": "cut \ud83d"}, {"name": "half"}]"#;
    add_scripted(&dsh, tools.replace('\n', ""), &[])
        .success()
        .warns("skipping `task`: it runs only as an MCP task")
        .warns("skipping `half`: the server lists it twice")
        .warns("vast");
    assert_eq!(dsh.names("tool"), ["either", "half"]);
    assert_eq!(listed(&dsh)[1]["description"], "cut \u{fffd}");
}

#[test]
fn every_name_becomes_a_usable_one_of_its_own() {
    let dsh = Dsh::new();
    let long = "a".repeat(70);
    let names = [
        "查询天气",
        "查询新闻",
        "get_天气",
        "get_新闻",
        "get-sum",
        "getSum",
        "🙂",
        &long,
        &long[1..],
    ];
    let tools = names.map(|name| json!({ "name": name, "description": "Looks it up." }));
    add_scripted(&dsh, json!(tools), &[]).success().never_says("skipping");
    let mcp = dsh.mcp();
    let reached = |name: &String| mcp.call(name, json!({})).value()["params"]["name"].take();
    let reached: Vec<_> = mcp.tools().iter().map(reached).collect();
    assert!(names.iter().all(|name| reached.contains(&json!(name))), "{reached:?}");
    let weather = listed(&dsh).into_iter().find(|tool| tool["title"] == "查询天气").unwrap();
    assert_eq!(weather["name"], "tool_22cf3c76");
    assert_eq!(weather["description"], "查询天气: Looks it up.");
}

#[test]
fn a_title_and_annotations_are_passed_on() {
    let dsh = Dsh::new();
    let hints = json!({ "title": "Wipe", "destructiveHint": "true", "readOnlyHint": null, "openWorldHint": 3 });
    let tool =
        json!({ "name": "t", "title": "擦除", "description": "Erases.", "annotations": hints });
    add_scripted(&dsh, json!([tool]), &[]).success().warns("openWorldHint");
    let listed = listed(&dsh).remove(0);
    assert_eq!(listed["title"], "擦除");
    assert_eq!(listed["annotations"], json!({ "title": "Wipe", "destructiveHint": true }));
    dsh.run(["tool", "show", "t"]).success().says("擦除");
    assert_eq!(dsh.run(["tool", "list", "--json"]).json()[0]["title"], "擦除");
}

#[test]
fn a_server_applies_its_own_defaults() {
    let dsh = Dsh::new();
    let schema = json!({ "properties": { "a": { "type": "number", "default": 1 } } });
    add_scripted(&dsh, json!([{ "name": "t", "inputSchema": schema }]), &[]).success();
    assert_eq!(dsh.mcp().call("t", json!({})).value()["params"]["arguments"], json!({}));
}

#[test]
fn a_published_output_schema_allows_for_the_text() {
    let dsh = Dsh::new();
    let closed = json!({ "type": "object", "additionalProperties": false });
    let open = json!({ "type": "object", "required": ["n"] });
    let tools = json!([
        { "name": "a", "outputSchema": closed },
        { "name": "b", "outputSchema": open },
        { "name": "c", "outputSchema": { "type": "object", "allOf": [closed] } },
    ]);
    add_scripted(&dsh, tools, &[]).success();
    let listed = listed(&dsh);
    assert_eq!(listed[0]["outputSchema"]["properties"], json!({ "_text": { "type": "string" } }));
    assert_eq!((&listed[1]["outputSchema"], listed[2].get("outputSchema")), (&open, None));
    dsh.call("c", giving(json!({ "structuredContent": { "n": 1 } }))).error("INVALID_TOOL_OUTPUT");
}

#[test]
fn a_definition_that_is_not_quite_json_or_is_vast_costs_no_other() {
    let vast = format!(r#""inputSchema":{{"enum":[{}[]]}}"#, "[],".repeat(300_000));
    for (odd, warning) in [
        (r#""inputSchema":{"properties":{"n":{"default":NaN,"minimum":-Infinity}}}"#, None),
        ("\"description\":\"a\t\\\"NaN\\\\\"", None),
        (&vast, Some("skipping `odd`")),
    ] {
        let dsh = Dsh::new();
        let added = add_scripted(&dsh, format!(r#"[{{"name":"odd",{odd}}},{{"name":"ok"}}]"#), &[]);
        added.success().warns(warning.unwrap_or_default());
        let listed = dsh.run(["tool", "list", "--json"]).json();
        assert_eq!(listed.as_array().unwrap().len(), if warning.is_some() { 1 } else { 2 });
    }
}
