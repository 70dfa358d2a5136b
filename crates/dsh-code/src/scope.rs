//! Which tools a model's call can reach.

use std::sync::Arc;

use dsh_host::{Host, Scope, Tool};
use dsh_tool::{CallError, Code, ToolName};

use crate::definition::CHECKED;
use crate::offer::{Offer, ToolsMode};
use crate::program::{Audience, Programs};

/// For the calls of a model that was shown `offer`.
pub fn scope(host: Host, offer: Arc<Offer>, audience: Audience) -> Arc<dyn Scope> {
    Arc::new(Shown(Programs { host, offer, audience }))
}

struct Shown(Programs);

impl Scope for Shown {
    fn resolve(&self, name: &str) -> Result<Option<Arc<Tool>>, CallError> {
        let (Programs { host, offer, .. }, run_code) = (&self.0, ToolName::RUN_CODE);
        if name == run_code && offer.mode != ToolsMode::Native {
            return Ok(Some(Arc::new(Tool::builtin(CHECKED.clone(), self.0.clone()))));
        }
        offer.check(host, name)?;
        match offer.mode {
            ToolsMode::Code => {
                Err(Code::UnknownTool.error(format!("call `tools.{name}` from `{run_code}`")))
            }
            ToolsMode::Native | ToolsMode::Both => Ok(None),
        }
    }
}
