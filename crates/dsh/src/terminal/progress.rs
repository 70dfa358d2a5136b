//! A call's progress, on one line of a terminal.

use std::io::{IsTerminal, stderr};
use std::sync::Arc;

use dsh_host::OnProgress;
use dsh_tool::Progress;

use super::log;
use super::text::plain;

/// Clears its line when dropped.
pub struct ProgressLine;

impl ProgressLine {
    /// Gives `None` unless stderr is a terminal that takes escapes.
    pub fn open() -> Option<Self> {
        let takes_escapes = anstream::AutoStream::choice(&stderr()) != anstream::ColorChoice::Never;
        (stderr().is_terminal() && takes_escapes).then(|| Self)
    }

    pub fn listener(&self) -> OnProgress {
        Arc::new(|progress| overwrite(&describe(&progress)))
    }

    pub fn show(&self, styled: &str) {
        overwrite(styled);
    }
}

fn overwrite(styled: &str) {
    log::write(format!("\x1b[2K{styled}\r"));
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        // From the start of the line, since the terminal may have echoed a Ctrl-C.
        log::write("\r\x1b[2K".into());
        log::flush();
    }
}

pub fn describe(Progress { done, total, message }: &Progress) -> String {
    let message = plain(message.lines().next().unwrap_or_default());
    match *total > 0.0 {
        true => format!("{:3.0}% {message:.60}", done / total * 100.0),
        false if *done == 0.0 => format!("{message:.60}"),
        false => format!("{done} {message:.60}"),
    }
}
