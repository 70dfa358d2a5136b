//! What the steps of one turn share, and how each is recorded.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicU8;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_host::{Caller, Host, Lineage, Person};
use dsh_model::{Client, Image};
use dsh_tool::{Attachment, HookEvent};
use serde_json::{Value, json};
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use crate::event::{TurnEvent, TurnObserver};
use crate::session::{Record, Remark, Session};

pub struct Prompt {
    pub text: String,
    pub images: Vec<Image>,
    /// Whether it takes the place of the last one, if that has failed before any tool was called.
    pub replaces: bool,
}

pub(crate) struct Turn<'a> {
    pub host: &'a Host,
    pub client: &'a Client,
    pub caller: Caller,
    pub person: &'a Option<Arc<dyn Person>>,
    /// Shared by calls that run side by side, which write their records in turn.
    pub session: Mutex<&'a mut Session>,
    pub cancel: &'a CancellationToken,
    pub observer: &'a TurnObserver,
    pub failed_summaries: AtomicU8,
}

impl Turn<'_> {
    pub async fn record(&self, record: Record) -> Result<()> {
        let masked = self.client.provider().mask(&json!(record).to_string());
        let record = masked.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or(record);
        let mut session = self.session.lock().await;
        session.append(record.clone()).await?;
        (self.observer)(TurnEvent::Recorded(&record));
        self.announce(HookEvent::SessionRecord, || json!({ "record": record })).await;
        Ok(())
    }

    /// Tells plugins' listeners, with the session's id beside `facts`.
    pub async fn announce(&self, event: HookEvent, facts: impl FnOnce() -> Value) {
        let with_session = || {
            let mut facts = facts();
            facts["session"] = json!(self.caller.session);
            facts
        };
        self.host.announce(event, &self.caller, with_session).await;
    }

    /// Records what plugins have to tell the model before a request. It does nothing more once the
    /// turn is cancelled.
    pub async fn hear_plugins(&self, step: usize, prompt: &str) -> Result<()> {
        let lineage = Lineage::new(self.caller.clone(), self.person.clone());
        if !self.session.lock().await.keeps_instructions
            && let Some(text) =
                self.cancel.run_until_cancelled(self.host.instructions(&lineage)).await
            && text != self.session.lock().await.instructions
        {
            self.record(Record::Instructions { text }).await?;
        }
        let context =
            self.cancel.run_until_cancelled(self.host.context(step, prompt, lineage)).await;
        for (plugin, text) in context.unwrap_or_default() {
            self.record(Record::Context { plugin: plugin.to_string(), text }).await?;
        }
        Ok(())
    }

    /// Makes a file that tools can read, and that the session has a copy of.
    pub async fn attach(&self, media_type: &str, bytes: Vec<u8>) -> Result<Attachment> {
        let file = self.host.attach(media_type, bytes).await;
        let file =
            file.map_err(|error| Diagnostic::new(format!("cannot store a file: {error}")))?;
        self.session.lock().await.keep(&file).await?;
        Ok(file)
    }

    pub async fn record_prompt(
        &self,
        Prompt { text, images: given, replaces }: Prompt,
    ) -> Result<()> {
        let mut images = Vec::new();
        for image in given {
            images.push(self.attach(image.media_type, image.bytes).await?);
        }
        let failed = self.session.lock().await.failed_turn().filter(|_| replaces);
        if let Some(Range { start, end }) = failed {
            self.record(Record::Remark(Remark::Replaced { from: start, before: end })).await?;
        }
        self.record(Record::User { text, images }).await
    }

    pub async fn record_model(&self) -> Result<()> {
        let model = self.client.provider().choice();
        let is_same = self.session.lock().await.model.as_ref() == Some(&model);
        if is_same { Ok(()) } else { self.record(Record::Model(model)).await }
    }
}
