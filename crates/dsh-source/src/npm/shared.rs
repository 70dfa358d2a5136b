//! Installs DeepSeek Harness's own packages in the store, where every plugin shares them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::Path;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_manifest::node::{Needs, PACKAGE_JSON, Shared, foundations, pin_of};
use dsh_os::off_thread;
use dsh_profile::{PluginStore, atomic};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::install::{Scripts, move_new, npm_install};
use super::pins::{LOCK_FILE, MODULES};
use super::project;
use crate::step::run_step;

type Names = BTreeSet<String>;
type Pins = BTreeMap<String, String>;

/// The shared project's `package.json`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Project {
    dependencies: Pins,
    optional_dependencies: Pins,
    overrides: Pins,
}

/// What a package needs of the shared ones, and the store does not have.
#[derive(PartialEq)]
pub struct Shortfall {
    required: Names,
    imported: Names,
}

impl Shortfall {
    pub fn of(needs: &Needs, shared: &Shared) -> Option<Self> {
        let (mut required, mut imported) = (needs.required(), needs.imported());
        required.retain(|name| !shared.has(name));
        imported.retain(|name| !shared.has(name) && !required.contains(name));
        let is_any = !required.is_empty() || !imported.is_empty();
        (is_any && needs.needs_cordis()).then_some(Self { required, imported })
    }

    pub fn names(&self) -> String {
        Vec::from_iter(self.required.iter().chain(&self.imported).map(String::as_str)).join(", ")
    }

    /// Adds to the shared packages, and changes none that a worker may be running.
    pub async fn install(&self, store: &PluginStore, shared: &Shared) -> Result<()> {
        let folder = shared.0.clone();
        let _alone = off_thread(move || lock(&folder)).await.cannot("lock", &shared.0)?;
        let scratch = store.scratch()?;
        let (scratch, modules) = (scratch.path(), shared.modules());
        let mut project: Project =
            atomic::read_json(&shared.0.join(PACKAGE_JSON)).unwrap_or_default();
        project.overrides.extend(pinned(&foundations().collect()));
        project.dependencies.extend(pinned(&self.required));
        project.optional_dependencies.extend(pinned(&self.imported));
        project.optional_dependencies.retain(|name, _| !project.dependencies.contains_key(name));
        let found = run_npm(&mut project, shared, scratch).await.map_err(|error| {
            let message = format!("cannot install DeepSeek Harness's {}", self.names());
            let hint = "they come from the npm registry, once: check that npm can reach it";
            store.blame_full_disk(Diagnostic::new(error.message).context(message).hint(hint))
        })?;
        move_new(&scratch.join(MODULES), &modules).cannot("write in", &modules)?;
        for file in [LOCK_FILE, PACKAGE_JSON] {
            let (from, to) = (scratch.join(file), shared.0.join(file));
            fs::read(from).and_then(|text| atomic::write(&to, &text)).cannot("write", &to)?;
        }
        // Last, so that a package counts only once all that it needs is beside it.
        for name in found.iter().filter(|name| modules.join(name).exists()) {
            let mark = shared.mark_of(name);
            File::create(&mark).cannot("write", &mark)?;
        }
        Ok(())
    }
}

/// Gives the names of Harness's packages that are then installed.
async fn run_npm(project: &mut Project, shared: &Shared, scratch: &Path) -> Result<Names> {
    let lock_file = scratch.join(LOCK_FILE);
    loop {
        // From the earlier lock file alone, npm lays out what is there already just as it is.
        let _ = (fs::remove_dir_all(scratch.join(MODULES)), fs::remove_file(&lock_file));
        let _ = fs::copy(shared.0.join(LOCK_FILE), &lock_file);
        project::set_up(scratch, &json!(project), None)?;
        let mut npm = npm_install(Scripts::Barred);
        npm.args(["--install-strategy=hoisted", "--prefer-offline", "--package-lock"]);
        npm.arg("--omit-lockfile-registry-resolved");
        run_step(&mut npm, scratch, "npm install").await?;
        // They name each other by ranges, which a later release may fit.
        let found = harness_packages_in(&lock_file);
        let strays = found.iter().filter(|(name, version)| {
            pin_of(name) != Some(version) && !project.overrides.contains_key(name)
        });
        let strays: Names = strays.map(|(name, _)| name.clone()).collect();
        if strays.is_empty() {
            return Ok(found.into_iter().map(|(name, _)| name).collect());
        }
        project.overrides.extend(pinned(&strays));
    }
}

fn lock(folder: &Path) -> std::io::Result<File> {
    let handle = fs::create_dir_all(folder).and_then(|()| File::open(folder))?;
    handle.lock().map(|()| handle)
}

fn pinned(names: &Names) -> impl Iterator<Item = (String, String)> {
    names.iter().filter_map(|name| Some((name.clone(), pin_of(name)?.to_owned())))
}

/// Each copy's name and version.
fn harness_packages_in(lock_file: &Path) -> Vec<(String, String)> {
    let lock: Value = atomic::read_json(lock_file).unwrap_or_default();
    let packages = lock["packages"].as_object().into_iter().flatten();
    let named = packages.filter_map(|(path, package)| {
        let name = path.rsplit_once("node_modules/")?.1;
        pin_of(name).and(Some((name.to_owned(), package["version"].as_str()?.to_owned())))
    });
    named.collect()
}
