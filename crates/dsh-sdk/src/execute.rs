//! Running the body of a tool or other handler, from its arguments to the answer.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Error, Result};
use dsh_abi::Id;
use futures_util::FutureExt;
use futures_util::future::{AbortHandle, abortable};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Call, Code, finite, panic, runtime};

/// Starts a call, on the entry thread. After `Ok`, the body sees to the answer.
pub(crate) type Body = Box<dyn Fn(Call, &[u8]) -> Result<()> + Send>;

pub(crate) fn async_body<A, R, Fut>(
    function: impl FnOnce(A, Call) -> Fut + Clone + Send + 'static,
) -> Body
where
    A: DeserializeOwned,
    R: Serialize,
    Fut: Future<Output = Result<R>> + Send + 'static,
{
    // `decode` itself would need `A: 'static`.
    #[allow(clippy::redundant_closure)]
    async_body_reading(|args| decode(args), function)
}

/// As [`async_body`], for arguments that are read in a way of their own.
pub(crate) fn async_body_reading<A, R, Fut>(
    read: impl Fn(&[u8]) -> Result<A> + Send + 'static,
    function: impl FnOnce(A, Call) -> Fut + Clone + Send + 'static,
) -> Body
where
    R: Serialize,
    Fut: Future<Output = Result<R>> + Send + 'static,
{
    Box::new(move |call, args| {
        let args = read(args)?;
        let _runtime = runtime::get().enter();
        let work = function.clone()(args, call);
        let mut work = Box::pin(async move { encode(work.await?) });
        // Most tools are ready at once, and then no other thread takes part.
        match work.as_mut().now_or_never() {
            Some(result) => answer(call, result),
            None => finish_on_runtime(call, work),
        }
        Ok(())
    })
}

pub(crate) fn blocking_body<A, R>(
    function: impl Fn(A, Call) -> Result<R> + Send + Sync + 'static,
) -> Body
where
    A: DeserializeOwned + Send + 'static,
    R: Serialize,
{
    let function = std::sync::Arc::new(function);
    Box::new(move |call, args| {
        let (args, function) = (decode(args)?, function.clone());
        let work = move || match call.is_cancelled() {
            true => Err(cancelled()),
            false => encode(function(args, call)?),
        };
        runtime::get().spawn_blocking(move || answer(call, panic::catch(work).flatten()));
        Ok(())
    })
}

fn finish_on_runtime(call: Call, work: impl Future<Output = Result<Vec<u8>>> + Send + 'static) {
    let (work, abort) = abortable(work);
    waiting().insert(call.id, abort);
    runtime::get().spawn(async move {
        // The future is dropped before the answer, so that its clean-up precedes an unload.
        let result = panic::catch_async(work).await;
        waiting().remove(&call.id);
        answer(call, result.and_then(|finished| finished.unwrap_or_else(|_| Err(cancelled()))));
    });
}

pub(crate) fn cancel(call: Id) {
    if let Some(abort) = waiting().remove(&call) {
        abort.abort();
    }
}

/// The async calls that were not ready at once.
fn waiting() -> MutexGuard<'static, BTreeMap<Id, AbortHandle>> {
    static WAITING: Mutex<BTreeMap<Id, AbortHandle>> = Mutex::new(BTreeMap::new());
    WAITING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn answer(call: Call, result: Result<Vec<u8>>) {
    match result {
        Ok(value) => call.host.complete(call.id, &value),
        Err(error) => {
            let code = Code::of(&error).to_string();
            // An error's `Display` and `Drop` are the author's code too.
            let message = panic::catch(move || format!("{error:#}"));
            call.host.fail(call.id, &code, &message.unwrap_or_else(|panic| panic.to_string()));
        }
    }
}

pub(crate) fn decode<A: DeserializeOwned>(args: &[u8]) -> Result<A> {
    let carefully = |_| {
        let mut args = serde_json::from_slice(args)?;
        make_integers(&mut args);
        serde_path_to_error::deserialize(args).map_err(|error| Code::InvalidArgs.error(error))
    };
    serde_json::from_slice(args).or_else(carefully)
}

/// To JSON Schema `2.0` is an integer, and to serde it is not.
fn make_integers(value: &mut Value) {
    const EXACT: f64 = (1u64 << 53) as f64;
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_integers),
        Value::Object(fields) => fields.values_mut().for_each(make_integers),
        _ => {
            if let Some(whole) = value.as_f64().filter(|n| n.fract() == 0.0 && n.abs() < EXACT) {
                *value = (whole as i64).into();
            }
        }
    }
}

fn encode(value: impl Serialize) -> Result<Vec<u8>> {
    finite::to_json(value)
        .map_err(|error| Code::InvalidToolOutput.error(format!("the result is not JSON: {error}")))
}

/// A time limit as the host takes it, rounded up.
pub(crate) fn millis(timeout: Duration) -> u64 {
    timeout.as_nanos().div_ceil(1_000_000).try_into().unwrap_or(u64::MAX)
}

fn cancelled() -> Error {
    Code::Aborted.error("the call was cancelled")
}
