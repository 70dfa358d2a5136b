//! An MCP server, for which the worker is the client. The host speaks no MCP itself.

use dsh_diagnostic::Result;
use dsh_manifest::{Manifest, McpServer};
use dsh_os::Stamp;
use dsh_profile::Program;
use dsh_wire::Role;

use super::launcher::{Access, Launcher, Plan, Site};
use super::node::packages_above;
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

    fn plan(&self, site: &Site, _: &mut Inputs) -> Result<Plan> {
        let server = self.server.located(&self.manifest.dir, &site.workspace);
        let code = serde_json::to_value(&server).map_err(unsendable)?;
        let access = Access {
            program: server.command,
            reads_programs: true,
            // Many servers run on Node.
            read: packages_above(&self.manifest.dir),
            // No code but dsh's own runs in the worker of a remote server.
            network: server.url.is_some(),
        };
        Ok(Plan { role: Role::Mcp, args: Vec::new(), code, access, _hold: None })
    }

    fn has_only_tools(&self) -> bool {
        true
    }

    /// No file of its own changes when a remote server comes up.
    fn may_recover(&self) -> bool {
        self.server.url.is_some()
    }
}
