//! Python, for which the worker starts an interpreter.

use std::path::PathBuf;
use std::sync::Arc;

use dsh_diagnostic::Result;
use dsh_manifest::Manifest;
use dsh_os::Stamp;
use dsh_profile::{Home, Program};
use dsh_python::{Environment, Interpreter, Requirements, debugger, module};
use dsh_wire::Role;
use serde_json::json;

use super::launcher::{Access, Launcher, Plan, Site};
use crate::inputs::Inputs;

pub(super) struct Python<'a>(pub &'a Manifest);

impl Launcher for Python<'_> {
    fn inspect(&self) -> Result<Vec<PathBuf>> {
        self.0.existing_main().map(|_| Vec::new())
    }

    fn environment(&self, _node: Option<&Program>) -> Result<Option<Stamp>> {
        Ok(Interpreter::stamp())
    }

    fn plan(&self, site: &Site, inputs: &mut Inputs) -> Result<Plan> {
        let (home, manifest) = (&site.home, self.0);
        let python = choose(home, manifest, inputs)?;
        let module = module::unpacked(home)?;
        let mut code = json!(manifest.python());
        code["toInstall"] = python.to_install.as_str().into();
        let mut read = if site.is_confined { python.needs() } else { Vec::new() };
        read.push(module.clone());
        if let Some(port) = site.debug_port {
            let packages = debugger::packages(home);
            code["debugger"] = json!({ "port": port, "packages": packages });
            read.extend(packages);
        }
        Ok(Plan {
            role: Role::Python,
            args: vec![python.program.clone().into(), module.join(module::BOOT).into()],
            code,
            access: Access {
                program: Some(python.program.to_string_lossy().into_owned()),
                read,
                listens: site.debug_port.is_some(),
                ..Access::default()
            },
            _hold: python.hold.map(Arc::new),
        })
    }

    fn is_slow_to_plan(&self) -> bool {
        true
    }
}

/// The Python that has the plugin's packages.
pub(super) fn choose(
    home: &Home,
    manifest: &Manifest,
    inputs: &mut Inputs,
) -> Result<dsh_python::Python> {
    inputs.extend(Inputs::of(Requirements::files(manifest)));
    inputs.extend(Inputs::of([Requirements::place_of_own(manifest).join("bin/python")]));
    let requirements = Requirements::of(manifest)?;
    inputs.extend(Inputs::of(requirements.lists().to_vec()));
    // So that a running host loads it as soon as its packages are there.
    inputs.extend(Inputs::of([Environment::of(home, &requirements).mark()]));
    dsh_python::Python::choose(home, manifest, &requirements)
}
