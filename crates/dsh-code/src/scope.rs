//! Which tools a model's call can reach.

use std::sync::Arc;

use dsh_host::{Answered, Call, Host, Scope, Tool};
use dsh_tool::{CallError, Code, ToolName};

use crate::call_tool::forwarded;
use crate::definition::{CHECKED, FIND_TOOLS};
use crate::find_tools::FindTools;
use crate::mode::ToolsMode;
use crate::offer::Offer;
use crate::program::{Audience, Programs};

/// Answers the call of a model that was shown `offer`. Dropping the future cancels it.
pub async fn answer(host: &Host, offer: Arc<Offer>, audience: Audience, call: Call) -> Answered {
    let is_forwarded = offer.mode.forwards(&call.name);
    let programs = Programs { host: host.clone(), offer, audience };
    if is_forwarded {
        return forward(host, Call { scope: Some(Arc::new(programs)), ..call }).await;
    }
    host.answer(Call { scope: Some(Arc::new(Shown(programs))), ..call }).await
}

/// Answers a call of `call_tool`.
pub(crate) async fn forward(host: &Host, call: Call) -> Answered {
    let caller = call.caller.clone();
    match forwarded(call).await {
        Ok(call) => host.answer(call).await,
        Err(unreadable) => host.refuse(caller, ToolName::CALL_TOOL, unreadable).into(),
    }
}

struct Shown(Programs);

impl Scope for Shown {
    fn resolve(&self, name: &str) -> Result<Option<Arc<Tool>>, CallError> {
        let Programs { host, offer, .. } = &self.0;
        if offer.mode.owns(name) {
            let (host, offer) = (host.clone(), offer.clone());
            return Ok(Some(Arc::new(match name {
                ToolName::RUN_CODE => Tool::builtin(CHECKED.clone(), self.0.clone()),
                _ => Tool::builtin(FIND_TOOLS.clone(), FindTools { host, offer }),
            })));
        }
        offer.check(host, name)?;
        let way = match offer.mode {
            ToolsMode::Native | ToolsMode::Both => return Ok(None),
            ToolsMode::Code => format!("call `tools.{name}` from `{}`", ToolName::RUN_CODE),
            ToolsMode::Search => format!("call `{name}` through `{}`", ToolName::CALL_TOOL),
        };
        Err(Code::UnknownTool.error(way))
    }
}
