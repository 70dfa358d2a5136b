//! MCP's requests, mapped onto the host.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use dsh_host::{Account, Host, Lineage};
use dsh_wire::Abilities;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, CompleteRequestParams, CompleteResult,
    DiscoverResult, GetPromptRequestParams, GetPromptResponse, GetPromptResult, Implementation,
    InitializeRequestParams, InitializeResult, InputRequiredResult, ListPromptsResult,
    ListResourceTemplatesResult, ListResourcesResult, ListToolsResult, PaginatedRequestParams,
    ReadResourceRequestParams, ReadResourceResponse, ReadResourceResult, ServerCapabilities,
    ServerConfig, SubscribeRequestParams, SubscriptionFilter, Tool, UnsubscribeRequestParams,
};
use rmcp::service::{NotificationContext, RequestContext, SubscriptionContext};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::json;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use crate::call::{Calls, Client, Kind, Params, Reply, abilities_of, complete};
use crate::errors::failed;
use crate::exchange::{Exchange, carried};
use crate::line::{Answers, Line};
use crate::list::{List, Listed};
use crate::listing;
use crate::lists::Lists;
use crate::pieces::Pieces;
use crate::session::{self, MAX_SUBSCRIPTIONS, Session, Visit};

/// How long a handshake waits for plugins to load, and then again for their prompt sections. A
/// client gives up on a server that is slow to start.
const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(3);

type Context = RequestContext<RoleServer>;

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
    subscriptions: Arc<Semaphore>,
    /// Counts the instructions that clients have yet to read.
    instructions: Account,
    /// Whether an older client is being told of changes already.
    tells_of_changes: Arc<AtomicBool>,
    /// Ends subscriptions, which would otherwise hold up a drain.
    pub stopping: CancellationToken,
}

impl Server {
    pub fn new(host: Host, stopping: CancellationToken, is_replica: bool) -> Self {
        let notices = host.budget().open_account();
        Self {
            answers: Answers::default(),
            session: (!is_replica).then(|| Session::new(Abilities::default(), notices.clone())),
            notices,
            subscriptions: Arc::new(Semaphore::new(MAX_SUBSCRIPTIONS)),
            calls: Arc::new(Calls::new(host.clone(), stopping.clone(), is_replica)),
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

    fn session_of(&self, context: &Context) -> Option<Arc<Session>> {
        self.session.clone().or_else(|| Some(carried::<Visit>(&context.extensions)?.session))
    }

    fn client_of(&self, context: &Context) -> Client {
        let visit = carried::<Visit>(&context.extensions).filter(|visit| visit.has_stream);
        let session = self.session.as_deref().or(visit.as_ref().map(|visit| &*visit.session));
        let mut client = Client::of(&context.meta, context.peer.clone(), session);
        if visit.is_some() {
            client.line.stream = carried(&context.extensions).zip(Some(self.answers.clone()));
        }
        client
    }

    /// What rmcp is to write in their place, if there are any.
    async fn instructions(&self, context: &Context) -> Result<Option<String>, ErrorData> {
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
    async fn call<R: From<InputRequiredResult>>(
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

fn exchange_of(context: &Context) -> Result<Exchange, ErrorData> {
    carried(&context.extensions)
        .ok_or_else(|| ErrorData::internal_error("the request came by no transport", None))
}

fn cancelled() -> ErrorData {
    ErrorData::internal_error("the call was cancelled", None)
}

fn no_session() -> ErrorData {
    let message =
        "that needs a session, which dsh gives out only if it has an MCP server as a plugin";
    ErrorData::new(rmcp::model::ErrorCode::METHOD_NOT_FOUND, message, None)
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
    /// It offers all even with nothing to list, since a plugin may be added at any time.
    fn get_info(&self) -> ServerConfig {
        let capabilities = json!({
            "logging": {},
            "completions": {},
            "prompts": { "listChanged": true },
            "resources": { "subscribe": true, "listChanged": true },
            "tools": { "listChanged": true },
        });
        ServerConfig::new(serde_json::from_value(capabilities).expect("a constant form"))
            .with_server_info(Implementation::new("dsh", env!("CARGO_PKG_VERSION")))
    }

    /// Only the older revisions start so. Their notices need a session, which a client over HTTP gets
    /// only if there is a bridged server to need one.
    async fn initialize(
        &self,
        mut request: InitializeRequestParams,
        context: Context,
    ) -> Result<InitializeResult, ErrorData> {
        let mut result = self.negotiate_initialize(&request)?;
        let abilities = abilities_of(&request.capabilities);
        request.protocol_version = result.protocol_version.clone();
        context.peer.set_peer_info(request);
        result.instructions = self.instructions(&context).await?;
        if let Some(session) = &self.session {
            session.set_abilities(abilities);
        } else if self.host.has_servers() {
            exchange_of(&context)?.set_session_id(session::new_id(abilities)?);
        } else {
            let silent = ServerCapabilities::builder().enable_tools().enable_prompts();
            result.capabilities = silent.enable_resources().build();
        }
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

    async fn complete(
        &self,
        request: CompleteRequestParams,
        context: Context,
    ) -> Result<CompleteResult, ErrorData> {
        let client = self.client_of(&context);
        let completing = context.ct.run_until_cancelled(complete(&self.host, request, &client));
        completing.await.ok_or_else(cancelled)?
    }

    #[expect(deprecated, reason = "only the older revisions have it")]
    async fn set_level(
        &self,
        request: rmcp::model::SetLevelRequestParams,
        context: Context,
    ) -> Result<(), ErrorData> {
        let level = serde_json::from_value(json!(request.level)).expect("the same levels");
        self.session_of(&context).ok_or_else(no_session)?.set_log_level(&self.host, level);
        Ok(())
    }

    async fn subscribe(
        &self,
        request: SubscribeRequestParams,
        context: Context,
    ) -> Result<(), ErrorData> {
        let session = self.session_of(&context).ok_or_else(no_session)?;
        let caller = self.client_of(&context).caller();
        session.subscribe(&self.host, request.uri, caller, &self.subscriptions).await
    }

    async fn unsubscribe(
        &self,
        request: UnsubscribeRequestParams,
        context: Context,
    ) -> Result<(), ErrorData> {
        self.session_of(&context).ok_or_else(no_session)?.unsubscribe(&request.uri);
        Ok(())
    }

    /// Before the 2026-07-28 revision, every client is told of changes.
    async fn on_initialized(&self, context: NotificationContext<RoleServer>) {
        let Some(session) = self.session.clone() else { return };
        if self.tells_of_changes.swap(true, Ordering::Relaxed) {
            return;
        }
        let (mut lists, peer) = (self.lists.notices(), context.peer);
        session.attach(&self.host, Line { peer: peer.clone(), stream: None });
        tokio::spawn(async move {
            while let Some(notice) = session.next_notice(&mut lists).await
                && peer.send_notification(notice).await.is_ok()
            {}
        });
    }

    async fn on_roots_list_changed(&self, _: NotificationContext<RoleServer>) {
        if let Some(session) = &self.session {
            session.note_new_roots(&self.host);
        }
    }

    fn accepted_subscription_filter(
        &self,
        asked: &SubscriptionFilter,
    ) -> Option<SubscriptionFilter> {
        Some(asked.clone())
    }

    /// From that revision on, a client subscribes to them.
    async fn listen(&self, context: SubscriptionContext) -> Result<(), ErrorData> {
        let (mut lists, caller) =
            (self.lists.notices(), self.client_of(context.request_context()).caller());
        let session = Session::new(Abilities::default(), self.notices.clone()).guard();
        let subscribing = async {
            for uri in context.accepted().resource_subscriptions.iter().flatten() {
                let (uri, caller) = (uri.clone(), caller.clone());
                // One that nobody has, or whose server refuses, must not cost the others.
                let _ = session.subscribe(&self.host, uri, caller, &self.subscriptions).await;
            }
        };
        let telling = async {
            while let Some(notice) = session.next_notice(&mut lists).await {
                // The sink refuses those that the client has not asked for.
                let _ = context.sink().send(notice).await;
            }
        };
        tokio::select! {
            _ = async { tokio::join!(subscribing, telling) } => {}
            () = context.cancelled() => {}
            () = self.stopping.cancelled() => {}
        }
        Ok(())
    }
}
