//! A session as what a model is asked. Whatever was interrupted or compacted, it comes out valid.

use std::ops::Range;

use dsh_model::{Content, Exchange, FunctionCall, Message, Part, tokens};
use dsh_tool::{Attachment, Code};

use crate::session::{CallResult, Remark, Reply, Session, SessionEntry, Stopped, ToolCall};

/// A result is not shortened for less, since the note that says so takes room too.
const LEAST_SAVING: usize = 100;
/// An image takes as much of the context as this much text.
const IMAGE_BYTES: usize = tokens::IMAGE as usize * tokens::BYTES_EACH;
pub(crate) const NO_ROOM: &str = "the context has no room for it";

/// A session's entries, as its remarks have left them for the model.
#[derive(Clone)]
pub(crate) struct History<'a> {
    session: &'a Session,
    /// What stands for the entries before `start`.
    pub summary: Option<&'a str>,
    pub start: usize,
    /// Each as `(before, bytes)`.
    pub shortenings: Vec<(usize, usize)>,
    pub withheld: Vec<Range<usize>>,
    replaced: Vec<Range<usize>>,
}

impl<'a> History<'a> {
    /// A remark comes after the entries that it is about, so no older ones need be read.
    pub fn of(session: &'a Session) -> Self {
        let (shortenings, withheld, replaced) = Default::default();
        let mut history =
            Self { session, summary: None, start: 0, shortenings, withheld, replaced };
        for (index, entry) in session.entries.iter().enumerate().rev() {
            let SessionEntry::Remark(remark) = entry else { continue };
            match remark {
                _ if index < history.start => break,
                Remark::Shortened { before, bytes } => history.shortenings.push((*before, *bytes)),
                Remark::Withheld { from, before } => history.withheld.push(*from..*before),
                Remark::Replaced { from, before } => history.replaced.push(*from..*before),
                Remark::Summary { before, text, .. } if history.summary.is_none() => {
                    (history.summary, history.start) = (Some(text.as_str()), index.min(*before));
                }
                _ => {}
            }
        }
        history
    }

    /// Those that no summary stands for, with their places.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (usize, &'a SessionEntry)> + use<'a> {
        (self.start..self.session.entries.len()).zip(&self.session.entries[self.start..])
    }

    /// The entries that the model has yet to answer: its last reply, for the results, and all after.
    pub fn unanswered(&self) -> Range<usize> {
        let last_reply = self.entries().rfind(|(_, it)| matches!(it, SessionEntry::Assistant(_)));
        last_reply.map_or(self.start, |(index, _)| index)..self.session.entries.len()
    }

    pub fn messages(&self) -> Vec<Message> {
        let introduce = |summary| {
            Message::user(format!(
                "[The earlier part of this conversation is left out. This is a summary of it.]\n\
                 {summary}"
            ))
        };
        let kept = self.prompt_of(self.start).into_iter().chain(self.entries().map(|(at, _)| at));
        self.summary
            .map(introduce)
            .into_iter()
            .chain(kept.filter_map(|at| self.message(at)))
            .collect()
    }

    /// If `index` is within a turn, the place of its prompt, which is sent even after a summary.
    pub fn prompt_of(&self, index: usize) -> Option<usize> {
        let (earlier, later) = self.session.entries.split_at(index);
        let is_prompt = |entry: &SessionEntry| matches!(entry, SessionEntry::User { .. });
        let next =
            later.iter().find(|it| is_prompt(it) || matches!(it, SessionEntry::Assistant(_)));
        earlier.iter().rposition(is_prompt).filter(|_| !next.is_some_and(is_prompt))
    }

    /// What was new in a request that the server has refused in an earlier turn.
    pub fn refused_before(&self) -> Option<Range<usize>> {
        let from = self.unanswered().start;
        let is_refusal = |at: &usize| {
            let entry = &self.session.entries[*at];
            matches!(entry, SessionEntry::Stopped(Stopped { is_refused: true, .. }))
                && !self.is_replaced(*at)
        };
        Some(from..(from..self.session.entries.len()).rfind(is_refusal)?)
    }

    fn is_replaced(&self, index: usize) -> bool {
        self.replaced.iter().any(|range| range.contains(&index))
    }

    pub fn message(&self, index: usize) -> Option<Message> {
        let is_withheld = self.withheld.iter().any(|range| range.contains(&index));
        match &self.session.entries[index] {
            _ if self.is_replaced(index) => None,
            SessionEntry::User { text, images } if !is_withheld => {
                let images = images.iter().flat_map(|it| [Part::Text(mention(it)), self.image(it)]);
                Some(Message::User([Part::Text(text.clone())].into_iter().chain(images).collect()))
            }
            SessionEntry::Context { text, .. } if !is_withheld => Some(Message::user(text)),
            // The calls are new to the server too, so they may be what it has refused.
            SessionEntry::Assistant(Reply { calls, .. }) if is_withheld && !calls.is_empty() => {
                let (text, reasoning, native) = Default::default();
                let calls = calls.iter().map(withheld).collect();
                Some(Message::Assistant { text, reasoning, native, calls })
            }
            SessionEntry::Assistant(Reply { text, reasoning, native, calls, .. })
                if !text.is_empty() || !calls.is_empty() =>
            {
                let limits = self.shortenings.iter().filter(|(before, _)| index < *before);
                let limit = limits.map(|(_, bytes)| *bytes).min();
                let calls = calls.iter().map(|call| self.exchange(call, limit));
                let (text, reasoning, native) = (text.clone(), reasoning.clone(), native.clone());
                Some(Message::Assistant { text, reasoning, native, calls: calls.collect() })
            }
            _ => None,
        }
    }

    fn exchange(&self, call: &ToolCall, limit: Option<usize>) -> Exchange {
        let ToolCall { id, name, arguments, result, .. } = call;
        let result = match result {
            Some(result) => self.result(result, limit.unwrap_or(usize::MAX)),
            None => vec![Part::Text(interrupted())],
        };
        let has_failed = call.result.as_ref().is_none_or(|result| result.outcome["ok"] != true);
        let call =
            FunctionCall { id: id.clone(), name: name.clone(), arguments: arguments.clone() };
        Exchange { call, result, has_failed }
    }

    /// The text comes first within `limit`, and then as many images as fit.
    fn result(&self, CallResult { text, attachments, .. }: &CallResult, limit: usize) -> Content {
        let fitting = limit.saturating_sub(text.len()) / IMAGE_BYTES;
        let images = attachments.iter().filter(|file| file.media_type.starts_with("image/"));
        let image = |(index, file)| match index < fitting {
            true => self.image(file),
            false => Part::Text(format!("\n[an image is not shown: {NO_ROOM}]")),
        };
        let text = Part::Text(shortened(text, attachments, limit));
        [text].into_iter().chain(images.enumerate().map(image)).collect()
    }

    fn image(&self, file: &Attachment) -> Part {
        Part::Image { path: self.session.copy_of(file), size: file.size }
    }
}

fn withheld(ToolCall { id, name, .. }: &ToolCall) -> Exchange {
    let call = FunctionCall { id: id.clone(), name: name.clone(), arguments: String::new() };
    let note = "[This call was made, but the server has refused its arguments or its result.]";
    Exchange { call, result: vec![Part::Text(note.into())], has_failed: true }
}

/// The paths of its files stay.
fn shortened(text: &str, files: &[Attachment], limit: usize) -> String {
    let mentions = String::from_iter(files.iter().map(mention));
    if text.len() <= limit.saturating_add(mentions.len() + LEAST_SAVING) {
        return text.into();
    }
    let start = &text[..text.floor_char_boundary(limit)];
    format!("{start}\n[shortened from {} bytes, to fit the context]{mentions}", text.len())
}

fn interrupted() -> String {
    Code::Aborted.error("dsh stopped before this call ended; it may have had effects").to_string()
}

/// The line that gives a model a file's path, to pass to a tool.
pub(crate) fn mention(file: &Attachment) -> String {
    format!("\n[attached {} ({})]", file.path.display(), file.media_type)
}
