//! The steps of a call: resolve, validate, before, approve, dispatch, check, after, record.

use std::sync::Arc;

use dsh_os::off_thread;
use dsh_profile::Policy;
use dsh_tool::{Block, CallError, Code, Outcome, Output, RawJson, Schema, json};
use dsh_wire::HandlerKind;

use super::call::{Call, Requester};
use super::parts::Pipeline;
use super::passage::{Clock, Passage};
use crate::approval::{Consent, Petition, Verdict, not_approved};
use crate::attachments;
use crate::event::Step;
use crate::lifetime::closing;
use crate::link::{Answer, Invocation, Part};
use crate::registry::{Contribution, Route, Tool};

/// Up to this many bytes, checking JSON costs less than handing it to another thread.
const SMALL: usize = 64 << 10;

/// Why a call has not come to the end of the steps.
enum Halt {
    Failed(CallError),
    /// Its tool was replaced before it got the call, so nothing has run.
    Replaced,
}

impl From<CallError> for Halt {
    fn from(error: CallError) -> Self {
        Self::Failed(error)
    }
}

impl Pipeline {
    /// Dropping the future cancels the call.
    pub fn call(&self, call: Call) -> impl Future<Output = Outcome> {
        Passage::new(self, call, None).run()
    }
}

impl Passage<'_> {
    /// The last step, `record`, follows when this ends in any way.
    pub(super) async fn run(mut self) -> Outcome {
        let outcome = loop {
            match self.take_steps().await {
                Ok(output) => break Ok(output),
                Err(Halt::Failed(error)) => break Err(error),
                Err(Halt::Replaced) => {}
            }
        };
        self.failure = outcome.as_ref().err().map(|error| error.code);
        outcome
    }

    async fn take_steps(&mut self) -> Result<Output, Halt> {
        let tool = self.resolve().await?;
        let mut clock = self.start_clock(&tool)?;
        let args = clock.limit(&tool, self.validate(&tool)).await?;
        self.before()?;
        self.approve(&tool, &mut clock).await?;
        let answer = clock.limit(&tool, self.dispatch(&tool, &args, clock)).await?;
        let Answer { value, content } = answer.ok_or(Halt::Replaced)?;
        let value = clock.limit(&tool, self.check(&tool, value)).await?;
        Ok(clock.limit(&tool, self.after(value, content)).await?)
    }

    /// Finds the tool among those that the caller may use, and starts its plugin if need be.
    async fn resolve(&mut self) -> Result<Arc<Tool>, CallError> {
        self.step = Step::Resolve;
        // Nothing is started for a tool that may not run.
        self.refuse_if_denied()?;
        let (name, scope) = (&self.call.name, self.call.scope.as_ref());
        let tool = match (scope.map(|scope| scope.resolve(name)).transpose()?, &self.requester) {
            (Some(Some(own)), _) => own,
            (_, Some(requester)) => self.resolve_for(requester).await?,
            (_, None) => self.pipeline.find(name).await?,
        };
        Ok(self.tool.insert(tool).clone())
    }

    /// A plugin may call its own tools, and its dependencies'.
    async fn resolve_for(&self, requester: &Requester) -> Result<Arc<Tool>, CallError> {
        let (Requester { recipe, link, parent }, name) = (requester, &self.call.name);
        let manifest = &recipe.manifest;
        // A call that began on the old code finishes on it, children included.
        let own =
            link.handler(HandlerKind::Tool, name).filter(|_| parent.is_some() || link.is_open());
        if let Some(own) = Contribution::served(&manifest.name, link, own).tools.pop() {
            return Ok(own);
        }
        let tool = self.pipeline.find(name).await?;
        if tool.plugin == manifest.name || manifest.dependencies.contains_key(&tool.plugin) {
            return Ok(tool);
        }
        Err(Code::Denied.error(format!(
            "`{name}` belongs to {}, which is not among the dependencies of {}",
            tool.plugin, manifest.name
        )))
    }

    /// Leaves the call with exactly the arguments that the tool is to get, and gives their text.
    async fn validate(&mut self, tool: &Tool) -> Result<Vec<u8>, CallError> {
        self.step = Step::Validate;
        let limit = self.pipeline.limits.borrow().args_bytes();
        // Measured first, so that validation never sees more than the limits allow.
        let text = json::encode(&self.call.args, "arguments", limit)?;
        let (definition, args) = (tool.definition.clone(), self.call.args.take());
        let is_slow = text.len() > SMALL || definition.input_schema.may_block();
        let checked = aside_if(is_slow, tool, move || {
            let schema = &definition.input_schema;
            if schema.accepts(&args) || definition.is_relayed && !schema.compiles() {
                return Ok((args, text));
            }
            let args =
                schema.validate_args(args).map_err(|e| Code::InvalidArgs.error(e.to_string()))?;
            json::encode(&args, "arguments", limit).map(|text| (args, text))
        });
        let (args, text) = checked.await?;
        self.call.args = args;
        Ok(text)
    }

    /// Refuses a valid call that must not run. The profile may have changed while its plugin started.
    fn before(&mut self) -> Result<(), CallError> {
        self.step = Step::Before;
        self.refuse_if_denied()
    }

    /// Asks a person, if the policy wants that and nobody has agreed yet.
    async fn approve(&mut self, tool: &Arc<Tool>, clock: &mut Clock) -> Result<(), Halt> {
        self.step = Step::Approve;
        let policies = &self.pipeline.policies;
        let policy = match &self.call.consent {
            Consent::None => Some(policies.of(&tool.definition)),
            Consent::ToDefaults => policies.stated(&self.call.name),
            Consent::Given => None,
            Consent::Refused(refusal) => return Err(refusal.clone().into()),
        };
        if policy != Some(Policy::Ask) {
            return Ok(());
        }
        // Boxed, so that the usual call's future stays small.
        Box::pin(async {
            self.ask(tool).await?;
            self.call.consent = Consent::Given;
            // The time that a person takes is not the tool's, and anything may change during it.
            *clock = self.start_clock(tool)?;
            match Arc::ptr_eq(&self.resolve().await?, tool) {
                true => Ok(()),
                false => Err(Halt::Replaced),
            }
        })
        .await
    }

    async fn ask(&self, tool: &Tool) -> Result<(), CallError> {
        let approver = self.call.approver.as_ref();
        let approver =
            approver.ok_or_else(|| self.denial("needs approval, and there is nobody to ask"))?;
        let petition = Petition {
            tool: tool.definition.name.clone(),
            plugin: tool.plugin.clone(),
            arguments: self.call.args.clone(),
            is_nested: self.call.caller.parent.is_some(),
        };
        match self.pipeline.closed.run_until_cancelled(approver(petition)).await {
            Some(Verdict::Once | Verdict::Conversation) => Ok(()),
            Some(Verdict::Deny) => Err(not_approved(&self.call.name)),
            None => Err(closing()),
        }
    }

    /// Runs the tool. Gives `None` if its worker takes no more calls.
    async fn dispatch(
        &mut self,
        tool: &Tool,
        args: &[u8],
        clock: Clock,
    ) -> Result<Option<Answer>, CallError> {
        self.step = Step::Dispatch;
        let (lineage, on_progress) = (self.lineage(tool, clock), self.call.on_progress.clone());
        match &tool.route {
            Route::Listed => Ok(None),
            Route::Worker(link, handler) => {
                let (handler, name) = (*handler, &tool.definition.name);
                link.invoke(Invocation { handler, name, args, lineage, on_progress }).await
            }
            Route::Builtin(code) => {
                let Output { value, content } =
                    code.run(self.call.args.take(), lineage, on_progress).await?;
                let content = content.into_iter().map(Part::Block).collect();
                Ok(Some(Answer { value: value.into_bytes(), content }))
            }
        }
    }

    /// Holds the value to JSON, and to the tool's own schema. Only a schema needs it as a tree.
    async fn check(&mut self, tool: &Tool, value: Vec<u8>) -> Result<RawJson, CallError> {
        self.step = Step::Check;
        let definition = tool.definition.clone();
        let is_slow = value.len() > SMALL || definition.output_schema.iter().any(Schema::may_block);
        let checked = aside_if(is_slow, tool, move || {
            let value = RawJson::parse(value, "the result", Code::InvalidToolOutput)?;
            let Some(schema) = &definition.output_schema else { return Ok(value) };
            if definition.is_relayed && !schema.compiles() {
                return Ok(value);
            }
            let tree = value.to_value();
            schema.validate(&tree).map_err(|problems| {
                Code::InvalidToolOutput.error(format!("the result breaks its schema: {problems}"))
            })?;
            // The text may repeat a key, and only the last of those has been checked.
            Ok(RawJson::of_checked(&tree))
        });
        checked.await
    }

    /// Makes a sound result into what the caller gets, with its files stored.
    async fn after(&mut self, value: RawJson, parts: Vec<Part>) -> Outcome {
        self.step = Step::After;
        let mut content = Vec::with_capacity(parts.len());
        for part in parts {
            content.push(match part {
                Part::Block(block) => block,
                Part::File { media_type, bytes } => {
                    let stored = attachments::store(&self.pipeline.options.home, media_type, bytes);
                    Block::File(stored.await.map_err(|error| {
                        Code::ToolFailed.error(format!(
                            "the tool ran, but its attachment was not stored: {error}"
                        ))
                    })?)
                }
            });
        }
        Ok(Output { value, content })
    }

    fn refuse_if_denied(&self) -> Result<(), CallError> {
        match self.pipeline.policies.denies(&self.call.name) {
            true => Err(self.denial("is denied by the profile")),
            false => Ok(()),
        }
    }

    fn denial(&self, why: &str) -> CallError {
        let (name, profile) = (&self.call.name, &self.pipeline.options.profile);
        let flag = match *profile == Default::default() {
            true => String::new(),
            false => format!(" --profile {profile}"),
        };
        Code::Denied.error(format!(
            "`{name}` {why}; the user can allow it with `dsh tool allow {name}{flag}`"
        ))
    }
}

/// A slow check cannot be interrupted, so it runs aside, and a plugin gets only a few threads.
async fn aside_if<T: Send + 'static>(
    is_slow: bool,
    tool: &Tool,
    check: impl FnOnce() -> T + Send + 'static,
) -> T {
    if !is_slow {
        return check();
    }
    // Boxed, so that the usual call's future stays small.
    Box::pin(async {
        let turn = match &tool.route {
            Route::Worker(link, _) => link.checks.clone().acquire_owned().await.ok(),
            Route::Listed | Route::Builtin(_) => None,
        };
        off_thread(move || {
            let _turn = turn;
            check()
        })
        .await
    })
    .await
}
