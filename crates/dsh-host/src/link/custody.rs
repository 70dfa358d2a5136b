//! What the host hears from a confined worker's sandbox, and makes of its failures.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use dsh_diagnostic::Diagnostic;
use dsh_os::{Gap, Kernel, Refusal, Report, Reports, off_thread};
use parking_lot::Mutex;
use tokio::time::timeout;

use super::output::Output;
use crate::blame::{Blame, Failure};
use crate::event::Level;

const MAX_REFUSALS: usize = 32;
/// More than a socket holds.
const MAX_WAITING: usize = 1000;
/// A client that tries again and again is logged once in this time.
const QUIET: Duration = Duration::from_secs(10);
/// A failure does not wait longer for its explanation. It may name a file on a mount that hangs.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Custody {
    /// Gone with the worker.
    reports: Weak<Reports>,
    blame: Option<Arc<Blame>>,
    output: Arc<Output>,
    heard: Mutex<Heard>,
    /// One thread at a time looks at files for it.
    turn: Arc<tokio::sync::Mutex<()>>,
}

#[derive(Default)]
struct Heard {
    gaps: Option<Vec<Gap>>,
    refusals: VecDeque<Refused>,
}

struct Refused {
    refusal: Refusal,
    last: Instant,
    logged: Instant,
}

impl Custody {
    pub fn new(reports: &Arc<Reports>, blame: Option<Blame>, output: Arc<Output>) -> Self {
        let (reports, blame) = (Arc::downgrade(reports), blame.map(Arc::new));
        Self { reports, blame, output, heard: Mutex::default(), turn: Arc::default() }
    }

    pub async fn listen(&self, reports: &Reports) {
        while let Some(report) = reports.next().await {
            self.hear(&report);
        }
    }

    pub fn can_explain(&self) -> bool {
        self.blame.is_some()
    }

    /// In the message, since `plugin list` and a call's error show no hints.
    pub fn unenforceable(&self, reason: String) -> Diagnostic {
        let Some(blame) = &self.blame else { return Diagnostic::new(reason) };
        let (most, profile) =
            (Kernel::find().most(blame.sandbox.enforcement), blame.options.profile.option());
        let command = format!("`dsh profile set sandbox={most}{profile}`");
        Diagnostic::new(format!("{reason}; {command} runs it with less protection"))
            .hint("run that, or use a newer kernel")
    }

    pub fn gaps(&self) -> Vec<Gap> {
        self.catch_up();
        self.heard.lock().gaps.clone().unwrap_or_default()
    }

    pub fn refusals_since(&self, start: Instant) -> Vec<Refusal> {
        self.catch_up();
        let heard = self.heard.lock();
        heard.refusals.iter().filter(|it| it.last >= start).map(|it| it.refusal.clone()).collect()
    }

    /// Gives `None` unless the sandbox probably caused the failure of what began at `start`.
    pub async fn explain(
        &self,
        text: String,
        arguments: Vec<String>,
        start: Instant,
    ) -> Option<String> {
        let blame = self.blame.clone()?;
        let failure = Failure { text, arguments, refusals: self.refusals_since(start) };
        if !failure.may_name_files() {
            return blame.explain(&failure);
        }
        let looked = async {
            let turn = self.turn.clone().lock_owned().await;
            off_thread(move || (blame.explain(&failure), turn).0).await
        };
        timeout(PATIENCE, looked).await.ok()?
    }

    /// A report is sent before the failure that it causes, but along another socket.
    fn catch_up(&self) {
        let Some(reports) = self.reports.upgrade() else { return };
        for report in std::iter::from_fn(|| reports.waiting()).take(MAX_WAITING) {
            self.hear(&report);
        }
    }

    fn hear(&self, report: &[u8]) {
        match serde_json::from_slice(report) {
            Ok(Report::Entered(gaps)) => _ = self.heard.lock().gaps.get_or_insert(gaps),
            Ok(Report::Refused(refusal)) => {
                if let (true, Some(blame)) = (self.note(&refusal), &self.blame) {
                    self.output.log(Level::Warn, &blame.describe(&refusal));
                }
            }
            Err(_) => {}
        }
    }

    /// Returns whether it is news.
    fn note(&self, refusal: &Refusal) -> bool {
        let (refusals, now) = (&mut self.heard.lock().refusals, Instant::now());
        let known = refusals.iter().position(|it| it.refusal == *refusal);
        let logged = known.and_then(|place| refusals.remove(place)).map(|it| it.logged);
        let logged = logged.filter(|&logged| now - logged < QUIET);
        if refusals.len() == MAX_REFUSALS {
            refusals.pop_front();
        }
        let refusal = refusal.clone();
        refusals.push_back(Refused { refusal, last: now, logged: logged.unwrap_or(now) });
        logged.is_none()
    }
}
