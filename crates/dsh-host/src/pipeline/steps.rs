//! The steps of a call: resolve, validate, before, approve, dispatch, check, after, record.

use std::sync::Arc;

use dsh_os::{off_thread, off_thread_if};
use dsh_profile::Policy;
use dsh_tool::json::SMALL;
use dsh_tool::{CallError, Code, HandlerKind, HookEvent, Outcome, Output, RawJson, Schema};

use super::call::{Call, Requester};
use super::clock::Clock;
use super::parts::{CALL_BYTES, Pipeline};
use super::passage::Passage;
use crate::approval::{Consent, Petition, Verdict, not_approved, show};
use crate::caller::{FrontEnd, Lineage};
use crate::event::{Approval, Step};
use crate::holder::Holder;
use crate::lifetime::closing;
use crate::link::{Answer, Invocation, MAX_SLOW_CHECKS, Part};
use crate::payload::Answered;
use crate::registry::{Contribution, Route, Tool};

/// A check may need a few times the size of its value and schema, so past this a plugin gets one
/// at a time.
const HUGE: usize = 4 << 20;
/// How many copies of the arguments a front end makes, to put a question to a person.
const QUESTION_COPIES: usize = 4;

/// Why a call has not come to the end of the steps.
enum Halt {
    Failed(CallError),
    /// Its tool or its guards were replaced before the tool got the call, so nothing has run.
    Replaced,
}

impl From<CallError> for Halt {
    fn from(error: CallError) -> Self {
        Self::Failed(error)
    }
}

impl Pipeline {
    /// Dropping the future cancels the call.
    pub fn call(&self, call: Call) -> impl Future<Output = Answered> {
        Passage::new(self, call, None).run()
    }

    /// Takes the last step alone.
    pub fn refuse(&self, call: Call, error: CallError) -> CallError {
        drop(Passage::new(self, call, None).leave(Err(error.clone())));
        error
    }
}

impl Passage<'_> {
    /// The last step, `record`, follows when this ends in any way.
    pub(super) async fn run(mut self) -> Answered {
        if let Err(refusal) = self.enter() {
            return self.leave(Err(refusal));
        }
        loop {
            match self.take_steps().await {
                Ok(output) => return self.leave(Ok(output)),
                Err(Halt::Failed(error)) => return self.leave(Err(error)),
                Err(Halt::Replaced) => {}
            }
        }
    }

    async fn take_steps(&mut self) -> Result<Output, Halt> {
        let tool = self.resolve().await?;
        let mut clock = self.start_clock(&tool)?;
        let args = clock.limit(tool.definition.name.as_str(), self.validate(&tool)).await?;
        let reasons = self.before(&tool, &mut clock).await?;
        self.approve(&tool, &args, reasons, &mut clock).await?;
        let outcome = match self.dispatch(&tool, args, &clock).await.transpose() {
            Some(Ok(answer)) => {
                clock.limit(tool.definition.name.as_str(), self.check(&tool, answer)).await
            }
            Some(Err(failure)) => Err(failure),
            None => return Err(Halt::Replaced),
        };
        Ok(self.after(&tool, outcome).await?)
    }

    /// Finds the tool among those that the caller may use, and starts its plugin if need be.
    async fn resolve(&mut self) -> Result<Arc<Tool>, CallError> {
        self.step = Step::Resolve;
        let unasked = self.requester.as_ref().filter(|it| it.parent.is_none());
        self.pipeline.know_hooks(unasked.map(|it| &it.recipe.manifest.name)).await?;
        let name = &self.call.name;
        let scoped = self.call.scope.as_ref().map_or(Ok(None), |scope| scope.resolve(name));
        if let Ok(Some(own)) = scoped {
            return Ok(self.tool.insert(own).clone());
        }
        // Nothing is started for a tool that may not run, but the record says whose it is.
        if let Err(denial) = self.refuse_if_denied() {
            if !self.pipeline.options.mode.is_resident {
                self.tool = Box::pin(self.pipeline.supervisor.recall(name)).await;
            }
            return Err(denial);
        }
        scoped?;
        let tool = match (&self.requester, self.holder()) {
            (Some(requester), _) => self.resolve_for(requester).await?,
            (None, Some(holder)) => self.pipeline.find_for(holder, name).await?,
            (None, None) => self.pipeline.find(name).await?,
        };
        self.in_use = tool.keep_in_use();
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

    /// Gives exactly the arguments that the tool is to get.
    async fn validate(&mut self, tool: &Tool) -> Result<RawJson, CallError> {
        self.step = Step::Validate;
        let text = match self.args.take() {
            Some(for_replaced_tool) => for_replaced_tool.into_bytes(),
            None => std::mem::take(&mut self.call.args.text),
        };
        let (definition, limit) =
            (tool.definition.clone(), self.pipeline.limits.borrow().args_bytes());
        let (bytes, schema) = (text.len(), &tool.definition.input_schema);
        let may_block = schema.may_block() || schema.may_grow(bytes);
        // The charge goes along, since a check outlives a call that has timed out.
        let charge = std::mem::take(&mut self.held.call);
        let admit = move || (definition.admit(text, limit), charge);
        let admitted;
        (admitted, self.held.call) = aside(tool, Some(schema), bytes, may_block, admit).await;
        let args = self.args.insert(admitted?);
        self.held.call.resize(CALL_BYTES + args.as_str().len())?;
        Ok(args.clone())
    }

    /// Refuses a valid call that must not run, and gives the reasons for which guards want a person
    /// to be asked. The profile may have changed while its plugin started.
    async fn before(&mut self, tool: &Tool, clock: &mut Clock) -> Result<Vec<String>, CallError> {
        self.step = Step::Before;
        self.refuse_if_denied()?;
        if let Some((holder, args)) = self.holder().zip(self.args.as_ref()) {
            Box::pin(self.pipeline.refuse_others_files(holder.clone(), args.clone())).await?;
        }
        if !self.has_hooks(HookEvent::ToolBefore) && !self.has_hooks(HookEvent::ToolAfter) {
            return Ok(Vec::new());
        }
        // Boxed, so that the usual call's future stays small.
        Box::pin(async {
            self.start_later_guards().await?;
            let reasons = self.consult_before(tool).await?;
            // The time that guards take is not the tool's.
            *clock = self.start_clock(tool)?;
            self.refuse_if_denied().map(|()| reasons)
        })
        .await
    }

    /// Asks a person, if the policy or a guard wants that and nobody has agreed yet.
    async fn approve(
        &mut self,
        tool: &Arc<Tool>,
        args: &RawJson,
        reasons: Vec<String>,
        clock: &mut Clock,
    ) -> Result<(), Halt> {
        self.step = Step::Approve;
        if !self.needs_approval(tool, args, !reasons.is_empty())? {
            self.approval = self.approval.or_else(|| self.earlier_approval(tool));
            return Ok(());
        }
        Box::pin(async {
            let guards = self.pipeline.registry.extensions();
            self.ask(tool, args, reasons).await?;
            self.approved = Some((tool.plugin.clone(), args.clone()));
            // The time that a person takes is not the tool's, and anything may change during it.
            *clock = self.start_clock(tool)?;
            let is_same = Arc::ptr_eq(&self.resolve().await?, tool)
                && Arc::ptr_eq(&self.pipeline.registry.extensions(), &guards);
            if is_same { Ok(()) } else { Err(Halt::Replaced) }
        })
        .await
    }

    /// An approval is for the plugin and the arguments that a person was shown.
    fn needs_approval(
        &self,
        tool: &Tool,
        args: &RawJson,
        guard_asks: bool,
    ) -> Result<bool, CallError> {
        let (name, policies) = (&self.call.name, &self.pipeline.policies);
        let policy = match (&self.call.consent, &self.approved) {
            (Consent::GivenFor(plugin), _) | (_, Some((plugin, _))) if *plugin != tool.plugin => {
                return Err(Code::Denied.error(format!(
                    "`{name}` was approved as a tool of {plugin}, and now belongs to {}; call again",
                    tool.plugin
                )));
            }
            (_, Some((_, shown))) => return Ok(shown.as_str() != args.as_str()),
            (Consent::None | Consent::ToDefaults, _) if !self.is_ruled() => None,
            (Consent::None, _) => Some(policies.of(&tool.definition)),
            (Consent::ToDefaults, _) => policies.stated(name),
            (Consent::Given, _) => None,
            (Consent::GivenFor(_), _) => return Ok(false),
            (Consent::Refused(refusal), _) => return Err(refusal.clone()),
        };
        Ok(guard_asks || policy == Some(Policy::Ask))
    }

    /// How a call for which nobody need be asked now was approved, if it had to be.
    fn earlier_approval(&self, tool: &Tool) -> Option<Approval> {
        match self.call.consent {
            Consent::GivenFor(_) => Some(Approval::Once),
            _ => self.pipeline.policies.lifts(&tool.definition).then_some(Approval::Run),
        }
    }

    async fn ask(
        &mut self,
        tool: &Tool,
        args: &RawJson,
        reasons: Vec<String>,
    ) -> Result<(), CallError> {
        let person = self.call.person.clone();
        let person = person.ok_or_else(|| self.nobody_to_ask(&reasons))?;
        let (args, bytes, before) = (args.clone(), args.as_str().len(), self.held.call.bytes());
        self.held.call.resize(before + QUESTION_COPIES * bytes)?;
        let arguments = off_thread_if(bytes > SMALL, move || show(&args)).await;
        self.held.call.resize(before + QUESTION_COPIES * arguments.len())?;
        let petition = Petition {
            tool: tool.definition.name.clone(),
            plugin: tool.plugin.clone(),
            arguments,
            reasons,
            is_nested: self.requester.is_some() || self.call.caller.parent.is_some(),
            reply_index: self.call.caller.reply_index,
        };
        let verdict = self.pipeline.closed.run_until_cancelled(person.approve(petition)).await;
        self.approval = Some(match verdict.ok_or_else(closing)? {
            Verdict::Once => Approval::Once,
            Verdict::Conversation => Approval::Conversation,
            Verdict::Deny => return Err(not_approved(&self.call.name)),
        });
        self.held.call.resize(before)
    }

    /// Runs the tool. Gives `None` if its worker takes no more calls.
    async fn dispatch(
        &mut self,
        tool: &Tool,
        args: RawJson,
        clock: &Clock,
    ) -> Result<Option<Answer>, CallError> {
        self.step = Step::Dispatch;
        let lineage = Lineage { deadline: clock.deadline, ..self.lineage(tool) };
        tokio::select! {
            biased;
            answer = self.run_tool(tool, args, lineage) => answer,
            timeout = clock.runs_out(tool.definition.name.as_str()) => Err(timeout),
        }
    }

    async fn run_tool(
        &self,
        tool: &Tool,
        args: RawJson,
        lineage: Lineage,
    ) -> Result<Option<Answer>, CallError> {
        let on_progress = self.call.on_progress.clone();
        let Output { value, content } = match &tool.route {
            Route::Listed => return Ok(None),
            Route::Worker(link, handler) => {
                let (handler, name) = (*handler, tool.definition.name.clone().into());
                let is_standing = false;
                let call = Invocation { handler, name, args, lineage, on_progress, is_standing };
                return link.invoke(call).await;
            }
            Route::Builtin(code) => code.run(args, lineage, on_progress).await?,
            Route::Skills => Box::pin(self.pipeline.load_skill(args, lineage)).await?,
        };
        let charge = self.pipeline.unplaced.try_take(value.as_str().len())?;
        let content = content.into_iter().map(Part::Block).collect();
        Ok(Some(Answer { value: value.into_bytes(), content, charge }))
    }

    /// Holds the value to JSON and to the tool's own schema, and stores the result's files.
    async fn check(&mut self, tool: &Tool, Answer { value, content, charge }: Answer) -> Outcome {
        self.step = Step::Check;
        let definition = tool.definition.clone();
        let schema = tool.definition.output_schema.as_ref();
        let (bytes, may_block) = (value.len(), schema.is_some_and(Schema::may_block));
        let check = move || definition.check_result(value).map(|value| (value, charge));
        let (value, charge) = aside(tool, schema, bytes, may_block, check).await?;
        self.step = Step::After;
        let output = self.pipeline.store_files(value, content, &self.call.caller).await?;
        self.held.result = charge;
        Ok(output)
    }

    /// Lets guards change or withhold the outcome of a call that has reached its tool.
    async fn after(&mut self, tool: &Tool, outcome: Outcome) -> Outcome {
        match self.has_hooks(HookEvent::ToolAfter) {
            true => Box::pin(self.consult_after(tool, outcome)).await,
            false => outcome,
        }
    }

    /// Rules are for the profile's tools, and not for a scope's own, which only lead to those.
    fn is_ruled(&self) -> bool {
        !self.tool.as_ref().is_some_and(|tool| matches!(tool.route, Route::Builtin(_)))
    }

    /// A token limits what its holder asks for, and not what a plugin then needs to do that.
    fn holder(&self) -> Option<&Arc<Holder>> {
        self.call.caller.holder.as_ref().filter(|_| self.requester.is_none())
    }

    fn refuse_if_denied(&self) -> Result<(), CallError> {
        let name = &self.call.name;
        match self.holder() {
            _ if !self.is_ruled() => Ok(()),
            Some(holder) if !holder.may_call(name) => Err(holder.refusal(name)),
            _ if self.pipeline.policies.denies(name) => {
                Err(self.denial("is denied by the profile"))
            }
            _ => Ok(()),
        }
    }

    fn nobody_to_ask(&self, reasons: &[String]) -> CallError {
        if !reasons.is_empty() {
            let (name, reasons) = (&self.call.name, reasons.join("; "));
            return Code::Denied
                .error(format!("`{name}` needs approval, and there is nobody to ask ({reasons})"));
        }
        let mut error = self.denial("needs approval, and there is nobody to ask");
        if matches!(self.call.caller.front_end, FrontEnd::Run | FrontEnd::Chat | FrontEnd::Code) {
            error.message += &format!(", or for one run with `--allow {}`", self.call.name);
        }
        error
    }

    fn denial(&self, why: &str) -> CallError {
        let name = &self.call.name;
        let flag = self.pipeline.policies.option_for(name, &self.pipeline.options.profile);
        Code::Denied.error(format!(
            "`{name}` {why}; the user can allow it with `dsh tool allow {name}{flag}`"
        ))
    }
}

/// A slow check cannot be interrupted, so it runs aside, and a plugin gets only a few threads.
async fn aside<T: Send + 'static>(
    tool: &Tool,
    schema: Option<&Schema>,
    bytes: usize,
    may_block: bool,
    check: impl FnOnce() -> T + Send + 'static,
) -> T {
    if bytes <= SMALL && !may_block {
        return check();
    }
    // Boxed, so that the usual call's future stays small.
    Box::pin(async {
        let bytes = bytes + schema.map_or(0, Schema::footprint);
        let turns = if bytes > HUGE { MAX_SLOW_CHECKS } else { 1 };
        let turn = match &tool.route {
            Route::Worker(link, _) => link.checks.clone().acquire_many_owned(turns).await.ok(),
            Route::Listed | Route::Builtin(_) | Route::Skills => None,
        };
        off_thread(move || {
            let _turn = turn;
            check()
        })
        .await
    })
    .await
}
