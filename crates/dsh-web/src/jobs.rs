//! The errands that take long. They run here and not in a request, so a page can reload during one.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::without_credentials;
use dsh_profile::ProfileName;
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::task::coop::consume_budget;
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use crate::errand::{Errand, Terms, Told};
use crate::error::{Error, Result, describe};
use crate::feed::Feed;
use crate::ids::LastId;
use crate::served::Served;

const MAX_OPEN: usize = 8;
const JOBS_KEPT: usize = 32;
const LINES_KEPT: usize = 200;
/// Pages are told of a job's output at most once in this time.
const FRAME: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub(crate) struct Jobs {
    feed: Feed,
    all: Arc<Mutex<(LastId, BTreeMap<u64, Job>)>>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Add,
    Import,
    Update,
    Eval,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Running,
    /// It waits for its review to be accepted.
    Review,
    Done,
    Failed,
    Cancelled,
}

#[derive(Serialize)]
struct Job {
    id: u64,
    profile: ProfileName,
    kind: Kind,
    /// A source, a file or a plugin.
    subject: String,
    state: State,
    review: Value,
    /// How many reviews it has had, since the same one may come back.
    round: u32,
    progress: String,
    lines: VecDeque<String>,
    warnings: Vec<Value>,
    errors: Vec<Value>,
    result: Value,
    #[serde(skip)]
    terms: mpsc::Sender<Terms>,
    #[serde(skip)]
    cancel: CancellationToken,
}

impl Jobs {
    pub fn new(feed: Feed) -> Self {
        Self { feed, all: Arc::default() }
    }

    pub fn list(&self, profile: &ProfileName) -> Value {
        let (_, jobs) = &*self.all.lock();
        jobs.values().filter(|job| job.profile == *profile).map(|job| json!(job)).collect()
    }

    /// `words` are its command line. Gives its id.
    pub fn start(
        &self,
        served: Arc<Served>,
        kind: Kind,
        subject: String,
        words: Vec<String>,
    ) -> Result<u64> {
        let (last_id, jobs) = &mut *self.all.lock();
        if jobs.values().filter(|job| job.is_open()).count() == MAX_OPEN {
            let cause = Diagnostic::new(format!("{MAX_OPEN} jobs are under way already"));
            return Err(Error::conflict(cause.hint("wait for one to end, or cancel it")));
        }
        if let Some(oldest) = jobs.values().find(|job| !job.is_open() && jobs.len() >= JOBS_KEPT) {
            jobs.remove(&{ oldest.id });
        }
        let (id, (terms, accepted), cancel) =
            (last_id.next(), mpsc::channel(1), CancellationToken::new());
        let (review, progress, lines, warnings, errors, result) = Default::default();
        let job = Job {
            id,
            profile: served.host.profile().clone(),
            kind,
            subject,
            state: State::Running,
            review,
            round: 0,
            progress,
            lines,
            warnings,
            errors,
            result,
            terms,
            cancel: cancel.clone(),
        };
        jobs.insert(id, job);
        let this = self.clone();
        tokio::spawn(async move {
            let ending = match Errand::start(&served.options, words).await {
                Ok(errand) => this.follow(id, errand, accepted, &cancel).await,
                Err(cause) => cause,
            };
            served.catch_up().await;
            this.feed.changed();
            this.change(id, |job| job.end(&ending));
        });
        self.announce();
        Ok(id)
    }

    pub fn accept(&self, id: u64, terms: Terms) -> Result<()> {
        let accept = |job: &mut Job| {
            let is_taken = job.state == State::Review && job.terms.try_send(terms).is_ok();
            is_taken.then(|| job.state = State::Running)
        };
        let gone = || Error::not_found(Diagnostic::new("that job waits for no answer"));
        self.change(id, accept).flatten().ok_or_else(gone)
    }

    /// One that has ended meanwhile stays as it has ended.
    pub fn cancel(&self, id: u64) {
        self.change(id, |job| job.is_open().then(|| job.cancel.cancel()));
    }

    pub fn forget(&self, id: u64) -> Result<()> {
        if self.change(id, |job| job.is_open()) == Some(true) {
            return Err(Error::conflict(
                Diagnostic::new("that job is under way").hint("cancel it first"),
            ));
        }
        self.all.lock().1.remove(&id);
        Ok(())
    }

    async fn follow(
        &self,
        id: u64,
        mut errand: Errand,
        mut accepted: mpsc::Receiver<Terms>,
        cancel: &CancellationToken,
    ) -> Diagnostic {
        // An installer may print without pause, and the host shares this thread.
        let mut due = None;
        loop {
            tokio::select! {
                told = errand.next() => {
                    let Some(told) = told else { break };
                    self.note(id, told);
                    due.get_or_insert_with(|| Instant::now() + FRAME);
                    consume_budget().await;
                }
                Some(()) = async { sleep_until(due?).await; Some(()) } => {
                    due = None;
                    self.announce();
                }
                Some(terms) = accepted.recv() => errand.say(&terms).await,
                () = cancel.cancelled() => break,
            }
        }
        // It may have got as far as saving, and then that is the news.
        errand.end(|told| self.note(id, told)).await
    }

    fn note(&self, id: u64, told: Told) {
        if let Some(job) = self.all.lock().1.get_mut(&id) {
            job.note(told);
        }
    }

    fn change<T>(&self, id: u64, edit: impl FnOnce(&mut Job) -> T) -> Option<T> {
        let edited = self.all.lock().1.get_mut(&id).map(edit);
        self.announce();
        edited
    }

    fn announce(&self) {
        self.feed.send("jobs", &json!({}));
    }
}

impl Job {
    fn is_open(&self) -> bool {
        matches!(self.state, State::Running | State::Review)
    }

    fn note(&mut self, told: Told) {
        match told {
            Told::Note(line) if line.is_empty() => {}
            Told::Note(line) => {
                if self.lines.len() == LINES_KEPT {
                    self.lines.pop_front();
                }
                self.lines.push_back(without_credentials(&line));
            }
            Told::Progress(text) => self.progress = text,
            Told::Warning(warning) => self.warnings.push(shown(warning)),
            Told::Review(review) => {
                (self.state, self.review, self.round) = (State::Review, review, self.round + 1)
            }
            Told::Result(result) => self.result = result,
            Told::Error(error) => self.errors.push(shown(error)),
        }
    }

    /// An evaluation or an import whose result has failures is done all the same.
    fn end(&mut self, ending: &Diagnostic) {
        let has_result = !self.result.is_null();
        let is_whole = has_result && (self.errors.is_empty() || self.kind != Kind::Update);
        self.state = match is_whole {
            true => State::Done,
            false if self.cancel.is_cancelled() => State::Cancelled,
            false => State::Failed,
        };
        match self.state {
            State::Failed if self.errors.is_empty() => self.errors.push(describe(ending)),
            State::Failed => {}
            _ => self.errors.clear(),
        }
    }
}

/// A source's URL may have a password in it.
fn shown(cause: Diagnostic) -> Value {
    let [place, hint] =
        [cause.place, cause.hint].map(|text| text.as_deref().map(without_credentials));
    describe(&Diagnostic { message: without_credentials(&cause.message), place, hint, ..cause })
}
