//! `KEY=VALUE` words, typed by a schema.

use std::str::FromStr;

use serde_json::{Value, json};

use crate::json::{RawJson, type_name};
use crate::{Code, Schema};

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
    pub fn type_words(&self, words: &[Assignment]) -> RawJson {
        let with_text = |is_text: &dyn Fn(usize) -> bool| {
            let member = |(n, Assignment { key, text }): (usize, &Assignment)| {
                let value = if is_text(n) { (&json!(text)).into() } else { self.typed(key, text) };
                format!("{}:{}", json!(key), value.as_str())
            };
            let members: Vec<_> = words.iter().enumerate().map(member).collect();
            RawJson::assembled(format!("{{{}}}", members.join(",")))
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
        self.typed(key, text).to_value()
    }

    fn typed(&self, key: &str, text: &str) -> RawJson {
        let types = self.types_of(key);
        let takes = |name| types.contains(&name);
        let fits = |value: &RawJson| match value.root().type_name() {
            _ if !takes("string") => true,
            "null" | "string" => false,
            "number" => takes("number") || takes("integer") && !text.contains(['.', 'e', 'E']),
            other => takes(other),
        };
        let parsed = RawJson::parse(text.into(), "it", Code::InvalidArgs);
        parsed.ok().filter(fits).unwrap_or_else(|| (&json!(text)).into())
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
