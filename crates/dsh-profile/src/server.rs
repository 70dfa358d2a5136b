//! A plugin that is nothing but an MCP server, and whose manifest dsh writes.

use std::fs;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::yaml::is_default;
use dsh_manifest::{MANIFEST_FILE, McpServer, PWD, PluginName};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::atomic;
use crate::home::name_for;

pub(crate) const USUAL_DESCRIPTION: &str = "The tools of an MCP server";

/// It holds no secret: those are settings, which `config` declares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerPlugin {
    pub name: PluginName,
    pub description: String,
    /// Which of a package's programs it is, where there is a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bin: Option<String>,
    pub mcp: McpServer,
    #[serde(default, skip_serializing_if = "is_default")]
    pub config: Map<String, Value>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub env: Vec<String>,
}

impl ServerPlugin {
    pub fn new(name: PluginName) -> Self {
        let (bin, mcp, config, env) = Default::default();
        Self { name, description: USUAL_DESCRIPTION.into(), bin, mcp, config, env }
    }

    /// For a package that is only a program, and of which nothing more is said.
    pub fn of_program(name: PluginName) -> Self {
        let mcp = McpServer { cwd: Some(PWD.into()), ..McpServer::default() };
        Self { mcp, ..Self::new(name) }
    }

    /// Writes its manifest in a folder of `parent` that is named for the text, and returns that.
    pub fn keep_in(&self, parent: &Path, version: &str) -> Result<PathBuf> {
        let mut manifest = Map::from_iter([("name".into(), json!(self.name))]);
        manifest.insert("version".into(), version.into());
        manifest.extend(json!(self).as_object().cloned().unwrap_or_default());
        manifest.shift_remove("bin");
        let text = serde_yaml::to_string(&manifest).map_err(Diagnostic::new)?;
        let folder = parent.join(name_for(&text));
        let file = folder.join(MANIFEST_FILE);
        atomic::write(&file, text.as_bytes()).cannot("write", &file).map(|()| folder)
    }

    /// The one whose manifest was written in `folder`.
    pub(crate) fn kept_in(folder: &Path) -> Option<Self> {
        let text = fs::read_to_string(folder.join(MANIFEST_FILE)).ok()?;
        folder.ends_with(name_for(&text)).then(|| serde_yaml::from_str(&text).ok())?
    }

    /// Whether `folder` has the manifest that was written there.
    pub fn is_kept_in(folder: &Path) -> bool {
        Self::kept_in(folder).is_some()
    }
}
