use std::io::{IsTerminal, stderr, stdin};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_manifest::Permissions;
use dsh_os::{Stop, read_typed_line};
use dsh_profile::{PluginStore, Profile, ProfileName};
use dsh_tool::Assignment;
use serde_json::json;

use super::client::{Client, Gateway};
use super::convert::convert;
use super::file::ServerList;
use super::job::{Job, Known};
use super::report::{Outcome, Row};
use super::runner::quoted;
use super::save::{raise_limits, save};
use super::trial::Trials;
use crate::commands::plugin::candidate::FreshData;
use crate::commands::plugin::change::manifest_of;
use crate::commands::plugin::permissions::PermissionOptions;
use crate::commands::plugin::review::Proposal;
use crate::exit::Usage;
use crate::invocation::{Invocation, unless_stopped};
use crate::terminal::{self, errand, unless_closed};

#[derive(Args)]
pub struct Import {
    /// The list of Claude Desktop, Claude Code, Cursor, VS Code or Codex, which is only read
    file: PathBuf,
    /// Import only this one of its servers
    #[arg(long = "server", value_name = "NAME")]
    servers: Vec<String>,
    /// Install what npx and uvx would fetch, so that it is pinned and starts offline
    #[arg(long)]
    install: bool,
    /// Keep those commands as they are, without asking
    #[arg(long, conflicts_with = "install")]
    no_install: bool,
    /// Let npm packages run their install scripts, and Python packages be built from source
    #[arg(long)]
    allow_build: bool,
    /// Give a value that VS Code would ask for, as ${input:ID}
    #[arg(id = "set", long = "set", value_name = "ID=VALUE")]
    inputs: Vec<Assignment>,
    /// Show what would be imported, and start and save nothing
    #[arg(long)]
    dry_run: bool,
    /// Confine each server that is a command, to its own files
    #[arg(long)]
    sandbox: bool,
    #[command(flatten)]
    granted: PermissionOptions,
}

impl Import {
    pub async fn run(mut self, dsh: &Invocation) -> Result<()> {
        // With those that came before the command's name.
        self.inputs.clone_from(&dsh.settings);
        let (list, name) = (ServerList::read(&self.file)?, dsh.profile_name()?);
        let stored = dsh.home.has_profile(&name).then(|| dsh.read_profile(&name)).transpose()?;
        let stored = stored.unwrap_or_default();
        let mut rows = self.rows(dsh, &list, &name, &stored)?;
        self.review(&mut rows).await?;
        let mut jobs = Vec::from_iter(rows.iter_mut().filter_map(Row::job_mut));
        let again =
            format!("dsh plugin import {}{}", quoted(&self.file.to_string_lossy()), name.option());
        self.check_inputs(&jobs)?;

        let mut stop = Stop::listen()?;
        let installs = unless_stopped(&mut stop, self.installs(&jobs)).await?;
        for job in &mut jobs {
            if installs && job.can_be_installed() {
                job.install();
            }
            job.answer(&self.inputs, &list.inputs, &again);
        }
        if !self.dry_run && !jobs.is_empty() {
            self.try_and_save(dsh, &name, stored, &mut jobs, &mut stop).await?;
        }

        for row in &rows {
            if !dsh.json {
                unless_closed(row.print(&name))?;
            }
            row.warn();
        }
        let fetched = rows
            .iter()
            .filter(|row| row.job().is_some_and(Job::can_be_installed) && !row.has_failed());
        if let (names @ [_, ..], false) =
            (&Vec::from_iter(fetched.map(|it| &it.name))[..], self.no_install)
        {
            terminal::note(format!(
                "npx or uvx fetches {} at each start. To install and pin instead, run `{again} --install`",
                terminal::list(names)
            ));
        }
        unless_closed(self.print_entry(dsh, &list, &name, &rows))?;
        let failed = Vec::from_iter(rows.iter().filter(|row| row.has_failed()).map(|it| &it.name));
        if failed.is_empty() {
            return Ok(());
        }
        let error = Diagnostic::new(format!("could not import {}", terminal::list(&failed)));
        Err(error.hint("leave those in the client's file, or mend them and import it again").into())
    }

    fn rows(
        &self,
        dsh: &Invocation,
        list: &ServerList,
        name: &ProfileName,
        stored: &Profile,
    ) -> Result<Vec<Row>> {
        let listed = Vec::from_iter(list.entries.iter().map(|entry| &entry.name));
        if let Some(stray) = self.servers.iter().find(|name| !listed.contains(name)) {
            let error =
                Diagnostic::new(format!("this lists no server `{stray}`")).in_file(&self.file);
            return Err(error.hint(format!("it has: {}", terminal::list(&listed))).into());
        }
        let known = stored.plugins.iter().map(|it| Known::new(it, manifest_of(dsh, name, it).ok()));
        let (known, workspace) = (Vec::from_iter(known), dsh.workspace.folder()?);
        let (mut rows, mut taken) = (Vec::new(), Vec::new());
        for entry in &list.entries {
            if !self.servers.is_empty() && !self.servers.contains(&entry.name) {
                continue;
            }
            let outcome = match convert(list, entry, &workspace) {
                Err(error) => Outcome::Unreadable(error),
                Ok(None) => Outcome::IsDsh,
                Ok(Some(wanted)) => match Job::new(wanted, &known, &taken) {
                    Err(plugin) => Outcome::Twin(plugin),
                    Ok(job) => {
                        taken.push(job.name().clone());
                        Outcome::Job(job.into())
                    }
                },
            };
            rows.push(Row { name: entry.name.clone(), outcome });
        }
        Ok(rows)
    }

    /// For a page, which may leave some out.
    async fn review(&mut self, rows: &mut Vec<Row>) -> Result<()> {
        let proposal = |row: &Row| {
            let Job { wanted, old, .. } = row.job()?;
            Some(Proposal::of_server(&row.name, &wanted.server).in_place_of(old.as_ref()))
        };
        let proposals = Vec::from_iter(rows.iter().filter_map(proposal));
        if !proposals.is_empty()
            && let Some(terms) = errand::ask(|| json!(proposals)).await?
        {
            rows.retain(|row| !terms.skipped.contains(&row.name));
            (self.sandbox, self.allow_build) = (terms.sandbox, terms.allow_build);
            (self.install, self.no_install) = (terms.install, !terms.install);
        }
        Ok(())
    }

    fn check_inputs(&self, jobs: &[&mut Job]) -> Result<(), Usage> {
        let is_used =
            |id: &str| jobs.iter().flat_map(|job| &job.wanted.inputs).any(|it| it.id == id);
        match self.inputs.iter().find(|given| !is_used(&given.key)) {
            Some(stray) => {
                Err(Usage(format!("no server to import has `${{input:{}}}`", stray.key)))
            }
            None => Ok(()),
        }
    }

    async fn installs(&self, jobs: &[&mut Job]) -> Result<bool> {
        let new = jobs.iter().filter(|job| job.can_be_installed() && job.old.is_none());
        let names = Vec::from_iter(new.map(|job| job.name()));
        let can_ask = stdin().is_terminal() && stderr().is_terminal() && !self.dry_run;
        if self.install || self.no_install || names.is_empty() || !can_ask {
            return Ok(self.install);
        }
        let question = format!(
            "npx or uvx fetches {} at each start. Install and pin instead? [y/N]",
            terminal::list(&names)
        );
        let answer = read_typed_line(|| terminal::note(&question)).await.unwrap_or_default();
        Ok(["y", "yes"].contains(&&*answer.trim().to_lowercase()))
    }

    async fn try_and_save(
        &self,
        dsh: &Invocation,
        name: &ProfileName,
        mut profile: Profile,
        jobs: &mut [&mut Job],
        stop: &mut Stop,
    ) -> Result<()> {
        // Open until the profile names what was put there.
        let store = PluginStore::open(&dsh.home)?;
        let plugins = jobs.iter().map(|job| job.name().clone()).collect();
        let fresh = FreshData::among(plugins, &dsh.home, name);
        raise_limits(&mut profile, jobs.iter().map(|job| &**job))?;
        let granted = Some(self.granted.permissions());
        let granted = granted.filter(|it| self.sandbox || *it != Permissions::default());
        let allow_build = self.allow_build;
        let trials = Trials { dsh, name, profile: &profile, store: &store, allow_build, granted };
        let saved = async {
            trials.settle(jobs).await?;
            unless_stopped(stop, save(dsh, name, jobs)).await
        };
        let saved = saved.await;
        fresh.discard();
        saved
    }

    fn print_entry(
        &self,
        dsh: &Invocation,
        list: &ServerList,
        name: &ProfileName,
        rows: &[Row],
    ) -> Result<()> {
        let gateway = Gateway::of(dsh, name)?;
        let has_any = !self.dry_run && rows.iter().any(|row| !row.has_failed());
        let entry = has_any.then(|| list.client.entry_for(&gateway)).transpose()?;
        if has_any && list.client == Client::ClaudeDesktop && !gateway.variables.is_empty() {
            let names = terminal::list(&Vec::from_iter(&gateway.variables));
            let warning = Diagnostic::new(format!("Claude Desktop will not pass on {names}"));
            terminal::warn(&warning.hint("put those in the `env` of dsh's entry"));
        }
        if dsh.json {
            let servers = Vec::from_iter(rows.iter().map(Row::as_json));
            return terminal::print_json(
                &json!({ "profile": name, "servers": servers, "entry": entry }),
            );
        }
        let Some(entry) = entry else { return Ok(()) };
        terminal::print(format!("\nIn {}, this replaces them:\n\n{entry}", self.file.display()))
    }
}
