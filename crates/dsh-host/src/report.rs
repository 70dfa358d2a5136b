//! What a host tells its front end.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::{Kind, Permissions, PluginName};
use dsh_profile::Origin;
use dsh_tool::ToolName;
use serde::{Serialize, Serializer};

/// Hears every event. It runs on the host's thread, so it must not block.
pub type Observer = Arc<dyn Fn(Event) + Send + Sync>;

#[derive(Clone, Debug)]
pub enum Event {
    /// What a plugin logged or printed.
    Log {
        plugin: PluginName,
        level: Level,
        text: String,
    },
    Loaded {
        plugin: PluginName,
        tools: usize,
        start: Start,
    },
    Unloaded {
        plugin: PluginName,
    },
    /// Its worker did not exit cleanly when asked to.
    BadUnload {
        plugin: PluginName,
        ending: String,
    },
    Crashed {
        plugin: PluginName,
        reason: String,
    },
    /// `kept` says that the previous version still serves.
    NotLoaded {
        plugin: PluginName,
        reason: Diagnostic,
        kept: bool,
    },
    /// Something is wrong outside any plugin, and the host carries on.
    Warning(Diagnostic),
}

/// An event as a row of a log.
#[derive(Clone, Serialize)]
pub struct Summary {
    pub plugin: Option<PluginName>,
    pub kind: &'static str,
    pub level: Level,
    pub text: String,
}

impl Event {
    pub fn summary(self) -> Summary {
        let (plugin, kind, level, text) = match self {
            Self::Log { plugin, level, text } => (Some(plugin), "log", level, text),
            Self::Loaded { plugin, start, .. } => {
                let kind = match start {
                    Start::First => "loaded",
                    Start::Reload => "reloaded",
                    Start::Restart => "restarted",
                };
                (Some(plugin), kind, Level::Info, String::new())
            }
            Self::Unloaded { plugin } => (Some(plugin), "unloaded", Level::Info, String::new()),
            Self::BadUnload { plugin, ending } => {
                (Some(plugin), "warning", Level::Warn, format!("while unloading, it {ending}"))
            }
            Self::Crashed { plugin, reason } => (Some(plugin), "crashed", Level::Error, reason),
            Self::NotLoaded { plugin, reason, .. } => {
                (Some(plugin), "notLoaded", Level::Error, reason.to_string())
            }
            Self::Warning(warning) => (None, "warning", Level::Warn, warning.to_string()),
        };
        Summary { plugin, kind, level, text }
    }
}

/// Why a worker has started.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    First,
    /// Its files or settings have changed.
    Reload,
    /// The version that was serving runs again, as after a crash.
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warn,
    Info,
    Debug,
}

/// A plugin's state. It serializes to a row of `dsh plugin list --json`.
#[derive(Clone, Debug, Serialize)]
pub struct PluginReport {
    pub name: PluginName,
    pub version: Option<String>,
    pub description: String,
    pub source: PathBuf,
    pub origin: Option<Origin>,
    /// `None` if its manifest cannot be read.
    pub kind: Option<Kind>,
    pub status: Status,
    /// Why it isn't active; or, if it is, why it is not quite what its files now say.
    #[serde(serialize_with = "as_text")]
    pub reason: Option<Diagnostic>,
    pub tools: Vec<ToolName>,
    pub permissions: Option<Permissions>,
    /// Whether the kernel holds it to all of those.
    pub confined: bool,
    /// The earlier plugin that holds one of its tool names.
    #[serde(skip)]
    pub clashes_with: Option<PluginName>,
}

impl PluginReport {
    /// Its reason, worded to stand alone.
    pub fn warning(&self) -> Option<Diagnostic> {
        Some(self.reason.clone()?.context(format!("{} is {}", self.name, self.status)))
    }
}

fn as_text<S: Serializer>(reason: &Option<Diagnostic>, serializer: S) -> Result<S::Ok, S::Error> {
    reason.as_ref().map(Diagnostic::to_string).serialize(serializer)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Active,
    Disabled,
    /// Something that it needs is missing.
    Pending,
    Failed,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// Why a plugin has not loaded, and the status that it gets for that.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NotLoaded {
    pub status: Status,
    pub reason: Diagnostic,
}

impl From<Diagnostic> for NotLoaded {
    fn from(reason: Diagnostic) -> Self {
        Self { status: Status::Failed, reason }
    }
}
