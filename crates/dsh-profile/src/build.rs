//! Building a plugin from its sources.

use std::env::consts::DLL_SUFFIX;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::process::Stdio;
use std::{fmt, fs, io};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_os::{Descendants, SHELL};
use serde::Deserialize;
use tokio::process::Command;
use walkdir::{DirEntry, WalkDir};

use crate::node::{Installation, PackageJson};
use crate::{Kind, Manifest, atomic};

const SOURCE_EXTENSIONS: [&str; 9] = ["rs", "c", "h", "cc", "cpp", "hpp", "go", "zig", "ts"];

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
        match (&manifest.build, manifest.kind) {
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

    /// The packages that must be installed first.
    pub fn installation(manifest: &Manifest) -> Result<Option<Installation>> {
        if manifest.kind != Kind::Node {
            return Ok(None);
        }
        let package = PackageJson::read(&manifest.dir)?.unwrap_or_default();
        let installation = Installation::to_build(&manifest.dir, &package);
        installation.supply_types()?;
        Ok(Some(installation))
    }

    /// Builds, and returns the path of `main`.
    pub async fn run(&self, manifest: &Manifest) -> Result<PathBuf> {
        let run = async |program, args: &[&str]| {
            run_step(Command::new(program).args(args).stdout(io::stderr()), &manifest.dir, self)
                .await
        };
        match self {
            Self::Shell(script) => _ = run(SHELL[0], &[SHELL[1], script]).await?,
            Self::Cargo => self.cargo(manifest).await?,
            Self::Npm => _ = run("npm", &["run", "build"]).await?,
            Self::Tsc => _ = run("npx", &["--no", "--", "tsc", "--noEmitOnError"]).await?,
            Self::Nothing => {}
        }
        manifest.existing_main().map_err(|error| {
            error.context(format!("after `{self}`")).hint("make `main` name what the build writes")
        })
    }

    /// Cargo says where it put the library, wherever its target folder is.
    async fn cargo(&self, manifest: &Manifest) -> Result<()> {
        #[derive(Deserialize)]
        struct Artifact {
            manifest_path: PathBuf,
            filenames: Vec<PathBuf>,
        }

        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--release", "--lib", "--message-format=json-render-diagnostics"]);
        cargo.stdout(Stdio::piped());
        let project = manifest.dir.join("Cargo.toml");
        let library = String::from_utf8_lossy(&run_step(&mut cargo, &manifest.dir, self).await?)
            .lines()
            .filter_map(|line| serde_json::from_str::<Artifact>(line).ok())
            .filter(|artifact| artifact.manifest_path == project)
            .flat_map(|artifact| artifact.filenames)
            .find(|file| file.to_string_lossy().ends_with(DLL_SUFFIX))
            .ok_or_else(|| {
                Diagnostic::new("Cargo built no shared library")
                    .in_file(&project)
                    .hint("add `crate-type = [\"cdylib\"]` under `[lib]`")
            })?;
        install(&library, &manifest.main())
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

/// Runs a program in `dir`, and returns its stdout if that is piped. Dropping the future ends it,
/// and what it has started.
pub(crate) async fn run_step(
    command: &mut Command,
    dir: &Path,
    shown: impl fmt::Display,
) -> Result<Vec<u8>> {
    command.current_dir(dir).stdin(Stdio::null()).kill_on_drop(true);
    let output = async {
        let child = command.spawn()?;
        let (id, waiting) = (child.id(), pin!(child.wait_with_output()));
        // Made last, so that it is dropped while the child still lives.
        let descendants = Descendants::of(id);
        let output = waiting.await;
        descendants.spare();
        output
    };
    let output = output.await.map_err(|error: io::Error| {
        Diagnostic::new(format!("cannot run `{shown}`: {error}")).hint(format!(
            "install {} and put it on PATH",
            command.as_std().get_program().display()
        ))
    })?;
    if !output.status.success() {
        return Err(Diagnostic::new(format!("`{shown}` failed ({})", output.status))
            .in_file(dir)
            .hint("correct the errors above, then try again"));
    }
    Ok(output.stdout)
}

/// By rename, so that a running host never sees half a library.
fn install(library: &Path, main: &Path) -> Result<()> {
    if main.canonicalize().is_ok_and(|main| main == library) {
        return Ok(());
    }
    atomic::write_cache(main, &fs::read(library).cannot("read", library)?).cannot("write", main)?;
    let permissions = fs::metadata(library).cannot("read", library)?.permissions();
    fs::set_permissions(main, permissions).cannot("write", main)
}

/// A source file that has changed since `main` was built.
pub fn newer_source(manifest: &Manifest) -> Option<PathBuf> {
    let main = Some(manifest.main()).filter(|_| manifest.kind != Kind::Mcp)?;
    let built = fs::metadata(&main).ok()?.modified().ok()?;
    let is_foreign = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let skipped = ["target", "node_modules", "dist", "tests"].contains(&&*name);
        entry.depth() > 0 && (skipped || name.starts_with('.') || name.ends_with(".d.ts"))
    };
    let is_source =
        |path: &Path| SOURCE_EXTENSIONS.iter().any(|e| path.extension() == Some(e.as_ref()));
    if is_source(&main) {
        return None;
    }
    WalkDir::new(&manifest.dir)
        .into_iter()
        .filter_entry(|entry| !is_foreign(entry))
        .flatten()
        .map(DirEntry::into_path)
        .filter(|path| is_source(path))
        .find(|path| fs::metadata(path).and_then(|file| file.modified()).is_ok_and(|at| at > built))
}
