//! Asks a server for its lists, and for word of their changes.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_tool::MAX_TOOLS;
use rmcp::model::{
    ClientRequest, ErrorCode, ListPromptsRequest, ListResourceTemplatesRequest,
    ListResourcesRequest, ListToolsRequest, PaginatedRequestParams, ServerCapabilities,
    ServerResult, SubscriptionFilter,
};
use rmcp::{Peer, RoleClient, ServiceError};
use serde_json::value::RawValue;

use crate::bridge::Bridge;
use crate::exchange::is_modern;
use crate::verbatim;

const RESUBSCRIBE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Entries {
    /// Each is read apart, so that a malformed one doesn't cost the others.
    pub texts: Vec<Box<RawValue>>,
    /// The tools that rmcp has let through. Over HTTP it drops one with an invalid `x-mcp-header`.
    pub passed: HashSet<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum List {
    Tools,
    Prompts,
    Resources,
    Templates,
}

impl List {
    /// The member of a page that holds it.
    pub fn member(self) -> &'static str {
        match self {
            Self::Tools => "tools",
            Self::Prompts => "prompts",
            Self::Resources => "resources",
            Self::Templates => "resourceTemplates",
        }
    }

    fn is_offered(self, server: &ServerCapabilities) -> bool {
        match self {
            Self::Tools => server.tools.is_some(),
            Self::Prompts => server.prompts.is_some(),
            Self::Resources | Self::Templates => server.resources.is_some(),
        }
    }

    fn request(self, cursor: Option<String>) -> ClientRequest {
        let params = PaginatedRequestParams::default().with_cursor(cursor);
        match self {
            Self::Tools => ListToolsRequest::with_param(params).into(),
            Self::Prompts => ListPromptsRequest::with_param(params).into(),
            Self::Resources => ListResourcesRequest::with_param(params).into(),
            Self::Templates => ListResourceTemplatesRequest::with_param(params).into(),
        }
    }

    /// If it fails, `entries` has what had come by then, up to the limit.
    pub async fn fetch(self, peer: &Peer<RoleClient>, entries: &mut Entries) -> Result<()> {
        if peer.peer_info().is_some_and(|server| !self.is_offered(&server.capabilities)) {
            return Ok(());
        }
        let (member, mut cursor) = (self.member(), None);
        let failed = |error: &dyn std::error::Error| {
            let cause = dsh_http::cause(error);
            Diagnostic::new(format!("its MCP server did not list its {member}: {cause:.500}"))
        };
        for _ in 0..MAX_TOOLS {
            let page = match peer.send_request(self.request(cursor)).await {
                // Many declare resources, and have no templates or nothing else.
                Err(error) if self != Self::Tools && is_unknown(&error) => return Ok(()),
                page => page.map_err(|error| failed(&error))?,
            };
            if let ServerResult::ListToolsResult(page) = &page {
                entries.passed.extend(page.tools.iter().map(|tool| tool.name.to_string()));
            }
            let page =
                verbatim::text_of(page).ok_or_else(|| failed(&ServiceError::UnexpectedResponse))?;
            let page: HashMap<String, &RawValue> =
                serde_json::from_str(&page).map_err(|error| failed(&error))?;
            let part = |key| page.get(key).map_or("null", |json| json.get());
            let more: Option<Vec<Box<RawValue>>> =
                serde_json::from_str(part(member)).map_err(|error| failed(&error))?;
            entries.texts.extend(more.into_iter().flatten());
            cursor = serde_json::from_str(part("nextCursor")).map_err(|error| failed(&error))?;
            cursor = cursor.filter(|cursor: &String| !cursor.is_empty());
            if entries.texts.len() > MAX_TOOLS {
                break;
            } else if cursor.is_none() {
                return Ok(());
            }
        }
        entries.texts.truncate(MAX_TOOLS);
        let excess = format!("its MCP server's list goes past the limit of {MAX_TOOLS} {member}");
        Err(Diagnostic::new(excess))
    }
}

fn is_unknown(error: &ServiceError) -> bool {
    matches!(error, ServiceError::McpError(error) if error.code == ErrorCode::METHOD_NOT_FOUND)
}

/// From the 2026-07-28 revision on, a server tells of changes only on request.
pub(crate) async fn subscribe(bridge: Arc<Bridge>, peer: Peer<RoleClient>) {
    let Some(server) = peer.peer_info().filter(|_| is_modern(&peer)) else { return };
    let (offers, mut wanted) = (&server.capabilities, SubscriptionFilter::default());
    let if_so = |changes: Option<bool>| changes.filter(|changes| *changes);
    wanted.tools_list_changed = offers.tools.as_ref().and_then(|it| if_so(it.list_changed));
    wanted.prompts_list_changed = offers.prompts.as_ref().and_then(|it| if_so(it.list_changed));
    wanted.resources_list_changed = offers.resources.as_ref().and_then(|it| if_so(it.list_changed));
    if wanted == SubscriptionFilter::default() {
        return;
    }
    // A subscription ends when its replica restarts.
    loop {
        match peer.listen(wanted.clone()).await {
            Ok(mut notices) => {
                // The list may have changed while nobody listened.
                bridge.changes.note();
                while let Ok(Some(_)) = notices.next().await {
                    bridge.changes.note();
                }
            }
            Err(error) if is_unknown(&error) => return,
            Err(_) => {}
        }
        tokio::time::sleep(RESUBSCRIBE).await;
    }
}
