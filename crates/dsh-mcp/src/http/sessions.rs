//! The sessions of older clients. An id says all that a call needs, so each replica begins to keep
//! one when it first sees it, and may forget it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Response, Sse};
use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use rmcp::model::ServerJsonRpcMessage;
use tokio::time::{Instant, sleep};
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::AbortOnDropHandle;

use crate::server::Server;
use crate::session::{Kept, Session, abilities_in};

pub(super) const HEADER: &str = "mcp-session-id";
const MAX_SESSIONS: usize = 1024;
/// A client may leave without a word, and its subscriptions keep servers running.
const PATIENCE: Duration = Duration::from_secs(1800);

#[derive(Clone, Default)]
pub(super) struct Sessions(Arc<Mutex<HashMap<String, Entry>>>);

struct Entry {
    /// `None` once its client has ended it.
    session: Option<Kept>,
    seen: Instant,
    /// Fires when the stream that its client listens on has ended. Dropping it ends that.
    stream: Option<(CancellationToken, DropGuard)>,
    _expiry: AbortOnDropHandle<()>,
}

/// What a request's session is to this replica.
pub(super) enum Named {
    None,
    Ended,
    Open(Arc<Session>),
}

impl Sessions {
    pub fn named_in(&self, headers: &HeaderMap, server: &Server) -> Named {
        let id = id_in(headers);
        let Some(abilities) = abilities_in(id) else { return Named::None };
        let mut all = self.0.lock();
        if all.len() >= MAX_SESSIONS && !all.contains_key(id) {
            let idlest = all.iter().min_by_key(|(_, it)| (it.is_listened_to(), it.seen));
            let idlest = idlest.map(|(id, _)| id.clone()).unwrap_or_default();
            all.remove(&idlest);
        }
        let entry = all.entry(id.to_owned()).or_insert_with(|| Entry {
            session: Some(Session::new(abilities, server.notices.clone()).guard()),
            seen: Instant::now(),
            stream: None,
            _expiry: AbortOnDropHandle::new(tokio::spawn(self.clone().expire(id.to_owned()))),
        });
        entry.seen = Instant::now();
        entry.session.as_deref().cloned().map_or(Named::Ended, Named::Open)
    }

    pub fn end_all(&self) {
        self.0.lock().clear();
    }

    async fn expire(self, id: String) {
        loop {
            sleep(PATIENCE).await;
            let mut all = self.0.lock();
            if all.get(&id).is_some_and(|it| !it.is_listened_to() && it.seen.elapsed() > PATIENCE) {
                all.remove(&id);
            }
        }
    }

    /// Answers a GET, which listens, and a DELETE, which ends the session.
    pub fn answer(
        &self,
        server: &Server,
        method: &Method,
        headers: &HeaderMap,
    ) -> Option<Response> {
        let mut all = self.0.lock();
        let entry = all.get_mut(id_in(headers))?;
        if method == Method::DELETE {
            (entry.session, entry.stream) = (None, None);
            return Some(StatusCode::NO_CONTENT.into_response());
        }
        let session = entry.session.as_deref().filter(|_| method == Method::GET)?.clone();
        // It takes the place of any earlier one.
        let ended = server.stopping.child_token();
        entry.stream = Some((ended.clone(), ended.clone().drop_guard()));
        let state = (session, server.lists.notices(), ended.clone().drop_guard());
        let events = stream::unfold(state, async |(session, mut lists, guard)| {
            let notice = ServerJsonRpcMessage::notification(session.next_notice(&mut lists).await?);
            Some((Event::default().json_data(notice), (session, lists, guard)))
        });
        // A comment, since some clients and proxies hand on no headers before there is a body.
        let events = stream::iter([Ok(Event::default().comment(""))]).chain(events);
        let events = events.take_until(ended.cancelled_owned());
        Some(Sse::new(events).keep_alive(KeepAlive::default()).into_response())
    }
}

impl Entry {
    fn is_listened_to(&self) -> bool {
        self.stream.as_ref().is_some_and(|(ended, _)| !ended.is_cancelled())
    }
}

fn id_in(headers: &HeaderMap) -> &str {
    headers.get(HEADER).and_then(|id| id.to_str().ok()).unwrap_or_default()
}
