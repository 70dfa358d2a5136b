//! The calls that wait for the user's answer. They are kept here, so that any page can show them.

use std::collections::BTreeMap;
use std::sync::Arc;

use dsh_host::{Person, Petition, StandingApprovals, Verdict};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::feed::Feed;
use crate::turn::Turns;

/// Where a question belongs.
#[derive(Clone, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Asker {
    Session(String),
    /// A call from a tool's form.
    Tag(String),
}

#[derive(Clone)]
pub(crate) struct Approvals {
    feed: Feed,
    turns: Turns,
    questions: Arc<Mutex<Questions>>,
}

#[derive(Default)]
struct Questions {
    last_id: u64,
    by_id: BTreeMap<u64, (Value, oneshot::Sender<Verdict>)>,
}

#[derive(Clone)]
struct AtPage {
    approvals: Approvals,
    asker: Asker,
    standing: Arc<StandingApprovals>,
}

impl Person for AtPage {
    fn approve(&self, petition: Petition) -> futures_util::future::BoxFuture<'static, Verdict> {
        let Self { approvals, asker, standing } = self.clone();
        Box::pin(async move { approvals.decide(&asker, &standing, petition).await })
    }

    fn answer(
        &self,
        _: dsh_host::Question,
    ) -> futures_util::future::BoxFuture<'static, Option<serde_json::Map<String, Value>>> {
        Box::pin(async { None })
    }
}

impl Approvals {
    pub fn new(feed: Feed, turns: Turns) -> Self {
        Self { feed, turns, questions: Arc::default() }
    }

    pub fn person(&self, asker: Asker, standing: Arc<StandingApprovals>) -> Arc<dyn Person> {
        Arc::new(AtPage { approvals: self.clone(), asker, standing })
    }

    pub fn list(&self) -> Value {
        self.questions.lock().by_id.values().map(|(shown, _)| shown.clone()).collect()
    }

    /// Returns whether the call was still waiting.
    pub fn answer(&self, id: u64, verdict: Verdict) -> bool {
        let question = self.questions.lock().by_id.remove(&id);
        question.is_some_and(|(_, answer)| answer.send(verdict).is_ok())
    }

    pub fn announce_change(&self) {
        self.feed.send("approvals", &json!({}));
    }

    async fn decide(
        &self,
        asker: &Asker,
        standing: &StandingApprovals,
        petition: Petition,
    ) -> Verdict {
        if standing.covers(&petition).await {
            return Verdict::Conversation;
        }
        // A call waits for approval from now, though other questions may come before its own.
        let _waiting = match (asker, petition.reply_index) {
            (Asker::Session(id), Some(index)) => self.turns.get(id).map(|turn| turn.hold(index)),
            _ => None,
        };
        standing.decide(petition, |petition| self.ask(asker, petition)).await
    }

    async fn ask(&self, asker: &Asker, petition: Petition) -> Verdict {
        let (answer, verdict) = oneshot::channel();
        let mut shown = json!(asker);
        (shown["tool"], shown["plugin"]) = (json!(petition.tool), json!(petition.plugin));
        shown["arguments"] = petition.arguments.into();
        let _posted = self.post(shown, answer);
        verdict.await.unwrap_or(Verdict::Deny)
    }

    fn post(&self, mut shown: Value, answer: oneshot::Sender<Verdict>) -> Posted<'_> {
        let mut questions = self.questions.lock();
        questions.last_id += 1;
        let id = questions.last_id;
        shown["id"] = id.into();
        questions.by_id.insert(id, (shown, answer));
        self.announce_change();
        Posted(self, id)
    }
}

/// Takes a question down, whether it was answered or its call has ended.
struct Posted<'a>(&'a Approvals, u64);

impl Drop for Posted<'_> {
    fn drop(&mut self) {
        self.0.questions.lock().by_id.remove(&self.1);
        self.0.announce_change();
    }
}
