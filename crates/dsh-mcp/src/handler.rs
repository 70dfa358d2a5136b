//! MCP's requests, mapped onto the host.
//!
//! The large futures are boxed, since rmcp copies one with room for any of them at each request.

use std::sync::LazyLock;
use std::sync::atomic::Ordering;

use dsh_wire::Abilities;
use futures_util::FutureExt;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, CompleteRequestParams, CompleteResult,
    DiscoverResult, GetPromptRequestParams, GetPromptResponse, GetPromptResult, Implementation,
    InitializeRequestParams, InitializeResult, ListPromptsResult, ListResourceTemplatesResult,
    ListResourcesResult, ListToolsResult, PaginatedRequestParams, ReadResourceRequestParams,
    ReadResourceResponse, ReadResourceResult, ServerCapabilities, ServerConfig,
    SubscribeRequestParams, SubscriptionFilter, Tool, UnsubscribeRequestParams,
};
use rmcp::service::{NotificationContext, SubscriptionContext};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::json;

use crate::call::{Kind, Params, abilities_of, complete};
use crate::errors::{cancelled, no_session};
use crate::filling::{exchange_of, list};
use crate::line::Line;
use crate::listing;
use crate::server::{Context, Server};
use crate::session::{self, Session};

/// It offers all even with nothing to list, since a plugin may be added at any time. Over HTTP, rmcp
/// asks for it with every request.
static INFO: LazyLock<ServerConfig> = LazyLock::new(|| {
    let capabilities = json!({
        "logging": {},
        "completions": {},
        "prompts": { "listChanged": true },
        "resources": { "subscribe": true, "listChanged": true },
        "tools": { "listChanged": true },
    });
    ServerConfig::new(serde_json::from_value(capabilities).expect("a constant form"))
        .with_server_info(Implementation::new("dsh", env!("CARGO_PKG_VERSION")))
});

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        INFO.clone()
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
        result.instructions = self.instructions(&context).boxed().await?;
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
        result.instructions = self.instructions(&context).boxed().await?;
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
        let caller = client.caller_by(self.session_of(&context).filter(|_| !client.is_modern));
        let completing =
            context.ct.run_until_cancelled(complete(&self.host, request, caller).boxed());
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
        let caller = self.client_of(&context).caller_by(Some(session.clone()));
        session.subscribe(&self.host, request.uri, caller, &self.subscriptions).boxed().await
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
        let mut lists = self.lists.notices();
        let session = Session::new(Abilities::default(), self.notices.clone()).guard();
        let caller = self.client_of(context.request_context()).caller_by(Some(session.clone()));
        let subscribing = async {
            for uri in context.accepted().resource_subscriptions.iter().flatten() {
                let (uri, caller) = (uri.clone(), caller.clone());
                // One that nobody has, or whose server refuses, must not cost the others.
                let _ =
                    session.subscribe(&self.host, uri, caller, &self.subscriptions).boxed().await;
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
