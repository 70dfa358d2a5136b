//! Changes to a source's text. None adds a line, so errors keep their places.

use std::collections::HashSet;

use oxc_span::Span;

/// What to put in place of a span.
pub(crate) type Edit = (Span, String);

/// Edits at one place keep their order, and one that is given twice is made once.
pub(crate) fn apply(source: &str, mut edits: Vec<Edit>) -> String {
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.clone()));
    edits.sort_by_key(|(span, _)| span.start);
    let (mut edited, mut done) = (String::new(), 0);
    for (span, text) in edits {
        edited += &source[done..span.start as usize];
        edited += &text;
        done = span.end as usize;
    }
    edited + &source[done..]
}
