//! Line editing on a thread of its own, so that the host keeps serving while the user types.

use std::io::{IsTerminal, Write, stderr, stdin, stdout};
use std::path::PathBuf;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use anyhow::Result;
use dsh_os::TerminalMode;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Config, Event, EventContext, EventHandler,
    ExternalPrinter, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::completion::Commands;
use super::log;

pub enum Input {
    Line(String),
    /// Ctrl-C.
    Abandoned,
    End,
}

#[derive(Clone)]
pub struct Editor {
    lines: Arc<Mutex<rustyline::Editor<Commands, DefaultHistory>>>,
    commands: Commands,
    history: PathBuf,
    /// Prints above the line being typed.
    above: Option<SyncSender<String>>,
}

impl Editor {
    pub fn open(history: PathBuf) -> Result<Self> {
        let config =
            Config::builder().max_history_size(1000)?.completion_type(CompletionType::List);
        let (mut lines, commands) =
            (rustyline::Editor::with_config(config.build())?, Commands::default());
        lines.set_helper(Some(commands.clone()));
        lines.bind_sequence(KeyEvent(KeyCode::Enter, Modifiers::ALT), Cmd::Newline);
        if let Some(shell_mode) = TerminalMode::save() {
            let suspend = EventHandler::Conditional(Box::new(Suspend { shell_mode }));
            lines.bind_sequence(KeyEvent::ctrl('Z'), suspend);
        }
        let _ = lines.load_history(&history);
        let printer = lines.create_external_printer().ok().filter(|_| stderr().is_terminal());
        let above = printer.map(|mut printer| {
            let (above, texts) = sync_channel(4096);
            // On a thread, since printing can block until the next line is read.
            std::thread::spawn(move || texts.iter().try_for_each(|text| printer.print(text)));
            above
        });
        Ok(Self { lines: Arc::new(Mutex::new(lines)), commands, history, above })
    }

    /// The commands that Tab completes, even in the line that is being typed.
    pub fn complete_with<'a>(&self, names: impl Iterator<Item = &'a str>) {
        *self.commands.0.lock() = names.map(|name| format!("/{name} ")).collect();
    }

    pub fn is_interactive(&self) -> bool {
        stdin().is_terminal()
    }

    pub async fn read(&self, prompt: &'static str) -> Result<Input> {
        // If this future is dropped, the thread never gets to leave raw mode.
        let _mode = TerminalMode::save();
        let editor = self.clone();
        tokio::task::spawn_blocking(move || editor.read_blocking(prompt)).await?
    }

    fn read_blocking(&self, prompt: &str) -> Result<Input> {
        let mut lines = self.lines.lock().expect("one read at a time");
        // A plugin may reload or log at any time, and that belongs above the line being typed.
        let _diversion = self.above.clone().map(log::divert);
        match lines.readline(prompt) {
            Ok(line) => {
                if self.is_interactive() && lines.add_history_entry(&line)? {
                    let _ = lines.append_history(&self.history);
                }
                Ok(Input::Line(line))
            }
            Err(ReadlineError::Interrupted) => Ok(Input::Abandoned),
            Err(ReadlineError::Eof) => Ok(Input::End),
            Err(error) => Err(error.into()),
        }
    }
}

/// Ctrl-Z. Off the main thread, rustyline's own is back in raw mode before the process has stopped.
struct Suspend {
    shell_mode: TerminalMode,
}

impl ConditionalEventHandler for Suspend {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        set_bracketed_paste(false);
        self.shell_mode.suspend();
        set_bracketed_paste(true);
        Some(Cmd::Repaint)
    }
}

fn set_bracketed_paste(is_on: bool) {
    let sequence = if is_on { b"\x1b[?2004h" } else { b"\x1b[?2004l" };
    let _ = stdout().write_all(sequence).and_then(|()| stdout().flush());
}
