use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dsh_host::{Call, Host};
use dsh_tool::{CallError, Progress};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, Implementation, InitializeRequestParams,
    InitializeResult, ListToolsResult, PaginatedRequestParams, ProgressNotificationParam,
    ProgressToken, ProtocolVersion, ServerCapabilities, ServerConfig, SubscriptionFilter, Tool,
};
use rmcp::service::{NotificationContext, RequestContext, SubscriptionContext};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use tokio::sync::broadcast;
use tokio_util::sync::CancellationToken;

use crate::approval::{Answer, Approvals, Step};
use crate::content;
use crate::http::Metrics;

/// How many progress reports may wait for a slow client before the oldest are dropped.
const PROGRESS_BACKLOG: usize = 128;

#[derive(Clone)]
pub(crate) struct Server {
    pub host: Host,
    /// Ends subscriptions, which would otherwise hold up a drain.
    pub stopping: CancellationToken,
    /// Present over HTTP, where each request stands alone.
    metrics: Option<Arc<Metrics>>,
    /// Whether the handshake has shown that `direct` may take plain calls.
    pub has_plain_calls: Arc<AtomicBool>,
    /// Shared by clones, since an answer comes in another request than its question.
    approvals: Approvals,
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
        request: InitializeRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<InitializeResult, ErrorData> {
        let mut result = self.negotiate_initialize(&request)?;
        let is_plain = request.capabilities.elicitation.is_none()
            && result.protocol_version < ProtocolVersion::V_2026_07_28;
        self.has_plain_calls.store(is_plain, Ordering::Relaxed);
        context.peer.set_peer_info(request);
        if self.is_stateless() {
            result.capabilities = ServerCapabilities::builder().enable_tools().build();
        }
        Ok(result)
    }

    /// For checking `Mcp-Param-*` headers against the arguments that they mirror.
    fn get_tool(&self, name: &str) -> Option<Tool> {
        self.host.registered(name).map(|tool| content::tool(&tool.definition))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = self.host.offered_tools().await;
        let tools = tools.iter().map(|tool| content::tool(&tool.definition));
        Ok(ListToolsResult::with_all_items(tools.collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let answer = Answer::of(&request);
        let call = content::call(request.name, request.arguments);
        let running = async {
            match context.meta.get_progress_token() {
                Some(token) => {
                    Box::pin(self.call_with_progress(call, answer, token, &context)).await
                }
                None => Box::pin(self.call(call, answer, &context)).await,
            }
        };
        let step = context.ct.run_until_cancelled(running).await;
        Ok(match step.unwrap_or_else(|| Step::Done(Err(CallError::cancelled()))) {
            Step::Done(outcome) => content::result(outcome).await.into(),
            Step::Asks(question) => question.into(),
        })
    }

    /// Before the 2026-07-28 revision, every client is told of changes.
    async fn on_initialized(&self, context: NotificationContext<RoleServer>) {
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

impl Server {
    pub fn new(host: Host, stopping: CancellationToken, metrics: Option<Arc<Metrics>>) -> Self {
        Self {
            host,
            approvals: Approvals::new(stopping.clone(), metrics.is_some()),
            stopping,
            metrics,
            has_plain_calls: Arc::default(),
        }
    }

    fn is_stateless(&self) -> bool {
        self.metrics.is_some()
    }

    async fn call(
        &self,
        call: Call,
        answer: Option<Answer>,
        context: &RequestContext<RoleServer>,
    ) -> Step {
        let is_older =
            context.protocol_version().is_none_or(|it| it < ProtocolVersion::V_2026_07_28);
        // Without a session, an older client's answer to a question could never come back.
        if self.is_stateless() && is_older {
            return Step::Done(self.host.call(call).await);
        }
        self.approvals.call(&self.host, call, answer, context).await
    }

    /// Every report that is kept reaches the client before the result does.
    async fn call_with_progress(
        &self,
        mut call: Call,
        answer: Option<Answer>,
        token: ProgressToken,
        context: &RequestContext<RoleServer>,
    ) -> Step {
        let (sender, mut reports) = broadcast::channel(PROGRESS_BACKLOG);
        call.on_progress = Some(Arc::new(move |progress| _ = sender.send(progress)));
        let ended = CancellationToken::new();
        let forward = async {
            loop {
                // A call that waits for an answer outlives this request, and so does its sender.
                let next = tokio::select! {
                    biased;
                    next = reports.recv() => next,
                    () = ended.cancelled() => return,
                };
                let Progress { done, total, message } = match next {
                    Ok(progress) => progress,
                    Err(broadcast::error::RecvError::Lagged(_)) => continue,
                    Err(broadcast::error::RecvError::Closed) => return,
                };
                let mut report = ProgressNotificationParam::new(token.clone(), done);
                report.total = Some(total).filter(|total| *total > 0.0);
                report.message = Some(message).filter(|message| !message.is_empty());
                let _ = context.peer.notify_progress(report).await;
            }
        };
        let running = async {
            let _ends = ended.drop_guard_ref();
            self.call(call, answer, context).await
        };
        tokio::join!(running, forward).0
    }
}
