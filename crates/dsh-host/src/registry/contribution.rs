//! What one plugin puts in the registry.

use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_tool::Registration;

use super::extensions::Extensions;
use super::handler::{Handler, Route, Tool};
use crate::link::Link;

/// It enters and leaves the registry whole.
#[derive(Default)]
pub(crate) struct Contribution {
    pub tools: Vec<Arc<Tool>>,
    pub extensions: Extensions,
}

impl Contribution {
    /// From the catalogue.
    pub fn listed(plugin: &PluginName, registrations: Vec<Registration>) -> Self {
        Self::of(plugin, registrations.into_iter().map(|it| (it, Route::Listed)))
    }

    /// Some or all of the handlers of `link`.
    pub fn served(
        plugin: &PluginName,
        link: &Arc<Link>,
        handlers: impl IntoIterator<Item = (u64, Registration)>,
    ) -> Self {
        Self::of(plugin, handlers.into_iter().map(|(id, it)| (it, Route::Worker(link.clone(), id))))
    }

    pub fn registrations(&self) -> Vec<Registration> {
        let tools = self.tools.iter().map(|tool| Registration::Tool(tool.definition.clone()));
        tools.chain(self.extensions.registrations()).collect()
    }

    fn of(plugin: &PluginName, handlers: impl Iterator<Item = (Registration, Route)>) -> Self {
        let (mut tools, mut more) = (Vec::new(), Extensions::default());
        for (registration, route) in handlers {
            match registration {
                Registration::Tool(it) => tools.push(Handler::new(it, plugin, route)),
                Registration::Hook(it) => more.hooks.push(Handler::new(it, plugin, route)),
                Registration::Prompt(it) => more.prompts.push(Handler::new(it, plugin, route)),
                Registration::Skill(it) => more.skills.push(Handler::new(it, plugin, route)),
                Registration::Command(it) => more.commands.push(Handler::new(it, plugin, route)),
                Registration::Resource(it) => more.resources.push(Handler::new(it, plugin, route)),
            }
        }
        Self { tools, extensions: more }
    }
}
