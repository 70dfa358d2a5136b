//! Keeps the host's registrations in step with the server's tool list.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_tool::HandlerKind;
use dsh_tool::json::size;
use dsh_tool::{Definition, MAX_TOOLS, MAX_WEIGHT};
use dsh_wire::ToHost;
use parking_lot::Mutex;
use rmcp::model::{
    ErrorCode, ListToolsRequest, PaginatedRequestParams, ProtocolVersion, SubscriptionFilter,
};
use rmcp::{Peer, RoleClient, ServiceError};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::bridge::Bridge;
use crate::definition::{Translation, translate};
use crate::{names, verbatim};

const RESUBSCRIBE: Duration = Duration::from_secs(1);

/// The server's own name for each registered tool.
pub(crate) type Names = Arc<Mutex<HashMap<u64, String>>>;

#[derive(Default)]
pub(crate) struct Listing {
    prefix: Option<String>,
    /// The id of each tool, by its name at the server and its definition.
    ids: HashMap<(String, String), u64>,
    names: Names,
    last_id: u64,
    /// What was said of the last list, which is not said again.
    warnings: HashSet<String>,
}

/// Each tool is read apart, so that a malformed one doesn't cost the others.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Page {
    tools: Option<Vec<Box<RawValue>>>,
    next_cursor: Option<String>,
}

/// What one list has used up: the server's own names, those in dsh, and the host's memory.
#[derive(Default)]
struct Taken {
    theirs: HashSet<String>,
    ours: HashSet<String>,
    weight: usize,
}

impl Listing {
    pub fn new(prefix: Option<String>) -> Self {
        Self { prefix, ..Self::default() }
    }

    pub fn names(&self) -> Names {
        self.names.clone()
    }

    pub async fn follow(mut self, bridge: Arc<Bridge>, peer: Peer<RoleClient>) {
        tokio::spawn(subscribe(bridge.clone(), peer.clone()));
        loop {
            bridge.list_changed.notified().await;
            if let Err(error) = self.refresh(&bridge, &peer).await {
                bridge.warn(error.message);
            }
        }
    }

    pub async fn refresh(&mut self, bridge: &Bridge, peer: &Peer<RoleClient>) -> Result<()> {
        let (mut taken, mut listed, mut all_warnings) = (Taken::default(), Vec::new(), Vec::new());
        for text in list(peer).await? {
            let tool: Value = serde_json::from_str(text.get()).unwrap_or_default();
            let Some(name) = tool["name"].as_str().map(str::to_owned) else {
                all_warnings
                    .push(format!("skipping a tool that cannot be read: {:.200}", text.get()));
                continue;
            };
            match self.admit(&name, tool, &mut taken) {
                Ok(Translation { json, warnings }) => {
                    for warning in warnings {
                        all_warnings.push(format!("`{name:.200}`: {warning:.500}"));
                    }
                    listed.push((name, json));
                }
                Err(reason) => all_warnings.push(format!("skipping `{name:.200}`: {reason:.500}")),
            }
        }
        for warning in all_warnings.iter().filter(|it| !self.warnings.contains(*it)) {
            bridge.warn(warning.clone());
        }
        self.warnings = all_warnings.into_iter().collect();
        let kept: HashSet<_> = listed.iter().collect();
        for (_, handler) in self.ids.extract_if(|key, _| !kept.contains(key)) {
            self.names.lock().remove(&handler);
            bridge.send(&ToHost::Unregister { handler }, &[]);
        }
        listed.retain(|key| !self.ids.contains_key(key));
        for (name, json) in listed {
            self.last_id += 1;
            self.names.lock().insert(self.last_id, name.clone());
            bridge.send(
                &ToHost::Register { handler: self.last_id, kind: HandlerKind::Tool },
                json.as_bytes(),
            );
            self.ids.insert((name, json), self.last_id);
        }
        Ok(())
    }

    /// Checked here, so that one tool which dsh cannot take doesn't cost the server's others.
    fn admit(&self, name: &str, tool: Value, taken: &mut Taken) -> Result<Translation, String> {
        if tool["execution"]["taskSupport"] == "required" {
            return Err("it runs only as an MCP task, and dsh does not start those".into());
        }
        if !taken.theirs.insert(name.to_owned()) {
            return Err("the server lists it twice".into());
        }
        let mut candidates = names::candidates(self.prefix.as_deref(), name).into_iter();
        let ours = candidates.find(|candidate| taken.ours.insert(candidate.clone()));
        let ours = ours.ok_or("another tool has the name that it would get")?;
        let translation = translate(tool, &ours).map_err(|error| error.to_string())?;
        let weight = taken.weight + Definition::weigh(translation.json.as_bytes());
        if weight > MAX_WEIGHT {
            return Err(format!("with it, the definitions would take over {}", size(MAX_WEIGHT)));
        }
        taken.weight = weight;
        Ok(translation)
    }
}

async fn list(peer: &Peer<RoleClient>) -> Result<Vec<Box<RawValue>>> {
    let (mut tools, mut cursor) = (Vec::new(), None);
    if peer.peer_info().is_some_and(|server| server.capabilities.tools.is_none()) {
        return Ok(tools);
    }
    let failed = |error: &dyn std::error::Error| {
        Diagnostic::new(format!(
            "its MCP server did not list its tools: {:.500}",
            dsh_http::cause(error)
        ))
    };
    for _ in 0..MAX_TOOLS {
        let request =
            ListToolsRequest::with_param(PaginatedRequestParams::default().with_cursor(cursor));
        let page = peer.send_request(request.into()).await.map_err(|error| failed(&error))?;
        let page =
            verbatim::text_of(page).ok_or_else(|| failed(&ServiceError::UnexpectedResponse))?;
        let page: Page = serde_json::from_str(&page).map_err(|error| failed(&error))?;
        tools.extend(page.tools.into_iter().flatten());
        cursor = page.next_cursor.filter(|cursor| !cursor.is_empty());
        if tools.len() > MAX_TOOLS {
            break;
        } else if cursor.is_none() {
            return Ok(tools);
        }
    }
    Err(Diagnostic::new(format!("its MCP server's list goes past the limit of {MAX_TOOLS} tools")))
}

/// From the 2026-07-28 revision on, a server tells of changes only on request.
async fn subscribe(bridge: Arc<Bridge>, peer: Peer<RoleClient>) {
    let Some(server) = peer.peer_info() else { return };
    let changes = server.capabilities.tools.as_ref().and_then(|tools| tools.list_changed);
    if changes != Some(true) || server.protocol_version < ProtocolVersion::V_2026_07_28 {
        return;
    }
    let mut wanted = SubscriptionFilter::default();
    wanted.tools_list_changed = Some(true);
    // A subscription ends when its replica restarts.
    loop {
        match peer.listen(wanted.clone()).await {
            Ok(mut notices) => {
                // The list may have changed while nobody listened.
                bridge.list_changed.notify_one();
                while let Ok(Some(_)) = notices.next().await {
                    bridge.list_changed.notify_one();
                }
            }
            Err(ServiceError::McpError(error)) if error.code == ErrorCode::METHOD_NOT_FOUND => {
                return;
            }
            Err(_) => {}
        }
        tokio::time::sleep(RESUBSCRIBE).await;
    }
}
