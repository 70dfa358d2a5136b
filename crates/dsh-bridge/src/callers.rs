//! Tells whose call has caused a server's request.
//!
//! Before the 2026-07-28 revision nothing in the request says so, nor always its stream. And one client must never get
//! another's. So it goes to a client only once all the calls that may have caused it are that one's.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use dsh_wire::Introduction;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout, timeout_at};

/// How long a call that may ask something has the server to itself. Most ask at once.
const HEAD_START: Duration = Duration::from_millis(250);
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
}

struct Running {
    caller: Arc<Caller>,
    /// When its head start ends, if it has one.
    alone_until: Option<Instant>,
}

/// The call counts as running at the server until this is dropped.
pub(crate) struct Turn<'a>(&'a Callers, Arc<Caller>);

/// The calls that a request may be from are several clients'.
#[derive(Debug)]
pub(crate) struct Unclear;

impl Caller {
    fn is_same(&self, other: &Self) -> bool {
        let id = |it: &Self| it.client.as_ref().map(|client| client.id);
        id(self) == id(other) && self.session == other.session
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

    /// The latest call, if all that run are one client's.
    pub fn sole(&self) -> Result<Option<u64>, Unclear> {
        let state = self.state.lock();
        let mut callers = state.running.values().rev().map(|it| &it.caller);
        let Some(latest) = callers.next() else { return Ok(None) };
        if callers.all(|it| it.is_same(latest)) { Ok(Some(latest.call)) } else { Err(Unclear) }
    }

    /// The calls that may have caused a request which has just come, the likeliest first.
    pub fn suspects(&self) -> Vec<Arc<Caller>> {
        let state = self.state.lock();
        let mut all = Vec::from_iter(state.running.values().rev().map(|it| it.caller.clone()));
        all.sort_by_key(|it| state.asks.get(&it.handler).map_or(1, |asks| 2 * u8::from(!asks)));
        all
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
        self.changed.notify_waiters();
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
        let alone_until = may_ask.then(|| Instant::now() + HEAD_START);
        self.running.insert(caller.call, Running { caller: caller.clone(), alone_until });
        None
    }

    fn try_narrow(&mut self, suspects: &[Arc<Caller>]) -> Result<Option<Arc<Caller>>, Unclear> {
        let mut left = suspects.iter().filter(|it| self.running.contains_key(&it.call));
        let Some(cause) = left.next() else { return Ok(None) };
        if !left.all(|it| it.stands_for(cause)) {
            return Err(Unclear);
        }
        self.asks.insert(cause.handler, true);
        self.running.entry(cause.call).and_modify(|it| it.alone_until = None);
        Ok(Some(cause.clone()))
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
