//! The tools that a model is offered.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;

use dsh_diagnostic::nearest;
use dsh_host::Host;
use dsh_tool::{CallError, Code, Definition, ToolName};
use serde::{Deserialize, Serialize};

use crate::definition;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ToolsMode {
    /// The model calls each tool itself.
    #[default]
    Native,
    /// It writes programs that call them.
    Code,
    Both,
}

impl FromStr for ToolsMode {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        serde_json::from_value(word.into()).map_err(|_| "use native, code or both")
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Offer {
    pub mode: ToolsMode,
    /// Sorted by name.
    pub tools: Vec<Arc<Definition>>,
}

impl Offer {
    /// The host's tools as they are now.
    pub async fn of(host: &Host, mode: ToolsMode) -> Self {
        let tools = host.offered_tools().await.iter().map(|tool| tool.definition.clone()).collect();
        Self { mode, tools }
    }

    /// A tool may be denied after a session has begun with it.
    pub fn without_denied(&self, host: &Host) -> Self {
        let tools = self.tools.iter().filter(|tool| !host.is_denied(tool.name.as_str()));
        Self { mode: self.mode, tools: tools.cloned().collect() }
    }

    /// The tools of `newer` that this lacks, or has in another form.
    pub fn lacks(&self, newer: &Self) -> Vec<ToolName> {
        let own: HashMap<_, _> = self.tools.iter().map(|tool| (&tool.name, tool)).collect();
        let lacked = newer.tools.iter().filter(|tool| own.get(&tool.name) != Some(tool));
        lacked.map(|tool| tool.name.clone()).collect()
    }

    /// What the model is shown.
    pub fn definitions(&self) -> Vec<Arc<Definition>> {
        let direct = self.tools.iter().filter(|_| self.mode != ToolsMode::Code).cloned();
        let run_code = (self.mode != ToolsMode::Native).then(|| definition::offered(&self.tools));
        direct.chain(run_code.map(Arc::new)).collect()
    }

    /// Fails for a name that is not among the tools.
    pub(crate) fn check(&self, host: &Host, name: &str) -> Result<(), CallError> {
        let names = || self.tools.iter().map(|tool| tool.name.as_str());
        if names().any(|own| own == name) {
            return Ok(());
        }
        let near = nearest(name, names().filter(|own| !host.is_denied(own)));
        let near = near.map(|near| format!("; did you mean `{near}`?"));
        Err(Code::UnknownTool
            .error(format!("there is no tool `{name:.100}`{}", near.unwrap_or_default())))
    }
}
