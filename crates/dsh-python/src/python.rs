//! Which Python runs a plugin, and what a sandbox must let that read.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{Kind, Manifest};
use dsh_profile::Home;

use crate::{Environment, Interpreter, Requirements};

const VENV_FILE: &str = "pyvenv.cfg";
/// What a Python needs beside its `bin`. conda keeps its own certificates and time zones.
const IN_PREFIX: [&str; 6] =
    ["lib", "lib64", "share/zoneinfo", "ssl/openssl.cnf", "ssl/cert.pem", "ssl/cacert.pem"];

pub struct Python {
    pub program: PathBuf,
    /// What to do about a module that it lacks.
    pub to_install: String,
    /// Keeps an environment of dsh's from being freed.
    pub hold: Option<File>,
}

impl Python {
    /// This may run programs, but none of the plugin's.
    pub fn choose(home: &Home, manifest: &Manifest, requirements: &Requirements) -> Result<Self> {
        if let Some(own) = requirements.own_environment() {
            let (program, own) = (own.join("bin/python"), own.display());
            if !program.exists() {
                return Err(Diagnostic::new(format!("{own} has no working Python"))
                    .hint("make it again, or delete it, and dsh keeps an environment itself"));
            }
            let to_install = format!("install it in {own}, which dsh uses as it is");
            return Ok(Self { program, to_install, hold: None });
        }
        let build = match manifest.kind() {
            Kind::Mcp => format!("`dsh plugin update {} --locked`", manifest.name),
            _ => format!("`dsh plugin build {}`", manifest.source().display()),
        };
        let place = match (&requirements.file, &manifest.lone) {
            (Some(file), _) => format!("among the dependencies in {}", file.display()),
            (None, Some(_)) => "as `dependencies` in a `# /// script` block (PEP 723)".into(),
            (None, None) => "in a requirements.txt or a pyproject.toml".into(),
        };
        let to_install = format!("list its package {place}, then run {build}");
        let environment = Environment::of(home, requirements);
        let hold = environment.hold();
        if environment.is_ready() {
            return Ok(Self { program: environment.python(), to_install, hold });
        }
        if requirements.has_packages() {
            // In the message, since `plugin list` and a call's error show no hints.
            let message = format!("its Python packages are not installed: run {build}");
            return Err(Diagnostic::new(message).hint("a host installs nothing by itself"));
        }
        let program = Interpreter::find(home, &requirements.python)?.path;
        Ok(Self { program, to_install, hold: None })
    }

    /// The interpreter, its standard library and its packages. A plugin may be able to write to its
    /// own `.venv`, so what that points to counts only if it plainly is a Python.
    pub fn needs(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        let mut programs = Vec::from_iter(self.program.canonicalize());
        if let Some(prefix) = self.program.ancestors().nth(2)
            && let Ok(settings) = fs::read_to_string(prefix.join(VENV_FILE))
        {
            paths.push(prefix.to_owned());
            // It may have a copy of the interpreter, in place of a link.
            let home = settings.lines().find_map(|line| line.strip_prefix("home = "));
            programs
                .extend(home.and_then(|bin| Path::new(bin).join("python3").canonicalize().ok()));
        }
        for program in programs.into_iter().filter(|program| is_installed_python(program)) {
            let prefix = program.ancestors().nth(2).unwrap_or(&program);
            paths.extend(IN_PREFIX.map(|it| prefix.join(it)));
            paths.push(program);
        }
        paths.extend(user_packages());
        paths
    }
}

fn is_installed_python(program: &Path) -> bool {
    let is_named =
        program.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"python"));
    let libraries =
        program.ancestors().nth(2).and_then(|prefix| prefix.join("lib").read_dir().ok());
    let mut libraries = libraries.into_iter().flatten().flatten();
    is_named && libraries.any(|it| is_pythons(&it) && it.path().join("os.py").is_file())
}

/// What `pip install --user` has installed.
fn user_packages() -> impl Iterator<Item = PathBuf> {
    let libraries = std::env::home_dir().and_then(|home| home.join(".local/lib").read_dir().ok());
    libraries.into_iter().flatten().flatten().filter(is_pythons).map(|it| it.path())
}

fn is_pythons(folder: &fs::DirEntry) -> bool {
    folder.file_name().as_encoded_bytes().starts_with(b"python3.")
}
