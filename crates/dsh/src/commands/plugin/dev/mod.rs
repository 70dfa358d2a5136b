mod sources;

use std::future::pending;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_eval::Cases;
use dsh_host::Tool;
use dsh_manifest::{Build, Manifest};
use dsh_os::{Orphans, Stop};
use dsh_profile::Home;
use dsh_source::npm::Scripts;
use futures_util::FutureExt;

use super::reload::await_hosts;
use super::subject::{Subject, cases_of};
use super::{check, test};
use crate::building::{install_python, make_runnable, run_shown};
use crate::debugging::Inspect;
use crate::exit::Interrupted;
use crate::invocation::{Invocation, unless_stopped};
use crate::terminal;
use sources::Sources;

#[derive(Args)]
pub struct Dev {
    /// The plugin's folder, or its one file
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Let Python packages that have no wheel be built from source
    #[arg(long)]
    allow_build: bool,
    #[command(flatten)]
    inspect: Inspect,
}

/// A version whose calls are to be run.
struct Built {
    manifest: Manifest,
    cases: Cases,
}

impl Dev {
    pub async fn run(self, dsh: &Invocation) -> Result<()> {
        let mut stop = Stop::listen()?;
        let manifest = Manifest::read(&self.dir)?;
        let profile = dsh.profile_name()?;
        if !dsh
            .home
            .read_profile(&profile)?
            .plugins
            .iter()
            .any(|it| it.resolved.source == manifest.source())
        {
            let (name, dir) = (&manifest.name, self.dir.display());
            terminal::note(format!(
                "{name} is not in profile {profile}; to serve it, run `dsh plugin add {dir}`"
            ));
        }
        let neighbours = check::neighbours(dsh, &Subject::new(dsh, &manifest)?).await?;
        let mut sources = Sources::new(&manifest, &dsh.home);
        let mut verb = "Loaded";
        loop {
            let round = self.round(dsh, manifest.source(), &neighbours, &mut verb, &mut stop);
            let mut built = survive(round.await)?.flatten();
            let mut edited = sources.end_build();
            if let Some(built) = built.take_if(|_| !self.inspect.is_wanted()) {
                survive(self.run_calls(dsh, &built, pending()).await)?;
                edited.extend(sources.end_calls());
            }
            let changed = sources.changed(edited).shared();
            // A debugger may never come, so an edit ends the wait for it.
            if let Some(built) = built {
                survive(self.run_calls(dsh, &built, changed.clone().map(drop)).await)?;
            }
            terminal::note("Watching for changes; Ctrl-C stops");
            let changed = unless_stopped(&mut stop, changed.map(Ok)).await?;
            let changed: Vec<_> = changed.iter().map(|path| path.display()).collect();
            terminal::note(format!("\nChanged: {}", terminal::list(&changed)));
            sources.begin_build();
        }
    }

    /// Builds, loads and lints.
    async fn round(
        &self,
        dsh: &Invocation,
        source: &Path,
        neighbours: &[Arc<Tool>],
        verb: &mut &str,
        stop: &mut Stop,
    ) -> Result<Option<Built>> {
        let manifest = Manifest::read(source)?;
        for warning in &manifest.warnings {
            terminal::warn_once(warning);
        }
        let compilers = Orphans::adopt()?;
        let built =
            unless_stopped(stop, async { Ok(self.build(&dsh.home, &manifest).await?) }).await;
        compilers.end();
        built?;

        // A mistake in the cases must not keep the new build from running hosts.
        let cases = cases_of(&manifest);
        let (subject, none) = (Subject::new(dsh, &manifest)?, Cases::default());
        let checked = check::check(&subject, cases.as_ref().unwrap_or(&none), neighbours).await?;
        let findings = checked.findings;
        let has_loaded = findings.iter().all(|finding| finding.rule != "load");
        if has_loaded {
            if *verb == "Reloaded" {
                unless_stopped(stop, tell_hosts(dsh, &manifest)).await?;
            }
            terminal::note(format!("{} {}", std::mem::replace(verb, "Reloaded"), manifest.name));
        }
        match dsh.json {
            true => terminal::print(serde_json::to_string(&findings)?)?,
            false => check::print(&manifest.name, &findings)?,
        }
        let cases = cases?;
        // A debugger may show why it does not load.
        let is_worth_trying = has_loaded || self.inspect.is_wanted();
        Ok(is_worth_trying.then_some(Built { manifest, cases }))
    }

    async fn build(&self, home: &Home, manifest: &Manifest) -> Result<(), Diagnostic> {
        if let Some(plan) = Build::plan(manifest).filter(Build::compiles) {
            run_shown(&plan.for_debugger(self.inspect.is_wanted()), manifest, Scripts::On).await?;
        }
        make_runnable(home, manifest, Scripts::On).await?;
        install_python(home, manifest, self.allow_build).await
    }

    async fn run_calls(
        &self,
        dsh: &Invocation,
        Built { manifest, cases }: &Built,
        abandoned: impl Future<Output = ()>,
    ) -> Result<()> {
        let debugging = self.inspect.prepare(&dsh.home, manifest).await?;
        if cases.calls.is_empty() {
            if debugging.is_none() {
                return Ok(());
            }
            terminal::warn(&test::no_calls(cases).context("the debugger will see only `apply`"));
        }
        let report = test::run_calls(dsh, manifest, cases, debugging, abandoned).await?;
        match dsh.json {
            _ if report.cases.len() < cases.calls.len().max(1) => Ok(()),
            true => terminal::print(serde_json::to_string(&report)?),
            false => test::summarize(manifest, &report),
        }
    }
}

/// Shows an error that the next edit may mend.
fn survive<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if !error.is::<Interrupted>() && !error.is::<terminal::ClosedPipe>() => {
            terminal::error(&error);
            Ok(None)
        }
        result => result.map(Some),
    }
}

/// A host may not know of the file that has changed, such as one that an MCP server imports.
async fn tell_hosts(dsh: &Invocation, manifest: &Manifest) -> Result<()> {
    let reloads = dsh.home.reloads(manifest.source());
    reloads.ask()?;
    let limits = dsh.home.read_profile(&dsh.profile_name()?)?.limits;
    let refusal = |error: Diagnostic| error.context(format!("cannot reload {}", manifest.name));
    Ok(await_hosts(&reloads, &limits).await.map_err(refusal)?)
}
