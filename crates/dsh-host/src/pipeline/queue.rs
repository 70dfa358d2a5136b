//! The events that wait for each plugin's listeners.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_tool::{HookDefinition, RawJson};
use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use crate::budget::{Account, Charge};
use crate::caller::Lineage;

/// What may wait for one plugin. An event that is larger than that waits alone.
const MAX_EVENTS: usize = 1024;
const MAX_BYTES: usize = 16 << 20;

#[derive(Default)]
pub(crate) struct Listeners {
    pub(super) queues: Mutex<HashMap<PluginName, Queue>>,
    /// One for each queue that is not empty.
    pub(super) deliveries: TaskTracker,
}

/// A hook is known by its definition, which is the same after its plugin has been started or reloaded.
pub(super) type Listener = Arc<HookDefinition>;

pub(super) struct Queue {
    waiting: VecDeque<(Listener, Arc<Notice>, Charge)>,
    bytes: usize,
    account: Account,
    lost: Vec<(Listener, u64)>,
    pub is_delivering: bool,
    /// So that a listener which always fails is warned of once.
    pub is_failing: bool,
}

pub(super) struct Notice {
    /// Given how many were lost. It is written only when its turn has come.
    pub write: Box<dyn Fn(u64) -> RawJson + Send + Sync>,
    pub bytes: usize,
    pub lineage: Lineage,
}

impl Queue {
    pub fn new(account: Account) -> Self {
        let (waiting, lost) = Default::default();
        Self { waiting, bytes: 0, account, lost, is_delivering: false, is_failing: false }
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// The oldest go first, so that a later event is left to tell of them.
    pub fn push(&mut self, listener: Listener, notice: Arc<Notice>) {
        while (self.waiting.len() == MAX_EVENTS || self.bytes + notice.bytes > MAX_BYTES)
            && let Some((oldest, dropped, _)) = self.waiting.pop_front()
        {
            self.bytes -= dropped.bytes;
            self.count_lost(oldest);
        }
        match self.account.try_take(notice.bytes) {
            Ok(charge) => {
                self.bytes += notice.bytes;
                self.waiting.push_back((listener, notice, charge));
            }
            Err(_) => self.count_lost(listener),
        }
    }

    fn count_lost(&mut self, listener: Listener) {
        match self.lost.iter_mut().find(|(whose, _)| *whose == listener) {
            Some((_, count)) => *count += 1,
            None => self.lost.push((listener, 1)),
        }
    }

    /// With how many its listener has lost since its last. Once it gives `None`, delivery is over.
    pub fn pop(&mut self) -> Option<(Listener, Arc<Notice>, u64, Charge)> {
        self.is_delivering = !self.waiting.is_empty();
        let (listener, notice, charge) = self.waiting.pop_front()?;
        self.bytes -= notice.bytes;
        let lost = self.lost.extract_if(.., |(whose, _)| *whose == listener).next();
        Some((listener, notice, lost.map_or(0, |(_, count)| count), charge))
    }
}
