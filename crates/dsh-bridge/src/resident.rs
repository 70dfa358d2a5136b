//! Keeps a server up to date with the client that the host serves alone.

use std::sync::Arc;
use std::time::Duration;

use dsh_wire::{Introduction, LogLevel, Method};
use rmcp::model::{CustomNotification, CustomRequest};
use rmcp::{Peer, RoleClient};
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::bridge::Bridge;
use crate::exchange::is_modern;

/// How long a server gets to agree to a level.
const PATIENCE: Duration = Duration::from_secs(1);

impl Bridge {
    /// As things stand the first time, and then at the next change.
    pub async fn resident(&self) -> Option<Introduction> {
        let client = self.request(None, Method::AwaitClient, &Value::Null).await.ok()?;
        Some(serde_json::from_value(client).unwrap_or_default())
    }

    pub async fn follow_resident(self: Arc<Self>, peer: Peer<RoleClient>, mut known: Introduction) {
        self.lower_log_level(&peer, known.log_level).await;
        while let Some(client) = self.resident().await {
            let are_new = client.roots_version != known.roots_version;
            if are_new && self.roots.are_wanted() {
                let notice = CustomNotification::new("notifications/roots/list_changed", None);
                let _ = peer.send_notification(notice.into()).await;
            }
            self.lower_log_level(&peer, client.log_level).await;
            known = client;
        }
    }

    /// An older server has one level for all its clients. The host gives each only its own share.
    pub async fn lower_log_level(&self, peer: &Peer<RoleClient>, wanted: Option<LogLevel>) {
        let Some(level) = wanted.filter(|_| !is_modern(peer)) else { return };
        if self.log_level.lock().is_some_and(|lowest| lowest <= level) {
            return;
        }
        self.log_level.lock().replace(level);
        if peer.peer_info().is_some_and(|it| json!(it.capabilities)["logging"].is_object()) {
            let request = CustomRequest::new("logging/setLevel", Some(json!({ "level": level })));
            let _ = timeout(PATIENCE, peer.send_request(request.into())).await;
        }
    }
}
