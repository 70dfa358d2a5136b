//! The cards that wait for the user: calls to approve, and plugins' questions. They are kept here,
//! so that any page can show them.

use std::collections::BTreeMap;
use std::sync::Arc;

use dsh_host::{Asking, Person, Petition, Question, StandingApprovals, Verdict};
use dsh_os::off_thread_if;
use dsh_tool::Form;
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Map, Value, json};
use tokio::sync::oneshot;

use crate::edits;
use crate::feed::Feed;
use crate::ids::LastId;
use crate::turn::Turns;

/// What was filled in, or `None` if the user declines.
type Fields = Option<Map<String, Value>>;

/// Where a card belongs.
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
    cards: Arc<Mutex<Cards>>,
}

#[derive(Default)]
struct Cards {
    last_id: LastId,
    by_id: BTreeMap<u64, (Value, Wanted)>,
}

enum Wanted {
    Verdict(oneshot::Sender<Verdict>),
    Fields(Arc<Form>, oneshot::Sender<Fields>),
}

#[derive(Clone)]
struct AtPage {
    approvals: Approvals,
    asker: Asker,
    standing: Arc<StandingApprovals>,
}

impl Person for AtPage {
    fn approve(&self, petition: Petition) -> Asking<Verdict> {
        let Self { approvals, asker, standing } = self.clone();
        Box::pin(async move { approvals.decide(&asker, &standing, petition).await })
    }

    fn answer(&self, question: Question) -> Asking<Fields> {
        let Self { approvals, asker, standing } = self.clone();
        Box::pin(async move {
            let _floor = standing.take_floor().await;
            approvals.put(&asker, question).await
        })
    }
}

impl Approvals {
    pub fn new(feed: Feed, turns: Turns) -> Self {
        Self { feed, turns, cards: Arc::default() }
    }

    pub fn person(&self, asker: Asker, standing: Arc<StandingApprovals>) -> Arc<dyn Person> {
        Arc::new(AtPage { approvals: self.clone(), asker, standing })
    }

    pub fn list(&self) -> Value {
        self.shown(|wanted| matches!(wanted, Wanted::Verdict(_)))
    }

    pub fn questions(&self) -> Value {
        self.shown(|wanted| matches!(wanted, Wanted::Fields(..)))
    }

    pub fn form(&self, id: u64) -> Option<Arc<Form>> {
        match self.cards.lock().by_id.get(&id)? {
            (_, Wanted::Fields(form, _)) => Some(form.clone()),
            (_, Wanted::Verdict(_)) => None,
        }
    }

    /// Returns whether the call was still waiting.
    pub fn answer(&self, id: u64, verdict: Verdict) -> bool {
        match self.take(id, |wanted| matches!(wanted, Wanted::Verdict(_))) {
            Some(Wanted::Verdict(answer)) => answer.send(verdict).is_ok(),
            _ => false,
        }
    }

    /// Returns whether the question was still open.
    pub fn fill_in(&self, id: u64, fields: Fields) -> bool {
        match self.take(id, |wanted| matches!(wanted, Wanted::Fields(..))) {
            Some(Wanted::Fields(_, answer)) => answer.send(fields).is_ok(),
            _ => false,
        }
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
        let (arguments, is_large) = (petition.arguments.clone(), petition.arguments.len() > 4096);
        shown["edits"] = json!(off_thread_if(is_large, move || edits::of(&arguments)).await);
        shown["arguments"] = petition.arguments.into();
        shown["reasons"] = petition.reasons.into();
        let _posted = self.post(shown, Wanted::Verdict(answer));
        verdict.await.unwrap_or(Verdict::Deny)
    }

    async fn put(&self, asker: &Asker, Question { plugin, form, .. }: Question) -> Fields {
        let (answer, fields) = oneshot::channel();
        let mut shown = json!(asker);
        (shown["plugin"], shown["message"]) = (json!(plugin), json!(form.message));
        shown["schema"] = form.schema.as_json().clone();
        shown["isSingle"] = form.is_single().into();
        let _posted = self.post(shown, Wanted::Fields(form, answer));
        fields.await.unwrap_or_default()
    }

    fn post(&self, mut shown: Value, wanted: Wanted) -> Posted<'_> {
        let mut cards = self.cards.lock();
        let id = cards.last_id.next();
        shown["id"] = id.into();
        cards.by_id.insert(id, (shown, wanted));
        self.announce_change();
        Posted(self, id)
    }

    fn shown(&self, is_of_kind: fn(&Wanted) -> bool) -> Value {
        let cards = self.cards.lock();
        let of_kind = cards.by_id.values().filter(|(_, wanted)| is_of_kind(wanted));
        of_kind.map(|(shown, _)| shown.clone()).collect()
    }

    fn take(&self, id: u64, is_of_kind: fn(&Wanted) -> bool) -> Option<Wanted> {
        let by_id = &mut self.cards.lock().by_id;
        by_id.get(&id).filter(|(_, wanted)| is_of_kind(wanted))?;
        by_id.remove(&id).map(|(_, wanted)| wanted)
    }
}

/// Takes a card down, whether it was answered or its call has ended.
struct Posted<'a>(&'a Approvals, u64);

impl Drop for Posted<'_> {
    fn drop(&mut self) {
        self.0.cards.lock().by_id.remove(&self.1);
        self.0.announce_change();
    }
}
