//! What a package needs of DeepSeek Harness, judged from the scripts that its rows lead to. None of
//! them runs for this, so it can be known before the package is trusted with anything.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::harness::{BACKED, INERT, OWN, Shared, pin_of};
use super::imports::{code_of, file_at, installed, resolve, specifiers_in};
use super::mentions::Mentions;
use super::{CORDIS, HARNESS_SCOPE, HARNESS_TOOLS, PackageJson, is_script, package_of};
use crate::Manifest;

/// What may be imported without the rest of Harness.
const STANDALONE: [&str; 5] =
    ["cosmokit", "dsh-tools", "dsh-tools/presentation", "dsh-tools/types", "schemastery"];
const CLIENTS: [&str; 9] =
    ["axios", "http", "http2", "https", "net", "node-fetch", "tls", "undici", "ws"];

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
    /// A dependency counts once it is installed, so this may grow after an installation.
    pub fn of(manifest: &Manifest, shared: &Shared) -> Self {
        let (mut needs, dir) = (Self::default(), &manifest.dir);
        let Some(package) = manifest.package() else { return needs };
        needs.mentions.read(&package.wiring());
        let mut left: Vec<_> =
            package.modules().map(|it| (package.file.clone(), it.into())).collect();
        let mut seen = BTreeSet::new();
        while let Some((importer, specifier)) = left.pop() {
            let Some(script) = needs.follow(&importer, specifier, dir, shared) else { continue };
            if !script.extension().is_some_and(is_script) || !seen.insert(script.clone()) {
                continue;
            }
            let code = code_of(&script);
            if script.starts_with(&shared.0) {
                needs.mentions.read_injections(&code);
                continue;
            }
            needs.mentions.read(&code);
            left.extend(specifiers_in(&code).map(|it| (script.clone(), it.to_owned())));
        }
        needs
    }

    /// Notes an import, and gives its file if that may use cordis.
    fn follow(
        &mut self,
        importer: &Path,
        specifier: String,
        dir: &Path,
        shared: &Shared,
    ) -> Option<PathBuf> {
        if specifier.starts_with(['.', '/']) {
            return resolve(importer, &specifier);
        }
        self.imports.insert(specifier.strip_prefix("node:").unwrap_or(&specifier).into());
        let name = package_of(&specifier)?;
        let json_in = |folder: &Path| PackageJson::read(folder).ok().flatten();
        let is_own = json_in(dir).is_some_and(|own| own.name.as_deref() == Some(name));
        let folder = match is_own {
            true => dir.to_owned(),
            false if pin_of(name).is_some() => shared.modules().join(name),
            false => installed(importer.parent()?, name)?,
        };
        let json = json_in(&folder).filter(|json| is_own || json.uses_harness())?;
        file_at(&folder.join(json.target(&format!(".{}", &specifier[name.len()..]))?))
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

    /// The services that it may ask for, and that then do nothing.
    pub fn inert(&self) -> Vec<&'static str> {
        INERT.split_whitespace().collect()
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
