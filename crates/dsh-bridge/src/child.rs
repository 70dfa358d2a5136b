//! A server that is a command. Unlike rmcp's transport for one, this says what went wrong with it.

use std::io;
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::McpServer;
use dsh_os::{Confined, Descendants};
use dsh_tool::json::size;
use dsh_wire::read_line;
use rmcp::RoleClient;
use rmcp::model::{ClientJsonRpcMessage, RequestId, ServerJsonRpcMessage, ServerResult};
use rmcp::transport::Transport;
use serde::Deserialize;
use serde::de::IgnoredAny;
use tokio::io::{AsyncWriteExt, BufReader};
use tokio::process::{ChildStdin, ChildStdout, Command};
use tokio::sync::{Mutex, mpsc};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::verbatim;

/// A banner is forgiven. This many lines in a row are something other than an MCP server.
const MAX_JUNK: usize = 100;
const EXIT_LAG: Duration = Duration::from_millis(200);
/// How long a server gets to exit, after each of the two ways of asking it to.
const EXIT_TIME: Duration = Duration::from_secs(1);

pub(crate) struct Child {
    process: tokio::process::Child,
    /// Ends with what is wrong with the server's stdout.
    reading: JoinHandle<String>,
}

pub(crate) struct Lines {
    incoming: mpsc::Receiver<ServerJsonRpcMessage>,
    stdin: Arc<Mutex<Option<ChildStdin>>>,
    /// Whoever has `stdin` next writes all of these.
    unsent: Arc<parking_lot::Mutex<Vec<u8>>>,
}

impl Child {
    pub fn start(
        server: &McpServer,
        confined: Option<&Confined>,
        max_line: usize,
    ) -> Result<(Self, Lines)> {
        let program = server.command.as_deref().unwrap_or_default();
        let mut command = Command::new(program);
        command.args(&server.args).current_dir(server.cwd.as_deref().unwrap_or("."));
        for (name, text) in &server.env {
            command.env(name, text.resolve()?);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true);
        let prepared = confined.map_or(Ok(()), |it| it.prepare(command.as_std_mut()));
        let mut process = prepared.and_then(|()| command.spawn()).map_err(|error| {
            Diagnostic::new(format!("cannot run its MCP server `{program}`: {error}"))
                .hint("install it, or correct the command")
        })?;
        let (stdin, stdout) =
            (process.stdin.take(), process.stdout.take().expect("stdout is piped"));
        let (messages, incoming) = mpsc::channel(64);
        let reading = tokio::spawn(read(stdout, messages, max_line));
        let lines = Lines { incoming, stdin: Arc::new(Mutex::new(stdin)), unsent: Arc::default() };
        Ok((Self { process, reading }, lines))
    }

    /// Ends a server whose stdin is closed: by waiting, then by a signal, then by force.
    pub async fn stop(mut self) {
        if timeout(EXIT_TIME, self.process.wait()).await.is_ok() {
            return;
        }
        drop(Descendants::of(self.process.id()));
        let gone = async {
            let _ = self.process.wait().await;
            // A launcher such as `npx` may end ahead of the server that it started.
            if !self.reading.is_finished() {
                let _ = (&mut self.reading).await;
            }
        };
        if timeout(EXIT_TIME, gone).await.is_err() {
            let _ = self.process.kill().await;
        }
    }

    /// Waits for the server to exit, or to become unusable while it runs.
    async fn end(&mut self) -> Result<ExitStatus, String> {
        tokio::select! {
            Ok(status) = self.process.wait() => Ok(status),
            fault = &mut self.reading => {
                let status = timeout(EXIT_LAG, self.process.wait()).await.ok().and_then(Result::ok);
                let fault = fault.unwrap_or_default();
                status.filter(|_| fault == CLOSED).ok_or(fault)
            }
        }
    }

    pub async fn fault(mut self) -> String {
        self.end()
            .await
            .map_or_else(|fault| fault, |status| format!("ended before it was ready ({status})"))
    }

    pub async fn ended(&mut self) -> io::Result<ExitStatus> {
        self.end().await.map_err(|fault| io::Error::other(format!("the MCP server {fault}")))
    }
}

const CLOSED: &str = "closed its stdout";

async fn read(
    stdout: ChildStdout,
    messages: mpsc::Sender<ServerJsonRpcMessage>,
    max_line: usize,
) -> String {
    let (mut stdout, mut junk) = (BufReader::with_capacity(64 << 10, stdout), 0);
    while let Some(line) = read_line(&mut stdout, max_line).await {
        if line.len() > max_line {
            return format!("sent a message past the limit of {}", size(max_line));
        }
        if let Some(message) = verbatim::read(&line).ok().or_else(|| salvage(&line)) {
            junk = 0;
            let _ = messages.send(message).await;
            continue;
        }
        let text = String::from_utf8_lossy(&line);
        let shown = format!("{:.200}", text.trim_end());
        // Any of the calls could be waiting for this one.
        if text.starts_with('{')
            && text.contains(r#""jsonrpc""#)
            && (text.contains(r#""result""#) || text.contains(r#""error""#))
            && let Err(error) = serde_json::from_slice::<IgnoredAny>(&line)
        {
            return format!("sent a message that is not JSON: {error}");
        }
        junk += 1;
        if junk == MAX_JUNK {
            return format!("prints what is not MCP: {shown}");
        }
        eprintln!("not MCP: {shown}");
    }
    CLOSED.into()
}

/// As little of a reply as tells whose it is.
#[derive(Deserialize)]
struct Envelope {
    #[serde(rename = "jsonrpc")]
    _version: IgnoredAny,
    id: RequestId,
    method: Option<IgnoredAny>,
}

/// The reply at the end of a line, or else an error for its request, if it cannot be read.
fn salvage(line: &[u8]) -> Option<ServerJsonRpcMessage> {
    let starts = (0..line.len()).filter(|&start| line[start] == b'{');
    starts.take(MAX_JUNK).map(|start| &line[start..]).find_map(|reply| {
        // A request here is one of ours, which the server has logged.
        let Envelope { id, method: None, .. } = serde_json::from_slice(reply).ok()? else {
            return None;
        };
        let message = verbatim::read(reply).unwrap_or_else(|error| verbatim::unreadable(id, error));
        // A result that is not MCP's is another service's, which the server has logged.
        let is_foreign = matches!(&message, ServerJsonRpcMessage::Response(reply)
            if matches!(reply.result, ServerResult::CustomResult(_)));
        (!is_foreign).then_some(message)
    })
}

impl Transport<RoleClient> for Lines {
    type Error = io::Error;

    fn send(
        &mut self,
        message: ClientJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        let (stdin, unsent) = (self.stdin.clone(), self.unsent.clone());
        let queued = verbatim::write(&message).map(|line| {
            let mut unsent = unsent.lock();
            unsent.extend(line);
            unsent.push(b'\n');
        });
        async move {
            queued?;
            let mut stdin = stdin.lock().await;
            let lines = std::mem::take(&mut *unsent.lock());
            stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(&lines).await
        }
    }

    async fn receive(&mut self) -> Option<ServerJsonRpcMessage> {
        self.incoming.recv().await
    }

    async fn close(&mut self) -> io::Result<()> {
        self.stdin.lock().await.take();
        Ok(())
    }
}
