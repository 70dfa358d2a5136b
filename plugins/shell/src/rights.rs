//! Tells a model what its commands may do, so that it need not find out by failing.

use std::path::{Path, PathBuf};

use dsh_sdk::{Network, Sandbox};

pub fn describe(sandbox: &Sandbox, workspace: &Path) -> String {
    // The workspace goes by no path, so that this is the same in every project.
    let names = |paths: &[PathBuf], last: &str| {
        let name = |path: &PathBuf| match path.strip_prefix(workspace) {
            Ok(rest) if rest.as_os_str().is_empty() => "the workspace".to_owned(),
            Ok(rest) => format!("./{}", rest.display()),
            Err(_) => path.display().to_string(),
        };
        paths.iter().map(name).chain([last.to_owned()]).collect::<Vec<_>>().join(", ")
    };
    let write = names(&sandbox.write, "$TMPDIR");
    let read = names(&sandbox.read, "the system's programs");
    let network = match &sandbox.network {
        Network::Whole(true) => "They may use the network".into(),
        Network::Whole(false) => "They have no network, not even localhost".into(),
        Network::Hosts(hosts) => {
            format!("They may reach only {} and their own servers on localhost", hosts.join(", "))
        }
    };
    let mut text = format!(
        "Commands are in a sandbox. They may write {write}; and also read {read}. {network}. A \
         result's `sandbox` says how the user can allow what was refused."
    );
    if !sandbox.exec {
        text += " Just now none can run, since the user has revoked `--exec`.";
    }
    if !sandbox.has_workspace {
        text += " There is no workspace until the user names one with `--workspace`.";
    }
    text
}
