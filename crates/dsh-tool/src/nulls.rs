//! Takes the nulls that a schema rejects out of arguments, since models write them for "absent".

use std::collections::HashMap;

use jsonschema::ValidationError;
use jsonschema::error::ValidationErrorKind as Kind;

use crate::json::{Node, RawJson, Splice};
use crate::problem::steps_of;

/// The ways to the rejected nulls. An index is a step like a key.
#[derive(Default)]
pub(crate) struct Rejected(HashMap<String, Self>);

impl Rejected {
    pub fn note(&mut self, error: &ValidationError<'_>) {
        if error.instance().is_null() {
            let mut place = self;
            for step in steps_of(error) {
                place = place.0.entry(step).or_default();
            }
        } else if let Kind::AnyOf { context } | Kind::OneOfNotValid { context } = error.kind() {
            for inner in context.iter().flatten() {
                self.note(inner);
            }
        }
    }

    /// Array items stay. Gives `None` if there is nothing to take out.
    pub fn remove_from(&self, args: &RawJson) -> Option<RawJson> {
        let mut splice = Splice::new(args);
        self.remove(args.root(), &mut splice);
        splice.finish().map(RawJson::assembled)
    }

    fn remove<'a>(&self, node: Node<'a>, splice: &mut Splice<'a>) {
        for (index, element) in node.elements().enumerate() {
            if let Some(inner) = self.0.get(&index.to_string()) {
                inner.remove(element, splice);
            }
        }
        let (mut members, mut has_kept) = (node.members().peekable(), false);
        while let Some((key, value)) = members.next() {
            match self.0.get(&*key.name()) {
                Some(_) if value.first() == b'n' => {
                    // One comma goes with it: the one before, or else the one after.
                    let takes_next = !has_kept && members.peek().is_some();
                    let start = splice.span_of(key).start - usize::from(has_kept);
                    splice.replace(start..splice.span_of(value).end + usize::from(takes_next), "");
                    continue;
                }
                Some(inner) => inner.remove(value, splice),
                None => {}
            }
            has_kept = true;
        }
    }
}
