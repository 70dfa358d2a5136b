//! How each kind of plugin is launched. Nothing else in the host tells one kind from another.

mod launcher;
mod mcp;
mod native;
mod node;
mod python;

use std::path::PathBuf;

use dsh_diagnostic::Result;
use dsh_manifest::{Manifest, Runtime};

pub(crate) use launcher::{Access, Launcher, Plan, Site};

pub(crate) fn launcher(manifest: &Manifest) -> Box<dyn Launcher + '_> {
    match &manifest.runtime {
        Runtime::Native { .. } => Box::new(native::Native(manifest)),
        Runtime::Node { main, package } => {
            Box::new(node::Node { manifest, main, package: package.as_ref() })
        }
        Runtime::Python { .. } => Box::new(python::Python(manifest)),
        Runtime::Mcp(server) => Box::new(mcp::Mcp { manifest, server }),
    }
}

/// Checks a plugin's code as far as can be done without running it, and lists its libraries.
pub fn inspect(manifest: &Manifest) -> Result<Vec<PathBuf>> {
    launcher(manifest).inspect()
}
