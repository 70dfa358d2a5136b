//! Keeps the start and the end of a stream, where a command says what it did and how it went.

use std::collections::VecDeque;
use std::mem;

const MAX_PROGRESS_BYTES: usize = 200;

/// What has come since it was last taken.
pub struct Output {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    /// The most that each of `head` and `tail` holds.
    half: usize,
    left_out: usize,
}

impl Output {
    pub fn new(limit: usize) -> Self {
        Self { head: Vec::new(), tail: VecDeque::new(), half: limit / 2, left_out: 0 }
    }

    pub fn add(&mut self, chunk: &[u8]) {
        let (head, tail) = chunk.split_at(chunk.len().min(self.half - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        let excess = self.tail.len().saturating_sub(self.half);
        self.tail.drain(..excess);
        self.left_out += excess;
    }

    pub fn is_empty(&self) -> bool {
        self.head.is_empty()
    }

    pub fn is_truncated(&self) -> bool {
        self.left_out > 0
    }

    /// Unless the stream `has_ended`, the start of a character stays until the rest of it has come.
    pub fn take(&mut self, has_ended: bool) -> String {
        let (mut head, mut tail) =
            (mem::take(&mut self.head), Vec::from(mem::take(&mut self.tail)));
        let left_out = mem::take(&mut self.left_out);
        if left_out == 0 {
            tail = [mem::take(&mut head), tail].concat();
        }
        if !has_ended {
            self.add(&tail.split_off(tail.len() - unfinished_bytes(&tail)));
        }
        let (head, tail) = (String::from_utf8_lossy(&head), String::from_utf8_lossy(&tail));
        if left_out == 0 {
            return tail.into_owned();
        }
        // Either cut may have split a character.
        let head = head.trim_end_matches(char::REPLACEMENT_CHARACTER);
        let tail = tail.trim_start_matches(char::REPLACEMENT_CHARACTER);
        format!("{head}\n[{left_out} bytes left out]\n{tail}")
    }
}

fn unfinished_bytes(bytes: &[u8]) -> usize {
    let last = bytes.utf8_chunks().last().map_or(&[][..], |chunk| chunk.invalid());
    if str::from_utf8(last).is_err_and(|error| error.error_len().is_none()) {
        last.len()
    } else {
        0
    }
}

/// The last that isn't blank.
pub fn last_line(chunk: &[u8]) -> Option<String> {
    let line = chunk.trim_ascii_end().rsplit(|byte| b"\r\n".contains(byte)).next()?;
    let line = String::from_utf8_lossy(&line[..line.len().min(MAX_PROGRESS_BYTES)]);
    (!line.is_empty()).then(|| line.trim_matches(char::REPLACEMENT_CHARACTER).to_owned())
}
