//! Stops the workers that nobody needs: one that is idle, and one that ran only to be listed.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use dsh_manifest::PluginName;

use super::lifecycle::{Demand, State};
use super::mailbox::Message;
use super::slot::Slot;
use super::state::Supervisor;
use crate::event::Event;
use crate::link::Drain;
use crate::registry::Contribution;

impl Supervisor {
    /// Returns whether it has stopped any.
    pub(super) fn stop_idle(&mut self) -> bool {
        self.next_stop = None;
        if !self.options.mode.is_resident {
            return false;
        }
        let (now, needed, mut idle) = (Instant::now(), self.needed(), Vec::new());
        let mut next_stop = None;
        for (index, (name, slot)) in self.slots.iter().enumerate() {
            match self.time_to_stop(slot).filter(|_| !needed.contains(name)) {
                Some(time) if time <= now => idle.push(index),
                Some(time) => next_stop = Some(next_stop.map_or(time, |next| time.min(next))),
                None => {}
            }
        }
        self.next_stop = next_stop;
        for &index in &idle {
            self.stop(index);
        }
        !idle.is_empty()
    }

    /// The dependencies of whatever runs or starts.
    pub(super) fn needed(&self) -> HashSet<&PluginName> {
        let busy = self.slots.values().filter(|slot| slot.worker().is_some() || slot.is_starting());
        let recipes = busy.flat_map(|slot| [slot.usable_recipe(), slot.served_recipe()]);
        recipes.flatten().flat_map(|recipe| recipe.manifest.dependencies.keys()).collect()
    }

    /// `None` if that is never, or cannot be told until the worker is out of use.
    fn time_to_stop(&self, slot: &Slot) -> Option<Instant> {
        let State::Running(.., worker) = slot.life.state() else { return None };
        let is_wanted = slot.life.demand() == Demand::Running || worker.has_answered();
        let limit = if is_wanted { slot.idle_limit()? } else { Duration::ZERO };
        let mailbox = self.wiring.mailbox.clone();
        worker.idle_since(move || mailbox.tell(Message::Idle))?.checked_add(limit)
    }

    /// The listing keeps its very definitions, so clients hear of no change.
    fn stop(&mut self, index: usize) {
        let slot = &mut self.slots[index];
        let Some((revision, worker)) = slot.life.stop() else { return };
        let (plugin, is_listed) = (slot.entry.name.clone(), slot.life.state().revision().is_none());
        slot.life.amend(|serving| {
            let listed = Contribution::listed(&plugin, serving.contribution.registrations());
            self.wiring.registry.swap(Some(&serving.contribution), Some(&listed));
            serving.contribution = listed;
            serving.claim.take_if(|_| is_listed);
        });
        slot.stopped = Arc::downgrade(&worker);
        self.is_publication_due = true;
        self.dismiss(revision, worker, Drain::UntilDone);
        self.options.emit(Event::Stopped { plugin });
    }
}
