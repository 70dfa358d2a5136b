//! MCP's requests, mapped onto the host.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dsh_host::Host;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, Implementation, InitializeRequestParams,
    InitializeResult, ListToolsResult, PaginatedRequestParams, ServerCapabilities, ServerConfig,
    SubscriptionFilter, Tool,
};
use rmcp::service::{NotificationContext, RequestContext, SubscriptionContext};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use tokio_util::sync::CancellationToken;

use crate::call::{Calls, Client, Params};
use crate::exchange::Exchange;
use crate::list::List;
use crate::listing;
use crate::pieces::Pieces;

#[derive(Clone)]
pub(crate) struct Server {
    pub host: Host,
    /// Shared by clones, since an answer comes in another request than its question.
    pub calls: Arc<Calls>,
    list: Arc<List>,
    /// Whether an older client is being told of changes already.
    tells_of_changes: Arc<AtomicBool>,
    /// Ends subscriptions, which would otherwise hold up a drain.
    stopping: CancellationToken,
    /// Over HTTP, where each request stands alone.
    is_replica: bool,
}

impl Server {
    pub fn new(host: Host, stopping: CancellationToken, is_replica: bool) -> Self {
        let calls = Arc::new(Calls::new(host.clone(), stopping.clone(), is_replica));
        let (list, tells_of_changes) = (Arc::new(List::new(&host)), Arc::default());
        Self { host, calls, list, tells_of_changes, stopping, is_replica }
    }

    /// Roomy, so that arguments a little too large get the pipeline's error, with their id.
    pub fn max_message(&self) -> usize {
        2 * self.host.limits().args_bytes().max(1 << 20)
    }
}

fn exchange_of(context: &RequestContext<RoleServer>) -> Result<Exchange, ErrorData> {
    Exchange::of(&context.extensions)
        .ok_or_else(|| ErrorData::internal_error("the request came by no transport", None))
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        let capabilities = ServerCapabilities::builder().enable_tools().enable_tool_list_changed();
        ServerConfig::new(capabilities.build())
            .with_server_info(Implementation::new("dsh", env!("CARGO_PKG_VERSION")))
    }

    /// Only the older revisions start so. Their notices need a session, which HTTP has not got.
    async fn initialize(
        &self,
        mut request: InitializeRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<InitializeResult, ErrorData> {
        let mut result = self.negotiate_initialize(&request)?;
        request.protocol_version = result.protocol_version.clone();
        context.peer.set_peer_info(request);
        if self.is_replica {
            result.capabilities = ServerCapabilities::builder().enable_tools().build();
        }
        Ok(result)
    }

    /// For checking `Mcp-Param-*` headers against the arguments that they mirror.
    fn get_tool(&self, name: &str) -> Option<Tool> {
        self.host.registered(name).map(|tool| listing::tool(&tool.definition))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = self.list.of(&self.host).await;
        let tools = tools.map_err(|error| ErrorData::internal_error(error.to_string(), None))?;
        let mut members = Pieces::default();
        members.plain(r#""tools":"#).shared(tools, 0);
        exchange_of(&context)?.fill(r#""tools":[]"#, members);
        Ok(ListToolsResult::with_all_items(Vec::new()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let CallToolRequestParams { name, arguments, request_state, input_responses, .. } = request;
        let params =
            Params { name: name.into(), arguments, meta: None, request_state, input_responses };
        let exchange = exchange_of(&context)?;
        let client = Client::of(&context.meta, context.peer);
        let reply = self.calls.answer(params, exchange.take_arguments(), client);
        let reply = context.ct.run_until_cancelled(Box::pin(reply)).await;
        reply
            .map(|reply| reply.into_response(&exchange))
            .ok_or_else(|| ErrorData::internal_error("the call was cancelled", None))
    }

    /// Before the 2026-07-28 revision, every client is told of changes.
    async fn on_initialized(&self, context: NotificationContext<RoleServer>) {
        if self.is_replica || self.tells_of_changes.swap(true, Ordering::Relaxed) {
            return;
        }
        let (mut changes, peer) = (self.host.tools_changed(), context.peer);
        tokio::spawn(async move {
            while changes.changed().await.is_ok() && peer.notify_tool_list_changed().await.is_ok() {
            }
        });
    }

    fn accepted_subscription_filter(
        &self,
        asked: &SubscriptionFilter,
    ) -> Option<SubscriptionFilter> {
        let mut accepted = SubscriptionFilter::default();
        accepted.tools_list_changed = asked.tools_list_changed;
        Some(accepted)
    }

    /// From that revision on, a client subscribes to them.
    async fn listen(&self, context: SubscriptionContext) -> Result<(), ErrorData> {
        let mut changes = self.host.tools_changed();
        let is_wanted = context.accepted().tools_list_changed == Some(true);
        loop {
            tokio::select! {
                Ok(()) = changes.changed(), if is_wanted => {
                    let _ = context.sink().notify_tool_list_changed().await;
                }
                () = context.cancelled() => return Ok(()),
                () = self.stopping.cancelled() => return Ok(()),
            }
        }
    }
}
