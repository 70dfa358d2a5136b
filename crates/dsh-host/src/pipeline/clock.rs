//! The time that a call has.

use std::num::NonZeroU64;
use std::pin::Pin;
use std::time::Duration;

use dsh_profile::Limits;
use dsh_tool::{CallError, Code};
use tokio::time::{Instant, sleep_until};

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

    /// A step that need not wait sets no timer.
    pub async fn limit<T>(
        &self,
        name: &str,
        step: Pin<&mut impl Future<Output = Result<T, CallError>>>,
    ) -> Result<T, CallError> {
        tokio::select! {
            biased;
            ended = step => ended,
            timeout = self.runs_out(name) => Err(timeout),
        }
    }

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
