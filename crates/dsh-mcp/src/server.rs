//! MCP's requests, mapped onto the host.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use dsh_host::{Account, Host, Lineage};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, DiscoverResult,
    GetPromptRequestParams, GetPromptResponse, GetPromptResult, Implementation,
    InitializeRequestParams, InitializeResult, InputRequiredResult, ListPromptsResult,
    ListResourceTemplatesResult, ListResourcesResult, ListToolsResult, PaginatedRequestParams,
    ReadResourceRequestParams, ReadResourceResponse, ReadResourceResult, ServerCapabilities,
    ServerConfig, SubscriptionFilter, Tool,
};
use rmcp::service::{NotificationContext, RequestContext, SubscriptionContext};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use tokio_util::sync::CancellationToken;

use crate::call::{Calls, Client, Kind, Params, Reply, failed};
use crate::exchange::Exchange;
use crate::list::{List, Listed};
use crate::listing;
use crate::lists::Lists;
use crate::pieces::Pieces;

/// How long a handshake waits for plugins to load, and then again for their prompt sections. A
/// client gives up on a server that is slow to start.
const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(3);

type Context = RequestContext<RoleServer>;

#[derive(Clone)]
pub(crate) struct Server {
    pub host: Host,
    /// Shared by clones, since an answer comes in another request than its question.
    pub calls: Arc<Calls>,
    lists: Arc<Lists>,
    /// Counts the instructions that clients have yet to read.
    instructions: Account,
    /// Whether an older client is being told of changes already.
    tells_of_changes: Arc<AtomicBool>,
    /// Ends subscriptions, which would otherwise hold up a drain.
    stopping: CancellationToken,
    /// Over HTTP, where each request stands alone.
    is_replica: bool,
}

impl Server {
    pub fn new(host: Host, stopping: CancellationToken, is_replica: bool) -> Self {
        Self {
            calls: Arc::new(Calls::new(host.clone(), stopping.clone(), is_replica)),
            lists: Lists::of(&host, stopping.clone()),
            instructions: host.budget().open_account(),
            tells_of_changes: Arc::default(),
            host,
            stopping,
            is_replica,
        }
    }

    /// Roomy, so that arguments a little too large get the pipeline's error, with their id.
    pub fn max_message(&self) -> usize {
        2 * self.host.limits().args_bytes().max(1 << 20)
    }

    /// What rmcp is to write in their place, if there are any.
    async fn instructions(&self, context: &Context) -> Result<Option<String>, ErrorData> {
        let lineage = Lineage::new(Client::of(&context.meta, context.peer.clone()).caller(), None);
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
    async fn call<R: From<InputRequiredResult>>(
        &self,
        params: Params,
        context: Context,
        hole: &'static str,
        empty: impl FnOnce(bool) -> R,
    ) -> Result<R, ErrorData> {
        let exchange = exchange_of(&context)?;
        let client = Client::of(&context.meta, context.peer);
        let reply = self.calls.answer(params, exchange.take_arguments(), &client);
        let reply = context.ct.run_until_cancelled(Box::pin(reply)).await;
        match reply.ok_or_else(|| ErrorData::internal_error("the call was cancelled", None))?? {
            Reply::Asks(question) => Ok(question.into()),
            Reply::Done { members, is_error } => {
                exchange.fill(hole, members);
                Ok(empty(is_error))
            }
        }
    }
}

fn exchange_of(context: &Context) -> Result<Exchange, ErrorData> {
    Exchange::of(&context.extensions)
        .ok_or_else(|| ErrorData::internal_error("the request came by no transport", None))
}

/// Gives an empty result, whose `member` the transport will fill.
async fn list<R: Default>(
    list: &List<impl Listed>,
    member: &'static str,
    context: &Context,
) -> Result<R, ErrorData> {
    let (entries, mut members) = (list.written(member).await.map_err(failed)?, Pieces::default());
    members.json(&member).plain(":").shared(entries, 0);
    exchange_of(context)?.fill(format!(r#""{member}":[]"#), members);
    Ok(R::default())
}

impl ServerHandler for Server {
    /// It offers all three even with none to list, since a plugin may be added at any time.
    fn get_info(&self) -> ServerConfig {
        let capabilities = ServerCapabilities::builder()
            .enable_tools()
            .enable_tool_list_changed()
            .enable_prompts()
            .enable_prompts_list_changed()
            .enable_resources()
            .enable_resources_list_changed();
        ServerConfig::new(capabilities.build())
            .with_server_info(Implementation::new("dsh", env!("CARGO_PKG_VERSION")))
    }

    /// Only the older revisions start so. Their notices need a session, which HTTP has not got.
    async fn initialize(
        &self,
        mut request: InitializeRequestParams,
        context: Context,
    ) -> Result<InitializeResult, ErrorData> {
        let mut result = self.negotiate_initialize(&request)?;
        request.protocol_version = result.protocol_version.clone();
        context.peer.set_peer_info(request);
        if self.is_replica {
            let silent = ServerCapabilities::builder().enable_tools().enable_prompts();
            result.capabilities = silent.enable_resources().build();
        }
        result.instructions = self.instructions(&context).await?;
        Ok(result)
    }

    async fn discover(&self, context: Context) -> Result<DiscoverResult, ErrorData> {
        let versions = self.supported_protocol_versions().into_owned();
        let mut result = DiscoverResult::from_server_info(versions, self.get_info());
        result.instructions = self.instructions(&context).await?;
        Ok(result)
    }

    /// For checking `Mcp-Param-*` headers against the arguments that they mirror.
    fn get_tool(&self, name: &str) -> Option<Tool> {
        self.host.shown_tool(name).map(|tool| listing::tool(&tool.definition))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        context: Context,
    ) -> Result<ListToolsResult, ErrorData> {
        list(&self.lists.tools, "tools", &context).await
    }

    async fn list_prompts(
        &self,
        _: Option<PaginatedRequestParams>,
        context: Context,
    ) -> Result<ListPromptsResult, ErrorData> {
        list(&self.lists.prompts, "prompts", &context).await
    }

    async fn list_resources(
        &self,
        _: Option<PaginatedRequestParams>,
        context: Context,
    ) -> Result<ListResourcesResult, ErrorData> {
        list(&self.lists.resources, "resources", &context).await
    }

    async fn list_resource_templates(
        &self,
        _: Option<PaginatedRequestParams>,
        context: Context,
    ) -> Result<ListResourceTemplatesResult, ErrorData> {
        list(&self.lists.resources, "resourceTemplates", &context).await
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: Context,
    ) -> Result<CallToolResponse, ErrorData> {
        let CallToolRequestParams { name, arguments, request_state, input_responses, .. } = request;
        let (kind, name) = (Kind::Tool, name.into());
        let params = Params { kind, name, arguments, meta: None, request_state, input_responses };
        let empty = |is_error| {
            let mut result = CallToolResult::success(Vec::new());
            result.is_error = Some(is_error);
            result.into()
        };
        self.call(params, context, r#""content":[]"#, empty).await
    }

    async fn get_prompt(
        &self,
        request: GetPromptRequestParams,
        context: Context,
    ) -> Result<GetPromptResponse, ErrorData> {
        let GetPromptRequestParams { name, arguments, request_state, input_responses, .. } =
            request;
        let kind = Kind::Prompt;
        let params = Params { kind, name, arguments, meta: None, request_state, input_responses };
        let empty = |_| GetPromptResult::new(Vec::new()).into();
        self.call(params, context, r#""messages":[]"#, empty).await
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        context: Context,
    ) -> Result<ReadResourceResponse, ErrorData> {
        let ReadResourceRequestParams { uri: name, request_state, input_responses, .. } = request;
        let (kind, arguments) = (Kind::Resource, None);
        let params = Params { kind, name, arguments, meta: None, request_state, input_responses };
        let empty = |_| ReadResourceResult::new(Vec::new()).into();
        self.call(params, context, r#""contents":[]"#, empty).await
    }

    /// Before the 2026-07-28 revision, every client is told of changes.
    async fn on_initialized(&self, context: NotificationContext<RoleServer>) {
        if self.is_replica || self.tells_of_changes.swap(true, Ordering::Relaxed) {
            return;
        }
        let (mut notices, peer) = (self.lists.notices(), context.peer);
        tokio::spawn(async move {
            while let Some(notice) = notices.next().await
                && peer.send_notification(notice).await.is_ok()
            {}
        });
    }

    fn accepted_subscription_filter(
        &self,
        asked: &SubscriptionFilter,
    ) -> Option<SubscriptionFilter> {
        let mut accepted = asked.clone();
        // A plugin has no way to say that what a resource holds has changed.
        accepted.resource_subscriptions = None;
        Some(accepted)
    }

    /// From that revision on, a client subscribes to them.
    async fn listen(&self, context: SubscriptionContext) -> Result<(), ErrorData> {
        let mut notices = self.lists.notices();
        loop {
            tokio::select! {
                // The sink refuses those that the client has not asked for.
                Some(notice) = notices.next() => drop(context.sink().send(notice).await),
                () = context.cancelled() => return Ok(()),
                () = self.stopping.cancelled() => return Ok(()),
            }
        }
    }
}
