//! A short schema can be vast once it is compiled. That is bounded too.

use serde_json::{Map, Value, json};

use crate::harness::{Dsh, Plugin, peak_kib};

fn properties(count: usize, schema: impl Fn(usize) -> Value) -> Value {
    let properties: Map<_, _> = (0..count).map(|n| (format!("p{n}"), schema(n))).collect();
    json!({ "type": "object", "properties": properties })
}

fn patterns(count: usize, pattern: &str) -> Value {
    properties(count, |n| json!({ "pattern": pattern.replace('#', &n.to_string()) }))
}

/// Each keyword below the long name keeps a copy of it.
fn under_a_long_name(count: usize) -> Value {
    let inner = properties(count, |_| json!({ "minLength": 1 }));
    json!({ "type": "object", "properties": { "k".repeat(100_000): inner } })
}

fn tool(n: usize, schema: &Value) -> Value {
    json!({ "name": format!("t{n}"), "inputSchema": schema })
}

#[test]
fn a_schema_that_would_be_vast_is_refused_before_it_is_compiled() {
    let names: Map<_, _> = (0..100).map(|n| (format!(r"{n}\p{{L}}{{100}}"), json!({}))).collect();
    let words = json!({ "enum": (0..20_000).map(|n| n.to_string()).collect::<Vec<_>>() });
    let negated = (0..80).fold(words, |inner, _| json!({ "not": inner }));
    let mut referred =
        properties(80, |n| json!({ "$ref": format!("#{}", "/items".repeat(n + 1)) }));
    referred["items"] =
        (0..80).fold(json!({ "const": "k".repeat(1 << 20) }), |inner, _| json!({ "items": inner }));
    let mut shared = properties(1000, |_| json!({ "$ref": "#/$defs/a" }));
    shared["$defs"] = json!({ "a": under_a_long_name(1) });
    let closed = (0..40).fold(
        properties(10_000, |_| json!({})),
        |inner, _| json!({ "type": "object", "anyOf": [inner], "unevaluatedProperties": false }),
    );
    let dsh = Dsh::new();
    for schema in [
        patterns(100, r"#(\p{L}\p{N}?){100}"),
        patterns(100, r"#[\w-.]\p{L}{100}"),
        patterns(100, r"^(?=[\d-x])#[\s-x]\p{L}{100}"),
        patterns(1000, "#[ab]+c"),
        patterns(100, "^(?=.*a[ab]{18}c)#"),
        patterns(1, &r"(?!a)\p{L}{100}".repeat(100)),
        patterns(1, &"(a?)".repeat(1000)),
        patterns(1, &"a".repeat(1 << 20)),
        json!({ "type": "object", "patternProperties": names }),
        under_a_long_name(1000),
        properties(1, |_| negated.clone()),
        referred,
        shared,
        closed,
    ] {
        dsh.add(Plugin::defining("p", [tool(0, &schema)])).fails_with("over 48 MiB of memory");
    }
}

#[test]
fn patterns_as_people_write_them_are_far_from_the_limit() {
    let dsh = Dsh::new();
    let written = [
        (100, r"^#[\w.+-]+@[\w-]+(\.[\w-]+)*\.[a-z]{2,63}$", "0ada@example.com"),
        (10, r"^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*[!@$%^&*#]).{8,}$", "Secret-12!"),
        (4, r"^#\p{L}[\p{L}\d ]{0,99}$", "0查询 1"),
        (100, r"^[\p{L}#]{1,10000}$", "查询"),
    ];
    let tools = (written.iter().enumerate())
        .map(|(n, (count, pattern, _))| tool(n, &patterns(*count, pattern)));
    dsh.limit("applyMs: 40000");
    dsh.add(Plugin::defining("p", tools)).success();
    let mcp = dsh.mcp();
    for (n, (.., text)) in written.iter().enumerate() {
        mcp.call(&format!("t{n}"), json!({ "p0": text })).value();
        mcp.call(&format!("t{n}"), json!({ "p0": "?" })).error("INVALID_ARGS");
    }
}

#[test]
fn compiled_schemas_make_room_for_each_other_and_still_hold() {
    let mut schema = under_a_long_name(100);
    schema["properties"]["n"] = json!({ "type": "integer" });
    let dsh = Dsh::with(Plugin::defining("p", (0..30).map(|n| tool(n, &schema))));
    let mcp = dsh.mcp();
    for n in (0..30).chain(0..2) {
        mcp.call(&format!("t{n}"), json!({ "n": 1 })).value();
        mcp.call(&format!("t{n}"), json!({ "n": [] })).error("INVALID_ARGS");
    }
    let peak = peak_kib(mcp.pid()) >> 10;
    assert!(peak < 256, "{peak} MiB");
}

#[test]
fn patterns_do_not_grow_with_what_they_have_read() {
    let dsh = Dsh::with(Plugin::defining("p", [tool(0, &patterns(10, "a[ab]{18}[cd]#"))]));
    let mut random = fastrand::Rng::with_seed(1);
    let text: String = (0..20_000).map(|_| if random.bool() { 'a' } else { 'b' }).collect();
    let mcp = dsh.mcp();
    mcp.call("t0", json!({ "p0": "?" })).error("INVALID_ARGS");
    let idle = peak_kib(mcp.pid());
    let args: Map<_, _> = (0..10).map(|n| (format!("p{n}"), json!(text))).collect();
    mcp.call("t0", args.into()).error("INVALID_ARGS");
    let grown = (peak_kib(mcp.pid()) - idle) >> 10;
    assert!(grown < 10, "{grown} MiB more");
}
