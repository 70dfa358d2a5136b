//! Installs the packages that a plugin lacks. npm works in a scratch project, so the plugin's own
//! `package.json` may name a module that only dsh has, and neither it nor its lock file changes.

use std::path::Path;
use std::{fs, io};

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::node::{INSTALLED, PACKAGE_JSON, package_of};
use dsh_manifest::{HOST_API, HOST_API_VERSION};
use dsh_os::find_program;
use serde_json::json;
use tempfile::TempDir;
use tokio::process::Command;

use super::installation::Installation;
use super::pins::{self, MODULES};
use super::project;
use crate::step::run_step;

/// The declarations of the module that dsh supplies to JavaScript plugins.
pub const CORE_TYPES: &str = include_str!("core.d.ts");

/// Starts the name of a scratch project, within the plugin's folder.
const SCRATCH: &str = ".dsh-npm";

/// Whether packages' install scripts may run.
#[derive(Clone, Copy, PartialEq)]
pub enum Scripts {
    /// Off, and with no package from a repository either, since npm may build one regardless. Nor
    /// does the plugin's `.npmrc` count, which could name a program for npm to run.
    Barred,
    Off,
    On,
}

impl Scripts {
    pub fn allowed(is_allowed: bool) -> Self {
        if is_allowed { Self::On } else { Self::Off }
    }
}

impl Installation {
    pub async fn run(&self, scripts: Scripts) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        let modules = self.dir.join(MODULES);
        let _at_work = self.clear_leftovers();
        let scratch = self.scratch_project(scripts)?;
        let mut npm = npm_install(scripts);
        // So that what is moved out cannot disturb what is installed already.
        npm.args(["--install-strategy=shallow", "--install-links"]);
        let explain = |error: Diagnostic| match scripts {
            Scripts::Barred | Scripts::Off if find_program("npm").is_some() => error.hint(
                "see the errors above; only if they refuse a package from git or a URL does it \
                 need adding with `--allow-build`",
            ),
            _ => error,
        };
        run_step(&mut npm, scratch.path(), self)
            .await
            .map_err(|error| explain(error.in_file(&self.dir.join(PACKAGE_JSON))))?;
        let fresh = scratch.path().join(MODULES);
        for name in
            self.required.keys().chain(&self.unseen).filter(|name| package_of(name) == Some(name))
        {
            let _ = fs::File::create_new(fresh.join(name).join(INSTALLED));
            // A copy that is there is dsh's own, of a version that the plugin no longer takes.
            let _ = fs::remove_dir_all(modules.join(name));
        }
        move_new(&fresh, &modules).cannot("write in", &modules)?;
        pins::note(&self.dir, scratch.path())
    }

    /// Deletes the scratch projects of killed commands. Others leave this one's while the result lives.
    fn clear_leftovers(&self) -> io::Result<fs::File> {
        let folder = fs::File::open(&self.dir)?;
        if folder.try_lock().is_ok() {
            for entry in fs::read_dir(&self.dir)?.flatten() {
                if entry.file_name().to_string_lossy().starts_with(SCRATCH) {
                    let _ = fs::remove_dir_all(entry.path());
                }
            }
        }
        folder.lock_shared().map(|()| folder)
    }

    fn scratch_project(&self, scripts: Scripts) -> Result<TempDir> {
        let scratch = TempDir::with_prefix_in(SCRATCH, &self.dir).cannot("write in", &self.dir)?;
        let package =
            json!({ "dependencies": self.required, "optionalDependencies": self.optional });
        let trusted = (scripts != Scripts::Barred).then_some(&*self.dir);
        project::set_up(scratch.path(), &package, trusted)?;
        pins::supply(&self.dir, scratch.path())?;
        fs::create_dir(scratch.path().join(MODULES)).cannot("write in", &self.dir)?;
        Ok(scratch)
    }

    /// Puts the declarations of dsh's module where the compiler and editors look.
    pub(crate) fn supply_types(&self) -> Result<()> {
        let folder = self.dir.join(MODULES).join(HOST_API);
        let package =
            json!({ "name": HOST_API, "version": HOST_API_VERSION, "types": "index.d.ts" });
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(folder.join(PACKAGE_JSON), package.to_string()))
            .and_then(|()| fs::write(folder.join("index.d.ts"), CORE_TYPES))
            .cannot("write in", &folder)
    }
}

pub(super) fn npm_install(scripts: Scripts) -> Command {
    let mut npm = Command::new("npm");
    // Forced, because DeepSeek Harness's packages disagree on their peers' versions.
    npm.args(["install", "--force", "--no-audit", "--no-fund", "--loglevel=error"]);
    npm.args(match scripts {
        // An npm before 11.10 knows only the last.
        Scripts::Barred => &["--ignore-scripts", "--allow-git=none", "--git=false"][..],
        Scripts::Off => &["--ignore-scripts"],
        // npm 12 refuses each of these unless it is told, and older ones ignore what is new.
        Scripts::On => {
            &["--dangerously-allow-all-scripts", "--allow-git=all", "--allow-remote=all"]
        }
    });
    npm
}

/// Moves each package that `to` does not have.
pub(super) fn move_new(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        let (from, to) = (from.join(&name), to.join(&name));
        if name == ".bin" || name.as_encoded_bytes().starts_with(b"@") {
            move_new(&from, &to)?;
        } else if name != ".package-lock.json" && to.symlink_metadata().is_err() {
            fs::rename(from, to)?;
        }
    }
    Ok(())
}
