//! Validation errors, worded so that a person or a model can correct the value. They never quote
//! it: it may be huge, or a secret.

use std::fmt;

use jsonschema::ValidationError;
use jsonschema::error::{TypeKind, ValidationErrorKind as Kind};

use crate::error::{CallError, Code, Problem};
use crate::json::{Node, type_name};

/// Past this many, problems are counted and not listed.
const MAX_LISTED: usize = 100;
/// In characters. A path or a message may name any number of keys.
const MAX_TEXT: usize = 10_000;

#[derive(Debug, PartialEq)]
pub struct Problems {
    pub listed: Vec<Problem>,
    unlisted: usize,
    /// Whether the search for them was given up.
    is_partial: bool,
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
        let (path, keyword, expected) = Default::default();
        Self {
            listed: vec![Problem { path, message, keyword, expected }],
            unlisted: 0,
            is_partial: false,
        }
    }

    pub(crate) fn describe<'a>(
        mut errors: impl Iterator<Item = ValidationError<'a>>,
        root: Node<'_>,
        is_partial: bool,
    ) -> Self {
        let mut listed: Vec<_> =
            errors.by_ref().take(MAX_LISTED).map(|error| describe(&error, root)).collect();
        if listed.is_empty() {
            let vague = "the value does not match the schema, and is too intricate to say where";
            return Self::whole(vague.into());
        }
        listed.sort_by(|a, b| a.path.cmp(&b.path));
        listed.dedup();
        Self { listed, unlisted: errors.count(), is_partial }
    }
}

/// For arguments.
impl From<Problems> for CallError {
    fn from(problems: Problems) -> Self {
        let error = Code::InvalidArgs.error(problems.to_string());
        Self { problems: problems.listed, ..error }
    }
}

fn describe(error: &ValidationError<'_>, root: Node<'_>) -> Problem {
    let (mut path, expected) = (readable_path(error, root), expected_by(error.kind()));
    let message = match error.kind() {
        Kind::Required { property } => {
            path = join(&path, property.as_str().unwrap_or_default());
            "required".to_owned()
        }
        Kind::Type { .. } => format!("expected {expected}, got {}", type_name(error.instance())),
        Kind::Enum { options } => format!("expected one of {options}"),
        Kind::AnyOf { context } | Kind::OneOfNotValid { context } => {
            let reasons: Vec<_> = (context.iter().filter_map(|form| form.first()))
                .map(|inner| describe(inner, root))
                .map(|reason| if reason.path == path { reason.message } else { reason.to_string() })
                .collect();
            format!("matches no allowed form ({})", reasons.join(", or "))
        }
        _ => error.masked_with("the value").to_string(),
    };
    let [path, message, expected] = [path, message, expected].map(|it| format!("{it:.MAX_TEXT$}"));
    Problem { path, message, keyword: error.kind().keyword().into(), expected }
}

fn expected_by(keyword: &Kind) -> String {
    match keyword {
        Kind::Type { kind: TypeKind::Single(one) } => one.to_string(),
        Kind::Type { kind: TypeKind::Multiple(set) } => {
            Vec::from_iter(set.iter().map(|one| one.to_string())).join(" or ")
        }
        Kind::Enum { options: value } | Kind::Constant { expected_value: value } => {
            value.to_string()
        }
        Kind::Minimum { limit }
        | Kind::Maximum { limit }
        | Kind::ExclusiveMinimum { limit }
        | Kind::ExclusiveMaximum { limit } => limit.to_string(),
        Kind::MinLength { limit }
        | Kind::MaxLength { limit }
        | Kind::MinItems { limit }
        | Kind::MaxItems { limit }
        | Kind::MinProperties { limit }
        | Kind::MaxProperties { limit } => limit.to_string(),
        Kind::MultipleOf { multiple_of } => multiple_of.to_string(),
        Kind::Pattern { pattern: text } | Kind::Format { format: text } => text.clone(),
        _ => String::new(),
    }
}

/// The keys and indexes that lead to an error's value.
pub(crate) fn steps_of(error: &ValidationError<'_>) -> impl Iterator<Item = String> {
    let steps = error.instance_path().as_str().split('/').skip(1);
    steps.map(|step| step.replace("~1", "/").replace("~0", "~"))
}

fn readable_path(error: &ValidationError<'_>, root: Node<'_>) -> String {
    let (mut path, mut node) = (String::new(), Some(root));
    for step in steps_of(error) {
        (path, node) = match (node, step.parse::<usize>()) {
            (Some(array), Ok(index)) if array.first() == b'[' => {
                (format!("{path}[{index}]"), array.elements().nth(index))
            }
            _ => (join(&path, &step), node.and_then(|object| object.get(&step))),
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
            let bound = if self.is_partial { "at least " } else { "" };
            write!(f, "; and {bound}{} more", self.unlisted)?;
        }
        Ok(())
    }
}

/// The path of the member `name` of what is at `path`.
pub fn join(path: &str, name: &str) -> String {
    if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") }
}
