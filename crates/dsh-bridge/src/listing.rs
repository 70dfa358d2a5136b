//! Keeps the host's registrations in step with the server's tool list.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_tool::{Definition, MAX_TOOLS, ToolName};
use dsh_wire::{HandlerKind, ToHost};
use parking_lot::Mutex;
use rmcp::model::{
    ErrorCode, ListToolsRequest, PaginatedRequestParams, ProtocolVersion, SubscriptionFilter, Tool,
};
use rmcp::{Peer, RoleClient, ServiceError};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::bridge::Bridge;

const RESUBSCRIBE: Duration = Duration::from_secs(1);

/// The server's own name for each registered tool.
pub(crate) type Names = Arc<Mutex<HashMap<u64, String>>>;

pub(crate) struct Listing {
    prefix: Option<String>,
    /// The id of each tool, by its name at the server and its definition.
    ids: HashMap<(String, String), u64>,
    names: Names,
    last_id: u64,
}

/// Each tool is read apart, so that a malformed one doesn't cost the others.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Page {
    tools: Vec<Value>,
    next_cursor: Option<String>,
}

impl Listing {
    pub fn new(prefix: Option<String>) -> Self {
        Self { prefix, ids: HashMap::new(), names: Names::default(), last_id: 0 }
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
        let mut taken = HashSet::new();
        let mut listed = Vec::new();
        for tool in list(peer).await? {
            let name = tool["name"].as_str().unwrap_or_default();
            let parsed = Tool::deserialize(&tool).map_err(|error| error.to_string());
            match parsed.and_then(|tool| self.definition(&tool).map_err(|error| error.to_string()))
            {
                Ok((ours, json)) if taken.insert(ours.clone()) => {
                    listed.push((name.to_owned(), json))
                }
                Ok((ours, _)) => {
                    bridge.warn(format!("skipping `{name}`: another tool is called `{ours}`"))
                }
                Err(error) => bridge.warn(format!("skipping `{name}`: {error}")),
            }
        }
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
    fn definition(&self, tool: &Tool) -> Result<(ToolName, String), dsh_tool::DefinitionError> {
        let prefix = self.prefix.iter().map(|prefix| format!("{prefix}_")).collect::<String>();
        let json = json!({
            "name": normalise(&format!("{prefix}{}", tool.name)),
            "description": tool.description.as_deref().or(tool.title.as_deref()).unwrap_or_default(),
            "inputSchema": tool.input_schema,
            "outputSchema": tool.output_schema,
            "annotations": tool.annotations,
        });
        let json = json.to_string();
        let definition = Definition::parse(json.as_bytes())?;
        definition.compile().map(|()| (definition.name, json))
    }
}

async fn list(peer: &Peer<RoleClient>) -> Result<Vec<Value>> {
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
        let page: Page = serde_json::from_value(json!(page)).map_err(|error| failed(&error))?;
        tools.extend(page.tools);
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

/// `get-sum`, `getSum` and `Get.Sum` all become `get_sum`.
fn normalise(name: &str) -> String {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase()
            && spaced.ends_with(|last: char| last.is_ascii_lowercase() || last.is_ascii_digit())
        {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    let words = spaced
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("_").to_ascii_lowercase();
    let needs_lead =
        name.starts_with(|first: char| first.is_ascii_digit()) || name == ToolName::RUN_CODE;
    format!("{:.64}", if needs_lead { format!("mcp_{name}") } else { name })
}
