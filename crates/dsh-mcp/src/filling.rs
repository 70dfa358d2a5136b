//! Results that rmcp writes empty, and what the transport is to fill each with.

use std::sync::Arc;
use std::time::Duration;

use dsh_host::Lineage;
use rmcp::ErrorData;
use rmcp::model::InputRequiredResult;

use crate::call::{Params, Reply};
use crate::errors::{cancelled, failed};
use crate::exchange::{Exchange, carried};
use crate::list::{List, Listed};
use crate::pieces::Pieces;
use crate::server::{Context, Server};

/// How long a handshake waits for plugins to load, and then again for their prompt sections. A
/// client gives up on a server that is slow to start.
const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(3);

impl Server {
    /// What rmcp is to write in their place, if there are any.
    pub async fn instructions(&self, context: &Context) -> Result<Option<String>, ErrorData> {
        let lineage = Lineage::new(self.client_of(context).caller(), None);
        let text = self.host.instructions_within(&lineage, HANDSHAKE_PATIENCE).await;
        if text.is_empty() {
            return Ok(None);
        }
        let (bytes, mut members) = (text.len(), Pieces::default());
        let json = self.instructions.encode(text, bytes).await.map_err(failed)?;
        members.plain(r#""instructions":"#).shared(Arc::new(json), 0);
        exchange_of(context)?.fill(r#""instructions":"""#, members);
        Ok(Some(String::new()))
    }

    /// `empty` makes the result that rmcp is to write, with `hole` in it, and is told whether a tool
    /// has failed.
    pub async fn call<R: From<InputRequiredResult>>(
        &self,
        params: Params,
        context: Context,
        hole: &'static str,
        empty: impl FnOnce(bool) -> R,
    ) -> Result<R, ErrorData> {
        let exchange = exchange_of(&context)?;
        let client = self.client_of(&context);
        let reply = self.calls.answer(params, exchange.take_arguments(), &client);
        let reply = context.ct.run_until_cancelled(Box::pin(reply)).await;
        match reply.ok_or_else(cancelled)?? {
            Reply::Asks { requests, state } => {
                let mut members = Pieces::default();
                members.plain(r#""inputRequests":"#).json(&requests);
                exchange.fill(r#""inputRequests":{}"#, members);
                Ok(InputRequiredResult::new(Some(Default::default()), Some(state)).into())
            }
            Reply::Done { members, is_error } => {
                exchange.fill(hole, members);
                Ok(empty(is_error))
            }
        }
    }
}

pub(crate) fn exchange_of(context: &Context) -> Result<Exchange, ErrorData> {
    carried(&context.extensions)
        .ok_or_else(|| ErrorData::internal_error("the request came by no transport", None))
}

/// Gives an empty result, whose `member` the transport will fill.
pub(crate) async fn list<R: Default>(
    list: &List<impl Listed>,
    member: &'static str,
    context: &Context,
) -> Result<R, ErrorData> {
    let (entries, mut members) = (list.written(member).await.map_err(failed)?, Pieces::default());
    members.json(&member).plain(":").shared(entries, 0);
    exchange_of(context)?.fill(format!(r#""{member}":[]"#), members);
    Ok(R::default())
}
