//! What a host tells its front end.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::PluginName;
use dsh_tool::{Code, ToolName};
use serde::Serialize;

use crate::caller::Caller;
use crate::trace::Span;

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
    /// After start-up, what it offers has been taken from the catalogue.
    Listed {
        plugin: PluginName,
        tools: usize,
    },
    Unloaded {
        plugin: PluginName,
    },
    /// Its worker was not needed. It stays listed, and the next call starts it.
    Stopped {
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
    Called(CallReport),
    /// Something is wrong outside any plugin, and the host carries on.
    Warning(Diagnostic),
}

/// A call that has ended, in any way. It holds nothing of the result.
#[derive(Clone, Debug)]
pub struct CallReport {
    pub caller: Caller,
    /// `None` if there is no such tool.
    pub tool: Option<(ToolName, PluginName)>,
    /// The start of the name that was asked for, if there is no such tool.
    pub unknown: String,
    pub failure: Option<Code>,
    /// The last step that it reached.
    pub step: Step,
    pub took: Duration,
    /// The part of that in which a person was being asked.
    pub waited: Duration,
    pub approval: Option<Approval>,
    /// JSON without secrets, if the profile's log keeps them.
    pub arguments: Option<String>,
    /// Its own, if calls are traced. Its parent is the caller's.
    pub span: Option<Arc<Span>>,
}

/// How a call that needed approval has got it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Approval {
    Once,
    Conversation,
    /// For this host's whole run, by `--allow`.
    Run,
}

/// The steps of the pipeline in which a call can end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Resolve,
    Validate,
    Before,
    Approve,
    Dispatch,
    Check,
    After,
}

impl CallReport {
    pub fn name(&self) -> &str {
        self.tool.as_ref().map_or(&self.unknown, |(tool, _)| tool.as_str())
    }

    /// Whether it ended while it waited for approval. Over HTTP that is the usual way, and the client
    /// makes the call again with the answer.
    pub fn is_put_off(&self) -> bool {
        (self.step, self.failure) == (Step::Approve, Some(Code::Aborted))
    }

    /// `OK`, or the failure's code.
    pub fn outcome(&self) -> Cow<'static, str> {
        self.failure.map_or("OK".into(), |code| code.to_string().into())
    }
}

/// An event as a row of a log.
#[derive(Clone, Serialize)]
pub struct LogRow {
    pub plugin: Option<PluginName>,
    pub kind: &'static str,
    pub level: Level,
    pub text: String,
}

impl Event {
    /// Calls are too many for a log of events, so they have none.
    pub fn log_row(self) -> Option<LogRow> {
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
            Self::Listed { plugin, .. } => (Some(plugin), "listed", Level::Info, String::new()),
            Self::Unloaded { plugin } => (Some(plugin), "unloaded", Level::Info, String::new()),
            Self::Stopped { plugin } => (Some(plugin), "stopped", Level::Info, String::new()),
            Self::BadUnload { plugin, ending } => {
                (Some(plugin), "warning", Level::Warn, format!("while unloading, it {ending}"))
            }
            Self::Crashed { plugin, reason } => (Some(plugin), "crashed", Level::Error, reason),
            Self::NotLoaded { plugin, reason, .. } => {
                (Some(plugin), "notLoaded", Level::Error, reason.to_string())
            }
            Self::Called(_) => return None,
            Self::Warning(warning) => (None, "warning", Level::Warn, warning.to_string()),
        };
        Some(LogRow { plugin, kind, level, text })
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
