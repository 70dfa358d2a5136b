//! The worker, from its load to its end.

use std::io;
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::McpServer;
use dsh_os::{Channels, Confined};
use dsh_wire::{ToHost, ToWorker};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::bridge::Bridge;
use crate::callers::Caller;
use crate::connect::{self, Connection};
use crate::frames::Frames;
use crate::listing::Listing;

/// Runs until the plugin unloads or its server goes, and returns the exit status.
pub fn work(
    Channels { mut socket, lifeline }: Channels,
    confined: Option<Confined>,
) -> io::Result<u8> {
    lifeline.watch(|_| {});
    let (ToWorker::Load(load), _) = dsh_wire::read(&mut socket)? else { return Ok(2) };
    let server: McpServer = serde_json::from_value(load.code.clone())?;
    let runtime = dsh_os::runtime()?;
    let _entered = runtime.enter();
    let bridge = Arc::new(Bridge::new(Frames::new(socket)?, load));
    let frames = exchange_frames(&bridge);
    let status = runtime.block_on(async {
        let mut listing = Listing::new(server.clone());
        let started = async {
            let client = bridge.resident().await.unwrap_or_default();
            let connection = connect::connect(&bridge, &server, confined.as_ref()).await?;
            tokio::spawn(bridge.clone().follow_resident(connection.peer().clone(), client));
            listing.refresh(&bridge, connection.peer()).await?;
            bridge.roots.settle().await;
            Ok(connection)
        };
        // Just ahead of the host's deadline, which would blame an `apply` that this has not got.
        let limit = bridge.load.apply_ms;
        match timeout(Duration::from_millis(limit / 10 * 9), started)
            .await
            .unwrap_or_else(|_| Err(too_slow(limit)))
        {
            Ok(connection) => serve(&bridge, connection, listing, frames).await,
            Err(failure) => {
                bridge.send(&bridge.bearer.not_loaded(failure), &[]);
                Ok(None)
            }
        }
    });
    bridge.frames.flush();
    runtime.block_on(bridge.bearer.settle());
    runtime.shutdown_background();
    status?.map_or(Ok(0), dsh_os::end_like)
}

/// Gives the frames for `serve`. The outcomes of requests go straight to whoever waits for them, since a
/// server may ask something of a client while it starts.
fn exchange_frames(bridge: &Arc<Bridge>) -> mpsc::UnboundedReceiver<(ToWorker, Vec<u8>)> {
    let ((inbox, frames), writer, reader) =
        (mpsc::unbounded_channel(), bridge.clone(), bridge.clone());
    tokio::spawn(async move { writer.frames.keep_flushing().await });
    tokio::spawn(async move {
        let take = |header, body| match header {
            ToWorker::Done { request } => reader.take_outcome(request, body),
            header => drop(inbox.send((header, body))),
        };
        reader.frames.receive(take).await
    });
    frames
}

fn too_slow(limit: u64) -> Diagnostic {
    Diagnostic::new(format!("its MCP server did not start within {limit} ms"))
        .hint("check that it speaks MCP, or raise `limits.applyMs` with `dsh profile set`")
}

/// Gives how the server has ended, if it has by itself.
async fn serve(
    bridge: &Arc<Bridge>,
    mut connection: Connection,
    listing: Listing,
    mut frames: mpsc::UnboundedReceiver<(ToWorker, Vec<u8>)>,
) -> io::Result<Option<ExitStatus>> {
    bridge.send(&ToHost::Ready, &[]);
    let (peer, targets) = (connection.peer().clone(), listing.targets());
    let following = tokio::spawn(listing.follow(bridge.clone(), peer.clone()));
    loop {
        let frame = tokio::select! {
            biased;
            frame = frames.recv() => frame,
            status = connection.ended() => return status.map(Some),
        };
        match frame {
            Some((ToWorker::Invoke { call, handler, session, client, .. }, args)) => {
                let (target, cancel) =
                    (targets.lock().get(&handler).cloned(), CancellationToken::new());
                bridge.calls.lock().insert(call, cancel.clone());
                let caller = Arc::new(Caller { call, handler, client, session });
                // Boxed, so that spawning does not copy the whole future about.
                tokio::spawn(Box::pin(bridge.clone().call(
                    peer.clone(),
                    caller,
                    target,
                    args,
                    cancel,
                )));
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
    Ok(None)
}
