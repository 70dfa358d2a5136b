//! The task that owns a worker's process and pipes, from its start to its exit.

use std::io;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_os::{Pipes, Process, Writer};
use dsh_tool::Code;
use dsh_wire::ToWorker;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::sync::mpsc::UnboundedReceiver;

use super::handle::{Link, Outgoing};
use super::inbox::Inbox;
use super::table::Phase;
use super::ties::{Exit, LinkEvent};

/// How long to read on after the exit, if a process that left the group still holds the pipes.
const LAST_WORDS: Duration = Duration::from_millis(200);

pub(super) async fn run(
    inbox: Inbox,
    mut process: Process,
    Pipes { reader, writer, lifeline, output: printed }: Pipes,
    outgoing: UnboundedReceiver<Outgoing>,
    max_body: usize,
) {
    let (link, output, sink) = (inbox.link.clone(), inbox.output.clone(), inbox.sink.clone());
    let writing = tokio::spawn(write(outgoing, writer, lifeline));
    let mut reading =
        [tokio::spawn(read(inbox, reader, max_body)), tokio::spawn(output.clone().drain(printed))];
    let ending = match link.ending.run_until_cancelled(process.wait()).await {
        Some(ending) => ending,
        None => {
            process.kill();
            process.wait().await
        }
    };
    link.ending.cancel();
    let was = std::mem::replace(&mut link.table.lock().phase, Phase::Unloading);
    writing.abort();
    for task in &mut reading {
        let _ = tokio::time::timeout(LAST_WORDS, &mut *task).await;
        task.abort();
    }
    let exit = conclude(&link, was, &ending, &output.tail());
    sink(LinkEvent::Exited(link, exit));
}

async fn read(mut inbox: Inbox, socket: impl AsyncRead + Unpin, max_body: usize) {
    let mut socket = BufReader::with_capacity(32 << 10, socket);
    loop {
        match dsh_wire::read_async(&mut socket, max_body).await {
            Ok((message, body)) => inbox.receive(message, body).await,
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                return inbox.link.kill(format!("it wrote nonsense to dsh's socket ({error})"));
            }
            // The process's exit, not the end of the stream, is what marks a crash.
            Err(_) => return,
        }
        if socket.buffer().is_empty() {
            inbox.tell_news();
        }
        // Frames that are already buffered would otherwise never let another task run.
        tokio::task::consume_budget().await;
    }
}

/// Sends everything that is waiting in one write.
async fn write(
    mut outgoing: UnboundedReceiver<Outgoing>,
    mut socket: Writer,
    mut lifeline: impl AsyncWrite + Unpin,
) {
    let mut batch = Vec::new();
    // A failed write means that the worker is going. The lifeline stays open until it has gone.
    while outgoing.recv_many(&mut batch, 256).await > 0 {
        let mut bytes = Vec::new();
        for item in batch.drain(..) {
            let frame = match item {
                Outgoing::Frame(frame) => frame,
                Outgoing::Cancel(call) => {
                    let _ = lifeline.write_all(&call.to_le_bytes()).await;
                    dsh_wire::encode(&ToWorker::Cancel { call }, &[])
                }
            };
            match bytes.is_empty() {
                true => bytes = frame,
                false => bytes.extend(frame),
            }
        }
        let _ = socket.write_all(&bytes).await;
    }
}

/// Gives everyone who still waits on the worker the reason that it ended.
fn conclude(link: &Link, was: Phase, ending: &str, tail: &str) -> Exit {
    let mut table = link.table.lock();
    let ending = match table.kill_reason.take() {
        Some(reason) => format!("was stopped because {reason}"),
        None => ending.to_owned(),
    };
    let tail = if tail.is_empty() { String::new() } else { format!("; its last output:\n{tail}") };
    let applied = table.applied.take();
    let was_loaded = applied.is_none() && was != Phase::Applying;
    if let Some(applied) = applied {
        let error = Diagnostic::new(format!("it crashed while loading: its worker {ending}{tail}"));
        let _ = applied
            .send(Err(error.hint("look at the plugin's constructors and its `apply`").into()));
    }
    let reason = format!("{} {ending}{tail}", link.name);
    for (_, call) in table.calls.drain() {
        let _ = call.reply.send(Err(Code::PluginCrashed.error(&reason)));
    }
    table.overdue.clear();
    table.phase = Phase::Exited;
    drop(table);
    link.changed.notify_waiters();
    match was {
        Phase::Serving => Exit::Crashed(reason),
        _ if was_loaded && ending != dsh_os::CLEAN_EXIT => Exit::Unclean(ending),
        _ => Exit::Expected,
    }
}
