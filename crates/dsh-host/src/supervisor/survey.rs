//! Which plugins must be heard from before a call can be let through, or a prompt be made.
//!
//! Any plugin may have a guard. One need not start to show that it has none if its entry forbids
//! hooks, or if its hint shows that nothing has changed since it last loaded.

use dsh_manifest::PluginName;

use super::lifecycle::Demand;
use super::mailbox::Topic;
use super::slot::Outlook;
use super::state::Supervisor;

impl Supervisor {
    /// The plugins that may add to `topic`, and have yet to say.
    pub(super) fn unheard(&mut self, topic: Topic, asker: Option<&PluginName>) -> Vec<usize> {
        let mut unheard = Vec::new();
        for index in 0..self.slots.len() {
            let slot = &self.slots[index];
            // No call may pass a guard, however slow that is to load.
            let is_loading =
                if topic == Topic::Hooks { slot.is_unknown() } else { self.is_awaited(slot) };
            let is_silent = slot.life.demand() == Demand::None || is_loading;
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
        if let Some(seen) = self.recall(&self.slots[index]) {
            return Outlook::AsBefore { has_offers: seen.has_offers };
        }
        let slot = &mut self.slots[index];
        if slot.recipe.is_none() {
            slot.read_recipe();
        }
        let is_allowed = slot.usable_recipe().is_none_or(|it| it.may(|has| has.hooks));
        Outlook::Changed { may_hook: is_allowed && !slot.is_server() }
    }
}
