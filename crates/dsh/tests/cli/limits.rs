//! Up to a limit everything works, and past it comes a refusal that names it.

use serde_json::{Value, json};

use crate::harness::{Dsh, PROFILE, Plugin, assert_mentions};

const MIB: usize = 1 << 20;

/// Arguments that are `bytes` long as JSON.
fn sized(bytes: usize) -> Value {
    json!({ "a": "x".repeat(bytes - r#"{"a":""}"#.len()) })
}

fn nested(depth: usize) -> String {
    "[".repeat(depth) + &"]".repeat(depth)
}

/// A few lines of YAML that stand for ten billion strings.
fn alias_bomb() -> String {
    let level = |n| format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 10].join(", "));
    format!("a0: &a0 {}\n{}", "x".repeat(10_000), (1..=10).map(level).collect::<String>())
}

#[test]
fn a_manifest_is_at_most_1_mib() {
    let padded = |bytes| Plugin::lab("lab").yaml(&"#".repeat(bytes));
    Dsh::new().add(padded(MIB - 100)).success();
    Dsh::new().add(padded(MIB)).fails_with("1 MiB");
    Dsh::new().add(Plugin::lab("lab").yaml(&alias_bomb())).fails_with("1 MiB");
}

#[test]
fn a_profile_is_at_most_16_mib() {
    for text in ["#".repeat(16 * MIB + 1), alias_bomb()] {
        let dsh = Dsh::new();
        dsh.write(PROFILE, text);
        dsh.run(["plugin", "list"]).fails_with("16 MiB");
    }
}

#[test]
fn deeply_nested_yaml_is_refused() {
    let lab = Plugin::lab("lab").yaml(&format!("config: {}", nested(100_000)));
    Dsh::new().add(lab).fails_with("limit");
}

#[test]
fn arguments_are_at_most_16_mib() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.call("version", sized(16 * MIB)).value();
    assert_mentions(&dsh.call("version", sized(16 * MIB + 1)).error("LIMIT_EXCEEDED"), "16 MiB");
}

#[test]
fn a_result_is_at_most_64_mib() {
    let call = Dsh::with(Plugin::lab("lab")).call("big", json!({ "bytes": 64 * MIB + 1 }));
    assert_mentions(&call.error("LIMIT_EXCEEDED"), "64 MiB");
}

#[test]
fn the_profile_sets_the_size_limits() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.limit(&format!("argsBytes: 100, resultBytes: {MIB}"));
    dsh.call("echo", sized(100)).value();
    assert_mentions(&dsh.call("echo", sized(101)).error("LIMIT_EXCEEDED"), "100");
    assert_eq!(dsh.call("big", json!({ "bytes": MIB })).value().as_str().unwrap().len(), MIB - 2);
    assert_mentions(&dsh.call("big", json!({ "bytes": MIB + 1 })).error("LIMIT_EXCEEDED"), "1 MiB");
}

#[test]
fn attachments_count_towards_the_result() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.limit("resultBytes: 10");
    dsh.call("attach", json!({ "text": "123456" })).value();
    dsh.call("attach", json!({ "text": "1234567" })).error("LIMIT_EXCEEDED");
}

#[test]
fn json_nests_at_most_100_deep() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let args = |depth: usize| format!(r#"{{"a":{}}}"#, nested(depth - 1));
    dsh.run(["tool", "call", "echo", &args(100)]).success();
    dsh.call("raw", json!({ "text": nested(100) })).value();
    for depth in [101, 2000] {
        dsh.run(["tool", "call", "echo", &args(depth)]).fails_with("LIMIT_EXCEEDED").warns("100");
        assert_mentions(
            &dsh.call("raw", json!({ "text": nested(depth) })).error("LIMIT_EXCEEDED"),
            "100",
        );
    }
}

#[test]
fn a_plugin_has_at_most_10_000_tools() {
    let with =
        |count| Plugin::defining("many", (0..count).map(|n| json!({ "name": format!("t{n}") })));
    let dsh = Dsh::new();
    dsh.limit("applyMs: 40000");
    dsh.add(with(10_001)).fails_with("10000");
    dsh.add(with(10_000)).success();
    dsh.run(["tool", "call", "t9999"]).success();
}

#[test]
fn tools_call_each_other_at_most_16_deep() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.call("recurse", json!({ "depth": 16 })).says("bottom");
    dsh.call("recurse", json!({ "depth": 17 })).says("LIMIT_EXCEEDED").says("16");
}

#[test]
fn an_unknown_limit_gets_a_warning() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.limit("callMS: 1, drainMs: 1000");
    for command in [&["tool", "call", "version"][..], &["plugin", "list"], &["mcp"]] {
        dsh.run(command).success().warns("did you mean `callMs`?").never_says("drainMs");
    }
}
