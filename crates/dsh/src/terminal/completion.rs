//! Completes `/NAME` at the start of a line.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;
use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

/// Each as it is to be typed.
#[derive(Clone, Default)]
pub struct Commands(pub Arc<Mutex<BTreeSet<String>>>);

impl Completer for Commands {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let (typed, all) = (&line[..at], self.0.lock());
        let fitting = all.iter().filter(|command| !typed.is_empty() && command.starts_with(typed));
        Ok((0, fitting.cloned().collect()))
    }
}

impl Hinter for Commands {
    type Hint = String;
}

impl Highlighter for Commands {}
impl Validator for Commands {}
impl Helper for Commands {}
