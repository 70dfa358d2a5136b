//! One call on its way through the pipeline: its context, its clock, its count, and its record.

use std::sync::Arc;
use std::time::Duration;

use dsh_manifest::PluginName;
use dsh_tool::{CallError, Code, Outcome, RawJson};
use futures_util::FutureExt;
use tokio::time::{Instant, timeout_at};

use super::call::{Call, Requester};
use super::parts::Pipeline;
use crate::caller::{Caller, Lineage};
use crate::event::{CallReport, Event, Step};
use crate::payload::{Answered, Held};
use crate::registry::{Route, Tool};

const MAX_DEPTH: u32 = 16;
/// What a call costs the host, besides its arguments and its outcome.
pub(super) const CALL_BYTES: usize = 4 << 10;
/// So much of an error is kept even if the budget has no room for it.
const SHORT_ERROR: usize = 1 << 10;
/// A `timeoutMs` beyond this would overflow the clock.
const FOREVER: Duration = Duration::from_secs(365 * 24 * 3600);

pub(super) struct Passage<'a> {
    pub pipeline: &'a Pipeline,
    pub call: Call,
    pub requester: Option<Requester>,
    /// The tool, once it has been resolved.
    pub tool: Option<Arc<Tool>>,
    /// What the tool is to get, once it has been validated.
    pub args: Option<RawJson>,
    /// Whose tool a person has agreed to, and with what.
    pub approved: Option<(PluginName, RawJson)>,
    pub held: Held,
    pub step: Step,
    /// Until the call has ended otherwise, this says that it was cancelled.
    pub failure: Option<Code>,
    began: Instant,
}

/// The time that a call has.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    deadline: Instant,
    timeout: Duration,
}

impl<'a> Passage<'a> {
    pub fn new(pipeline: &'a Pipeline, call: Call, requester: Option<Requester>) -> Self {
        let (step, failure) = (Step::Resolve, Some(Code::Aborted));
        let ((tool, args, approved, held), began) = (Default::default(), Instant::now());
        Self { pipeline, call, requester, tool, args, approved, held, step, failure, began }
    }

    /// Counts the call against the worker that it is for, so that a queue for one plugin leaves
    /// room for the others. Its arguments are here already, so it cannot wait.
    pub fn enter(&mut self) -> Result<(), CallError> {
        let tool = self.pipeline.registry.get(&self.call.name);
        let account = match tool.as_ref().map(|tool| &tool.route) {
            Some(Route::Worker(link, _)) => &link.calls,
            _ => &self.pipeline.unplaced,
        };
        drop(std::mem::take(&mut self.call.args.charge));
        let Call { name, args, .. } = &self.call;
        self.held.call = account.try_take(CALL_BYTES + name.len() + args.text.len())?;
        Ok(())
    }

    /// The arguments go, and the outcome counts until whoever gets it has passed it on.
    pub fn leave(mut self, mut outcome: Outcome) -> Answered {
        self.failure = outcome.as_ref().err().map(|error| error.code);
        let mut held = std::mem::take(&mut self.held);
        let error_bytes = outcome.as_ref().err().map_or(0, CallError::bytes);
        if held.call.resize(CALL_BYTES + error_bytes).is_err()
            && let Err(error) = &mut outcome
            && error_bytes > SHORT_ERROR
        {
            *error = error.code.error(format!("{:.SHORT_ERROR$}…", error.message));
        }
        Answered { outcome, held }
    }

    pub fn parent(&self) -> Option<&Lineage> {
        self.requester.as_ref()?.parent.as_ref()
    }

    /// A call has its tool's time from now, and no more than its parent has left.
    pub fn start_clock(&self, tool: &Tool) -> Result<Clock, CallError> {
        let own = tool.definition.timeout_ms.map(|ms| Duration::from_millis(ms.get()).min(FOREVER));
        let timeout = own.unwrap_or_else(|| self.pipeline.limits.borrow().call());
        let deadline = Instant::now() + timeout;
        match self.parent() {
            None => Ok(Clock { deadline, timeout }),
            Some(Lineage { depth: MAX_DEPTH, .. }) => Err(Code::LimitExceeded
                .error(format!("tool-to-tool calls may not nest deeper than {MAX_DEPTH}"))),
            Some(parent) => Ok(Clock { deadline: deadline.min(parent.deadline), timeout }),
        }
    }

    /// What the calls that `tool` makes inherit.
    pub fn lineage(&self, tool: &Tool, clock: Clock) -> Lineage {
        Lineage {
            caller: Caller {
                parent: Some(tool.definition.name.clone()),
                ..self.call.caller.clone()
            },
            approver: self.call.approver.clone(),
            deadline: clock.deadline,
            depth: self.parent().map_or(0, |parent| parent.depth + 1),
        }
    }

    /// The last step: tells the front end who called what, and how that ended.
    fn record(&mut self) {
        // A denied call is refused before its tool is looked for.
        let tool = self.tool.take().or_else(|| self.pipeline.registry.get(&self.call.name));
        self.pipeline.options.emit(Event::Called(CallReport {
            caller: self.call.caller.clone(),
            tool: tool.map(|tool| (tool.definition.name.clone(), tool.plugin.clone())),
            failure: self.failure,
            step: self.step,
            took: self.began.elapsed(),
        }));
    }
}

/// A call is cancelled by being dropped, and that must be recorded too.
impl Drop for Passage<'_> {
    fn drop(&mut self) {
        self.record();
    }
}

impl Clock {
    /// Not an `async fn`, whose future would hold `step` twice.
    pub fn limit<T>(
        self,
        tool: &Tool,
        step: impl Future<Output = Result<T, CallError>>,
    ) -> impl Future<Output = Result<T, CallError>> {
        timeout_at(self.deadline, step).map(move |ended| {
            ended.unwrap_or_else(|_| {
                let (name, limit) = (&tool.definition.name, self.timeout.as_millis());
                Err(Code::ToolTimeout.error(format!("`{name}` timed out: its limit is {limit} ms")))
            })
        })
    }
}
