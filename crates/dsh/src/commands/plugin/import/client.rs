//! The clients, and the entry that has one start dsh.

use std::collections::BTreeSet;
use std::env;
use std::time::Duration;

use anyhow::Result;
use dsh_manifest::{Manifest, Runtime};
use dsh_profile::{Limits, ProfileName};
use serde_json::{Map, Value, json};

use super::variables::name_in;
use crate::commands::plugin::change::manifest_of;
use crate::invocation::Invocation;

/// Each moves dsh's files, and a client need not pass it on.
const PLACES: [&str; 4] = ["DSH_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"];

#[derive(Clone, Copy, PartialEq)]
pub enum Client {
    ClaudeDesktop,
    ClaudeCode,
    Cursor,
    VsCode,
    VsCodeSettings,
    Codex,
}

/// What the imported servers need of the dsh that serves them.
pub struct Gateway {
    /// Unless it is the one that dsh would take anyway.
    profile: Option<ProfileName>,
    pub variables: BTreeSet<String>,
    needs_workspace: bool,
    call_time: Option<Duration>,
}

impl Gateway {
    /// For all of the profile's plugins, since the entry may replace one of an earlier import's.
    pub fn of(dsh: &Invocation, name: &ProfileName) -> Result<Self> {
        let stored = dsh.home.read_profile(name).unwrap_or_default();
        let (mut variables, mut needs_workspace) = (BTreeSet::new(), false);
        for entry in &stored.plugins {
            let references = entry.wish.config.values().filter_map(|value| value["env"].as_str());
            variables.extend(references.map(|it| name_in(it).to_owned()));
            if let Ok(Manifest { runtime, env, .. }) = manifest_of(dsh, name, entry) {
                variables.extend(env);
                needs_workspace |= matches!(runtime, Runtime::Mcp(it) if it.names_workspace());
            }
        }
        let is_usual = *name == ProfileName::default()
            && dsh.chosen_profile()?.is_none_or(|chosen| chosen == *name);
        let call_time = Some(stored.limits.call()).filter(|it| *it > Limits::default().call());
        Ok(Self {
            profile: (!is_usual).then(|| name.clone()),
            variables,
            needs_workspace,
            call_time,
        })
    }
}

impl Client {
    pub fn is_vs_code(self) -> bool {
        matches!(self, Self::VsCode | Self::VsCodeSettings)
    }

    /// The text of a file that lists only dsh.
    pub fn entry_for(self, gateway: &Gateway) -> Result<String> {
        let mut args = vec!["mcp"];
        args.extend(gateway.profile.iter().flat_map(|name| ["--profile", name.as_str()]));
        if gateway.needs_workspace && (self == Self::Cursor || self.is_vs_code()) {
            args.extend(["--workspace", "${workspaceFolder}"]);
        }
        let mut entry = Map::new();
        entry.extend(self.is_vs_code().then(|| ("type".into(), "stdio".into())));
        entry.insert("command".into(), env::current_exe()?.to_string_lossy().into());
        entry.insert("args".into(), args.into());
        let variables = self.variables(gateway)?;
        if self == Self::Codex {
            return Ok(as_toml(entry, variables, gateway));
        }
        entry.extend((!variables.is_empty()).then(|| ("env".into(), variables.into())));
        let list = json!({ "dsh": entry });
        Ok(serde_json::to_string_pretty(&match self {
            Self::VsCode => json!({ "servers": list }),
            Self::VsCodeSettings => json!({ "mcp": { "servers": list } }),
            _ => json!({ "mcpServers": list }),
        })?)
    }

    fn variables(self, gateway: &Gateway) -> Result<Map<String, Value>> {
        let mut variables = Map::new();
        for name in PLACES {
            if let Some(folder) = env::var_os(name).filter(|folder| !folder.is_empty()) {
                variables
                    .insert(name.into(), std::path::absolute(folder)?.to_string_lossy().into());
            }
        }
        for name in &gateway.variables {
            let reference = match self {
                // One has no way to name a variable, and the other has a key for it.
                Self::ClaudeDesktop | Self::Codex => continue,
                // Without a default, it passes on the reference to one that is not set.
                Self::ClaudeCode => format!("${{{name}:-}}"),
                _ => format!("${{env:{name}}}"),
            };
            variables.entry(name).or_insert(reference.into());
        }
        Ok(variables)
    }
}

/// JSON's strings, numbers and lists of them are TOML's too.
fn as_toml(mut entry: Map<String, Value>, env: Map<String, Value>, gateway: &Gateway) -> String {
    if !gateway.variables.is_empty() {
        entry.insert("env_vars".into(), json!(gateway.variables));
    }
    entry.extend(gateway.call_time.map(|it| ("tool_timeout_sec".into(), it.as_secs().into())));
    let mut lines = vec!["[mcp_servers.dsh]".to_owned()];
    lines.extend(entry.iter().map(|(key, value)| format!("{key} = {value}")));
    lines.extend(env.iter().map(|(name, value)| format!("env.{name} = {value}")));
    lines.join("\n")
}
