//! What a confined plugin has been granted.

use std::path::PathBuf;

use serde::Deserialize;

/// The permissions in force, which the user may have changed from those in the manifest. The plugin
/// is loaded again whenever they change.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Sandbox {
    /// The real paths that may be read, besides those in `write` and those that every plugin gets.
    pub read: Vec<PathBuf>,
    /// The real paths that may be changed, besides the plugin's data folder.
    pub write: Vec<PathBuf>,
    /// Where it may connect to.
    pub network: Network,
    /// Whether it may start programs.
    pub exec: bool,
    /// False if `$WORKSPACE` grants nothing, as when an MCP client starts dsh in the home folder.
    pub has_workspace: bool,
    /// The command to which the user adds an option such as `--read PATH`, to grant more.
    pub grant: String,
}

/// A manifest's `permissions.network`.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum Network {
    /// All of it, or none.
    Whole(bool),
    /// Only these, each as in `api.example.com` or `*.example.com:443`.
    Hosts(Vec<String>),
}
