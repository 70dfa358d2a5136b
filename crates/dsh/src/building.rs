//! Making a plugin's folder ready to load, with a word on each step.

use std::path::PathBuf;

use dsh_diagnostic::Diagnostic;
use dsh_manifest::node::HARNESS_VERSION;
use dsh_manifest::{Build, Manifest};
use dsh_profile::{Home, PluginStore};
use dsh_source::npm::{Installation, Scripts, Shortfall};
use dsh_source::{build, python};

use crate::terminal;

/// Readies a folder that the user named, with whatever there is to warn of.
pub async fn ensure_built(
    home: &Home,
    manifest: &Manifest,
    scripts: Scripts,
) -> Result<(), Diagnostic> {
    for warning in &manifest.warnings {
        terminal::warn_once(warning);
    }
    if let Some(source) = build::newer_source(manifest) {
        let message = format!("{} is older than its source {}", manifest.name, source.display());
        let hint = format!("build it again: `dsh plugin build {}`", manifest.dir.display());
        terminal::warn(&Diagnostic::new(message).hint(hint));
    }
    if let Some(plan) = Build::unverifiable(manifest) {
        run_shown(&plan, manifest, scripts).await?;
    }
    make_runnable(home, manifest, scripts).await?;
    install_python(home, manifest, scripts == Scripts::On).await
}

/// The same, but a build that is older than its sources is made again, so that those are what is tried.
pub async fn ensure_fresh(
    home: &Home,
    manifest: &Manifest,
    scripts: Scripts,
) -> Result<(), Diagnostic> {
    if let Some(plan) = build::rebuild_due(manifest) {
        run_shown(&plan, manifest, scripts).await?;
    }
    ensure_built(home, manifest, scripts).await
}

/// Makes the environment that a Python plugin lacks. It may name files by where they are, so the
/// plugin must be in its place by now.
pub async fn install_python(
    home: &Home,
    manifest: &Manifest,
    may_build: bool,
) -> Result<(), Diagnostic> {
    let Some(packages) = python::Installation::due(home, manifest)? else { return Ok(()) };
    let names = terminal::list(&packages.names());
    terminal::note(format!("Installing what {} needs: {names}", manifest.name));
    packages.run(may_build).await
}

/// Builds a plugin if `main` is missing, and installs the npm packages that it lacks.
pub async fn make_runnable(
    home: &Home,
    manifest: &Manifest,
    scripts: Scripts,
) -> Result<(), Diagnostic> {
    if let Some(plan) = Build::due(manifest) {
        run_shown(&plan, manifest, scripts).await?;
    }
    // A plugin that waits for another is not loaded, so this may be its only check.
    dsh_host::inspect(manifest)?;
    if !manifest.uses_npm() {
        return Ok(());
    }
    install_shared(home, manifest).await?;
    let own = Installation::to_run(manifest, &home.harness())?;
    install_shown(&own, manifest, scripts).await?;
    if !own.is_empty() {
        install_shared(home, manifest).await?;
    }
    Ok(())
}

/// Installs what a package needs of DeepSeek Harness. Each of those may show that it needs more.
pub async fn install_shared(home: &Home, manifest: &Manifest) -> Result<(), Diagnostic> {
    let (shared, mut tried) = (home.harness(), None);
    loop {
        let needs = manifest.needs(&shared);
        let shortfall = Shortfall::of(&needs, &shared).filter(|it| tried.as_ref() != Some(it));
        let Some(shortfall) = shortfall else { return Ok(()) };
        let (name, packages) = (&manifest.name, shortfall.names());
        terminal::note(format!(
            "Installing what {name} needs of DeepSeek Harness {HARNESS_VERSION}: {packages}"
        ));
        shortfall.install(&PluginStore::open(home)?, &shared).await?;
        tried = Some(shortfall);
    }
}

async fn install_shown(
    packages: &Installation,
    manifest: &Manifest,
    scripts: Scripts,
) -> Result<(), Diagnostic> {
    if !packages.outdated.is_empty() {
        let (name, outdated) = (&manifest.name, terminal::list(&packages.outdated));
        let message = format!("{name} asks for another version of what is installed: {outdated}");
        let hint = format!("run `npm install` in {}", manifest.dir.display());
        terminal::warn(&Diagnostic::new(message).hint(hint));
    }
    if !packages.is_empty() {
        terminal::note(format!("Installing what {} needs: {packages}", manifest.name));
    }
    packages.run(scripts).await?;
    if let skipped @ [_, ..] = &packages.skipped()[..] {
        let (name, skipped) = (&manifest.name, terminal::list(skipped));
        let message = format!("npm could not install {skipped}, which {name} seems not to import");
        terminal::warn(&Diagnostic::new(message));
    }
    let fallback = packages.fallback();
    if !fallback.is_empty() {
        let name = &manifest.name;
        let message = format!("no version fits what {name} asks for, so it gets the latest");
        terminal::warn(&Diagnostic::new(format!("{message}: {fallback}")));
    }
    fallback.run(scripts).await
}

pub async fn run_shown(
    plan: &Build<'_>,
    manifest: &Manifest,
    scripts: Scripts,
) -> Result<PathBuf, Diagnostic> {
    if let Some(packages) = build::installation(manifest)? {
        install_shown(&packages, manifest, scripts).await?;
    }
    terminal::note(format!("Building {}: {plan}", manifest.name));
    build::run(plan, manifest).await
}
