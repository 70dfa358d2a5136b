//! What holds for any definition of a handler, and any question. The seed is fixed.

use dsh_tool::{Form, HandlerKind, Registration};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn schema() -> impl Strategy<Value = Value> {
    let word = select(&["string", "integer", "boolean", "object", "array", "a"][..]);
    let leaf =
        prop_oneof![3 => word.prop_map(Value::from), 1 => any::<bool>().prop_map(Value::from)];
    leaf.prop_recursive(3, 16, 3, |inner| {
        let key = select(&["type", "type", "properties", "enum", "required", "default", "a"][..]);
        prop_oneof![
            1 => vec(inner.clone(), 0..3).prop_map(Value::from),
            4 => vec((key, inner), 0..3).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_hook_that_is_accepted_is_the_same_once_it_has_been_stored(
        globs in vec(r"[a_*?,!\[\]{}\\那-]{0,140}", 1..3),
    ) {
        let json = json!({ "event": "tool.before", "tools": globs }).to_string();
        if let Ok(hook) = Registration::parse(HandlerKind::Hook, json.as_bytes()) {
            let stored = serde_json::to_string(&hook).unwrap();
            prop_assert_eq!(serde_json::from_str::<Registration>(&stored).unwrap(), hook);
        }
    }

    #[test]
    fn a_template_takes_its_own_expansions(
        pieces in vec((r"[a.*(\[$\\那/]{1,3}", "[a-z0-9那%]{1,4}"), 1..5),
    ) {
        let template = String::from_iter(pieces.iter().map(|(text, _)| format!("{text}{{v}}")));
        let uri = String::from_iter(pieces.iter().map(|(text, value)| format!("{text}{value}")));
        let json = json!({ "name": "it", "uriTemplate": format!("x:{template}") }).to_string();
        let parsed = Registration::parse(HandlerKind::Resource, json.as_bytes());
        let Ok(Registration::Resource(resource)) = parsed else { panic!("{parsed:?}") };
        let (own, longer) = (format!("x:{uri}"), format!("x:{uri}?more"));
        prop_assert!(resource.expands_to(&own) && !resource.expands_to(&longer));
    }

    #[test]
    fn a_question_is_refused_or_has_only_fields_that_a_form_can_show(schema in schema()) {
        let json = json!({ "message": "", "schema": schema }).to_string();
        for (_, field) in Form::parse(json.as_bytes()).iter().flat_map(|it| it.schema.properties()) {
            prop_assert!(["string", "integer", "boolean"].iter().any(|it| field["type"] == *it));
        }
    }
}

#[test]
fn a_question_may_have_no_fields_and_an_answer_keeps_only_those_that_were_asked() {
    let form = Form::parse(br#"{"message": "Go on?", "schema": {"type": "object"}}"#).unwrap();
    let fields = json!({ "extra": 1 }).as_object().cloned().unwrap();
    assert_eq!(form.answer(fields).unwrap().as_str(), "{}");
}

#[test]
fn braces_as_deep_as_a_glob_can_hold_compile() {
    let glob = format!("{}{}", "{a,".repeat(32), "}".repeat(32));
    assert!(glob.parse::<dsh_tool::ToolGlob>().unwrap().matches("a"));
    let deepest = format!("{}a{}", "{".repeat(63), "}".repeat(63));
    assert!(deepest.parse::<dsh_tool::ToolGlob>().unwrap().matches("a"));
}
