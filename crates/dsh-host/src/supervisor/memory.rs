//! What later hosts are to know of each attempt to load: the plugin's hooks, and what it was made from.

use std::time::{Duration, SystemTime};

use dsh_diagnostic::IoContext;
use dsh_profile::LastHooks;

use super::slot::{Serving, Slot};
use super::state::Supervisor;
use crate::cache;
use crate::inputs::Inputs;
use crate::load::{Address, Recipe, Retry, Seen};

/// A load that has failed sooner than this is cheap to try once more.
const QUICK: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

impl Supervisor {
    /// The last attempt, if it still says what the plugin would register.
    pub(super) fn recall(&self, slot: &Slot) -> Option<&Seen> {
        let seen = self.hints.get(&slot.entry.resolved.source)?.seen.as_ref()?;
        let is_due = seen.retry.is_some_and(|retry| retry.at <= SystemTime::now());
        (!is_due && seen.key == self.key_of(slot) && seen.files.are_unchanged()).then_some(seen)
    }

    /// A plugin has loaded, or the catalogue has shown what it would register.
    pub(super) fn note_load(&mut self, index: usize, recipe: &Recipe, serving: &Serving) {
        let extensions = &serving.contribution.extensions;
        let can_preview = extensions.hooks.is_empty()
            && recipe.manifest.dependencies.is_empty()
            && self.slots[index].is_lazy_with(serving);
        let address = can_preview.then(|| self.catalogue.address_of(recipe));
        let hooks = Vec::from_iter(extensions.hooks.iter().map(|hook| hook.definition.clone()));
        let mut files = self.slots[index].inputs();
        if !hooks.is_empty() {
            files = files.union(&Inputs::of_folder(recipe.manifest.source()));
        }
        let hooks = dsh_profile::worth_keeping(hooks, recipe.permissions.as_ref());
        let old = std::mem::replace(&mut self.slots[index].last_hooks, hooks.clone());
        if old != hooks {
            // A change that is being tried may yet be refused, so it lifts nothing.
            let kept = old.filter(|_| self.options.mode.is_trial);
            self.save_hooks(index, kept.into_iter().chain(hooks).reduce(joined));
        }
        self.note(index, files, address, |_| (extensions.has_offers(), None));
    }

    pub(super) fn note_no_hooks(&mut self, index: usize) {
        if self.slots[index].is_meant_to_hook {
            self.slots[index].last_hooks = Some(Vec::new());
            self.save_hooks(index, Some(Vec::new()));
        }
    }

    /// As long as its files stay the same, it will register nothing but tools.
    pub(super) fn note_plain(&mut self, index: usize) {
        self.note(index, self.slots[index].inputs(), None, |_| (false, None));
    }

    /// A plugin has not loaded. It may have gained a guard, so it is tried again, but ever more
    /// rarely, or it would hold up every other plugin's calls.
    pub(super) fn note_failure(&mut self, index: usize) {
        let slot = &self.slots[index];
        // The first costs nothing to find out again, and the second must be.
        if slot.usable_recipe().is_none() || slot.last_hooks.is_none() && slot.is_meant_to_hook {
            return;
        }
        let (key, files, took) = (self.key_of(slot), slot.inputs(), slot.wanted_since.elapsed());
        self.note(index, files.clone(), None, |last| {
            let same = last.filter(|last| last.key == key && last.files == files);
            let failures = same.and_then(|last| last.retry).map_or(1, |retry| retry.failures + 1);
            let pause = match failures == 1 && took < QUICK {
                true => Duration::ZERO,
                false => (30 * took).max(QUICK * (1 << failures.min(10))).min(LONGEST_PAUSE),
            };
            let retry = Retry { failures, at: SystemTime::now() + pause };
            (last.is_some_and(|last| last.has_offers), Some(retry))
        });
    }

    fn note(
        &mut self,
        index: usize,
        files: Inputs,
        preview: Option<Address>,
        judge: impl FnOnce(Option<&Seen>) -> (bool, Option<Retry>),
    ) {
        if !self.speaks_for_profile(index) {
            return;
        }
        let key = self.key_of(&self.slots[index]);
        let hint = self.hints.entry(self.slots[index].entry.resolved.source.clone()).or_default();
        let (has_offers, retry) = judge(hint.seen.as_ref());
        let seen = Some(Seen { key, files, has_offers, preview, retry });
        self.hints_changed |= std::mem::replace(&mut hint.seen, seen) != hint.seen;
    }

    fn save_hooks(&self, index: usize, hooks: Option<LastHooks>) {
        let file =
            self.options.home.hooks_file(&self.options.profile, &self.slots[index].entry.name);
        if self.speaks_for_profile(index)
            && let Err(error) = dsh_profile::save_last_hooks(&file, hooks).cannot("write", &file)
        {
            self.options.warn(error);
        }
    }

    /// Stands for all that decides what a plugin registers, apart from its files.
    fn key_of(&self, slot: &Slot) -> String {
        let settings = slot.entry.wish.config.values();
        let variables = settings.map(|value| std::env::var(value["env"].as_str()?).ok());
        let own = (&slot.entry, &slot.terms, Vec::from_iter(variables), &slot.last_hooks);
        cache::digest(&(own, self.dsh))
    }

    /// Not for a plugin of this host alone, nor offline, where it may offer less.
    fn speaks_for_profile(&self, index: usize) -> bool {
        let name = &self.slots[index].entry.name;
        !self.options.mode.is_offline && self.options.extra.iter().all(|it| it.name != *name)
    }
}

fn joined(earlier: LastHooks, mut later: LastHooks) -> LastHooks {
    later.retain(|hook| !earlier.contains(hook));
    [earlier, later].concat()
}
