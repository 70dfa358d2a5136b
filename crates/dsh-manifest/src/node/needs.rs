//! What a package needs of DeepSeek Harness, judged from the scripts that its rows lead to. None of
//! them runs for this, so it can be known before the package is trusted with anything.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::harness::{BACKED, OWN, Shared, pin_of};
use super::imports::{code_of, file_at, installed, resolve, specifiers_in};
use super::mentions::Mentions;
use super::{CORDIS, HARNESS_SCOPE, HARNESS_TOOLS, Package, PackageJson, is_script, package_of};

/// What may be imported without the rest of Harness.
const STANDALONE: [&str; 5] =
    ["cosmokit", "dsh-tools", "dsh-tools/presentation", "dsh-tools/types", "schemastery"];
const CLIENTS: [&str; 9] =
    ["axios", "http", "http2", "https", "net", "node-fetch", "tls", "undici", "ws"];

/// Of scripts. The host reads them, so a package must not be able to make that endless.
const MAX_BYTES: usize = 64 << 20;

/// A kind of permission.
#[derive(Debug, PartialEq)]
pub enum Grant {
    Workspace,
    Exec,
    Network,
    Model,
}

#[derive(Debug, Default)]
pub struct Needs {
    mentions: Mentions,
    /// Every specifier but a path.
    imports: BTreeSet<String>,
}

impl Needs {
    pub(crate) fn of(dir: &Path, package: &Package, shared: &Shared) -> Self {
        let mut needs = Self::default();
        needs.mentions.read(&package.wiring());
        let own = PackageJson::read(dir).ok().flatten().unwrap_or_default();
        let finder = Finder { dir, own, shared };
        let (mut left, mut seen, mut room) = (Vec::new(), BTreeSet::new(), MAX_BYTES);
        needs.follow(package.modules(), &package.file, &finder, &mut left);
        while let Some((script, is_harnesss)) = left.pop().filter(|_| room > 0) {
            if !seen.insert(script.clone()) {
                continue;
            }
            let code = code_of(&script);
            room = room.saturating_sub(code.len());
            if is_harnesss {
                needs.mentions.read_injections(&code);
            } else {
                needs.mentions.read(&code);
                needs.follow(specifiers_in(&code), &script, &finder, &mut left);
            }
        }
        needs
    }

    /// Notes each import, and adds to `left` its script and whether that is Harness's own.
    fn follow<'a>(
        &mut self,
        specifiers: impl Iterator<Item = &'a str>,
        importer: &Path,
        finder: &Finder<'_>,
        left: &mut Vec<(PathBuf, bool)>,
    ) {
        for specifier in BTreeSet::from_iter(specifiers) {
            let name = specifier.strip_prefix("node:").unwrap_or(specifier);
            // Some packages take a name in Harness's scope.
            let other = package_of(name).filter(|it| Some(*it) != finder.own.name.as_deref());
            self.imports.extend(other.map(|_| name.to_owned()));
            // By its real path, or a link to its own folder would lead on for ever.
            let script = finder.find(specifier, importer).and_then(|it| it.canonicalize().ok());
            let script = script.filter(|it| it.extension().is_some_and(is_script));
            left.extend(script.map(|it| (it, other.and_then(pin_of).is_some())));
        }
    }

    /// Whether it takes the real cordis, and not dsh's small runtime.
    pub fn needs_cordis(&self) -> bool {
        let Mentions { asked, needs_cordis, needs_whole_tools, needs_whole_llm, .. } =
            &self.mentions;
        let is_standalone = |it: &str| STANDALONE.contains(&&it[HARNESS_SCOPE.len()..]);
        *needs_cordis
            || *needs_whole_tools
            || *needs_whole_llm && asked.contains("llm")
            || asked.iter().any(|name| !OWN.split_whitespace().any(|own| own == *name))
            || self.harness_imports().any(|specifier| !is_standalone(specifier))
    }

    fn harness_imports(&self) -> impl Iterator<Item = &str> {
        let specifiers = self.imports.iter().map(String::as_str);
        specifiers.filter(|specifier| package_of(specifier).and_then(pin_of).is_some())
    }

    fn uses(&self, service: &str) -> bool {
        self.mentions.asked.contains(service) || self.mentions.passed.contains(service)
    }

    /// The services to start for it, with the packages of each.
    pub fn services(&self) -> BTreeMap<&'static str, Vec<String>> {
        let in_scope = |packages: &str| {
            packages.split_whitespace().map(|name| format!("{HARNESS_SCOPE}{name}")).collect()
        };
        let used = BACKED.iter().filter(|(name, _)| self.uses(name));
        used.map(|(name, packages)| (*name, in_scope(packages))).collect()
    }

    pub fn needs_whole_tools(&self) -> bool {
        self.mentions.needs_whole_tools
    }

    /// The shared packages without which it cannot start.
    pub fn required(&self) -> BTreeSet<String> {
        let tools = self.needs_whole_tools().then_some(HARNESS_TOOLS.into());
        self.services().into_values().flatten().chain(tools).chain([CORDIS.into()]).collect()
    }

    /// Those that it imports. dsh's release of Harness may lack some.
    pub fn imported(&self) -> BTreeSet<String> {
        let real = self.harness_imports().filter(|specifier| *specifier != HARNESS_TOOLS);
        real.filter_map(package_of).map(str::to_owned).collect()
    }

    /// Whether its rows lead to an import of that package.
    pub fn imports(&self, package: &str) -> bool {
        self.imports.iter().any(|specifier| package_of(specifier) == Some(package))
    }

    /// Each permission that its code looks as if it would use, and what shows that.
    pub fn likely_grants(&self) -> Vec<(Grant, String)> {
        let service = |names: &[&str]| {
            let name = names.iter().find(|name| self.mentions.asked.contains(**name))?;
            Some(format!("it uses the service `{name}`"))
        };
        let import = |names: &[&str]| {
            let name = names.iter().find(|name| self.imports.contains(**name))?;
            Some(format!("it imports `{name}`"))
        };
        let files = import(&["fs", "fs/promises"]).filter(|_| self.mentions.uses_cwd);
        let fetches = self.mentions.calls_fetch.then(|| "it calls `fetch`".into());
        let programs = service(&["subprocess", "shell"]).or(import(&["child_process"]));
        let all = [
            (Grant::Workspace, service(&["fs"]).or(files)),
            (Grant::Exec, programs),
            (Grant::Network, fetches.or(import(&CLIENTS))),
            (Grant::Model, service(&["llm"])),
        ];
        all.into_iter().filter_map(|(grant, sign)| Some((grant, sign?))).collect()
    }
}

/// Finds an import as the worker would.
struct Finder<'a> {
    dir: &'a Path,
    own: PackageJson,
    shared: &'a Shared,
}

impl Finder<'_> {
    /// Gives nothing of a library that has nothing to do with Harness.
    fn find(&self, specifier: &str, importer: &Path) -> Option<PathBuf> {
        if specifier.starts_with(['.', '/']) {
            return resolve(importer, specifier);
        }
        let name = package_of(specifier)?;
        let subpath = format!(".{}", &specifier[name.len()..]);
        if self.own.name.as_deref() == Some(name) {
            return file_at(&self.dir.join(self.own.target(&subpath)?));
        }
        let folder = match pin_of(name) {
            Some(_) => self.shared.modules().join(name),
            None => installed(importer.parent()?, name)?,
        };
        let json = PackageJson::read(&folder).ok()?.filter(PackageJson::uses_harness)?;
        file_at(&folder.join(json.target(&subpath)?))
    }
}
