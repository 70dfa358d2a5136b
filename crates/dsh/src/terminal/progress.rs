//! A call's progress, on one line of a terminal.

use std::sync::Arc;

use dsh_host::OnProgress;
use dsh_tool::Progress;

use super::log;
use super::text::plain;

/// Clears its line when dropped.
pub struct ProgressLine;

impl ProgressLine {
    /// Gives `None` unless stderr is a terminal that can draw it.
    pub fn open() -> Option<Self> {
        dsh_os::shows_progress().then(|| Self)
    }

    pub fn listener(&self) -> OnProgress {
        Arc::new(|progress| log::status(describe(&progress)))
    }

    pub fn show(&self, styled: &str) {
        log::status(styled.into());
    }

    /// Makes way for something on stdout.
    pub fn clear(&self) {
        log::status(String::new());
        log::flush();
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.clear();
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
