//! An MCP server as a plugin. This worker speaks the wire protocol to its host and MCP to the
//! server, so the host treats it as any other plugin.

mod child;
mod connect;
mod listing;
mod remote;
mod results;

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::McpServer;
use dsh_os::{Channels, Sandbox, Socket};
use dsh_tool::{Code, Progress};
use dsh_wire::{Load, ToHost, ToWorker};
use parking_lot::Mutex;
use rmcp::model::{
    CallToolRequest, CallToolRequestParams, ClientConfig, Implementation,
    ProgressNotificationParam, ProgressToken, ServerResult,
};
use rmcp::service::{NotificationContext, PeerRequestOptions};
use rmcp::{ClientHandler, Peer, RoleClient, ServiceError};
use tokio::sync::{Notify, mpsc};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use connect::Connection;
use listing::Listing;

/// What the tasks of a bridge share.
struct Bridge {
    socket: Mutex<Socket>,
    load: Box<Load>,
    calls: Mutex<HashMap<u64, CancellationToken>>,
    /// The call that each progress token stands for.
    watched: Mutex<HashMap<ProgressToken, u64>>,
    list_changed: Notify,
}

/// Runs until the plugin unloads or its server goes, and returns the exit status.
pub fn work(
    Channels { mut socket, lifeline }: Channels,
    sandbox: Option<Sandbox>,
) -> io::Result<u8> {
    lifeline.watch(|_| {});
    let (ToWorker::Load(load), _) = dsh_wire::read(&mut socket)? else { return Ok(2) };
    let server: McpServer = serde_json::from_value(load.code.clone())?;
    let (inbox, frames) = mpsc::unbounded_channel();
    let mut reader = io::BufReader::new(socket.try_clone()?);
    std::thread::spawn(move || {
        while dsh_wire::read(&mut reader).is_ok_and(|frame| inbox.send(frame).is_ok()) {}
    });
    let bridge = Arc::new(Bridge {
        socket: Mutex::new(socket),
        load,
        calls: Mutex::default(),
        watched: Mutex::default(),
        list_changed: Notify::new(),
    });
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let status = runtime.block_on(async {
        let mut listing = Listing::new(server.prefix.clone());
        let started = async {
            let connection = connect::connect(&bridge, &server, sandbox.as_ref()).await?;
            listing.refresh(&bridge, connection.peer()).await.map(|()| connection)
        };
        // Just ahead of the host's deadline, which would blame an `apply` that this has not got.
        let limit = bridge.load.apply_ms;
        match timeout(Duration::from_millis(limit / 10 * 9), started)
            .await
            .unwrap_or_else(|_| Err(too_slow(limit)))
        {
            Ok(connection) => serve(&bridge, connection, listing, frames).await,
            Err(Diagnostic { message, hint, .. }) => {
                bridge.send(&ToHost::LoadFailed { reason: message, hint }, &[]);
                Ok(0)
            }
        }
    });
    runtime.shutdown_background();
    status
}

fn too_slow(limit: u64) -> Diagnostic {
    Diagnostic::new(format!("its MCP server did not start within {limit} ms"))
        .hint("check that it speaks MCP; if it is only slow, raise `limits.applyMs` in the profile")
}

async fn serve(
    bridge: &Arc<Bridge>,
    mut connection: Connection,
    listing: Listing,
    mut frames: mpsc::UnboundedReceiver<(ToWorker, Vec<u8>)>,
) -> io::Result<u8> {
    bridge.send(&ToHost::Ready, &[]);
    let (peer, names) = (connection.peer().clone(), listing.names());
    tokio::spawn(listing.follow(bridge.clone(), peer.clone()));
    loop {
        let frame = tokio::select! {
            frame = frames.recv() => frame,
            status = connection.ended() => return status,
        };
        match frame {
            Some((ToWorker::Invoke { call, handler, .. }, args)) => {
                let (name, cancel) =
                    (names.lock().get(&handler).cloned(), CancellationToken::new());
                bridge.calls.lock().insert(call, cancel.clone());
                tokio::spawn(bridge.clone().call(peer.clone(), call, name, args, cancel));
            }
            Some((ToWorker::Cancel { call }, _)) => {
                bridge.calls.lock().get(&call).iter().for_each(|cancel| cancel.cancel());
                bridge.send(&ToHost::Ended { call }, &[]);
            }
            Some((ToWorker::Unload, _)) | None => break,
            Some(_) => {}
        }
    }
    connection.close().await;
    Ok(0)
}

impl Bridge {
    fn send(&self, message: &ToHost, body: &[u8]) {
        let _ = io::Write::write_all(&mut *self.socket.lock(), &dsh_wire::encode(message, body));
    }

    fn warn(&self, text: String) {
        self.send(&ToHost::Log { level: dsh_abi::LOG_WARN, text }, &[]);
    }

    async fn call(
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

/// Hears what the server says unasked.
struct Listener(Arc<Bridge>);

impl ClientHandler for Listener {
    fn get_info(&self) -> ClientConfig {
        let mut info = ClientConfig::default();
        info.client_info = Implementation::new("dsh", env!("CARGO_PKG_VERSION"));
        info
    }

    async fn on_progress(
        &self,
        report: ProgressNotificationParam,
        _: NotificationContext<RoleClient>,
    ) {
        let Some(call) = self.0.watched.lock().get(&report.progress_token).copied() else { return };
        let message = format!("{:.1000}", report.message.unwrap_or_default());
        let progress =
            Progress { done: report.progress, total: report.total.unwrap_or(0.0), message };
        self.0.send(&ToHost::Progress { call, progress }, &[]);
    }

    async fn on_tool_list_changed(&self, _: NotificationContext<RoleClient>) {
        self.0.list_changed.notify_one();
    }
}
