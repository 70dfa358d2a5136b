//! What one plugin puts in the registry.

use std::sync::Arc;

use dsh_manifest::PluginName;

use super::tool::{Route, Tool};
use crate::link::{Link, Registration};

/// A field for each kind of handler. It enters and leaves the registry whole.
#[derive(Default)]
pub(crate) struct Contribution {
    pub tools: Vec<Arc<Tool>>,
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

    fn of(plugin: &PluginName, handlers: impl Iterator<Item = (Registration, Route)>) -> Self {
        let mut all = Self::default();
        for (registration, route) in handlers {
            let plugin = plugin.clone();
            match registration {
                Registration::Tool(definition) => {
                    all.tools.push(Arc::new(Tool { definition, plugin, route }))
                }
            }
        }
        all
    }
}
