//! One plugin of a project. It is a profile's entry, less all that holds only on one machine.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use dsh_diagnostic::Result;
use dsh_manifest::yaml::{if_present, is_default, or_default};
use dsh_manifest::{McpServer, Permissions, PluginName, Reload, StartMode};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::paths;
use crate::adjustments::{Adjustments, only_what_is_set};
use crate::server::USUAL_DESCRIPTION;
use crate::{Grant, PluginEntry, Resolved, ServerPlugin, Wish};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a plugin: a map with `name` and `source`")]
pub struct Member {
    pub name: PluginName,
    /// As it is written. A server that dsh does not install has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    server: Option<Server>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub allow_build: bool,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub config: Map<String, Value>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    disabled: bool,
    #[serde(default, deserialize_with = "if_present", skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "what_is_set_of_some")]
    pub permissions: Option<Permissions>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    idle_ms: Option<NonZeroU64>,
}

/// A [`ServerPlugin`], which has its member's name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, expecting = "a map with `mcp`")]
struct Server {
    #[serde(skip_serializing_if = "is_default")]
    description: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    bin: Option<String>,
    mcp: McpServer,
    #[serde(skip_serializing_if = "is_default")]
    config: Map<String, Value>,
    #[serde(skip_serializing_if = "is_default")]
    env: Vec<String>,
}

fn what_is_set_of_some<S: Serializer>(all: &Option<Permissions>, to: S) -> Result<S::Ok, S::Error> {
    only_what_is_set(&all.clone().unwrap_or_default(), to)
}

impl Member {
    /// Its `config` still has any secrets. `folder` is the entry's own, and `project` the project's.
    pub(crate) fn of(entry: PluginEntry, folder: &Path, project: &Path) -> Self {
        let PluginEntry { name, wish, resolved, grant, adjustments, .. } = entry;
        let Wish { config, disabled, reload, start, idle_ms } = wish;
        let (source, path, server) = match resolved.origin {
            Some(origin) => (Some(origin.from), origin.path, origin.server.map(|it| *it)),
            None => match ServerPlugin::kept_in(folder) {
                Some(server) => (None, None, Some(server)),
                None => (Some(folder.to_string_lossy().into_owned()), None, None),
            },
        };
        let server = server.map(|ServerPlugin { description, bin, mcp, config, env, .. }| {
            let description = Some(description).filter(|it| it != USUAL_DESCRIPTION);
            Server { description, bin, mcp, config, env }
        });
        Self {
            name,
            source: source.map(|source| paths::portable_source(&source, project)),
            path,
            server,
            allow_build: resolved.allows_build,
            config,
            disabled,
            permissions: grant.permissions().cloned(),
            granted: adjustments.granted,
            revoked: adjustments.revoked,
            reload,
            start,
            idle_ms,
        }
    }

    pub fn entry(&self, resolved: Resolved) -> PluginEntry {
        let Self { disabled, reload, start, idle_ms, .. } = *self;
        PluginEntry {
            name: self.name.clone(),
            wish: Wish { config: self.config.clone(), disabled, reload, start, idle_ms },
            resolved,
            grant: self.permissions.clone().map_or(Grant::Open, Grant::Within),
            adjustments: self.adjustments(),
            typed_config: None,
        }
    }

    pub fn adjustments(&self) -> Adjustments {
        Adjustments { granted: self.granted.clone(), revoked: self.revoked.clone() }
    }

    pub fn server(&self) -> Option<ServerPlugin> {
        let Server { description, bin, mcp, config, env } = self.server.clone()?;
        let description = description.unwrap_or(USUAL_DESCRIPTION.into());
        Some(ServerPlugin { name: self.name.clone(), description, bin, mcp, config, env })
    }

    /// Its source, as text that means the same in any folder.
    pub fn located(&self, project: &Path) -> Result<Option<String>> {
        self.source.as_ref().map(|source| paths::located_source(source, project)).transpose()
    }

    /// A place that it needs and that a clone does not bring: its source, the folder that it runs in,
    /// or anything in this user's home.
    pub fn place_outside(&self, project: &Path) -> Option<String> {
        let mut portable = json!(self);
        paths::contract(&mut portable, &project.to_string_lossy());
        let places = [&portable["source"], &portable["server"]["mcp"]["cwd"]].map(Value::as_str);
        let places = places.into_iter().flatten().map(paths::without_git);
        let mut places = places.map(|place| place.trim_start_matches("file://"));
        let outside = places.find(|place| place.starts_with('/') || place.starts_with("../"));
        outside.map(str::to_owned).or_else(|| {
            let (text, home) = (portable.to_string(), std::env::home_dir()?.join(""));
            let start = text.find(home.to_str().filter(|home| *home != "/")?)?;
            text[start..].split('"').next().map(str::to_owned)
        })
    }
}
