//! The compiled schemas that the process keeps. One that has had to make room is compiled again.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use jsonschema::Validator;
use parking_lot::Mutex;

use crate::SchemaError;
use crate::instance::Text;

/// For the footprints of all of them together.
const ROOM: usize = 64 << 20;

static KEPT: Mutex<Kept> = Mutex::new(Kept::EMPTY);

pub(crate) type Compiled = Result<Validator<Text>, SchemaError>;

/// One schema's place among them, which is emptied when this is dropped.
#[derive(Debug)]
pub(crate) struct Slot(u64);

struct Kept {
    by_slot: BTreeMap<u64, (Arc<Compiled>, usize)>,
    bytes: usize,
}

impl Slot {
    pub fn get(&self) -> Option<Arc<Compiled>> {
        KEPT.lock().by_slot.get(&self.0).map(|(compiled, _)| compiled.clone())
    }

    /// With no room, all the others go: those in use are soon back, and nothing need track use.
    pub fn fill(&self, compiled: Compiled, bytes: usize) -> Arc<Compiled> {
        let compiled = Arc::new(compiled);
        let mut kept = KEPT.lock();
        let replaced = kept.remove(self);
        let ousted =
            (kept.bytes + bytes > ROOM).then(|| std::mem::replace(&mut *kept, Kept::EMPTY));
        kept.by_slot.insert(self.0, (compiled.clone(), bytes));
        kept.bytes += bytes;
        // The lock goes first, since freeing them takes a while.
        drop((kept, replaced, ousted));
        compiled
    }
}

impl Default for Slot {
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Relaxed))
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let _freed_after_the_lock = KEPT.lock().remove(self);
    }
}

impl Kept {
    const EMPTY: Self = Self { by_slot: BTreeMap::new(), bytes: 0 };

    fn remove(&mut self, slot: &Slot) -> Option<Arc<Compiled>> {
        let (compiled, bytes) = self.by_slot.remove(&slot.0)?;
        self.bytes -= bytes;
        Some(compiled)
    }
}
