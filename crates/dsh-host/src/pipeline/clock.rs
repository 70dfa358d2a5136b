//! The time that a call has.

use std::num::NonZeroU64;
use std::time::Duration;

use dsh_profile::Limits;
use dsh_tool::{CallError, Code};
use futures_util::FutureExt;
use tokio::time::{Instant, sleep_until, timeout_at};

use crate::pauses::Pauses;

pub(super) struct Clock {
    /// In the time of `pauses`.
    pub deadline: Instant,
    timeout: Duration,
    /// Whether that is the profile's, for want of one of its own.
    is_default: bool,
    pauses: Option<Pauses>,
}

impl Clock {
    pub fn start(own_ms: Option<NonZeroU64>, limits: &Limits, pauses: Option<Pauses>) -> Self {
        let own = own_ms.map(|ms| limits.deadline(Duration::from_millis(ms.get())));
        let timeout = own.unwrap_or_else(|| limits.call());
        let now = pauses.as_ref().map_or_else(Instant::now, Pauses::now);
        Self { deadline: now + timeout, timeout, is_default: own.is_none(), pauses }
    }

    /// For a step in which nobody is asked. Not an `async fn`, whose future would hold `step` twice.
    pub fn limit<T>(
        &self,
        name: &str,
        step: impl Future<Output = Result<T, CallError>>,
    ) -> impl Future<Output = Result<T, CallError>> {
        let deadline = self.deadline + self.pauses.as_ref().map_or(Duration::ZERO, Pauses::total);
        timeout_at(deadline, step).map(|ended| ended.unwrap_or_else(|_| Err(self.timed_out(name))))
    }

    /// For while a plugin runs, which may ask the user something.
    pub async fn runs_out(&self, name: &str) -> CallError {
        sleep_until(self.deadline).await;
        if let Some(pauses) = &self.pauses {
            // Boxed, so that the usual call's future stays small.
            Box::pin(pauses.reach(self.deadline)).await;
        }
        self.timed_out(name)
    }

    fn timed_out(&self, name: &str) -> CallError {
        let limit = self.timeout.as_millis();
        let setting = if self.is_default { ", which `limits.callMs` sets" } else { "" };
        Code::ToolTimeout.error(format!("`{name}` timed out: its limit is {limit} ms{setting}"))
    }
}
