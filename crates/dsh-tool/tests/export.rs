//! Input schemas as providers get them. The seed is fixed, so a failure repeats.

use dsh_tool::export::SchemaRules::{Anthropic, Common, Gemini, Kimi};
use dsh_tool::export::{self, SchemaRules};
use dsh_tool::{Definition, subschemas};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use serde_json::{Map, Value, json};

const ALL: [SchemaRules; 4] = [Common, Anthropic, Gemini, Kimi];
const DRAFT_7: &str = "http://json-schema.org/draft-07/schema#";

fn tool(mut schema: Value) -> Definition {
    schema["type"] = "object".into();
    Definition::parse(json!({ "name": "t", "inputSchema": schema }).to_string().as_bytes()).unwrap()
}

fn sent(schema: Value, rules: SchemaRules) -> Value {
    export::parameters(&tool(schema), rules)
}

fn parameter(schema: Value, rules: SchemaRules) -> Value {
    sent(json!({ "properties": { "a": schema } }), rules)["properties"]["a"].take()
}

#[test]
fn an_ordinary_schema_is_sent_byte_for_byte() {
    let tool = tool(json!({
        "required": ["items"],
        "properties": {
            "items": { "items": { "pattern": "^[a-z]+$", "type": "string" }, "type": "array" },
            "anyOf": { "anyOf": [{ "type": "integer" }, { "type": "null" }], "title": "Count" },
            "not": { "enum": ["x", "y"], "type": "string", "description": "Which" },
            "like": { "default": { "type": "array", "oneOf": [true] }, "type": "object" },
        },
    }));
    for rules in ALL {
        let sent = export::parameters(&tool, rules).to_string();
        assert_eq!(sent, tool.input_schema.as_json().to_string(), "{rules:?}");
    }
}

#[test]
fn most_servers_get_definitions_and_inner_choices_as_they_are() {
    let tool = tool(json!({
        "$defs": { "Tree": { "type": "array", "items": { "$ref": "#/$defs/Tree" } } },
        "properties": { "a": { "oneOf": [{ "$ref": "#/$defs/Tree" }, { "const": 1 }] } },
        "additionalProperties": false,
    }));
    assert_eq!(
        export::openai(&tool, Common)["function"]["parameters"],
        *tool.input_schema.as_json()
    );
    assert_eq!(export::anthropic(&tool, Anthropic)["input_schema"], *tool.input_schema.as_json());
}

#[test]
fn an_array_gets_items() {
    let list = json!({ "type": ["array", "null"] });
    assert_eq!(parameter(list, Common), json!({ "type": ["array", "null"], "items": {} }));
    let list = json!({ "type": "array" });
    assert_eq!(parameter(list, Gemini)["items"], json!({ "description": "Any value." }));
}

#[test]
fn a_tuple_becomes_a_list_that_says_its_order() {
    let members = json!([{ "type": "string" }, { "type": "integer" }]);
    let pair = json!({ "type": "array", "items": members, "additionalItems": false });
    let description = format!("(items in order: {members})");
    let list = json!({ "type": "array", "items": { "anyOf": members }, "maxItems": 2, "description": description });
    assert_eq!(parameter(pair.clone(), Common), list);
    let old = json!({ "$schema": DRAFT_7, "properties": { "a": pair } });
    assert_eq!(sent(old, Common)["properties"]["a"], list);
}

#[test]
fn choices_at_the_root_become_properties_and_a_sentence() {
    let form = |kind: &str, name: &str| {
        let properties = json!({ "kind": { "const": kind }, name: { "type": "string" } });
        json!({ "properties": properties, "required": ["kind"], "additionalProperties": false })
    };
    let schema = json!({
        "oneOf": [form("file", "path"), { "$ref": "#/$defs/Web" }],
        "$defs": { "Web": form("web", "url") },
    });
    let sent = sent(schema, Common);
    let kind = json!({ "anyOf": [{ "const": "file" }, { "const": "web" }] });
    let text = json!({ "type": "string" });
    assert_eq!(sent["properties"], json!({ "kind": kind, "path": text, "url": text }));
    assert_eq!(sent["required"], json!(["kind"]));
    assert_eq!(sent["description"], r#"Give {kind: "file", path?} or {kind: "web", url?}."#);
}

#[test]
fn the_parts_of_a_root_are_merged() {
    let part =
        |name: &str| json!({ "properties": { name: { "type": "string" } }, "required": [name] });
    let sent =
        sent(json!({ "allOf": [part("a"), part("b")], "not": { "required": ["c"] } }), Common);
    let properties = json!({ "a": { "type": "string" }, "b": { "type": "string" } });
    let description = r#"(not: {"required":["c"]})"#;
    let merged = json!({ "type": "object", "properties": properties, "required": ["a", "b"], "description": description });
    assert_eq!(sent, merged);
}

#[test]
fn what_a_grammar_cannot_hold_is_said_in_the_description() {
    for pattern in ["[a-z]+", r"^\d+$", r"^\p{L}$", "^(?!x).$", "^a]$", "^a{1,5000}$"] {
        let sent = parameter(json!({ "description": "An id.", "pattern": pattern }), Common);
        assert_eq!(sent, json!({ "description": format!("An id. (pattern: {})", json!(pattern)) }));
    }
    let sent = parameter(json!({ "maxLength": 10_000 }), Common);
    assert_eq!(sent, json!({ "description": "(maxLength: 10000)" }));
}

#[test]
fn only_anthropic_hears_of_an_unusual_name_in_the_description() {
    let schema = json!({ "properties": { "城市": {} }, "required": ["城市"], "additionalProperties": false });
    let tool = tool(schema);
    assert_eq!(export::parameters(&tool, Common), *tool.input_schema.as_json());
    let description = r#"(required property "城市": {})"#;
    let told =
        json!({ "type": "object", "properties": {}, "required": [], "description": description });
    assert_eq!(export::anthropic(&tool, Anthropic)["input_schema"], told);
}

#[test]
fn gemini_and_kimi_get_one_type_at_a_time() {
    for rules in [Gemini, Kimi] {
        let sent = parameter(json!({ "type": ["string", "null"], "minLength": 1 }), rules);
        assert_eq!(
            sent["anyOf"],
            json!([{ "type": "string", "minLength": 1 }, { "type": "null" }])
        );
        let sent = parameter(json!({ "const": "x" }), rules);
        assert_eq!(sent, json!({ "type": "string", "enum": ["x"] }));
    }
    let level = json!({ "type": "integer", "enum": [1, 2] });
    assert_eq!(parameter(level.clone(), Kimi), level);
    assert_eq!(
        parameter(level, Gemini),
        json!({ "type": "integer", "description": "(enum: [1,2])" })
    );
}

#[test]
fn kimi_gets_no_keyword_both_beside_a_choice_and_in_it() {
    let forms = json!([{ "type": "integer", "default": 1 }, { "type": "null" }]);
    let sent = parameter(json!({ "anyOf": forms, "default": 2 }), Kimi);
    assert_eq!(sent, json!({ "anyOf": forms, "description": "(default: 2)" }));
}

#[test]
fn references_that_recur_or_multiply_are_cut_short() {
    let tree = parameter(json!({ "$ref": "#" }), Common);
    assert_eq!(tree, json!({ "type": "object", "description": r##"(as in: "#")"## }));

    let level = |n: usize| {
        let next = json!({ "$ref": format!("#/$defs/{}", (n + 1) % 60) });
        (n.to_string(), json!({ "type": "object", "properties": { "a": next, "b": next } }))
    };
    let schema = json!({ "$ref": "#/$defs/0", "$defs": Value::from_iter((0..60).map(level)) });
    for rules in ALL {
        assert!(sent(schema.clone(), rules).to_string().len() < 100_000);
    }
}

fn value() -> impl Strategy<Value = Value> {
    let leaf = select(vec![json!(null), json!(1), json!(1.5), json!(""), json!("a"), json!("7")]);
    leaf.prop_recursive(2, 6, 2, |inner| {
        prop_oneof![vec(inner.clone(), 0..3).prop_map(Value::from), by_name(inner)]
    })
}

fn by_name(inner: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    vec((select(&["a", "b", "a", "b", "$ref", "那"][..]), inner), 0..3).prop_map(Value::from_iter)
}

fn schema() -> impl Strategy<Value = Value> {
    let uris = &["#/$defs/a", "#/$defs/b", "#/properties/a", "#"][..];
    let plain = prop_oneof![
        3 => subsequence(&subschemas::TYPES[..], 1..4).prop_map(|all| ("type", json!(all))),
        3 => select(&subschemas::TYPES[..]).prop_map(|one| ("type", json!(one))),
        2 => subsequence(&["a", "b", "那"][..], 1..3).prop_map(|all| ("required", json!(all))),
        2 => select(uris).prop_map(|uri| ("$ref", json!(uri))),
        1 => vec(value(), 1..4).prop_map(|all| ("enum", json!(all))),
        1 => value().prop_map(|one| ("const", one)),
        1 => select(&["a", r"^\d$", "^a$"][..]).prop_map(|it| ("pattern", json!(it))),
        1 => (select(&["maxItems", "minLength", "minimum"][..]), select(&[1, 2, 5000][..]))
            .prop_map(|(keyword, count)| (keyword, json!(count))),
    ]
    .boxed();
    let leaf = prop_oneof![
        1 => any::<bool>().prop_map(Value::from),
        4 => vec(plain.clone(), 0..3).prop_map(Value::from_iter),
    ];
    leaf.prop_recursive(3, 24, 3, move |inner| {
        let one = &["items", "additionalProperties", "not", "if", "then", "unevaluatedProperties"];
        let list = &["anyOf", "oneOf", "allOf", "prefixItems", "items"];
        let keyword = prop_oneof![
            2 => plain.clone(),
            2 => (select(&one[..]), inner.clone()),
            3 => (select(&list[..]), vec(inner.clone(), 1..3).prop_map(Value::from)),
            3 => by_name(inner.clone()).prop_map(|all| ("properties", all)),
            1 => inner.prop_map(|it| ("patternProperties", json!({ "^b": it }))),
        ];
        vec(keyword, 1..4).prop_map(Value::from_iter)
    })
}

fn assert_obeys(schema: &mut Value, rules: SchemaRules) {
    let Value::Object(keywords) = schema else { panic!("{schema} is not an object") };
    keywords.retain(|keyword, value| keyword != "additionalProperties" || !value.is_boolean());
    let it = Value::from(keywords.clone());
    assert!(!it["type"].to_string().contains("array") || it["items"].is_object(), "{it}");
    assert!(it["pattern"].is_null() || it["pattern"] == "^a$", "{it}");
    assert!(it["$ref"].as_str().is_none_or(|uri| uri.starts_with("#/$defs/")), "{it}");
    if matches!(rules, Gemini | Kimi) {
        assert!(it["$ref"].is_null() && !it["type"].is_array(), "{it}");
        assert!(it["type"].is_null() || it["anyOf"].is_null(), "{it}");
        assert!(it["enum"].is_null() || it["type"].is_string(), "{it}");
        let mut required = it["required"].as_array().into_iter().flatten();
        assert!(required.all(|name| it["properties"][name.as_str().unwrap()].is_object()), "{it}");
    }
    if rules == Gemini {
        for (keyword, kind) in [("enum", "string"), ("items", "array"), ("properties", "object")] {
            assert!(it[keyword].is_null() || it["type"] == kind, "{it}");
        }
    }
    for inner in subschemas::of(keywords) {
        assert_obeys(inner, rules);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn adapting_only_loosens_obeys_the_rules_and_settles(
        (root, a, b, first) in (schema(), schema(), schema(), schema()),
        is_old: bool,
        calls in vec(by_name(value()), 30),
    ) {
        let mut root = Value::from(root.as_object().cloned().unwrap_or_else(Map::new));
        root["$defs"] = json!({ "a": a, "b": b });
        root["properties"]["a"] = first;
        if is_old {
            root["$schema"] = DRAFT_7.into();
        }
        let original = tool(root);
        for rules in ALL {
            let mut sent = export::parameters(&original, rules);
            let adapted = tool(sent.clone());
            prop_assert_eq!(export::parameters(&adapted, rules).to_string(), sent.to_string());
            for call in calls.iter().filter(|call| original.input_schema.accepts(&(*call).into())) {
                prop_assert!(adapted.input_schema.accepts(&call.into()), "{sent} refuses {call}");
            }
            for keyword in ["anyOf", "oneOf", "allOf", "not", "enum", "const", "$ref"] {
                prop_assert!(sent.get(keyword).is_none(), "{sent}");
            }
            let provider = if rules == Common { "OpenAI".into() } else { format!("{rules:?}") };
            let mut refused = export::refusals(&sent);
            refused.retain(|it| it.providers.contains(&provider.as_str()));
            prop_assert!(refused.is_empty(), "{refused:?} in {sent}");
            assert_obeys(&mut sent, rules);
        }
    }
}
