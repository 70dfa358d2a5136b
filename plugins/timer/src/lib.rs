//! A plugin that owns a resource: a timer thread, which an effect stops at unload.
//!
//! For a timer alone `ctx.interval` is shorter, but this shape fits a connection or a child
//! process too.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use dsh_sdk::prelude::*;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Config {
    period_ms: u64,
}

fn apply(ctx: &Context) -> Result<()> {
    let Config { period_ms } = ctx.config()?;
    let ticks = Arc::new(AtomicU64::new(0));

    ctx.effect(|| {
        let (ticks, log) = (ticks.clone(), ctx.log());
        let (stop, stopped) = mpsc::channel::<()>();
        let timer = thread::spawn(move || {
            let period = Duration::from_millis(period_ms);
            while stopped.recv_timeout(period) == Err(RecvTimeoutError::Timeout) {
                ticks.fetch_add(1, Ordering::Relaxed);
            }
        });
        log.info("timer started");
        Ok(move || {
            drop(stop);
            let _ = timer.join();
            log.info("timer stopped");
        })
    })?;

    let report = define_tool(
        "timer_ticks",
        "Tells how many times the timer has ticked since the plugin was loaded. Call it when the \
         user asks whether the timer is running, or for how long.",
        async move |_: NoArgs| {
            Ok(json!({ "ticks": ticks.load(Ordering::Relaxed), "periodMs": period_ms }))
        },
    );
    ctx.tools().register(report.read_only())?;
    Ok(())
}

dsh_sdk::export_plugin!(apply);
