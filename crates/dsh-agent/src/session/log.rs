//! One session, kept in step with its records.

use std::fs::{self, File};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use dsh_code::{Offer, ToolsMode};
use dsh_diagnostic::{IoContext, Result};
use dsh_host::Host;
use dsh_model::Choice;
use dsh_os::off_thread;
use dsh_profile::{ProfileName, atomic};
use dsh_tool::{Attachment, ToolName};
use serde::Serialize;

use super::entry::SessionEntry;
use super::record::{Record, now};
use super::store::{SessionStore, Summary};

/// It serializes to what `dsh session show --json` prints.
#[derive(Serialize)]
pub struct Session {
    #[serde(flatten)]
    pub summary: Summary,
    /// The tools that it began with, or took in at its last refresh.
    #[serde(flatten)]
    pub offer: Arc<Offer>,
    /// What plugins added to the system message when it took in those tools.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub instructions: String,
    /// Whether the model has replied since then. From that point a provider may have them cached.
    #[serde(skip)]
    pub(crate) keeps_instructions: bool,
    /// The model that it was last put to.
    pub model: Option<Choice>,
    /// How many entries it had when it moved to that model.
    #[serde(skip)]
    pub(crate) model_since: usize,
    pub entries: Vec<SessionEntry>,
    #[serde(skip)]
    store: SessionStore,
    /// The last record that has been folded in; none until the session is stored.
    #[serde(skip)]
    last_record: Option<i64>,
}

impl Session {
    /// One with no tools yet, which is stored once it has a first prompt.
    pub fn begin(store: &SessionStore, profile: &ProfileName) -> Self {
        let (id, created) = (format!("{:012x}", fastrand::u64(..1 << 48)), now());
        let (profile, title) = (profile.to_string(), String::new());
        Self::empty(store, Summary { id, profile, title, created, updated: created })
    }

    pub async fn load(store: &SessionStore, id: &str) -> Result<Self> {
        let mut session =
            Self { last_record: Some(0), ..Self::empty(store, store.find(id).await?) };
        session.catch_up().await.map(|()| session)
    }

    fn empty(store: &SessionStore, summary: Summary) -> Self {
        let (offer, entries, store) = (Arc::default(), Vec::new(), store.clone());
        let (instructions, keeps_instructions, model) = Default::default();
        Self {
            summary,
            offer,
            instructions,
            keeps_instructions,
            model,
            model_since: 0,
            entries,
            store,
            last_record: None,
        }
    }

    /// A new session takes the host's tools, and a stored one keeps its own unless it is to `refresh`.
    /// Gives the tools that it then lacks, or has in an older form.
    pub async fn settle_tools(
        &mut self,
        host: &Host,
        mode: Option<ToolsMode>,
        refresh: bool,
    ) -> Result<Vec<ToolName>> {
        let current = Offer::of(host, mode.unwrap_or(self.offer.mode)).await;
        if refresh || !self.is_stored() {
            return self.set_offer(current).await.map(|()| Vec::new());
        }
        if current.mode != self.offer.mode {
            self.set_offer(self.offer.in_mode(current.mode)).await?;
        }
        Ok(self.offer.lacks(&current))
    }

    /// Offers other tools from now on.
    async fn set_offer(&mut self, offer: Offer) -> Result<()> {
        if !self.is_stored() {
            self.offer = Arc::new(offer);
            return Ok(());
        }
        let _exclusive = self.take_turn().await?;
        self.append(Record::Tools(offer)).await
    }

    /// Whether it is in the store, which it joins at its first turn.
    pub fn is_stored(&self) -> bool {
        self.last_record.is_some()
    }

    /// Keeps other writers out until the lock is dropped, and reads what they have added.
    pub(crate) async fn take_turn(&mut self) -> Result<File> {
        let lock = self.store.lock(&self.summary.id).await?;
        self.catch_up().await?;
        Ok(lock)
    }

    async fn catch_up(&mut self) -> Result<()> {
        let Some(last) = self.last_record else { return Ok(()) };
        for (number, record) in self.store.records_after(&self.summary.id, last).await? {
            match record {
                Ok(record) => self.fold(record),
                Err(record) => self.entries.push(SessionEntry::Unknown { record }),
            }
            self.last_record = Some(number);
        }
        Ok(())
    }

    pub(crate) async fn append(&mut self, record: Record) -> Result<()> {
        if let (None, Record::User { text, .. }) = (self.last_record, &record) {
            self.summary.title = format!("{:.80}", text.trim().lines().next().unwrap_or_default());
            self.store.insert(self.summary.clone(), Record::Tools((*self.offer).clone())).await?;
        }
        self.last_record = Some(self.store.append(&self.summary.id, record.clone()).await?);
        self.fold(record);
        Ok(())
    }

    fn fold(&mut self, record: Record) {
        self.keeps_instructions |= matches!(record, Record::Assistant(_));
        match record {
            Record::Tools(offer) => {
                (self.offer, self.keeps_instructions) = (Arc::new(offer), false)
            }
            Record::Instructions { text } => self.instructions = text,
            Record::Model(model) => {
                (self.model, self.model_since) = (Some(model), self.entries.len())
            }
            record => record.fold_into(&mut self.entries),
        }
    }

    /// Attachments are in the cache, which may be deleted, so a session has its own copies.
    pub(crate) async fn keep(&self, file: &Attachment) -> Result<()> {
        let (original, copy) = (file.path.clone(), self.copy_of(file));
        off_thread(move || {
            if copy.exists() {
                return Ok(());
            }
            let bytes = fs::read(&original).cannot("read", &original)?;
            atomic::write_cache(&copy, &bytes).cannot("write", &copy)
        })
        .await
    }

    /// The model has been told its files' paths in the cache, and may pass them to a tool.
    pub(crate) async fn restore_files(&self) {
        let (store, id) = (self.store.clone(), self.summary.id.clone());
        if self.is_stored() {
            off_thread(move || store.restore_files(&id)).await;
        }
    }

    /// The entries of the last turn, if that has ended with no answer and has called no tool.
    pub(crate) fn failed_turn(&self) -> Option<Range<usize>> {
        let start = self.entries.iter().rposition(|it| matches!(it, SessionEntry::User { .. }))?;
        let calls =
            |it: &SessionEntry| matches!(it, SessionEntry::Assistant(it) if !it.calls.is_empty());
        let has_failed = matches!(self.entries.last(), Some(SessionEntry::Stopped(_)));
        (has_failed && !self.entries[start..].iter().any(calls))
            .then_some(start..self.entries.len())
    }

    /// The model that it was last put to, if that has replied. A mistyped name never has.
    pub fn answering_model(&self) -> Option<&Choice> {
        let mut since = self.entries.iter().skip(self.model_since);
        self.model.as_ref().filter(|_| since.any(|it| matches!(it, SessionEntry::Assistant(_))))
    }

    pub fn copy_of(&self, file: &Attachment) -> PathBuf {
        self.store.folder(&self.summary.id).join(file.path.file_name().unwrap_or_default())
    }
}
