//! What a manifest says, however it was written.

use std::collections::BTreeSet;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use dsh_diagnostic::Diagnostic;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::node::{Needs, PACKAGE_JSON, Package, Shared, files_imported_by};
use crate::python::Layout;
use crate::{Kind, Permissions, PluginName, Range, Runtime, Settings, Version, Watch, lone};

pub const MANIFEST_FILE: &str = "cordis.yml";

#[derive(Debug)]
pub struct Manifest {
    /// The plugin's folder, absolute and free of links.
    pub dir: PathBuf,
    /// The script, if that is all of the plugin. The rest of its folder is then not its own.
    pub lone: Option<PathBuf>,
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
    pub start: Option<StartMode>,
    /// How long a running host lets it be idle.
    pub idle_ms: Option<NonZeroU64>,
    pub watch: Watch,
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

/// When a running host starts a plugin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StartMode {
    /// At its first call.
    Lazy,
    /// As the host starts.
    Eager,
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

    /// What a profile knows it by: its folder, or its one file.
    pub fn source(&self) -> &Path {
        self.lone.as_ref().unwrap_or(&self.dir)
    }

    /// The file in which it describes itself.
    pub fn path(&self) -> PathBuf {
        let name = if self.package().is_some() { PACKAGE_JSON } else { MANIFEST_FILE };
        self.lone.clone().unwrap_or_else(|| self.dir.join(name))
    }

    /// How its modules are found, if it is written in Python.
    pub fn python(&self) -> Option<Layout> {
        let Runtime::Python { main } = &self.runtime else { return None };
        Some(if self.lone.is_some() {
            Layout::of_lone(main)
        } else {
            Layout::in_folder(main, &self.dir)
        })
    }

    /// Whether dsh installs Python packages for it.
    pub fn uses_python(&self) -> bool {
        match &self.runtime {
            Runtime::Mcp(server) => server.uses_venv(),
            runtime => runtime.kind() == Kind::Python,
        }
    }

    /// The files that its scripts import by a path or a name of their own, as far as their text tells.
    pub fn imported(&self) -> BTreeSet<PathBuf> {
        self.python().map_or_else(|| files_imported_by(self.mains()), |layout| layout.imported())
    }

    /// What it may read without asking: its folder, or a lone script and the scripts below its
    /// folder that it imports. An import is the plugin's own word, so it gains no other kind of file.
    pub fn own_paths(&self) -> Vec<PathBuf> {
        let Some(script) = &self.lone else { return vec![self.dir.clone()] };
        let is_own = |file: &PathBuf| {
            let is_open =
                |inner: &Path| inner.iter().all(|it| !it.as_encoded_bytes().starts_with(b"."));
            lone::can_stand_alone(file) && file.strip_prefix(&self.dir).is_ok_and(is_open)
        };
        let real = self.imported().into_iter().filter_map(|file| file.canonicalize().ok());
        [script.clone()].into_iter().chain(real.filter(is_own)).collect()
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
            Runtime::Node { main, .. } | Runtime::Python { main } => vec![main.clone()],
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
