//! Turns run here and not in a request, so a page can reload in the middle of one.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use dsh_agent::{Agent, Prompt, Record, Session, SessionEntry, TurnEvent, TurnObserver};
use dsh_diagnostic::{Diagnostic, Result};
use dsh_model::ModelEvent;
use dsh_tool::Progress;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::{Notify, oneshot};
use tokio_util::sync::CancellationToken;

use crate::feed::Feed;
use crate::markdown;

/// Pages get at most one update of a turn in this time, and fewer of a very large one.
const FRAME: Duration = Duration::from_millis(40);

#[derive(Clone, Default)]
pub(crate) struct Turns(Arc<Mutex<HashMap<String, Arc<Running>>>>);

#[derive(Default)]
pub(crate) struct Running {
    view: Mutex<View>,
    changed: Notify,
    cancel: CancellationToken,
    ended: CancellationToken,
}

/// A turn as far as it has come.
#[derive(Default)]
struct View {
    /// This turn's entries, which follow this many earlier ones.
    entries: Vec<SessionEntry>,
    earlier: usize,
    /// The first of them that pages have not seen in its present form.
    unsent: usize,
    draft: Option<Draft>,
    progress: BTreeMap<usize, Progress>,
    /// Told once the prompt is stored.
    accepted: Option<oneshot::Sender<Result<()>>>,
}

#[derive(Default)]
struct Draft {
    text: String,
    reasoning: String,
    retry: Option<Value>,
}

impl Turns {
    pub fn get(&self, session: &str) -> Option<Arc<Running>> {
        self.0.lock().get(session).cloned()
    }

    /// Returns once the prompt is stored.
    pub async fn start(
        &self,
        agent: Agent,
        mut session: Session,
        prompt: Prompt,
        feed: Feed,
    ) -> Result<()> {
        let (accepted, verdict) = oneshot::channel();
        let view =
            View { earlier: session.entries.len(), accepted: Some(accepted), ..View::default() };
        let running = Arc::new(Running { view: Mutex::new(view), ..Running::default() });
        let (turns, id) = (self.clone(), session.summary.id.clone());
        self.0.lock().insert(id.clone(), running.clone());
        tokio::spawn(async move {
            let watched = running.clone();
            let observer: TurnObserver = Arc::new(move |event| {
                watched.view.lock().note(event);
                watched.changed.notify_one();
            });
            let ending = tokio::select! {
                ending = agent.turn(&mut session, prompt, &running.cancel, &observer) => ending,
                never = running.publish(&id, &feed) => never,
            };
            turns.0.lock().remove(&id);
            let mut view = running.view.lock();
            if let Some(accepted) = view.accepted.take() {
                let _ = accepted.send(ending.map(drop));
            }
            view.draft = None;
            feed.send("turn", &view.update(&id, false));
            running.ended.cancel();
        });
        verdict.await.unwrap_or_else(|lost| Err(Diagnostic::new(lost)))
    }

    pub async fn stop_all(&self) {
        let all: Vec<_> = self.0.lock().values().cloned().collect();
        futures_util::future::join_all(all.iter().map(|running| running.stop())).await;
    }
}

impl Running {
    pub async fn stop(&self) {
        self.cancel.cancel();
        self.ended.cancelled().await;
    }

    /// Makes stored entries, which took a while to read, agree with the draft as it is now.
    pub fn bring_up_to_date(&self, entries: &mut Vec<SessionEntry>) {
        let view = self.view.lock();
        entries.truncate(view.earlier);
        entries.extend_from_slice(&view.entries);
    }

    /// The `draft` and the `progress` of a session's JSON.
    pub fn live(&self) -> (Value, Value) {
        self.view.lock().live()
    }

    async fn publish<T>(&self, session: &str, feed: &Feed) -> T {
        loop {
            self.changed.notified().await;
            let clock = tokio::time::Instant::now();
            feed.send("turn", &self.view.lock().update(session, true));
            tokio::time::sleep(FRAME + 20 * clock.elapsed()).await;
        }
    }
}

impl View {
    fn note(&mut self, event: TurnEvent<'_>) {
        match event {
            TurnEvent::Model(ModelEvent::Asking) => self.draft = Some(Draft::default()),
            TurnEvent::Model(ModelEvent::Text(text)) => {
                self.draft.get_or_insert_default().text += text
            }
            TurnEvent::Model(ModelEvent::Reasoning(text)) => {
                self.draft.get_or_insert_default().reasoning += text
            }
            TurnEvent::Model(ModelEvent::Retrying { cause, wait }) => {
                let retry = json!({ "cause": cause, "ms": wait.as_millis() });
                self.draft.get_or_insert_default().retry = Some(retry);
            }
            TurnEvent::Progress { index, progress } => _ = self.progress.insert(index, progress),
            TurnEvent::Recorded(record) => self.record(record),
            TurnEvent::Finished { index, .. } => _ = self.progress.remove(&index),
        }
    }

    fn record(&mut self, record: &Record) {
        record.clone().fold_into(&mut self.entries);
        self.unsent = self.unsent.min(self.entries.len().saturating_sub(1));
        self.draft = None;
        if let Some(accepted) = self.accepted.take() {
            let _ = accepted.send(Ok(()));
        }
    }

    fn live(&self) -> (Value, Value) {
        let draft = self.draft.as_ref().map(|Draft { text, reasoning, retry }| {
            json!({ "html": markdown::to_html(text), "reasoning": reasoning, "retry": retry })
        });
        (json!(draft), json!(self.progress))
    }

    fn update(&mut self, session: &str, running: bool) -> Value {
        let first = std::mem::replace(&mut self.unsent, self.entries.len());
        let (draft, progress) = self.live();
        json!({
            "session": session,
            "running": running,
            "start": self.earlier + first,
            "entries": entries_json(&self.entries[first..]),
            "draft": draft,
            "progress": progress,
        })
    }
}

pub(crate) fn entries_json(entries: &[SessionEntry]) -> Value {
    let with_html = |entry: &SessionEntry| {
        let mut json = json!(entry);
        if let SessionEntry::Assistant(reply) = entry {
            json["html"] = markdown::to_html(&reply.text).into();
        }
        json
    };
    entries.iter().map(with_html).collect()
}
