use std::collections::HashMap;
use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_tool::{Definition, ToolName};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::Mode;
use crate::worker::Worker;

/// A registered tool. It serializes to a row of `dsh tool list --json`.
pub struct Tool {
    pub definition: Arc<Definition>,
    pub plugin: PluginName,
    /// Its worker and its id there; `None` while the plugin is known but not running.
    pub(crate) route: Option<(Arc<Worker>, u64)>,
}

impl Tool {
    pub(crate) fn is_ready(&self) -> bool {
        self.route.as_ref().is_some_and(|(worker, _)| worker.is_open())
    }
}

impl Serialize for Tool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let definition = &self.definition;
        let mut row = serializer.serialize_map(None)?;
        row.serialize_entry("name", &definition.name)?;
        row.serialize_entry("description", &definition.description)?;
        row.serialize_entry("parameters", &definition.input_schema)?;
        row.serialize_entry("plugin", &self.plugin)?;
        if let Some(schema) = &definition.output_schema {
            row.serialize_entry("outputSchema", schema)?;
        }
        if let Some(timeout) = &definition.timeout_ms {
            row.serialize_entry("timeoutMs", timeout)?;
        }
        if !definition.annotations.is_empty() {
            row.serialize_entry("annotations", &definition.annotations)?;
        }
        row.end()
    }
}

/// The tools by name. Only the supervisor changes it.
pub(crate) struct Registry {
    tools: HashMap<ToolName, Arc<Tool>>,
    /// While plugins start side by side, an earlier one may yet claim a name.
    pub starting: bool,
}

impl Registry {
    pub fn new(mode: Mode) -> Self {
        Self { tools: HashMap::new(), starting: mode.starts_all }
    }

    pub fn get(&self, name: &str) -> Option<Arc<Tool>> {
        self.tools.get(name).cloned()
    }

    /// The tool, if it can be called without asking the supervisor.
    pub fn ready(&self, name: &str) -> Option<Arc<Tool>> {
        self.get(name).filter(|tool| !self.starting && tool.is_ready())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.tools.keys().map(ToolName::as_str)
    }

    pub fn sorted(&self) -> Vec<Arc<Tool>> {
        let mut tools: Vec<_> = self.tools.values().cloned().collect();
        tools.sort_by(|a, b| a.definition.name.cmp(&b.definition.name));
        tools
    }

    pub fn swap(&mut self, old: &[Arc<Tool>], new: &[Arc<Tool>]) {
        for tool in old {
            self.tools.remove(&tool.definition.name);
        }
        self.tools.extend(new.iter().map(|tool| (tool.definition.name.clone(), tool.clone())));
    }
}
