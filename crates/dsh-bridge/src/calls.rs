//! Passes a call on to the server.

use std::sync::Arc;

use dsh_tool::Code;
use dsh_wire::ToHost;
use rmcp::model::{CallToolRequest, CallToolRequestParams, ServerResult};
use rmcp::service::PeerRequestOptions;
use rmcp::{Peer, RoleClient, ServiceError};
use tokio_util::sync::CancellationToken;

use crate::bridge::Bridge;
use crate::results;

impl Bridge {
    pub async fn call(
        self: Arc<Self>,
        peer: Peer<RoleClient>,
        call: u64,
        name: Option<String>,
        args: Vec<u8>,
        cancel: CancellationToken,
    ) {
        let answered = match name {
            Some(name) => self.forward(&peer, call, name, &args, cancel).await,
            None => Err(Some(Code::UnknownTool.error("the server no longer has the tool"))),
        };
        self.calls.lock().remove(&call);
        if let Err(Some(error)) = answered {
            self.send(&ToHost::Fail { call, error }, &[]);
        }
    }

    /// Fails with `None` when the host will answer: after a cancellation, or the server's end.
    async fn forward(
        &self,
        peer: &Peer<RoleClient>,
        call: u64,
        name: String,
        args: &[u8],
        cancel: CancellationToken,
    ) -> Result<(), Option<dsh_tool::CallError>> {
        let mut params = CallToolRequestParams::new(name);
        params.arguments = serde_json::from_slice(args).ok();
        let request = peer.send_cancellable_request(
            CallToolRequest::new(params).into(),
            PeerRequestOptions::no_options(),
        );
        let mut request = request.await.map_err(|error| self.failure(error))?;
        let token = request.progress_token.clone();
        self.watched.lock().insert(token.clone(), call);
        let response = cancel.run_until_cancelled(&mut request.rx).await;
        // Lets the progress that came just before the result go first.
        tokio::task::yield_now().await;
        self.watched.lock().remove(&token);
        let Some(response) = response else {
            let _ = request.cancel(None).await;
            return Err(None);
        };
        match response
            .unwrap_or(Err(ServiceError::TransportClosed))
            .map_err(|error| self.failure(error))?
        {
            ServerResult::CallToolResult(result) => {
                for (header, body) in results::frames(call, result, self.load.max_result)? {
                    self.send(&header, &body);
                }
                Ok(())
            }
            _ => Err(Some(
                Code::ToolFailed
                    .error("the server answered with something other than a tool's result"),
            )),
        }
    }

    fn failure(&self, error: ServiceError) -> Option<dsh_tool::CallError> {
        let is_remote = self.load.code["url"].is_string();
        Some(match error {
            ServiceError::McpError(error) => results::error(&error.message),
            ServiceError::TransportClosed | ServiceError::TransportSend(_) if !is_remote => {
                return None;
            }
            error => Code::PluginUnavailable
                .error(format!("its server failed: {}", dsh_http::cause(&error))),
        })
    }
}
