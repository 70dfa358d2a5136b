//! A call's progress, on one line of a terminal.

use std::sync::Arc;

use dsh_host::OnProgress;
use dsh_tool::Progress;
use dsh_web::Told;

use super::text::plain;
use super::{errand, log};

/// Clears its line when dropped.
pub struct ProgressLine;

impl ProgressLine {
    /// Gives `None` unless stderr is a terminal that can draw it, or a page is to.
    pub fn open() -> Option<Self> {
        (dsh_os::shows_progress() || errand::is_on()).then(|| Self)
    }

    pub fn listener(&self) -> OnProgress {
        Arc::new(|progress| draw(describe(&progress)))
    }

    pub fn show(&self, styled: &str) {
        draw(styled.into());
    }

    /// Makes way for something on stdout.
    pub fn clear(&self) {
        draw(String::new());
        log::flush();
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.clear();
    }
}

fn draw(text: String) {
    if errand::is_on() { errand::tell(Told::Progress(text)) } else { log::status(text) }
}

pub fn describe(Progress { done, total, message }: &Progress) -> String {
    let message = plain(message.lines().next().unwrap_or_default());
    match *total > 0.0 {
        true => format!("{:3.0}% {message:.60}", done / total * 100.0),
        false if *done == 0.0 => format!("{message:.60}"),
        false => format!("{done} {message:.60}"),
    }
}
