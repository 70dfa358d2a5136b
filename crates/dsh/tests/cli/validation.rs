//! Arguments on their way in, and results on their way out.

use serde_json::{Value, json};

use crate::harness::{Dsh, Plugin, assert_mentions};

/// The tool `t` returns what it was given.
fn taking(parameters: Value) -> Dsh {
    Dsh::with(Plugin::defining("mirror", [json!({ "name": "t", "parameters": parameters })]))
}

#[test]
fn every_problem_is_reported_with_its_path() {
    let number = json!({ "type": "number", "required": true });
    let dsh = taking(json!({ "a": number, "b": number }));
    let message = dsh.call("t", json!({ "a": "2" })).error("INVALID_ARGS");
    assert_eq!(message, "a: expected number, got string; b: required");
}

#[test]
fn required_is_a_boolean_at_any_depth() {
    let row = json!({ "type": "object", "properties": { "id": { "required": true } } });
    let dsh = taking(json!({ "rows": { "type": "array", "items": row } }));
    let message = dsh.call("t", json!({ "rows": [{ "id": 1 }, {}] })).error("INVALID_ARGS");
    assert_eq!(message, "rows[1].id: required");
}

#[test]
fn types_and_other_keywords_are_strict() {
    for (schema, good, bad) in [
        (json!({ "type": "string" }), json!("1"), json!(1)),
        (json!({ "type": "integer" }), json!(4), json!(4.5)),
        (json!({ "type": "boolean" }), json!(true), json!("true")),
        (json!({ "type": "null" }), json!(null), json!(0)),
        (json!({ "type": "array" }), json!([]), json!("[]")),
        (json!({ "type": "object", "required": ["k"] }), json!({ "k": 1 }), json!({})),
        (json!({ "enum": ["x", "y"] }), json!("x"), json!("z")),
        (json!({ "type": "number", "minimum": 1 }), json!(1), json!(0.5)),
        (json!({ "oneOf": [{ "type": "string" }, { "type": "array" }] }), json!([]), json!(1)),
    ] {
        let dsh = taking(json!({ "field": schema }));
        assert_eq!(dsh.call("t", json!({ "field": good })).value()["field"], good);
        assert_mentions(&dsh.call("t", json!({ "field": bad })).error("INVALID_ARGS"), "field");
    }
}

#[test]
fn invalid_arguments_never_reach_the_plugin() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    dsh.call("sleep", json!({ "ms": "0" })).error("INVALID_ARGS");
    assert!(!dsh.journal().contains(&"sleeping".into()));
}

#[test]
fn a_rejected_null_counts_as_absent() {
    let dsh = taking(json!({
        "optional": { "type": "string" },
        "nullable": { "type": ["string", "null"] },
        "needed": { "type": "string", "required": true },
    }));
    let seen = dsh.call("t", json!({ "optional": null, "nullable": null, "needed": "" })).value();
    assert_eq!(seen, json!({ "nullable": null, "needed": "" }));
    assert_mentions(&dsh.call("t", json!({ "needed": null })).error("INVALID_ARGS"), "needed");
}

#[test]
fn key_value_words_are_typed_by_the_schema() {
    let dsh = taking(json!({
        "s": { "type": "string" }, "n": { "type": "number" },
        "b": { "type": "boolean" }, "list": { "type": "array" },
    }));
    let call = dsh.run(["tool", "call", "t", "s=007", "n=-1.5", "b=true", "list=[1]", "more=a=b"]);
    let typed = json!({ "s": "007", "n": -1.5, "b": true, "list": [1], "more": "a=b" });
    assert_eq!(call.success().json(), typed);
    assert_eq!(dsh.run(["tool", "call", "t", "s=true"]).success().json(), json!({ "s": "true" }));
    dsh.run(["tool", "call", "t", "n=one"]).fails_with("INVALID_ARGS").warns("expected number");
}

#[test]
fn arguments_must_be_a_json_object() {
    let dsh = taking(json!({}));
    for text in ["[]", "3", "null", r#"{"a":"#, "{} {}"] {
        let mut call = dsh.spawn(["tool", "call", "t", "-", "--json"]);
        call.send(text);
        call.finish().error("INVALID_ARGS");
    }
}

#[test]
fn text_numbers_and_key_order_cross_unchanged() {
    let args = json!({
        "z": "那 \u{0} \u{1f600} \"\\", "a": u64::MAX, "m": i64::MIN, "odd": 9_007_199_254_740_993_u64,
        "tiny": 5e-324, "sum": 0.1 + 0.2, "whole": 1.0, "nested": { "y": 1, "b": 2 },
    });
    assert_eq!(taking(json!({})).call("t", args.clone()).value().to_string(), args.to_string());
}

#[test]
fn an_output_schema_is_enforced() {
    let schema = json!({ "type": "object", "required": ["total"] });
    let dsh =
        Dsh::with(Plugin::defining("mirror", [json!({ "name": "t", "outputSchema": schema })]));
    dsh.call("t", json!({ "total": 1 })).value();
    assert_mentions(&dsh.call("t", json!({})).error("INVALID_TOOL_OUTPUT"), "total");
}

#[test]
fn a_result_is_any_json_value_and_nothing_else() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    for value in [json!(null), json!("text"), json!([1, false])] {
        assert_eq!(dsh.call("raw", json!({ "text": value.to_string() })).value(), value);
    }
    for text in ["", "{", "NaN", "1 2", "plain words"] {
        dsh.call("raw", json!({ "text": text })).error("INVALID_TOOL_OUTPUT");
    }
}

#[test]
fn a_word_stays_text_wherever_the_schema_asks_for_that() {
    let (id, n) = (json!({ "type": "string" }), json!({ "type": "number" }));
    for mut schema in [
        json!({ "allOf": [{ "properties": { "id": id, "n": n } }] }),
        json!({ "properties": { "n": n }, "additionalProperties": id }),
        json!({ "properties": { "n": n, "id": { "type": ["string", "integer"] } } }),
    ] {
        schema["type"] = json!("object");
        let dsh = Dsh::with(Plugin::defining("p", [json!({ "name": "t", "inputSchema": schema })]));
        let run = dsh.run(["tool", "call", "t", "id=1.5", "n=2"]);
        assert_eq!(run.success().json(), json!({ "id": "1.5", "n": 2 }));
    }
}

#[test]
fn a_dash_after_a_class_in_a_pattern_is_a_dash() {
    let mail = json!({ "type": "string", "pattern": r"^[\w-.]+@[\d-x]$" });
    let dsh =
        Dsh::with(Plugin::defining("p", [json!({ "name": "t", "parameters": { "to": mail } })]));
    dsh.call("t", json!({ "to": "a-b.c@-" })).value();
    dsh.call("t", json!({ "to": "a b@1" })).error("INVALID_ARGS");
}

#[test]
fn only_what_an_output_schema_has_checked_is_passed_on() {
    let schema = json!({ "type": "object", "properties": { "n": { "type": "number" } } });
    let source = format!(
        r#"export const apply = (ctx) => void ctx.tools.register({{
          name: "twice",
          outputSchema: {schema},
          execute() {{
            const stringify = JSON.stringify;
            JSON.stringify = (it, ...rest) => it?.n ? '{{"n":"bad","n":1}}' : stringify(it, ...rest);
            return {{ n: 2 }};
          }},
        }});"#
    );
    let dsh = Dsh::with(Plugin::script("js", "index.mjs", source));
    assert_eq!(dsh.mcp().call("twice", json!({})).result()["content"][0]["text"], r#"{"n":1}"#);
}
