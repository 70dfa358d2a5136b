//! Works out which packages a plugin lacks, to run or to be built.

use std::fmt;
use std::path::{Path, PathBuf};

use dsh_diagnostic::Result;
use dsh_manifest::node::{
    CORDIS, HARNESS_SCOPE, HARNESS_TOOLS, INSTALLED, Needs, Package, PackageJson, Shared,
    installed, packages_imported_in, pin_of,
};
use dsh_manifest::{HOST_API, Manifest, Range, Version};
use indexmap::IndexMap;

use super::pins::MODULES;

/// Its code for browsers, which dsh never runs.
const HARNESS_CLIENT: &str = "@deepseek-ai/dsh-client";
const ANY: &str = "*";

type Ranges = IndexMap<String, String>;

pub struct Installation {
    pub(super) dir: PathBuf,
    pub(super) required: Ranges,
    /// What the plugin may well run without.
    pub(super) optional: Ranges,
    /// The `dependencies` among those.
    pub(super) unseen: Vec<String>,
    /// Of the wrong version, but the user's own: other packages may share them.
    pub outdated: Vec<String>,
}

impl Installation {
    /// What the plugin lacks to run.
    pub fn to_run(manifest: &Manifest, shared: &Shared) -> Result<Self> {
        let (dir, json) = (&manifest.dir, PackageJson::read(&manifest.dir)?.unwrap_or_default());
        let applied = manifest.package().into_iter().flat_map(Package::applied).map(str::to_owned);
        // Only peers that are used: some are listed for their types, and bring a whole host along.
        let peers = packages_imported_in(dir).into_iter().chain(applied).filter_map(|name| {
            let range = json.peer_dependencies.get(&name).cloned();
            range.or(is_lent(&name).then(|| ANY.into())).map(|range| (name, range))
        });
        let mut installation = Self::new(dir, json.dependencies.clone(), peers.collect());
        installation.required.shift_remove(HARNESS_TOOLS);
        installation
            .optional
            .retain(|name, _| name != HARNESS_TOOLS && Some(name) != json.name.as_ref());
        if manifest.package().is_some() {
            installation.fit_to(&manifest.needs(shared), &json, shared);
        }
        if !installation.is_empty() {
            installation.optional.extend(json.optional_dependencies);
        }
        Ok(installation)
    }

    /// A package is often more than a plugin, and counts on what DeepSeek Harness has installed.
    fn fit_to(&mut self, needs: &Needs, json: &PackageJson, shared: &Shared) {
        let lacks = |name: &String| needs.imports(name) && installed(&self.dir, name).is_none();
        for (name, range) in json.dev_dependencies.iter().filter(|(name, _)| lacks(name)) {
            if !name.starts_with(HARNESS_SCOPE) && !self.required.contains_key(name) {
                self.optional.entry(name.clone()).or_insert(for_npm(&self.dir, name, range));
            }
        }
        if needs.needs_cordis() {
            let imported = needs.imported();
            // But for one that dsh's release of Harness does not have.
            let is_own = |name: &String| {
                pin_of(name).is_none() || imported.contains(name) && !shared.has(name)
            };
            self.required.retain(|name, _| is_own(name));
            self.optional.retain(|name, _| is_own(name));
            self.outdated.retain(is_own);
        }
        let is_unseen = |name: &String, _: &mut String| {
            !needs.imports(name) && installed(&self.dir, name).is_none()
        };
        for (name, range) in self.required.extract_if(.., is_unseen) {
            self.unseen.push(name.clone());
            self.optional.insert(name, range);
        }
    }

    /// The dependencies that npm has failed to install, and that the plugin seems not to import.
    pub fn skipped(&self) -> Vec<&str> {
        let unseen = self.unseen.iter().map(String::as_str);
        unseen.filter(|name| installed(&self.dir, name).is_none()).collect()
    }

    /// One version of a package, in `dir`.
    pub(crate) fn of_one(dir: &Path, name: &str, version: &str) -> Self {
        let required = Ranges::from([(name.into(), version.into())]);
        Self { required, ..Self::new(dir, Ranges::new(), Ranges::new()) }
    }

    /// What the package that is unpacked in `dir` depends on.
    pub(crate) fn of_dependencies(dir: &Path) -> Result<Self> {
        let json = PackageJson::read(dir)?.unwrap_or_default();
        Ok(Self::new(dir, json.dependencies, json.optional_dependencies))
    }

    /// What it lacks to be compiled.
    pub(crate) fn to_build(dir: &Path, package: &PackageJson) -> Self {
        let mut required = Ranges::new();
        if dir.join("tsconfig.json").is_file() {
            let compiler = [("typescript", ANY), ("@types/node", "20")].into_iter();
            let lacked = compiler.filter(|(name, _)| installed(dir, name).is_none());
            required.extend(lacked.map(|(name, range)| (name.into(), range.into())));
        }
        required.extend(package.dev_dependencies.clone());
        required.extend(package.dependencies.clone());
        Self::new(dir, required, package.peer_dependencies.clone())
    }

    fn new(dir: &Path, mut required: Ranges, mut optional: Ranges) -> Self {
        required.retain(|name, range| name != HOST_API && !is_met(dir, name, range));
        let is_theirs = |name: &String, _: &mut String| {
            let copy = dir.join(MODULES).join(name);
            copy.exists() && (copy.is_symlink() || !copy.join(INSTALLED).exists())
        };
        let outdated = required.extract_if(.., is_theirs).map(|(name, _)| name).collect();
        optional.retain(|name, _| {
            name != HOST_API && installed(dir, name).is_none() && !required.contains_key(name)
        });
        for (name, range) in required.iter_mut().chain(&mut optional) {
            *range = for_npm(dir, name, range);
        }
        Self { dir: dir.to_owned(), required, optional, unseen: Vec::new(), outdated }
    }

    pub fn is_empty(&self) -> bool {
        self.required.is_empty() && self.optional.is_empty()
    }

    /// Whether it is more than another try at what the plugin can do without.
    pub fn is_needed(&self) -> bool {
        !self.required.is_empty()
    }

    /// A package from a repository or a folder, which npm may build whatever it is told.
    pub fn unpublished(&self) -> Option<&str> {
        let is_published = |range: &str| range.starts_with("npm:") || !range.contains([':', '/']);
        let mut packages = self.required.iter().chain(&self.optional);
        packages.find(|(_, range)| !is_published(range)).map(|(name, _)| name.as_str())
    }

    /// Any version of the peers that no published one would do for. DeepSeek Harness lends a
    /// package its own, whatever range is asked for.
    pub fn fallback(&self) -> Self {
        let missed = self.optional.iter().filter(|(name, range)| is_lent(name) && *range != ANY);
        Self::new(
            &self.dir,
            Ranges::new(),
            missed.map(|(name, _)| (name.clone(), ANY.into())).collect(),
        )
    }
}

impl fmt::Display for Installation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("npm install")?;
        for name in self.required.keys().chain(self.optional.keys()) {
            write!(f, " {name}")?;
        }
        Ok(())
    }
}

/// DeepSeek Harness lets a package use its own without naming them as dependencies.
fn is_lent(name: &str) -> bool {
    name.starts_with(HARNESS_SCOPE) && name != CORDIS && !name.starts_with(HARNESS_CLIENT)
}

/// Any copy meets a range that is not one of versions.
fn is_met(dir: &Path, name: &str, range: &str) -> bool {
    let allows = |copy: PathBuf| {
        let version = Version::try_from(PackageJson::read(&copy).ok()??.version?).ok()?;
        Some(Range::parse(range).filter(|_| !range.contains([':', '/']))?.allows(&version))
    };
    installed(dir, name).is_some_and(|copy| allows(copy).unwrap_or(true))
}

/// npm knows neither pnpm's links nor the plugin's folder.
fn for_npm(dir: &Path, name: &str, range: &str) -> String {
    let path = ["file:", "link:"].iter().find_map(|scheme| range.strip_prefix(scheme));
    let path = path.or(range.starts_with(['.', '/']).then_some(range)).map(|path| dir.join(path));
    let is_absent = range.starts_with("workspace:") || path.as_ref().is_some_and(|it| !it.exists());
    match path {
        // Authors link to their own checkout of DeepSeek Harness.
        _ if is_absent && name.starts_with(HARNESS_SCOPE) => ANY.into(),
        Some(path) => format!("file:{}", path.display()),
        None => range.into(),
    }
}
