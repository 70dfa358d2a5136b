//! How a call ends.

use std::borrow::Cow;
use std::path::PathBuf;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::{CallError, RawJson};

pub type Outcome = Result<Output, CallError>;

#[derive(Clone, Debug)]
pub struct Output {
    /// For programs.
    pub value: RawJson,
    /// For models and people, in the order that the tool gave it.
    pub content: Vec<Block>,
}

#[derive(Clone, Debug)]
pub enum Block {
    /// The value as text.
    Value,
    Text(String),
    /// Something to be fetched: an object with its `uri`, and whatever else is known of it.
    Link(RawJson),
    File(Attachment),
    /// Says more of the block that follows.
    Label(Box<Label>),
}

/// What is known of a block besides its body.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Label {
    /// Where the body is from, if it is a copy of a resource.
    pub uri: Option<String>,
    pub media_type: Option<String>,
    /// These two are for MCP clients, and dsh reads neither.
    pub annotations: Option<Box<RawValue>>,
    pub meta: Option<Box<RawValue>>,
    /// Whether a reader of the value alone would miss what the block says.
    pub adds_to_value: bool,
}

impl Label {
    /// The member of MCP's structured content that repeats the blocks which add to the value.
    pub const ADDITIONS: &str = "_text";

    pub fn is_empty(&self) -> bool {
        let Self { uri, media_type, annotations, meta, adds_to_value } = self;
        let is_bare = uri.is_none() && media_type.is_none() && annotations.is_none();
        is_bare && meta.is_none() && !adds_to_value
    }
}

impl Output {
    /// The result as a model reads it.
    pub fn text(&self) -> String {
        self.rendering().unwrap_or_else(|| self.value.text().into_owned())
    }

    /// What the tool wants a model to read, unless that is only the value.
    pub fn rendering(&self) -> Option<String> {
        if self.content.iter().all(|block| block.text().is_none()) {
            return None;
        }
        let texts = self.content.iter().filter_map(|block| match block {
            Block::Value => Some(self.value.text()),
            block => block.text(),
        });
        let text = texts.collect::<Vec<_>>().join("\n");
        // One text is the tool's own rendering. Other blocks may only add up to the value.
        let is_own = matches!(&self.content[..], [Block::Text(_), rest @ ..]
            if rest.iter().all(|block| matches!(block, Block::File(_))));
        (is_own || text != self.value.text()).then_some(text)
    }

    /// What the tool says beside its value. Text that stands in place of the value is left out.
    pub fn remarks(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let shows_value = self.content.iter().any(|block| matches!(block, Block::Value));
        let beside = move |block: &&Block| shows_value || matches!(block, Block::Label(_));
        self.content.iter().filter(beside).filter_map(Block::text)
    }

    pub fn attachments(&self) -> impl Iterator<Item = &Attachment> {
        self.content.iter().filter_map(|block| match block {
            Block::File(file) => Some(file),
            _ => None,
        })
    }
}

impl Block {
    /// What it reads as, if it has words of its own.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Text(text) => Some(text.into()),
            Self::Link(link) => Some(link.as_str().into()),
            Self::Label(label) => label.uri.as_ref().map(|uri| format!("[resource {uri}]").into()),
            Self::Value | Self::File(_) => None,
        }
    }
}

/// A content-addressed file that came with a result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attachment {
    pub path: PathBuf,
    pub media_type: String,
    pub size: u64,
}

/// How far a running call has come. `total` is 0 when unknown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub done: f64,
    pub total: f64,
    pub message: String,
}

/// An outcome in its public JSON form.
pub struct OutcomeJson<'a>(pub &'a Outcome);

impl Serialize for OutcomeJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("ok", &self.0.is_ok())?;
        match self.0 {
            Ok(output) => {
                map.serialize_entry("value", &output.value)?;
                if let Some(text) = &output.rendering() {
                    map.serialize_entry("text", text)?;
                }
                map.serialize_entry("attachments", &Vec::from_iter(output.attachments()))?;
            }
            Err(error) => map.serialize_entry("error", error)?,
        }
        map.end()
    }
}
