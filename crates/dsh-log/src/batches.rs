//! Gathers what calls leave behind, and delivers it in batches, so that no call waits for that.

use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_host::{Event, Observer};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

/// How long a closing host waits for the last delivery.
const LAST_WAIT: Duration = Duration::from_secs(2);

pub(crate) trait Destination: Send + Sync + 'static {
    type Item: Send;
    /// Completes "calls are not…".
    const DONE: &str;
    /// Between deliveries. After a quiet time, a call is delivered at once.
    const PAUSE: Duration;
    /// With this many items waiting, further calls are lost.
    const ROOM: usize;

    fn deliver(&self, items: Vec<Self::Item>) -> impl Future<Output = Result<()>> + Send;
}

pub(crate) struct Batches<D: Destination> {
    pub destination: D,
    waiting: Mutex<Batch<D::Item>>,
    has_some: Notify,
    closing: CancellationToken,
    closed: CancellationToken,
    observer: Observer,
}

struct Batch<T> {
    items: Vec<T>,
    calls: usize,
    /// The calls for which there was no room.
    dropped: usize,
}

impl<T> Batch<T> {
    const EMPTY: Self = Self { items: Vec::new(), calls: 0, dropped: 0 };
}

impl<D: Destination> Batches<D> {
    pub fn start(destination: D, observer: Observer) -> Arc<Self> {
        let (waiting, (has_some, closing, closed)) = (Mutex::new(Batch::EMPTY), Default::default());
        let batches = Arc::new(Self { destination, waiting, has_some, closing, closed, observer });
        tokio::spawn(batches.clone().run());
        batches
    }

    /// `write` adds what one call leaves.
    pub fn add(&self, write: impl FnOnce(&mut Vec<D::Item>)) {
        let mut batch = self.waiting.lock();
        if batch.items.len() >= D::ROOM {
            batch.dropped += 1;
            return;
        }
        if batch.calls == 0 {
            self.has_some.notify_one();
        }
        write(&mut batch.items);
        batch.calls += 1;
    }

    pub async fn finish(&self) {
        self.closing.cancel();
        if timeout(LAST_WAIT, self.closed.cancelled()).await.is_err() {
            self.warn(Diagnostic::new(format!("the last calls were not {} in time", D::DONE)));
        }
    }

    /// A trouble is told when it begins, and its toll when it ends.
    async fn run(self: Arc<Self>) {
        let mut lost = 0;
        loop {
            self.closing.run_until_cancelled(self.has_some.notified()).await;
            let Batch { items, calls, dropped } =
                std::mem::replace(&mut *self.waiting.lock(), Batch::EMPTY);
            if calls == 0 && self.closing.is_cancelled() {
                break;
            }
            match self.destination.deliver(items).await {
                Ok(()) => self.tell_toll(std::mem::take(&mut lost) + dropped),
                Err(trouble) => {
                    if lost == 0 {
                        self.warn(trouble.context(format!("calls are not {}", D::DONE)));
                    }
                    lost += calls + dropped;
                }
            }
            let _ = timeout(D::PAUSE, self.closing.cancelled()).await;
        }
        self.tell_toll(lost);
        self.closed.cancel();
    }

    fn tell_toll(&self, lost: usize) {
        let calls = match lost {
            0 => return,
            1 => "1 call was".into(),
            _ => format!("{lost} calls were"),
        };
        self.warn(Diagnostic::new(format!("{calls} not {}", D::DONE)));
    }

    fn warn(&self, warning: Diagnostic) {
        (self.observer)(Event::Warning(warning));
    }
}
