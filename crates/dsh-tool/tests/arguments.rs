//! What a tool gets, for what its caller has sent.

use dsh_tool::Definition;
use serde_json::{Value, json};

const LIMIT: usize = 16 << 20;

fn admit(schema: &Value, args: &str) -> Result<String, String> {
    let tool = json!({ "name": "t", "inputSchema": schema }).to_string();
    let admitted = Definition::parse(tool.as_bytes()).unwrap().admit(args.into(), LIMIT);
    admitted.map(|args| args.as_str().into()).map_err(|it| it.to_string())
}

fn object(properties: Value) -> Value {
    json!({ "type": "object", "properties": properties })
}

#[test]
fn defaults_are_filled_in_wherever_their_object_is_given() {
    let mut schema = object(json!({
        "n": { "type": "integer", "default": 3 },
        "one": { "anyOf": [{ "$ref": "#/$defs/row" }, { "type": "null" }] },
        "rows": { "type": "array", "items": { "allOf": [{ "$ref": "#/$defs/row" }] } },
    }));
    let row = object(json!({ "on": { "default": true }, "next": { "$ref": "#/$defs/row" } }));
    schema["$defs"] = json!({ "row": row });
    for (given, got) in [
        ("{}", r#"{"n":3}"#),
        (r#"{"n":0,"one":null}"#, r#"{"n":0,"one":null}"#),
        (r#"{"n":null}"#, r#"{"n":3}"#),
        (r#"{"one":{"next":{}}}"#, r#"{"one":{"next":{"on":true},"on":true},"n":3}"#),
        (r#"{"rows":[{},{"on":false}],"n":1}"#, r#"{"rows":[{"on":true},{"on":false}],"n":1}"#),
    ] {
        assert_eq!(admit(&schema, given).unwrap(), got);
    }
}

#[test]
fn a_default_never_fails_a_call_that_is_valid_without_it() {
    let unsound = object(json!({
        "text": { "type": "string", "default": null },
        "optional": { "anyOf": [{ "type": "string" }, { "type": "null" }], "default": null },
        "n": { "minimum": 1, "default": 0 },
    }));
    assert_eq!(admit(&unsound, "{}").unwrap(), r#"{"optional":null}"#);
    let mut either = object(json!({ "a": { "default": 1 }, "b": {} }));
    either["oneOf"] = json!([{ "required": ["a"] }, { "required": ["b"] }]);
    assert_eq!(admit(&either, r#"{"b":2}"#).unwrap(), r#"{"b":2}"#);
    assert_eq!(admit(&either, "{}").unwrap(), r#"{"a":1}"#);
}

#[test]
fn defaults_cannot_take_arguments_past_their_limit() {
    let row = object(json!({ "text": { "default": "x".repeat(1 << 20) } }));
    let rows = json!({ "rows": vec![json!({}); 100_000] }).to_string();
    let refusal = admit(&object(json!({ "rows": { "items": row } })), &rows).unwrap_err();
    assert!(refusal.starts_with("LIMIT_EXCEEDED"), "{refusal}");
}

#[test]
fn a_relayed_tool_is_left_to_apply_its_own_defaults() {
    let tool = json!({ "name": "t", "relayed": true, "parameters": { "n": { "default": 3 } } });
    let tool = Definition::parse(tool.to_string().as_bytes()).unwrap();
    assert_eq!(tool.admit("{}".into(), LIMIT).unwrap().as_str(), "{}");
}

#[test]
fn rejected_nulls_are_taken_out_however_many_there_are() {
    let row = json!({ "additionalProperties": { "type": "number" } });
    let rows = |row: &str| format!(r#"{{"rows":[{}]}}"#, vec![row; 20_000].join(","));
    let given = rows(r#"{"a":null,"b":null,"c":1,"d":null}"#);
    assert!(admit(&object(json!({ "rows": { "items": row } })), &given) == Ok(rows(r#"{"c":1}"#)));
}

#[test]
fn a_mismatch_everywhere_is_reported_from_its_beginning_and_nothing_is_made_up() {
    let mut schema = object(json!({ "rows": { "items": { "type": "string" } }, "last": {} }));
    schema["required"] = json!(["last"]);
    let args = json!({ "rows": vec![0; 200_000], "last": 1 }).to_string();
    let refusal = admit(&schema, &args).unwrap_err();
    assert!(refusal.starts_with("INVALID_ARGS: rows[0]: expected string"), "{refusal:.200}");
    assert!(refusal.contains("and at least") && !refusal.contains("required"), "{refusal}");
}
