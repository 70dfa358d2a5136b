//! A reply as far as it has come.

use std::collections::HashSet;

use crate::{Completion, ModelEvent, ModelObserver};

#[derive(Default)]
pub struct Draft {
    pub(crate) reply: Completion,
    /// Why an image that was new in the request has been left out of it.
    pub unseen: Option<String>,
    /// How many tokens the server has read, if it has dropped the rest of the request unasked.
    pub cut_to: Option<u64>,
}

/// Tells of a piece of a call. Either part may be empty.
pub(crate) fn tell_of_call(name: &str, arguments: &str, observer: &ModelObserver<'_>) {
    if !name.is_empty() {
        observer(ModelEvent::Call(name));
    }
    if !arguments.is_empty() {
        observer(ModelEvent::Arguments(arguments));
    }
}

impl Draft {
    pub(crate) fn say(&mut self, text: &str, observer: &ModelObserver<'_>) {
        if !text.is_empty() {
            self.reply.text += text;
            observer(ModelEvent::Text(text));
        }
    }

    pub(crate) fn think(&mut self, text: &str, observer: &ModelObserver<'_>) {
        if !text.is_empty() {
            self.reply.reasoning += text;
            observer(ModelEvent::Reasoning(text));
        }
    }

    /// Parts a new block of reasoning from the one before.
    pub(crate) fn begin_thought(&mut self, observer: &ModelObserver<'_>) {
        if !self.reply.reasoning.is_empty() && !self.reply.reasoning.ends_with("\n\n") {
            self.think("\n\n", observer);
        }
    }

    pub fn finish(mut self) -> Completion {
        let mut ids = HashSet::new();
        for call in &mut self.reply.calls {
            if call.id.is_empty() || !ids.insert(call.id.clone()) {
                call.id = format!("call_{:016x}", fastrand::u64(..));
            }
        }
        self.reply
    }
}
