//! Panics as errors. One that reached the host would end the plugin and all of its calls.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Error, Result, anyhow};
use futures_util::FutureExt;

pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(describe)
}

pub(crate) async fn catch_async<T>(work: impl Future<Output = T>) -> Result<T> {
    // The block drops `work` while it is being polled, so a destructor's panic is caught too.
    let work = async move {
        let mut work = std::pin::pin!(work);
        work.as_mut().await
    };
    AssertUnwindSafe(work).catch_unwind().await.map_err(describe)
}

fn describe(payload: Box<dyn Any + Send>) -> Error {
    // What `json!` unwinds with.
    let payload = match payload.downcast::<Error>() {
        Ok(error) => return *error,
        Err(payload) => payload,
    };
    let text = payload.downcast_ref::<String>().map(String::as_str);
    match text.or_else(|| payload.downcast_ref::<&str>().copied()) {
        Some(message) => anyhow!("panicked: {message}"),
        None => {
            // Dropping a value of an unknown type could panic again.
            std::mem::forget(payload);
            anyhow!("panicked without a message")
        }
    }
}
