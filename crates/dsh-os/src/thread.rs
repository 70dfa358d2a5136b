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
