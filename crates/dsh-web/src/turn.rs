//! Turns and commands run here and not in a request, so a page can reload in the middle of one.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use dsh_agent::{Agent, Prompt, Record, Remark, Session, TurnEvent, TurnObserver};
use dsh_diagnostic::Diagnostic;
use dsh_model::ModelEvent;
use dsh_os::off_thread;
use parking_lot::Mutex;
use serde_json::json;
use tokio::sync::{Notify, oneshot};
use tokio_util::sync::CancellationToken;

use crate::backlog::PageEvent;
use crate::error::{Error, Result};
use crate::feed::Feed;
use crate::requests::Requests;
use crate::view::{self, Live, Update, View};

/// Pages get at most one update of a turn in this time, and fewer of a very large one.
const FRAME: Duration = Duration::from_millis(40);

#[derive(Clone, Default)]
pub(crate) struct Turns {
    running: Arc<Mutex<HashMap<String, Arc<Running>>>>,
    pub requests: Requests,
}

#[derive(Default)]
pub(crate) struct Running {
    session: String,
    requests: Requests,
    view: Mutex<View>,
    /// Told once the prompt is stored, or the command has begun.
    accepted: Mutex<Option<oneshot::Sender<Result<()>>>>,
    changed: Notify,
    pub cancel: CancellationToken,
    ended: CancellationToken,
}

pub(crate) fn busy() -> Error {
    Error::conflict(Diagnostic::new("the session is in the middle of a turn"))
}

impl Turns {
    pub fn get(&self, session: &str) -> Option<Arc<Running>> {
        self.running.lock().get(session).cloned()
    }

    /// Keeps the session busy during `work`, and returns once that has accepted its message.
    /// `earlier` is how many entries the session has.
    pub async fn start<F>(
        &self,
        id: String,
        earlier: usize,
        feed: Feed,
        work: impl FnOnce(Arc<Running>) -> F,
    ) -> Result<()>
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        if self.get(&id).is_some() {
            return Err(busy());
        }
        let (accepted, verdict) = oneshot::channel();
        let running = Arc::new(Running {
            session: id.clone(),
            requests: self.requests.clone(),
            view: Mutex::new(View::after(earlier)),
            accepted: Mutex::new(Some(accepted)),
            ..Running::default()
        });
        self.running.lock().insert(id.clone(), running.clone());
        let (turns, work) = (self.clone(), work(running.clone()));
        tokio::spawn(async move {
            let over = CancellationToken::new();
            let taking = async {
                let ending = work.await;
                over.cancel();
                ending
            };
            let (ending, ()) = tokio::join!(taking, running.publish(&feed, &over));
            running.view.lock().live = Live::default();
            let (last, _) = running.news(false).await;
            // Only now may another turn begin, or its first update could overtake this one.
            turns.running.lock().remove(&id);
            running.accept(ending);
            feed.send_event(last);
            running.ended.cancel();
        });
        verdict.await.map_err(Diagnostic::new)?
    }

    pub async fn stop_all(&self) {
        let all: Vec<_> = self.running.lock().values().cloned().collect();
        futures_util::future::join_all(all.iter().map(|running| running.stop())).await;
    }
}

impl Running {
    pub async fn stop(&self) {
        self.cancel.cancel();
        self.ended.cancelled().await;
    }

    pub fn so_far(&self) -> Update {
        self.view.lock().whole()
    }

    /// Shows a call of the latest reply as waiting for approval, until the result is dropped.
    pub fn hold(self: Arc<Self>, index: usize) -> Held {
        self.change(|view| view.live.held.push(index));
        Held(self, index)
    }

    pub fn set_command(&self, name: Option<String>) {
        self.change(|view| view.live.command = name);
    }

    /// Takes the turn. `on_stored` is called for each record, of which the prompt is the first.
    pub async fn take(
        self: &Arc<Self>,
        agent: Agent,
        mut session: Session,
        prompt: Prompt,
        on_stored: impl Fn() + Send + Sync + 'static,
    ) -> Result<(), Diagnostic> {
        agent.turn(&mut session, prompt, &self.cancel, &self.observer(on_stored)).await?;
        Ok(())
    }

    pub fn observer(
        self: &Arc<Self>,
        on_stored: impl Fn() + Send + Sync + 'static,
    ) -> TurnObserver {
        let running = self.clone();
        Arc::new(move |event| {
            match event {
                TurnEvent::Recorded(Record::Remark(Remark::Replaced { .. })) => {}
                TurnEvent::Recorded(_) => on_stored(),
                TurnEvent::Model(ModelEvent::Sending { api, body }) => {
                    running.requests.keep(&running.session, running.view.lock().len(), api, body)
                }
                _ => {}
            }
            running.change(|view| view.note(event));
        })
    }

    pub fn accept(&self, verdict: Result<()>) {
        if let Some(accepted) = self.accepted.lock().take() {
            let _ = accepted.send(verdict);
        }
    }

    fn change(&self, edit: impl FnOnce(&mut View)) {
        edit(&mut self.view.lock());
        self.changed.notify_one();
    }

    /// Never stops halfway through an update, whose entries would then be lost.
    async fn publish(&self, feed: &Feed, over: &CancellationToken) {
        while over.run_until_cancelled(self.changed.notified()).await.is_some() {
            let (event, took) = self.news(true).await;
            feed.send_event(event);
            over.run_until_cancelled(tokio::time::sleep(FRAME + 20 * took)).await;
        }
    }

    /// The next `turn` event, and the time that it took to make.
    async fn news(&self, is_running: bool) -> (PageEvent, Duration) {
        let Update { start, entries, live } = self.view.lock().news();
        let mut data = json!({ "session": self.session, "running": is_running, "start": start });
        off_thread(move || {
            let clock = Instant::now();
            view::render(&mut data, &entries, &live);
            (PageEvent::new("turn", &data), clock.elapsed())
        })
        .await
    }
}

pub(crate) struct Held(Arc<Running>, usize);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.change(|View { live, .. }| {
            if let Some(at) = live.held.iter().position(|index| *index == self.1) {
                live.held.swap_remove(at);
            }
        });
    }
}
