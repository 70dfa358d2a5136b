//! A time that stands still while a person is being asked.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until};

#[derive(Clone, Default)]
pub struct Pauses(Arc<(Mutex<Tally>, Notify)>);

#[derive(Default)]
struct Tally {
    open: usize,
    /// When the time stopped, if it stands still now.
    since: Option<Instant>,
    past: Duration,
}

/// The time stands still until every one of these has been dropped.
pub struct Pause(Pauses);

impl Pauses {
    pub fn begin(&self) -> Pause {
        let mut tally = self.0.0.lock();
        tally.open += 1;
        tally.since.get_or_insert_with(Instant::now);
        Pause(self.clone())
    }

    /// How far it is behind the real time.
    pub fn total(&self) -> Duration {
        let tally = self.0.0.lock();
        tally.past + tally.since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub fn now(&self) -> Instant {
        Instant::now() - self.total()
    }

    /// Waits until [`Self::now`] has come to `deadline`.
    pub async fn reach(&self, deadline: Instant) {
        while self.now() < deadline {
            let resumed = self.0.1.notified();
            let is_paused = self.0.0.lock().open > 0;
            match is_paused {
                true => resumed.await,
                false => sleep_until(deadline + self.total()).await,
            }
        }
    }
}

impl Drop for Pause {
    fn drop(&mut self) {
        let (tally, resumed) = &*self.0.0;
        let mut tally = tally.lock();
        tally.open -= 1;
        if tally.open == 0 {
            let stood = tally.since.take().map_or(Duration::ZERO, |since| since.elapsed());
            tally.past += stood;
            resumed.notify_waiters();
        }
    }
}
