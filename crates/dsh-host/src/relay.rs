//! What passes between an MCP server that is a plugin and a client of the host.

use std::sync::Arc;

use dsh_tool::{CallError, RawJson};
use tokio::sync::oneshot;
use tokio_util::task::AbortOnDropHandle;

use crate::caller::{Caller, Lineage, OnProgress, Relay};
use crate::host::Host;
use crate::payload::Answered;
use crate::pipeline::Relayed;

/// It lasts until it is dropped, through its plugin's reloads and crashes.
pub struct Subscription {
    _keeping: AbortOnDropHandle<()>,
}

impl Host {
    /// Makes this the client that servers reach when no call is running. Call it again whenever the
    /// client's introduction changes.
    pub fn set_resident(&self, client: Arc<dyn Relay>) {
        self.pipeline.resident.send_replace(Some(client));
    }

    /// Whether an MCP server offers anything, as things stand.
    pub fn has_servers(&self) -> bool {
        let more = self.pipeline.registry.extensions();
        self.pipeline.registry.has_relayed_tools()
            || more.commands.iter().any(|command| command.definition.relayed.is_some())
            || more.resources.iter().any(|resource| resource.definition.is_relayed)
    }

    /// Has the server behind a command or a resource answer a client's `{method, params}`. The value
    /// is its result.
    pub async fn relay(
        &self,
        target: Relayed<'_>,
        request: RawJson,
        lineage: &Lineage,
        on_progress: Option<OnProgress>,
    ) -> Answered {
        let answer = async {
            let _running = self.admit()?;
            self.pipeline.relay(target, &request, lineage, on_progress).await
        };
        answer.await.unwrap_or_else(Answered::from)
    }

    /// Returns once the resource's server has agreed to tell the caller's relay of its changes.
    pub async fn subscribe(&self, uri: String, caller: Caller) -> Result<Subscription, CallError> {
        let (pipeline, (begun, first)) = (self.pipeline.clone(), oneshot::channel());
        let keeping = async move { pipeline.keep_subscribed(&uri, caller, begun).await };
        let _keeping = AbortOnDropHandle::new(tokio::spawn(keeping));
        first.await.unwrap_or_else(|_| Err(CallError::cancelled()))?;
        Ok(Subscription { _keeping })
    }
}
