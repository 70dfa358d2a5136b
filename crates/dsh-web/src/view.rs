//! A turn as pages see it.

use std::collections::{BTreeMap, BTreeSet};

use dsh_agent::{Record, SessionEntry, TurnEvent};
use dsh_model::ModelEvent;
use dsh_tool::Progress;
use serde_json::{Value, json};

use crate::markdown;

/// A turn as far as it has come.
#[derive(Default)]
pub(crate) struct View {
    /// This turn's entries, which follow this many earlier ones.
    entries: Vec<SessionEntry>,
    earlier: usize,
    /// The first of them that pages have not seen in its present form.
    unsent: usize,
    pub live: Live,
}

/// What is not stored. A call is known by its index in the latest reply.
#[derive(Clone, Default)]
pub(crate) struct Live {
    draft: Option<Draft>,
    progress: BTreeMap<usize, Progress>,
    started: BTreeSet<usize>,
    /// A call is here once for each approval that it, or a call below it, waits for.
    pub held: Vec<usize>,
    /// The name of the command that is running, ahead of any turn.
    pub command: Option<String>,
}

#[derive(Clone, Default)]
struct Draft {
    text: String,
    reasoning: String,
    retry: Option<Value>,
    is_summary: bool,
}

/// The entries from `start` on, and what is live after them.
pub(crate) struct Update {
    pub start: usize,
    pub entries: Vec<SessionEntry>,
    pub live: Live,
}

impl View {
    pub fn after(earlier: usize) -> Self {
        Self { earlier, ..Self::default() }
    }

    pub fn note(&mut self, event: TurnEvent<'_>) {
        let Live { draft, progress: reports, started, .. } = &mut self.live;
        match event {
            TurnEvent::Model(ModelEvent::Asking) => *draft = Some(Draft::default()),
            TurnEvent::Model(ModelEvent::Text(text)) => draft.get_or_insert_default().text += text,
            TurnEvent::Model(ModelEvent::Reasoning(text)) => {
                draft.get_or_insert_default().reasoning += text
            }
            TurnEvent::Model(ModelEvent::Retrying { cause, wait }) => {
                let retry = json!({ "cause": cause, "ms": wait.as_millis() });
                draft.get_or_insert_default().retry = Some(retry);
            }
            TurnEvent::Summarising => *draft = Some(Draft { is_summary: true, ..Draft::default() }),
            TurnEvent::Started { index } => _ = started.insert(index),
            TurnEvent::Progress { index, progress } => _ = reports.insert(index, progress),
            TurnEvent::Finished { index, .. } => _ = reports.remove(&index),
            TurnEvent::Recorded(record) => self.record(record),
        }
    }

    fn record(&mut self, record: &Record) {
        if let Record::Assistant(_) = record {
            self.live.started.clear();
        }
        self.live.draft = None;
        record.clone().fold_into(&mut self.entries);
        self.unsent = self.unsent.min(self.entries.len().saturating_sub(1));
    }

    pub fn whole(&self) -> Update {
        self.since(0)
    }

    /// What has changed since this was last called.
    pub fn news(&mut self) -> Update {
        let first = std::mem::replace(&mut self.unsent, self.entries.len());
        self.since(first)
    }

    fn since(&self, first: usize) -> Update {
        let entries = self.entries[first..].to_vec();
        Update { start: self.earlier + first, entries, live: self.live.clone() }
    }
}

/// Adds entries, and what is live after them, to a JSON object. Not for the host's thread.
pub(crate) fn render(object: &mut Value, entries: &[SessionEntry], live: &Live) {
    let with_html = |entry: &SessionEntry| {
        let mut json = json!(entry);
        if let SessionEntry::Assistant(reply) = entry {
            json["html"] = markdown::to_html(&reply.text).into();
            // It can be large, and means nothing to a person.
            json.as_object_mut().and_then(|reply| reply.shift_remove("native"));
        }
        json
    };
    let draft = live.draft.as_ref().map(|Draft { text, reasoning, retry, is_summary }| {
        let html = markdown::to_html(text);
        json!({ "html": html, "reasoning": reasoning, "retry": retry, "isSummary": is_summary })
    });
    object["entries"] = entries.iter().map(with_html).collect();
    object["draft"] = draft.into();
    object["progress"] = json!(live.progress);
    object["started"] = json!(live.started);
    object["held"] = json!(BTreeSet::from_iter(&live.held));
    object["command"] = json!(live.command);
}
