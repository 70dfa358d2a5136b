//! A host's events on stderr. A thread of its own writes them, because a client that never reads
//! stderr must not be able to block the host.

use std::io::Write;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{LazyLock, OnceLock};
use std::time::{Duration, Instant};

use anstream::adapter::strip_str;
use dsh_host::{Event, Level, Mode, Start};
use parking_lot::Mutex;

use super::text::{DIM, RED, YELLOW, count, eprint_styled, plain, render};

const NAP: Duration = Duration::from_micros(500);

enum Item {
    Text(String),
    /// A line that whatever comes next takes the place of.
    Status(String),
    Flush(SyncSender<()>),
    /// Writes nothing more until the other end is dropped.
    Hold(Receiver<()>),
}

pub static IS_DEBUG: LazyLock<bool> = LazyLock::new(|| std::env::var_os("DSH_DEBUG").is_some());
static WRITER: OnceLock<SyncSender<Item>> = OnceLock::new();
static PRINTER: Mutex<Option<SyncSender<String>>> = Mutex::new(None);

/// Ends the diversion when dropped.
pub struct Diversion;

/// Gives the log to `printer`, without styles, in place of stderr.
pub fn divert(printer: SyncSender<String>) -> Diversion {
    *PRINTER.lock() = Some(printer);
    Diversion
}

impl Drop for Diversion {
    fn drop(&mut self) {
        *PRINTER.lock() = None;
    }
}

pub fn event(event: Event, mode: Mode) {
    let text = match event {
        Event::Log { level: Level::Debug, .. } | Event::Called(_) if !*IS_DEBUG => return,
        Event::Called(call) => {
            let (tool, ms) =
                (call.tool.as_ref().map_or("no tool", |it| it.0.as_str()), call.took.as_millis());
            let line = format!("call of {tool} by {}: {} in {ms} ms", call.caller, call.outcome());
            format!("{DIM}{}{DIM:#}\n", plain(&line))
        }
        Event::Log { plugin, level, text } => {
            let label = match level {
                Level::Error => format!("{RED}error:{RED:#} "),
                Level::Warn => format!("{YELLOW}warning:{YELLOW:#} "),
                Level::Info | Level::Debug => String::new(),
            };
            let prefix = format!("{DIM}[{plugin}]{DIM:#} ");
            format!("{prefix}{label}{}\n", plain(&text).replace('\n', &format!("\n{prefix}")))
        }
        Event::BadUnload { plugin, ending } => {
            let text = format!("while unloading, it {ending}");
            return self::event(Event::Log { plugin, level: Level::Warn, text }, mode);
        }
        Event::Warning(warning) => render("warning", YELLOW, &warning),
        // A single command reports these in its result.
        _ if !mode.watches => return,
        Event::Loaded { plugin, tools, start } => {
            let verb = match start {
                Start::First => "Loaded",
                Start::Reload => "Reloaded",
                Start::Restart => "Restarted",
            };
            format!("{verb} {plugin} ({})\n", count(tools, "tool"))
        }
        Event::Listed { plugin, tools } => format!("Listed {plugin} ({})\n", count(tools, "tool")),
        Event::Unloaded { plugin } => format!("Unloaded {plugin}\n"),
        Event::Stopped { plugin } => format!("Stopped {plugin} until it is called\n"),
        Event::Crashed { reason, .. } => {
            render("warning", YELLOW, &dsh_diagnostic::Diagnostic::new(reason))
        }
        Event::NotLoaded { plugin, reason, kept } => {
            let attempt = match kept {
                true => format!("cannot reload {plugin}, so its previous version serves"),
                false => format!("cannot load {plugin}"),
            };
            render("warning", YELLOW, &reason.context(attempt))
        }
    };
    write(text);
}

/// Queues styled text, or drops it if stderr has fallen far behind.
pub fn write(text: String) {
    let _ = WRITER.get_or_init(start).try_send(Item::Text(text));
}

/// Queues a styled line that is to be drawn over. An empty one clears the last.
pub(super) fn status(text: String) {
    let _ = WRITER.get_or_init(start).try_send(Item::Status(text));
}

/// Waits a moment for what is queued to be written.
pub fn flush() {
    let (done, flushed) = sync_channel(1);
    if WRITER.get().is_some_and(|writer| writer.try_send(Item::Flush(done)).is_ok()) {
        let _ = flushed.recv_timeout(Duration::from_secs(1));
    }
}

/// Keeps queued text off the terminal while the result lives, so that a question stays readable.
pub fn hold() -> SyncSender<()> {
    status(String::new());
    flush();
    let (guard, held) = sync_channel(0);
    let _ = WRITER.get_or_init(start).try_send(Item::Hold(held));
    guard
}

fn start() -> SyncSender<Item> {
    let (writer, items) = sync_channel(4096);
    std::thread::spawn(move || {
        let (mut has_status, mut is_rushed) = (false, false);
        while let Some(item) = next(&items, &mut is_rushed) {
            let printer = PRINTER.lock().clone();
            match item {
                Item::Text(text) => {
                    if std::mem::take(&mut has_status) {
                        erase_line();
                    }
                    match printer {
                        Some(printer) => _ = printer.try_send(strip_str(&text).to_string()),
                        None => eprint_styled(&text),
                    }
                }
                Item::Status(text) if printer.is_none() && (has_status || !text.is_empty()) => {
                    has_status = !text.is_empty();
                    erase_line();
                    eprint_styled(&format!("{text}\r"));
                }
                Item::Status(_) => {}
                Item::Hold(held) => _ = held.recv(),
                Item::Flush(done) => _ = done.send(()),
            }
        }
    });
    writer
}

/// In a rush of items this naps, since waking it for each would cost the host more than a call does.
fn next(items: &Receiver<Item>, is_rushed: &mut bool) -> Option<Item> {
    if let Ok(item) = items.try_recv() {
        return Some(item);
    }
    if *is_rushed {
        std::thread::sleep(NAP);
    }
    let start = Instant::now();
    let item = items.recv().ok()?;
    *is_rushed = matches!(item, Item::Text(_)) && start.elapsed() < NAP / 4;
    Some(item)
}

/// Past `anstream`, which takes every escape for a colour. From the start of the line, since the
/// terminal may have echoed a Ctrl-C.
fn erase_line() {
    let _ = std::io::stderr().write_all(b"\r\x1b[2K");
}
