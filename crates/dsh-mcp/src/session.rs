//! What is kept for a client between its requests, so that bridged servers can reach it.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::Arc;

use dsh_host::{Account, Asking, Caller, Charge, Host, Relay, Subscription};
use dsh_tool::{CallError, Code};
use dsh_wire::{Abilities, Ability, Introduction, LogLevel};
use futures_util::FutureExt;
use parking_lot::Mutex;
use rmcp::ErrorData;
use rmcp::model::{JsonObject, ServerNotification};
use serde_json::Value;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::errors::{failed, no_resource};
use crate::line::Line;
use crate::lists::Notices;
use crate::queue::Queue;
use crate::relayed::{self, BACKLOG};

/// Of all clients together. Each is a call that stays in its plugin.
pub(crate) const MAX_SUBSCRIPTIONS: usize = 1000;

pub(crate) struct Session {
    state: Mutex<State>,
    notices: Queue<(ServerNotification, Charge)>,
    /// Counts those.
    account: Account,
}

struct State {
    client: Introduction,
    /// Only stdio has a way to ask outside a request.
    line: Option<Line>,
    subscriptions: HashMap<String, (Subscription, OwnedSemaphorePermit)>,
}

/// Dropping it ends the session's subscriptions, each of which holds the session.
pub(crate) struct Kept(Arc<Session>);

/// A request over HTTP that names a session.
#[derive(Clone)]
pub(crate) struct Visit {
    pub session: Arc<Session>,
    /// Whether its response can carry other messages, which a batch's cannot.
    pub has_stream: bool,
}

/// It holds what the handshake has declared, so that any replica can go on with it.
pub(crate) fn new_id(abilities: Abilities) -> Result<String, ErrorData> {
    let token = dsh_http::new_token().map_err(|it| ErrorData::internal_error(it.message, None))?;
    Ok(format!("dsh-{}-{token}", abilities.0))
}

/// Gives `None` for an id that is not one of those.
pub(crate) fn abilities_in(id: &str) -> Option<Abilities> {
    let (bits, _) = id.strip_prefix("dsh-")?.split_once('-').filter(|_| id.len() < 128)?;
    bits.parse().ok().map(Abilities)
}

impl Session {
    pub fn new(abilities: Abilities, account: Account) -> Arc<Self> {
        let client = Introduction { id: relayed::new_id(), abilities, ..Introduction::default() };
        let state = Mutex::new(State { client, line: None, subscriptions: HashMap::new() });
        Arc::new(Self { state, notices: Queue::default(), account })
    }

    pub fn guard(self: Arc<Self>) -> Kept {
        Kept(self)
    }

    pub fn set_abilities(&self, abilities: Abilities) {
        self.state.lock().client.abilities = abilities;
    }

    /// Makes this the host's own client, which servers may reach at any time.
    pub fn attach(self: &Arc<Self>, host: &Host, line: Line) {
        self.state.lock().line = Some(line);
        self.note_new_roots(host);
    }

    pub fn note_new_roots(self: &Arc<Self>, host: &Host) {
        self.amend(host, |client| {
            client.roots_version += u64::from(client.abilities.has(Ability::Roots));
        });
    }

    pub fn set_log_level(self: &Arc<Self>, host: &Host, level: LogLevel) {
        self.amend(host, |client| client.log_level = Some(level));
    }

    /// A client that has set no level gets every log entry.
    pub fn log_floor(&self) -> LogLevel {
        self.state.lock().client.log_level.unwrap_or(LogLevel::Debug)
    }

    fn amend(self: &Arc<Self>, host: &Host, change: impl FnOnce(&mut Introduction)) {
        let mut state = self.state.lock();
        change(&mut state.client);
        if state.line.is_some() {
            host.set_resident(self.clone());
        }
    }

    /// Only a server tells of changes, so for a plugin's own resource there is nothing to keep.
    pub async fn subscribe(
        &self,
        host: &Host,
        uri: String,
        caller: Caller,
        room: &Arc<Semaphore>,
    ) -> Result<(), ErrorData> {
        let resource = host.resource_at(&uri).await.ok_or_else(|| no_resource(&uri))?;
        if !resource.definition.is_relayed || self.state.lock().subscriptions.contains_key(&uri) {
            return Ok(());
        }
        let place = room.clone().try_acquire_owned().map_err(|_| {
            let limit = format!("there may be {MAX_SUBSCRIPTIONS} subscriptions to resources");
            failed(Code::LimitExceeded.error(limit))
        })?;
        let subscription = host.subscribe(uri.clone(), caller).await.map_err(failed)?;
        self.state.lock().subscriptions.insert(uri, (subscription, place));
        Ok(())
    }

    pub fn unsubscribe(&self, uri: &str) {
        self.state.lock().subscriptions.remove(uri);
    }

    /// What the client is to be told next, outside any request.
    pub async fn next_notice(&self, lists: &mut Notices) -> Option<ServerNotification> {
        tokio::select! {
            notice = lists.next() => notice,
            (notice, _) = self.notices.next() => Some(notice),
        }
    }
}

impl Relay for Session {
    fn introduce(&self) -> Introduction {
        self.state.lock().client.clone()
    }

    fn ask(&self, requests: JsonObject) -> Asking<Result<JsonObject, CallError>> {
        let state = self.state.lock();
        let (line, abilities) = (state.line.clone(), state.client.abilities);
        async move {
            let line = line.ok_or_else(relayed::out_of_reach)?;
            relayed::check(&requests, abilities)?;
            Ok(line.ask_each(&requests).await)
        }
        .boxed()
    }

    fn tell(&self, notification: Value) {
        let (abilities, floor) = (self.introduce().abilities, Some(self.log_floor()));
        if let Some(notice) = relayed::admit(notification, abilities, floor, &self.account) {
            self.notices.push(notice, BACKLOG);
        }
    }
}

impl Deref for Kept {
    type Target = Arc<Session>;

    fn deref(&self) -> &Arc<Session> {
        &self.0
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        self.0.state.lock().subscriptions.clear();
    }
}
