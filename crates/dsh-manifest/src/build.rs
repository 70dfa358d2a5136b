//! How a plugin is built from its sources, as far as its files tell.

use std::fmt;
use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, Result};

use crate::node::PackageJson;
use crate::{Kind, Manifest};

pub enum Build<'a> {
    /// The manifest's own `build`.
    Shell(&'a str),
    Cargo,
    /// The `build` script of its `package.json`.
    Npm,
    Tsc,
    /// A script that runs as it is written.
    Nothing,
}

impl<'a> Build<'a> {
    /// How to build the plugin, if dsh can tell.
    pub fn plan(manifest: &'a Manifest) -> Option<Self> {
        match (&manifest.build, manifest.kind()) {
            (Some(command), _) => Some(Self::Shell(command)),
            (None, Kind::Native) if manifest.dir.join("Cargo.toml").is_file() => Some(Self::Cargo),
            (None, Kind::Native | Kind::Mcp) => None,
            (None, Kind::Node) => {
                let package = PackageJson::read(&manifest.dir).ok().flatten().unwrap_or_default();
                match manifest.dir.join("tsconfig.json").is_file() {
                    _ if package.scripts.contains_key("build") => Some(Self::Npm),
                    true => Some(Self::Tsc),
                    false => manifest.main().is_file().then_some(Self::Nothing),
                }
            }
        }
    }
}

impl fmt::Display for Build<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shell(script) => f.write_str(script),
            Self::Cargo => f.write_str("cargo build --release"),
            Self::Npm => f.write_str("npm run build"),
            Self::Tsc => f.write_str("tsc"),
            Self::Nothing => f.write_str("nothing to compile"),
        }
    }
}

impl Manifest {
    /// Its `main`, or else how to get one.
    pub fn existing_main(&self) -> Result<PathBuf> {
        let main = self.main();
        if main.is_file() {
            return Ok(main);
        }
        let hint = match Build::plan(self) {
            Some(_) => format!("build it: `dsh plugin build {}`", self.dir.display()),
            None => "build the plugin first, or give its command as `build` in the manifest".into(),
        };
        let shown = main.strip_prefix(&self.dir).unwrap_or(&main).display();
        Err(Diagnostic::new(format!("{shown} does not exist"))
            .at_key(&self.path(), "main")
            .hint(hint))
    }
}
