//! What `apply` is given.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow};
use dsh_abi as abi;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::host::Host;
use crate::{CallError, Log, Output, Registration, Sandbox, Tool, call, handler};

/// A plugin's way to its host. A clone is cheap, and works from any thread until unload.
#[derive(Clone)]
pub struct Context {
    pub(crate) host: Host,
    given: Arc<Given>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Given {
    config: Value,
    plugin_dir: PathBuf,
    data_dir: PathBuf,
    workspace: PathBuf,
    sandbox: Option<Sandbox>,
}

impl Context {
    pub(crate) fn parse(host: Host, json: &[u8]) -> Result<Self> {
        let given = serde_json::from_slice(json).context("cannot read the host's context")?;
        Ok(Self { host, given: Arc::new(given) })
    }

    /// Where tools are registered.
    pub fn tools(&self) -> Tools {
        Tools(self.host)
    }

    /// The settings that the manifest's `config` declares, with their defaults filled in.
    pub fn config<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.given.config).context("cannot read the configuration")
    }

    /// The plugin's own folder.
    pub fn plugin_dir(&self) -> &Path {
        &self.given.plugin_dir
    }

    /// A folder for the plugin's state.
    pub fn data_dir(&self) -> &Path {
        &self.given.data_dir
    }

    /// The folder that dsh was given with `--workspace`, or else started in.
    pub fn workspace(&self) -> &Path {
        &self.given.workspace
    }

    /// What the plugin has been granted. `None` if it is not confined, or the host does not say.
    pub fn sandbox(&self) -> Option<&Sandbox> {
        self.given.sandbox.as_ref()
    }

    /// The host's log.
    pub fn log(&self) -> Log {
        Log(self.host)
    }

    /// Calls one of this plugin's tools, or a declared dependency's. In a task, it waits for
    /// `apply` to return; in `apply` itself, it fails. In a tool, prefer [`Call::call_tool`].
    ///
    /// [`Call::call_tool`]: crate::Call::call_tool
    pub async fn call_tool(&self, name: &str, args: impl Serialize) -> Result<Output, CallError> {
        call::call_tool(self.host, 0, name, args).await
    }
}

/// The plugin's tools.
#[derive(Clone, Copy)]
pub struct Tools(Host);

impl Tools {
    /// Offers a tool until unload. Those registered in `apply` appear together when it succeeds.
    pub fn register(self, Tool { definition, body }: Tool) -> Result<Registration> {
        match handler::register(self.0, None, &serde_json::to_string(&definition)?, body) {
            Ok(id) => Ok(Registration { host: self.0, id }),
            Err(status) => {
                let reason = match status {
                    abi::DUPLICATE => "the plugin has a tool of that name",
                    abi::STALE => "the plugin is unloading",
                    _ => "the host refused it, and logged why",
                };
                Err(anyhow!("cannot register `{}`: {reason}", definition.name))
            }
        }
    }
}
