//! Text that is carried through must mean what parsing it would have meant.

use dsh_tool::{Code, RawJson};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

/// Pieces of JSON, most of them ones that writers or parsers differ on.
const PIECES: &str = r#"[ ] { } , : " \ "a" "a": "\"" "\\" "\/" "\u4f60" "\ud83d" "\ud83d\ude00" "那"
    "\u0061" "\u0022" "\u000A" "\u001f" "\ude00" true null 0 -1 1.5 1e2 1e999 9999999999 e"#;

fn text() -> impl Strategy<Value = String> {
    let pieces: Vec<_> = PIECES.split_whitespace().chain([" ", "\n"]).collect();
    let piece = prop::sample::select(pieces).prop_map(str::to_owned);
    let joined = prop::collection::vec(piece, 1..3).prop_map(|pieces| pieces.concat());
    joined.prop_recursive(3, 12, 3, |inner| {
        let items = prop::collection::vec(inner.clone(), 0..3);
        prop_oneof![
            items.prop_map(|items| format!("[{}]", items.join(","))),
            inner.clone().prop_map(|value| format!(r#"{{"k":{value}}}"#)),
            (inner.clone(), inner.clone())
                .prop_map(|(a, b)| format!(r#"{{"a":{a},"k":1,{b}:{a}}}"#)),
            inner.prop_map(|field| format!("{{{field}}}")),
        ]
    })
}

fn parse(text: &str) -> Result<RawJson, Code> {
    RawJson::parse(text.into(), "it", Code::InvalidToolOutput).map_err(|error| error.code)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn raw_text_agrees_with_the_parser(text in text()) {
        let parsed = serde_json::from_str::<Value>(&text).map(|tree| tree.to_string());
        let raw = parse(&text);
        prop_assert_eq!(raw.as_ref().ok().map(|raw| raw.to_value().to_string()), parsed.ok());
        if let Ok(raw) = raw {
            prop_assert!(!raw.as_str().contains('\n') && !raw.as_str().contains(r"\u4f60"));
        }
    }
}

#[test]
fn plain_text_is_kept_and_other_text_is_written_again() {
    assert_eq!(parse(r#"{"a b":[1.50,"\n那"]}"#).unwrap().as_str(), r#"{"a b":[1.50,"\n那"]}"#);
    assert_eq!(parse("{\n \"a\": \"\\u4f60\"\n}").unwrap().as_str(), r#"{"a":"你"}"#);
}

#[test]
fn depth_is_limited_however_it_is_written() {
    let nested = |depth, inner: &str| format!("{}{inner}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(parse(&nested(100, r#""[[""#)).is_ok());
    assert_eq!(parse(&nested(101, "")).unwrap_err(), Code::LimitExceeded);
}

#[test]
fn numbers_stay_as_they_were_written() {
    let numbers = "[123456789012345678901234567890,-0,1.50,1E+2,0.1000000000000000055511]";
    assert_eq!(parse(&numbers.replace(',', ", ")).unwrap().as_str(), numbers);
}

#[test]
fn a_repeated_key_has_its_first_place_and_its_last_value_however_it_is_spelled() {
    let repeated = r#"[{"a":1,"b":{"c":1,"c":2},"\u0061":{"d":[],"d":{}}},{"a":1}]"#;
    assert_eq!(parse(repeated).unwrap().as_str(), r#"[{"a":{"d":{}},"b":{"c":2}},{"a":1}]"#);
}

#[test]
fn a_key_that_a_parser_would_read_as_more_json_is_refused() {
    for dollar in ["$", r"\u0024"] {
        let hidden = format!(r#"{{"{dollar}serde_json::private::RawValue" :"[1]"}}"#);
        assert_eq!(parse(&hidden).unwrap_err(), Code::InvalidToolOutput);
    }
}
