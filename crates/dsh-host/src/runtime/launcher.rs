//! What the host needs to know of a runtime.

use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use dsh_diagnostic::Result;
use dsh_os::Stamp;
use dsh_profile::{Home, Program};
use dsh_wire::Role;
use serde_json::Value;

use crate::inputs::Inputs;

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

    /// Adds to `inputs` the files that the plan depends on, even if it fails.
    fn plan(&self, site: &Site, inputs: &mut Inputs) -> Result<Plan>;

    /// Whether that reads many files, or runs a program.
    fn is_slow_to_plan(&self) -> bool {
        false
    }

    /// Whether its worker only relays a server, and so has neither hooks nor effects.
    fn is_server(&self) -> bool {
        false
    }

    /// Whether a load that has failed may work later, though no file has changed.
    fn may_recover(&self) -> bool {
        false
    }
}

/// Where one launch takes place.
#[derive(Clone)]
pub(crate) struct Site {
    pub home: Home,
    pub data: PathBuf,
    pub workspace: PathBuf,
    pub settings: Value,
    pub is_confined: bool,
    /// The profile's choice of Node.
    pub node: Option<Program>,
    /// The private copy of the first library that [`Launcher::inspect`] gave.
    pub library: Option<PathBuf>,
    /// Is there if the worker is to wait for a debugger.
    pub debug_port: Option<u16>,
}

/// How to start a worker.
#[derive(Clone)]
pub(crate) struct Plan {
    pub role: Role,
    /// More for its command line.
    pub args: Vec<OsString>,
    /// What it is to run, in the terms of its role.
    pub code: Value,
    pub access: Access,
    /// A lock that keeps what it runs on from being freed.
    pub _hold: Option<Arc<File>>,
}

/// What the runtime itself needs in a sandbox, whatever the plugin's permissions.
#[derive(Clone, Default)]
pub(crate) struct Access {
    /// The program that the worker starts, by its path or its name on PATH.
    pub program: Option<String>,
    /// Whether that may be a script, which needs the system's programs.
    pub reads_programs: bool,
    pub read: Vec<PathBuf>,
    pub network: bool,
    /// Whether a debugger connects to it.
    pub listens: bool,
    /// Whether it is given the plugin's login. None of the plugin's code may run in such a worker.
    pub login: bool,
}
