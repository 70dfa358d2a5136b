//! A call in the pipeline, and what it has to tell its client before it ends.

use std::sync::Arc;

use dsh_host::{Account, Asking, Charge, OnProgress, Person, Petition, Question, Relay, Verdict};
use dsh_tool::{CallError, Progress};
use dsh_wire::{Introduction, LogLevel};
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, ready};
use rmcp::ErrorData;
use rmcp::model::{JsonObject, ServerNotification};
use serde_json::Value;
use tokio::sync::oneshot;
use tokio_util::task::AbortOnDropHandle;

use super::ask::{Ask, Subject};
use super::form;
use super::reply::Reply;
use crate::errors::failed;
use crate::queue::Queue;
use crate::relayed::{self, BACKLOG};

/// What a progress report costs, besides its message.
const REPORT_BYTES: usize = 128;

/// Dropping it cancels the call.
pub(super) struct Running {
    pub reply: BoxFuture<'static, Result<Reply, ErrorData>>,
    pub notes: Arc<Notes>,
    /// Whether it has outlived a request.
    pub is_detached: bool,
}

pub(super) struct Notes {
    pub reports: Queue<(Report, Charge)>,
    pub questions: Queue<Ask>,
    client: Introduction,
    log_floor: Option<LogLevel>,
    /// Counts the reports that wait.
    account: Account,
}

pub(super) enum Report {
    Progress(Progress),
    /// A bridged server's.
    Notice(Box<ServerNotification>),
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
    pub fn new(client: Introduction, log_floor: Option<LogLevel>, account: Account) -> Arc<Self> {
        let (reports, questions) = Default::default();
        Arc::new(Self { reports, questions, client, log_floor, account })
    }

    pub fn on_progress(self: Arc<Self>) -> OnProgress {
        Arc::new(move |report| {
            if let Ok(charge) = self.account.try_take(REPORT_BYTES + report.message.len()) {
                self.reports.push((Report::Progress(report), charge), BACKLOG);
            }
        })
    }

    fn put(&self, subject: Subject) -> impl Future<Output = JsonObject> + use<> {
        let (answer, answers) = oneshot::channel();
        // Each that is left stands for a request that waits, and the host has a limit on those.
        self.questions.retain(|ask| !ask.answer.is_closed());
        self.questions.push(Ask { subject, answer }, usize::MAX);
        answers.map(Result::unwrap_or_default)
    }
}

impl Person for Notes {
    fn approve(&self, petition: Petition) -> Asking<Verdict> {
        let verdict = |answers| match form::filled(answers, Subject::APPROVAL) {
            Some(_) => Verdict::Once,
            None => Verdict::Deny,
        };
        self.put(Subject::Approval(petition)).map(verdict).boxed()
    }

    fn answer(&self, question: Question) -> Asking<Option<JsonObject>> {
        let answers = self.put(Subject::Question(question));
        answers.map(|answers| form::filled(answers, Subject::QUESTION)).boxed()
    }
}

impl Relay for Notes {
    fn introduce(&self) -> Introduction {
        self.client.clone()
    }

    fn ask(&self, requests: JsonObject) -> Asking<Result<JsonObject, CallError>> {
        match relayed::check(&requests, self.client.abilities) {
            Ok(()) => self.put(Subject::Relayed(requests)).map(Ok).boxed(),
            Err(refusal) => ready(Err(refusal)).boxed(),
        }
    }

    fn tell(&self, notification: Value) {
        let Self { client, log_floor, account, .. } = self;
        let admitted = relayed::admit(notification, client.abilities, *log_floor, account);
        if let Some((notice, charge)) = admitted {
            self.reports.push((Report::Notice(notice.into()), charge), BACKLOG);
        }
    }
}
