//! How a bridged server reaches the client of a request that can carry no question back: a completion
//! or a subscription.

use std::sync::Arc;

use dsh_host::{Asking, Relay};
use dsh_tool::CallError;
use dsh_wire::Introduction;
use futures_util::FutureExt;
use futures_util::future::ready;
use rmcp::model::JsonObject;
use serde_json::Value;

use crate::relayed::out_of_reach;
use crate::session::Session;

pub(super) struct Aside {
    pub client: Introduction,
    pub session: Option<Arc<Session>>,
}

impl Relay for Aside {
    fn introduce(&self) -> Introduction {
        self.client.clone()
    }

    fn ask(&self, requests: JsonObject) -> Asking<Result<JsonObject, CallError>> {
        match &self.session {
            Some(session) => session.ask(requests),
            None => ready(Err(out_of_reach())).boxed(),
        }
    }

    fn tell(&self, notification: Value) {
        if let Some(session) = &self.session {
            session.tell(notification);
        }
    }
}
