//! How a plugin is built from its sources, as far as its files tell.

use std::fmt;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};

use crate::node::{PACKAGE_JSON, PackageJson};
use crate::{Kind, Manifest, Runtime};

pub enum Build<'a> {
    /// The manifest's own `build`.
    Shell(&'a str),
    Cargo,
    /// Unoptimised and with its symbols, for a debugger.
    CargoDebug,
    /// The `build` script of its `package.json`.
    Npm,
    Tsc,
    /// A script that runs as it is written.
    Nothing,
}

impl<'a> Build<'a> {
    /// How to build the plugin, if dsh can tell.
    pub fn plan(manifest: &'a Manifest) -> Option<Self> {
        if manifest.lone.is_some() {
            return Some(Self::Nothing);
        }
        let has = |file| manifest.dir.join(file).is_file();
        if let Some(command) = &manifest.build {
            return Some(Self::Shell(command));
        }
        if manifest.kind() == Kind::Python {
            return manifest.missing_main().is_none().then_some(Self::Nothing);
        }
        if !manifest.uses_npm() {
            return (manifest.kind() == Kind::Native && has("Cargo.toml")).then_some(Self::Cargo);
        }
        let package = PackageJson::read(&manifest.dir).ok().flatten().unwrap_or_default();
        match has("tsconfig.json") {
            _ if package.scripts.contains_key("build") => Some(Self::Npm),
            true => Some(Self::Tsc),
            false => manifest.missing_main().is_none().then_some(Self::Nothing),
        }
    }

    /// The build that must run, because `main` is missing.
    pub fn due(manifest: &'a Manifest) -> Option<Self> {
        manifest.missing_main().and_then(|_| Self::plan(manifest))
    }

    /// The build that may or may not have run, because a server's command names no file to tell by.
    pub fn unverifiable(manifest: &'a Manifest) -> Option<Self> {
        let plan = manifest.mains().is_empty().then(|| Self::plan(manifest))?;
        plan.filter(|plan| matches!(plan, Self::Shell(_) | Self::Npm))
    }

    /// Only with Cargo does dsh choose the options.
    pub fn for_debugger(self, is_wanted: bool) -> Self {
        if is_wanted && matches!(self, Self::Cargo) { Self::CargoDebug } else { self }
    }

    pub fn compiles(&self) -> bool {
        !matches!(self, Self::Nothing)
    }
}

impl fmt::Display for Build<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shell(script) => f.write_str(script),
            Self::Cargo => f.write_str("cargo build --release"),
            Self::CargoDebug => f.write_str("cargo build"),
            Self::Npm => f.write_str("npm run build"),
            Self::Tsc => f.write_str("tsc"),
            Self::Nothing => f.write_str("nothing to compile"),
        }
    }
}

impl Manifest {
    /// Whether dsh installs npm packages for it: for JavaScript in a folder of its own, or a server's.
    pub fn uses_npm(&self) -> bool {
        match &self.runtime {
            Runtime::Native { .. } | Runtime::Python { .. } => false,
            Runtime::Node { .. } => self.lone.is_none(),
            Runtime::Mcp(server) => server.url.is_none() && self.dir.join(PACKAGE_JSON).is_file(),
        }
    }

    /// The files that it starts from: `main`, or those of its own that a server's command names. A
    /// command such as `npm start` names none.
    pub fn mains(&self) -> Vec<PathBuf> {
        if self.kind() != Kind::Mcp {
            return vec![self.main()];
        }
        // Whichever the workspace is, what is in it is not the plugin's own.
        let mut files = self.code_files("/".as_ref());
        files.retain(|file| file.strip_prefix(&self.dir).is_ok_and(is_own_file));
        files
    }

    /// The key that names them.
    pub fn main_key(&self) -> &'static str {
        if self.kind() == Kind::Mcp { "mcp" } else { "main" }
    }

    /// One of them that a build has yet to write.
    pub fn missing_main(&self) -> Option<PathBuf> {
        self.mains().into_iter().find(|main| !main.is_file())
    }

    /// Its `main`, or else how to get one.
    pub fn existing_main(&self) -> Result<PathBuf> {
        let Some(main) = self.missing_main() else {
            return Ok(self.mains().pop().unwrap_or_else(|| self.path()));
        };
        let hint = match Build::plan(self) {
            Some(_) => format!("build it: `dsh plugin build {}`", self.dir.display()),
            None => "build the plugin first, or give its command as `build` in the manifest".into(),
        };
        let shown = main.strip_prefix(&self.dir).unwrap_or(&main).display();
        Err(Diagnostic::new(format!("{shown} does not exist"))
            .at_key(&self.path(), self.main_key())
            .hint(hint))
    }
}

/// Not a package's or another folder's, nor an option or a shell's line that ends like a script.
fn is_own_file(word: &Path) -> bool {
    let is_foreign = word.starts_with("..") || word.starts_with("node_modules");
    let text = word.to_string_lossy();
    !(is_foreign || text.starts_with('-') || text.contains([' ', '=', '*']))
}
