//! What the steps work with.

use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Weak};

use dsh_manifest::PluginName;
use dsh_profile::Limits;
use dsh_tool::{Block, CallError, Code, Outcome, Output, RawJson, ToolName};
use tokio::sync::{OnceCell, watch};
use tokio_util::sync::CancellationToken;

use super::queue::Listeners;
use crate::attachments;
use crate::budget::{Account, Budget};
use crate::caller::{Caller, Relay};
use crate::link::Part;
use crate::masking::Logging;
use crate::options::Options;
use crate::policy::Policies;
use crate::recorder::Recorder;
use crate::registry::{Registry, Tool};
use crate::supervisor::{Mailbox, Topic};
use crate::trace::Span;

/// What a call costs the host, besides its arguments and its outcome.
pub(super) const CALL_BYTES: usize = 4 << 10;

pub(crate) struct Pipeline {
    /// For the tasks that it starts.
    pub this: Weak<Self>,
    pub options: Arc<Options>,
    pub registry: Arc<Registry>,
    pub supervisor: Mailbox,
    pub limits: watch::Receiver<Limits>,
    pub policies: Policies,
    pub logging: watch::Receiver<Logging>,
    pub recorders: Vec<Box<dyn Recorder>>,
    pub is_traced: bool,
    /// The span that a single command runs in.
    pub outer_span: Option<Arc<Span>>,
    pub budget: Budget,
    /// Counts the calls for which no worker is running when they arrive.
    pub unplaced: Account,
    /// Ends the wait for a person.
    pub closed: CancellationToken,
    /// Set once the registry has every plugin's hooks. From then on the supervisor keeps it so.
    pub hooks_known: OnceCell<()>,
    pub listeners: Listeners,
    pub calls_begun: AtomicU64,
    /// The client that the host serves alone, if there is one.
    pub resident: watch::Sender<Option<Arc<dyn Relay>>>,
}

impl Pipeline {
    /// The profile's tool of that name, whose plugin is started if need be.
    pub async fn find(&self, name: &str) -> Result<Arc<Tool>, CallError> {
        // Any plugin may have a skill, or a tool of that name.
        if name == ToolName::LOAD_SKILL {
            Box::pin(self.supervisor.known()).await?;
        }
        match self.registry.ready(name) {
            Some(tool) => Ok(tool),
            None => self.supervisor.tool(name).await,
        }
    }

    /// `asker` is a plugin that calls on its own behalf, as it may while it loads.
    pub async fn know_hooks(&self, asker: Option<&PluginName>) -> Result<(), CallError> {
        if self.hooks_known.initialized() {
            return Ok(());
        }
        let survey = || self.supervisor.survey(Topic::Hooks, asker.cloned());
        match asker {
            Some(_) => survey().await,
            None => Box::pin(self.hooks_known.get_or_try_init(survey)).await.map(drop),
        }
    }

    pub async fn know_offers(&self) {
        // A host that has stopped has no more to find out.
        let _ = self.supervisor.survey(Topic::Offers, None).await;
    }

    /// Makes a sound result into what the caller gets.
    pub(super) async fn store_files(
        &self,
        value: RawJson,
        parts: Vec<Part>,
        caller: &Caller,
    ) -> Outcome {
        let mut content = Vec::with_capacity(parts.len());
        for part in parts {
            content.push(match part {
                Part::Block(block) => block,
                Part::File { media_type, bytes } => {
                    let owner = caller.holder.clone();
                    let stored = attachments::store(&self.options.home, owner, media_type, bytes);
                    Block::File(stored.await.map_err(|error| {
                        Code::ToolFailed.error(format!(
                            "the tool ran, but its attachment was not stored: {error}"
                        ))
                    })?)
                }
            });
        }
        Ok(Output { value, content })
    }
}
