//! The task that owns a worker's process and pipes, from its start to its exit.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_os::{Pipes, Process, Writer};
use dsh_tool::Code;
use dsh_wire::ToWorker;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::sync::mpsc::UnboundedReceiver;

use super::inbox::Inbox;
use super::output::Output;
use super::{Phase, Worker};
use crate::Event;
use crate::supervisor::Message;

/// How long to read on after the exit, if a process that left the group still holds the pipes.
const LAST_WORDS: Duration = Duration::from_millis(200);

pub(super) enum Outgoing {
    Frame(Vec<u8>),
    Cancel(u64),
}

pub(super) async fn run(
    worker: Arc<Worker>,
    mut process: Process,
    Pipes { reader, writer, lifeline, output: printed }: Pipes,
    outgoing: UnboundedReceiver<Outgoing>,
    max_body: usize,
) {
    let output = Arc::new(Output::new(worker.host.clone(), worker.recipe.clone()));
    let writing = tokio::spawn(write(outgoing, writer, lifeline));
    let mut reading = [
        tokio::spawn(read(Inbox::new(worker.clone(), output.clone()), reader, max_body)),
        tokio::spawn(output.clone().drain(printed)),
    ];
    let ending = match worker.killed.run_until_cancelled(process.wait()).await {
        Some(ending) => ending,
        None => {
            process.kill();
            process.wait().await
        }
    };
    let was = std::mem::replace(&mut worker.table.lock().phase, Phase::Unloading);
    writing.abort();
    for task in &mut reading {
        let _ = tokio::time::timeout(LAST_WORDS, &mut *task).await;
        task.abort();
    }
    conclude(&worker, was, &ending, &output.tail());
}

async fn read(inbox: Inbox, socket: impl AsyncRead + Unpin, max_body: usize) {
    let mut socket = BufReader::with_capacity(32 << 10, socket);
    loop {
        match dsh_wire::read_async(&mut socket, max_body).await {
            Ok((message, body)) => inbox.receive(message, body),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                return inbox.worker.kill(format!("it wrote nonsense to dsh's socket ({error})"));
            }
            // The process's exit, not the end of the stream, is what marks a crash.
            Err(_) => return,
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
fn conclude(worker: &Arc<Worker>, was: Phase, ending: &str, tail: &str) {
    let plugin = worker.plugin().clone();
    let mut table = worker.table.lock();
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
    let reason = format!("{plugin} {ending}{tail}");
    for (_, call) in table.calls.drain() {
        let _ = call.reply.send(Err(Code::PluginCrashed.error(&reason)));
    }
    table.overdue.clear();
    table.phase = Phase::Exited;
    drop(table);
    worker.changed.notify_waiters();
    if was_loaded && was != Phase::Serving && ending != dsh_os::CLEAN_EXIT {
        worker.host.emit(Event::BadUnload { plugin, ending });
    }
    let crash = (was == Phase::Serving).then_some(reason);
    worker.host.tell(Message::Exited { worker: worker.clone(), crash });
}
