//! Text that is carried through must mean what parsing it would have meant.

use dsh_tool::{Code, RawJson, json};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Pieces of JSON, most of them ones that writers or parsers differ on.
const PIECES: &str = r#"[ ] { } , : " \ "a" "a": "\"" "\\" "\/" "\u4f60" "\ud83d" "\ud83d\ude00" "那"
    "$serde_json::private::RawValue": "[1]" true null 0 -1 1.5 1e2 1e999 9999999999 e"#;

fn text() -> impl Strategy<Value = String> {
    let pieces: Vec<_> = PIECES.split_whitespace().chain([" ", "\n"]).collect();
    let piece = prop::sample::select(pieces).prop_map(str::to_owned);
    let joined = prop::collection::vec(piece, 1..3).prop_map(|pieces| pieces.concat());
    joined.prop_recursive(3, 12, 3, |inner| {
        let items = prop::collection::vec(inner.clone(), 0..3);
        prop_oneof![
            items.prop_map(|items| format!("[{}]", items.join(","))),
            inner.clone().prop_map(|value| format!(r#"{{"k":{value}}}"#)),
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
        let parsed = json::parse(text.as_bytes(), "it", Code::InvalidToolOutput);
        let raw = parse(&text);
        prop_assert_eq!(raw.clone().map(|raw| raw.to_value()), parsed.map_err(|error| error.code));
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
    let hidden = format!(r#"{{"$serde_json::private::RawValue":"{}"}}"#, nested(90, ""));
    assert_eq!(parse(&nested(90, &hidden)).unwrap_err(), Code::LimitExceeded);
}
