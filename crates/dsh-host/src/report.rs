//! How a plugin stands.

use std::fmt;
use std::path::PathBuf;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::{Kind, Permissions, PluginName, Seen, StartMode};
use dsh_os::Gap;
use dsh_profile::Origin;
use dsh_tool::{Registration, ToolName};
use serde::{Serialize, Serializer};

/// The reason that an offline host gives for a plugin that it could not try.
pub const NEEDS_NETWORK: &str = "it uses the network as it loads, so it was not tried";

/// How the reason begins for a confined plugin that may not add the hook that it has.
pub const NEEDS_HOOKS: &str = "it adds a hook, and lacks the permission `hooks`";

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
    /// All else that it has registered. If it offers nothing, the hooks that stand in for it.
    #[serde(skip)]
    pub extensions: Vec<Registration>,
    pub permissions: Option<Permissions>,
    /// Whether the kernel holds it to all of those.
    pub confined: bool,
    /// What its worker has reported of its sandbox.
    pub unenforced: Vec<Gap>,
    /// What it uses of DeepSeek Harness, and that has no effect here.
    pub inert: Vec<String>,
    #[serde(skip)]
    pub settings: Seen,
    /// As stated, or else by what it offers.
    #[serde(skip)]
    pub start: Option<StartMode>,
    /// Whether it offers what it does with no worker, until it is called.
    #[serde(skip)]
    pub is_asleep: bool,
    /// The earlier plugin that holds one of its tool names.
    #[serde(skip)]
    pub clashes_with: Option<PluginName>,
}

impl PluginReport {
    /// Its reason, worded to stand alone.
    pub fn warning(&self) -> Option<Diagnostic> {
        let mut warning = self.reason.clone()?.context(format!("{} is {}", self.name, self.status));
        let is_guard =
            |it: &Registration| matches!(it, Registration::Hook(it) if it.event.guards());
        if self.status != Status::Active && self.extensions.iter().any(is_guard) {
            warning.message +=
                "; the calls that it guards are denied until it is mended or disabled";
        }
        Some(warning)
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
pub struct NotLoaded {
    pub status: Status,
    pub reason: Diagnostic,
    /// All of it has run, and has shown no guard.
    pub is_idle: bool,
}

impl From<Diagnostic> for NotLoaded {
    fn from(reason: Diagnostic) -> Self {
        Self { status: Status::Failed, reason, is_idle: false }
    }
}
