//! What the host needs to know of a runtime.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use dsh_diagnostic::Result;
use dsh_manifest::node::Needs;
use dsh_os::Stamp;
use dsh_profile::{Home, Program};
use dsh_wire::Role;
use serde_json::Value;

pub(crate) trait Launcher: Send + Sync {
    /// Checks the code as far as can be done without running it. Gives the libraries that a worker
    /// would map, the plugin's own first.
    fn inspect(&self) -> Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }

    /// Checks what it needs of this machine. The plugin loads afresh when the stamp changes.
    fn environment(&self, _node: Option<&Program>) -> Result<Option<Stamp>> {
        Ok(None)
    }

    /// Whether it would be handed the workspace itself, and not only as far as a sandbox allows.
    fn needs_workspace(&self) -> bool {
        false
    }

    /// Fails for a path that JSON cannot hold.
    fn plan(&self, site: &Site<'_>) -> serde_json::Result<Plan>;

    /// Whether that is all that its worker can register.
    fn has_only_tools(&self) -> bool {
        false
    }

    /// Whether a load that has failed may work later, though no file has changed.
    fn may_recover(&self) -> bool {
        false
    }
}

/// Where one launch takes place.
pub(crate) struct Site<'a> {
    pub home: &'a Home,
    pub data: PathBuf,
    pub workspace: PathBuf,
    /// The profile's choice of Node.
    pub node: Option<&'a Program>,
    /// What a package needs of DeepSeek Harness.
    pub needs: Needs,
    /// The private copy of the first library that [`Launcher::inspect`] gave.
    pub library: Option<&'a Path>,
}

/// How to start a worker.
pub(crate) struct Plan {
    pub role: Role,
    /// More for its command line.
    pub args: Vec<OsString>,
    /// What it is to run, in the terms of its role.
    pub code: Value,
    pub access: Access,
}

/// What the runtime itself needs in a sandbox, whatever the plugin's permissions.
#[derive(Default)]
pub(crate) struct Access {
    /// The program that the worker starts, by its path or its name on PATH.
    pub program: Option<String>,
    /// Whether that may be a script, which needs the system's programs.
    pub reads_programs: bool,
    pub read: Vec<PathBuf>,
    pub network: bool,
}
