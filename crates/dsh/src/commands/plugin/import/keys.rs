//! An entry's keys. Each is taken as it is read, so that what is left can be reported.

use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use serde_json::{Map, Value};

/// They say nothing of how a server runs.
const LABELS: [&str; 6] = ["name", "description", "gallery", "version", "comment", "_comment"];

pub struct Keys(pub Map<String, Value>);

impl Keys {
    /// The error never shows the value, which may be a secret.
    fn take<T>(
        &mut self,
        key: &str,
        expected: &str,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(value) = self.0.get(key).filter(|value| !value.is_null()) else { return Ok(None) };
        let value = read(value).ok_or_else(|| {
            Diagnostic::new(format!("`{key}` must be {expected}")).hint("correct the file")
        })?;
        self.0.shift_remove(key);
        Ok(Some(value))
    }

    pub fn text(&mut self, key: &str) -> Result<Option<String>> {
        self.take(key, "text", |value| value.as_str().map(str::to_owned))
    }

    pub fn switch(&mut self, key: &str) -> Result<Option<bool>> {
        self.take(key, "true or false", |value| text_of(value)?.parse().ok())
    }

    pub fn time(&mut self, key: &str, seconds_each: f64) -> Result<Option<Duration>> {
        self.take(key, "a time", |it| {
            Duration::try_from_secs_f64(text_of(it)?.parse::<f64>().ok()? * seconds_each).ok()
        })
    }

    /// Codex's `env_vars` may have `{name = "NAME"}` for a name.
    pub fn list(&mut self, key: &str) -> Result<Option<Vec<String>>> {
        let word =
            |item: &Value| text_of(item.get("name").filter(|_| key == "env_vars").unwrap_or(item));
        self.take(key, "a list of texts", |value| value.as_array()?.iter().map(word).collect())
    }

    /// VS Code takes null for a variable that is not to be set.
    pub fn map(&mut self, key: &str) -> Result<Vec<(String, String)>> {
        let pairs = self.take(key, "a map of names to texts", |value| {
            let set = value.as_object()?.iter().filter(|(_, value)| !value.is_null());
            set.map(|(name, value)| Some((name.clone(), text_of(value)?))).collect()
        });
        Ok(pairs?.unwrap_or_default())
    }

    /// Those that say something, and that nothing has read.
    pub fn rest(self) -> Vec<String> {
        let is_blank = |value: &Value| match value {
            Value::Array(items) => items.is_empty(),
            Value::Object(fields) => fields.is_empty(),
            other => other.is_null(),
        };
        let rest =
            self.0.into_iter().filter(|(key, value)| !is_blank(value) && !LABELS.contains(&&**key));
        rest.map(|(key, _)| key).collect()
    }
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        _ => None,
    }
}
