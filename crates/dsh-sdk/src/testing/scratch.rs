//! One test's folder. It is made without `tempfile`, which every plugin would have to compile.

use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::os::unix::fs::{DirBuilderExt, symlink};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use serde_json::json;

const MANIFEST: &str = "cordis.yml";

pub(super) struct Scratch(PathBuf);

impl Scratch {
    /// Mirrors `package` with `library` as its `main`, so that a test never replaces the build
    /// that a running host serves.
    pub fn with_plugin(package: &Path, library: &Path) -> Result<Self> {
        let manifest = package.join(MANIFEST);
        let text = fs::read_to_string(&manifest)
            .with_context(|| format!("cannot read {}", manifest.display()))?;
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        let main = lines.iter_mut().find(|line| line.starts_with("main:"));
        *main.with_context(|| format!("{} has no line `main: …`", manifest.display()))? =
            format!("main: {}", json!(library));

        let scratch = Self::new().context("cannot make a scratch folder")?;
        fs::write(scratch.plugin().join(MANIFEST), lines.join("\n") + "\n")?;
        for entry in fs::read_dir(package)? {
            let entry = entry?;
            if entry.file_name() != MANIFEST {
                symlink(entry.path(), scratch.plugin().join(entry.file_name()))?;
            }
        }
        Ok(scratch)
    }

    fn new() -> Result<Self> {
        let name = format!("dsh-test-{:016x}", RandomState::new().hash_one(()));
        let root = std::env::temp_dir().canonicalize()?.join(name);
        DirBuilder::new().mode(0o700).create(&root)?;
        let scratch = Self(root);
        fs::create_dir(scratch.plugin())?;
        fs::create_dir(scratch.workspace())?;
        Ok(scratch)
    }

    pub fn plugin(&self) -> PathBuf {
        self.0.join("plugin")
    }

    pub fn workspace(&self) -> PathBuf {
        self.0.join("workspace")
    }

    pub fn home(&self) -> PathBuf {
        self.0.join("home")
    }

    pub fn log(&self) -> PathBuf {
        self.0.join("log")
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
