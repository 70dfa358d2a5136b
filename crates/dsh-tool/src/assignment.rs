//! `KEY=VALUE` words, typed by a schema.

use std::str::FromStr;

use serde_json::{Value, json};

use crate::Schema;
use crate::json::type_name;

#[derive(Clone, Debug)]
pub struct Assignment {
    pub key: String,
    pub text: String,
}

impl FromStr for Assignment {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match word.split_once('=') {
            Some((key, text)) if !key.is_empty() => Ok(Self { key: key.into(), text: text.into() }),
            _ => Err("expected KEY=VALUE"),
        }
    }
}

impl Schema {
    /// The arguments that `words` give. Where a type is not plain to see, as under a root `allOf`,
    /// a word stays text if only that makes them valid.
    pub fn type_words(&self, words: &[Assignment]) -> Value {
        let with_text = |is_text: &dyn Fn(usize) -> bool| -> Value {
            let value = |(n, Assignment { key, text }): (usize, &Assignment)| {
                (key.clone(), if is_text(n) { json!(text) } else { self.type_text(key, text) })
            };
            words.iter().enumerate().map(value).collect()
        };
        let typed = with_text(&|_| false);
        if self.may_be_slow() || self.accepts(&typed) {
            return typed;
        }
        let one_by_one = (0..words.len()).map(|only| with_text(&|n| n == only));
        one_by_one.chain([with_text(&|_| true)]).find(|args| self.accepts(args)).unwrap_or(typed)
    }

    /// Reads `text` as the value of the property `key`: as JSON where that gives a type which the
    /// property takes, else as the string itself. Validation reports what is still wrong.
    pub fn type_text(&self, key: &str, text: &str) -> Value {
        let types = self.types_of(key);
        let takes = |name| types.contains(&name);
        let fits = |value: &Value| match value {
            _ if !takes("string") => true,
            Value::Null | Value::String(_) => false,
            Value::Number(n) => takes("number") || takes("integer") && !n.is_f64(),
            other => takes(type_name(other)),
        };
        serde_json::from_str(text).ok().filter(fits).unwrap_or_else(|| text.into())
    }

    /// The types that the property `key` may have; none if it may be anything.
    pub fn types_of(&self, key: &str) -> Vec<&str> {
        let root = self.as_json();
        let mut types = Vec::new();
        let mut followed = Vec::new();
        let mut schemas = vec![&root["properties"][key]];
        while let Some(schema) = schemas.pop() {
            let list = |keyword| schema[keyword].as_array().into_iter().flatten();
            let named = list("type").chain([&schema["type"]]).filter_map(Value::as_str);
            let implied = list("enum").chain(schema.get("const")).map(type_name);
            for name in named.chain(implied.filter(|_| schema["type"].is_null()).map(|n| n as &str))
            {
                if !types.contains(&name) {
                    types.push(name);
                }
            }
            schemas.extend(["allOf", "anyOf", "oneOf"].into_iter().flat_map(list).rev());
            if let Some(pointer) = schema["$ref"].as_str().and_then(|uri| uri.strip_prefix('#'))
                && !followed.contains(&pointer)
            {
                followed.push(pointer);
                schemas.extend(root.pointer(pointer));
            }
        }
        types
    }
}
