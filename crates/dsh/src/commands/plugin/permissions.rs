//! What `add`, `grant` and `revoke` share: the options that name permissions.

use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::PluginReport;
use dsh_manifest::node::Grant;
use dsh_manifest::{Manifest, Permissions, Place};
use dsh_os::{Gap, Network};
use dsh_profile::{Home, ProfileName};

use crate::terminal;

#[derive(Args)]
#[command(next_help_heading = "Permissions")]
pub struct PermissionOptions {
    /// Reading this file or folder, which may start with $WORKSPACE
    #[arg(long, value_name = "PATH", value_parser = Place::given)]
    read: Vec<Place>,
    /// Reading and changing it
    #[arg(long, value_name = "PATH", value_parser = Place::given)]
    write: Vec<Place>,
    /// Reaching this host, or all below *.DOMAIN; with no host, or '*', the whole network
    #[arg(long, value_name = "HOST[:PORT]", value_parser = network)]
    #[arg(num_args = 0..=1, default_missing_value = "*")]
    network: Vec<Network>,
    /// Running programs
    #[arg(long)]
    exec: bool,
    /// Adding hooks, which see every plugin's calls and results, and conversations as they go
    #[arg(long)]
    hooks: bool,
    /// Asking the profile's model
    #[arg(long)]
    model: bool,
    /// Reading the profile's sessions
    #[arg(long)]
    sessions: bool,
}

fn network(text: &str) -> Result<Network, String> {
    Ok(if text == "*" { Network::Any } else { Network::Listed(vec![text.parse()?]) })
}

impl PermissionOptions {
    pub fn permissions(&self) -> Permissions {
        let network = match self.network.contains(&Network::Any) {
            true => Network::Any,
            false => {
                Network::Listed(self.network.iter().flat_map(Network::hosts).cloned().collect())
            }
        };
        let (read, write) = (self.read.clone(), self.write.clone());
        let Self { exec, hooks, model, sessions, .. } = *self;
        Permissions { read, write, network, exec, hooks, model, sessions, env: Vec::new() }
    }
}

pub fn warn_of_gaps(plugin: &PluginReport) {
    // The host has told of that one.
    let gaps = plugin.unenforced.iter().filter(|gap| **gap != Gap::Hosts);
    let meanings: Vec<_> = gaps.map(|gap| gap.meaning()).collect();
    if !meanings.is_empty() {
        let message = format!("this kernel cannot hold it to that: {}", meanings.join(", and "));
        terminal::warn(&Diagnostic::new(message).hint("see why with `dsh doctor`"));
    }
}

/// A package cannot declare permissions, so the user is told what its code points to.
pub fn suggest_grants(
    home: &Home,
    manifest: &Manifest,
    plugin: &PluginReport,
    profile: &ProfileName,
) {
    let Some(has) = &plugin.permissions else { return };
    let mut lines = String::new();
    for (grant, sign) in manifest.needs(&home.harness()).likely_grants() {
        let (is_given, option) = match grant {
            Grant::Workspace => (has.names_workspace(), "--write '$WORKSPACE'"),
            Grant::Exec => (has.exec, "--exec"),
            Grant::Network => (has.network != Network::default(), "--network HOST"),
            Grant::Model => (has.model, "--model"),
        };
        if !is_given {
            lines += &format!("\n  {option:<22}{sign}");
        }
    }
    if !lines.is_empty() {
        let command = format!("dsh plugin grant{} {}", profile.option(), plugin.name);
        terminal::note(format!("It is likely to need more, which `{command}` can give:{lines}"));
    }
}
