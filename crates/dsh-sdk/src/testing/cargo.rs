//! `cargo test` builds no `cdylib`, so the kit asks Cargo for it.

use std::env::{self, consts::DLL_SUFFIX};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context as _, Result, anyhow, ensure};
use serde_json::Value;

pub(super) struct Built {
    /// The folder of the package under test.
    pub package: PathBuf,
    pub library: PathBuf,
    pub dsh: PathBuf,
}

impl Built {
    pub fn once() -> Result<&'static Self> {
        static BUILT: LazyLock<Result<Built>> = LazyLock::new(Built::now);
        BUILT.as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    fn now() -> Result<Self> {
        let package = env::var_os("CARGO_MANIFEST_DIR").context("run tests with `cargo test`")?;
        let package = PathBuf::from(package);
        // No example is wanted. Asking for them selects the features that the tests were built
        // with, so no dependency is compiled again.
        let mut args = vec!["build", "--lib", "--examples"];
        args.push("--message-format=json-render-diagnostics");
        args.extend((!cfg!(debug_assertions)).then_some("--release"));
        if is_beside_dsh(&package)? {
            args.extend(["--workspace", "--bins"]);
        }
        let artifacts = cargo(&package, &args)?;

        let project = package.join("Cargo.toml");
        let library = artifacts
            .iter()
            .filter(|artifact| artifact["manifest_path"].as_str() == project.to_str())
            .filter_map(|artifact| artifact["filenames"].as_array())
            .flatten()
            .find_map(|file| file.as_str().filter(|file| file.ends_with(DLL_SUFFIX)))
            .context("Cargo built no shared library: add `crate-type = [\"cdylib\"]` to `[lib]`")?;
        let own_dsh = artifacts
            .iter()
            .filter(|artifact| artifact["target"]["name"] == "dsh")
            .find_map(|artifact| artifact["executable"].as_str());
        let dsh = match env::var_os("DSH_BIN").filter(|named| !named.is_empty()) {
            // The host starts in another folder.
            Some(named) if Path::new(&named).components().count() > 1 => path::absolute(named)?,
            Some(named) => named.into(),
            None => own_dsh.unwrap_or("dsh").into(),
        };
        Ok(Self { package, library: library.into(), dsh })
    }
}

/// Whether dsh itself is in the package's workspace, as it is for the bundled plugins.
fn is_beside_dsh(package: &Path) -> Result<bool> {
    let metadata = cargo(package, &["metadata", "--no-deps", "--format-version=1"])?;
    let mut members = metadata.iter().filter_map(|all| all["packages"].as_array()).flatten();
    Ok(members.any(|member| member["name"] == "dsh"))
}

fn cargo(package: &Path, args: &[&str]) -> Result<Vec<Value>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // Cargo set these for the test. Some build scripts run again whenever they differ.
    for (name, _) in env::vars_os() {
        let prefixes = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];
        if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }
    let output = cargo.args(args).current_dir(package).output().context("cannot run Cargo")?;
    ensure!(output.status.success(), "Cargo failed:\n{}", String::from_utf8_lossy(&output.stderr));
    let lines = output.stdout.split(|byte| *byte == b'\n');
    Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
}
