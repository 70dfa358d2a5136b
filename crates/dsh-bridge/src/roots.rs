//! How far a server has got with a client's roots.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io};

use reqwest::Url;
use serde_json::Value;
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

/// How long a client gets to name them, while the server starts.
const PATIENCE: Duration = Duration::from_secs(1);
/// Nothing tells when a server has taken them in.
const TAKING_IN: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(crate) struct Roots {
    is_wanted: AtomicBool,
    are_given: AtomicBool,
    giving: TaskTracker,
}

impl Roots {
    /// To be held while a request for them is open.
    pub fn begin(&self) -> impl Sized + use<> {
        self.is_wanted.store(true, Ordering::Relaxed);
        self.giving.token()
    }

    pub fn are_wanted(&self) -> bool {
        self.is_wanted.load(Ordering::Relaxed)
    }

    pub fn note_given(&self) {
        self.are_given.store(true, Ordering::Relaxed);
    }

    /// The call that has started a server must not get ahead of the roots that it asks for at once.
    pub async fn settle(&self) {
        self.giving.close();
        let _ = timeout(PATIENCE, self.giving.wait()).await;
        if self.are_given.load(Ordering::Relaxed) {
            sleep(TAKING_IN).await;
        }
    }
}

/// A confined server would give up the folders that it has for one that it cannot read. This worker
/// is in the same sandbox.
pub(crate) fn is_forbidden(root: &Value) -> bool {
    let path = root["uri"].as_str().and_then(|uri| Url::parse(uri).ok()?.to_file_path().ok());
    let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
    path.is_some_and(|path| fs::read_dir(path).is_err_and(is_denied))
}
