//! JavaScript or TypeScript, for which the worker starts Node.

use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Manifest;
use dsh_manifest::node::{INERT, Needs, Package, Shared};
use dsh_os::{Stamp, find_program};
use dsh_profile::Program;
use dsh_wire::Role;
use serde_json::{Map, Value, json};

use super::launcher::{Access, Launcher, Plan, Site};
use crate::cache;
use crate::inputs::Inputs;

const PROGRAM: &str = "node";

pub(super) struct Node<'a> {
    pub manifest: &'a Manifest,
    pub main: &'a Path,
    pub package: Option<&'a Package>,
}

impl Launcher for Node<'_> {
    fn inspect(&self) -> Result<Vec<PathBuf>> {
        self.manifest.existing_main().map(|_| Vec::new())
    }

    fn environment(&self, node: Option<&Program>) -> Result<Option<Stamp>> {
        let found = find_program(&program(node)).ok_or_else(|| match node {
            Some(_) => {
                Diagnostic::new(format!("the profile's `node` is no program: {}", program(node)))
                    .hint("name another with `dsh profile set node=PATH`, or `--unset node`")
            }
            None => Diagnostic::new("it needs Node.js 20 or later, and there is no `node` on PATH")
                .hint("install Node.js from https://nodejs.org, or with your package manager"),
        })?;
        Ok(Stamp::of(&found))
    }

    fn plan(&self, site: &Site, _: &mut Inputs) -> Result<Plan> {
        let (source, compiled) = (self.manifest.source(), site.home.cache.join("node"));
        cache::prune(&compiled);
        let main = self.package.map_or(self.main, |package| &package.file);
        let (shared, mut read) = (site.home.harness(), packages_above(source));
        // A lone script's decorators go by it.
        read.extend(Some(self.manifest.dir.join("tsconfig.json")).filter(|it| !it.is_symlink()));
        let (needs, program) = (self.manifest.needs(&shared), program(site.node.as_ref()));
        let harness = needs.needs_cordis().then(|| harness(&needs, &shared));
        read.extend(harness.is_some().then(|| shared.modules()));
        Ok(Plan {
            role: Role::Node,
            // The second is the file that keeps V8's compiled form of the worker's script.
            args: vec![program.clone().into(), compiled.join(cache::digest(&source)).into()],
            code: json!({
                "name": self.manifest.name,
                "main": main,
                "package": self.package,
                "harness": harness,
                "debugPort": site.debug_port,
            }),
            access: Access {
                program: Some(program),
                read,
                listens: site.debug_port.is_some(),
                ..Access::default()
            },
            _hold: None,
        })
    }

    fn is_slow_to_plan(&self) -> bool {
        self.package.is_some()
    }
}

fn program(node: Option<&Program>) -> String {
    node.map_or(PROGRAM.into(), |node| node.path().to_string_lossy().into_owned())
}

/// As `harness.js` takes it.
fn harness(needs: &Needs, shared: &Shared) -> Value {
    let missing = needs.required().into_iter().filter(|name| !shared.has(name));
    let missing: Map<_, _> = missing.map(|it| (it.clone(), json!(shared.mark_of(&it)))).collect();
    json!({
        "folder": shared.0.canonicalize().ok(),
        "missing": missing,
        "services": needs.services(),
        "inert": Vec::from_iter(INERT.split_whitespace()),
        "needsWholeTools": needs.needs_whole_tools(),
    })
}

/// Node looks for packages in every folder above a script.
pub(super) fn packages_above(source: &Path) -> Vec<PathBuf> {
    let places = |folder: &Path| ["node_modules", "package.json"].map(|name| folder.join(name));
    // A plugin that can write to one of these folders could point a link anywhere.
    source.ancestors().skip(1).flat_map(places).filter(|path| !path.is_symlink()).collect()
}
