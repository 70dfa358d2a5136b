//! All the lists, and the notices of their changes.

use std::sync::Arc;

use dsh_host::Host;
use dsh_tool::{CommandDefinition, Definition, ResourceDefinition};
use rmcp::model::{
    PromptListChangedNotification, ResourceListChangedNotification, ServerNotification,
    ToolListChangedNotification,
};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::list::List;

pub(crate) struct Lists {
    pub tools: List<Definition>,
    pub prompts: List<CommandDefinition>,
    /// Templates too, which have no notice of their own.
    pub resources: List<ResourceDefinition>,
}

/// What one client has yet to be told.
pub(crate) struct Notices {
    tools: watch::Receiver<()>,
    prompts: watch::Receiver<()>,
    resources: watch::Receiver<()>,
}

impl Lists {
    /// They follow the host until `stopping`.
    pub fn of(host: &Host, stopping: CancellationToken) -> Arc<Self> {
        let (tools, prompts, resources) = (List::new(host), List::new(host), List::new(host));
        let lists = Arc::new(Self { tools, prompts, resources });
        let following = lists.clone().follow(host.tools_changed());
        tokio::spawn(stopping.run_until_cancelled_owned(following));
        lists
    }

    async fn follow(self: Arc<Self>, mut changes: watch::Receiver<()>) {
        loop {
            // The tools come first: they wait for start-up, during which the host tells of nothing.
            self.tools.look().await;
            self.prompts.look().await;
            self.resources.look().await;
            if changes.changed().await.is_err() {
                return;
            }
        }
    }

    pub fn notices(&self) -> Notices {
        Notices {
            tools: self.tools.changes(),
            prompts: self.prompts.changes(),
            resources: self.resources.changes(),
        }
    }
}

impl Notices {
    pub async fn next(&mut self) -> Option<ServerNotification> {
        Some(tokio::select! {
            Ok(()) = self.tools.changed() => ToolListChangedNotification::default().into(),
            Ok(()) = self.prompts.changed() => PromptListChangedNotification::default().into(),
            Ok(()) = self.resources.changed() => ResourceListChangedNotification::default().into(),
            else => return None,
        })
    }
}
