//! Where a value is not what a case expects.

use std::collections::HashMap;

use dsh_tool::join_path;
use dsh_tool::json::Node;

const MAX_DIFFERENCES: usize = 10;
/// How many characters of a value are shown.
const SHOWN: usize = 200;

/// An object may have more members than are `expected`, at any depth. All else must be the same.
pub(crate) fn differences(expected: Node<'_>, got: Node<'_>) -> Vec<String> {
    let mut found = Vec::new();
    compare("", expected, Some(got), &mut found);
    if found.len() > MAX_DIFFERENCES {
        let more = found.len() - MAX_DIFFERENCES;
        found.splice(MAX_DIFFERENCES.., [format!("and {more} more")]);
    }
    found
}

fn compare(path: &str, expected: Node<'_>, got: Option<Node<'_>>, found: &mut Vec<String>) {
    let mut differ = |expected: &str, got: &str| {
        let place = if path.is_empty() { String::new() } else { format!("{path}: ") };
        found.push(format!("{place}expected {expected}, got {got}"));
    };
    let Some(got) = got else { return differ(&shown(expected.json()), "nothing") };
    match (expected.type_name(), got.type_name()) {
        ("object", "object") => {
            let members: HashMap<_, _> =
                got.members().map(|(key, it)| (key.as_str(), it)).collect();
            for (key, member) in expected.members() {
                let key = key.as_str();
                let path = join_path(path, key.as_deref().unwrap_or_default());
                compare(&path, member, members.get(&key).copied(), found);
            }
        }
        ("array", "array") => {
            let (wanted, given) = (expected.elements().count(), got.elements().count());
            if wanted != given {
                let got = format!("{given}: {}", shown(got.json()));
                return differ(&format!("a list of {wanted}"), &got);
            }
            for (index, (item, got)) in expected.elements().zip(got.elements()).enumerate() {
                compare(&format!("{path}[{index}]"), item, Some(got), found);
            }
        }
        ("string", "string") if expected.as_str() == got.as_str() => {}
        ("number", "number") if is_same_number(expected.json(), got.json()) => {}
        _ if expected.json() == got.json() => {}
        _ => differ(&shown(expected.json()), &shown(got.json())),
    }
}

/// `3` is `3.0`, but two long integers that round alike are not the same.
fn is_same_number(one: &str, other: &str) -> bool {
    let is_integer = |text: &str| !text.contains(['.', 'e', 'E']);
    match is_integer(one) && is_integer(other) {
        true => one == other,
        false => one.parse::<f64>() == other.parse::<f64>(),
    }
}

pub(crate) fn shown(text: &str) -> String {
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use dsh_tool::RawJson;

    use super::*;

    fn between(expected: &str, got: &str) -> String {
        let [expected, got] = [expected, got].map(|it| RawJson::parse_args(it.into()).unwrap());
        differences(expected.root(), got.root()).join("; ")
    }

    #[test]
    fn a_part_of_the_value_matches_however_it_is_spelled() {
        let got = r#"{"a": [{"b": 3.0, "c": 1}], "\u597d": "\u597d", "d": null}"#;
        assert_eq!(between(r#"{"好": "好", "a": [{"b": 3}], "d": null}"#, got), "");
    }

    #[test]
    fn each_difference_has_its_path() {
        for (expected, got, difference) in [
            (r#"{"a": [{"b": 1}]}"#, r#"{"a": [{"b": "1"}]}"#, r#"a[0].b: expected 1, got "1""#),
            (r#"{"a": null}"#, "{}", "a: expected null, got nothing"),
            ("[1]", "[1, 2]", "expected a list of 1, got 2: [1,2]"),
            ("{}", "[]", "expected {}, got []"),
            (r#""Hello""#, r#""Hello!""#, r#"expected "Hello", got "Hello!""#),
            (
                "9007199254740993",
                "9007199254740992",
                "expected 9007199254740993, got 9007199254740992",
            ),
        ] {
            assert_eq!(between(expected, got), difference);
        }
    }

    #[test]
    fn many_differences_are_counted() {
        let list = |item: u8| format!("{:?}", [item; 25]);
        assert!(between(&list(0), &list(1)).ends_with("[9]: expected 0, got 1; and 15 more"));
    }
}
