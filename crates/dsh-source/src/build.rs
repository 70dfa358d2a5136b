//! Building a plugin from its sources.

use std::env::consts::DLL_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::node::PackageJson;
use dsh_manifest::{Build, Kind, Manifest};
use dsh_os::SHELL;
use dsh_profile::atomic;
use serde::Deserialize;
use tokio::process::Command;
use walkdir::{DirEntry, WalkDir};

use crate::npm::Installation;
use crate::step::{read_step, run_step};

const SOURCE_EXTENSIONS: [&str; 9] = ["rs", "c", "h", "cc", "cpp", "hpp", "go", "zig", "ts"];

/// The packages that must be installed first.
pub fn installation(manifest: &Manifest) -> Result<Option<Installation>> {
    if !manifest.uses_npm() {
        return Ok(None);
    }
    let package = PackageJson::read(&manifest.dir)?.unwrap_or_default();
    let installation = Installation::to_build(&manifest.dir, &package);
    if manifest.kind() == Kind::Node {
        installation.supply_types()?;
    }
    Ok(Some(installation))
}

/// Builds, and returns the path of `main`.
pub async fn run(plan: &Build<'_>, manifest: &Manifest) -> Result<PathBuf> {
    let run = async |program, args: &[&str]| {
        run_step(Command::new(program).args(args), &manifest.dir, plan).await
    };
    match plan {
        Build::Shell(script) => run(SHELL[0], &[SHELL[1], script]).await?,
        Build::Cargo | Build::CargoDebug => cargo(plan, manifest).await?,
        Build::Npm => run("npm", &["run", "build"]).await?,
        Build::Tsc => run("npx", &["--no", "--", "tsc", "--noEmitOnError"]).await?,
        Build::Nothing => {}
    }
    manifest.existing_main().map_err(|error| {
        let hint = format!("make `{}` name what the build writes", manifest.main_key());
        error.context(format!("after `{plan}`")).hint(hint)
    })
}

/// Cargo says where it put the library, wherever its target folder is.
async fn cargo(plan: &Build<'_>, manifest: &Manifest) -> Result<()> {
    #[derive(Deserialize)]
    struct Artifact {
        manifest_path: PathBuf,
        filenames: Vec<PathBuf>,
    }

    let mut cargo = Command::new("cargo");
    cargo.arg("build").args(matches!(plan, Build::Cargo).then_some("--release"));
    cargo.args(["--lib", "--message-format=json-render-diagnostics"]);
    let project = manifest.dir.join("Cargo.toml");
    let library = read_step(&mut cargo, &manifest.dir, plan)
        .await?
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

/// By rename, so that a running host never sees half a library.
fn install(library: &Path, main: &Path) -> Result<()> {
    if main.canonicalize().is_ok_and(|main| main == library) {
        return Ok(());
    }
    atomic::write_cache(main, &fs::read(library).cannot("read", library)?).cannot("write", main)?;
    let permissions = fs::metadata(library).cannot("read", library)?.permissions();
    fs::set_permissions(main, permissions).cannot("write", main)
}

/// The build that a changed source file calls for.
pub fn rebuild_due(manifest: &Manifest) -> Option<Build<'_>> {
    newer_source(manifest).and_then(|_| Build::plan(manifest))
}

/// A source file that has changed since `main` was built.
pub fn newer_source(manifest: &Manifest) -> Option<PathBuf> {
    if manifest.kind() != Kind::Native && !Build::plan(manifest)?.compiles() {
        return None;
    }
    let main = manifest.mains().into_iter().next()?;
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
