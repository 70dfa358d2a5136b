//! Keeps the host's registrations in step with the server's lists.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::McpServer;
use dsh_tool::HandlerKind;
use dsh_wire::ToHost;
use futures_util::future::join_all;
use parking_lot::Mutex;
use rmcp::{Peer, RoleClient};
use serde_json::Value;
use tokio::time::timeout;

use crate::bridge::Bridge;
use crate::intake::{Admitted, Intake};
use crate::lists::{self, Entries, List};

/// What a handler stands for.
pub(crate) struct Target {
    pub kind: HandlerKind,
    /// At the server.
    pub name: String,
    /// How a prompt is listed.
    pub entry: Value,
}

pub(crate) type Targets = Arc<Mutex<HashMap<u64, Arc<Target>>>>;

#[derive(Default)]
pub(crate) struct Listing {
    server: McpServer,
    /// The id of each handler, by its kind, its name at the server and its definition.
    ids: HashMap<(HandlerKind, String, String), u64>,
    targets: Targets,
    last_id: u64,
    /// What was said of the last lists, which is not said again.
    warnings: HashSet<String>,
}

impl Listing {
    pub fn new(server: McpServer) -> Self {
        Self { server, ..Self::default() }
    }

    pub fn targets(&self) -> Targets {
        self.targets.clone()
    }

    pub async fn follow(mut self, bridge: Arc<Bridge>, peer: Peer<RoleClient>) {
        tokio::spawn(lists::subscribe(bridge.clone(), peer.clone()));
        loop {
            let refresh = async {
                if let Err(error) = self.refresh(&bridge, &peer).await {
                    bridge.warn(error.message);
                }
            };
            bridge.changes.follow(refresh).await;
        }
    }

    pub async fn refresh(&mut self, bridge: &Bridge, peer: &Peer<RoleClient>) -> Result<()> {
        let (mut intake, mut tools) = (Intake::new(&self.server), Entries::default());
        List::Tools.fetch(peer, &mut tools).await?;
        intake.take(List::Tools, tools);
        // The others must not cost the server its tools.
        let patience = Duration::from_millis(bridge.load.apply_ms / 5);
        let fetch = async |list: List| {
            let mut entries = Entries::default();
            let fetched = timeout(patience, list.fetch(peer, &mut entries)).await;
            (list, entries, fetched.unwrap_or_else(|_| Err(too_slow(list, patience))))
        };
        let others = [List::Prompts, List::Resources, List::Templates];
        for (list, entries, fetched) in join_all(others.map(fetch)).await {
            intake.warnings.extend(fetched.err().map(|error| error.message));
            intake.take(list, entries);
        }
        if let Some(instructions) = peer.peer_info().and_then(|it| it.instructions.clone()) {
            intake.take_instructions(&instructions);
        }
        let (admitted, warnings) = intake.finish();
        for warning in warnings.iter().filter(|it| !self.warnings.contains(*it)) {
            bridge.warn(warning.clone());
        }
        self.warnings = warnings.into_iter().collect();
        self.register(bridge, admitted);
        Ok(())
    }

    /// Whatever has not changed keeps its id.
    fn register(&mut self, bridge: &Bridge, admitted: Vec<Admitted>) {
        let (mut earlier, mut new) = (std::mem::take(&mut self.ids), Vec::new());
        for Admitted { kind, name, json, entry } in admitted {
            let key = (kind, name, json);
            match earlier.remove(&key) {
                Some(id) => _ = self.ids.insert(key, id),
                None => new.push((key, entry)),
            }
        }
        for handler in earlier.into_values() {
            self.targets.lock().remove(&handler);
            bridge.send(&ToHost::Unregister { handler }, &[]);
        }
        for ((kind, name, json), entry) in new {
            self.last_id += 1;
            let target = Target { kind, name: name.clone(), entry };
            self.targets.lock().insert(self.last_id, target.into());
            bridge.send(&ToHost::Register { handler: self.last_id, kind }, json.as_bytes());
            self.ids.insert((kind, name, json), self.last_id);
        }
    }
}

fn too_slow(list: List, patience: Duration) -> Diagnostic {
    let (member, limit) = (list.member(), patience.as_millis());
    Diagnostic::new(format!(
        "its MCP server did not list all its {member} within {limit} ms, a fifth of `limits.applyMs`"
    ))
}
