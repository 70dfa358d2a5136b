//! Tells whose call has caused a server's request.
//!
//! Before the 2026-07-28 revision nothing in the request says so, and one client must not get
//! another's. So it goes to a client only once all the calls that may have caused it are that one's.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use dsh_wire::Introduction;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout, timeout_at};

/// How long a call that may ask something has the server to itself, from its start and from its
/// question. Most ask at once, and all that they ask together.
const HEAD_START: Duration = Duration::from_millis(250);
/// A call younger than this is a likely cause of a request.
const YOUNG: Duration = Duration::from_secs(1);
/// How long a request waits for other clients' calls to end.
const PATIENCE: Duration = Duration::from_secs(30);

/// A call, and who has made it.
pub(crate) struct Caller {
    pub call: u64,
    pub handler: u64,
    /// `None` unless it is an MCP client.
    pub client: Option<Box<Introduction>>,
    pub session: Option<Arc<str>>,
}

#[derive(Default)]
pub(crate) struct Callers {
    state: Mutex<State>,
    changed: Notify,
}

#[derive(Default)]
struct State {
    /// By call, so the latest is last.
    running: BTreeMap<u64, Running>,
    /// Whether a handler has ever asked anything. One that is absent has yet to show.
    asks: HashMap<u64, bool>,
    /// The named tokens that calls have come with, and `None` for any other call.
    tokens: BTreeSet<Option<String>>,
}

struct Running {
    caller: Arc<Caller>,
    /// When its head start ends, if it has one.
    alone_until: Option<Instant>,
    began: Instant,
    /// When each of its open questions was put.
    questions: Vec<Instant>,
}

/// The call counts as running at the server until this is dropped.
pub(crate) struct Turn<'a>(&'a Callers, Arc<Caller>);

/// A call's client has yet to answer until this is dropped.
pub(crate) struct Question<'a>(&'a Callers, u64);

/// The calls that a request may be from are several clients'.
#[derive(Debug)]
pub(crate) struct Unclear;

impl Caller {
    fn is_same(&self, other: &Self) -> bool {
        let id = |it: &Self| it.client.as_ref().map(|client| client.id);
        id(self) == id(other) && self.session == other.session
    }

    fn token(&self) -> Option<String> {
        self.client.as_ref()?.token.clone()
    }

    fn is_never_asked(&self) -> bool {
        self.client.as_ref().is_some_and(|client| client.abilities.is_empty())
    }

    /// Whether a request would fare the same with either.
    fn stands_for(&self, other: &Self) -> bool {
        self.is_same(other) || self.is_never_asked() && other.is_never_asked()
    }
}

impl Callers {
    /// `is_vague` if the server's requests do not say which call they are for.
    pub async fn enter(&self, caller: &Arc<Caller>, is_vague: bool) -> Turn<'_> {
        loop {
            let changed = self.changed.notified();
            let Some(later) = self.state.lock().try_enter(caller, is_vague) else {
                return Turn(self, caller.clone());
            };
            let _ = timeout_at(later, changed).await;
        }
    }

    pub fn running(&self, call: u64) -> Option<Arc<Caller>> {
        self.state.lock().running.get(&call).map(|it| it.caller.clone())
    }

    /// The likeliest cause of a notification that has just come, if all its suspects are one client's.
    pub fn sole(&self) -> Result<Option<u64>, Unclear> {
        let suspects = self.suspects();
        let Some(first) = suspects.first() else { return Ok(None) };
        // It may be about a call that has ended, which must not reach another token's holder.
        let is_shared = first.token().is_some() && self.state.lock().tokens.len() > 1;
        if !is_shared && suspects.iter().all(|it| it.is_same(first)) {
            Ok(Some(first.call))
        } else {
            Err(Unclear)
        }
    }

    /// The calls that may have caused a request which has just come, the likeliest first.
    pub fn suspects(&self) -> Vec<Arc<Caller>> {
        let state = self.state.lock();
        let asks = |it: &Running| state.asks.get(&it.caller.handler).copied();
        let is_blocked =
            |it: &Running| it.questions.last().is_some_and(|put| put.elapsed() >= HEAD_START);
        let is_likely = |it: &Running| asks(it) == Some(true) || it.began.elapsed() < YOUNG;
        let mut all = Vec::from_iter(state.running.values().rev());
        // Otherwise a form that is left open would hold up every other client's.
        if all.iter().any(|it| !is_blocked(it) && is_likely(it)) {
            all.retain(|it| !is_blocked(it));
        }
        all.sort_by_key(|it| asks(it).map_or(1, |asks| if asks { 0 } else { 2 }));
        all.into_iter().map(|it| it.caller.clone()).collect()
    }

    pub fn begin_question(&self, Caller { call, handler, .. }: &Caller) -> Question<'_> {
        let (mut state, now) = (self.state.lock(), Instant::now());
        state.asks.insert(*handler, true);
        if let Some(running) = state.running.get_mut(call) {
            running.questions.push(now);
            running.alone_until = Some(now + HEAD_START);
        }
        Question(self, *call)
    }

    /// Waits until those of them that still run are one client's, and takes the first for the cause.
    pub async fn narrow(&self, suspects: &[Arc<Caller>]) -> Result<Option<Arc<Caller>>, Unclear> {
        let narrowing = async {
            loop {
                let changed = self.changed.notified();
                if let Ok(cause) = self.state.lock().try_narrow(suspects) {
                    return cause;
                }
                changed.await;
            }
        };
        let cause = timeout(PATIENCE, narrowing).await;
        if cause.is_err() {
            // So that each has a head start from now on.
            self.state.lock().asks.extend(suspects.iter().map(|it| (it.handler, true)));
        }
        cause.map_err(|_| Unclear)
    }
}

impl State {
    /// Gives when to try again, if another client's call has its head start.
    fn try_enter(&mut self, caller: &Arc<Caller>, is_vague: bool) -> Option<Instant> {
        let may_ask = is_vague && self.asks.get(&caller.handler) != Some(&false);
        if may_ask {
            let others = self.running.values().filter(|it| !it.caller.stands_for(caller));
            let later = others.filter_map(|it| it.alone_until).max();
            if later.is_some_and(|later| later > Instant::now()) {
                return later;
            }
        }
        let (began, questions) = (Instant::now(), Vec::new());
        let alone_until = may_ask.then(|| began + HEAD_START);
        let running = Running { caller: caller.clone(), alone_until, began, questions };
        self.tokens.insert(caller.token());
        self.running.insert(caller.call, running);
        None
    }

    fn try_narrow(&self, suspects: &[Arc<Caller>]) -> Result<Option<Arc<Caller>>, Unclear> {
        let mut left = suspects.iter().filter(|it| self.running.contains_key(&it.call));
        let Some(cause) = left.next() else { return Ok(None) };
        if left.all(|it| it.stands_for(cause)) { Ok(Some(cause.clone())) } else { Err(Unclear) }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let Self(callers, caller) = self;
        let mut state = callers.state.lock();
        state.running.remove(&caller.call);
        state.asks.entry(caller.handler).or_insert(false);
        callers.changed.notify_waiters();
    }
}

impl Drop for Question<'_> {
    fn drop(&mut self) {
        let Self(callers, call) = self;
        if let Some(running) = callers.state.lock().running.get_mut(call) {
            running.questions.pop();
        }
    }
}
