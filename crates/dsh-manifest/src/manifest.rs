//! What a manifest says, however it was written.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

use dsh_diagnostic::Diagnostic;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::node::{Needs, PACKAGE_JSON, Package, Shared};
use crate::{Kind, Permissions, PluginName, Range, Runtime, Settings, Version};

pub const MANIFEST_FILE: &str = "cordis.yml";

#[derive(Debug)]
pub struct Manifest {
    /// The plugin's folder, absolute and free of links.
    pub dir: PathBuf,
    pub name: PluginName,
    pub version: Version,
    pub description: String,
    pub runtime: Runtime,
    /// The other plugins that it needs.
    pub dependencies: IndexMap<PluginName, Range>,
    pub settings: Settings,
    pub build: Option<String>,
    /// What an archive holds besides the manifest and `main`.
    pub files: Option<Vec<PathBuf>>,
    pub reload: Reload,
    pub permissions: Option<Permissions>,
    /// The secret variables that its worker may see.
    pub env: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    /// The text that all this came from, to tell whether it has changed.
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reload {
    /// The new worker starts before the old one stops.
    #[default]
    Overlap,
    /// The old worker stops first, for a plugin that holds a port or a lock.
    Restart,
}

impl Manifest {
    pub fn kind(&self) -> Kind {
        self.runtime.kind()
    }

    /// Its rows, if it was written for DeepSeek Harness.
    pub fn package(&self) -> Option<&Package> {
        match &self.runtime {
            Runtime::Node { package, .. } => package.as_ref(),
            _ => None,
        }
    }

    /// What it needs of DeepSeek Harness. A dependency counts once it is installed, so this may grow.
    pub fn needs(&self, shared: &Shared) -> Needs {
        self.package().map(|package| Needs::of(&self.dir, package, shared)).unwrap_or_default()
    }

    pub fn path(&self) -> PathBuf {
        self.dir.join(if self.package().is_some() { PACKAGE_JSON } else { MANIFEST_FILE })
    }

    /// What it asks to be allowed. `sandbox` confines one that declares nothing.
    pub fn asks_for(&self, sandbox: bool) -> Option<Permissions> {
        let declared = self.permissions.clone().or(sandbox.then(Permissions::default))?;
        Some(Permissions { env: self.env.clone(), ..declared })
    }

    /// The files that `main` may mean.
    pub fn main_candidates(&self) -> Vec<PathBuf> {
        match &self.runtime {
            Runtime::Native { main } => library_names(main),
            Runtime::Node { main, .. } => vec![main.clone()],
            Runtime::Mcp(_) => vec![self.path()],
        }
    }

    /// The files whose change means that the code has changed, as far as the manifest tells.
    pub fn code_files(&self, workspace: &Path) -> Vec<PathBuf> {
        match &self.runtime {
            Runtime::Mcp(server) => server.files(&self.dir, workspace),
            _ => self.main_candidates(),
        }
    }

    /// The file that `main` means: the one that exists, or else where a build puts it.
    pub fn main(&self) -> PathBuf {
        let mut candidates = self.main_candidates();
        let found = candidates.iter().position(|path| path.is_file());
        candidates.swap_remove(found.unwrap_or(0))
    }
}

/// `main` may leave out a library's prefix and suffix.
fn library_names(main: &Path) -> Vec<PathBuf> {
    let name = main.file_name().unwrap_or_default().to_string_lossy();
    let prefixed = |name: &str| main.with_file_name(format!("{DLL_PREFIX}{name}"));
    if name.contains(DLL_SUFFIX) {
        return vec![main.to_owned(), prefixed(&name)];
    }
    let full = format!("{name}{DLL_SUFFIX}");
    vec![prefixed(&full), main.with_file_name(full), main.to_owned()]
}
