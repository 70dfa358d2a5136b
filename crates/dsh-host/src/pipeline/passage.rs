//! One call on its way through the pipeline: its context, its clock, its count, and its record.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use dsh_manifest::PluginName;
use dsh_tool::{CallError, Code, HookEvent, Outcome, RawJson};
use serde_json::Value;
use tokio::time::Instant;

use super::call::{Call, Requester};
use super::clock::Clock;
use super::facts::Facts;
use super::parts::{CALL_BYTES, Pipeline};
use super::round::Occasion;
use crate::caller::{Caller, Exemption, Lineage};
use crate::event::{Approval, CallReport, Event, Step};
use crate::link::InUse;
use crate::masking::Sent;
use crate::pauses::Pauses;
use crate::payload::{Answered, Held};
use crate::registry::{Route, Tool};
use crate::trace::Span;
use crate::waiting::pauses_of;

const MAX_DEPTH: u32 = 16;
/// So much of an error is kept even if the budget has no room for it.
const SHORT_ERROR: usize = 1 << 10;

pub(super) struct Passage<'a> {
    pub pipeline: &'a Pipeline,
    pub call: Call,
    pub requester: Option<Requester>,
    /// The tool, once it has been resolved.
    pub tool: Option<Arc<Tool>>,
    /// Its worker is not idle while the call waits, as for a guard or a person.
    pub in_use: Option<InUse>,
    /// What the tool is to get, once it has been validated.
    pub args: Option<RawJson>,
    /// Whose tool a person has agreed to, and with what.
    pub approved: Option<(PluginName, RawJson)>,
    pub approval: Option<Approval>,
    pub held: Held,
    pub step: Step,
    id: u64,
    pauses: Option<Pauses>,
    /// All the time that its person takes, over approvals too.
    waits: Option<Pauses>,
    exempt: Vec<Exemption>,
    began: Instant,
    /// For the log, if that keeps arguments.
    sent: Option<Sent>,
    span: Option<Arc<Span>>,
    is_recorded: bool,
}

impl<'a> Passage<'a> {
    pub fn new(pipeline: &'a Pipeline, mut call: Call, requester: Option<Requester>) -> Self {
        let (pauses, exempt) = match &requester {
            Some(Requester { parent: Some(parent), .. }) => {
                (parent.pauses.clone(), parent.exempt.clone())
            }
            // Nothing tells whether a hook has made it.
            Some(Requester { recipe, .. }) => {
                (None, vec![Exemption { plugin: recipe.manifest.name.clone(), hook: None }])
            }
            None => (call.caller.pauses(&call.person), Vec::new()),
        };
        let waits = call.person.is_some().then(|| pauses_of(&mut call.person, &mut None));
        let ((tool, args, approved, held, is_recorded), began) =
            (Default::default(), Instant::now());
        let (step, id) = (Step::Resolve, pipeline.calls_begun.fetch_add(1, Relaxed) + 1);
        let span = pipeline.is_traced.then(|| {
            call.caller.span = call.caller.span.take().or_else(|| pipeline.outer_span.clone());
            Arc::new(Span::below(call.caller.span.as_deref()))
        });
        Self {
            pipeline,
            call,
            requester,
            tool,
            in_use: None,
            args,
            approved,
            approval: None,
            held,
            step,
            id,
            pauses,
            waits,
            exempt,
            began,
            sent: None,
            span,
            is_recorded,
        }
    }

    /// Counts the call against the worker that it is for, so that a queue for one plugin leaves
    /// room for the others. Its arguments are here already, so it cannot wait.
    pub fn enter(&mut self) -> Result<(), CallError> {
        self.sent = self.pipeline.logging.borrow().keep(&self.call.args.text);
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
        self.record(&outcome);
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
        let (own, limits) = (tool.definition.timeout_ms, self.pipeline.limits.borrow());
        let mut clock = Clock::start(own, &limits, self.pauses.clone());
        if let Some(parent) = self.parent() {
            if parent.depth == MAX_DEPTH {
                return Err(Code::LimitExceeded
                    .error(format!("tool-to-tool calls may not nest deeper than {MAX_DEPTH}")));
            }
            clock.deadline = clock.deadline.min(parent.deadline);
        }
        Ok(clock)
    }

    /// What the calls that `tool` or its guards make inherit, but for the deadline.
    pub fn lineage(&self, tool: &Tool) -> Lineage {
        Lineage {
            caller: Caller {
                parent: Some(tool.definition.name.clone()),
                span: self.span.clone(),
                ..self.call.caller.clone()
            },
            person: self.call.person.clone(),
            pauses: self.pauses.clone(),
            deadline: self.began,
            depth: self.parent().map_or(0, |parent| parent.depth + 1),
            exempt: self.exempt.clone(),
        }
    }

    pub fn occasion(&self, event: HookEvent) -> Occasion<'_> {
        Occasion { event, tool: &self.call.name, exempt: &self.exempt }
    }

    pub fn has_hooks(&self, event: HookEvent) -> bool {
        let occasion = self.occasion(event);
        self.pipeline.registry.extensions().hooks.iter().any(|hook| occasion.is_for(hook))
    }

    pub fn facts(&self, tool: Option<&Tool>, outcome: Option<&Outcome>) -> Facts {
        Facts {
            id: self.id,
            tool: self.call.name.clone(),
            plugin: tool.map(|tool| tool.plugin.clone()),
            arguments: self.args.clone(),
            caller: self.call.caller.clone(),
            outcome: outcome.cloned(),
            ms: None,
        }
    }

    /// The last step: tells the recorders, the front end and the listeners who called what, and how that ended.
    fn record(&mut self, outcome: &Outcome) {
        self.is_recorded = true;
        // A denied call is refused before its tool is looked for.
        let tool = self.tool.take().or_else(|| self.pipeline.registry.get(&self.call.name));
        let took = self.began.elapsed();
        if tool.is_some() || self.pipeline.policies.denies(&self.call.name) {
            self.pipeline.announce(self.occasion(HookEvent::ToolResult), &self.call.caller, || {
                let ms = Some(took.as_millis() as u64);
                let facts = Facts { ms, ..self.facts(tool.as_deref(), Some(outcome)) };
                let bytes = facts.bytes();
                (facts, bytes)
            });
        }
        let report = self.report(tool.as_deref(), outcome, took);
        let settings = self.pipeline.logging.borrow().settings;
        for recorder in &self.pipeline.recorders {
            recorder.record(&report, settings);
        }
        self.pipeline.options.emit(Event::Called(report));
    }

    fn report(&mut self, tool: Option<&Tool>, outcome: &Outcome, took: Duration) -> CallReport {
        let schema = || tool.map_or(&Value::Null, |tool| tool.definition.input_schema.as_json());
        let masked = |sent| self.pipeline.logging.borrow().mask(sent, schema());
        CallReport {
            caller: self.call.caller.clone(),
            tool: tool.map(|tool| (tool.definition.name.clone(), tool.plugin.clone())),
            unknown: if tool.is_none() { format!("{:.100}", self.call.name) } else { "".into() },
            failure: outcome.as_ref().err().map(|error| error.code),
            step: self.step,
            took,
            waited: self.waits.as_ref().map_or(Duration::ZERO, Pauses::total),
            approval: self.approval,
            arguments: self.sent.take().map(masked),
            span: self.span.take(),
        }
    }
}

/// A call is cancelled by being dropped, and that must be recorded too.
impl Drop for Passage<'_> {
    fn drop(&mut self) {
        if !self.is_recorded {
            self.record(&Err(CallError::cancelled()));
        }
    }
}
