//! `tool.before` and `tool.after`. Whatever goes wrong with a guard denies the call.

use std::sync::Arc;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_os::off_thread_if;
use dsh_tool::json::SMALL;
use dsh_tool::{Block, CallError, Code, Definition, HookEvent, Outcome, Output};
use serde::{Deserialize, Deserializer};
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

use super::handlers::read_answer;
use super::passage::Passage;
use super::round::Round;
use crate::event::Step;
use crate::lifetime::closing;
use crate::link::Answer;
use crate::registry::Tool;

/// A person or a model is to read them.
const MAX_REASON_BYTES: usize = 4 << 10;
const MAX_REASONS: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Before {
    deny: Option<String>,
    ask: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct After {
    /// `null` is a value too.
    #[serde(default, deserialize_with = "present")]
    value: Option<Box<RawValue>>,
    text: Option<String>,
    block: Option<String>,
}

fn present<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Box<RawValue>>, D::Error> {
    Deserialize::deserialize(from).map(Some)
}

impl Passage<'_> {
    /// Gives the reasons for which guards want a person to be asked.
    pub(super) async fn consult_before(&self, tool: &Tool) -> Result<Vec<String>, CallError> {
        let (name, mut reasons) = (tool.definition.name.as_str(), Vec::new());
        let mut round = Round::new(self.pipeline, HookEvent::ToolBefore, name, self.lineage(tool));
        if round.is_over() {
            return Ok(reasons);
        }
        let facts = self.facts(Some(tool), None).into_json().await;
        while let Some((guard, answer)) = round.next(&facts).await {
            let verdict = async { read_answer(answer?.value, "null, {deny} or {ask}").await };
            match verdict.await.map_err(|fault| self.failed_closed(&guard, fault))? {
                Some(Before { deny: Some(reason), .. }) => {
                    let reason = shortened(&reason);
                    return Err(denied_by(&guard, format!("{guard} denies `{name}`: {reason}")));
                }
                Some(Before { ask: Some(reason), .. }) if reasons.len() < MAX_REASONS => {
                    reasons.push(format!("{guard}: {}", shortened(&reason)));
                }
                _ => {}
            }
        }
        Ok(reasons)
    }

    /// A tool should not run if its result could only be withheld.
    pub(super) async fn start_later_guards(&self) -> Result<(), CallError> {
        let (all, occasion) =
            (self.pipeline.registry.extensions(), self.occasion(HookEvent::ToolAfter));
        for hook in all.hooks.iter().filter(|hook| occasion.is_for(hook) && !hook.is_ready()) {
            let started = self.pipeline.supervisor.start(&hook.plugin).await;
            started.map_err(|fault| self.failed_closed(&hook.plugin, fault))?;
        }
        Ok(())
    }

    pub(super) async fn consult_after(&mut self, tool: &Tool, mut outcome: Outcome) -> Outcome {
        let name = tool.definition.name.as_str();
        let mut round = Round::new(self.pipeline, HookEvent::ToolAfter, name, self.lineage(tool));
        let mut shown = None;
        while !round.is_over() {
            let facts = match shown.take() {
                Some(facts) => facts,
                None => self.facts(Some(tool), Some(&outcome)).into_json().await,
            };
            let Some((guard, answer)) = round.next(&facts).await else { break };
            let step = std::mem::replace(&mut self.step, Step::After);
            let verdict = self.read_after(answer).await;
            let failed = |fault| withheld(self.failed_closed(&guard, self.logged(&guard, fault)));
            match verdict.map_err(failed)? {
                After { block: Some(reason), .. } => {
                    let blocked = format!("{guard} blocks it: {}", shortened(&reason));
                    return Err(withheld(denied_by(&guard, blocked)));
                }
                After { value: None, text: None, .. } => shown = Some(facts),
                After { value, text, .. } => {
                    let amended = amend(outcome, value, text, tool.definition.clone()).await;
                    outcome = amended.map_err(|fault| {
                        let cause = format!("as {guard} has changed it, {}", fault.message);
                        withheld(fault.code.error(cause))
                    })?;
                }
            }
            self.step = step;
        }
        outcome
    }

    async fn read_after(&mut self, answer: Result<Answer, CallError>) -> Result<After, CallError> {
        let Answer { value, charge, .. } = answer?;
        self.held.amendments.push(charge);
        let verdict: Option<_> = read_answer(value, "null, {value}, {text} or {block}").await?;
        Ok(verdict.unwrap_or_default())
    }

    /// A hook that has seen a result may quote it as it fails, so the caller gets only the code.
    fn logged(&self, guard: &PluginName, fault: CallError) -> CallError {
        let attempt = format!("the `tool.after` hook of {guard} has failed");
        self.pipeline.options.warn(Diagnostic::new(&fault.message).context(attempt));
        fault.code.error(format!("{}; dsh's log has the cause", fault.code))
    }

    fn failed_closed(&self, guard: &PluginName, fault: CallError) -> CallError {
        if self.pipeline.closed.is_cancelled() {
            return closing();
        }
        let (name, flag) = (&self.call.name, self.pipeline.options.profile.option());
        denied_by(
            guard,
            format!(
                "`{name}` is guarded by {guard}, which has failed; the user can mend that plugin, or do \
                 without it by `dsh plugin disable {guard}{flag}`\n{}",
                fault.message
            ),
        )
    }
}

/// Fails if the outcome cannot be changed so.
async fn amend(
    outcome: Outcome,
    value: Option<Box<RawValue>>,
    text: Option<String>,
    tool: Arc<Definition>,
) -> Result<Outcome, CallError> {
    let (Output { value: own, mut content }, value) = match (outcome, value) {
        (Ok(output), value) => (output, value),
        // The details repeat the message, so they go with it.
        (Err(error), None) => return Ok(Err(error.code.error(text.unwrap_or_default()))),
        (Err(_), Some(_)) => return Err(Code::Denied.error("a failure would have a value")),
    };
    let value = match value.map(|json| Box::<str>::from(json).into_string().into_bytes()) {
        Some(json) => {
            let is_slow =
                json.len() > SMALL || tool.output_schema.as_ref().is_some_and(|it| it.may_block());
            off_thread_if(is_slow, move || tool.check_result(json)).await?
        }
        None => own,
    };
    content.retain(|block| matches!(block, Block::File(_)));
    content.insert(0, text.map_or(Block::Value, Block::Text));
    Ok(Ok(Output { value, content }))
}

fn denied_by(guard: &PluginName, message: String) -> CallError {
    let details = to_raw_value(&json!({ "guard": guard })).ok();
    CallError { details, ..Code::Denied.error(message) }
}

fn withheld(mut denial: CallError) -> CallError {
    denial.message.insert_str(0, "the tool ran, but its result is withheld: ");
    denial
}

fn shortened(reason: &str) -> &str {
    &reason[..reason.floor_char_boundary(MAX_REASON_BYTES)]
}
