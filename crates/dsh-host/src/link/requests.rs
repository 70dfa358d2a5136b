//! What a worker asks of the host, from the request to its answer.

use std::sync::Arc;

use dsh_tool::{CallError, Code};
use dsh_wire::{Method, ToWorker};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::handle::Link;
use super::outbox::Body;
use super::table::{MAX_CALLS, too_many_calls};
use super::ties::{Request, RequestHandler};
use crate::budget::{Account, Charge};
use crate::caller::Lineage;
use crate::payload::{Answered, Arguments};

/// What a request counts for until its answer has been written, even if that is a refusal. So a
/// worker that asks and never reads is soon not read either.
const TICKET_BYTES: usize = 512;

pub(super) struct Requests {
    link: Arc<Link>,
    handler: RequestHandler,
    /// Counts the answers. It is not that of the frames, which may hold the results that they copy.
    account: Account,
    /// Those that have yet to be answered.
    open: TaskTracker,
}

impl Requests {
    pub fn new(link: Arc<Link>, handler: RequestHandler, account: Account) -> Self {
        Self { link, handler, account, open: TaskTracker::new() }
    }

    pub async fn start(&self, request: u64, parent: u64, method: Method, body: Arguments) {
        let (parent, ended) = match self.admit(parent) {
            Ok(admitted) => admitted,
            Err(refusal) => return self.refuse(request, refusal).await,
        };
        let (link, account, _ticket) =
            (self.link.clone(), self.account.clone(), self.ticket().await);
        let is_notification = method == Method::TellClient;
        let mut answering = (self.handler)(Request { link: link.clone(), parent, method, body });
        // It waits for nothing, and must not be overtaken by its parent's result.
        if is_notification {
            answering = Box::pin(std::future::ready(answering.await));
        }
        self.open.spawn(async move {
            let answered = tokio::select! {
                answered = answering => answered,
                () = ended.cancelled() => parent_ended().into(),
                () = link.exited() => parent_ended().into(),
            };
            let bytes = answered.bytes();
            let body = match account.encode(answered, bytes).await {
                Ok(json) => Body::Outcome { json, _ticket },
                Err(refusal) => refusal_body(refusal, _ticket),
            };
            link.send_with(ToWorker::Done { request }, body);
        });
    }

    pub async fn refuse(&self, request: u64, refusal: CallError) {
        let body = refusal_body(refusal, self.ticket().await);
        self.link.send_with(ToWorker::Done { request }, body);
    }

    pub async fn ticket(&self) -> Charge {
        self.link.hold_up(self.account.take(TICKET_BYTES)).await
    }

    /// What a request inherits from its parent, and a token that fires when that ends.
    fn admit(&self, parent: u64) -> Result<(Option<Lineage>, CancellationToken), CallError> {
        if self.open.len() >= MAX_CALLS {
            return Err(too_many_calls());
        }
        if parent == 0 {
            return Ok((None, CancellationToken::new()));
        }
        let mut table = self.link.table.lock();
        let parent = table.calls.get_mut(&parent).ok_or_else(parent_ended)?;
        let (ended, _) = parent.children.get_or_insert_with(|| {
            let token = CancellationToken::new();
            (token.clone(), token.drop_guard())
        });
        Ok((Some(parent.lineage.clone()), ended.clone()))
    }
}

fn refusal_body(refusal: CallError, _ticket: Charge) -> Body {
    let json = serde_json::to_vec(&Answered::from(refusal)).expect("an outcome serializes");
    Body::Refusal { json, _ticket }
}

fn parent_ended() -> CallError {
    Code::Aborted.error("the call that it was made for has ended")
}
