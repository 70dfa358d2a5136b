//! What the holder of a named token reaches: its tools, and all else that their plugins offer.

use std::collections::HashSet;
use std::sync::Arc;

use dsh_os::off_thread_if;
use dsh_tool::json::SMALL;
use dsh_tool::{CallError, Code, RawJson};

use super::parts::Pipeline;
use crate::attachments;
use crate::holder::Holder;
use crate::registry::{Extensions, Route, Tool};

impl Pipeline {
    pub fn denies(&self, holder: Option<&Holder>, tool: &str) -> bool {
        holder.is_some_and(|holder| !holder.may_call(tool)) || self.policies.denies(tool)
    }

    pub fn extensions_for(&self, holder: Option<&Holder>) -> Arc<Extensions> {
        let all = self.registry.extensions();
        if holder.is_none_or(Holder::reaches_all) || !all.has_offers() {
            return all;
        }
        let mut tools = self.registry.sorted();
        tools.retain(|tool| !tool.is_own() && !self.denies(holder, tool.definition.name.as_str()));
        Arc::new(all.of(&HashSet::from_iter(tools.iter().map(|tool| &tool.plugin))))
    }

    /// `load_skill` names the skills, so each holder has one of its own, or none.
    pub fn as_seen_by(&self, holder: Option<&Holder>, tool: Arc<Tool>) -> Option<Arc<Tool>> {
        match (&tool.route, holder) {
            (Route::Skills, Some(_)) => self.extensions_for(holder).skill_loader(),
            _ => Some(tool),
        }
    }

    /// As [`Self::find`], but the error names no other tool or plugin.
    pub(super) async fn find_for(
        &self,
        holder: &Holder,
        name: &str,
    ) -> Result<Arc<Tool>, CallError> {
        let unknown = || Code::UnknownTool.error(format!("there is no tool `{name:.100}`"));
        match self.find(name).await {
            Ok(tool) => self.as_seen_by(Some(holder), tool).ok_or_else(unknown),
            Err(error) if error.code == Code::UnknownTool => Err(unknown()),
            Err(error) => Err(error),
        }
    }

    pub(super) async fn refuse_others_files(
        &self,
        holder: Arc<Holder>,
        args: RawJson,
    ) -> Result<(), CallError> {
        let (folder, is_large) = (self.options.home.attachments(), args.as_str().len() > SMALL);
        let look = move || attachments::names_anothers(args.as_str(), &holder, &folder);
        match off_thread_if(is_large, look).await {
            true => Err(Code::Denied.error("the arguments name another caller's attachment")),
            false => Ok(()),
        }
    }
}
