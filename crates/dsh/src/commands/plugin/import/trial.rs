//! Starts the servers side by side, each on a host of its own, until no two tools or prompts have one name.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use dsh_diagnostic::Diagnostic;
use dsh_host::{PluginReport, Status, Verify};
use dsh_manifest::{Manifest, Permissions};
use dsh_os::Stop;
use dsh_profile::{Grant, PluginStore, Profile, ProfileName, Resolved, ServerPlugin};
use dsh_tool::Registration;
use futures_util::{FutureExt, StreamExt, stream};

use super::job::{Job, State};
use super::runner;
use crate::building::install_python;
use crate::commands::plugin::candidate::Candidate;
use crate::invocation::{Invocation, unless_stopped, with_host};

const INSTALLS_AT_ONCE: usize = 4;
const STARTS_AT_ONCE: usize = 16;
/// For a first start by `npx` and the like.
const DOWNLOAD_TIME: Duration = Duration::from_secs(60);
const PREFIXES_TRIED: usize = 4;

pub struct Trials<'a> {
    pub dsh: &'a Invocation,
    pub name: &'a ProfileName,
    /// The stored profile, with the limits that it is to have.
    pub profile: &'a Profile,
    pub store: &'a PluginStore,
    pub allow_build: bool,
    /// If the user wants the commands confined.
    pub granted: Option<Permissions>,
}

impl Trials<'_> {
    pub async fn settle(&self, jobs: &mut [&mut Job]) -> Result<()> {
        let mut others = self.profile.clone();
        others.plugins.retain(|entry| jobs.iter().all(|job| *job.name() != entry.name));
        let mut due = Vec::from_iter(jobs.iter_mut().map(|job| &mut **job));
        let (others, tried) =
            tokio::join!(self.reports(others, Verify::None), self.try_all(&mut due));
        let mut taken: HashSet<_> = others?.iter().flat_map(names_of).collect();
        tried?;
        // Rules and habits go by the names that tools have had.
        let place = |job: &Job| self.profile.plugins.iter().position(|it| it.name == *job.name());
        due.sort_by_key(|job| (!job.is_unchanged(), place(job).unwrap_or(usize::MAX)));
        for round in 1.. {
            due.retain_mut(|job| {
                let names = job.report().map(names_of).unwrap_or_default();
                let Some(name) = names.iter().find(|name| taken.contains(*name)) else {
                    taken.extend(names);
                    return false;
                };
                if job.old.is_some() && round == 1 {
                    job.former_tools = job.tools().to_vec();
                }
                job.wanted.server.plugin.mcp.prefix = Some(prefix_for(job.name().as_str(), round));
                job.state = match round > PREFIXES_TRIED {
                    true => State::Failed(Diagnostic::new(format!("another plugin has {name}"))),
                    false => State::Untried,
                };
                round <= PREFIXES_TRIED
            });
            if due.is_empty() {
                break;
            }
            self.try_all(&mut due).await?;
        }
        Ok(())
    }

    /// Installing is done first, since it would take the time in which a server has to start.
    async fn try_all(&self, jobs: &mut [&mut Job]) -> Result<()> {
        let keep = async |job: &mut &mut Job| match self.keep(job).await {
            Ok(candidate) => job.candidate = Some(candidate),
            Err(error) => job.state = State::Failed(error),
        };
        let installing = stream::iter(jobs.iter_mut()).for_each_concurrent(INSTALLS_AT_ONCE, keep);
        unless_stopped(&mut Stop::listen()?, installing.map(Ok)).await?;
        // After an interruption no more are started, and those that have been are waited for.
        let stopped = OnceCell::new();
        let start = async |job: &mut &mut Job| {
            if stopped.get().is_none()
                && let Err(error) = self.start(job).await
            {
                let _ = stopped.set(error);
            }
        };
        stream::iter(jobs.iter_mut()).for_each_concurrent(STARTS_AT_ONCE, start).await;
        stopped.into_inner().map_or(Ok(()), Err)
    }

    async fn keep(&self, job: &Job) -> Result<Candidate, Diagnostic> {
        let (server, old) = (&job.wanted.server, job.old.as_ref());
        let source = server.package.as_ref().map(ToString::to_string);
        let pinned = job.candidate.as_ref().map(|it| &it.resolved).or(old.map(|it| &it.resolved));
        let pinned = pinned.and_then(|it| Some((&it.source, it.origin.as_ref()?)));
        let (manifest, origin) =
            match pinned.filter(|(_, origin)| Some(&origin.from) == source.as_ref()) {
                Some((folder, origin))
                    if origin.server.as_deref() == Some(&server.plugin)
                        && ServerPlugin::is_kept_in(folder) =>
                {
                    let manifest = Manifest::read(folder)?;
                    install_python(&self.dsh.home, &manifest, self.allow_build).await?;
                    (manifest, Some(origin.clone()))
                }
                pinned => server.keep(self.store, pinned.map(|it| it.1), self.allow_build).await?,
            };
        let granted = self.granted.clone().filter(|_| server.plugin.mcp.url.is_none());
        let was_confined = old.is_some_and(|old| old.grant != Grant::Open);
        Ok(Candidate {
            resolved: Resolved {
                source: manifest.source().to_owned(),
                origin,
                allows_build: self.allow_build,
            },
            grant: Grant::of(
                &manifest,
                granted.is_some() || was_confined || job.wanted.is_sandboxed,
            ),
            granted: granted.unwrap_or_default(),
            settings: server.settings.clone(),
            is_generated: true,
            manifest,
        })
    }

    async fn start(&self, job: &mut Job) -> Result<()> {
        let (Some(candidate), State::Untried, false) =
            (&job.candidate, &job.state, job.wanted.is_disabled)
        else {
            return Ok(());
        };
        if let Err(lack) = candidate.manifest.settings.resolve(&candidate.settings) {
            job.state = State::Lacking(lack);
            return Ok(());
        }
        // Starting it would blame its command.
        let cwd = job.wanted.server.plugin.mcp.cwd.as_ref().filter(|cwd| !cwd.contains('$'));
        if let Some(gone) = cwd.filter(|cwd| !Path::new(cwd).is_dir()) {
            job.state = State::Failed(Diagnostic::new(format!("its folder {gone} does not exist")));
            return Ok(());
        }
        let mut alone = Profile::default();
        (alone.limits, alone.sandbox) = (self.profile.limits.clone(), self.profile.sandbox);
        let command = job.wanted.server.plugin.mcp.command.as_deref();
        if command.is_some_and(runner::downloads) && alone.limits.apply() < DOWNLOAD_TIME {
            alone.set_key("limits.applyMs", &DOWNLOAD_TIME.as_millis().to_string())?;
        }
        alone.plugins.extend(job.entry(job.old.as_ref()));
        let report = self.reports(alone, Verify::All).await?.swap_remove(0);
        job.state = match (report.status, &report.reason) {
            (Status::Failed, Some(reason)) if job.wanted.is_sse => State::Failed(reason.clone().hint(
                "dsh does not speak the old HTTP+SSE transport: give the server's Streamable HTTP URL",
            )),
            (Status::Failed, Some(reason)) => State::Failed(reason.clone()),
            _ => State::Started(report.into()),
        };
        Ok(())
    }

    async fn reports(&self, profile: Profile, verify: Verify) -> Result<Vec<PluginReport>> {
        let host = self.dsh.trial(self.name.clone()).host;
        host.set_profile(profile);
        with_host(host, async |host| Ok(host.plugins(verify).await?)).await
    }
}

/// All that a prefix would rename, as messages call it.
fn names_of(plugin: &PluginReport) -> Vec<String> {
    let prompts = plugin.extensions.iter().filter_map(|it| match it {
        Registration::Command(command) => Some(format!("the prompt `{}`", command.name)),
        _ => None,
    });
    plugin.tools.iter().map(|tool| format!("the tool `{tool}`")).chain(prompts).collect()
}

fn prefix_for(plugin: &str, round: usize) -> String {
    let word = format!("{plugin:.20}").to_lowercase().replace(['-', '.'], "_");
    let lead = if word.starts_with(|c: char| c.is_ascii_digit()) { "mcp_" } else { "" };
    let number = if round > 1 { round.to_string() } else { String::new() };
    format!("{lead}{}{number}", word.trim_end_matches('_'))
}
