//! How long a host lasts.

use dsh_tool::{CallError, Code};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

#[derive(Clone, Default)]
pub(crate) struct Lifetime {
    /// Every task that must end before the host does.
    pub tasks: TaskTracker,
    /// Fires when the host has drained for as long as it will.
    pub closed: CancellationToken,
}

pub(crate) fn closing() -> CallError {
    Code::Aborted.error("dsh is shutting down")
}
