//! A call in the pipeline, and what it has to tell its client before it ends.

use std::collections::VecDeque;
use std::sync::Arc;

use dsh_host::{Account, Answered, Call, Charge, Host, Person, Petition, Question, Verdict};
use dsh_tool::{CallError, Progress};
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};
use tokio_util::task::AbortOnDropHandle;

/// How many progress reports may wait for a slow client before the oldest are dropped.
const PROGRESS_BACKLOG: usize = 128;
/// What one costs, besides its message.
const REPORT_BYTES: usize = 128;

/// Dropping it cancels the call.
pub(super) struct Running {
    pub outcome: BoxFuture<'static, Answered>,
    pub notes: Arc<Notes>,
}

/// Most calls have nothing to tell, so this costs less to make than a channel would.
#[derive(Default)]
pub(super) struct Notes {
    pub reports: Queue<(Progress, Charge)>,
    pub questions: Queue<(Petition, oneshot::Sender<Verdict>)>,
}

pub(super) struct Queue<T> {
    items: Mutex<VecDeque<T>>,
    arrived: Notify,
}

impl Running {
    /// `reports` counts its progress, if the client wants that.
    pub fn start(
        host: Host,
        mut call: Call,
        reports: Option<Account>,
        takes_questions: bool,
    ) -> Self {
        let notes = Arc::new(Notes::default());
        if let Some(account) = reports {
            let notes = notes.clone();
            call.on_progress = Some(Arc::new(move |report| {
                if let Ok(charge) = account.try_take(REPORT_BYTES + report.message.len()) {
                    notes.reports.push((report, charge), PROGRESS_BACKLOG);
                }
            }));
        }
        if takes_questions {
            call.person = Some(notes.clone());
        }
        Self { outcome: Box::pin(async move { host.answer(call).await }), notes }
    }

    /// Lets it go on, and keep its deadline, while no request follows it.
    pub fn detach(self) -> Self {
        let task = AbortOnDropHandle::new(tokio::spawn(self.outcome));
        let outcome = async { task.await.unwrap_or_else(|_| CallError::cancelled().into()) };
        Self { outcome: Box::pin(outcome), notes: self.notes }
    }
}

impl Person for Notes {
    fn approve(&self, petition: Petition) -> BoxFuture<'static, Verdict> {
        let (answer, verdict) = oneshot::channel();
        // Each that is left stands for a call that waits, and the host has a limit on those.
        self.questions.items.lock().retain(|(_, answer)| !answer.is_closed());
        self.questions.push((petition, answer), usize::MAX);
        Box::pin(async { verdict.await.unwrap_or(Verdict::Deny) })
    }

    fn answer(
        &self,
        _: Question,
    ) -> BoxFuture<'static, Option<serde_json::Map<String, serde_json::Value>>> {
        Box::pin(async { None })
    }
}

impl<T> Queue<T> {
    /// Past `limit`, the oldest is dropped.
    fn push(&self, item: T, limit: usize) {
        let mut items = self.items.lock();
        if items.len() == limit {
            items.pop_front();
        }
        items.push_back(item);
        self.arrived.notify_one();
    }

    pub fn pop(&self) -> Option<T> {
        self.items.lock().pop_front()
    }

    pub async fn next(&self) -> T {
        loop {
            match self.pop() {
                Some(item) => return item,
                None => self.arrived.notified().await,
            }
        }
    }
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { items: Mutex::default(), arrived: Notify::new() }
    }
}
