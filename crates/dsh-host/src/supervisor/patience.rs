//! Keeps plugins that load from holding up the rest. Those that load only to be listed take turns,
//! and in a resident host a listing waits for each only so long.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use dsh_diagnostic::Diagnostic;

use super::lifecycle::{Attempt, State};
use super::slot::Slot;
use super::state::Supervisor;

/// From a plugin's launch.
const PATIENCE: Duration = Duration::from_secs(3);
/// For a server, if the catalogue has others to list.
const WARM_PATIENCE: Duration = Duration::from_millis(1500);
/// For one that has been waited for in vain before.
const LAST_PATIENCE: Duration = Duration::from_millis(250);
/// In all, with the wait for a turn.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// A load that takes longer is likely to be waiting, and not working.
pub(super) const TURN: Duration = Duration::from_secs(1);
pub(super) static TURNS: LazyLock<usize> =
    LazyLock::new(|| available_parallelism().map_or(1, NonZeroUsize::get).max(4));

impl Slot {
    fn turn_ends(&self) -> Option<Instant> {
        let is_loading = matches!(self.life.state(), State::Starting { .. });
        is_loading.then(|| self.launched_at + TURN)
    }
}

impl Supervisor {
    pub(super) fn turns_taken(&self) -> usize {
        let now = self.reconciled_at;
        self.slots.values().filter_map(Slot::turn_ends).filter(|end| *end > now).count()
    }

    /// Whether a listing waits for it.
    pub(super) fn is_awaited(&self, slot: &Slot) -> bool {
        self.awaited_until(slot).is_some() || !self.options.mode.is_resident && slot.is_unknown()
    }

    /// A single command has no such time.
    fn awaited_until(&self, slot: &Slot) -> Option<Instant> {
        let is_refreshed = slot.serving().is_some() && *slot.life.attempt() == Attempt::Due;
        if !self.options.mode.is_resident || !slot.is_unknown() || slot.is_late || is_refreshed {
            return None;
        }
        let latest = slot.wanted_since + LONGEST_WAIT;
        Some(match slot.life.state() {
            State::Starting { .. } => latest.min(slot.launched_at + self.patience_for(slot)),
            _ if slot.is_queued => latest,
            _ => slot.wanted_since + PATIENCE,
        })
    }

    fn patience_for(&self, slot: &Slot) -> Duration {
        match self.hints.get(&slot.entry.resolved.source) {
            Some(hint) if hint.is_slow => LAST_PATIENCE,
            _ if self.is_warm && slot.is_server() => WARM_PATIENCE,
            _ => PATIENCE,
        }
    }

    /// Gives up waiting for those whose time is over.
    pub(super) fn lose_patience(&mut self) {
        let now = Instant::now();
        for index in 0..self.slots.len() {
            if self.awaited_until(&self.slots[index]).is_none_or(|until| until > now) {
                continue;
            }
            let slot = &mut self.slots[index];
            slot.is_late = true;
            self.questions.extend(self.parked.remove(&slot.entry.name).into_iter().flatten());
            if slot.turn_ends().is_some() && slot.serving().is_none() {
                let plugin = &slot.entry.name;
                let cause = format!("{plugin} is still loading, so it is not listed yet");
                self.options.warn(Diagnostic::new(cause));
                self.note_speed(index, true);
                // A client may kill its server, and this load may outlast it.
                self.save_hints();
            }
        }
    }

    pub(super) fn note_speed(&mut self, index: usize, is_slow: bool) {
        let hint = self.hints.entry(self.slots[index].entry.resolved.source.clone()).or_default();
        self.hints_changed |= std::mem::replace(&mut hint.is_slow, is_slow) != is_slow;
    }

    /// When a wait or a turn will end, unless a load does.
    pub(super) fn patience_ends(&self) -> Option<Instant> {
        let waits = self.slots.values().filter_map(|slot| self.awaited_until(slot));
        let has_queue = self.slots.values().any(|slot| slot.is_queued);
        let turns = self.slots.values().filter_map(Slot::turn_ends);
        waits.chain(turns.filter(|end| has_queue && *end > self.reconciled_at)).min()
    }
}
