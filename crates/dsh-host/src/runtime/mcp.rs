//! An MCP server, for which the worker is the client. The host speaks no MCP itself.

use std::sync::Arc;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{Filling, Manifest, McpServer};
use dsh_os::Stamp;
use dsh_profile::Program;
use dsh_wire::Role;

use super::launcher::{Access, Launcher, Plan, Site};
use super::node::packages_above;
use super::python;
use crate::inputs::Inputs;
use crate::link::unsendable;

pub(super) struct Mcp<'a> {
    pub manifest: &'a Manifest,
    pub server: &'a McpServer,
}

impl Launcher for Mcp<'_> {
    fn environment(&self, _node: Option<&Program>) -> Result<Option<Stamp>> {
        for text in self.server.texts() {
            text.resolve()?;
        }
        Ok(None)
    }

    fn needs_workspace(&self) -> bool {
        self.server.names_workspace()
    }

    fn plan(&self, site: &Site, inputs: &mut Inputs) -> Result<Plan> {
        if site.debug_port.is_some() {
            // In the message, since a call's error shows no hints.
            return Err(Diagnostic::new(
                "`--inspect` cannot put a debugger in an MCP server: give the server its own \
                 debugger's option in `mcp.args`, and raise `limits.callMs`",
            ));
        }
        // Many servers run on Node.
        let mut read = packages_above(&self.manifest.dir);
        let (mut server, mut hold) = (self.server.clone(), None);
        if server.uses_venv() {
            let python = python::choose(&site.home, self.manifest, inputs)?;
            server = server.in_venv(python.program.ancestors().nth(2).unwrap_or(&python.program));
            read.extend(python.needs());
            hold = python.hold.map(Arc::new);
        }
        let server = server.located(&Filling {
            workspace: site.workspace.clone(),
            data: site.data.clone(),
            plugin: self.manifest.dir.clone(),
            settings: site.settings.clone(),
        });
        let code = serde_json::to_value(&server).map_err(unsendable)?;
        let access = Access {
            program: server.command,
            reads_programs: true,
            read,
            // No code but dsh's own runs in the worker of a remote server.
            network: server.url.is_some(),
            listens: false,
            login: server.url.is_some(),
        };
        Ok(Plan { role: Role::Mcp, args: Vec::new(), code, access, _hold: hold })
    }

    fn is_slow_to_plan(&self) -> bool {
        self.server.uses_venv()
    }

    fn is_server(&self) -> bool {
        true
    }

    /// No file of its own changes when a remote server comes up.
    fn may_recover(&self) -> bool {
        self.server.url.is_some()
    }
}
