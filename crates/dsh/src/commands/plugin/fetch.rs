//! From a remote source to a plugin in the store that is ready to load.

use std::path::PathBuf;

use dsh_diagnostic::{Diagnostic, Result, Trouble};
use dsh_manifest::{Build, Manifest};
use dsh_profile::{Home, PluginStore, ServerPlugin};
use dsh_python::Requirements;
use dsh_source::npm::{Installation, Scripts};
use dsh_source::{Condition, Fetched, Remote, Wanted};
use dsh_tool::Progress;

use crate::building::{install_python, make_runnable, run_shown};
use crate::terminal;
use crate::terminal::progress::{ProgressLine, describe};

const TRUST: &str = "if you trust it, give `--allow-build`";

pub async fn fetch(
    store: &PluginStore,
    remote: &Remote,
    wanted: Wanted<'_>,
    allow_build: bool,
) -> Result<Fetched> {
    terminal::note(format!("Fetching {remote}"));
    let line = ProgressLine::open();
    let on_download = |done: u64, total: Option<u64>| {
        let (done, total) = (done as f64, total.unwrap_or(0) as f64);
        let message = format!("{:.1} MiB", done / f64::from(1 << 20));
        let text = if total > 0.0 { describe(&Progress { done, total, message }) } else { message };
        if let Some(line) = &line {
            line.show(&text);
        }
    };
    Fetched::from(store, remote, wanted, allow_build, &on_download).await
}

pub async fn install(
    home: &Home,
    store: &PluginStore,
    fetched: &Fetched,
    allow_build: bool,
) -> Result<Manifest> {
    let (folder, found) = match &fetched.origin.server {
        Some(server) => keep_server(store, fetched, server, allow_build).await?,
        None => keep_plugin(home, store, fetched, allow_build).await?,
    };
    let manifest = Manifest::read(&folder)?;
    if found == Condition::Damaged {
        terminal::note(format!("Repaired the damaged copy of {} in the store", manifest.name));
    }
    install_python(home, &manifest, allow_build).await.map_err(|it| store.blame_full_disk(it))?;
    fetched.record_packages(store, &manifest)?;
    Ok(manifest)
}

/// Of a plugin that is not in the store yet.
pub fn manifest_in(fetched: &Fetched) -> Result<Manifest> {
    Manifest::read(&fetched.plugin_dir()).map_err(|error| by_source(error, fetched))
}

/// The scratch folder means nothing to the user.
fn by_source(error: Diagnostic, fetched: &Fetched) -> Diagnostic {
    let dir = fetched.plugin_dir();
    let unscratch = |text: String| {
        text.replace(dir.to_string_lossy().trim_end_matches('/'), &fetched.origin.from)
    };
    let (place, hint) = (error.place.map(unscratch), error.hint.map(unscratch));
    Diagnostic { message: unscratch(error.message), place, hint, code: error.code }
}

async fn keep_server(
    store: &PluginStore,
    fetched: &Fetched,
    server: &ServerPlugin,
    allow_build: bool,
) -> Result<(PathBuf, Condition)> {
    if let Some(package) = fetched.unpublished_dependency()?.filter(|_| !allow_build) {
        return Err(unpublished(&package));
    }
    fetched.keep_as(server, store, allow_build).await.map_err(|error| store.blame_full_disk(error))
}

async fn keep_plugin(
    home: &Home,
    store: &PluginStore,
    fetched: &Fetched,
    allow_build: bool,
) -> Result<(PathBuf, Condition)> {
    let (manifest, explain) = (manifest_in(fetched)?, |error| by_source(error, fetched));
    for warning in &manifest.warnings {
        terminal::warn(&explain(warning.clone()));
    }
    let kept = async {
        fetched.pin_packages_in(&manifest.dir)?;
        prepare(home, &manifest, allow_build).await?;
        if manifest.package().is_none() && !fetched.holds(&manifest.main()) {
            return Err(Diagnostic::new("its `main` leads outside the plugin's files")
                .hint("do not trust this source"));
        }
        fetched.keep_in(store, allow_build)
    };
    kept.await.map_err(|error| store.blame_full_disk(explain(error)))
}

async fn prepare(home: &Home, manifest: &Manifest, allow_build: bool) -> Result<()> {
    let name = &manifest.name;
    // It was made for another machine, and would choose what runs the plugin.
    let foreign = Requirements::place_of_own(manifest);
    if manifest.python().is_some() && std::fs::remove_dir_all(foreign).is_ok() {
        terminal::warn(&Diagnostic::new(format!("the .venv that came with {name} is not used")));
    }
    if allow_build {
        if let Some(plan) = Build::unverifiable(manifest) {
            run_shown(&plan, manifest, Scripts::On).await?;
        }
        return make_runnable(home, manifest, Scripts::On).await;
    }
    refuse_to_build(home, manifest)?;
    if let Some(plan) = Build::unverifiable(manifest) {
        let message = format!("`{plan}` is not run, so {name} works only if it came built");
        terminal::warn(&Diagnostic::new(message).hint(TRUST));
    }
    // It could name a program for npm to run, also in a server's command.
    if std::fs::remove_file(manifest.dir.join(".npmrc")).is_ok() {
        terminal::warn(&Diagnostic::new(format!("the .npmrc of {name} is not used")).hint(TRUST));
    }
    make_runnable(home, manifest, Scripts::Barred).await
}

fn refuse_to_build(home: &Home, manifest: &Manifest) -> Result<()> {
    if let Some(plan) = Build::due(manifest) {
        let cause = format!("it must be built first, and `{plan}` runs its code unconfined");
        return Err(Diagnostic::new(cause).hint(TRUST).code(Trouble::NeedsBuild));
    }
    if manifest.uses_npm()
        && let Some(package) = Installation::to_run(manifest, &home.harness())?.unpublished()
    {
        return Err(unpublished(package));
    }
    Ok(())
}

fn unpublished(package: &str) -> Diagnostic {
    let cause = format!("it needs {package} from outside a registry, which npm may build");
    Diagnostic::new(cause).hint(TRUST).code(Trouble::NeedsBuild)
}
