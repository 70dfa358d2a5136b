//! What holds for any input. The seed is fixed, so a failure repeats.

use std::fmt::Write;

use dsh_diagnostic::nearest;
use dsh_tool::json::{self, MAX_DEPTH};
use dsh_tool::{Assignment, Code, Definition, RawJson, Schema, ToolName};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Map, Value, json};

const TYPES: &[&str] =
    &["string", "number", "integer", "boolean", "null", "array", "object", "json"];
const KEYWORDS: &[&str] = &[
    "type",
    "required",
    "properties",
    "items",
    "enum",
    "oneOf",
    "anyOf",
    "not",
    "minimum",
    "pattern",
    "$ref",
    "$defs",
    "a",
];

fn text() -> impl Strategy<Value = String> {
    prop_oneof![any::<String>(), r#"[\[\]{}"\\a那]{0,12}"#]
}

fn tree(
    leaf: impl Strategy<Value = Value> + 'static,
    key: BoxedStrategy<String>,
) -> impl Strategy<Value = Value> {
    leaf.prop_recursive(4, 24, 4, move |inner| {
        prop_oneof![
            1 => vec(inner.clone(), 0..4).prop_map(Value::from),
            2 => vec((key.clone(), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

fn value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        text().prop_map(Value::from),
    ];
    tree(leaf, text().boxed())
}

/// Schema keywords in any arrangement, mostly wrong.
fn keyword_soup() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        any::<bool>().prop_map(Value::from),
        select(TYPES).prop_map(Value::from),
        select(&["#", "#/properties/a", "#/$defs/a", "("][..]).prop_map(Value::from),
        Just(json!({})),
    ];
    tree(leaf, select(KEYWORDS).prop_map(str::to_owned).boxed())
}

/// Valid short-form parameters, whose names are keywords or need escaping in a JSON pointer.
fn parameters() -> impl Strategy<Value = Map<String, Value>> {
    let name = prop_oneof![select(KEYWORDS).prop_map(str::to_owned), "[a~/01]{1,3}"];
    let schema = (select(TYPES), any::<bool>())
        .prop_map(|(kind, required)| json!({ "type": kind, "required": required }));
    btree_map(name, schema, 0..6).prop_map(Map::from_iter)
}

/// Values from so few leaves and keys that they are often equal.
fn plain_value() -> impl Strategy<Value = Value> {
    let leaves =
        json!([null, true, false, 0, -0.0, 1, 1.0, 1.5, u64::MAX, "", "a", "那\n", [], {}]);
    let keys = select(&["a", "b", "\""][..]).prop_map(str::to_owned);
    tree(select(leaves.as_array().unwrap().clone()), keys.boxed())
}

/// Sound schemas, with each keyword that reads its value in a way of its own.
fn schema() -> impl Strategy<Value = Value> {
    let bounds = &["minItems", "maxItems", "minProperties", "maxLength", "minimum"][..];
    let leaf = prop_oneof![
        select(&TYPES[..7]).prop_map(|kind| json!({ "type": kind })),
        (select(bounds), 0..3).prop_map(|(keyword, bound)| json!({ keyword: bound })),
        vec(plain_value(), 1..4).prop_map(|options| json!({ "enum": options })),
        Just(json!({ "uniqueItems": true })),
        Just(json!({ "required": ["a", "\""] })),
        Just(json!({ "propertyNames": { "const": "\"" } })),
    ];
    let wrappers = &["items", "contains", "additionalProperties", "unevaluatedItems", "not"][..];
    leaf.prop_recursive(3, 8, 2, move |inner| {
        prop_oneof![
            (select(wrappers), inner.clone()).prop_map(|(keyword, it)| json!({ keyword: it })),
            (select(&["anyOf", "oneOf", "prefixItems"][..]), vec(inner.clone(), 1..3))
                .prop_map(|(keyword, all)| json!({ keyword: all })),
            inner.prop_map(|it| json!({ "properties": { "a": it, "\"": it } })),
        ]
    })
}

fn has_type(value: &Value, kind: &str) -> bool {
    let is_whole = value.as_f64().is_some_and(|number| number.fract() == 0.0);
    kind == "json" || kind == json::type_name(value) || (kind == "integer" && is_whole)
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

fn taking(kind: &str) -> Schema {
    Schema::from_short_form(Map::from_iter([("a".into(), json!({ "type": kind }))])).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn json_crosses_unchanged(value in value()) {
        let padded = RawJson::parse_args(format!("{value:#}").into()).unwrap();
        prop_assert_eq!(padded.as_str(), value.to_string());
        prop_assert_eq!(padded.to_value().to_string(), value.to_string());
    }

    #[test]
    fn indenting_text_agrees_with_indenting_its_tree(value in value()) {
        let mut indented = String::new();
        json::indent(&value.to_string(), |piece| indented.write_str(piece)).unwrap();
        prop_assert_eq!(indented, format!("{value:#}"));
    }

    #[test]
    fn the_size_limit_is_exact_and_leaves_padding_out(value in value()) {
        let (tool, args) = (Definition::parse(br#"{"name": "t"}"#).unwrap(), json!({ "a": value }));
        let admit = |limit| tool.admit(format!("{args:#}").into(), limit);
        let size = args.to_string().len();
        prop_assert!(admit(size).is_ok());
        prop_assert_eq!(admit(size - 1).unwrap_err().code, Code::LimitExceeded);
    }

    #[test]
    fn the_depth_limit_is_exact_whatever_strings_hold(value in value(), wraps in 94..102_usize) {
        let value = (0..wraps).fold(value, |inner, _| Value::Array(vec![inner]));
        let refusal = RawJson::parse_args(value.to_string().into()).err();
        let expected = (depth(&value) > MAX_DEPTH).then_some(Code::LimitExceeded);
        prop_assert_eq!(refusal.map(|error| error.code), expected);
    }

    #[test]
    fn a_definition_cut_short_is_an_error(parameters in parameters(), cut: prop::sample::Index) {
        let text = json!({ "name": "t", "parameters": parameters }).to_string();
        prop_assert!(Definition::parse(&text.as_bytes()[..cut.index(text.len())]).is_err());
    }

    #[test]
    fn a_published_definition_reads_back_the_same(parameters in parameters()) {
        let text = json!({ "name": "t", "parameters": parameters }).to_string();
        let definition = Definition::parse(text.as_bytes()).unwrap();
        definition.compile().unwrap();
        let published = serde_json::to_vec(&definition).unwrap();
        prop_assert_eq!(Definition::parse(&published).unwrap(), definition);
    }

    #[test]
    fn no_schema_causes_a_panic(schema in keyword_soup(), argument in value(), word in text()) {
        if let Ok(schema) = Schema::from_short_form(Map::from_iter([("a".into(), schema)])) {
            let _ = schema.validate_args(json!({ "a": schema.type_text("a", &word) }));
            let _ = schema.validate_args(json!({ "a": argument }));
        }
    }

    #[test]
    fn checking_text_agrees_with_checking_its_tree(schema in schema(), value in plain_value()) {
        let expected = jsonschema::is_valid(&schema, &value);
        let (schema, text) = (Schema::for_value(schema).unwrap(), RawJson::from(&value));
        prop_assert_eq!(schema.accepts(&text), expected);
        prop_assert_eq!(schema.validate(&text).is_ok(), expected);
    }

    #[test]
    fn validation_agrees_with_the_rules(
        parameters in parameters(),
        given in vec(proptest::option::of(value()), 6),
    ) {
        let mut args = Map::new();
        let mut kept = Map::new();
        let mut wrong = Vec::new();
        for ((name, schema), value) in parameters.iter().zip(given) {
            args.extend(value.clone().map(|value| (name.clone(), value)));
            match value {
                Some(value) if has_type(&value, schema["type"].as_str().unwrap()) => {
                    kept.insert(name.clone(), value);
                }
                None | Some(Value::Null) if schema["required"] == false => {}
                _ => wrong.push(name.clone()),
            }
        }
        let checked = Schema::from_short_form(parameters).unwrap().validate_args(args.into());
        let paths = checked.map_err(|all| all.listed.into_iter().map(|one| one.path).collect());
        prop_assert_eq!(paths, if wrong.is_empty() { Ok(kept.into()) } else { Err(wrong) });
    }

    #[test]
    fn a_string_parameter_takes_its_word_as_it_is(
        word in prop_oneof![text(), value().prop_map(|value| value.to_string())],
    ) {
        prop_assert_eq!(taking("string").type_text("a", &word), Value::from(word));
    }

    #[test]
    fn any_other_parameter_reads_its_word_as_json(value in value()) {
        prop_assert_eq!(taking("json").type_text("a", &value.to_string()), value);
    }

    #[test]
    fn an_assignment_splits_at_the_first_equals_sign(key in "[^=]+", text in "[=a ]*") {
        let assignment: Assignment = format!("{key}={text}").parse().unwrap();
        prop_assert_eq!((assignment.key, assignment.text), (key, text));
    }

    #[test]
    fn one_foreign_character_spoils_a_name(name in "[a-z][a-z0-9_]{0,62}", foreign in "[^a-z0-9_]") {
        prop_assert!(ToolName::try_from(name.clone() + "_").is_ok());
        prop_assert!(ToolName::try_from(name + &foreign).is_err());
    }

    #[test]
    fn a_dropped_last_letter_is_recognised(name in "[a-z_]{5,30}") {
        prop_assert_eq!(nearest(&name[..name.len() - 1], ["0000", &name]), Some(&*name));
    }
}
