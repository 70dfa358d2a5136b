//! Everything on disk that decides what a plugin does when it loads.

use std::path::{Path, PathBuf};

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{Config, Kind, Manifest, McpServer, Permissions};
use dsh_os::{Stamp, find_program};
use dsh_profile::{Enforcement, PluginEntry};
use dsh_tool::is_secret;
use serde::{Deserialize, Serialize};

use crate::cache;
use crate::code::Script;

pub(crate) struct Recipe {
    pub manifest: Manifest,
    pub config: Config,
    /// `None` for a plugin that is not confined.
    pub permissions: Option<Permissions>,
    /// What the profile records, which may be more.
    pub granted: Option<Permissions>,
    pub enforcement: Enforcement,
    /// Changes with the manifest, the configuration and the programs that run it.
    pub key: String,
}

/// Files as they were when something was made from them. A missing file counts too.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inputs(Vec<(PathBuf, Option<Stamp>)>);

impl Inputs {
    pub fn of(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        // The target of a link changes in a folder of its own, which must be watched too.
        let with_target = |path: PathBuf| {
            let target = path.is_symlink().then(|| path.canonicalize().ok()).flatten();
            std::iter::once(path).chain(target)
        };
        let stamped = |path: PathBuf| (path.clone(), Stamp::of(&path));
        Self(paths.into_iter().flat_map(with_target).map(stamped).collect())
    }

    /// A file that counts as changed as soon as it is looked at, if it exists.
    pub fn unseen(path: PathBuf) -> Self {
        Self(vec![(path, None)])
    }

    /// A script that a worker has read. If it has changed since, it counts as changed now.
    pub fn of_script(Script { path, source }: &Script) -> Self {
        let stamped = Self::of([path.clone()]);
        let is_stale = path.is_file() && std::fs::read(path).is_ok_and(|now| now != *source);
        if is_stale { Self::unseen(path.clone()) } else { stamped }
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|(path, _)| path.as_path())
    }

    pub fn changed_since(&self, before: &Self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter(|file| !before.0.contains(file)).map(|(path, _)| path.as_path())
    }

    pub fn are_unchanged(&self) -> bool {
        self.0.iter().all(|(path, stamp)| Stamp::of(path) == *stamp)
    }
}

impl Recipe {
    /// The files that [`Recipe::read`] depends on.
    pub fn sources(entry: &PluginEntry) -> Inputs {
        Inputs::of(Manifest::files(&entry.resolved.source))
    }

    pub fn read(entry: &PluginEntry, enforcement: Enforcement) -> Result<Self> {
        let (name, source) = (&entry.name, &entry.resolved.source);
        if !source.exists() {
            return Err(Diagnostic::new(format!("its folder {} does not exist", source.display()))
                .hint(format!("add it from its new place, or run `dsh plugin remove {name}`")));
        }
        let mut manifest = Manifest::read(source)?;
        manifest.reload = entry.wish.reload.unwrap_or(manifest.reload);
        if manifest.name != *name {
            return Err(Diagnostic::new(format!("its manifest now names it {}", manifest.name))
                .at_key(&manifest.path(), "name")
                .hint(format!("add it again: `dsh plugin add {}`", source.display())));
        }
        let mut config = manifest.settings.resolve(&entry.wish.config)?;
        server(&manifest)
            .into_iter()
            .flat_map(McpServer::texts)
            .try_for_each(|text| text.resolve().map(drop))?;
        let secrets = manifest.env.iter().filter(|name| is_secret(name));
        config.secrets.extend(secrets.filter_map(|name| std::env::var(name).ok()));
        let node = (manifest.kind() == Kind::Node).then(|| find_program("node")).flatten();
        let programs = (Stamp::of_dsh(), node.and_then(|node| Stamp::of(&node)));
        let permissions = entry.grant.in_force(&manifest);
        let granted = entry.grant.permissions().cloned();
        let given = (&config.values, entry.wish.reload, &permissions, &granted, enforcement);
        let key = cache::digest(&(&manifest.dir, &manifest.text, given, programs));
        Ok(Self { manifest, config, permissions, granted, enforcement, key })
    }

    /// The secret variables that its worker may see.
    pub fn secrets(&self) -> &[String] {
        self.permissions.as_ref().map_or(&self.manifest.env, |permissions| &permissions.env)
    }

    /// Says so if the manifest has come to ask for more than the plugin gets.
    pub fn withheld(&self) -> Option<Diagnostic> {
        let more = self.manifest.asks_for(true)?.beyond(self.permissions.as_ref()?)?;
        let reason =
            Diagnostic::new(format!("it now asks for permissions that it was not given: {more}"));
        Some(reason.hint("to give them, add the plugin again"))
    }
}

/// Its server, if it is one.
pub(crate) fn server(manifest: &Manifest) -> Option<&dsh_manifest::McpServer> {
    match &manifest.runtime {
        dsh_manifest::Runtime::Mcp(server) => Some(server),
        _ => None,
    }
}
