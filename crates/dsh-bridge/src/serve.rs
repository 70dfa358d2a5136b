//! The worker, from its load to its end.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::McpServer;
use dsh_os::{Channels, Confined};
use dsh_wire::{ToHost, ToWorker};
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::bridge::Bridge;
use crate::connect::{self, Connection};
use crate::listing::Listing;

/// Runs until the plugin unloads or its server goes, and returns the exit status.
pub fn work(
    Channels { mut socket, lifeline }: Channels,
    confined: Option<Confined>,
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
            let connection = connect::connect(&bridge, &server, confined.as_ref()).await?;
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
        .hint("check that it speaks MCP, or raise `limits.applyMs` with `dsh profile set`")
}

async fn serve(
    bridge: &Arc<Bridge>,
    mut connection: Connection,
    listing: Listing,
    mut frames: mpsc::UnboundedReceiver<(ToWorker, Vec<u8>)>,
) -> io::Result<u8> {
    bridge.send(&ToHost::Ready, &[]);
    let (peer, names) = (connection.peer().clone(), listing.names());
    let following = tokio::spawn(listing.follow(bridge.clone(), peer.clone()));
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
                if let Some(cancel) = bridge.calls.lock().get(&call) {
                    cancel.cancel();
                }
                bridge.send(&ToHost::Ended { call }, &[]);
            }
            Some((ToWorker::Unload, _)) | None => break,
            Some(_) => {}
        }
    }
    // A list that is on its way would be reported as lost.
    following.abort();
    connection.close().await;
    Ok(0)
}
