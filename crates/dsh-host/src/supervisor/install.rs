//! Keeps the registry in step with what workers do: load, register, exit.

use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_tool::ToolName;

use super::slot::{Attempt, Demand, Serving};
use super::{Message, Supervisor};
use crate::load::Launched;
use crate::worker::{Drain, Worker};
use crate::{Event, Host, Level, Mode, Start, Tool};

impl Supervisor {
    pub(super) fn launched(&mut self, plugin: &PluginName, ticket: u64, launched: Launched) {
        let current = self.slots.get_full_mut(plugin).and_then(|(index, _, slot)| {
            Some((index, slot.launch.take_if(|launch| launch.ticket == ticket)?.is_restart, slot))
        });
        let Some((index, is_restart, slot)) = current else {
            return Message::Launched { plugin: plugin.clone(), ticket, launched }.discard();
        };
        if !is_restart {
            (slot.attempt, slot.code_files) = (Attempt::Done, launched.inputs);
        }
        match launched.result {
            Ok((worker, code)) => {
                if slot.is_retrying {
                    slot.forget_crashes();
                }
                let (recipe, tools) = (worker.recipe.clone(), worker.tools());
                let serving =
                    Serving { recipe, tools, worker: Some(worker.clone()), code: Some(code) };
                self.install(index, serving);
                if worker.has_exited() {
                    self.exited(&worker, Some(format!("{plugin} ended just after it loaded")));
                }
            }
            Err(error) if is_restart => {
                slot.count_crash(&error.reason.to_string());
                self.host.warn(error.reason.context(format!("cannot restart {plugin}")));
            }
            Err(error) => {
                // Only the catalogue vouched for it, and that has proved wrong.
                if slot.serving.as_ref().is_some_and(|serving| serving.code.is_none()) {
                    slot.retire(&self.host);
                }
                let may_recover = slot
                    .usable_recipe()
                    .is_some_and(|it| crate::runtime::launcher(&it.manifest).may_recover());
                if may_recover
                    && slot.serving.is_none()
                    && self.host.0.options.mode == Mode::Resident
                {
                    slot.retry_later(error.reason.clone());
                }
                self.fail(index, Attempt::Failed(error));
            }
        }
    }

    /// Swaps a plugin's tools in one step. Profile order settles a clash.
    pub(super) fn install(&mut self, index: usize, serving: Serving) {
        let held = |tool: &Arc<Tool>| {
            let name = &tool.definition.name;
            self.holder_of(name).filter(|&holder| holder != index).map(|h| (h, name.clone()))
        };
        let mut clashes: Vec<_> = serving.tools.iter().filter_map(held).collect();
        clashes.sort();
        clashes.dedup_by_key(|(holder, _)| *holder);
        if let Some((holder, tool)) = clashes.first().filter(|(holder, _)| *holder < index) {
            serving.worker.iter().for_each(|worker| worker.unload(Drain::UntilDeadline));
            if self.slots[index].worker().is_none() {
                self.slots[index].retire(&self.host);
            }
            return self.clash(index, *holder, tool.clone());
        }
        for (later, tool) in clashes {
            self.slots[later].retire(&self.host);
            self.clash(later, index, tool);
        }
        self.remember_names(index, &serving.tools);
        let slot = &mut self.slots[index];
        let old = slot.serving.take();
        self.host.swap_tools(old.as_ref().map_or(&[], |old| &old.tools), &serving.tools);
        if serving.worker.is_some() {
            let start = match (old.as_ref().and_then(|old| old.code.as_ref()), &serving.code) {
                (Some(old), Some(new)) if Arc::ptr_eq(old, new) => Start::Restart,
                (Some(_), _) => Start::Reload,
                (None, _) => Start::First,
            };
            let (plugin, tools) = (slot.entry.name.clone(), serving.tools.len());
            serving
                .recipe
                .withheld()
                .into_iter()
                .for_each(|more| self.host.warn(more.context(&slot.entry.name)));
            self.host.emit(Event::Loaded { plugin, tools, start });
        }
        old.into_iter().for_each(|old| old.unload(&self.host, Drain::UntilDone));
        slot.serving = Some(serving);
    }

    pub(super) fn holder_of(&self, tool: &ToolName) -> Option<usize> {
        self.slots.get_index_of(&self.host.0.registry.read().get(tool.as_str())?.plugin)
    }

    fn clash(&mut self, index: usize, holder: usize, tool: ToolName) {
        let holder = self.slots[holder].entry.name.clone();
        self.fail(index, Attempt::Clashed { tool, holder });
    }

    pub(super) fn fail(&mut self, index: usize, attempt: Attempt) {
        let slot = &mut self.slots[index];
        let told = slot.failure().filter(|_| slot.is_retrying);
        slot.attempt = attempt;
        if let Some(reason) = slot.failure().filter(|reason| told.as_ref() != Some(reason)) {
            let (plugin, kept) = (slot.entry.name.clone(), slot.serving.is_some());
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
        if let Some(serving) = &mut self.slots[index].serving {
            self.host.swap_tools(&serving.tools, &tools);
            serving.tools = tools;
        }
    }

    /// The tools stay listed, and the next call to one starts the plugin again.
    pub(super) fn exited(&mut self, worker: &Arc<Worker>, crash: Option<String>) {
        let Some(slot) = self.slots.get_mut(worker.plugin()) else { return };
        let Some(serving) = &mut slot.serving else { return };
        if serving.worker.take_if(|current| Arc::ptr_eq(current, worker)).is_none() {
            return;
        }
        if worker.has_answered() {
            slot.forget_crashes();
        }
        if let Some(reason) = crash {
            slot.demand = Demand::Listed;
            slot.count_crash(&reason);
            self.host.emit(Event::Crashed { plugin: worker.plugin().clone(), reason });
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
