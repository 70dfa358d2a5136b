//! Which plugins must be heard from before a call can be let through, or a prompt be made.
//!
//! Any plugin may have a guard. One need not start to show that it has none if its entry forbids
//! hooks, or if its hint shows that nothing has changed since it last loaded.

use std::sync::Arc;

use dsh_diagnostic::IoContext;
use dsh_manifest::PluginName;
use dsh_tool::HookDefinition;

use super::lifecycle::Demand;
use super::mailbox::Topic;
use super::slot::{Outlook, Slot};
use super::state::Supervisor;
use crate::cache;
use crate::load::Seen;
use crate::registry::Extensions;
use crate::runtime::launcher;

impl Supervisor {
    /// The plugins that may add to `topic`, and have yet to say.
    pub(super) fn unheard(&mut self, topic: Topic, asker: Option<&PluginName>) -> Vec<usize> {
        let mut unheard = Vec::new();
        for index in 0..self.slots.len() {
            let slot = &self.slots[index];
            let is_silent = slot.life.demand() == Demand::None || slot.is_unknown();
            if is_silent
                && slot.serving().is_none()
                && !slot.entry.wish.disabled
                && Some(&slot.entry.name) != asker
                && self.may_add_to(topic, index)
            {
                unheard.push(index);
            }
        }
        unheard
    }

    fn may_add_to(&mut self, topic: Topic, index: usize) -> bool {
        if topic == Topic::Hooks && self.slots[index].entry.forbids_hooks() {
            return false;
        }
        let outlook = self.slots[index].outlook.unwrap_or_else(|| self.foresee(index));
        self.slots[index].outlook = Some(outlook);
        match (outlook, topic) {
            // The hooks of its last load stand in for it.
            (Outlook::AsBefore { .. }, Topic::Hooks) => false,
            (Outlook::AsBefore { has_offers }, Topic::Offers) => has_offers,
            (Outlook::Changed { may_hook }, Topic::Hooks) => may_hook,
            (Outlook::Changed { .. }, Topic::Offers) => true,
        }
    }

    fn foresee(&mut self, index: usize) -> Outlook {
        let slot = &self.slots[index];
        let seen = self.hints.get(&slot.entry.resolved.source).and_then(|hint| hint.seen.as_ref());
        if let Some(seen) =
            seen.filter(|it| it.key == self.key_of(slot) && it.files.are_unchanged())
        {
            return Outlook::AsBefore { has_offers: seen.has_offers };
        }
        let slot = &mut self.slots[index];
        if slot.recipe.is_none() {
            slot.read_recipe();
        }
        match slot.usable_recipe() {
            Some(recipe) if launcher(&recipe.manifest).has_only_tools() => {
                self.note_seen(index, Some(false));
                Outlook::AsBefore { has_offers: false }
            }
            recipe => {
                Outlook::Changed { may_hook: recipe.is_none_or(|it| it.may(|has| has.hooks)) }
            }
        }
    }

    /// Stands for all that decides what a plugin registers, apart from its files.
    fn key_of(&self, slot: &Slot) -> String {
        let settings = slot.entry.wish.config.values();
        let variables = settings.map(|value| std::env::var(value["env"].as_str()?).ok());
        let own = (&slot.entry, slot.enforcement, Vec::from_iter(variables), &slot.last_hooks);
        cache::digest(&(own, self.dsh))
    }

    /// A plugin has loaded, or the catalogue has shown what it would register.
    pub(super) fn note_load(&mut self, index: usize, extensions: &Extensions, may_hook: bool) {
        let hooks = Vec::from_iter(extensions.hooks.iter().map(|hook| hook.definition.clone()));
        // With the permission, having none is worth remembering too.
        let hooks = (may_hook || !hooks.is_empty()).then_some(hooks);
        let old = std::mem::replace(&mut self.slots[index].last_hooks, hooks);
        let Slot { entry, last_hooks, .. } = &self.slots[index];
        if old != *last_hooks && self.speaks_for_profile(index) {
            let file = self.options.home.hooks_file(&self.options.profile, &entry.name);
            let saved = dsh_profile::save_last_hooks(&file, last_hooks.as_deref());
            if let Err(error) = saved.cannot("write", &file) {
                self.options.warn(error);
            }
        }
        self.note_seen(index, Some(extensions.has_offers()));
    }

    /// A plugin offers nothing, and will not until something changes. If it is meant to have hooks
    /// and has never shown them, it may be a guard for any call.
    pub(super) fn note_absence(&mut self, index: usize) {
        let slot = &mut self.slots[index];
        if slot.last_hooks.is_none() && slot.report().permissions.is_some_and(|it| it.hooks) {
            slot.last_hooks = Some(vec![Arc::new(HookDefinition::TOTAL_GUARD)]);
            self.is_publication_due = true;
        }
    }

    /// After a failure too, so that a broken plugin is not started for every call of another.
    pub(super) fn note_seen(&mut self, index: usize, has_offers: Option<bool>) {
        if !self.speaks_for_profile(index) {
            return;
        }
        let slot = &self.slots[index];
        let (key, files) = (self.key_of(slot), slot.inputs());
        let hint = self.hints.entry(slot.entry.resolved.source.clone()).or_default();
        let has_offers =
            has_offers.unwrap_or(hint.seen.as_ref().is_some_and(|last| last.has_offers));
        let seen = Some(Seen { key, files, has_offers });
        self.hints_changed |= std::mem::replace(&mut hint.seen, seen) != hint.seen;
    }

    /// Not for a plugin of this host alone, nor offline, where it may offer less.
    fn speaks_for_profile(&self, index: usize) -> bool {
        let name = &self.slots[index].entry.name;
        !self.options.mode.is_offline && self.options.extra.iter().all(|it| it.name != *name)
    }
}
