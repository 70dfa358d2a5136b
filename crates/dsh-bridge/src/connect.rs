//! Opens an MCP session with a command or a URL, and watches for its end.

use std::io;
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::McpServer;
use dsh_os::Confined;
use rmcp::model::ProtocolVersion;
use rmcp::service::{
    ClientInitializeError, ClientLifecycleMode, RunningService, serve_client_with_lifecycle,
};
use rmcp::transport::StreamableHttpClientTransport;
use rmcp::transport::streamable_http_client::StreamableHttpClientTransportConfig;
use rmcp::{Peer, RoleClient};
use tokio::time::timeout;

use crate::bridge::Bridge;
use crate::child::Child;
use crate::listener::Listener;
use crate::post;
use crate::remote::Remote;

/// How long a session gets to close, and a server that has failed to show why.
const LAST_WORDS: Duration = Duration::from_millis(500);
const CALLS_AT_ONCE: usize = 256;

type Session = RunningService<RoleClient, Listener>;

pub(crate) struct Connection {
    session: Session,
    child: Option<Child>,
}

pub(crate) async fn connect(
    bridge: &Arc<Bridge>,
    server: &McpServer,
    confined: Option<&Confined>,
) -> Result<Connection> {
    let stateless = || {
        let preferred_versions = vec![ProtocolVersion::V_2026_07_28];
        open(bridge, server, confined, ClientLifecycleMode::Discover { preferred_versions })
    };
    // A server without sessions can tell of changes only in the newest revision.
    if server.url.is_some()
        && let Ok(Ok((Ok(session), child))) =
            timeout(Duration::from_millis(bridge.load.apply_ms / 3), stateless()).await
    {
        return Ok(Connection { session, child });
    }
    // A command gets the handshake first, since some die of a request that they don't know.
    let mut attempt = open(bridge, server, confined, ClientLifecycleMode::Initialize).await?;
    if matches!(attempt.0, Err(ClientInitializeError::JsonRpcError(_))) {
        let second = stateless().await?;
        attempt = if second.0.is_ok() { second } else { attempt };
    }
    let hint = "check that the server works on its own, and that it speaks MCP";
    match attempt {
        (Ok(session), child) => Ok(Connection { session, child }),
        (Err(error), child) => {
            let fault = async { timeout(LAST_WORDS, child?.fault()).await.ok() };
            let cause = fault.await.unwrap_or_else(|| format!("failed: {:.500}", cause(&error)));
            Err(Diagnostic::new(format!("its MCP server {cause}")).hint(hint))
        }
    }
}

fn cause(error: &ClientInitializeError) -> String {
    match error {
        // rmcp does not give this one as a source.
        ClientInitializeError::TransportError { error, .. } => dsh_http::cause(error),
        error => dsh_http::cause(error),
    }
}

async fn open(
    bridge: &Arc<Bridge>,
    server: &McpServer,
    confined: Option<&Confined>,
    mode: ClientLifecycleMode,
) -> Result<(Result<Session, ClientInitializeError>, Option<Child>)> {
    let listener = Listener(bridge.clone());
    // Attachments come in base64.
    let max_message = bridge.load.max_result.saturating_mul(2).max(16 << 20);
    let Some(url) = &server.url else {
        let (child, lines) = Child::start(server, confined, max_message)?;
        return Ok((serve_client_with_lifecycle(listener, lines, mode).await, Some(child)));
    };
    let mut config = StreamableHttpClientTransportConfig::with_uri(url.as_str())
        .max_concurrent_requests(CALLS_AT_ONCE);
    for (name, text) in &server.headers {
        let header = name.parse().ok().zip(text.resolve()?.parse().ok());
        config.custom_headers.extend([
            header.ok_or_else(|| Diagnostic::new(format!("the header {name} is malformed")))?
        ]);
    }
    let client = dsh_http::client(&url.parse().map_err(Diagnostic::new)?, post::redirects())?;
    let remote = Remote { bridge: bridge.clone(), client, max_message, lost: Arc::default() };
    let transport = StreamableHttpClientTransport::with_client(remote, config);
    Ok((serve_client_with_lifecycle(listener, transport, mode).await, None))
}

impl Connection {
    pub fn peer(&self) -> &Peer<RoleClient> {
        self.session.peer()
    }

    /// Waits for the server to go by itself.
    pub async fn ended(&mut self) -> io::Result<ExitStatus> {
        match &mut self.child {
            Some(child) => child.ended().await,
            None => std::future::pending().await,
        }
    }

    pub async fn close(self) {
        let _ = timeout(LAST_WORDS, self.session.cancel()).await;
        if let Some(child) = self.child {
            child.stop().await;
        }
    }
}
