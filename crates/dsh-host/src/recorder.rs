//! What keeps a record of a host's calls.

use dsh_profile::Log;
use futures_util::future::BoxFuture;

use crate::event::CallReport;

pub trait Recorder: Send + Sync {
    /// It runs on the host's thread, so it must not block. `log` is what the profile says now.
    fn record(&self, call: &CallReport, log: Log);

    /// Whether each call is to have a span.
    fn traces(&self) -> bool {
        false
    }

    /// Delivers what is left, as the host closes.
    fn finish(&self) -> BoxFuture<'_, ()>;
}
