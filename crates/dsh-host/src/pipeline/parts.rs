//! What the steps work with.

use std::sync::Arc;

use dsh_profile::Limits;
use dsh_tool::CallError;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::budget::{Account, Budget};
use crate::options::Options;
use crate::policy::Policies;
use crate::registry::{Registry, Tool};
use crate::supervisor::Mailbox;

pub(crate) struct Pipeline {
    pub options: Arc<Options>,
    pub registry: Arc<Registry>,
    pub supervisor: Mailbox,
    pub limits: watch::Receiver<Limits>,
    pub policies: Policies,
    pub budget: Budget,
    /// Counts the calls for which no worker is running when they arrive.
    pub unplaced: Account,
    /// Ends the wait for an approval.
    pub closed: CancellationToken,
}

impl Pipeline {
    /// The profile's tool of that name, whose plugin is started if need be.
    pub async fn find(&self, name: &str) -> Result<Arc<Tool>, CallError> {
        match self.registry.ready(name) {
            Some(tool) => Ok(tool),
            None => self.supervisor.tool(name).await,
        }
    }
}
