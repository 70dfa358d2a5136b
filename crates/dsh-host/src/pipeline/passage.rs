//! One call on its way through the pipeline: its context, its clock, and its record.

use std::sync::Arc;
use std::time::Duration;

use dsh_tool::{CallError, Code};
use futures_util::FutureExt;
use tokio::time::{Instant, timeout_at};

use super::call::{Call, Requester};
use super::parts::Pipeline;
use crate::caller::{Caller, Lineage};
use crate::event::{CallReport, Event, Step};
use crate::registry::Tool;

const MAX_DEPTH: u32 = 16;
/// A `timeoutMs` beyond this would overflow the clock.
const FOREVER: Duration = Duration::from_secs(365 * 24 * 3600);

pub(super) struct Passage<'a> {
    pub pipeline: &'a Pipeline,
    pub call: Call,
    pub requester: Option<Requester>,
    /// The tool, once it has been resolved.
    pub tool: Option<Arc<Tool>>,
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
        Self { pipeline, call, requester, tool: None, step, failure, began: Instant::now() }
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
