//! From nodes to any type. A scalar is read as what its place calls for, and whatever the type has
//! no use for gets a warning.

use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use dsh_diagnostic::{Diagnostic, nearest};
use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use serde_yaml::Number;

use super::node::{Member, Node, Shape};
use super::slips::{doubt, flag_of};
use super::stray::{Meaning, Stray};

/// What holds for one whole reading.
pub(super) struct Reading<'a> {
    pub path: &'a Path,
    pub meaning: Meaning,
    /// Whether `!!js x` is read as `{"!!js": "x"}`.
    pub has_expressions: bool,
    pub warnings: &'a mut Vec<Diagnostic>,
}

pub(super) struct Reader<'a, 'r> {
    node: &'a Node,
    is_in_brackets: bool,
    reading: &'a mut Reading<'r>,
}

#[derive(Debug, Default)]
pub(super) struct Error {
    pub message: String,
    pub hint: Option<String>,
    pub missing_key: Option<&'static str>,
    pub line: Option<usize>,
    /// The way to the value, such as `.plugins[0].name`.
    pub way: String,
}

impl Reading<'_> {
    fn warn(&mut self, warning: Diagnostic, line: usize) {
        warning.at_line(self.path, line).add_to(self.warnings);
    }
}

impl<'a, 'r> Reader<'a, 'r> {
    pub fn new(node: &'a Node, reading: &'a mut Reading<'r>) -> Self {
        Self { node: node.target(), is_in_brackets: false, reading }
    }

    /// Warns of what the node has that its value will not show.
    fn look_over(&mut self) {
        if let Some(tag) = &self.node.tag {
            let warning = Diagnostic::new(format!("`{tag}` is a YAML tag, which dsh ignores"));
            self.reading.warn(warning.hint("if it is text, quote it"), self.node.line);
        }
        if self.node.is_commented_out {
            let warning = Diagnostic::new("`#` begins a comment, so this key has no value");
            self.reading.warn(warning.hint("if it is text, quote it"), self.node.line);
        }
        if let Some(warning) = self.node.plain().and_then(|it| doubt(it, self.is_in_brackets)) {
            self.reading.warn(warning, self.node.line);
        }
    }

    fn visit_entries<'de, V: Visitor<'de>>(
        self,
        known: Option<&'static [&'static str]>,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let mut lines = HashMap::new();
        for Member { key, line, .. } in self.node.members().iter().filter(|it| !it.is_merge) {
            let Some(earlier) = lines.insert(key, line) else { continue };
            let message = format!("`{key}` is given twice, here and on line {earlier}");
            // The later one would take the place of a whole section.
            if known.is_some_and(|known| known.contains(&key.as_str())) {
                let hint = Some("make one of the two".into());
                return Err(Error { message, hint, line: Some(*line), ..Error::default() });
            }
            let warning = Diagnostic::new(message).hint("this one counts; delete the other");
            self.reading.warn(warning, *line);
        }
        let rest = self.node.entries().into_values();
        visitor.visit_map(Entries { rest, current: None, known, reading: self.reading })
    }

    fn visit_items<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let (rest, is_flow) = (self.node.members().iter().enumerate(), self.node.is_flow);
        visitor.visit_seq(Items { rest, is_flow, reading: self.reading })
    }
}

fn visit_plain<'de, V: Visitor<'de>>(text: &str, visitor: V) -> Result<V::Value, Error> {
    match (text, text.parse::<Number>()) {
        ("true" | "True" | "TRUE", _) => visitor.visit_bool(true),
        ("false" | "False" | "FALSE", _) => visitor.visit_bool(false),
        // JSON would make null of `.inf`.
        (_, Ok(number)) if number.is_finite() => {
            number.deserialize_any(visitor).map_err(de::Error::custom)
        }
        _ => visitor.visit_str(text),
    }
}

impl<'de> Deserializer<'de> for Reader<'_, '_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Error> {
        let is_js = matches!(self.node.tag.as_deref(), Some("!!js" | "!js"));
        if let Some(code) = self.node.text().filter(|_| is_js && self.reading.has_expressions) {
            return visitor.visit_map(MapDeserializer::new([("!!js", code)].into_iter()));
        }
        self.look_over();
        match &self.node.shape {
            _ if self.node.is_null() => visitor.visit_unit(),
            Shape::Scalar { text, is_plain: true } => visit_plain(text, visitor),
            Shape::Scalar { text, .. } => visitor.visit_str(text),
            Shape::List(_) => self.visit_items(visitor),
            _ => self.visit_entries(None, visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.node.text().and_then(flag_of) {
            Some(flag) => visitor.visit_bool(flag),
            None => self.deserialize_any(visitor),
        }
    }

    /// Where text is wanted, `1.10` is those four characters.
    fn deserialize_string<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Error> {
        let Some(text) = self.node.text() else { return self.deserialize_any(visitor) };
        self.look_over();
        visitor.visit_str(text)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_string(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.node.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.node.shape {
            // Serde would fill the fields from it, in order.
            Shape::List(_) => Err(de::Error::invalid_type(de::Unexpected::Seq, &visitor)),
            Shape::Scalar { .. } if !self.node.is_null() => self.deserialize_any(visitor),
            _ => self.visit_entries(Some(keys), visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let word = self.node.text().unwrap_or_default();
        if words.contains(&word) {
            return visitor.visit_enum(word.into_deserializer());
        }
        let hint = nearest(word, words.iter().copied()).map(|it| format!("did you mean `{it}`?"));
        let message = format!("expected one of {}, and found `{word}`", words.join(", "));
        Err(Error { message, hint, ..Error::default() })
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit unit_struct seq tuple
        tuple_struct map identifier
    }
}

struct Items<'a, 'r, I> {
    rest: I,
    is_flow: bool,
    reading: &'a mut Reading<'r>,
}

impl<'de, 'a, I: Iterator<Item = (usize, &'a Member)>> de::SeqAccess<'de> for Items<'a, '_, I> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some((index, Member { value, .. })) = self.rest.next() else { return Ok(None) };
        let reader = Reader { is_in_brackets: self.is_flow, ..Reader::new(value, self.reading) };
        seed.deserialize(reader).map(Some).map_err(|e| e.within(format!("[{index}]"), value.line))
    }
}

struct Entries<'a, 'r, I> {
    rest: I,
    current: Option<&'a Member>,
    /// `None` where any key will do.
    known: Option<&'static [&'static str]>,
    reading: &'a mut Reading<'r>,
}

impl<I> Entries<'_, '_, I> {
    fn warning_about(&self, Member { key, value, .. }: &Member) -> Option<Diagnostic> {
        let Some(known) = self.known else { return doubt(key, false) };
        // A key of one's own is the usual place for what others merge in.
        let is_holder = || value.has_anchor && nearest(key, known.iter().copied()).is_none();
        let stray = Stray { key, value: value.text(), known };
        (!known.contains(&key.as_str()) && !is_holder())
            .then(|| stray.warning("key", self.reading.meaning))
    }
}

impl<'de, 'a, I: Iterator<Item = &'a Member>> de::MapAccess<'de> for Entries<'a, '_, I> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.current = self.rest.next();
        let Some(member) = self.current else { return Ok(None) };
        let warning = self.warning_about(member);
        let key = seed.deserialize(member.key.as_str().into_deserializer()).map_err(|error| {
            let hint = warning.as_ref().and_then(|warning| warning.hint.clone());
            Error { line: Some(member.line), hint, ..error }
        })?;
        if let Some(warning) = warning {
            self.reading.warn(warning, member.line);
        }
        Ok(Some(key))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        let Member { key, line, value, .. } = self.current.expect("a key comes before its value");
        let line = if value.span.is_empty() { *line } else { value.line };
        let value = seed.deserialize(Reader::new(value, self.reading));
        value.map_err(|error| error.within(format!(".{key}"), line))
    }
}

impl Error {
    fn within(self, step: String, line: usize) -> Self {
        Self { way: step + &self.way, line: self.line.or(Some(line)), ..self }
    }
}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }

    fn missing_field(key: &'static str) -> Self {
        Self { missing_key: Some(key), ..Self::custom(format!("`{key}` is missing")) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.way.trim_start_matches('.') {
            "" => f.write_str(&self.message),
            way => write!(f, "{way}: {}", self.message),
        }
    }
}

impl std::error::Error for Error {}
