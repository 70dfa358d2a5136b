//! Every plugin's contribution, by name.

use std::collections::HashMap;
use std::sync::Arc;

use dsh_diagnostic::nearest;
use dsh_profile::{Policy, Rules};
use dsh_tool::ToolName;
use parking_lot::RwLock;
use tokio::sync::watch;

use super::contribution::Contribution;
use super::extensions::Extensions;
use super::handler::Tool;

/// Only the supervisor changes it.
pub(crate) struct Registry {
    names: RwLock<Names>,
    changed: watch::Sender<()>,
}

#[derive(Default)]
struct Names {
    tools: HashMap<ToolName, Arc<Tool>>,
    extensions: Arc<Extensions>,
    /// While plugins start side by side, an earlier one may yet claim a name.
    is_starting: bool,
}

impl Registry {
    pub fn new(is_starting: bool) -> Self {
        let names = RwLock::new(Names { is_starting, ..Names::default() });
        Self { names, changed: watch::Sender::new(()) }
    }

    pub fn get(&self, name: &str) -> Option<Arc<Tool>> {
        self.names.read().tools.get(name).cloned()
    }

    /// The tool, if it can be called without asking the supervisor.
    pub fn ready(&self, name: &str) -> Option<Arc<Tool>> {
        let names = self.names.read();
        names.tools.get(name).filter(|tool| !names.is_starting && tool.is_ready()).cloned()
    }

    pub fn extensions(&self) -> Arc<Extensions> {
        self.names.read().extensions.clone()
    }

    /// It gives no denied tool away.
    pub fn nearest(&self, typed: &str, rules: &Rules) -> Option<String> {
        let names = self.names.read();
        let all = names.tools.keys().map(ToolName::as_str);
        nearest(typed, all.filter(|name| rules.of(name) != Some(Policy::Deny))).map(str::to_owned)
    }

    pub fn has_relayed_tools(&self) -> bool {
        self.names.read().tools.values().any(|tool| tool.definition.is_relayed)
    }

    pub fn sorted(&self) -> Vec<Arc<Tool>> {
        let mut tools: Vec<_> = self.names.read().tools.values().cloned().collect();
        tools.sort_by(|a, b| a.definition.name.cmp(&b.definition.name));
        tools
    }

    pub fn subscribe(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub fn swap(&self, old: Option<&Contribution>, new: Option<&Contribution>) {
        let mut names = self.names.write();
        for tool in old.iter().flat_map(|old| &old.tools) {
            names.tools.remove(&tool.definition.name);
        }
        for tool in new.iter().flat_map(|new| &new.tools) {
            names.tools.insert(tool.definition.name.clone(), tool.clone());
        }
        drop(names);
        self.announce_change();
    }

    /// `load_skill` comes and goes with the skills, of which there are none if a plugin has that name.
    pub fn publish(&self, extensions: Extensions) {
        let mut names = self.names.write();
        if names.tools.get(ToolName::LOAD_SKILL).is_some_and(|tool| tool.is_own()) {
            names.tools.remove(ToolName::LOAD_SKILL);
        }
        if let Some(loader) = extensions.skill_loader() {
            names.tools.insert(loader.definition.name.clone(), loader);
        }
        names.extensions = Arc::new(extensions);
    }

    /// Nobody is told during start-up, since every listing waits for that to end.
    pub fn announce_change(&self) {
        if !self.is_starting() {
            self.changed.send_replace(());
        }
    }

    pub fn is_starting(&self) -> bool {
        self.names.read().is_starting
    }

    pub fn begin_start_up(&self) {
        self.names.write().is_starting = true;
    }

    pub fn end_start_up(&self) {
        self.names.write().is_starting = false;
    }

    /// The hooks stay, so that a call which is still on its way does not pass for unguarded.
    pub fn clear(&self) {
        let mut names = self.names.write();
        let hooks = names.extensions.hooks.clone();
        let extensions = Arc::new(Extensions { hooks, ..Extensions::default() });
        *names = Names { extensions, ..Names::default() };
    }
}
