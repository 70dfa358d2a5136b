//! Edits JSON text from its start to its end, and copies nothing unless there is an edit.

use std::ops::Range;

use super::node::Node;
use super::raw::RawJson;

pub(crate) struct Splice<'a> {
    source: &'a RawJson,
    /// All that comes before `done`, as it is to be.
    edited: String,
    done: usize,
}

impl<'a> Splice<'a> {
    pub fn new(source: &'a RawJson) -> Self {
        Self { source, edited: String::new(), done: 0 }
    }

    pub fn span_of(&self, node: Node<'a>) -> Range<usize> {
        node.span_in(self.source.root())
    }

    /// `span` lies after every earlier one.
    pub fn replace(&mut self, span: Range<usize>, text: &str) {
        self.edited += &self.source.as_str()[self.done..span.start];
        self.edited += text;
        self.done = span.end;
    }

    /// The length of the whole, as edited so far.
    pub fn bytes(&self) -> usize {
        self.edited.len() + self.source.as_str().len() - self.done
    }

    /// Gives `None` if nothing was edited.
    pub fn finish(self) -> Option<String> {
        (self.done > 0).then(|| self.edited + &self.source.as_str()[self.done..])
    }
}
