//! Passes a call on to the server.

use std::sync::Arc;

use dsh_tool::Code;
use dsh_wire::ToHost;
use rmcp::model::{CallToolRequest, CallToolRequestParams};
use rmcp::service::PeerRequestOptions;
use rmcp::{Peer, RoleClient, ServiceError};
use serde_json::Value;
use serde_json::value::RawValue;
use tokio_util::sync::CancellationToken;

use crate::bridge::Bridge;
use crate::results;
use crate::verbatim::{self, Arguments};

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
        if let Err(Some(mut error)) = answered {
            let details = error.details.take();
            let details = details.as_deref().map_or("", RawValue::get);
            self.send(&ToHost::Fail { call, error }, details.as_bytes());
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
        let arguments: Box<RawValue> = serde_json::from_slice(args)
            .map_err(|error| Code::InvalidArgs.error(error.to_string()))?;
        let mut request = CallToolRequest::new(CallToolRequestParams::new(name));
        request.extensions.insert(Arguments(arguments.into()));
        if self.is_remote() {
            // rmcp repeats some of them in headers.
            request.params.arguments = serde_json::from_slice(args).ok();
        }
        let request =
            peer.send_cancellable_request(request.into(), PeerRequestOptions::no_options());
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
        let result = response.unwrap_or(Err(ServiceError::TransportClosed));
        let result = verbatim::text_of(result.map_err(|error| self.failure(error))?);
        let result = result.ok_or_else(|| {
            Code::ToolFailed.error("the server answered with something other than a tool's result")
        })?;
        for (header, body) in results::frames(call, &result, self.load.max_result)? {
            self.send(&header, &body);
        }
        Ok(())
    }

    fn is_remote(&self) -> bool {
        self.load.code["url"].is_string()
    }

    fn failure(&self, error: ServiceError) -> Option<dsh_tool::CallError> {
        Some(match error {
            ServiceError::McpError(error) => {
                results::error(&error.message, error.data.as_ref().and_then(Value::as_str))
            }
            ServiceError::TransportClosed | ServiceError::TransportSend(_) if !self.is_remote() => {
                return None;
            }
            error => Code::PluginUnavailable
                .error(format!("its server failed: {}", dsh_http::cause(&error))),
        })
    }
}
