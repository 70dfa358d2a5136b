//! A turn as pages see it.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use dsh_agent::{Record, SessionEntry, TurnEvent};
use dsh_model::ModelEvent;
use dsh_tool::Progress;
use serde::Serialize;
use serde_json::{Value, json};

use crate::markdown;

const TAIL_BYTES: usize = 400;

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
    call: Option<Writing>,
    /// When the model was asked, or last sent anything.
    heard: Option<Instant>,
}

/// The call that the model is writing.
#[derive(Clone, Default, Serialize)]
struct Writing {
    name: String,
    bytes: usize,
    /// The last of its arguments.
    tail: String,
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
            TurnEvent::Model(event) => draft.get_or_insert_default().note(event),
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

    /// How many entries the session has by now.
    pub fn len(&self) -> usize {
        self.earlier + self.entries.len()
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

impl Draft {
    fn note(&mut self, event: ModelEvent<'_>) {
        match event {
            ModelEvent::Asking => *self = Self::default(),
            ModelEvent::Sending { .. } => {}
            ModelEvent::Text(text) => self.text += text,
            ModelEvent::Reasoning(text) => self.reasoning += text,
            ModelEvent::Call(name) => {
                self.call = Some(Writing { name: format!("{name:.100}"), ..Writing::default() })
            }
            ModelEvent::Arguments(text) => {
                let Writing { bytes, tail, .. } = self.call.get_or_insert_default();
                *bytes += text.len();
                *tail += text;
                tail.drain(..tail.ceil_char_boundary(tail.len().saturating_sub(TAIL_BYTES)));
            }
            ModelEvent::Retrying { cause, wait } => {
                self.retry = Some(json!({ "cause": cause, "ms": wait.as_millis() }))
            }
        }
        self.heard = Some(Instant::now());
    }

    fn render(&self) -> Value {
        json!({
            "html": markdown::to_html(&self.text),
            "reasoning": self.reasoning,
            "retry": self.retry,
            "isSummary": self.is_summary,
            "call": self.call,
            "silentMs": self.heard.map_or(0, |heard| heard.elapsed().as_millis()),
        })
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
    object["entries"] = entries.iter().map(with_html).collect();
    object["draft"] = live.draft.as_ref().map(Draft::render).into();
    object["progress"] = json!(live.progress);
    object["started"] = json!(live.started);
    object["held"] = json!(BTreeSet::from_iter(&live.held));
    object["command"] = json!(live.command);
}
