//! A running call, and the calls that a plugin makes itself.

use anyhow::Result;
use dsh_abi::{self as abi, Id, Status};
use serde::Serialize;
use tokio::sync::oneshot;

use crate::host::{Host, Outcome};
use crate::outcome::{self, Failure};
use crate::{CallError, Code, Output, finite, runtime};

/// One call of a tool or other handler. Any thread may use it; once it has ended, it does nothing.
#[derive(Clone, Copy)]
pub struct Call {
    pub(crate) host: Host,
    pub(crate) id: Id,
}

impl Call {
    /// Tells the caller how far the work has come. `total` is 0 when unknown.
    pub fn progress(self, done: f64, total: f64, message: &str) {
        self.host.progress(self.id, done, total, message);
    }

    /// Adds an image or other file to the result. It fails if the call has ended, or if the result
    /// has become too large, which ends it.
    pub fn attach(self, media_type: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.host.attach(self.id, media_type, bytes.as_ref()).map_err(|status| match status {
            abi::STALE => Code::Aborted.error("cannot attach a file: the call has ended"),
            _ => Code::ToolFailed.error("the host refused the attachment"),
        })
    }

    /// Whether the caller has stopped waiting. A blocking tool should ask often: one that runs on
    /// past the grace period gets its plugin killed.
    pub fn is_cancelled(self) -> bool {
        self.host.is_cancelled(self.id)
    }

    /// Fails with `ABORTED` once the caller has stopped waiting, so that `?` ends a blocking tool.
    pub fn check_cancelled(self) -> Result<()> {
        if self.is_cancelled() {
            Err(Code::Aborted.error("the call was cancelled"))
        } else {
            Ok(())
        }
    }

    /// Calls one of this plugin's tools, or a declared dependency's, on behalf of this call: it
    /// inherits the deadline, and is cancelled when this call ends.
    pub async fn call_tool(self, name: &str, args: impl Serialize) -> Result<Output, CallError> {
        call_tool(self.host, self.id, name, args).await
    }
}

/// `parent` is 0 for a call that the plugin makes on its own behalf.
pub(crate) async fn call_tool(
    host: Host,
    parent: Id,
    name: &str,
    args: impl Serialize,
) -> Result<Output, CallError> {
    let error =
        |code, message: &str| CallError { tool: name.into(), code, message: message.into() };
    let args = finite::to_json(args).map_err(|cause| {
        error(Code::InvalidArgs, &format!("the arguments are not JSON: {cause}"))
    })?;

    let start = || host.call_tool(parent, name, &args);
    let json = send(host, start, "no tool can be called during `apply`").await;
    json.and_then(|json| outcome::parse(&json))
        .map_err(|Failure { code, message }| error(code, &message))
}

/// Starts a call or a request, and gives its outcome's JSON. `invalid` words a refusal as `INVALID`.
pub(crate) async fn send(
    host: Host,
    start: impl Fn() -> Result<Outcome, Status>,
    invalid: &str,
) -> Result<Vec<u8>, Failure> {
    let failure = |code, message: &str| Failure { code, message: message.into() };
    let mut started = start();
    // A task that `apply` spawned can get here before `apply` has returned.
    if matches!(started, Err(abi::INVALID)) && !runtime::is_entry_thread() {
        apply_has_returned(host).await;
        started = start();
    }
    let outcome = started.map_err(|status| match status {
        abi::INVALID => failure(Code::PluginUnavailable, invalid),
        abi::STALE => failure(Code::Aborted, "the call has ended, or the plugin is unloading"),
        _ => failure(Code::ToolFailed, "the host refused the call"),
    })?;
    outcome.await.map_err(|_| failure(Code::Aborted, "the host gave no outcome"))
}

/// The host disposes of an effect on the entry thread, so not before `apply` has left it.
async fn apply_has_returned(host: Host) {
    let (signal, disposed) = oneshot::channel::<()>();
    if let Ok(id) = host.register_effect(Box::new(|| drop(signal))) {
        host.unregister(id);
    }
    let _ = disposed.await;
}
