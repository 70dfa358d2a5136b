//! What all requests with one token share, whatever their transport, and which client each is from.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use axum::http::request::Parts;
use dsh_host::{Account, Host};
use dsh_wire::Abilities;
use rmcp::RoleServer;
use rmcp::service::RequestContext;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use crate::call::{Arrival, Calls, Client, Tickets};
use crate::exchange::carried;
use crate::line::Answers;
use crate::lists::Lists;
use crate::session::{MAX_SUBSCRIPTIONS, Session, Visit};

pub(crate) type Context = RequestContext<RoleServer>;

#[derive(Clone)]
pub(crate) struct Server {
    pub host: Host,
    /// Shared by clones, since an answer comes in another request than its question.
    pub calls: Arc<Calls>,
    pub answers: Answers,
    pub lists: Arc<Lists>,
    /// That of the one client on stdio.
    pub session: Option<Arc<Session>>,
    /// Counts what bridged servers have told clients outside any request.
    pub notices: Account,
    /// The places for subscriptions to resources.
    pub subscriptions: Arc<Semaphore>,
    /// Counts the instructions that clients have yet to read.
    pub instructions: Account,
    /// Whether an older client is being told of changes already.
    pub tells_of_changes: Arc<AtomicBool>,
    /// Ends subscriptions, which would otherwise hold up a drain.
    pub stopping: CancellationToken,
}

impl Server {
    /// Only a replica has `tickets`.
    pub fn new(host: Host, stopping: CancellationToken, tickets: Option<Tickets>) -> Self {
        let notices = host.budget().open_account();
        Self {
            answers: Answers::new(),
            session: tickets.is_none().then(|| Session::new(Abilities::default(), notices.clone())),
            notices,
            subscriptions: Arc::new(Semaphore::new(MAX_SUBSCRIPTIONS)),
            calls: Arc::new(Calls::new(host.clone(), stopping.clone(), tickets)),
            lists: Lists::of(&host, stopping.clone()),
            instructions: host.budget().open_account(),
            tells_of_changes: Arc::default(),
            host,
            stopping,
        }
    }

    /// Roomy, so that arguments a little too large get the pipeline's error, with their id.
    pub fn max_message(&self) -> usize {
        2 * self.host.limits().args_bytes().max(1 << 20)
    }

    pub fn session_of(&self, context: &Context) -> Option<Arc<Session>> {
        self.session.clone().or_else(|| Some(carried::<Visit>(&context.extensions)?.session))
    }

    pub fn client_of(&self, context: &Context) -> Client {
        let visit = carried::<Visit>(&context.extensions).filter(|visit| visit.has_stream);
        let session = self.session.as_deref().or(visit.as_ref().map(|visit| &*visit.session));
        let headers = context.extensions.get::<Parts>().map(|parts| &parts.headers);
        let arrival = Arrival { host: &self.host, id: &context.id, meta: &context.meta, headers };
        let mut client = Client::of(arrival, context.peer.clone(), session);
        if visit.is_some() {
            client.line.stream = carried(&context.extensions).zip(Some(self.answers.clone()));
        }
        client
    }
}
