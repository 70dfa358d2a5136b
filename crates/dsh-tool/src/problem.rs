//! Validation errors, worded so that a person or a model can correct the value. They never quote
//! it: it may be huge, or a secret.

use std::fmt;

use jsonschema::ValidationError;
use jsonschema::error::{TypeKind, ValidationErrorKind as Kind};
use serde_json::Value;

use crate::json::type_name;

/// Past this many, problems are counted and not listed.
const MAX_LISTED: usize = 100;

#[derive(Debug, PartialEq)]
pub struct Problem {
    /// As in `items[2].name`; empty for the value as a whole.
    pub path: String,
    pub message: String,
}

#[derive(Debug, PartialEq)]
pub struct Problems {
    pub listed: Vec<Problem>,
    unlisted: usize,
}

/// What is wrong with a schema itself.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct SchemaError(String);

impl SchemaError {
    pub(crate) fn at(path: &str, message: impl std::fmt::Display) -> Self {
        Self(if path.is_empty() { message.to_string() } else { format!("{path}: {message}") })
    }
}

impl Problems {
    pub(crate) fn whole(message: String) -> Self {
        Self { listed: vec![Problem { path: String::new(), message }], unlisted: 0 }
    }

    pub(crate) fn describe<'a>(
        mut errors: impl Iterator<Item = ValidationError<'a>>,
        root: &Value,
    ) -> Self {
        let mut listed = Vec::new();
        errors.by_ref().take(MAX_LISTED).for_each(|error| describe(&error, root, &mut listed));
        listed.sort_by(|a, b| a.path.cmp(&b.path));
        Self { listed, unlisted: errors.count() }
    }
}

fn describe(error: &ValidationError<'_>, root: &Value, problems: &mut Vec<Problem>) {
    let mut path = readable_path(error.instance_path().as_str(), root);
    let message = match error.kind() {
        Kind::Required { property } => {
            path = join(&path, property.as_str().unwrap_or_default());
            "required".to_owned()
        }
        Kind::Type { kind } => {
            let expected = match kind {
                TypeKind::Single(one) => one.to_string(),
                TypeKind::Multiple(set) => {
                    set.iter().map(|one| one.to_string()).collect::<Vec<_>>().join(" or ")
                }
            };
            format!("expected {expected}, got {}", type_name(error.instance()))
        }
        Kind::Enum { options } => format!("expected one of {options}"),
        Kind::AnyOf { context } | Kind::OneOfNotValid { context } => {
            let mut reasons = Vec::new();
            let firsts = context.iter().filter_map(|form| form.first());
            firsts.for_each(|inner| describe(inner, root, &mut reasons));
            let reasons: Vec<_> = reasons
                .into_iter()
                .map(|reason| if reason.path == path { reason.message } else { reason.to_string() })
                .collect();
            format!("matches no allowed form ({})", reasons.join(", or "))
        }
        _ => error.masked_with("the value").to_string(),
    };
    problems.push(Problem { path, message });
}

fn readable_path(pointer: &str, mut value: &Value) -> String {
    let mut path = String::new();
    for step in pointer.split('/').skip(1) {
        let step = step.replace("~1", "/").replace("~0", "~");
        (path, value) = match step.parse::<usize>() {
            Ok(index) if value.is_array() => (format!("{path}[{index}]"), &value[index]),
            _ => (join(&path, &step), &value[&step]),
        };
    }
    path
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed: Vec<_> = self.listed.iter().map(Problem::to_string).collect();
        f.write_str(&listed.join("; "))?;
        if self.unlisted > 0 {
            write!(f, "; and {} more", self.unlisted)?;
        }
        Ok(())
    }
}

pub(crate) fn join(path: &str, name: &str) -> String {
    if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") }
}
