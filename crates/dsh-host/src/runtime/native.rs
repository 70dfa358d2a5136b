//! A shared library, which the worker loads itself.

use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Manifest;
use dsh_wire::Role;
use serde_json::{json, to_value};

use super::launcher::{Access, Launcher, Plan, Site};
use crate::inputs::Inputs;
use crate::link::unsendable;

pub(super) struct Native<'a>(pub &'a Manifest);

impl Launcher for Native<'_> {
    fn inspect(&self) -> Result<Vec<PathBuf>> {
        let (manifest, main) = (self.0, self.0.existing_main()?);
        // `$ORIGIN` is the folder of the library itself, not of a link to it.
        let real = main.canonicalize().unwrap_or_else(|_| main.to_owned());
        dsh_os::with_companions(&real).map_err(|problem| {
            let shown = main.strip_prefix(&manifest.dir).unwrap_or(&main).display();
            Diagnostic::new(format!("{shown} {problem}"))
                .at_key(&manifest.path(), "main")
                .hint("build the plugin on this machine, and make `main` name its shared library")
        })
    }

    fn plan(&self, site: &Site, _: &mut Inputs) -> Result<Plan> {
        let library = to_value(&site.library).map_err(unsendable)?;
        let code = json!({ "library": library, "awaitsDebugger": site.debug_port.is_some() });
        Ok(Plan {
            role: Role::Native,
            args: Vec::new(),
            code,
            access: Access::default(),
            _hold: None,
        })
    }
}
