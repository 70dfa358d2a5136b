//! What a plugin logs and prints: always read, passed on at a bounded rate, and its end kept for a
//! crash report.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dsh_manifest::Secrets;
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncReadExt};

use crate::event::Level;

const MAX_LINE: usize = 8 << 10;
const TAIL_BYTES: usize = 2 << 10;
const TAIL_LINES: usize = 12;

/// Is given each line, with its level unless it was only printed.
type Listener = Box<dyn Fn(Option<Level>, String) + Send + Sync>;

pub(super) struct Output {
    listener: Listener,
    pub secrets: Secrets,
    /// What may pass in one second. A line counts as at least 100 bytes.
    rate: usize,
    tail: Mutex<Vec<u8>>,
    /// When the current second began, and the bytes passed on in it.
    window: Mutex<(Instant, usize)>,
}

impl Output {
    pub fn new(listener: Listener, secrets: Secrets, rate: usize) -> Self {
        Self {
            listener,
            secrets,
            rate,
            tail: Mutex::default(),
            window: Mutex::new((Instant::now(), 0)),
        }
    }

    pub async fn drain(self: Arc<Self>, mut pipe: impl AsyncRead + Unpin) {
        let mut unread = Vec::new();
        while let Ok(count @ 1..) = pipe.read_buf(&mut unread).await {
            self.remember(&unread[unread.len() - count..]);
            let whole_lines = unread.iter().rposition(|&byte| byte == b'\n').map(|end| end + 1);
            let end = if unread.len() > MAX_LINE {
                whole_lines.or(Some(unread.len()))
            } else {
                whole_lines
            };
            self.pass_on(&unread[..end.unwrap_or(0)]);
            unread.drain(..end.unwrap_or(0));
            unread.reserve(4 * MAX_LINE);
            // A flood must not keep the host's thread from other plugins' answers.
            tokio::task::yield_now().await;
        }
        self.pass_on(&unread);
    }

    fn pass_on(&self, bytes: &[u8]) {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.admit(line.len().min(MAX_LINE)) {
                return;
            }
            let line = String::from_utf8_lossy(&line[..line.len().min(MAX_LINE)]);
            (self.listener)(None, self.secrets.redact(line.trim_end()));
        }
    }

    pub fn log(&self, level: Level, text: &str) {
        if self.admit(text.len()) {
            self.emit(level, text);
        }
    }

    fn admit(&self, bytes: usize) -> bool {
        let mut window = self.window.lock();
        if window.0.elapsed() > Duration::from_secs(1) {
            *window = (Instant::now(), 0);
        }
        if window.1 > self.rate {
            return false;
        }
        window.1 += bytes.max(100);
        if window.1 > self.rate {
            self.emit(Level::Warn, "too much output: the rest of this second's is dropped");
        }
        window.1 <= self.rate
    }

    fn emit(&self, level: Level, text: &str) {
        (self.listener)(Some(level), self.secrets.redact(text));
    }

    fn remember(&self, bytes: &[u8]) {
        let mut tail = self.tail.lock();
        tail.extend(&bytes[bytes.len().saturating_sub(TAIL_BYTES)..]);
        let excess = tail.len().saturating_sub(TAIL_BYTES);
        tail.drain(..excess);
    }

    /// The last of what it has printed.
    pub fn recent(&self) -> String {
        self.secrets.redact(&String::from_utf8_lossy(&self.tail.lock()))
    }

    /// As much of that as a report shows.
    pub fn tail(&self) -> String {
        let text = self.recent();
        let lines: Vec<_> = text.trim().lines().collect();
        lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n")
    }
}
