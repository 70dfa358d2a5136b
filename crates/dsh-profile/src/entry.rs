//! One plugin of a profile: what the user wants of it, what was resolved, and what was granted.

use std::num::NonZeroU64;
use std::path::PathBuf;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::yaml::{Yaml, if_present, is_default, or_default};
use dsh_manifest::{Kind, Manifest, Permissions, PluginName, Reload, Settings, StartMode};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::ServerPlugin;
use crate::adjustments::{Adjustments, only_what_is_set};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct PluginEntry {
    pub name: PluginName,
    pub wish: Wish,
    pub resolved: Resolved,
    pub grant: Grant,
    pub adjustments: Adjustments,
    /// Its `config` as the file has it, if it came from one.
    pub(crate) typed_config: Option<Yaml>,
}

/// What the user has chosen. It holds for any version, on any machine.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wish {
    pub config: Map<String, Value>,
    pub disabled: bool,
    /// These are in place of the manifest's, since a package for DeepSeek Harness has no way to say.
    pub reload: Option<Reload>,
    pub start: Option<StartMode>,
    pub idle_ms: Option<NonZeroU64>,
}

/// The files that stand for the plugin here. An update replaces it whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Resolved {
    /// The plugin's folder. A relative one is relative to the profile's folder.
    pub source: PathBuf,
    /// Where that folder was fetched from, unless it is the user's own.
    pub origin: Option<Origin>,
    /// Whether it was installed with `--allow-build`, which a project's other users need too.
    pub allows_build: bool,
}

/// What exactly was fetched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub from: String,
    /// The plugin's folder within what was fetched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<PathBuf>,
    /// A commit, `sha256:` and an archive's hash, or a Python package's version.
    pub pin: String,
    /// Of an npm package, which cannot be asked for by its hash.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// How the package is run, if it is an MCP server and no plugin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<Box<ServerPlugin>>,
}

/// The most that the plugin may do, as the user saw it at `add`.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Grant {
    /// Nothing is recorded, so its manifest decides.
    #[default]
    Open,
    Within(Permissions),
}

impl PluginEntry {
    /// A folder of the user's own.
    pub fn new(name: PluginName, source: PathBuf) -> Self {
        let resolved = Resolved { source, origin: None, allows_build: false };
        let (wish, grant, adjustments) = Default::default();
        Self { name, wish, resolved, grant, adjustments, typed_config: None }
    }

    /// What the plugin gets. `None` is no limit.
    pub fn permissions(&self, manifest: &Manifest) -> Option<Permissions> {
        self.grant.in_force(manifest).map(|recorded| self.adjustments.apply(&recorded))
    }

    /// Whether the profile records the permission for hooks.
    pub fn records_hooks(&self) -> bool {
        self.adjustments.apply(&self.grant.permissions().cloned().unwrap_or_default()).hooks
    }

    /// Whether it can have no hooks, whatever its manifest says.
    pub fn forbids_hooks(&self) -> bool {
        let Adjustments { granted, revoked } = &self.adjustments;
        !granted.hooks && self.grant.permissions().is_some_and(|most| !most.hooks || revoked.hooks)
    }

    /// The secret variables that it may see, confined or not.
    pub fn variables(&self, manifest: &Manifest) -> Vec<String> {
        let asked = || Permissions { env: manifest.env.clone(), ..Permissions::default() };
        self.adjustments.apply(&self.grant.in_force(manifest).unwrap_or_else(asked)).env
    }

    /// Its `config`, with each value as the type that its setting takes.
    pub fn config_for(&self, settings: &Settings) -> Map<String, Value> {
        settings.as_meant(&self.wish.config, self.typed_config.as_ref())
    }

    /// One for each key of its `config` in the file that the plugin has no use for.
    pub fn config_warnings(&self, manifest: &Manifest) -> Vec<Diagnostic> {
        let Some(typed) = &self.typed_config else { return Vec::new() };
        let has_settings = manifest.settings.schema.properties().next().is_some();
        if manifest.kind() == Kind::Mcp && !has_settings && !self.wish.config.is_empty() {
            let warning = Diagnostic::new("`config` does nothing for an MCP server");
            return vec![typed.locate(warning.hint("give it `args` or `env` in its manifest"))];
        }
        manifest.settings.strays(typed)
    }
}

impl Origin {
    pub fn new(from: String, path: Option<PathBuf>, pin: String) -> Self {
        Self { from, path, pin, version: None, server: None }
    }
}

impl Grant {
    /// All that the manifest asks for. `sandbox` confines one that declares nothing.
    pub fn of(manifest: &Manifest, sandbox: bool) -> Self {
        manifest.asks_for(sandbox).map_or(Self::Open, Self::Within)
    }

    pub fn permissions(&self) -> Option<&Permissions> {
        match self {
            Self::Open => None,
            Self::Within(permissions) => Some(permissions),
        }
    }

    /// No more than the plugin asks for, and no more than this. `None` is no limit.
    pub fn in_force(&self, manifest: &Manifest) -> Option<Permissions> {
        match (manifest.asks_for(false), self) {
            (Some(asked), Self::Within(granted)) => Some(asked.within(granted)),
            (None, Self::Within(granted)) => Some(granted.clone()),
            (asked, Self::Open) => asked,
        }
    }
}

/// An entry as format 1 lays it out.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a plugin: a map with `name` and `source`")]
struct Stored {
    name: PluginName,
    source: PathBuf,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Origin>,
    #[serde(rename = "allowBuild", default, skip_serializing_if = "is_default")]
    allows_build: bool,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    config: Map<String, Value>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    disabled: bool,
    #[serde(default, deserialize_with = "if_present", skip_serializing_if = "Option::is_none")]
    permissions: Option<Permissions>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    #[serde(serialize_with = "only_what_is_set")]
    granted: Permissions,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    #[serde(serialize_with = "only_what_is_set")]
    revoked: Permissions,
    #[serde(skip_serializing_if = "Option::is_none")]
    reload: Option<Reload>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<StartMode>,
    #[serde(rename = "idleMs", skip_serializing_if = "Option::is_none")]
    idle_ms: Option<NonZeroU64>,
}

impl From<Stored> for PluginEntry {
    fn from(stored: Stored) -> Self {
        let Stored {
            name,
            source,
            origin,
            allows_build,
            config,
            disabled,
            permissions,
            granted,
            revoked,
            reload,
            start,
            idle_ms,
        } = stored;
        Self {
            name,
            wish: Wish { config, disabled, reload, start, idle_ms },
            resolved: Resolved { source, origin, allows_build },
            grant: permissions.map_or(Grant::Open, Grant::Within),
            adjustments: Adjustments { granted, revoked },
            typed_config: None,
        }
    }
}

impl From<PluginEntry> for Stored {
    fn from(PluginEntry { name, wish, resolved, grant, adjustments, .. }: PluginEntry) -> Self {
        let Adjustments { granted, revoked } = adjustments;
        let Wish { config, disabled, reload, start, idle_ms } = wish;
        let Resolved { source, origin, allows_build } = resolved;
        let permissions = grant.permissions().cloned();
        Self {
            name,
            source,
            origin,
            allows_build,
            config,
            disabled,
            permissions,
            granted,
            revoked,
            reload,
            start,
            idle_ms,
        }
    }
}
