//! The server on stdio, from its first line to its last write.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use dsh_host::{Account, Host};
use rmcp::RoleServer;
use rmcp::model::{ClientJsonRpcMessage, ServerJsonRpcMessage};
use rmcp::service::serve_directly;
use rmcp::transport::Transport;
use tokio::io::{AsyncWrite, AsyncWriteExt, BufReader};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::reader::{Reader, counted};
use crate::pieces::Pieces;
use crate::server::Server;

/// How many answers may wait for the client before its requests are no longer read.
const BACKLOG: usize = 16_384;
/// A line of more bytes than this may be passed.
const LONG: usize = 1 << 20;
/// How long a client gets to take its last answers.
const LAST_WRITES: Duration = Duration::from_secs(5);

/// Serves until stdin closes or `stop` completes, then drains and closes the host.
pub async fn serve_stdio(host: &Host, stop: impl Future<Output = ()>) -> io::Result<()> {
    let (input, output, _mode) = dsh_os::stdio()?;
    let (stopping, requests) = (CancellationToken::new(), TaskTracker::new());
    let (outgoing, lines) = mpsc::channel(BACKLOG);
    let (messages, incoming) = mpsc::channel(64);
    let server = Server::new(host.clone(), stopping.clone(), None);
    let passing = host.budget().open_account();
    let transport = Lines { incoming, outgoing: outgoing.clone(), account: passing.clone() };
    let service = serve_directly(server.clone(), transport, None);
    let mut writing = tokio::spawn(write(lines, output));

    let reader = Reader {
        server,
        peer: service.peer().clone(),
        messages: messages.clone(),
        outgoing,
        passing,
        standing: host.budget().open_account(),
        requests: requests.clone(),
        running: Default::default(),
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

/// Short lines that are waiting go in one write, and a long one in many. They pass the long ones, so
/// that a reply waits behind one of those at most.
async fn write(
    mut lines: mpsc::Receiver<Pieces>,
    mut output: impl AsyncWrite + Unpin,
) -> io::Result<()> {
    let (mut batch, mut long, mut chunk) = (Vec::new(), VecDeque::new(), Vec::new());
    loop {
        if long.is_empty() || !lines.is_empty() {
            lines.recv_many(&mut batch, 256).await;
        }
        long.extend(batch.extract_if(.., |line| line.bytes() > LONG));
        batch.extend(long.pop_front());
        if batch.is_empty() {
            return Ok(());
        }
        for mut line in batch.drain(..) {
            while line.fill(&mut chunk) {
                output.write_all(&chunk).await?;
                chunk.clear();
            }
            chunk.push(b'\n');
        }
        output.write_all(&chunk).await?;
        output.flush().await?;
        chunk.clear();
    }
}

/// What rmcp takes for the transport.
struct Lines {
    incoming: mpsc::Receiver<ClientJsonRpcMessage>,
    outgoing: mpsc::Sender<Pieces>,
    account: Account,
}

impl Transport<RoleServer> for Lines {
    type Error = io::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        let (outgoing, account) = (self.outgoing.clone(), self.account.clone());
        let line = serde_json::to_string(&message).map(|line| counted(line, &account));
        async move {
            outgoing.send(line?).await.map_err(|_| io::ErrorKind::BrokenPipe)?;
            // A call sends its next report only after this one.
            account.settled().await;
            Ok(())
        }
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        self.incoming.recv().await
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn short_lines_pass_long_ones_and_each_kind_keeps_its_order() {
        let (outgoing, lines) = mpsc::channel(4);
        let [a, b, c, d] = [("a", LONG + 1), ("b", LONG + 1), ("c", 1), ("d", 1)]
            .map(|(letter, length)| letter.repeat(length));
        for line in [&a, &c, &b, &d] {
            assert!(outgoing.try_send(line.clone().into()).is_ok());
        }
        drop(outgoing);
        let mut written = Vec::new();
        write(lines, &mut written).now_or_never().unwrap().unwrap();
        assert!(written == format!("{c}\n{d}\n{a}\n{b}\n").as_bytes());
    }
}
