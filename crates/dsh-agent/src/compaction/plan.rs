//! What is to go from a history that must fit a `room`. Sizes are estimates of tokens.
//!
//! Each compaction costs the provider's cache, so one frees half the room, and the next is far off.

use std::ops::Range;

use dsh_model::{Message, Part, tokens};

use crate::history::History;
use crate::session::SessionEntry;

/// What is left of an old result.
const SHORT_BYTES: usize = 300;

pub(super) struct Planner<'a> {
    pub history: History<'a>,
    pub room: u64,
    /// Whether reasoning is sent back as text.
    pub has_reasoning: bool,
}

/// How long a summary should be, where the history has this `room`.
pub(super) fn summary_size(room: u64) -> u64 {
    (room / 5).clamp(100, 4000)
}

impl Planner<'_> {
    pub fn size(&self) -> u64 {
        self.history.messages().iter().map(|message| self.size_of(message)).sum()
    }

    /// Whether another step would bring too little for its cost.
    pub fn has_enough_room(&self) -> bool {
        self.size() <= self.room / 4 * 3
    }

    /// The results that the model has answered, oldest first. Gives `(before, bytes)`.
    pub fn old_results(&self) -> Option<(usize, usize)> {
        let (mut size, mut before) = (self.size(), None);
        let end = self.history.unanswered().start;
        let shortened = self.shortened(end, SHORT_BYTES);
        for index in self.history.start..end {
            let saving = self.size_at(index).saturating_sub(shortened.size_at(index));
            if saving > 0 && size > self.room / 2 {
                (size, before) = (size.saturating_sub(saving), Some(index + 1));
            }
        }
        Some((before?, SHORT_BYTES))
    }

    /// The entry before which all is to be summarised: a prompt, or else a reply in the last turn.
    /// There is none unless more than `least` would go.
    pub fn old_turns(&self, least: u64) -> Option<usize> {
        let goal = (self.room / 2).saturating_sub(summary_size(self.room));
        let prompt = self.history.prompt_of(self.history.unanswered().start);
        let (mut later, mut is_last_turn, mut best) = (0, true, None);
        for (index, entry) in self.history.entries().rev() {
            later += self.size_at(index);
            let kept = match entry {
                SessionEntry::User { .. } => {
                    is_last_turn = false;
                    later
                }
                SessionEntry::Assistant(_) if is_last_turn => {
                    later + prompt.map_or(0, |prompt| self.size_at(prompt))
                }
                _ => continue,
            };
            if best.is_some_and(|(_, least_kept)| kept > goal.max(least_kept)) {
                break;
            }
            best = Some((index, kept));
        }
        let (before, _) = best?;
        let gone: u64 = (self.history.start..before).map(|index| self.size_at(index)).sum();
        let stays = self.history.prompt_of(before).filter(|at| *at >= self.history.start);
        (gone - stays.map_or(0, |at| self.size_at(at)) > least).then_some(before)
    }

    /// The results that the model has yet to read, if even they are too much: `(before, bytes)`.
    /// Where no cut makes them fit, they are left to the server, unless it `has_refused` them.
    pub fn new_results(&self, has_refused: bool) -> Option<(usize, usize)> {
        let last = self.history.unanswered().start;
        let size = self.size_at(last);
        let spare = self.room.saturating_sub(self.size() - size);
        if size <= spare {
            return None;
        }
        let size_with = |bytes| self.shortened(last + 1, bytes).size_at(last);
        let (mut fits, mut overflows) = (0, size as usize * tokens::BYTES_EACH);
        while fits + 1 < overflows {
            let middle = fits.midpoint(overflows);
            if size_with(middle) <= spare { fits = middle } else { overflows = middle }
        }
        let is_worth_it = size_with(fits) <= spare || has_refused && size_with(fits) < size;
        is_worth_it.then_some((last + 1, fits))
    }

    /// Whether that cut of the new results leaves out an image.
    pub fn loses_images(&self, (before, bytes): (usize, usize)) -> bool {
        let images = |planner: &Self| match planner.history.message(before - 1) {
            Some(Message::Assistant { calls, .. }) => {
                let parts = calls.iter().flat_map(|call| &call.result);
                parts.filter(|part| matches!(part, Part::Image { .. })).count()
            }
            _ => 0,
        };
        images(&self.shortened(before, bytes)) < images(self)
    }

    /// The end of the session, if the reply that waits there is above `least` by its own calls.
    pub fn last_reply(&self, least: u64) -> Option<usize> {
        let Range { start, end } = self.history.unanswered();
        let is_reply = matches!(self.history.message(start), Some(Message::Assistant { .. }));
        let is_waiting = is_reply && self.history.prompt_of(start + 1).is_some();
        (is_waiting && self.size_at(start) > least).then_some(end)
    }

    fn shortened(&self, before: usize, bytes: usize) -> Self {
        let mut history = self.history.clone();
        history.shortenings.push((before, bytes));
        Self { history, ..*self }
    }

    fn size_at(&self, index: usize) -> u64 {
        self.history.message(index).map_or(0, |message| self.size_of(&message))
    }

    fn size_of(&self, message: &Message) -> u64 {
        tokens::of_message(message, self.has_reasoning)
    }
}
