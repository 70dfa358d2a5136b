use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_host::{Change, Host, NEEDS_HOOKS, Verify};
use dsh_manifest::{Manifest, Permissions};
use dsh_os::Stop;
use dsh_profile::{Grant, Home, Origin, PluginStore, Profile, Resolved, ServerPlugin};
use dsh_source::npm::Scripts;
use dsh_source::{Remote, Source, Wanted};
use dsh_tool::Assignment;
use dsh_web::Terms;
use serde_json::{Map, Value};

use super::added::{headline, mention_findings, show_permissions};
use super::candidate::{Candidate, FreshData, make_room_for_secrets};
use super::change::announce;
use super::fetch::{fetch, install, manifest_in};
use super::permissions::{PermissionOptions, suggest_grants};
use super::review::{Proposal, ask_to_add};
use super::server::Server;
use super::server_options::ServerOptions;
use crate::building::ensure_built;
use crate::exit::Usage;
use crate::invocation::{Invocation, unless_stopped, with_host};
use crate::terminal::errand;
use crate::{portability, terminal};

#[derive(Args)]
pub struct Add {
    /// A folder; a .py, .ts or .js file; a .tgz file or its https:// URL; git+URL or github:owner/repo; an npm package; or pypi:PACKAGE
    #[arg(required_unless_present = "command", value_name = "SOURCE")]
    sources: Vec<String>,
    /// The plugin's folder or file within a repository or an archive
    #[arg(long, value_name = "SUBDIR")]
    path: Option<PathBuf>,
    /// Give a setting; a value of {env: NAME} is read from the environment at each load
    #[arg(id = "set", long = "set", value_name = "KEY=VALUE")]
    settings: Vec<Assignment>,
    /// Let a fetched plugin be built, npm packages run their install scripts, and Python packages be built from source
    #[arg(long)]
    allow_build: bool,
    /// Confine a plugin that declares no permissions, to its own files
    #[arg(long)]
    sandbox: bool,
    #[command(flatten)]
    server: ServerOptions,
    #[command(flatten)]
    granted: PermissionOptions,
    /// The settings that a page has given, which are typed already.
    #[arg(skip)]
    filled_in: Map<String, Value>,
}

impl Add {
    pub async fn run(mut self, dsh: &Invocation) -> Result<()> {
        // With those that came before the command's name.
        self.settings.clone_from(&dsh.settings);
        let server = self.server.server(&self.sources)?;
        if server.is_none() && self.sources.len() > 1 && !self.settings.is_empty() {
            return Err(
                Usage("`--set` configures one plugin; add them one at a time".into()).into()
            );
        }
        let name = dsh.profile_name()?;
        let stored =
            dsh.home.has_profile(&name).then(|| dsh.home.read_profile(&name)).transpose()?;
        let stored = stored.unwrap_or_default();
        // Open until the profile names what was fetched, or it is clear that none will.
        let (mut store, mut stop, mut candidates) = (None, Stop::listen()?, Vec::new());
        if let Some(server) = &server {
            let store = store.insert(PluginStore::open(&dsh.home)?);
            candidates.push(
                unless_stopped(&mut stop, self.prepare_server(server, store, &stored)).await?,
            );
        }
        for source in self.sources.clone().iter().filter(|_| server.is_none()) {
            candidates.push(
                unless_stopped(&mut stop, self.prepare(&dsh.home, source, &mut store, &stored))
                    .await?,
            );
        }
        if candidates
            .iter()
            .any(|new| (new.is_generated || errand::is_on()) && new.brings_secrets())
        {
            make_room_for_secrets(&dsh.home, &name)?;
        }
        let names: Vec<_> = candidates.iter().map(|new| new.manifest.name.clone()).collect();
        let fresh = FreshData::among(names.clone(), &dsh.home, &name);
        let trial = dsh.trial(name.clone());
        let changed = with_host(trial.host.clone(), async |host| {
            if self.confines() {
                grant_hooks(host, &stored, &mut candidates).await?;
            }
            let apply = |profile: &mut Profile| {
                for new in &candidates {
                    new.put_in(profile);
                }
                Ok(())
            };
            let change = Change { verb: "add", plugins: &names, apply: &apply };
            let changed = trial.verify_and_save(stored, change).await?;
            for plugin in &changed.plugins {
                mention_findings(host, plugin).await;
            }
            Ok(changed)
        });
        let changed = changed.await.inspect_err(|_| fresh.discard())?;

        // A folder may have taken the place of a fetched plugin.
        PluginStore::free_unused(&dsh.home);
        if changed.is_new_profile {
            terminal::note(format!("Created profile {name}"));
        }
        for plugin in &changed.plugins {
            let before = changed.before.entry(plugin.name.as_str());
            announce(dsh, headline(plugin, before, &name), plugin)?;
            show_permissions(plugin, before);
            portability::warn_of(&changed.after, plugin.name.as_str());
            if let Some(new) = candidates.iter().find(|new| new.manifest.name == plugin.name) {
                suggest_grants(&dsh.home, &new.manifest, plugin, &name);
            }
        }
        if dsh.json { terminal::print_json(&changed.plugins) } else { Ok(()) }
    }

    fn confines(&self) -> bool {
        self.sandbox || self.granted.permissions() != Permissions::default()
    }

    fn take(&mut self, terms: Option<Terms>) {
        if let Some(Terms { sandbox, allow_build, settings, .. }) = terms {
            (self.sandbox, self.allow_build, self.filled_in) = (sandbox, allow_build, settings);
        }
    }

    async fn prepare_server(
        &mut self,
        server: &Server,
        store: &PluginStore,
        stored: &Profile,
    ) -> Result<Candidate> {
        if self.path.is_some() {
            return Err(Usage("`--path` is for a plugin, and not for an MCP server".into()).into());
        }
        let refusal =
            |error: Diagnostic| error.context(format!("cannot add {}", server.plugin.name));
        self.take(
            Proposal::of_server(server.plugin.name.as_str(), server)
                .in_profile(stored)
                .ask()
                .await?,
        );
        let (manifest, origin) =
            server.keep(store, None, self.allow_build).await.map_err(refusal)?;
        let mut settings = Vec::new();
        for (key, value) in &server.settings {
            settings.push(Assignment {
                key: key.clone(),
                text: value.as_str().unwrap_or_default().into(),
            });
        }
        settings.extend(self.settings.iter().cloned());
        let candidate = self.candidate(manifest, origin, &settings).map_err(refusal)?;
        Ok(Candidate { is_generated: true, ..candidate })
    }

    async fn prepare(
        &mut self,
        home: &Home,
        source: &str,
        store: &mut Option<PluginStore>,
        stored: &Profile,
    ) -> Result<Candidate> {
        let found = self.find(home, source, store, stored).await;
        let (manifest, origin) =
            found.map_err(|error| error.context(format!("cannot add {source}")))?;
        let name = manifest.name.clone();
        let refusal = |error: Diagnostic| error.context(format!("cannot add {name}"));
        let new = self.candidate(manifest, origin, &self.settings).map_err(refusal)?;
        if new.resolved.origin.is_none() {
            ensure_built(home, &new.manifest, Scripts::allowed(self.allow_build))
                .await
                .map_err(refusal)?;
        }
        Ok(new)
    }

    fn candidate(
        &self,
        manifest: Manifest,
        origin: Option<Origin>,
        settings: &[Assignment],
    ) -> Result<Candidate, Diagnostic> {
        let settings = settings.iter().map(|setting| manifest.settings.assign(setting));
        let filled_in = self.filled_in.clone().into_iter().map(Ok);
        Ok(Candidate {
            settings: settings.chain(filled_in).collect::<Result<_, _>>()?,
            is_generated: origin.as_ref().is_some_and(|origin| origin.server.is_some()),
            resolved: Resolved {
                source: manifest.source().to_owned(),
                origin,
                allows_build: self.allow_build,
            },
            grant: Grant::of(&manifest, self.confines()),
            granted: self.granted.permissions(),
            manifest,
        })
    }

    async fn find(
        &mut self,
        home: &Home,
        source: &str,
        store: &mut Option<PluginStore>,
        stored: &Profile,
    ) -> Result<(Manifest, Option<Origin>), Diagnostic> {
        match Source::parse(source)? {
            Source::Folder(mut folder) => {
                folder.extend(&self.path);
                let manifest = Manifest::read(&folder)?;
                self.take(ask_to_add(&manifest, None, stored).await?);
                Ok((manifest, None))
            }
            Source::Remote(remote) => {
                let store = store.insert(PluginStore::open(home)?);
                let package =
                    Proposal::of_package(remote.package().unwrap_or_default(), &remote.to_string())
                        .in_profile(stored);
                // Only installing a Python package tells what it is, and that may have to build it.
                let is_python = matches!(remote, Remote::Pypi(_));
                if is_python {
                    self.take(package.ask().await?);
                }
                let wanted = Wanted::Present { path: self.path.as_deref() };
                let mut fetched = fetch(store, &remote, wanted, self.allow_build).await?;
                // A bare word may be a slip for a folder, and any program may have that name.
                let is_meant = source.contains(':')
                    || source.contains("mcp")
                    || source.contains("modelcontextprotocol");
                if let Some(name) = remote.package().and_then(|name| name.parse().ok())
                    && is_meant
                    && self.path.is_none()
                    && fetched.is_only_a_program()
                {
                    fetched.origin.server = Some(ServerPlugin::of_program(name).into());
                }
                if errand::is_on() && !is_python {
                    self.take(match fetched.origin.server {
                        Some(_) => package.at(&fetched.origin).ask().await?,
                        None => {
                            ask_to_add(&manifest_in(&fetched)?, Some(&fetched.origin), stored)
                                .await?
                        }
                    });
                }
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
            Proposal::of_hooks(report.name.as_str()).ask().await?;
            new.granted.hooks = true;
            terminal::note(format!(
                "{} has hooks, so it is given `hooks`: it can see every plugin's calls and results",
                report.name
            ));
        }
    }
    Ok(())
}
