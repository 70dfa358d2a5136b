//! How a call or a load ends, once the worker's limits and its sandbox have been looked at.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dsh_os::{Gap, Refusal};
use dsh_tool::{CallError, Code, RawJson};
use serde_json::{Map, Value};

use super::answer::Answer;
use super::handle::{Invocation, Link};
use crate::remarks::Remarks;

/// Larger arguments are not searched for the path that a failure does not name.
const MAX_ARGUMENT_BYTES: usize = 4 << 10;

impl Link {
    /// Runs a call, and cancels it if dropped. Gives `None` if the worker no longer takes calls.
    pub async fn invoke(
        self: &Arc<Self>,
        invocation: Invocation,
    ) -> Result<Option<Answer>, CallError> {
        let _in_use = self.keep_in_use();
        let (start, can_explain) = (Instant::now(), self.custody.can_explain());
        let is_searched = can_explain && invocation.args.as_str().len() <= MAX_ARGUMENT_BYTES;
        let args = is_searched.then(|| invocation.args.clone());
        let Some(answer) = self.exchange(invocation).await.transpose() else { return Ok(None) };
        // Both are boxed, so that the usual call's future stays small.
        if self.needs_reading(start) {
            Box::pin(self.hold_to_limits()).await?;
        }
        match answer {
            Err(error) if can_explain => Err(Box::pin(self.explained(error, args, start)).await),
            answer => answer.map(Some),
        }
    }

    /// Known by the time that the worker has loaded.
    pub fn remarks(&self) -> Remarks {
        self.table.lock().remarks.clone()
    }

    /// What its sandbox leaves unenforced. It is known by the time that the worker has loaded.
    pub fn gaps(&self) -> Vec<Gap> {
        self.custody.gaps()
    }

    /// Names the grant, if the sandbox probably caused the failure of what began `within` this time.
    pub(crate) async fn explain(&self, text: String, within: Duration) -> Option<String> {
        let start = Instant::now().checked_sub(within).unwrap_or(self.started);
        self.custody.explain(text, Vec::new(), start).await
    }

    /// The same for its load. The cause may be in what it printed, so this waits for its exit.
    pub(crate) async fn explain_load(&self, message: &str) -> Option<String> {
        if !self.custody.can_explain() {
            return None;
        }
        self.exited().await;
        let text = format!("{message}\n{}", self.output.recent());
        self.custody.explain(text, Vec::new(), self.started).await
    }

    pub(crate) fn has_sought_the_network(&self) -> bool {
        self.custody.refusals_since(self.started).iter().any(|it| *it != Refusal::Process)
    }

    async fn explained(
        &self,
        mut error: CallError,
        args: Option<RawJson>,
        start: Instant,
    ) -> CallError {
        if matches!(error.code, Code::Aborted | Code::LimitExceeded) {
            return error;
        }
        let args = args.and_then(|args| serde_json::from_str::<Map<_, _>>(args.as_str()).ok());
        let texts = args.iter().flat_map(Map::values).filter_map(Value::as_str);
        let texts = texts.map(str::to_owned).collect();
        let printed =
            if error.code == Code::PluginCrashed { self.output.recent() } else { "".into() };
        let text = format!("{}\n{printed}", error.message);
        if let Some(advice) = self.custody.explain(text, texts, start).await {
            error.message += &format!("\n{}", self.output.secrets.redact(&advice));
        }
        error
    }
}
