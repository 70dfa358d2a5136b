//! How much a result's text and its structured content say of each other.

use std::cell::OnceCell;
use std::collections::HashSet;

use serde_json::Value;

/// The members that frameworks wrap a plain result in, to have an object.
const WRAPPERS: [&str; 3] = ["result", "content", "text"];
/// An integer of more digits may be rounded in a tree.
const SAFE_DIGITS: usize = 18;
/// Shorter words only make a caption, as in "It is 5".
const SHORTEST_WORD: usize = 3;

/// A result's structured content.
pub(crate) struct Structured<'a> {
    pub json: &'a str,
    tree: OnceCell<Option<Value>>,
    words: OnceCell<HashSet<String>>,
}

impl<'a> Structured<'a> {
    pub fn new(json: &'a str) -> Self {
        Self { json, tree: OnceCell::new(), words: OnceCell::new() }
    }

    fn tree(&self) -> Option<&Value> {
        self.tree.get_or_init(|| serde_json::from_str(self.json).ok()).as_ref()
    }

    /// Whether `text` is the same value, however it is laid out.
    pub fn is_spelled_by(&self, text: &str) -> bool {
        text == self.json
            || self.tree().is_some_and(|tree| spells(text, tree))
                && long_numbers(text).eq(long_numbers(self.json))
    }

    /// Whether it is no more than `texts` in a wrapper, as one value or as an item each.
    pub fn only_wraps(&self, texts: &[&str]) -> bool {
        let members = self.tree().and_then(Value::as_object).filter(|all| all.len() == 1);
        let inner = members.and_then(|all| WRAPPERS.iter().find_map(|key| all.get(*key)));
        let is_same = match (inner, texts) {
            (Some(inner), [text]) if spells(text, inner) => true,
            (Some(Value::Array(items)), _) if items.len() == texts.len() => {
                texts.iter().zip(items).all(|(text, item)| spells(text, item))
            }
            _ => false,
        };
        is_same && texts.iter().flat_map(|text| long_numbers(text)).eq(long_numbers(self.json))
    }

    /// Whether `text` has a word that it lacks. Where there are none, a number or a symbol counts.
    pub fn lacks(&self, text: &str) -> bool {
        let own = self.words.get_or_init(|| self.tree().map(words_of).unwrap_or_default());
        let said = serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
        match words_of(&said) {
            words if words.is_empty() => text
                .split(|letter: char| letter.is_ascii() && !letter.is_ascii_digit())
                .any(|sign| !self.json.contains(sign)),
            words => !words.is_subset(own),
        }
    }

    pub fn has_member(&self, key: &str) -> bool {
        self.tree().is_some_and(|tree| tree.get(key).is_some())
    }
}

fn spells(text: &str, value: &Value) -> bool {
    *value == text || serde_json::from_str(text).is_ok_and(|read: Value| read == *value)
}

fn long_numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| run.len() > SAFE_DIGITS)
}

fn words_of(value: &Value) -> HashSet<String> {
    let mut words = HashSet::new();
    let mut note = |text: &str| {
        let all = text.split(|letter: char| !letter.is_alphanumeric());
        words.extend(all.filter(|word| word.len() >= SHORTEST_WORD).map(str::to_lowercase));
    };
    let mut unread = vec![value];
    while let Some(value) = unread.pop() {
        match value {
            Value::Array(items) => unread.extend(items),
            Value::Object(members) => {
                for (key, member) in members {
                    note(key);
                    unread.push(member);
                }
            }
            Value::String(text) => note(text),
            other => note(&other.to_string()),
        }
    }
    words
}
