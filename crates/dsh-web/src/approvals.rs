//! The calls that wait for the user's answer. They are kept here, so that any page can show them.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use dsh_host::{Approver, Petition, Verdict, remembering};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::feed::Feed;

/// Where a question belongs.
#[derive(Clone, Serialize)]
#[serde(rename_all = "lowercase")]
enum Asker {
    Session(String),
    /// A call from a tool's form.
    Tag(String),
}

pub(crate) struct Approvals {
    open: Arc<Open>,
    /// Each remembers what was approved for its conversation.
    sessions: Mutex<HashMap<String, Approver>>,
}

struct Open {
    feed: Feed,
    questions: Mutex<Questions>,
}

#[derive(Default)]
struct Questions {
    last_id: u64,
    by_id: BTreeMap<u64, (Value, oneshot::Sender<Verdict>)>,
}

impl Approvals {
    pub fn new(feed: Feed) -> Self {
        let open = Arc::new(Open { feed, questions: Mutex::default() });
        Self { open, sessions: Mutex::default() }
    }

    pub fn for_session(&self, id: &str) -> Approver {
        let new = || self.approver(Asker::Session(id.into()));
        self.sessions.lock().entry(id.into()).or_insert_with(new).clone()
    }

    pub fn for_call(&self, tag: &str) -> Approver {
        self.approver(Asker::Tag(tag.into()))
    }

    pub fn forget_session(&self, id: &str) {
        self.sessions.lock().remove(id);
    }

    /// What was approved in one profile says nothing of another.
    pub fn forget_all(&self) {
        self.sessions.lock().clear();
    }

    pub fn list(&self) -> Value {
        self.open.questions.lock().by_id.values().map(|(shown, _)| shown.clone()).collect()
    }

    /// Returns whether the call was still waiting.
    pub fn answer(&self, id: u64, verdict: Verdict) -> bool {
        let question = self.open.questions.lock().by_id.remove(&id);
        question.is_some_and(|(_, answer)| answer.send(verdict).is_ok())
    }

    fn approver(&self, asker: Asker) -> Approver {
        let open = self.open.clone();
        remembering(Arc::new(move |petition| Box::pin(open.clone().ask(asker.clone(), petition))))
    }
}

impl Open {
    async fn ask(self: Arc<Self>, asker: Asker, petition: Petition) -> Verdict {
        let (answer, verdict) = oneshot::channel();
        let mut shown = json!(asker);
        (shown["tool"], shown["plugin"]) = (json!(petition.tool), json!(petition.plugin));
        shown["arguments"] = petition.arguments.clone().into();
        let _posted = self.post(shown, answer);
        verdict.await.unwrap_or(Verdict::Deny)
    }

    fn post(&self, mut shown: Value, answer: oneshot::Sender<Verdict>) -> Posted<'_> {
        let mut questions = self.questions.lock();
        questions.last_id += 1;
        let id = questions.last_id;
        shown["id"] = id.into();
        questions.by_id.insert(id, (shown, answer));
        self.feed.send("approvals", &json!({}));
        Posted(self, id)
    }
}

/// Takes a question down, whether it was answered or its call has ended.
struct Posted<'a>(&'a Open, u64);

impl Drop for Posted<'_> {
    fn drop(&mut self) {
        self.0.questions.lock().by_id.remove(&self.1);
        self.0.feed.send("approvals", &json!({}));
    }
}
