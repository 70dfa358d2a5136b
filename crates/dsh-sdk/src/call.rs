//! A running call, and the calls that a plugin makes itself.

use std::time::Duration;

use anyhow::Result;
use dsh_abi::{self as abi, Id};
use serde::Serialize;
use tokio::sync::oneshot;

use crate::host::Host;
use crate::outcome::{self, Failure};
use crate::{CallError, Code, Output, finite, runtime};

/// One call of a tool. Any thread may use it; once the call has ended, it does nothing.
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

    /// A sentence that names the grant, if the sandbox is probably why a program failed. `text` is
    /// what that printed, up to 64 KiB, and it began `within` this time. A tool that itself fails
    /// has no need to ask.
    pub async fn explain_failure(self, text: &str, within: Duration) -> Option<String> {
        let params = serde_json::json!({ "text": text, "withinMs": within.as_millis() as u64 + 1 });
        let asked = self.host.request(self.id, "sandbox.explain", params.to_string().as_bytes());
        let mut outcome: serde_json::Value =
            serde_json::from_slice(&asked.ok()?.await.ok()?).ok()?;
        serde_json::from_value(outcome["value"].take()).ok()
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

    let mut started = host.call_tool(parent, name, &args);
    // A task that `apply` spawned can get here before `apply` has returned.
    if matches!(started, Err(abi::INVALID)) && !runtime::is_entry_thread() {
        apply_has_returned(host).await;
        started = host.call_tool(parent, name, &args);
    }
    let outcome = started.map_err(|status| match status {
        abi::INVALID => error(Code::PluginUnavailable, "no tool can be called during `apply`"),
        abi::STALE => error(Code::Aborted, "the call has ended, or the plugin is unloading"),
        _ => error(Code::ToolFailed, "the host refused the call"),
    })?;
    let json = outcome.await.map_err(|_| error(Code::Aborted, "the host gave no outcome"))?;
    outcome::parse(&json).map_err(|Failure { code, message }| error(code, &message))
}

/// The host disposes of an effect on the entry thread, so not before `apply` has left it.
async fn apply_has_returned(host: Host) {
    let (signal, disposed) = oneshot::channel::<()>();
    if let Ok(id) = host.register_effect(Box::new(|| drop(signal))) {
        host.unregister(id);
    }
    let _ = disposed.await;
}
