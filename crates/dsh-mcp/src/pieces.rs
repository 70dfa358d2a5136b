//! A message that is written a chunk at a time.
//!
//! A result goes out as text and as structured content, and its files in base64. Put together it
//! would be several times its size, and would keep the host's thread from every other call.

use std::collections::VecDeque;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

/// A multiple of 3, so that base64 needs no padding between chunks.
const CHUNK: usize = 48 << 10;
/// A message this short is put together at once, which takes less time than its pieces would.
const SHORT: usize = 512;

/// Text that something else may hold too.
pub(crate) type Shared = Arc<dyn AsRef<str> + Send + Sync>;

#[derive(Default)]
pub(crate) struct Pieces {
    pieces: VecDeque<Piece>,
    /// How much of the first has been written.
    done: usize,
    /// What the pieces count for in the budget.
    held: Vec<Box<dyn Send + Sync>>,
}

enum Piece {
    Plain(Vec<u8>),
    /// From that byte on.
    Shared(Shared, usize),
    /// The inside of a JSON string.
    Escaped(Shared),
    Base64(Vec<u8>),
}

impl Pieces {
    pub fn of(json: &impl Serialize) -> Self {
        Self::from(serde_json::to_string(json).expect("it serializes"))
    }

    /// The replies to a batch, as one array. Notifications alone get no reply.
    pub fn array(replies: impl IntoIterator<Item = Self>) -> Option<Self> {
        let (mut replies, mut array) = (replies.into_iter(), Self::default());
        array.plain("[").append(replies.next()?);
        for reply in replies {
            array.plain(",").append(reply);
        }
        array.plain("]");
        Some(array)
    }

    /// Something short, which is JSON or a part of it.
    pub fn plain(&mut self, text: &str) -> &mut Self {
        self.tail().extend_from_slice(text.as_bytes());
        self
    }

    pub fn json(&mut self, json: &impl Serialize) -> &mut Self {
        serde_json::to_writer(self.tail(), json).expect("it serializes");
        self
    }

    pub fn shared(&mut self, json: Shared, start: usize) -> &mut Self {
        self.push(Piece::Shared(json, start))
    }

    pub fn escaped(&mut self, text: Shared) -> &mut Self {
        self.push(Piece::Escaped(text))
    }

    pub fn string(&mut self, text: Shared) -> &mut Self {
        self.plain("\"").escaped(text).plain("\"")
    }

    pub fn base64(&mut self, bytes: Vec<u8>) -> &mut Self {
        self.plain("\"").push(Piece::Base64(bytes)).plain("\"")
    }

    pub fn append(&mut self, mut more: Self) -> &mut Self {
        if let Some(first) = more.pieces.pop_front() {
            self.push(first).pieces.append(&mut more.pieces);
        }
        self.held.append(&mut more.held);
        self
    }

    fn push(&mut self, piece: Piece) -> &mut Self {
        let is_whole = self.pieces.len() == 1;
        match self.pieces.front_mut() {
            Some(Piece::Plain(only)) if is_whole && only.len() + piece.bytes().len() <= SHORT => {
                piece.write(0, only);
            }
            _ => self.pieces.push_back(piece),
        }
        self
    }

    fn tail(&mut self) -> &mut Vec<u8> {
        if !matches!(self.pieces.back(), Some(Piece::Plain(_))) {
            let room = if self.pieces.is_empty() { SHORT } else { 0 };
            self.pieces.push_back(Piece::Plain(Vec::with_capacity(room)));
        }
        match self.pieces.back_mut() {
            Some(Piece::Plain(tail)) => tail,
            _ => unreachable!("it has just been added"),
        }
    }

    /// Keeps a charge until all has been written.
    pub fn hold(&mut self, charge: impl Send + Sync + 'static) {
        self.held.push(Box::new(charge));
    }

    /// Before any are escaped or encoded.
    pub fn bytes(&self) -> usize {
        self.pieces.iter().map(|piece| piece.bytes().len()).sum()
    }

    /// Writes until `chunk` is full. Says whether there is more.
    pub fn fill(&mut self, chunk: &mut Vec<u8>) -> bool {
        while let Some(piece) = self.pieces.front().filter(|_| chunk.len() < CHUNK) {
            match piece.write(self.done, chunk) {
                0 => (_, self.done) = (self.pieces.pop_front(), 0),
                written => self.done += written,
            }
        }
        !self.pieces.is_empty()
    }
}

impl From<String> for Pieces {
    fn from(json: String) -> Self {
        Self { pieces: [Piece::Plain(json.into())].into(), ..Self::default() }
    }
}

impl Piece {
    /// Before they are escaped or encoded.
    fn bytes(&self) -> &[u8] {
        match self {
            Self::Plain(bytes) | Self::Base64(bytes) => bytes,
            Self::Shared(text, start) => &(**text).as_ref().as_bytes()[*start..],
            Self::Escaped(text) => (**text).as_ref().as_bytes(),
        }
    }

    /// Gives how many of its own bytes it has written, of those after `done`.
    fn write(&self, done: usize, chunk: &mut Vec<u8>) -> usize {
        if let Self::Escaped(text) = self {
            return escape(&(**text).as_ref()[done..], chunk);
        }
        let bytes = self.bytes();
        let next = &bytes[done..bytes.len().min(done + CHUNK)];
        match self {
            Self::Base64(_) => chunk.extend_from_slice(BASE64_STANDARD.encode(next).as_bytes()),
            _ => chunk.extend_from_slice(next),
        }
        next.len()
    }
}

fn escape(text: &str, chunk: &mut Vec<u8>) -> usize {
    let (next, start) = (&text[..text.floor_char_boundary(CHUNK)], chunk.len());
    serde_json::to_writer(&mut *chunk, next).expect("text serializes");
    chunk.pop();
    chunk.remove(start);
    next.len()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn no_character_or_byte_is_harmed_at_the_end_of_a_chunk() {
        for extra in 0..4 {
            let text = "x".repeat(extra) + &"那\"\u{1}😀".repeat(CHUNK / 4);
            let (quoted, mut pieces) = (json!(text).to_string(), Pieces::default());
            pieces.plain("[").string(Arc::new(text.clone())).plain(",");
            pieces.base64(text.clone().into()).plain(",\"").shared(Arc::new(quoted), 1).plain("]");
            let (mut whole, mut has_more) = (Vec::new(), true);
            while has_more {
                let mut chunk = Vec::new();
                has_more = pieces.fill(&mut chunk);
                assert!(chunk.len() < 4 * CHUNK);
                whole.extend(chunk);
            }
            let expected = json!([text, BASE64_STANDARD.encode(&text), text]);
            assert!(serde_json::from_slice::<Value>(&whole).unwrap() == expected);
        }
    }
}
