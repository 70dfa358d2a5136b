//! Keeps the registry in step with what workers do: load, register, exit.

use std::sync::Arc;
use std::time::Instant;

use dsh_manifest::PluginName;
use dsh_tool::ToolName;

use super::lifecycle::{Attempt, Ending, Purpose, State};
use super::slot::{PluginState, Serving};
use super::{Message, Supervisor};
use crate::load::Launched;
use crate::report::NotLoaded;
use crate::runtime::launcher;
use crate::worker::{Drain, Worker};
use crate::{Event, Host, Level, Start, Tool};

impl Supervisor {
    pub(super) fn launched(&mut self, plugin: &PluginName, ticket: u64, launched: Launched) {
        let found = self.slots.get_full_mut(plugin);
        let current =
            found.and_then(|(index, _, slot)| Some((index, slot.life.end_launch(ticket)?)));
        let Some((index, purpose)) = current else {
            return Message::Launched { plugin: plugin.clone(), ticket, launched }.discard();
        };
        let slot = &mut self.slots[index];
        if purpose == Purpose::Load {
            slot.code_files = launched.inputs;
        }
        match (launched.result, purpose) {
            (Ok((worker, revision)), _) => {
                if purpose == Purpose::Load {
                    slot.life.conclude(Attempt::Done);
                }
                let serving = Serving { recipe: worker.recipe.clone(), tools: worker.tools() };
                self.install(index, State::Running(serving, revision, worker.clone()));
                if worker.has_exited() {
                    self.exited(
                        plugin,
                        &worker,
                        Some(format!("{plugin} ended just after it loaded")),
                    );
                }
            }
            (Err(failure), Purpose::Load) => self.load_failed(index, failure),
            (Err(NotLoaded { reason, .. }), Purpose::Restart) => {
                slot.life.count_crash(&reason.to_string(), Instant::now());
                self.host.warn(reason.context(format!("cannot restart {plugin}")));
            }
        }
    }

    fn load_failed(&mut self, index: usize, failure: NotLoaded) {
        // Only the catalogue vouched for it, and that has proved wrong.
        if let State::Listed(_) = self.slots[index].life.state() {
            self.retire(index);
        }
        let slot = &mut self.slots[index];
        let may_recover =
            slot.usable_recipe().is_some_and(|it| launcher(&it.manifest).may_recover());
        if !(may_recover && slot.serving().is_none() && self.host.0.options.mode.watches) {
            return self.fail(index, Attempt::Failed(failure));
        }
        slot.life.retry_later(failure, Instant::now());
        self.report_failure(index);
    }

    /// Swaps a plugin's tools in one step. Profile order settles a clash.
    pub(super) fn install(&mut self, index: usize, new: PluginState) {
        let Some(Serving { recipe, tools }) = new.offer() else { return };
        let clashes = self.clashes(index, tools);
        if let Some((holder, tool)) = clashes.first().filter(|(holder, _)| *holder < index) {
            self.unload(new, Drain::UntilDeadline);
            if self.slots[index].worker().is_none() {
                self.retire(index);
            }
            return self.clash(index, *holder, tool.clone());
        }
        for (later, tool) in clashes {
            self.retire(later);
            self.clash(later, index, tool);
        }
        self.remember_names(index, tools);
        let (plugin, old) = (recipe.manifest.name.clone(), self.slots[index].life.state());
        self.host.swap_tools(old.offer().map_or(&[], |old| &old.tools), tools);
        if let Some(revision) = new.revision() {
            let start = match old.revision() {
                Some(old) if Arc::ptr_eq(old, revision) => Start::Restart,
                Some(_) => Start::Reload,
                None => Start::First,
            };
            if let Some(more) = recipe.withheld() {
                self.host.warn(more.context(&plugin));
            }
            self.host.emit(Event::Loaded { plugin, tools: tools.len(), start });
        }
        let old = self.slots[index].life.serve(new);
        self.unload(old, Drain::UntilDone);
    }

    /// Each other plugin that holds one of these names, in profile order, and the first such name.
    fn clashes(&self, index: usize, tools: &[Arc<Tool>]) -> Vec<(usize, ToolName)> {
        let held = |tool: &Arc<Tool>| {
            let name = &tool.definition.name;
            self.holder_of(name).filter(|&holder| holder != index).map(|h| (h, name.clone()))
        };
        let mut clashes: Vec<_> = tools.iter().filter_map(held).collect();
        clashes.sort();
        clashes.dedup_by_key(|(holder, _)| *holder);
        clashes
    }

    /// Takes the plugin's tools away and unloads it. Returns whether it had any to offer.
    pub(super) fn retire(&mut self, index: usize) -> bool {
        let old = self.slots[index].life.retire();
        self.withdraw(old)
    }

    pub(super) fn withdraw(&self, old: PluginState) -> bool {
        let Some(Serving { recipe, tools }) = old.offer() else { return false };
        let plugin = recipe.manifest.name.clone();
        self.host.swap_tools(tools, &[]);
        self.unload(old, Drain::UntilDeadline);
        self.host.emit(Event::Unloaded { plugin });
        true
    }

    /// Keeps the snapshot until the worker has gone, since a running call may open more of it.
    fn unload(&self, old: PluginState, drain: Drain) {
        let State::Running(_, revision, worker) = old else { return };
        worker.unload(drain);
        self.host.0.tasks.spawn(async move {
            worker.exited().await;
            drop(revision);
        });
    }

    pub(super) fn holder_of(&self, tool: &ToolName) -> Option<usize> {
        self.slots.get_index_of(&self.host.0.registry.read().get(tool.as_str())?.plugin)
    }

    fn clash(&mut self, index: usize, holder: usize, tool: ToolName) {
        let holder = self.slots[holder].entry.name.clone();
        self.fail(index, Attempt::Clashed { tool, holder });
    }

    pub(super) fn fail(&mut self, index: usize, attempt: Attempt) {
        self.slots[index].life.conclude(attempt);
        self.report_failure(index);
    }

    fn report_failure(&self, index: usize) {
        let slot = &self.slots[index];
        if let Some(reason) = slot.failure() {
            let (plugin, kept) = (slot.entry.name.clone(), slot.serving().is_some());
            self.host.emit(Event::NotLoaded { plugin, reason, kept });
        }
    }

    fn remember_names(&mut self, index: usize, tools: &[Arc<Tool>]) {
        let names = tools.iter().map(|tool| tool.definition.name.clone()).collect();
        let source = &self.slots[index].entry.resolved.source;
        if self.hints.get(source) != Some(&names) {
            self.hints.insert(source.clone(), names);
            self.hints_changed = true;
        }
    }

    /// A running plugin has registered or unregistered a tool. It cannot take another's name.
    pub(super) fn tools_changed(&mut self, plugin: &PluginName) {
        let Some((index, _, slot)) = self.slots.get_full(plugin) else { return };
        let Some(worker) = slot.worker().cloned() else { return };
        let mut tools = worker.tools();
        tools.retain(|tool| {
            let name = &tool.definition.name;
            let Some(holder) = self.holder_of(name).filter(|&holder| holder != index) else {
                return true;
            };
            let holder = &self.slots[holder].entry.name;
            let text = format!("the tool `{name}` was released: {holder} holds that name");
            self.host.emit(Event::Log { plugin: plugin.clone(), level: Level::Warn, text });
            worker.refuse(name);
            false
        });
        self.slots[index].life.amend(|serving| {
            self.host.swap_tools(&serving.tools, &tools);
            serving.tools = tools;
        });
    }

    /// The tools stay listed, and the next call to one starts the plugin again.
    pub(super) fn exited(
        &mut self,
        plugin: &PluginName,
        worker: &Arc<Worker>,
        crash: Option<String>,
    ) {
        let Some(slot) = self.slots.get_mut(plugin) else { return };
        if !slot.worker().is_some_and(|current| Arc::ptr_eq(current, worker)) {
            return;
        }
        let ending = Ending { crash: crash.as_deref(), has_answered: worker.has_answered() };
        slot.life.exited(ending, Instant::now());
        if let Some(reason) = crash {
            self.host.emit(Event::Crashed { plugin: plugin.clone(), reason });
        }
    }
}

impl Host {
    pub(super) fn swap_tools(&self, old: &[Arc<Tool>], new: &[Arc<Tool>]) {
        let mut registry = self.0.registry.write();
        registry.swap(old, new);
        if !registry.starting {
            self.0.tools_changed.send_replace(());
        }
    }
}
