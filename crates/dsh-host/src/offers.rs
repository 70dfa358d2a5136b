//! What front ends do with all that is not a tool.

use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_tool::{CallError, CommandDefinition, HookEvent};
use serde::Serialize;

use crate::caller::{Caller, Lineage};
use crate::host::Host;
use crate::payload::Answered;
use crate::pipeline::{CommandReply, resource_at};
use crate::registry::{Command, Extensions, Resource};

/// Dropping any of these futures cancels what it has begun. A name that nothing has gives
/// `UNKNOWN_TOOL`.
impl Host {
    /// The prompt sections and the list of skills. It is empty if there are neither.
    pub async fn instructions(&self, lineage: &Lineage) -> String {
        self.instructions_within(lineage, Duration::MAX).await
    }

    /// The same, for one who cannot wait long: `patience` for plugins to load, and as much again for
    /// their sections. Whatever takes longer is left out, with a warning.
    pub async fn instructions_within(&self, lineage: &Lineage, patience: Duration) -> String {
        if tokio::time::timeout(patience, self.offers()).await.is_err() {
            self.pipeline.options.warn(Diagnostic::new(format!(
                "the instructions have nothing of the plugins that are still loading after {} ms",
                patience.as_millis()
            )));
        }
        self.pipeline.instructions(lineage, patience).await
    }

    /// What `step.before` hooks add ahead of a request to a model, each with its plugin.
    pub async fn context(
        &self,
        step: usize,
        prompt: &str,
        lineage: Lineage,
    ) -> Vec<(PluginName, String)> {
        let _ = self.pipeline.know_hooks(None).await;
        self.pipeline.context(step, prompt, lineage).await
    }

    /// Tells the listeners of a session's event, and waits for none of them.
    pub async fn announce<T: Serialize>(
        &self,
        event: HookEvent,
        caller: &Caller,
        facts: impl FnOnce() -> T,
    ) {
        let _ = self.pipeline.know_hooks(None).await;
        self.pipeline.announce_of_session(event, caller, facts);
    }

    /// In profile order.
    pub async fn commands(&self) -> Vec<Arc<Command>> {
        self.offers().await.commands.clone()
    }

    /// Those that a conversation offers, where dsh's own names hide a plugin's.
    pub async fn slash_commands(&self) -> Vec<Arc<Command>> {
        self.pipeline.know_offers().await;
        self.loaded_slash_commands()
    }

    /// The same, without waiting for any plugin to load.
    pub fn loaded_slash_commands(&self) -> Vec<Arc<Command>> {
        let mut commands = self.pipeline.registry.extensions().commands.clone();
        commands.retain(|it| !CommandDefinition::BUILT_IN.contains(&it.definition.name.as_str()));
        commands
    }

    pub async fn run_command(
        &self,
        name: &str,
        input: &str,
        lineage: &Lineage,
    ) -> Result<CommandReply, CallError> {
        let _running = self.admit()?;
        self.offers().await;
        self.pipeline.command(name, input, lineage).await
    }

    /// Resources and templates, in profile order.
    pub async fn resources(&self) -> Vec<Arc<Resource>> {
        self.offers().await.resources.clone()
    }

    /// The resource or the template that answers for `uri`.
    pub async fn resource_at(&self, uri: &str) -> Option<Arc<Resource>> {
        resource_at(&*self.offers().await, uri).cloned()
    }

    /// The value is its text, unless it has attachments.
    pub async fn read_resource(&self, uri: &str, lineage: &Lineage) -> Answered {
        let read = async {
            let _running = self.admit()?;
            self.offers().await;
            self.pipeline.resource(uri, lineage).await
        };
        read.await.unwrap_or_else(Answered::from)
    }

    /// Runs the plugin's sections and skills, and names each that fails.
    pub async fn try_texts(
        &self,
        plugin: &PluginName,
        lineage: &Lineage,
    ) -> Vec<(String, CallError)> {
        let (all, mut faults) = (self.offers().await, Vec::new());
        for section in all.prompts.iter().filter(|it| it.plugin == *plugin) {
            let fault = self.pipeline.section(section, lineage).await.err();
            faults.extend(
                fault.map(|it| (format!("prompt section `{}`", section.definition.name), it)),
            );
        }
        for skill in all.skills.iter().filter(|it| it.plugin == *plugin) {
            let fault = self.pipeline.skill(&skill.definition.name, lineage).await.err();
            faults.extend(fault.map(|it| (format!("skill `{}`", skill.definition.name), it)));
        }
        faults
    }

    async fn offers(&self) -> Arc<Extensions> {
        self.pipeline.know_offers().await;
        self.pipeline.extensions_for(self.holder.as_deref())
    }
}
