//! What a program has produced so far.

use dsh_tool::{Attachment, Outcome, json};

pub(crate) const MAX_LOG_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(crate) struct Trail {
    pub logs: Vec<String>,
    log_bytes: usize,
    pub attachments: Vec<Attachment>,
}

impl Trail {
    pub fn log(&mut self, text: String) {
        let Some(room) = MAX_LOG_BYTES.checked_sub(self.log_bytes) else { return };
        self.log_bytes += text.len() + 1;
        self.logs.push(text[..text.floor_char_boundary(room)].to_owned());
        if self.log_bytes > MAX_LOG_BYTES {
            self.logs.push(format!("[the log is cut at {}]", json::size(MAX_LOG_BYTES)));
        }
    }

    pub fn note_attachments(&mut self, outcome: &Outcome) {
        for file in outcome.iter().flat_map(|output| output.attachments()) {
            if !self.attachments.contains(file) {
                self.attachments.push(file.clone());
            }
        }
    }
}
