//! Lists a large profile before its manifests are read, which takes longer than all the rest.
//!
//! A lazy plugin whose entry and files are as they were is *previewed* from the catalogue. Once a
//! client has had time for its first listing, the manifests are read, a few at a time. Only then does
//! a cause outside those files show, such as a variable that is no longer set.

use std::thread;
use std::time::{Duration, Instant};

use super::lifecycle::{Attempt, State};
use super::slot::{Serving, Slot};
use super::state::Supervisor;
use crate::load::LastLoad;
use crate::registry::Contribution;

/// So many manifests are read in a few milliseconds.
const BATCH: usize = 32;
const HEAD_START: Duration = Duration::from_millis(250);

impl Slot {
    pub fn is_previewed(&self) -> bool {
        self.serving().is_some_and(|serving| serving.recipe.is_none())
    }
}

impl Supervisor {
    pub(super) fn preview(&mut self) {
        if !self.options.mode.is_resident || self.slots.len() <= BATCH {
            return;
        }
        let slots = Vec::from_iter(self.slots.values());
        let (first, second) = slots.split_at(slots.len() / 2);
        let find = |slots: &[&Slot]| Vec::from_iter(slots.iter().map(|it| self.last_load(it)));
        // Most of it is system calls.
        let loads = thread::scope(|scope| {
            let second = scope.spawn(|| find(second));
            [find(first), second.join().expect("reading a cache does not panic")]
        });
        for (index, load) in loads.into_iter().flatten().enumerate() {
            if let Some(load) = load {
                self.show(index, load);
            }
        }
        self.next_confirmation = self.is_warm.then(|| Instant::now() + HEAD_START);
    }

    fn last_load(&self, slot: &Slot) -> Option<LastLoad> {
        self.catalogue.load_at(self.recall(slot)?.preview.as_ref()?)
    }

    fn show(
        &mut self,
        index: usize,
        LastLoad { inputs, registrations, gaps, remarks, .. }: LastLoad,
    ) {
        let plugin = self.slots[index].entry.name.clone();
        let contribution = Contribution::listed(&plugin, registrations);
        // A clash is left to be settled as any other.
        if contribution.tools.iter().any(|it| self.holder_of(it.definition.name.as_str()).is_some())
        {
            return;
        }
        self.wiring.registry.swap(None, Some(&contribution));
        let slot = &mut self.slots[index];
        let serving = Serving { plugin, recipe: None, contribution, gaps, remarks, claim: None };
        slot.life.conclude(Attempt::Done);
        slot.life.serve(State::Listed(serving));
        (slot.code_files, self.is_warm) = (inputs, true);
    }

    pub(super) fn confirm_some(&mut self) {
        if self.next_confirmation.is_none_or(|time| time > Instant::now()) {
            return;
        }
        let previewed = (0..self.slots.len()).filter(|&index| self.slots[index].is_previewed());
        let batch = Vec::from_iter(previewed.take(BATCH));
        for &index in &batch {
            self.confirm(index);
        }
        // The pause lets calls through.
        self.next_confirmation =
            (batch.len() == BATCH).then(|| Instant::now() + Duration::from_millis(1));
    }

    /// Reads the manifest of a plugin that is previewed. Returns whether its listing has had to go.
    pub(super) fn confirm(&mut self, index: usize) -> bool {
        let slot = &mut self.slots[index];
        if !slot.is_previewed() {
            return false;
        }
        let (code_files, was_done) =
            (std::mem::take(&mut slot.code_files), *slot.life.attempt() == Attempt::Done);
        slot.read_recipe();
        let seen = self.hints.get(&slot.entry.resolved.source).and_then(|hint| hint.seen.as_ref());
        let shown = seen.and_then(|seen| seen.preview.as_ref()).map(|address| &address.key);
        let Some(recipe) =
            slot.usable_recipe().filter(|it| was_done && Some(&it.key) == shown).cloned()
        else {
            return self.retire(index);
        };
        slot.life.conclude(Attempt::Done);
        slot.life.amend(|serving| serving.recipe = Some(recipe));
        slot.code_files = code_files;
        false
    }
}
