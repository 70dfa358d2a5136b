//! Holds a worker to the limits on its memory and its processes, and costs nothing while it rests.

use std::time::{Duration, Instant};

use dsh_tool::{CallError, Code};
use tokio::time::{sleep, timeout};

use super::gauge::Gauge;
use super::handle::Link;
use super::table::Phase;

/// Between readings: while a call runs, while the plugin loads, and at rest if no alarm can be set.
const BUSY: Duration = Duration::from_millis(20);
const LOADING: Duration = Duration::from_millis(250);
const RESTING: Duration = Duration::from_millis(500);

impl Link {
    /// It never returns, unless there is nothing to watch.
    pub(super) async fn watch_limits(&self) {
        let Some(gauge) = &self.gauge else { return };
        loop {
            let is_loading = self.table.lock().phase == Phase::Applying;
            if !is_loading {
                sleep(BUSY.max(gauge.pause())).await;
            } else if timeout(LOADING, self.stirred.notified()).await.is_ok() {
                // Whoever has loaded it takes this reading.
                continue;
            }
            if self.hold_to_limits().await.is_ok() && gauge.has_settled() && self.begins_to_rest() {
                self.rest(gauge).await;
            }
        }
    }

    /// A call that has gone past a limit fails, though it has an answer.
    pub(super) fn needs_reading(&self, start: Instant) -> bool {
        self.gauge.as_ref().is_some_and(|gauge| gauge.grants_reading(start))
    }

    /// Past a limit, the worker has gone by the time that this fails.
    pub(crate) async fn hold_to_limits(&self) -> Result<(), CallError> {
        let (Some(gauge), limits) = (&self.gauge, self.limits.borrow().clone()) else {
            return Ok(());
        };
        if !self.ending.is_cancelled()
            && let Some(excess) = gauge.excess(&limits).await
        {
            self.table.lock().excess.get_or_insert(excess.clone());
            self.kill(excess);
        }
        let Some(excess) = self.table.lock().excess.clone() else { return Ok(()) };
        self.exited().await;
        Err(Code::LimitExceeded.error(format!("{} was stopped because {excess}", self.name)))
    }

    /// Past a limit, ends even the children that have left the worker's group.
    pub(super) async fn end_excess(&self) {
        let has_excess = self.table.lock().excess.is_some();
        if let (true, Some(gauge)) = (has_excess, &self.gauge) {
            gauge.end_all().await;
        }
    }

    fn begins_to_rest(&self) -> bool {
        let mut table = self.table.lock();
        let is_busy = table.has_work() || !table.overdue.is_empty();
        table.is_resting = !is_busy && table.phase != Phase::Applying;
        table.is_resting
    }

    async fn rest(&self, gauge: &Gauge) {
        let alarm = async {
            match gauge.alarms().await {
                Ok(mut alarms) => alarms.rung().await,
                Err(_) => sleep(RESTING).await,
            }
        };
        tokio::select! {
            () = self.stirred.notified() => {}
            () = alarm => {}
        }
    }
}
