//! Keeps the start and the end of a stream, where a command says what it did and how it went.

use std::collections::VecDeque;

use tokio::io::{AsyncRead, AsyncReadExt};

const CHUNK_BYTES: usize = 64 << 10;
const MAX_PROGRESS_BYTES: usize = 200;

pub struct Output {
    pipe: Box<dyn AsyncRead + Send + Unpin>,
    chunk: Vec<u8>,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    /// The most that each of `head` and `tail` holds.
    half: usize,
    left_out: usize,
}

impl Output {
    pub fn new(pipe: impl AsyncRead + Send + Unpin + 'static, limit: usize) -> Self {
        let (pipe, chunk) = (Box::new(pipe), vec![0; CHUNK_BYTES]);
        Self { pipe, chunk, head: Vec::new(), tail: VecDeque::new(), half: limit / 2, left_out: 0 }
    }

    /// Takes in what has come, and gives its last line that isn't blank. `None` is the end.
    pub async fn read(&mut self) -> Option<Option<String>> {
        let count = self.pipe.read(&mut self.chunk).await.ok().filter(|&count| count > 0)?;
        let chunk = &self.chunk[..count];
        let (head, tail) = chunk.split_at(count.min(self.half - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        let excess = self.tail.len().saturating_sub(self.half);
        self.tail.drain(..excess);
        self.left_out += excess;
        Some(last_line(chunk))
    }

    pub async fn drain(&mut self) {
        while self.read().await.is_some() {}
    }

    pub fn is_truncated(&self) -> bool {
        self.left_out > 0
    }

    pub fn into_text(self) -> String {
        let (head, tail) = (self.head, Vec::from(self.tail));
        if self.left_out == 0 {
            return String::from_utf8_lossy(&[head, tail].concat()).into_owned();
        }
        let (head, tail) = (String::from_utf8_lossy(&head), String::from_utf8_lossy(&tail));
        // Either cut may have split a character.
        let head = head.trim_end_matches(char::REPLACEMENT_CHARACTER);
        let tail = tail.trim_start_matches(char::REPLACEMENT_CHARACTER);
        format!("{head}\n[{} bytes left out]\n{tail}", self.left_out)
    }
}

fn last_line(chunk: &[u8]) -> Option<String> {
    let line = chunk.trim_ascii_end().rsplit(|byte| b"\r\n".contains(byte)).next()?;
    let line = String::from_utf8_lossy(&line[..line.len().min(MAX_PROGRESS_BYTES)]);
    (!line.is_empty()).then(|| line.trim_matches(char::REPLACEMENT_CHARACTER).to_owned())
}
