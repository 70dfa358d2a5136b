mod sources;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use dsh_diagnostic::Diagnostic;
use dsh_manifest::{Build, Manifest};
use dsh_os::{Orphans, Stop};
use dsh_profile::Home;
use dsh_source::npm::Scripts;
use dsh_tool::Assignment;

use super::check;
use super::reload::await_hosts;
use crate::building::{install_python, make_runnable, run_shown};
use crate::exit::Interrupted;
use crate::invocation::{Invocation, unless_stopped};
use crate::terminal;
use sources::Sources;

#[derive(Args)]
pub struct Dev {
    /// The plugin's folder, or its one file
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Give a setting, on top of any that the profile has for this plugin
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<Assignment>,
    /// Let Python packages that have no wheel be built from source
    #[arg(long)]
    allow_build: bool,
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
        let mut sources = Sources::new(&manifest, &dsh.home);
        let mut verb = "Loaded";
        loop {
            match self.round(dsh, manifest.source(), &mut verb, &mut stop).await {
                Err(error) if error.is::<Interrupted>() || error.is::<terminal::ClosedPipe>() => {
                    return Err(error);
                }
                Err(error) => terminal::error(&error),
                Ok(()) => {}
            }
            let edited = sources.end_build();
            terminal::note("Watching for changes; Ctrl-C stops");
            let changed = unless_stopped(&mut stop, async { Ok(sources.changed(edited).await) });
            let changed = changed.await?;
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
        verb: &mut &str,
        stop: &mut Stop,
    ) -> Result<()> {
        let manifest = Manifest::read(source)?;
        manifest.warnings.iter().for_each(terminal::warn_once);
        let compilers = Orphans::adopt()?;
        let built = unless_stopped(stop, async {
            Ok(build(&dsh.home, &manifest, self.allow_build).await?)
        })
        .await;
        compilers.end();
        built?;

        let findings = check::findings(dsh, &manifest, &self.settings).await?;
        if findings.iter().all(|finding| finding.rule != "load") {
            if *verb == "Reloaded" {
                unless_stopped(stop, tell_hosts(dsh, &manifest)).await?;
            }
            terminal::note(format!("{} {}", std::mem::replace(verb, "Reloaded"), manifest.name));
        }
        match dsh.json {
            true => terminal::print(serde_json::to_string(&findings)?),
            false => check::print(&manifest.name, &findings),
        }
    }
}

async fn build(home: &Home, manifest: &Manifest, allow_build: bool) -> Result<(), Diagnostic> {
    if let Some(plan) = Build::plan(manifest).filter(|plan| !matches!(plan, Build::Nothing)) {
        run_shown(&plan, manifest, Scripts::On).await?;
    }
    make_runnable(home, manifest, Scripts::On).await?;
    install_python(home, manifest, allow_build).await
}

/// A host may not know of the file that has changed, such as one that an MCP server imports.
async fn tell_hosts(dsh: &Invocation, manifest: &Manifest) -> Result<()> {
    let reloads = dsh.home.reloads(manifest.source());
    reloads.ask()?;
    let limits = dsh.home.read_profile(&dsh.profile_name()?)?.limits;
    let refusal = |error: Diagnostic| error.context(format!("cannot reload {}", manifest.name));
    Ok(await_hosts(&reloads, &limits).await.map_err(refusal)?)
}
