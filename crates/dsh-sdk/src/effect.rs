//! Whatever must end when the plugin does.

use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use futures_util::future::abortable;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::MissedTickBehavior;

use crate::{Context, Registration, panic, runtime};

/// Effects. Unload disposes of them in reverse order of registration.
impl Context {
    /// Runs `start` now, and the function that it returns at unload. If the plugin is unloading
    /// already, that function runs at once and this one fails.
    pub fn effect<D>(&self, start: impl FnOnce() -> Result<D>) -> Result<Registration>
    where
        D: FnOnce() + Send + 'static,
    {
        match self.host.register_effect(Box::new(start()?)) {
            Ok(id) => Ok(Registration { host: self.host, id }),
            Err(_) => Err(anyhow!("cannot register an effect: the plugin is unloading")),
        }
    }

    /// Runs a task until it ends or unload drops it. Its error or panic is logged.
    pub fn spawn(
        &self,
        task: impl Future<Output = Result<()>> + Send + 'static,
    ) -> Result<Registration> {
        let (runtime, log) = (runtime::get(), self.log());
        let (task, abort) = abortable(task);
        let (hand_over, handed_over) = mpsc::channel::<JoinHandle<()>>();
        let registration = self.effect(|| {
            Ok(move || {
                abort.abort();
                // Earlier effects may own what the task uses, so it must be gone before they are.
                // A task that has not been handed over yet is aborted before its first poll.
                if let Ok(task) = handed_over.try_recv() {
                    let _ = runtime.block_on(task);
                }
            })
        })?;
        let (start, started) = oneshot::channel::<()>();
        let _ = hand_over.send(runtime.spawn(async move {
            let _ = started.await;
            let ended = panic::catch_async(task).await;
            if let Err(error) = ended.and_then(|finished| finished.unwrap_or(Ok(()))) {
                log.error(format_args!("a task failed: {error:#}"));
            }
            // Otherwise a plugin that spawns for every call would grow without bound.
            registration.unregister();
        }));
        drop(start);
        Ok(registration)
    }

    /// Runs `tick` every `period` until unload, first after one period. Ticks never overlap, and
    /// missed ones are not made up. An error or panic is logged, and the ticks go on. As with a
    /// tool, each tick gets its own clone of the function.
    pub fn interval<F, Fut>(&self, period: Duration, tick: F) -> Result<Registration>
    where
        F: FnOnce() -> Fut + Clone + Send + 'static,
        Fut: Future<Output = Result<()>> + Send + 'static,
    {
        ensure!(!period.is_zero(), "an interval's period must be more than zero");
        let log = self.log();
        self.spawn(async move {
            let mut timer = tokio::time::interval(period);
            timer.set_missed_tick_behavior(MissedTickBehavior::Delay);
            // tokio's first tick is immediate.
            timer.tick().await;
            loop {
                timer.tick().await;
                let tick = tick.clone();
                if let Err(error) = panic::catch_async(async move { tick().await }).await.flatten()
                {
                    log.error(format_args!("a tick failed: {error:#}"));
                }
            }
        })
    }
}
