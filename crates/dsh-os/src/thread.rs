use std::io;

use tokio::runtime::{Builder, Runtime};

use crate::spin;

/// One thread: dsh mostly routes messages, and a hop between threads costs more than that.
pub fn runtime() -> io::Result<Runtime> {
    Builder::new_current_thread()
        // Validation recurses, and needs as much stack aside as it has here.
        .thread_stack_size(8 << 20)
        .enable_all()
        // A task that yields makes the runtime look for I/O without sleeping.
        .on_thread_park(|| {
            if spin::goes_on() {
                tokio::spawn(tokio::task::yield_now());
            }
        })
        .build()
}

/// Does blocking or slow work aside, since one thread routes every plugin's calls.
pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let done = tokio::task::spawn_blocking(work).await;
    done.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}

/// For work that is usually quicker than handing it over.
pub async fn off_thread_if<T: Send + 'static>(
    is_slow: bool,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    if is_slow { Box::pin(off_thread(work)).await } else { work() }
}
