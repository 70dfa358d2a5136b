//! Whether a call may run: by its token, by the policy, and by what a person says.

use std::sync::Arc;

use dsh_os::off_thread_if;
use dsh_profile::Policy;
use dsh_tool::json::SMALL;
use dsh_tool::{CallError, Code, RawJson};

use super::passage::Passage;
use crate::approval::{Consent, Petition, Verdict, not_approved, show};
use crate::caller::FrontEnd;
use crate::event::Approval;
use crate::holder::Holder;
use crate::lifetime::closing;
use crate::registry::{Route, Tool};

/// How many copies of the arguments a front end makes, to put a question to a person.
const QUESTION_COPIES: usize = 4;

impl Passage<'_> {
    /// An approval is for the plugin and the arguments that a person was shown.
    pub(super) fn needs_approval(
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
    pub(super) fn earlier_approval(&self, tool: &Tool) -> Option<Approval> {
        match self.call.consent {
            Consent::GivenFor(_) => Some(Approval::Once),
            _ => self.pipeline.policies.lifts(&tool.definition).then_some(Approval::Run),
        }
    }

    pub(super) async fn ask(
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

    /// Rules are for the profile's tools, and not for a scope's own, which only lead to those.
    fn is_ruled(&self) -> bool {
        !self.tool.as_ref().is_some_and(|tool| matches!(tool.route, Route::Builtin(_)))
    }

    /// A token limits what its holder asks for, and not what a plugin then needs to do that.
    pub(super) fn holder(&self) -> Option<&Arc<Holder>> {
        self.call.caller.holder.as_ref().filter(|_| self.requester.is_none())
    }

    pub(super) fn refuse_if_denied(&self) -> Result<(), CallError> {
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
