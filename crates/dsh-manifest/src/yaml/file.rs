//! A parsed file, or any value in it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_tool::json::size;
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::document::Document;
use super::edit::{self, Edited};
use super::node::{Member, Node, Shape};
use super::reader::{Reader, Reading};
use super::stray::{Meaning, Stray, blame_for_missing};
use super::tree::{Refusal, Tree};
use super::{slips, write};
use crate::lines::with_lf;

/// The scanner is quadratic in open brackets, and no value may nest this deep anyway.
const MAX_OPEN_BRACKETS: usize = 1000;

/// A value as it is written in a file. Two are equal if they are spelled alike.
#[derive(Clone)]
pub struct Yaml {
    file: Arc<File>,
    node: Arc<Node>,
    /// The line of its key, if it has one.
    line: usize,
}

struct File {
    path: PathBuf,
    /// Every line of it ends in `\n`, which stands for `line_end`.
    text: String,
    line_end: &'static str,
    limit: usize,
    tree: Tree,
}

impl Yaml {
    /// `limit` bounds what aliases stand for, and the size to which a change may bring the file.
    pub fn parse(Document { path, text }: &Document, limit: usize) -> Result<Self> {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut text = with_lf(text);
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        Self::of_lines(path, text, line_end, limit)
    }

    fn of_lines(
        path: &Path,
        mut text: String,
        line_end: &'static str,
        limit: usize,
    ) -> Result<Self> {
        check_syntax(path, &text)?;
        let tree = Tree::of(&mut text, limit).map_err(|Refusal { message, line, .. }| {
            Diagnostic::new(message).at_line(path, line).hint("correct the file, then try again")
        })?;
        let (node, line) = (tree.root.clone(), tree.root.line);
        let file = Arc::new(File { path: path.to_owned(), text, line_end, limit, tree });
        Ok(Self { file, node, line })
    }

    /// Reads it as a `T`, and adds to `warnings` whatever a `T` has no use for.
    pub fn read<T: DeserializeOwned>(
        &self,
        meaning: Meaning,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<T> {
        self.read_as(Reading { path: self.path(), meaning, has_expressions: false, warnings })
    }

    /// Like [`Yaml::read`], but `!!js x` is read as `{"!!js": "x"}`.
    pub(crate) fn read_with_expressions<T: DeserializeOwned>(
        &self,
        meaning: Meaning,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<T> {
        self.read_as(Reading { path: self.path(), meaning, has_expressions: true, warnings })
    }

    fn read_as<T: DeserializeOwned>(&self, mut reading: Reading<'_>) -> Result<T> {
        T::deserialize(Reader::new(&self.node, &mut reading)).map_err(|error| {
            let line = error.line.unwrap_or(self.line);
            let hint = error.hint.as_deref().unwrap_or("correct the file, then try again");
            let refusal = Diagnostic::new(&error).at_line(self.path(), line).hint(hint);
            if let Some(key) = error.missing_key {
                return blame_for_missing(key, refusal, reading.warnings);
            }
            let slip = self.file.text.lines().nth(line - 1).and_then(slips::in_line);
            match slip {
                Some(slip) => Diagnostic { message: format!("{error}; {}", slip.message), ..slip }
                    .at_line(self.path(), line),
                None => refusal,
            }
        })
    }

    /// The whole file with the least change that makes it say `new`, where it now says `old`. Its
    /// comments stay, as do its order and the keys that neither value has.
    pub fn edited(&self, old: &Value, new: &Value) -> Result<Self> {
        let File { path, text, line_end, limit, tree } = &*self.file;
        let parse = |text: String| {
            if text.len() + (line_end.len() - 1) * text.lines().count() > *limit {
                let message = format!("the file would exceed the limit of {}", size(*limit));
                return Err(Diagnostic::new(message).in_file(path));
            }
            Self::of_lines(path, text, line_end, *limit).map_err(|_| self.uneditable())
        };
        match edit::apply(text, tree, old, new) {
            Edited::Done(text) => parse(text),
            Edited::Unshared(text) => parse(text)?.edited(old, new),
        }
    }

    /// The same value, as it reads once each scalar has been through `change`.
    pub fn with_texts(&self, change: &dyn Fn(&str) -> String) -> Self {
        Self { node: Arc::new(self.node.with_texts(change)), ..self.clone() }
    }

    /// The error for a change that did not come out as it was meant.
    pub fn uneditable(&self) -> Diagnostic {
        let error = Diagnostic::new("dsh cannot make this change to the file as it is written");
        error.in_file(self.path()).hint("make the change in an editor")
    }

    /// The whole file's text.
    pub fn to_text(&self) -> String {
        self.file.text.replace('\n', self.file.line_end)
    }

    pub fn path(&self) -> &Path {
        &self.file.path
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// Gives `problem` this value's place.
    pub fn locate(&self, problem: Diagnostic) -> Diagnostic {
        problem.at_line(self.path(), self.line)
    }

    /// The warning for this value's `key`, which is not among the `known` ones.
    pub fn stray(&self, noun: &str, key: &str, known: &[&str], meaning: Meaning) -> Diagnostic {
        self.locate(Stray { key, value: self.node.text(), known }.warning(noun, meaning))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.node.target().shape, Shape::List(_))
    }

    /// Its spelling, if it is a scalar with no quotes.
    pub fn plain(&self) -> Option<&str> {
        self.node.plain()
    }

    pub fn get(&self, key: &str) -> Option<Self> {
        self.node.entries().get(key).map(|member| self.at(member))
    }

    /// Empty unless it is a map.
    pub fn entries(&self) -> IndexMap<&str, Self> {
        self.node.entries().into_iter().map(|(key, member)| (key, self.at(member))).collect()
    }

    /// Empty unless it is a list.
    pub fn items(&self) -> Vec<Self> {
        let items = if self.is_list() { self.node.members() } else { &[] };
        items.iter().map(|item| self.at(item)).collect()
    }

    fn at(&self, member: &Member) -> Self {
        Self { file: self.file.clone(), node: member.value.clone(), line: member.line }
    }
}

impl PartialEq for Yaml {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.node, &other.node)
            || write::spelled_out(&self.node) == write::spelled_out(&other.node)
    }
}

impl fmt::Debug for Yaml {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}", self.path().display(), self.line)
    }
}

fn check_syntax(path: &Path, text: &str) -> Result<()> {
    if nests_too_deep(text) {
        let message = format!("brackets nest past the limit of {MAX_OPEN_BRACKETS}");
        return Err(Diagnostic::new(message).in_file(path));
    }
    for document in serde_yaml::Deserializer::from_str(text) {
        if let Err(error) = IgnoredAny::deserialize(document) {
            let noticed = error.location().map_or(1, |location| location.line());
            let (cause, line) = slips::behind(error.to_string(), text, noticed);
            return Err(cause.at_line(path, line));
        }
    }
    Ok(())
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
