//! A setting that is read from the environment.

use serde_json::Value;

use crate::as_typed::variable;

/// Comes before what `{env: NAME}` gives if the variable is unset or empty, as in a shell.
pub(crate) const OR: &str = ":-";

/// A value that is written `{env: NAME}`, or `{env: "NAME:-FALLBACK"}`.
pub struct Variable<'a> {
    pub name: &'a str,
    pub fallback: Option<&'a str>,
}

impl<'a> Variable<'a> {
    pub fn of(value: &'a Value) -> Option<Self> {
        let text = variable(value)?;
        let (name, fallback) = text.split_once(OR).unzip();
        Some(Self { name: name.unwrap_or(text), fallback })
    }
}
