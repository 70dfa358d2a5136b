//! Whether anyone is using a worker, so that only an idle one is stopped.

use std::sync::Arc;
use std::time::Instant;

use super::handle::Link;

/// The worker is not idle while this lives.
pub(crate) struct InUse(Arc<Link>);

impl Link {
    pub(crate) fn keep_in_use(self: &Arc<Self>) -> InUse {
        self.table.lock().usage.users += 1;
        InUse(self.clone())
    }

    /// Gives `None` while it is in use, and then `on_idle` runs when that ends.
    pub(crate) fn idle_since(&self, on_idle: impl FnOnce() + Send + 'static) -> Option<Instant> {
        let usage = &mut self.table.lock().usage;
        if usage.users > 0 {
            usage.on_idle = Some(Box::new(on_idle));
            return None;
        }
        Some(*usage.left.get_or_insert_with(Instant::now))
    }
}

impl Drop for InUse {
    fn drop(&mut self) {
        let mut table = self.0.table.lock();
        table.usage.users -= 1;
        if table.usage.users == 0 {
            table.usage.left = Some(Instant::now());
            let on_idle = table.usage.on_idle.take();
            drop(table);
            if let Some(on_idle) = on_idle {
                on_idle();
            }
        }
    }
}
