//! A conversation: a log of [`Record`]s in the [`Store`], folded into [`Entry`]s to be read.

mod record;
mod store;

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;

use dsh_code::Offer;
use dsh_diagnostic::{IoContext, Result};
use dsh_profile::atomic;
use dsh_tool::Attachment;
use serde::Serialize;
use serde_json::Value;

use crate::Choice;

pub(crate) use record::Stopwatch;
pub use record::{CallResult, InnerCall, Record, Reply, Span, ToolCall, Usage};
pub use store::{Store, Summary};

/// It serializes to what `dsh session show --json` prints.
#[derive(Serialize)]
pub struct Session {
    #[serde(flatten)]
    pub summary: Summary,
    /// The tools that it began with, or took in at its last refresh.
    #[serde(flatten)]
    pub offer: Arc<Offer>,
    /// The model that it was last put to.
    pub model: Option<Choice>,
    pub entries: Vec<Entry>,
    #[serde(skip)]
    store: Store,
    /// The last record that has been folded in; none until the session is stored.
    #[serde(skip)]
    last_record: Option<i64>,
}

/// A step of the conversation. A reply holds its calls' results in the order of the calls.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Entry {
    User {
        text: String,
        images: Vec<Attachment>,
    },
    Assistant(Reply),
    /// A turn ended with no answer: for this reason, or else at the user's wish.
    Stopped {
        reason: Option<String>,
    },
    /// A record that this dsh cannot read.
    Unknown {
        record: Value,
    },
}

impl Session {
    /// Offers other tools from now on.
    pub fn set_offer(&mut self, offer: Offer) -> Result<()> {
        if self.last_record.is_none() {
            self.offer = Arc::new(offer);
            return Ok(());
        }
        let _exclusive = self.take_turn()?;
        self.append(Record::Tools(offer))
    }

    /// Whether it is in the store, which it joins at its first turn.
    pub fn is_stored(&self) -> bool {
        self.last_record.is_some()
    }

    /// Keeps other writers out until the lock is dropped, and reads what they have added.
    pub(crate) fn take_turn(&mut self) -> Result<File> {
        let lock = self.store.lock(&self.summary.id)?;
        self.catch_up()?;
        Ok(lock)
    }

    fn catch_up(&mut self) -> Result<()> {
        let Some(last) = self.last_record else { return Ok(()) };
        for (number, body) in self.store.records_after(&self.summary.id, last)? {
            match serde_json::from_str(&body) {
                Ok(record) => self.fold(record),
                Err(_) => {
                    let record = serde_json::from_str(&body).unwrap_or(Value::String(body));
                    self.entries.push(Entry::Unknown { record });
                }
            }
            self.last_record = Some(number);
        }
        Ok(())
    }

    pub(crate) fn append(&mut self, record: Record) -> Result<()> {
        if let (None, Record::User { text, .. }) = (self.last_record, &record) {
            self.summary.title = format!("{:.80}", text.trim().lines().next().unwrap_or_default());
            self.store.insert(&self.summary, &Record::Tools((*self.offer).clone()))?;
        }
        self.last_record = Some(self.store.append(&self.summary.id, &record)?);
        self.fold(record);
        Ok(())
    }

    fn fold(&mut self, record: Record) {
        match record {
            Record::Tools(offer) => self.offer = Arc::new(offer),
            Record::Model(model) => self.model = Some(model),
            record => record.fold_into(&mut self.entries),
        }
    }

    /// Attachments are in the cache, which may be deleted, so a session has its own copies.
    pub(crate) fn keep(&self, file: &Attachment) -> Result<()> {
        let copy = self.copy_of(file);
        if copy.exists() {
            return Ok(());
        }
        atomic::write_cache(&copy, &fs::read(&file.path).cannot("read", &file.path)?)
            .cannot("write", &copy)
    }

    pub fn copy_of(&self, file: &Attachment) -> PathBuf {
        self.store.folder(&self.summary.id).join(file.path.file_name().unwrap_or_default())
    }
}

impl Record {
    /// Adds an entry, or adds to the latest reply.
    pub fn fold_into(self, entries: &mut Vec<Entry>) {
        match self {
            Self::Tools(_) | Self::Model(_) => {}
            Self::User { text, images } => entries.push(Entry::User { text, images }),
            Self::Assistant(reply) => entries.push(Entry::Assistant(reply)),
            Self::Stopped { reason } => entries.push(Entry::Stopped { reason }),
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

fn latest_call(entries: &mut [Entry], index: usize) -> Option<&mut ToolCall> {
    let reply = entries.iter_mut().rev().find_map(|entry| match entry {
        Entry::Assistant(reply) => Some(reply),
        _ => None,
    });
    reply?.calls.get_mut(index)
}
