//! A session as it is read.

use dsh_tool::Attachment;
use serde::Serialize;
use serde_json::Value;

use super::record::{Record, Reply, Stopped, ToolCall};
use super::remark::Remark;

/// A step of the conversation. A reply holds its calls' results in the order of the calls.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SessionEntry {
    User {
        text: String,
        images: Vec<Attachment>,
    },
    /// What a plugin has told the model, ahead of a request.
    Context {
        plugin: String,
        text: String,
    },
    Assistant(Reply),
    Stopped(Stopped),
    /// A record that this dsh cannot read.
    Unknown {
        record: Value,
    },
    #[serde(untagged)]
    Remark(Remark),
}

impl Record {
    /// Adds an entry, or adds to the latest reply.
    pub fn fold_into(self, entries: &mut Vec<SessionEntry>) {
        match self {
            Self::Tools(_) | Self::Instructions { .. } | Self::Model(_) => {}
            Self::Context { plugin, text } => entries.push(SessionEntry::Context { plugin, text }),
            Self::User { text, images } => entries.push(SessionEntry::User { text, images }),
            Self::Assistant(reply) => entries.push(SessionEntry::Assistant(reply)),
            Self::Stopped(stopped) => entries.push(SessionEntry::Stopped(stopped)),
            Self::Remark(remark) => entries.push(SessionEntry::Remark(remark)),
            Self::Result { index, result } => {
                let Some(call) = latest_call(entries, index) else { return };
                call.result = Some(result);
            }
            Self::Inner { index, call: inner } => {
                let Some(call) = latest_call(entries, index) else { return };
                call.inner.push(inner);
            }
        }
    }
}

fn latest_call(entries: &mut [SessionEntry], index: usize) -> Option<&mut ToolCall> {
    let reply = entries.iter_mut().rev().find_map(|entry| match entry {
        SessionEntry::Assistant(reply) => Some(reply),
        _ => None,
    });
    reply?.calls.get_mut(index)
}
