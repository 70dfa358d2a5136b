//! The changes to a text that a call's arguments spell out, as lines that go and come.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Map, Value};
use similar::TextDiff;

/// What tools call the text to replace, and its replacement.
const PAIRS: [[&str; 2]; 5] = [
    ["oldText", "newText"],
    ["old_text", "new_text"],
    ["oldString", "newString"],
    ["old_string", "new_string"],
    ["old_str", "new_str"],
];
/// Larger arguments are shown only as they are.
const MAX_BYTES: usize = 1 << 20;
/// After this a diff is still right, but is not the shortest.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Edit {
    /// The paths of the two arguments that it stands for.
    paths: [String; 2],
    /// Each starts with `-`, `+` or a space, and keeps its line break.
    lines: Vec<String>,
}

/// Those at the top of the arguments, and in the items of a list there.
pub(crate) fn of(arguments: &str) -> Vec<Edit> {
    let fitting = Some(arguments).filter(|text| text.len() <= MAX_BYTES);
    let top: Map<_, _> = fitting.and_then(|it| serde_json::from_str(it).ok()).unwrap_or_default();
    let mut edits = Vec::from_iter(edit_in(&top, ""));
    for (key, value) in &top {
        for (index, item) in value.as_array().into_iter().flatten().enumerate() {
            edits.extend(item.as_object().and_then(|it| edit_in(it, &format!("{key}[{index}]."))));
        }
    }
    edits
}

fn edit_in(object: &Map<String, Value>, prefix: &str) -> Option<Edit> {
    PAIRS.into_iter().find_map(|keys| {
        let [old, new] = keys.map(|key| object.get(key)?.as_str());
        let diff = TextDiff::configure().timeout(PATIENCE).diff_lines(old?, new?);
        let lines = diff.iter_all_changes().map(|it| format!("{}{}", it.tag(), it.value()));
        Some(Edit { paths: keys.map(|key| format!("{prefix}{key}")), lines: lines.collect() })
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn both_texts_can_be_read_back_from_the_lines() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut text = || {
            let pieces = ["a", "字", "\n", "\r\n", "\r", "-", "+", " "];
            String::from_iter((0..random.usize(..30)).filter_map(|_| random.choice(pieces)))
        };
        for _ in 0..300 {
            let (old, new) = (text(), text());
            let arguments = json!({ "edits": [1, { "oldText": old, "newText": new }] });
            let [Edit { paths, lines }] = &of(&arguments.to_string())[..] else {
                panic!("{arguments}")
            };
            let without = |sign| {
                String::from_iter(
                    lines.iter().filter(|it| !it.starts_with(sign)).map(|it| &it[1..]),
                )
            };
            assert_eq!(paths, &["edits[1].oldText", "edits[1].newText"]);
            assert_eq!([without('+'), without('-')], [old, new]);
        }
    }

    #[test]
    fn half_a_pair_is_no_edit() {
        assert_eq!(of(r#"{"oldText": "a", "new_str": "b", "newText": 1}"#), []);
    }
}
