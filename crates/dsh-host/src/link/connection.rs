//! The task that owns a worker's process and pipes, from its start to its exit.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_os::{Pipes, Process, Writer, spin};
use dsh_tool::Code;
use dsh_tool::json::SMALL;
use tokio::io::{AsyncRead, AsyncReadExt, BufReader};
use tokio::sync::mpsc::UnboundedReceiver;

use super::handle::Link;
use super::inbox::Inbox;
use super::table::Phase;
use super::ties::{Exit, LinkEvent};

/// How long to read on after the exit, if a process that left the group still holds the pipes.
const LAST_WORDS: Duration = Duration::from_millis(200);

pub(super) async fn run(
    inbox: Inbox,
    mut process: Process,
    Pipes { reader, writer, lifeline, reports, output: printed }: Pipes,
    greeting: Vec<u8>,
    cancelled: UnboundedReceiver<u64>,
    max_body: usize,
) {
    let (link, sink) = (inbox.link.clone(), inbox.sink.clone());
    let (output, watched, heard) = (link.output.clone(), link.clone(), link.clone());
    let writing = [
        tokio::spawn(write(link.clone(), writer, greeting)),
        tokio::spawn(tell_of_cancellations(cancelled, lifeline)),
        tokio::spawn(async move { watched.watch_limits().await }),
    ];
    let mut reading = [
        tokio::spawn(read(inbox, reader, max_body)),
        tokio::spawn(output.clone().drain(printed)),
        tokio::spawn(async move { heard.custody.listen(&reports).await }),
    ];
    let ended = link.ending.run_until_cancelled(process.wait()).await;
    // Before the exit is told of, since dsh may then exit and leave them stopped.
    if !process.has_warden() {
        link.end_excess().await;
    }
    let ending = match ended {
        Some(ending) => ending,
        None => {
            process.kill();
            process.wait().await
        }
    };
    link.ending.cancel();
    let was = std::mem::replace(&mut link.table.lock().phase, Phase::Unloading);
    for task in writing {
        task.abort();
    }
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
        match read_frame(&mut inbox, &mut socket, max_body).await {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                return inbox.link.kill(format!("it wrote nonsense to dsh's socket ({error})"));
            }
            // The process's exit, not the end of the stream, is what marks a crash.
            Err(_) => return,
        }
        if socket.buffer().is_empty() {
            inbox.tell_news();
            spin::expect_more();
        }
        // Frames that are already buffered would otherwise never let another task run.
        tokio::task::consume_budget().await;
    }
}

/// A body is read only once it has been counted, and is otherwise passed over.
async fn read_frame(
    inbox: &mut Inbox,
    socket: &mut (impl AsyncRead + Unpin),
    max_body: usize,
) -> io::Result<()> {
    let head = dsh_wire::read_head(socket, max_body).await?;
    match inbox.make_room(&head).await {
        Ok(charge) => {
            let mut body = vec![0; head.body_bytes];
            socket.read_exact(&mut body).await?;
            inbox.receive(head.message, body, charge).await;
        }
        Err(refusal) => {
            inbox.turn_away(head.message, refusal).await;
            let mut body = socket.take(head.body_bytes as u64);
            Box::pin(tokio::io::copy(&mut body, &mut tokio::io::sink())).await?;
        }
    }
    Ok(())
}

/// Small frames that are waiting go in one write, and a large body from where it lies.
/// A failed write means that the worker is going.
async fn write(link: Arc<Link>, mut socket: Writer, mut batch: Vec<u8>) {
    loop {
        let next = if batch.len() < SMALL { link.table.lock().next_frame() } else { None };
        match next {
            Some((header, body)) => {
                dsh_wire::encode_head(&header, body.bytes().len(), &mut batch);
                if body.bytes().len() < SMALL {
                    batch.extend_from_slice(body.bytes());
                } else {
                    let _ = socket.write_all(&std::mem::take(&mut batch)).await;
                    let _ = socket.write_all(body.bytes()).await;
                }
            }
            None if batch.is_empty() => link.has_mail.notified().await,
            None => {
                let _ = socket.write_all(&batch).await;
                batch.clear();
                spin::expect_more();
            }
        }
    }
}

/// Apart from the frames, since the socket may be full. The lifeline stays open until the exit.
async fn tell_of_cancellations(mut cancelled: UnboundedReceiver<u64>, mut lifeline: Writer) {
    while let Some(call) = cancelled.recv().await {
        let _ = lifeline.write_all(&call.to_le_bytes()).await;
    }
}

/// Gives everyone who still waits on the worker the reason that it ended.
fn conclude(link: &Link, was: Phase, ending: &str, tail: &str) -> Exit {
    let mut table = link.table.lock();
    let code = if table.excess.is_some() { Code::LimitExceeded } else { Code::PluginCrashed };
    // Calls that pass a limit say nothing of the next one, so they are no crash loop.
    table.has_answered |= table.excess.is_some();
    let ending = match table.excess.clone().or(table.kill_reason.take()) {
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
        let _ = call.reply.send(Err(code.error(&reason)));
    }
    table.overdue.clear();
    table.outbox = Default::default();
    table.phase = Phase::Exited;
    drop(table);
    link.changed.notify_waiters();
    match was {
        Phase::Serving => Exit::Crashed(reason),
        _ if was_loaded && ending != dsh_os::CLEAN_EXIT => Exit::Unclean(ending),
        _ => Exit::Expected,
    }
}
