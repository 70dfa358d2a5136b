//! JavaScript or TypeScript, for which the worker starts Node.

use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::Manifest;
use dsh_manifest::node::Package;
use dsh_os::{Stamp, find_program};
use dsh_wire::Role;
use serde_json::json;

use super::launcher::{Access, Launcher, Plan, Site};
use crate::cache;

const PROGRAM: &str = "node";

pub(super) struct Node<'a> {
    pub manifest: &'a Manifest,
    pub main: &'a Path,
    pub package: Option<&'a Package>,
}

impl Launcher for Node<'_> {
    fn inspect(&self) -> Result<Vec<PathBuf>> {
        self.manifest.existing_main()?;
        find_program(PROGRAM).map(|_| Vec::new()).ok_or_else(|| {
            Diagnostic::new("it needs Node.js 20 or later, and there is no `node` on PATH")
                .hint("install Node.js from https://nodejs.org, or with your package manager")
        })
    }

    fn environment(&self) -> Result<Option<Stamp>> {
        Ok(find_program(PROGRAM).and_then(|node| Stamp::of(&node)))
    }

    fn plan(&self, site: &Site<'_>) -> serde_json::Result<Plan> {
        let (dir, compiled) = (&self.manifest.dir, site.home.cache.join("node"));
        cache::prune(&compiled);
        let main = self.package.map_or(self.main, |package| &package.file);
        Ok(Plan {
            role: Role::Node,
            // The file that keeps V8's compiled form of the worker's script.
            args: vec![compiled.join(cache::digest(dir)).into()],
            code: json!({ "main": main, "package": self.package }),
            access: Access {
                program: Some(PROGRAM.into()),
                read: packages_above(dir),
                ..Access::default()
            },
        })
    }
}

/// Node looks for packages in every folder above a script.
pub(super) fn packages_above(dir: &Path) -> Vec<PathBuf> {
    let places = |folder: &Path| ["node_modules", "package.json"].map(|name| folder.join(name));
    // A plugin that can write to one of these folders could point a link anywhere.
    dir.ancestors().skip(1).flat_map(places).filter(|path| !path.is_symlink()).collect()
}
