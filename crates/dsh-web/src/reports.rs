//! How each session's latest command has gone. None of it is stored, since it is not for the model.

use std::collections::VecDeque;
use std::sync::Arc;

use dsh_agent::{Session, Summary};
use dsh_code::ToolsMode;
use dsh_diagnostic::Diagnostic;
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Value, json};

use crate::error::describe;
use crate::feed::Feed;

const SESSIONS_KEPT: usize = 64;
const BYTES_KEPT: usize = 256 << 10;

#[derive(Clone)]
pub(crate) struct Reports {
    feed: Feed,
    /// The one used last is at the back.
    slots: Arc<Mutex<VecDeque<Slot>>>,
}

struct Slot {
    session: String,
    unstored: Option<Unstored>,
    report: Option<Report>,
}

/// A session that has had only commands. They were told its id, so its first prompt must get it too.
#[derive(Clone)]
pub(crate) struct Unstored {
    pub summary: Summary,
    pub mode: ToolsMode,
}

#[derive(Clone, Serialize)]
pub(crate) struct Report {
    name: String,
    /// As it was typed.
    line: String,
    state: State,
    text: Option<String>,
    error: Option<Value>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum State {
    Running,
    /// It had nothing for the model.
    Done,
    /// Its prompt, or its summary, is in the session.
    Sent,
    Failed,
    Stopped,
}

impl Reports {
    pub fn new(feed: Feed) -> Self {
        Self { feed, slots: Arc::default() }
    }

    pub fn get(&self, session: &str) -> Option<Report> {
        self.with(session, |slot| slot.report.clone())?
    }

    pub fn unstored(&self, session: &str) -> Option<Unstored> {
        self.with(session, |slot| slot.unstored.clone())?
    }

    /// The sessions that are not stored and whose command runs, newest first. A page must be able to
    /// find its way back to them.
    pub fn running_unstored(&self) -> Vec<Summary> {
        let slots = self.slots.lock();
        let running = slots.iter().rev().filter(|slot| slot.is_running());
        running.filter_map(|slot| Some(slot.unstored.as_ref()?.summary.clone())).collect()
    }

    pub fn note_stored(&self, session: &str) {
        self.with(session, |slot| slot.unstored = None);
    }

    pub fn begin(&self, session: &Session, name: &str, line: &str) {
        let summary = Summary { title: format!("/{name}"), ..session.summary.clone() };
        let mode = session.offer.mode;
        let (id, name, line) = (&session.summary.id, name.into(), shortened(line));
        let unstored = (!session.is_stored()).then_some(Unstored { summary, mode });
        let report = Some(Report { name, line, state: State::Running, text: None, error: None });
        self.forget(id);
        let mut slots = self.slots.lock();
        if slots.len() >= SESSIONS_KEPT
            && let Some(oldest) = slots.iter().position(|slot| !slot.is_running())
        {
            slots.remove(oldest);
        }
        slots.push_back(Slot { session: id.clone(), unstored, report });
        self.announce(id);
    }

    pub fn show(&self, session: &str, text: &str) {
        self.while_running(session, |report| report.text = Some(shortened(text)));
    }

    pub fn end(&self, session: &str, state: State) {
        self.while_running(session, |report| report.state = state);
    }

    pub fn fail(&self, session: &str, mut cause: Diagnostic) {
        cause.message = shortened(&cause.message);
        self.while_running(session, |report| {
            (report.state, report.error) = (State::Failed, Some(describe(&cause)));
        });
    }

    /// That of a running command stays.
    pub fn dismiss(&self, session: &str) {
        let take = |slot: &mut Slot| slot.report.take_if(|it| it.state != State::Running);
        if self.with(session, take).flatten().is_some() {
            self.announce(session);
        }
    }

    pub fn forget(&self, session: &str) {
        self.slots.lock().retain(|slot| slot.session != session);
    }

    /// A command ends once: whatever befalls the turn that it has begun is in the session.
    fn while_running(&self, session: &str, edit: impl FnOnce(&mut Report)) {
        let edit = |slot: &mut Slot| {
            slot.report.as_mut().filter(|report| report.state == State::Running).map(edit)
        };
        if self.with(session, edit).flatten().is_some() {
            self.announce(session);
        }
    }

    fn with<T>(&self, session: &str, act: impl FnOnce(&mut Slot) -> T) -> Option<T> {
        self.slots.lock().iter_mut().find(|slot| slot.session == session).map(act)
    }

    fn announce(&self, session: &str) {
        self.feed.send("command", &json!({ "session": session }));
    }
}

impl Slot {
    fn is_running(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.state == State::Running)
    }
}

fn shortened(text: &str) -> String {
    let kept = &text[..text.floor_char_boundary(BYTES_KEPT)];
    if kept.len() < text.len() { format!("{kept}…") } else { kept.into() }
}
