use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Change, Host, NEEDS_HOOKS, PluginReport, Verify};
use dsh_manifest::{Manifest, McpServer, Permissions, PluginName};
use dsh_os::Stop;
use dsh_profile::{Grant, Home, Origin, PluginEntry, PluginStore, Profile, ProfileName, Resolved};
use dsh_source::npm::Scripts;
use dsh_source::{Source, Wanted};
use dsh_tool::Assignment;
use serde_json::{Map, Value};

use super::change::announce;
use super::check::lint_tools;
use super::fetch::{fetch, install};
use super::permissions::{PermissionOptions, suggest_grants, warn_of_gaps};
use crate::building::ensure_built;
use crate::exit::Usage;
use crate::invocation::{Invocation, unless_stopped, with_host};
use crate::terminal;

#[derive(Args)]
pub struct Add {
    /// A folder; a .py, .ts or .js file; a .tgz file or its https:// URL; git+URL or github:owner/repo; or an npm package
    #[arg(required_unless_present = "mcp", conflicts_with = "mcp", value_name = "SOURCE")]
    sources: Vec<String>,
    /// The plugin's folder or file within a repository or an archive
    #[arg(long, value_name = "SUBDIR")]
    path: Option<PathBuf>,
    /// Give a setting; a value of {env: NAME} is read from the environment at each load
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<Assignment>,
    /// Let a fetched plugin be built, npm packages run their install scripts, and Python packages be built from source
    #[arg(long)]
    allow_build: bool,
    /// Confine a plugin that declares no permissions, to its own files
    #[arg(long)]
    sandbox: bool,
    /// Add the MCP server that follows `--`, under this name
    #[arg(long, value_name = "NAME", requires = "command")]
    mcp: Option<PluginName>,
    /// Start that server's tool names with this
    #[arg(long, requires = "mcp")]
    prefix: Option<String>,
    /// That server's command and arguments, or its URL
    #[arg(last = true, requires = "mcp", value_name = "COMMAND")]
    command: Vec<String>,
    #[command(flatten)]
    granted: PermissionOptions,
}

struct Candidate {
    manifest: Manifest,
    resolved: Resolved,
    grant: Grant,
    /// By the user, beyond what it asks for.
    granted: Permissions,
    settings: Map<String, Value>,
}

impl Add {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        if self.sources.len() > 1 && !self.settings.is_empty() {
            return Err(
                Usage("`--set` configures one plugin; add them one at a time".into()).into()
            );
        }
        let name = dsh.profile_name()?;
        let stored =
            dsh.home.has_profile(&name).then(|| dsh.home.read_profile(&name)).transpose()?;
        // Open until the profile names what was fetched, or it is clear that none will.
        let (mut store, mut stop, mut candidates) = (None, Stop::listen()?, Vec::new());
        let server = self.server_folder(&dsh.home, &mut store)?;
        for source in self.sources.iter().chain(&server) {
            candidates.push(
                unless_stopped(&mut stop, self.prepare(&dsh.home, source, &mut store)).await?,
            );
        }
        let names: Vec<_> = candidates.iter().map(|new| new.manifest.name.clone()).collect();
        let mut fresh = names.clone();
        fresh.retain(|plugin| !dsh.home.plugin_data(&name, plugin).exists());
        let trial = dsh.trial(name.clone());
        let changed = with_host(trial.host.clone(), async |host| {
            let stored = stored.unwrap_or_default();
            if self.confines() {
                grant_hooks(host, &stored, &mut candidates).await?;
            }
            let apply = |profile: &mut Profile| {
                candidates.iter().for_each(|new| new.put_in(profile));
                Ok(())
            };
            let change = Change { verb: "add", plugins: &names, apply: &apply };
            let changed = trial.verify_and_save(stored, change).await?;
            for plugin in &changed.plugins {
                mention_findings(host, plugin).await;
            }
            Ok(changed)
        });
        let changed = changed.await.inspect_err(|_| discard_data(&dsh.home, &name, &fresh))?;

        // A folder may have taken the place of a fetched plugin.
        PluginStore::free_unused(&dsh.home);
        if changed.is_new_profile {
            terminal::note(format!("Created profile {name}"));
        }
        for plugin in &changed.plugins {
            let label =
                format!("{} {}", plugin.name, plugin.version.as_deref().unwrap_or_default());
            let headline = match changed.before.entry(plugin.name.as_str()) {
                None => format!("Added {label} to profile {name}"),
                Some(old) if old.resolved.source == plugin.source && old.wish.disabled => {
                    format!("Enabled {label}, already in profile {name}")
                }
                Some(old) if old.resolved.source == plugin.source => {
                    format!("Checked {label}, already in profile {name}")
                }
                Some(old) => {
                    let Resolved { source, origin } = &old.resolved;
                    let place =
                        origin.as_ref().map_or(source.to_string_lossy(), |it| (&it.from).into());
                    format!("Added {label} to profile {name}, replacing {place}")
                }
            };
            announce(dsh, headline, plugin)?;
            show_permissions(plugin, changed.before.entry(plugin.name.as_str()));
            if let Some(new) = candidates.iter().find(|new| new.manifest.name == plugin.name) {
                suggest_grants(&dsh.home, &new.manifest, plugin, &name);
            }
        }
        if dsh.json { terminal::print_json(&changed.plugins) } else { Ok(()) }
    }

    fn confines(&self) -> bool {
        self.sandbox || self.granted.permissions() != Permissions::default()
    }

    /// Makes a plugin of `--mcp`.
    fn server_folder(
        &self,
        home: &Home,
        store: &mut Option<PluginStore>,
    ) -> Result<Option<String>> {
        let (Some(name), [first, args @ ..]) = (&self.mcp, &self.command[..]) else {
            return Ok(None);
        };
        let mut server = McpServer { prefix: self.prefix.clone(), ..McpServer::default() };
        if args.is_empty() && first.contains("://") {
            server.url = Some(first.clone());
        } else {
            (server.command, server.args) = (Some(first.clone()), args.to_vec());
            // So that relative paths go on meaning what they mean now.
            server.cwd = Some(std::env::current_dir()?.to_string_lossy().into_owned());
        }
        let folder = store.insert(PluginStore::open(home)?).keep_server(name, &server)?;
        Ok(Some(folder.to_string_lossy().into_owned()))
    }

    async fn prepare(
        &self,
        home: &Home,
        source: &str,
        store: &mut Option<PluginStore>,
    ) -> Result<Candidate> {
        let found = self.find(home, source, store).await;
        let (manifest, origin) =
            found.map_err(|error| error.context(format!("cannot add {source}")))?;
        let refusal = |error: Diagnostic| error.context(format!("cannot add {}", manifest.name));
        let settings = self.settings.iter().map(|setting| manifest.settings.assign(setting));
        let settings = settings.collect::<Result<_, _>>().map_err(refusal)?;
        if origin.is_none() {
            ensure_built(home, &manifest, Scripts::allowed(self.allow_build))
                .await
                .map_err(refusal)?;
        }
        let granted = self.granted.permissions();
        let grant = Grant::of(&manifest, self.confines());
        let resolved = Resolved { source: manifest.source().to_owned(), origin };
        Ok(Candidate { manifest, resolved, grant, granted, settings })
    }

    async fn find(
        &self,
        home: &Home,
        source: &str,
        store: &mut Option<PluginStore>,
    ) -> Result<(Manifest, Option<Origin>), Diagnostic> {
        match Source::parse(source)? {
            Source::Folder(mut folder) => {
                folder.extend(&self.path);
                Ok((Manifest::read(&folder)?, None))
            }
            Source::Remote(remote) => {
                let store = store.insert(PluginStore::open(home)?);
                let wanted = Wanted::Present { path: self.path.as_deref() };
                let fetched = fetch(store, &remote, wanted).await?;
                Ok((install(home, store, &fetched, self.allow_build).await?, Some(fetched.origin)))
            }
        }
    }
}

/// A plugin that declares no permissions shows only by loading that it has hooks.
async fn grant_hooks(host: &Host, stored: &Profile, candidates: &mut [Candidate]) -> Result<()> {
    let mut tried = stored.clone();
    for new in candidates.iter() {
        new.put_in(&mut tried);
    }
    host.set_profile(tried);
    let names = candidates.iter().map(|new| new.manifest.name.clone()).collect();
    for report in host.plugins(Verify::These(names)).await? {
        let lacks_them = report.reason.is_some_and(|it| it.message.starts_with(NEEDS_HOOKS));
        let new = candidates.iter_mut().find(|new| new.manifest.name == report.name);
        if let Some(new) = new.filter(|new| lacks_them && new.manifest.permissions.is_none()) {
            new.granted.hooks = true;
            terminal::note(format!(
                "{} has hooks, so it is given `hooks`: it can see every plugin's calls and results",
                report.name
            ));
        }
    }
    Ok(())
}

fn show_permissions(plugin: &PluginReport, before: Option<&PluginEntry>) {
    let was_confined = before.is_some_and(|entry| entry.grant != Grant::Open);
    match &plugin.permissions {
        Some(permissions) => {
            let verb = if plugin.confined { "is confined, with permission" } else { "asks" };
            terminal::note(format!("It {verb} to {permissions}"));
            warn_of_gaps(plugin);
        }
        None if was_confined || plugin.origin.is_some() => {
            let warning =
                Diagnostic::new("it declares no permissions, so it can do all that you can");
            terminal::warn(&warning.hint("to confine it, add it with `--sandbox`"));
        }
        None => {}
    }
}

async fn mention_findings(host: &Host, plugin: &PluginReport) {
    let findings = lint_tools(host, &plugin.name).await;
    if !findings.is_empty() {
        let (found, folder) =
            (terminal::count(findings.len(), "suggestion"), plugin.source.display());
        terminal::note(format!("`dsh plugin check {folder}` has {found} for its tools"));
    }
}

/// Deletes the data folders that a refused trial made, unless another `add` has claimed them.
fn discard_data(home: &Home, profile: &ProfileName, plugins: &[PluginName]) {
    let stored = home.read_profile(profile).unwrap_or_default();
    for plugin in plugins.iter().filter(|plugin| stored.entry(plugin.as_str()).is_none()) {
        let folder = home.plugin_data(profile, plugin);
        let _ = std::fs::remove_dir_all(&folder);
        let _ = folder.parent().map(std::fs::remove_dir);
    }
}

impl Candidate {
    /// Keeps the place and configuration of an entry for the same name, or for the same source.
    fn put_in(&self, profile: &mut Profile) {
        let (name, source) = (&self.manifest.name, &self.resolved.source);
        let old = (profile.entry(name.as_str()))
            .or_else(|| profile.plugins.iter().find(|entry| entry.resolved.source == *source));
        let mut entry =
            old.cloned().unwrap_or_else(|| PluginEntry::new(name.clone(), source.clone()));
        entry.name = name.clone();
        entry.resolved = self.resolved.clone();
        entry.grant = self.grant.clone();
        entry.adjustments.grant(&self.granted);
        entry.wish.disabled = false;
        entry.wish.config.extend(self.settings.clone());
        profile.plugins.retain(|other| other.resolved.source != *source || other.name == *name);
        profile.put(entry);
    }
}
