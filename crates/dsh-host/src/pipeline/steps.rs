//! The steps of a call: resolve, validate, before, approve, dispatch, check, after, record.

use std::pin::pin;
use std::sync::Arc;

use dsh_tool::{CallError, Code, HandlerKind, HookEvent, Outcome, Output, RawJson, Schema};

use super::call::{Call, Requester};
use super::check::Check;
use super::clock::Clock;
use super::parts::{CALL_BYTES, Pipeline};
use super::passage::Passage;
use crate::caller::Lineage;
use crate::event::Step;
use crate::link::{Answer, Invocation, Part};
use crate::payload::Answered;
use crate::registry::{Contribution, Route, Tool};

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
        let args = self.validate(&tool, &clock).await?;
        let reasons = self.before(&tool, &mut clock).await?;
        self.approve(&tool, &args, reasons, &mut clock).await?;
        let outcome = match self.dispatch(&tool, args, &clock).await.transpose() {
            Some(Ok(answer)) => self.check(&tool, answer, &clock).await,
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
    async fn validate(&mut self, tool: &Tool, clock: &Clock) -> Result<RawJson, CallError> {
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
        (admitted, self.held.call) =
            Check { tool, schema: Some(schema), bytes, may_block }.run(clock, admit).await?;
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

    /// Runs the tool. Gives `None` if its worker takes no more calls.
    async fn dispatch(
        &mut self,
        tool: &Tool,
        args: RawJson,
        clock: &Clock,
    ) -> Result<Option<Answer>, CallError> {
        self.step = Step::Dispatch;
        let lineage = Lineage { deadline: clock.deadline, ..self.lineage(tool) };
        clock.limit(tool.definition.name.as_str(), pin!(self.run_tool(tool, args, lineage))).await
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
    async fn check(
        &mut self,
        tool: &Tool,
        Answer { value, content, charge }: Answer,
        clock: &Clock,
    ) -> Outcome {
        self.step = Step::Check;
        let definition = tool.definition.clone();
        let schema = tool.definition.output_schema.as_ref();
        let (bytes, may_block) = (value.len(), schema.is_some_and(Schema::may_block));
        let check = move || definition.check_result(value).map(|value| (value, charge));
        let (value, charge) = Check { tool, schema, bytes, may_block }.run(clock, check).await??;
        self.step = Step::After;
        let storing = self.pipeline.store_files(value, content, &self.call.caller);
        let output = clock.limit(tool.definition.name.as_str(), pin!(storing)).await?;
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
}
