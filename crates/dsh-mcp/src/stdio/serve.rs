//! The server on stdio, from its first line to its last write.

use std::io;
use std::time::Duration;

use dsh_host::Host;
use rmcp::RoleServer;
use rmcp::model::{ClientJsonRpcMessage, ServerJsonRpcMessage};
use rmcp::service::serve_directly;
use rmcp::transport::Transport;
use tokio::io::{AsyncWrite, AsyncWriteExt, BufReader, BufWriter};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::reader::Reader;
use crate::server::Server;

/// How many answers may wait for the client before its requests are no longer read.
const BACKLOG: usize = 16_384;
/// How long a client gets to take its last answers.
const LAST_WRITES: Duration = Duration::from_secs(5);

/// Serves until stdin closes or `stop` completes, then drains and closes the host.
pub async fn serve_stdio(host: &Host, stop: impl Future<Output = ()>) -> io::Result<()> {
    let (input, output, _mode) = dsh_os::stdio()?;
    let (stopping, requests) = (CancellationToken::new(), TaskTracker::new());
    let (outgoing, lines) = mpsc::channel(BACKLOG);
    let (messages, incoming) = mpsc::channel(64);
    let server = Server::new(host.clone(), stopping.clone(), false);
    let service =
        serve_directly(server.clone(), Lines { incoming, outgoing: outgoing.clone() }, None);
    let mut writing = tokio::spawn(write(lines, output));

    let reader = Reader {
        server,
        peer: service.peer().clone(),
        messages: messages.clone(),
        outgoing,
        requests: requests.clone(),
        calls: Default::default(),
    };
    tokio::select! {
        _ = reader.run(BufReader::with_capacity(64 << 10, input)) => {}
        () = messages.closed() => {}
        _ = &mut writing => {}
        () = stop => {}
    }
    stopping.cancel();
    requests.close();
    host.close_after(requests.wait()).await;
    // Only now does rmcp see the end of input, so whatever a call has to say is still sent.
    drop(messages);
    let flushed = async {
        let _ = service.waiting().await;
        if !writing.is_finished() {
            let _ = writing.await;
        }
    };
    let _ = tokio::time::timeout(LAST_WRITES, flushed).await;
    Ok(())
}

/// Sends everything that is waiting in one write.
async fn write(
    mut lines: mpsc::Receiver<Vec<u8>>,
    output: impl AsyncWrite + Unpin,
) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(64 << 10, output);
    let mut batch = Vec::new();
    while lines.recv_many(&mut batch, 256).await > 0 {
        for line in batch.drain(..) {
            output.write_all(&line).await?;
            output.write_all(b"\n").await?;
        }
        output.flush().await?;
    }
    Ok(())
}

/// What rmcp takes for the transport.
struct Lines {
    incoming: mpsc::Receiver<ClientJsonRpcMessage>,
    outgoing: mpsc::Sender<Vec<u8>>,
}

impl Transport<RoleServer> for Lines {
    type Error = io::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        let (outgoing, line) = (self.outgoing.clone(), serde_json::to_vec(&message));
        async move { outgoing.send(line?).await.map_err(|_| io::ErrorKind::BrokenPipe.into()) }
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        self.incoming.recv().await
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}
