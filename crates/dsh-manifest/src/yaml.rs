//! The one place that reads YAML.

use std::cell::Cell;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_tool::json::size;
use serde::de::{self, DeserializeOwned, DeserializeSeed, VariantAccess};
use serde_json::{Value, json};
use serde_yaml::Deserializer;

/// The most that a file of a plugin's may hold.
pub(crate) const MAX_BYTES: usize = 1 << 20;
/// The scanner is quadratic in open brackets, and the parser would refuse this many anyway.
const MAX_OPEN_BRACKETS: usize = 1000;

/// A YAML file's text, known to be within its size limit.
pub struct Document {
    pub path: PathBuf,
    pub text: String,
}

impl Document {
    /// Gives `None` if there is no such file.
    pub fn read(path: &Path, limit: usize) -> Result<Option<Self>> {
        let refuse = |message: String| Err(Diagnostic::new(message).in_file(path));
        // Opening a pipe would wait for a writer.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return refuse("this is not a regular file".into());
        }
        let file = match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file.cannot("read", path)?,
        };
        let mut bytes = Vec::new();
        file.take(limit as u64 + 1).read_to_end(&mut bytes).cannot("read", path)?;
        if bytes.len() > limit {
            return refuse(format!("the file is larger than the limit of {}", size(limit)));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            let error = Diagnostic::new("the file is not UTF-8 text").in_file(path);
            return Err(error.hint("save it as UTF-8"));
        }
        if nests_too_deep(&text) {
            return refuse(format!("brackets nest past the limit of {MAX_OPEN_BRACKETS}"));
        }
        if expands_past(&text, limit) {
            return refuse(format!("YAML aliases expand past the limit of {}", size(limit)));
        }
        Ok(Some(Self { path: path.to_owned(), text: text.into_owned() }))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        self.parse_noting_unknown(|_| {})
    }

    pub fn parse_noting_unknown<T: DeserializeOwned>(
        &self,
        mut unknown: impl FnMut(String),
    ) -> Result<T> {
        let note = |key: serde_ignored::Path<'_>| unknown(key.to_string().replace("?.", ""));
        serde_ignored::deserialize(Deserializer::from_str(&self.text), note).map_err(|error| {
            // Bad syntax can surface as a wrong type first, so look for it on its own.
            self.explain(serde_yaml::from_str::<de::IgnoredAny>(&self.text).err().unwrap_or(error))
        })
    }

    pub fn is_list(&self) -> bool {
        let mut lines = self.text.lines().map(|line| line.trim_start_matches("---").trim());
        let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
        first.is_some_and(|line| line.starts_with(['-', '[']))
    }

    /// Reads `!!js x` as `{"!!js": "x"}`. The parser drops a `!!` tag that it doesn't know, but
    /// keeps a local one, so a directive turns the first kind into the second.
    pub fn parse_with_expressions(&self) -> Result<Value> {
        let has_start = self.text.lines().any(|line| line.starts_with("---"));
        let start = if has_start { "" } else { "---\n" };
        let yaml = serde_yaml::from_str(&format!("%TAG !! !\n{start}{}", self.text));
        yaml.and_then(to_json).map_err(|error| Diagnostic::new(error).in_file(&self.path))
    }

    fn explain(&self, error: serde_yaml::Error) -> Diagnostic {
        let diagnostic = Diagnostic::new(&error).in_file(&self.path);
        let Some(location) = error.location() else { return diagnostic };
        let line = self.text.lines().nth(location.line() - 1).unwrap_or_default();
        let place = Some(format!("{}, line {}", self.path.display(), location.line()));
        let hint = quoting_hint(line).unwrap_or_else(|| "correct the file, then try again".into());
        Diagnostic { place, ..diagnostic }.hint(hint)
    }
}

fn to_json(yaml: serde_yaml::Value) -> serde_yaml::Result<Value> {
    use serde_yaml::Value as Yaml;
    let text = |yaml| to_json(yaml).map(|json| json.as_str().map_or(json.to_string(), Into::into));
    match yaml {
        Yaml::Tagged(tagged) if tagged.tag == "js" => Ok(json!({ "!!js": text(tagged.value)? })),
        Yaml::Tagged(tagged) if tagged.tag == "str" => text(tagged.value).map(Value::String),
        Yaml::Tagged(tagged) => to_json(tagged.value),
        Yaml::Sequence(items) => items.into_iter().map(to_json).collect(),
        Yaml::Mapping(map) => map.into_iter().map(|(k, v)| Ok((text(k)?, to_json(v)?))).collect(),
        scalar => serde_yaml::from_value(scalar),
    }
}

/// Ranges and scoped names begin with characters that YAML keeps for itself.
fn quoting_hint(line: &str) -> Option<String> {
    if line.trim_start().starts_with('\t') || line.starts_with('\t') {
        return Some("indent with spaces, not tabs".into());
    }
    let (key, value) = line.trim().split_once(':')?;
    let value = value.split(" #").next()?.trim();
    let quote = |text: &str| {
        if text.starts_with(['>', '*', '@']) { format!("\"{text}\"") } else { text.to_owned() }
    };
    let (quoted_key, quoted_value) = (quote(key), quote(value));
    (quoted_key != key || quoted_value != value)
        .then(|| format!("quote it: {quoted_key}: {quoted_value}"))
}

fn nests_too_deep(text: &str) -> bool {
    let mut open = 0usize;
    text.bytes().any(|byte| {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            _ => {}
        }
        open > MAX_OPEN_BRACKETS
    })
}

fn expands_past(text: &str, limit: usize) -> bool {
    let left = Cell::new(Some(limit));
    if text.contains('&') && text.contains('*') {
        // Any other error is found again, and explained, by the real parse.
        let _ = Budget(&left).deserialize(Deserializer::from_str(text));
    }
    left.get().is_none()
}

/// Walks a document with its aliases expanded, storing nothing, until the bytes run out.
#[derive(Clone, Copy)]
struct Budget<'a>(&'a Cell<Option<usize>>);

impl Budget<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        self.0.set(self.0.get().and_then(|left| left.checked_sub(bytes + 1)));
        self.0.get().map(drop).ok_or_else(|| E::custom("too large"))
    }
}

impl<'de> DeserializeSeed<'de> for Budget<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, node: D) -> Result<(), D::Error> {
        self.spend(0)?;
        node.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident($($type:ty)?)),*) => {
        $(fn $method<E: de::Error>(self $(, _: $type)?) -> Result<(), E> { Ok(()) })*
    };
}

impl<'de> de::Visitor<'de> for Budget<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any YAML")
    }

    scalars! {
        visit_unit(), visit_none(), visit_bool(bool), visit_f64(f64),
        visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.spend(text.len())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        Ok(())
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant_seed(self)?.1.newtype_variant_seed(self)
    }
}

/// Reads `key:` with nothing after it as the default.
pub fn or_default<'de, D, T>(node: D) -> Result<T, D::Error>
where
    D: de::Deserializer<'de>,
    T: Default + de::Deserialize<'de>,
{
    Ok(<Option<T> as de::Deserialize>::deserialize(node)?.unwrap_or_default())
}

/// Reads `key:` with nothing after it as present, and empty.
pub fn if_present<'de, D, T>(node: D) -> Result<Option<T>, D::Error>
where
    D: de::Deserializer<'de>,
    T: Default + de::Deserialize<'de>,
{
    or_default(node).map(Some)
}

/// A warning for each key of `unknown`.
pub fn unknown_keys<'a>(
    unknown: &serde_yaml::Mapping,
    known: impl Iterator<Item = &'a str> + Clone,
) -> impl Iterator<Item = Diagnostic> {
    let keys = unknown.keys().filter_map(|key| key.as_str());
    keys.map(move |key| Diagnostic::unknown_key(key, known.clone()))
}

/// Leaves a key out of a file that is written.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
