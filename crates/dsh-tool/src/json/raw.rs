//! JSON that has been checked, and is carried as text.

use std::borrow::Cow;
use std::error::Error;
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::compact::compact;
use super::limits::{MAX_DEPTH, too_deep};
use super::node::Node;
use super::repeats::without_repeats;
use super::survey::Survey;
use crate::{CallError, Code};

/// One JSON value with no padding, no repeated key, one spelling for each string, and its numbers
/// as they were written. It serializes as that text, and clones share it.
#[derive(Clone, Debug)]
pub struct RawJson(Arc<Box<RawValue>>);

impl RawJson {
    /// Checks `what` ("the result"). Text that is not JSON fails with `code`.
    pub fn parse(text: Vec<u8>, what: &str, code: Code) -> Result<Self, CallError> {
        let survey = Survey::of(&text);
        if survey.depth > MAX_DEPTH {
            return Err(too_deep(what));
        }
        Self::tidy(text, survey)
            .map_err(|cause| code.error(format!("cannot read {what} as JSON: {cause}")))
    }

    pub fn parse_args(text: Vec<u8>) -> Result<Self, CallError> {
        Self::parse(text, "the arguments", Code::InvalidArgs)
    }

    fn tidy(mut text: Vec<u8>, mut survey: Survey) -> Result<Self, Box<dyn Error>> {
        if !survey.is_compact {
            serde_json::from_slice::<IgnoredAny>(&text)?;
            compact(&mut text)?;
            survey = Survey::of(&text);
        }
        let mut raw = RawValue::from_string(String::from_utf8(text)?)?;
        if let Some(flaw) = survey.flaw {
            return Err(flaw.into());
        }
        if survey.may_repeat_keys {
            raw = RawValue::from_string(without_repeats(Node::root(raw.get())))?;
        }
        Ok(Self(Arc::new(raw)))
    }

    /// For what dsh itself puts together.
    pub fn of(value: &impl Serialize) -> Self {
        Self(Arc::new(to_raw_value(value).expect("it serializes")))
    }

    /// For text that is made of the pieces of others.
    pub(crate) fn assembled(text: String) -> Self {
        Self(Arc::new(RawValue::from_string(text).expect("the pieces are JSON")))
    }

    pub fn as_str(&self) -> &str {
        self.0.get()
    }

    pub fn into_bytes(self) -> Vec<u8> {
        Box::<str>::from(Arc::unwrap_or_clone(self.0)).into_string().into_bytes()
    }

    pub fn root(&self) -> Node<'_> {
        Node::root(self.as_str())
    }

    pub fn is_object(&self) -> bool {
        self.as_str().starts_with('{')
    }

    pub fn is_string(&self) -> bool {
        self.as_str().starts_with('"')
    }

    /// Only for a value that is known to be small.
    pub fn to_value(&self) -> Value {
        self.root().to_value()
    }

    /// A string is itself, and anything else its JSON.
    pub fn text(&self) -> Cow<'_, str> {
        self.root().as_str().unwrap_or(self.as_str().into())
    }
}

impl AsRef<str> for RawJson {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl From<&Value> for RawJson {
    fn from(tree: &Value) -> Self {
        Self::of(tree)
    }
}

impl Serialize for RawJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}
