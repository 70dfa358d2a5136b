//! Everything on disk that decides what a plugin does when it loads.

use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, Result, Trouble};
use dsh_manifest::{Config, Manifest, Permissions, Watched};
use dsh_os::{Enforcement, Kernel, Stamp};
use dsh_profile::{PluginEntry, Program};
use dsh_tool::is_secret;
use serde::Serialize;

use crate::inputs::Inputs;
use crate::options::Options;
use crate::workspace::Workspace;
use crate::{cache, runtime};

/// What a profile lays down for all of its plugins.
#[derive(Clone, Default, PartialEq, Serialize)]
pub(crate) struct Terms {
    pub enforcement: Enforcement,
    pub node: Option<Program>,
    /// The folder of the project that it follows.
    pub project: Option<PathBuf>,
}

pub(crate) struct Recipe {
    pub manifest: Manifest,
    pub config: Config,
    /// `None` for a plugin that is not confined.
    pub permissions: Option<Permissions>,
    /// What the profile records, which may be more.
    pub granted: Option<Permissions>,
    /// The secret variables that its worker may see.
    pub variables: Vec<String>,
    pub terms: Terms,
    /// What the manifest's `watch` comes to.
    pub watched: Watched,
    /// What the manifest has come to ask for, and that the user has neither granted nor revoked.
    unanswered: Option<Permissions>,
    /// Changes with the manifest, the configuration, the programs that run it, and which files it watches.
    pub key: String,
}

impl Recipe {
    /// The files that [`Recipe::read`] depends on.
    pub fn sources(entry: &PluginEntry) -> Inputs {
        Inputs::of(Manifest::files(&entry.resolved.source))
    }

    /// Adds to `warnings` whatever has no effect in the manifest or the entry, even if it fails.
    pub fn read(
        entry: &PluginEntry,
        terms: &Terms,
        workspace: &Workspace,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let (name, source) = (&entry.name, &entry.resolved.source);
        if !source.exists() && entry.resolved.origin.is_some() {
            // In the message, since `plugin list` shows no hints.
            let message = format!("it is not installed: run `dsh plugin update {name} --locked`");
            return Err(Diagnostic::new(message).hint("that installs the version that is pinned"));
        }
        if !source.exists() {
            let what = if Manifest::is_lone(source) { "file" } else { "folder" };
            return Err(Diagnostic::new(format!("its {what} {} does not exist", source.display()))
                .hint(format!("add it from its new place, or run `dsh plugin remove {name}`")));
        }
        let mut manifest = Manifest::read(source)?;
        manifest.reload = entry.wish.reload.unwrap_or(manifest.reload);
        if manifest.name != *name {
            return Err(Diagnostic::new(format!("its manifest now names it {}", manifest.name))
                .at_key(&manifest.path(), "name")
                .hint(format!("add it again: `dsh plugin add {}`", source.display())));
        }
        // A fetched manifest is not the user's to correct, and was warned of when it was added.
        if entry.resolved.origin.is_none() {
            warnings.append(&mut manifest.warnings);
        }
        warnings.extend(entry.config_warnings(&manifest));
        let mut config = manifest.settings.resolve(&entry.config_for(&manifest.settings))?;
        let programs =
            (Stamp::of_dsh(), runtime::launcher(&manifest).environment(terms.node.as_ref())?);
        if workspace.is_withheld() && runtime::launcher(&manifest).needs_workspace() {
            return Err(Diagnostic::new(format!(
                "it uses $WORKSPACE, but {}",
                Workspace::WHY_WITHHELD
            )));
        }
        let variables = entry.variables(&manifest);
        let secrets = variables.iter().filter(|name| is_secret(name));
        config.secrets.0.extend(secrets.filter_map(|name| std::env::var(name).ok()));
        let permissions = entry.permissions(&manifest);
        let granted = entry.grant.permissions().map(|recorded| entry.adjustments.apply(recorded));
        let asked = manifest.asks_for(true).map(|asked| entry.adjustments.apply(&asked));
        let unanswered = asked.zip(permissions.as_ref()).and_then(|(asked, has)| asked.beyond(has));
        let site = permissions.is_some().then(|| (Kernel::find(), workspace.is_withheld()));
        let allowed = (&permissions, &granted, &variables, terms.enforcement, site);
        let given = (&config.values, entry.wish.reload, allowed);
        let watched = manifest.watch.expand().map_err(|excess| {
            Diagnostic::new(excess).at_key(&manifest.path(), "watch").hint("narrow its globs")
        })?;
        let files = Vec::from_iter(watched.files.iter().map(|file| file.to_string_lossy()));
        let key = cache::digest(&(manifest.source(), &manifest.text, given, programs, files));
        Ok(Self {
            manifest,
            config,
            permissions,
            granted,
            variables,
            terms: terms.clone(),
            watched,
            unanswered,
            key,
        })
    }

    /// The files whose change means that its code has changed, as far as the manifest tells.
    pub fn code_files(&self, Options { home, workspace, .. }: &Options) -> Inputs {
        let named = self.manifest.code_files(&workspace.folder().unwrap_or_default());
        let signal = home.reloads(self.manifest.source()).signal;
        Inputs::of([named, self.watched.files.clone(), vec![signal]].concat())
    }

    /// A plugin that is not confined may do anything.
    pub fn may(&self, permission: impl FnOnce(&Permissions) -> bool) -> bool {
        self.permissions.as_ref().is_none_or(permission)
    }

    /// Says so if the manifest has come to ask for more than the plugin gets.
    pub fn withheld(&self) -> Option<Diagnostic> {
        let more = self.unanswered.as_ref()?;
        let reason =
            Diagnostic::new(format!("it now asks for permissions that it was not given: {more}"));
        let hint = "to give them, use `dsh plugin grant`, or add the plugin again";
        Some(reason.hint(hint).code(Trouble::AsksForMore))
    }

    /// Whether a worker made from this may do anything that `entry` no longer lets it.
    pub fn exceeds(&self, entry: &PluginEntry, enforcement: Enforcement) -> bool {
        let variables = entry.variables(&self.manifest);
        let has_more = match (&self.permissions, entry.permissions(&self.manifest)) {
            (Some(own), Some(now)) => {
                own.beyond(&now).is_some() || self.terms.enforcement < enforcement
            }
            (own, now) => own.is_none() && now.is_some(),
        };
        has_more || self.variables.iter().any(|name| !variables.contains(name))
    }
}
