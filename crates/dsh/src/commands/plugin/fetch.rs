//! From a remote source to a plugin in the store that is ready to load.

use std::path::Path;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_manifest::{Build, Kind, Manifest};
use dsh_profile::PluginStore;
use dsh_source::npm::{Installation, Scripts};
use dsh_source::{Fetched, Remote};
use dsh_tool::Progress;

use crate::building::make_runnable;
use crate::terminal;
use crate::terminal::progress::{ProgressLine, describe};

pub async fn fetch(store: &PluginStore, remote: &Remote, path: Option<&Path>) -> Result<Fetched> {
    terminal::note(format!("Fetching {remote}"));
    let line = ProgressLine::open();
    let on_download = |done: u64, total: Option<u64>| {
        let (done, total) = (done as f64, total.unwrap_or(0) as f64);
        let message = format!("{:.1} MiB", done / f64::from(1 << 20));
        let text = if total > 0.0 { describe(&Progress { done, total, message }) } else { message };
        line.iter().for_each(|line| line.show(&text));
    };
    Fetched::from(store, remote, path, &on_download).await
}

pub async fn install(
    store: &PluginStore,
    fetched: &Fetched,
    allow_build: bool,
) -> Result<Manifest> {
    let dir = fetched.plugin_dir();
    // The scratch folder means nothing to the user.
    let explain = |error: Diagnostic| {
        let unscratch = |text: String| {
            text.replace(dir.to_string_lossy().trim_end_matches('/'), &fetched.origin.from)
        };
        let (place, hint) = (error.place.map(unscratch), error.hint.map(unscratch));
        Diagnostic { message: unscratch(error.message), place, hint }
    };
    let manifest = Manifest::read(&dir).map_err(explain)?;
    manifest.warnings.iter().for_each(|warning| terminal::warn(&explain(warning.clone())));
    if !allow_build {
        refuse_to_build(&manifest).map_err(explain)?;
        // It could name a program for npm to run.
        let _ = std::fs::remove_file(dir.join(".npmrc"));
    }
    let scripts = if allow_build { Scripts::On } else { Scripts::Barred };
    make_runnable(&manifest, scripts).await.map_err(explain)?;
    if manifest.package().is_none() && !fetched.holds(&manifest.main()) {
        return Err(Diagnostic::new("its `main` leads outside the plugin's files")
            .hint("do not trust this source"));
    }
    Manifest::read(&fetched.keep_in(store, allow_build)?)
}

fn refuse_to_build(manifest: &Manifest) -> Result<()> {
    let refuse = |cause| Err(Diagnostic::new(cause).hint("if you trust it, give `--allow-build`"));
    if let Some(plan) = Build::plan(manifest).filter(|_| !manifest.main().is_file()) {
        return refuse(format!("it must be built first, and `{plan}` runs its code unconfined"));
    }
    if manifest.kind() == Kind::Node
        && let Some(package) = Installation::to_run(manifest)?.unpublished()
    {
        return refuse(format!("it needs {package} from outside a registry, which npm may build"));
    }
    Ok(())
}
