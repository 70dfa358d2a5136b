//! Keeps the registry in step with what workers do: load, register, exit.

use std::sync::Arc;
use std::time::Instant;

use dsh_manifest::PluginName;
use dsh_tool::{HandlerKind, ToolName};

use super::lifecycle::{Attempt, Ending, Purpose, State};
use super::mailbox::Message;
use super::patience::TURN;
use super::slot::{PluginState, Serving};
use super::state::Supervisor;
use crate::event::{Event, Level, Start};
use crate::link::{Drain, Link};
use crate::load::{Launched, Revision};
use crate::registry::{Contribution, Tool};
use crate::report::{NotLoaded, Status};
use crate::runtime::launcher;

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
                let serving = Serving {
                    plugin: plugin.clone(),
                    recipe: Some(launched.recipe),
                    contribution: Contribution::served(plugin, &worker, worker.handlers()),
                    gaps: worker.gaps(),
                    remarks: worker.remarks(),
                    claim: launched.claim,
                };
                self.note_speed(index, false);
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
                self.options.warn(reason.context(format!("cannot restart {plugin}")));
            }
        }
    }

    fn load_failed(&mut self, index: usize, failure: NotLoaded) {
        let slot = &self.slots[index];
        if slot.launched_at.elapsed() > TURN && slot.worker().is_none() {
            self.note_speed(index, true);
        }
        if self.outlasts(index, &failure) {
            let (plugin, reason) = (self.slots[index].entry.name.clone(), failure.reason);
            self.slots[index].life.fail_to_start(reason.clone(), Instant::now());
            return self.options.emit(Event::NotLoaded { plugin, reason, kept: false });
        }
        // Only the catalogue vouched for it, and that has proved wrong.
        if let State::Listed(_) = self.slots[index].life.state() {
            self.retire(index);
        }
        // Or else its permission for hooks would have it taken for a guard of every call.
        if failure.is_idle && self.slots[index].last_hooks.is_none() {
            self.note_no_hooks(index);
        }
        let (is_absent, is_passing) =
            (self.slots[index].serving().is_none(), failure.status == Status::Failed);
        match (is_absent, is_passing) {
            (true, true) => self.note_failure(index),
            // It lacks a service, and will until it changes.
            (true, false) if !self.slots[index].is_meant_to_hook => self.note_plain(index),
            _ => {}
        }
        let slot = &mut self.slots[index];
        // Until a guard loads, the calls that it matches are denied.
        let is_guard = is_passing && slot.stand_ins().iter().any(|hook| hook.event.guards());
        let may_recover = is_passing
            && slot.usable_recipe().is_some_and(|it| launcher(&it.manifest).may_recover());
        if !((is_guard || may_recover) && is_absent && self.options.mode.watches) {
            return self.fail(index, Attempt::Failed(failure));
        }
        slot.life.retry_later(failure, Instant::now());
        self.report_failure(index);
    }

    /// Whether its listing outlasts a failure to start. A client would otherwise lose a lazy plugin
    /// for good to one bad moment. But a dependent has to know.
    fn outlasts(&self, index: usize, failure: &NotLoaded) -> bool {
        let slot = &self.slots[index];
        failure.status == Status::Failed
            && slot.is_vouched_for()
            && slot.is_lazy()
            && !self.needed().contains(&slot.entry.name)
    }

    /// Swaps a plugin's tools in one step. Profile order settles a clash.
    pub(super) fn install(&mut self, index: usize, new: PluginState) {
        let Some(serving @ Serving { recipe: Some(recipe), contribution, .. }) = new.offer() else {
            return;
        };
        self.note_load(index, recipe, serving);
        self.is_publication_due = true;
        let tools = &contribution.tools;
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
        if new.worker().is_some() && self.raise_rivals(index) {
            self.wiring.registry.begin_start_up();
        }
        let (plugin, old) = (recipe.manifest.name.clone(), self.slots[index].life.state());
        self.wiring.registry.swap(old.offer().map(|old| &old.contribution), Some(contribution));
        if let Some(revision) = new.revision() {
            let start = match old.revision() {
                Some(old) if Arc::ptr_eq(old, revision) => Start::Restart,
                Some(_) => Start::Reload,
                None => Start::First,
            };
            if let Some(more) = recipe.withheld() {
                self.options.warn(more.context(&plugin));
            }
            self.options.emit(Event::Loaded { plugin, tools: tools.len(), start });
        } else if self.slots[index].is_lazy_with(serving) && !self.wiring.registry.is_starting() {
            self.options.emit(Event::Listed { plugin, tools: tools.len() });
        }
        let old = self.slots[index].life.serve(new);
        self.slots[index].start_if_eager();
        self.unload(old, Drain::UntilDone);
    }

    /// Each other plugin that holds one of these names, in profile order, and the first such name.
    fn clashes(&self, index: usize, tools: &[Arc<Tool>]) -> Vec<(usize, ToolName)> {
        let held = |tool: &Arc<Tool>| {
            let name = &tool.definition.name;
            self.holder_of(name.as_str())
                .filter(|&holder| holder != index)
                .map(|h| (h, name.clone()))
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

    pub(super) fn withdraw(&mut self, old: PluginState) -> bool {
        let Some(Serving { plugin, contribution, .. }) = old.offer() else { return false };
        let plugin = plugin.clone();
        self.wiring.registry.swap(Some(contribution), None);
        self.is_publication_due = true;
        self.unload(old, Drain::UntilDeadline);
        self.options.emit(Event::Unloaded { plugin });
        true
    }

    fn unload(&self, old: PluginState, drain: Drain) {
        if let State::Running(_, revision, worker) = old {
            self.dismiss(revision, worker, drain);
        }
    }

    /// Keeps the snapshot until the worker has gone, since a running call may open more of it.
    pub(super) fn dismiss(&self, revision: Arc<Revision>, worker: Arc<Link>, drain: Drain) {
        worker.unload(drain);
        self.wiring.lifetime.tasks.spawn(async move {
            worker.exited().await;
            drop(revision);
        });
    }

    pub(super) fn holder_of(&self, tool: &str) -> Option<usize> {
        self.slots.get_index_of(&self.wiring.registry.get(tool).filter(|it| !it.is_own())?.plugin)
    }

    fn clash(&mut self, index: usize, holder: usize, tool: ToolName) {
        let holder = self.slots[holder].entry.name.clone();
        self.fail(index, Attempt::Clashed { tool, holder });
    }

    pub(super) fn fail(&mut self, index: usize, attempt: Attempt) {
        self.slots[index].life.conclude(attempt);
        self.is_publication_due = true;
        self.report_failure(index);
    }

    fn report_failure(&self, index: usize) {
        let slot = &self.slots[index];
        if let Some(reason) = slot.failure() {
            let (plugin, kept) = (slot.entry.name.clone(), slot.serving().is_some());
            self.options.emit(Event::NotLoaded { plugin, reason, kept });
        }
    }

    fn remember_names(&mut self, index: usize, tools: &[Arc<Tool>]) {
        let names = Some(tools.iter().map(|tool| tool.definition.name.clone()).collect());
        let hint = self.hints.entry(self.slots[index].entry.resolved.source.clone()).or_default();
        self.hints_changed |= std::mem::replace(&mut hint.tools, names) != hint.tools;
    }

    /// A running plugin has registered or unregistered something. It cannot take another's name.
    pub(super) fn handlers_changed(&mut self, plugin: &PluginName) {
        let Some((index, _, slot)) = self.slots.get_full(plugin) else { return };
        // One that is unloading takes back all that it has, but its guards must hold until others do.
        let Some(worker) = slot.worker().filter(|it| it.is_open()).cloned() else { return };
        let mut contribution = Contribution::served(plugin, &worker, worker.handlers());
        contribution.tools.retain(|tool| {
            let name = &tool.definition.name;
            let Some(holder) = self.holder_of(name.as_str()).filter(|&holder| holder != index)
            else {
                return true;
            };
            let holder = &self.slots[holder].entry.name;
            let text = format!("the tool `{name}` was released: {holder} holds that name");
            self.options.emit(Event::Log { plugin: plugin.clone(), level: Level::Warn, text });
            worker.refuse(HandlerKind::Tool, name.as_str());
            false
        });
        self.is_publication_due = true;
        self.slots[index].life.amend(|serving| {
            self.wiring.registry.swap(Some(&serving.contribution), Some(&contribution));
            serving.contribution = contribution;
        });
    }

    /// The tools stay listed, and the next call to one starts the plugin again.
    pub(super) fn exited(
        &mut self,
        plugin: &PluginName,
        worker: &Arc<Link>,
        crash: Option<String>,
    ) {
        let Some(slot) = self.slots.get_mut(plugin) else { return };
        if !slot.worker().is_some_and(|current| Arc::ptr_eq(current, worker)) {
            return;
        }
        let ending = Ending { crash: crash.as_deref(), has_answered: worker.has_answered() };
        slot.life.exited(ending, Instant::now());
        if let Some(reason) = crash {
            self.options.emit(Event::Crashed { plugin: plugin.clone(), reason });
        }
    }
}
