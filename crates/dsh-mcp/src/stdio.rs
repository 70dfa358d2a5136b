//! JSON-RPC over stdin and stdout, a message to a line. Unlike rmcp's own transport it answers a
//! bad line with an error and reads on, bounds a line's length, and needs no extra thread.

use std::io;
use std::time::Duration;

use dsh_host::Host;
use dsh_tool::json;
use dsh_wire::read_line;
use rmcp::model::{ClientJsonRpcMessage, ErrorCode, GetExtensions, ServerJsonRpcMessage};
use rmcp::transport::Transport;
use rmcp::{RoleServer, serve_server};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncBufRead, AsyncWrite, AsyncWriteExt, BufReader, BufWriter};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::direct::Direct;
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
    let server = Server::new(host.clone(), stopping.clone(), None);
    let direct = Direct {
        host: host.clone(),
        has_plain_calls: server.has_plain_calls.clone(),
        outgoing: outgoing.clone(),
        requests: requests.clone(),
        running: Default::default(),
    };
    let transport = Lines { incoming, outgoing: outgoing.clone(), has_asked: false };
    let serving =
        tokio::spawn(async { serve_server(server, transport).await.ok()?.waiting().await.ok() });
    let mut writing = tokio::spawn(write(lines, output));

    let reader = Reader { host, messages: &messages, outgoing, requests: &requests, direct };
    tokio::select! {
        _ = reader.run(BufReader::with_capacity(64 << 10, input)) => {}
        () = messages.closed() => {}
        _ = &mut writing => {}
        () = stop => {}
    }
    stopping.cancel();
    requests.close();
    host.close_after(requests.wait()).await;
    // Only now does rmcp see the end of input, so every call has an answer for it to send.
    drop(messages);
    let flushed = async {
        let _ = serving.await;
        if !writing.is_finished() {
            let _ = writing.await;
        }
    };
    let _ = tokio::time::timeout(LAST_WRITES, flushed).await;
    Ok(())
}

struct Reader<'a> {
    host: &'a Host,
    messages: &'a mpsc::Sender<ClientJsonRpcMessage>,
    outgoing: mpsc::Sender<Vec<u8>>,
    /// Counts each request from here until its handler ends.
    requests: &'a TaskTracker,
    direct: Direct,
}

impl Reader<'_> {
    async fn run(self, mut input: impl AsyncBufRead + Unpin) -> Option<()> {
        loop {
            let limit = max_message(self.host);
            let mut line = read_line(&mut input, limit).await?;
            let room = self.outgoing.reserve().await.ok()?;
            if line.len() > limit {
                let refusal = format!("a message may not exceed {}", json::size(limit));
                room.send(error_line(Value::Null, ErrorCode::INVALID_REQUEST, refusal));
                while !line.ends_with(b"\n") {
                    line = read_line(&mut input, 64 << 10).await?;
                }
                continue;
            }
            if self.direct.take(&line) {
                continue;
            }
            match parse(&line) {
                Ok(Some(message)) => self.forward(message).await?,
                Ok(None) => {}
                Err(refusal) => room.send(refusal),
            }
        }
    }

    async fn forward(&self, mut message: ClientJsonRpcMessage) -> Option<()> {
        self.direct.cancel_if_told(&message);
        if let ClientJsonRpcMessage::Request(request) = &mut message {
            request.request.extensions_mut().insert(self.requests.token());
        }
        self.messages.send(message).await.ok()
    }
}

/// Roomy, so that arguments a little too large get the pipeline's error, with their id.
pub(crate) fn max_message(host: &Host) -> usize {
    2 * host.limits().args_bytes().max(1 << 20)
}

/// Gives the message, nothing if it needs no handling, or the line that refuses it.
fn parse(line: &[u8]) -> Result<Option<ClientJsonRpcMessage>, Vec<u8>> {
    #[derive(Deserialize)]
    struct Envelope {
        id: Option<Value>,
    }

    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
    if line.is_empty() {
        return Ok(None);
    }
    let id = || serde_json::from_slice(line).ok().and_then(|envelope: Envelope| envelope.id);
    let cause = match serde_json::from_slice(line) {
        Ok(ClientJsonRpcMessage::Notification(_)) if id().is_some() => None,
        Ok(message) => return Ok(Some(message)),
        Err(error) => Some(error).filter(|error| !error.is_data()),
    };
    let id = id().filter(|id| line.starts_with(b"{") && (id.is_string() || id.is_number()));
    let (code, message) = match cause {
        Some(error) => (ErrorCode::PARSE_ERROR, format!("cannot read the message: {error}")),
        None => (ErrorCode::INVALID_REQUEST, "this is not a valid JSON-RPC 2.0 request".into()),
    };
    Err(error_line(id.unwrap_or_default(), code, message))
}

fn error_line(id: Value, code: ErrorCode, message: String) -> Vec<u8> {
    let error =
        json!({ "jsonrpc": "2.0", "id": id, "error": { "code": code, "message": message } });
    error.to_string().into_bytes()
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

struct Lines {
    incoming: mpsc::Receiver<ClientJsonRpcMessage>,
    outgoing: mpsc::Sender<Vec<u8>>,
    has_asked: bool,
}

impl Transport<RoleServer> for Lines {
    type Error = io::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        self.has_asked |= matches!(message, ServerJsonRpcMessage::Request(_));
        let (outgoing, line) = (self.outgoing.clone(), serde_json::to_vec(&message));
        async move { outgoing.send(line?).await.map_err(|_| io::ErrorKind::BrokenPipe.into()) }
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        loop {
            match self.incoming.recv().await? {
                // It answers nothing, and before the handshake it would end the service.
                ClientJsonRpcMessage::Response(_) | ClientJsonRpcMessage::Error(_)
                    if !self.has_asked => {}
                message => return Some(message),
            }
        }
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}
