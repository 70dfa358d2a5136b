//! A result as it comes from a worker, frame by frame.

use dsh_manifest::Secrets;
use dsh_tool::{Block, CallError, Code, RawJson, json};
use dsh_wire::{BlockHeader, MAX_TEXT, ToHost};

use crate::budget::Charge;

const MAX_ATTACHMENTS: usize = 1000;
/// What a block counts for at least, against the limit on results.
const BLOCK_BYTES: usize = 128;

/// A result that has yet to be checked, and whose files have yet to be stored.
pub struct Answer {
    pub value: Vec<u8>,
    pub content: Vec<Part>,
    pub charge: Charge,
}

pub enum Part {
    Block(Block),
    File { media_type: String, bytes: Vec<u8> },
}

/// What has come ahead of the value.
#[derive(Default)]
pub(super) struct Draft {
    rendering: Option<String>,
    content: Vec<Part>,
    charge: Charge,
    files: usize,
    file_bytes: usize,
    texts: usize,
    text_bytes: usize,
}

impl Part {
    pub(super) fn read(header: BlockHeader, body: Vec<u8>) -> Result<Self, CallError> {
        Ok(match header {
            BlockHeader::Value => Self::Block(Block::Value),
            BlockHeader::Text => Self::Block(Block::Text(text_of(body)?)),
            BlockHeader::Link => {
                Self::Block(Block::Link(RawJson::parse(body, "a link", Code::InvalidToolOutput)?))
            }
            BlockHeader::Label => {
                let json = RawJson::parse(body, "a block's label", Code::InvalidToolOutput)?;
                let label = serde_json::from_str(json.as_str()).map_err(|error| {
                    Code::InvalidToolOutput.error(format!("a block's label is malformed: {error}"))
                })?;
                Self::Block(Block::Label(label))
            }
            BlockHeader::File { media } => Self::File { media_type: media, bytes: body },
        })
    }
}

impl Draft {
    /// Counts a frame before its body is read. A worker holds itself to the `limit` on results, and
    /// this stops one that does not. Text may only repeat the value, so those two count apart.
    pub fn expect(&mut self, frame: &ToHost, bytes: usize, limit: usize) -> Result<(), CallError> {
        let mut value_bytes = 0;
        match frame {
            ToHost::Complete { .. } => value_bytes = bytes,
            ToHost::Content { block: BlockHeader::File { .. }, .. } => {
                (self.files, self.file_bytes) = (self.files + 1, self.file_bytes + bytes);
            }
            ToHost::Content { .. } => {
                (self.texts, self.text_bytes) = (self.texts + 1, self.text_bytes + bytes);
            }
            _ => self.text_bytes += bytes,
        }
        if self.files > MAX_ATTACHMENTS {
            let limit = format!("a result may not have more than {MAX_ATTACHMENTS} attachments");
            return Err(Code::LimitExceeded.error(limit));
        }
        let bytes = self.file_bytes + value_bytes.max(self.text_bytes);
        if bytes.max(self.texts * BLOCK_BYTES) > limit {
            return Err(json::too_large("a result", limit));
        }
        Ok(())
    }

    pub fn add(&mut self, part: Part, charge: Charge) {
        self.content.push(part);
        self.charge.absorb(charge);
    }

    pub fn render(&mut self, text: String, charge: Charge) {
        self.rendering = Some(text);
        self.charge.absorb(charge);
    }

    pub fn complete(mut self, value: Vec<u8>, is_whole: bool, charge: Charge) -> Answer {
        if !is_whole {
            self.content.insert(0, Part::Block(self.rendering.map_or(Block::Value, Block::Text)));
        }
        self.charge.absorb(charge);
        Answer { value, content: self.content, charge: self.charge }
    }
}

pub(super) fn text_of(body: Vec<u8>) -> Result<String, CallError> {
    String::from_utf8(body).map_err(|_| Code::InvalidToolOutput.error("its text is not UTF-8"))
}

/// A worker's failure, without its secrets. Details that cannot be kept are still in the message.
pub(super) fn failure(error: CallError, details: &[u8], secrets: &Secrets) -> CallError {
    let message = secrets.redact(&error.message);
    // Some workers cut a message by its characters.
    let mut error = error.code.error(&message[..message.floor_char_boundary(4 * MAX_TEXT)]);
    if (1..=MAX_TEXT).contains(&details.len()) {
        let details = secrets.redact(&String::from_utf8_lossy(details));
        let details = RawJson::parse(details.into(), "the details", error.code).ok();
        error.details = details.and_then(|json| serde_json::from_str(json.as_str()).ok());
    }
    error
}
