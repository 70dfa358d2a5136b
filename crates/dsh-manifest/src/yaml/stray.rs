//! Keys that nothing reads, and what they were likely meant to be.

use dsh_diagnostic::{Diagnostic, nearest};
use serde::de::value::Error;
use serde::de::{Deserialize, Deserializer, Error as _, Visitor};

use super::slips::{flag_of, lookalike};

/// A key that has no meaning where it stands.
pub struct Stray<'a> {
    pub key: &'a str,
    /// Its value, unless that is a list or a map.
    pub value: Option<&'a str>,
    /// The keys that do have a meaning there.
    pub known: &'a [&'a str],
}

/// The hint for a stray key, where one kind of file knows better than to guess from its spelling.
pub type Meaning = fn(&Stray<'_>) -> Option<String>;

impl Stray<'_> {
    /// `noun` is what a key is called there.
    pub fn warning(&self, noun: &str, meaning: Meaning) -> Diagnostic {
        let Self { key, known, .. } = *self;
        let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
        let shown: String = key.trim_matches(is_blank).chars().take(80).collect();
        let message = format!("unknown {noun} `{shown}`");
        if let Some((name, fix)) = key.chars().find_map(lookalike) {
            let warning = Diagnostic::new(format!("{message}, which is written with {name}"));
            return warning.hint(format!("before and within `{shown}`, {fix}"));
        }
        let suggestion = |near: &str| format!("did you mean `{near}`?");
        let hint = (known.iter().find(|known| self.is(known)).map(|same| suggestion(same)))
            .or_else(|| meaning(self))
            .or_else(|| nearest(key, known.iter().copied()).map(suggestion))
            .unwrap_or_else(|| match known.len() {
                0..=20 => format!("the {noun}s here are: {}", known.join(", ")),
                _ => "dsh ignores it".into(),
            });
        Diagnostic::new(message).hint(hint)
    }

    /// Whether it is `name`, but for case and for what parts its words.
    pub fn is(&self, name: &str) -> bool {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|c| !"_- ".contains(*c)).map(|c| c.to_ascii_lowercase())
        }
        letters(self.key).eq(letters(name))
    }

    /// Says which of the other `places`, each given with its keys, has this one.
    pub fn belongs(&self, places: &[(&str, &[&str])]) -> Option<String> {
        places.iter().find_map(|(place, keys)| {
            let key = keys.iter().find(|key| self.is(key))?;
            Some(format!("`{key}` belongs {place}; check its indentation"))
        })
    }

    /// Turns `enabled` around, where there is `disabled`.
    pub fn opposite(&self) -> Option<String> {
        let is_meant = ["enabled", "enable", "active"].iter().any(|word| self.is(word));
        let is_off = self.value.is_none_or(|value| flag_of(value) != Some(true));
        (is_meant && self.known.contains(&"disabled"))
            .then(|| format!("did you mean `disabled`? Write `disabled: {is_off}`"))
    }

    /// Suggests the known key that this one is another word for.
    pub fn synonym(&self, synonyms: &[(&str, &[&str])]) -> Option<String> {
        let (key, _) = synonyms.iter().find(|(key, words)| {
            self.known.contains(key) && words.iter().any(|word| self.is(word))
        })?;
        Some(format!("did you mean `{key}`?"))
    }
}

/// Makes an `error` about a missing key point to the stray one that was meant for it, if any was.
pub fn blame_for_missing(key: &str, error: Diagnostic, warnings: &[Diagnostic]) -> Diagnostic {
    let quoted = format!("`{key}`");
    let names_it = |it: &&Diagnostic| it.hint.as_ref().is_some_and(|hint| hint.contains(&quoted));
    match warnings.iter().rfind(names_it) {
        Some(stray) => stray.clone().context(error.message),
        None => error,
    }
}

/// The keys of a struct, which serde tells only to a deserializer.
pub fn keys_of<'de, T: Deserialize<'de>>() -> &'static [&'static str] {
    let mut keys = [].as_slice();
    let _ = T::deserialize(Probe(&mut keys));
    keys
}

struct Probe<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("only the keys are wanted"))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        *self.0 = keys;
        self.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
