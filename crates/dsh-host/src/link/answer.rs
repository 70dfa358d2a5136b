//! A result as it comes from a worker, frame by frame.

use dsh_manifest::Secrets;
use dsh_tool::{Block, CallError, Code, RawJson, json};
use dsh_wire::{BlockHeader, MAX_TEXT};

const MAX_ATTACHMENTS: usize = 1000;
/// What a block costs the host besides its body.
const BLOCK_BYTES: usize = 128;

/// A result that has yet to be checked, and whose files have yet to be stored.
#[derive(Default)]
pub struct Answer {
    pub value: Vec<u8>,
    pub content: Vec<Part>,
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
    files: usize,
    bytes: usize,
}

impl Draft {
    /// A worker holds itself to the `limit` on results. This stops one that does not.
    pub fn add(
        &mut self,
        header: BlockHeader,
        body: Vec<u8>,
        limit: usize,
    ) -> Result<(), CallError> {
        self.bytes += body.len();
        let part = match header {
            BlockHeader::Value => Part::Block(Block::Value),
            BlockHeader::Text => Part::Block(Block::Text(String::from_utf8_lossy(&body).into())),
            BlockHeader::Link => {
                Part::Block(Block::Link(RawJson::parse(body, "a link", Code::InvalidToolOutput)?))
            }
            BlockHeader::Label => {
                let json = RawJson::parse(body, "a block's label", Code::InvalidToolOutput)?;
                let label = serde_json::from_str(json.as_str()).map_err(|error| {
                    Code::InvalidToolOutput.error(format!("a block's label is malformed: {error}"))
                })?;
                Part::Block(Block::Label(label))
            }
            BlockHeader::File { media } => {
                self.files += 1;
                Part::File { media_type: media, bytes: body }
            }
        };
        self.content.push(part);
        if self.files > MAX_ATTACHMENTS {
            let limit = format!("a result may not have more than {MAX_ATTACHMENTS} attachments");
            return Err(Code::LimitExceeded.error(limit));
        }
        if self.bytes.max((self.content.len() - self.files) * BLOCK_BYTES) > limit {
            return Err(json::too_large("a result", limit));
        }
        Ok(())
    }

    pub fn render(&mut self, text: &[u8]) {
        self.rendering = Some(String::from_utf8_lossy(text).into());
    }

    pub fn complete(mut self, value: Vec<u8>, is_whole: bool) -> Answer {
        if !is_whole {
            self.content.insert(0, Part::Block(self.rendering.map_or(Block::Value, Block::Text)));
        }
        Answer { value, content: self.content }
    }
}

/// A worker's failure, without its secrets. Details that cannot be kept are still in the message.
pub(super) fn failure(error: CallError, details: &[u8], secrets: &Secrets) -> CallError {
    let mut error = error.code.error(secrets.redact(&error.message));
    if (1..=MAX_TEXT).contains(&details.len()) {
        let details = secrets.redact(&String::from_utf8_lossy(details));
        error.details = RawJson::parse(details.into(), "the details", error.code).ok();
    }
    error
}
