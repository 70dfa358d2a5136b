//! Installs a Python plugin's packages in an environment of dsh's, with uv if it is there, and
//! otherwise with `venv` and pip.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::Manifest;
use dsh_os::{find_program, off_thread};
use dsh_profile::{Dependency, Home};
use dsh_python::{Environment, Interpreter, Requirements, module};
use tokio::process::Command;
use walkdir::WalkDir;

use crate::step::run_step;

/// How long an environment is kept for a plugin that is in no profile, as one of `--plugin` is.
const SPARED: Duration = Duration::from_secs(7 * 24 * 3600);

const ALLOW: &str = "give `--allow-build` to `dsh plugin add` or `build`";

pub struct Installation<'a> {
    home: &'a Home,
    requirements: Requirements,
    environment: Environment,
    uv: Option<PathBuf>,
    /// Without what the packages depend on.
    is_bare: bool,
}

impl<'a> Installation<'a> {
    /// What the plugin lacks to run, if anything.
    pub fn due(home: &'a Home, manifest: &Manifest) -> Result<Option<Self>> {
        if !manifest.uses_python() {
            return Ok(None);
        }
        let requirements = Requirements::of(manifest)?;
        let (environment, uv) = (Environment::of(home, &requirements), find_program("uv"));
        if requirements.own_environment().is_some() || environment.is_ready() {
            return Ok(None);
        }
        // With no packages, one is needed only for a Python that uv alone can provide.
        let is_needed = requirements.has_packages()
            || uv.is_some() && Interpreter::find(home, &requirements.python).is_err();
        Ok(is_needed.then_some(Self { home, requirements, environment, uv, is_bare: false }))
    }

    /// debugpy, unless it is there already.
    pub fn of_debugger(home: &'a Home) -> Option<Self> {
        let (requirements, uv) = (Requirements::of_debugger(), find_program("uv"));
        let environment = Some(Environment::of(home, &requirements)).filter(|it| !it.is_ready())?;
        Some(Self { home, requirements, environment, uv, is_bare: true })
    }

    /// One package in `folder`, only to be looked at.
    pub(crate) fn of_one(home: &'a Home, package: &str, folder: &Path) -> Self {
        let (requirements, uv) = (Requirements::of_one(package), find_program("uv"));
        let environment = Environment { folder: folder.to_owned() };
        Self { home, requirements, environment, uv, is_bare: true }
    }

    pub fn names(&self) -> Vec<String> {
        match self.requirements.has_packages() {
            true => self.requirements.packages().collect(),
            false => vec![format!("Python {}", self.requirements.python)],
        }
    }

    /// Unless it `may_build`, it takes only wheels, which run no code as they are installed.
    pub async fn run(&self, may_build: bool) -> Result<()> {
        if let Some(line) = self.requirements.to_be_built().filter(|_| !may_build) {
            let message =
                format!("`{line}` is to be built from source, which runs code unconfined");
            return Err(Diagnostic::new(message).hint(format!("if you trust it, {ALLOW}")));
        }
        Environment::free_unused(self.home, SPARED);
        let home = self.home.clone();
        let _turn = off_thread(move || Environment::take_turn(&home)).await?;
        if self.environment.is_ready() {
            return Ok(());
        }
        let folder = &self.environment.folder;
        let _ = fs::remove_dir_all(folder);
        let made = self.make(may_build).await;
        made.inspect_err(|_| _ = fs::remove_dir_all(folder))
    }

    /// In a scratch folder, where no installer finds settings that came with the plugin.
    pub(crate) async fn make(&self, may_build: bool) -> Result<()> {
        let (folder, [wanted, pins]) = (&self.environment.folder, self.requirements.locked()?);
        let all = folder.with_file_name("");
        let scratch = tempfile::tempdir_in(&all).cannot("write in", &all)?;
        let scratch = scratch.path();
        for (name, lines) in [("wanted.txt", wanted), ("pins.txt", pins)] {
            fs::write(scratch.join(name), lines.join("\n")).cannot("write in", scratch)?;
        }
        self.create(scratch).await?;
        if self.requirements.has_packages() {
            // Before a package can put anything in the place of that link.
            let base = self.environment.python().canonicalize().cannot("find Python in", folder)?;
            self.fill(scratch, may_build).await?;
            if self.uv.is_some() && !self.is_bare {
                compile(&base, &folder.join("lib")).await;
            }
        }
        fs::write(self.environment.mark(), "ready\n").cannot("write in", folder)
    }

    async fn create(&self, scratch: &Path) -> Result<()> {
        let (range, folder) = (&self.requirements.python, &self.environment.folder);
        let found = Interpreter::find(self.home, range);
        let Some(uv) = &self.uv else {
            let mut venv = Command::new(found?.path);
            let made =
                run_step(venv.args(["-I", "-m", "venv"]).arg(folder), scratch, "python -m venv");
            let hint = "install uv, or Python's own `venv`, which Debian has as python3-venv";
            return made.await.map_err(|error| Diagnostic::new(error.message).hint(hint));
        };
        let python = found.map_or(range.to_string().into(), |found| found.path);
        let mut venv = Command::new(uv);
        venv.args(["venv", "--quiet", "--no-project", "--python"]).arg(python).arg(folder);
        let hint = format!("install Python {range}");
        run_step(&mut venv, scratch, "uv venv")
            .await
            .map_err(|it| Diagnostic::new(it.message).hint(hint))
    }

    async fn fill(&self, scratch: &Path, may_build: bool) -> Result<()> {
        let python = self.environment.python();
        let mut installer = Command::new(self.uv.as_ref().unwrap_or(&python));
        if self.uv.is_some() {
            installer.args(["pip", "install", "--python"]).arg(&python);
            // To compile, it would start that Python, and so run what a package has planted there.
            installer.args(["--no-compile-bytecode"]).args((!may_build).then_some("--no-build"));
        } else {
            installer.args(["-I", "-c", module::INSTALL]).arg(scratch);
            installer.args([if may_build { "may-build" } else { "wheels-only" }, "install"]);
            installer.args([
                "--disable-pip-version-check",
                "--no-input",
                "--no-warn-script-location",
            ]);
            installer.args((!may_build).then_some("--only-binary=:all:"));
        }
        installer.args(self.is_bare.then_some("--no-deps"));
        installer.args((!dsh_os::shows_progress()).then_some("--quiet"));
        installer.args(["-r", "wanted.txt", "-c", "pins.txt"]);
        let shown = if self.uv.is_some() { "uv pip install" } else { "pip install" };
        run_step(&mut installer, scratch, shown).await.map_err(|error| {
            let error = error.in_file(self.requirements.file.as_deref().unwrap_or(scratch));
            let mut hint = "see the errors above".to_owned();
            if let Some(lock) = self.requirements.lock_file() {
                hint += &format!("; for a conflict, bring {} up to date", lock.display());
            }
            if !may_build {
                hint += &format!("; for a package with no wheel, {ALLOW}");
            }
            error.hint(hint)
        })
    }
}

/// What the plugin's environment has. A plugin with a lock of its own needs no other.
pub(crate) fn installed(home: &Home, manifest: &Manifest) -> Vec<Dependency> {
    let requirements = manifest.uses_python().then(|| Requirements::of(manifest).ok()).flatten();
    let Some(requirements) = requirements.filter(|it| !it.is_locked()) else { return Vec::new() };
    let all = distributions(&Environment::of(home, &requirements).folder);
    let asked = all.filter(|(name, ..)| !["pip", "setuptools"].contains(&name.as_str()));
    asked.filter_map(|(name, version, _)| format!("{name}=={version}").try_into().ok()).collect()
}

/// The name, the version and the folder of each package that an environment has.
pub(crate) fn distributions(
    venv: &Path,
) -> impl Iterator<Item = (String, String, PathBuf)> + use<> {
    WalkDir::new(venv.join("lib")).max_depth(3).into_iter().flatten().filter_map(|entry| {
        let (name, version) =
            entry.file_name().to_str()?.strip_suffix(".dist-info")?.rsplit_once('-')?;
        Some((
            name.to_lowercase().replace(['_', '.'], "-"),
            version.to_owned(),
            entry.path().to_owned(),
        ))
    })
}

/// Without bytecode, a plugin's first import of large packages can outlast the time for `apply`.
async fn compile(python: &Path, packages: &Path) {
    let mut compiler = Command::new(python);
    compiler.args(["-I", "-S", "-Wignore", "-m", "compileall", "-qq", "-j0"]);
    compiler.args(["-x", "site-packages/.*/tests?/"]);
    // It fails for any file that is meant for another Python, which is never imported.
    let _ = run_step(compiler.arg(packages), packages, "compileall").await;
}
