//! A call in the pipeline, and what it has to tell its client before it ends.

use std::collections::VecDeque;
use std::sync::Arc;

use dsh_host::{Account, Asking, Charge, OnProgress, Person, Petition, Question, Verdict};
use dsh_tool::{CallError, Progress};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use rmcp::ErrorData;
use tokio::sync::{Notify, oneshot};
use tokio_util::task::AbortOnDropHandle;

use super::ask::{Ask, Filled, Subject};
use super::reply::{Reply, failed};

/// How many progress reports may wait for a slow client before the oldest are dropped.
const PROGRESS_BACKLOG: usize = 128;
/// What one costs, besides its message.
const REPORT_BYTES: usize = 128;

/// Dropping it cancels the call.
pub(super) struct Running {
    pub reply: BoxFuture<'static, Result<Reply, ErrorData>>,
    pub notes: Arc<Notes>,
    /// Whether it has outlived a request.
    pub is_detached: bool,
}

/// Most calls have nothing to tell, so this costs less to make than a channel would.
#[derive(Default)]
pub(super) struct Notes {
    pub reports: Queue<(Progress, Charge)>,
    pub questions: Queue<Ask>,
}

pub(super) struct Queue<T> {
    items: Mutex<VecDeque<T>>,
    arrived: Notify,
}

impl Running {
    /// Lets it go on, and keep its deadline, while no request follows it.
    pub fn detach(self) -> Self {
        if self.is_detached {
            return self;
        }
        let task = AbortOnDropHandle::new(tokio::spawn(self.reply));
        let reply = async { task.await.unwrap_or_else(|_| Err(failed(CallError::cancelled()))) };
        Self { reply: Box::pin(reply), notes: self.notes, is_detached: true }
    }
}

impl Notes {
    /// `account` counts the reports that wait.
    pub fn on_progress(self: Arc<Self>, account: Account) -> OnProgress {
        Arc::new(move |report| {
            if let Ok(charge) = account.try_take(REPORT_BYTES + report.message.len()) {
                self.reports.push((report, charge), PROGRESS_BACKLOG);
            }
        })
    }

    fn ask(&self, subject: Subject) -> Asking<Filled> {
        let (answer, filled) = oneshot::channel();
        // Each that is left stands for a request that waits, and the host has a limit on those.
        self.questions.items.lock().retain(|ask| !ask.answer.is_closed());
        self.questions.push(Ask { subject, answer }, usize::MAX);
        filled.map(Result::unwrap_or_default).boxed()
    }
}

impl Person for Notes {
    fn approve(&self, petition: Petition) -> Asking<Verdict> {
        let verdict = |filled: Filled| if filled.is_some() { Verdict::Once } else { Verdict::Deny };
        self.ask(Subject::Approval(petition)).map(verdict).boxed()
    }

    fn answer(&self, question: Question) -> Asking<Filled> {
        self.ask(Subject::Question(question))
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
