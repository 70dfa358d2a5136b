//! Whether the host has what a server has last listed.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::timeout;

const PATIENCE: Duration = Duration::from_secs(1);

/// Each counts the server's notices of a change.
#[derive(Default)]
pub(crate) struct Changes {
    noted: watch::Sender<u64>,
    followed: watch::Sender<u64>,
}

impl Changes {
    pub fn note(&self) {
        self.noted.send_modify(|count| *count += 1);
    }

    /// Waits for one or more, and has `refresh` follow them.
    pub async fn follow(&self, refresh: impl Future<Output = ()>) {
        let followed = *self.followed.borrow();
        let _ = self.noted.subscribe().wait_for(|noted| *noted > followed).await;
        let noted = *self.noted.borrow();
        refresh.await;
        self.followed.send_replace(noted);
    }

    /// Waits, for a moment at most, until those so far have been followed.
    pub async fn settle(&self) {
        let (noted, mut followed) = (*self.noted.borrow(), self.followed.subscribe());
        let _ = timeout(PATIENCE, followed.wait_for(|followed| *followed >= noted)).await;
    }
}
