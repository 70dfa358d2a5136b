//! The tools that a model is offered.

use std::collections::HashMap;
use std::sync::Arc;

use dsh_diagnostic::nearest;
use dsh_host::Host;
use dsh_search::{Finder, Found, Query};
use dsh_tool::{CallError, Code, Definition, ToolName};
use serde::{Deserialize, Serialize};

use crate::definition;
use crate::mode::ToolsMode;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Offer {
    pub mode: ToolsMode,
    /// Sorted by name.
    pub tools: Vec<Arc<Definition>>,
    /// Keeps the index from one search to the next.
    #[serde(skip)]
    pub(crate) finder: Arc<Finder>,
}

impl Offer {
    /// The host's tools as they are now.
    pub async fn of(host: &Host, mode: ToolsMode) -> Self {
        let tools = host.offered_tools().await.iter().map(|tool| tool.definition.clone()).collect();
        Self { mode, tools, finder: Arc::default() }
    }

    /// A tool may be denied after a session has begun with it.
    pub fn without_denied(&self, host: &Host) -> Self {
        let tools = self.tools.iter().filter(|tool| !host.is_denied(tool.name.as_str()));
        Self { mode: self.mode, tools: tools.cloned().collect(), finder: self.finder.clone() }
    }

    pub fn in_mode(&self, mode: ToolsMode) -> Self {
        Self { mode, ..self.clone() }
    }

    /// The same, with `tool` in place of the one of its name.
    pub fn with(&self, tool: Arc<Definition>) -> Self {
        let replaced =
            |old: &Arc<Definition>| if old.name == tool.name { &tool } else { old }.clone();
        Self {
            mode: self.mode,
            tools: self.tools.iter().map(replaced).collect(),
            ..Self::default()
        }
    }

    /// The tools of `newer` that this lacks, or has in another form.
    pub fn lacks(&self, newer: &Self) -> Vec<ToolName> {
        let own: HashMap<_, _> = self.tools.iter().map(|tool| (&tool.name, tool)).collect();
        let lacked = newer.tools.iter().filter(|tool| own.get(&tool.name) != Some(tool));
        lacked.map(|tool| tool.name.clone()).collect()
    }

    /// What the model is shown.
    pub fn definitions(&self) -> Vec<Arc<Definition>> {
        let run_code = || Arc::new(definition::offered(&self.tools));
        match self.mode {
            ToolsMode::Native => self.tools.clone(),
            ToolsMode::Code => vec![run_code()],
            ToolsMode::Both => self.tools.iter().cloned().chain([run_code()]).collect(),
            ToolsMode::Search => definition::for_search(),
        }
    }

    pub async fn find(&self, host: &Host, query: Query) -> Result<Found, CallError> {
        self.finder.find(host, &self.tools, query).await
    }

    /// Fails for a name that is not among the tools.
    pub fn check(&self, host: &Host, name: &str) -> Result<(), CallError> {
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
