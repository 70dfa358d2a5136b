//! JSON that is carried as text, since most results are only passed on.

use std::borrow::Cow;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::json::{MAX_DEPTH, too_deep, unreadable};
use crate::survey::Survey;
use crate::{CallError, Code};

/// One JSON value on one line, within the limit on depth. It serializes as that text.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct RawJson(Box<RawValue>);

impl RawJson {
    /// Checks `what` ("the result"). Text that is not JSON fails with `code`.
    pub fn parse(text: Vec<u8>, what: &str, code: Code) -> Result<Self, CallError> {
        let survey = Survey::of(&text);
        if survey.depth > MAX_DEPTH {
            return Err(too_deep(what));
        }
        let text = String::from_utf8(text).map_err(|error| unreadable(what, code, error))?;
        if survey.is_plain {
            return RawValue::from_string(text).map(Self).map_err(|e| unreadable(what, code, e));
        }
        let written = serde_json::from_str(&text).and_then(|value: Value| to_raw_value(&value));
        let written = written.map_err(|error| unreadable(what, code, error))?;
        // Under one of its reserved keys, the parser reads a string as more JSON.
        if Survey::of(written.get().as_bytes()).depth > MAX_DEPTH {
            return Err(too_deep(what));
        }
        Ok(Self(written))
    }

    /// For a tree that [`RawJson::to_value`] gave, and that is so within the limit on depth.
    pub fn of_checked(tree: &Value) -> Self {
        Self(to_raw_value(tree).expect("a tree serializes"))
    }

    pub fn as_str(&self) -> &str {
        self.0.get()
    }

    pub fn into_bytes(self) -> Vec<u8> {
        Box::<str>::from(self.0).into_string().into_bytes()
    }

    pub fn is_object(&self) -> bool {
        self.as_str().starts_with('{')
    }

    pub fn is_string(&self) -> bool {
        self.as_str().starts_with('"')
    }

    pub fn to_value(&self) -> Value {
        serde_json::from_str(self.as_str()).expect("`parse` has checked it")
    }

    /// A string is itself, and anything else its JSON.
    pub fn text(&self) -> Cow<'_, str> {
        match self.is_string() {
            true => Cow::Owned(serde_json::from_str(self.as_str()).expect("it is a string")),
            false => self.as_str().into(),
        }
    }
}
