use axum::Json;
use axum::extract::{Path, State};
use axum::response::IntoResponse;
use dsh_host::{Change, Trial, Verify, info};
use dsh_manifest::{Manifest, PluginName};
use dsh_profile::{PluginEntry, Profile};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::app::{App, Shared};
use crate::error::{Body, Error, Result};

type Name = Path<PluginName>;

pub(super) async fn list(State(app): Shared) -> Result<impl IntoResponse> {
    Ok(Json(app.host().plugins(Verify::None).await?))
}

pub(super) async fn show(State(app): Shared, Path(name): Name) -> Result {
    Ok(Json(info(&app.host(), &name).await.map_err(Error::not_found)?))
}

pub(super) async fn enable(State(app): Shared, Path(name): Name) -> Result {
    change(&app, "enable", &name, |entry| {
        entry.wish.disabled = false;
        Ok(())
    })
    .await
}

pub(super) async fn disable(State(app): Shared, Path(name): Name) -> Result {
    change(&app, "disable", &name, |entry| {
        entry.wish.disabled = true;
        Ok(())
    })
    .await
}

pub(super) async fn reload(State(app): Shared, Path(name): Name) -> Result {
    app.host().reload(name.clone());
    show(State(app), Path(name)).await
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Edit {
    set: Map<String, Value>,
    unset: Vec<String>,
}

pub(super) async fn configure(
    State(app): Shared,
    Path(name): Name,
    Body(edit): Body<Edit>,
) -> Result {
    let folder = app.home().profile_dir(app.host().profile());
    change(&app, "configure", &name, |entry| {
        let settings = Manifest::read(&folder.join(&entry.resolved.source))?.settings;
        let mut set = edit.set.clone();
        settings.unmask(&entry.wish.config, &mut set)?;
        settings.update(&mut entry.wish.config, &set, &edit.unset)
    })
    .await
}

/// Tried on a host of its own first, so that a change that doesn't load is never saved.
async fn change(
    app: &App,
    verb: &str,
    name: &PluginName,
    edit: impl Fn(&mut PluginEntry) -> dsh_diagnostic::Result<()> + Sync,
) -> Result {
    let _turn = app.changing.lock().await;
    let host = app.host();
    let profile = host.profile().clone();
    let apply = |changed: &mut Profile| edit(changed.entry_mut(name, &profile)?);
    let stored = app.home().read_profile(&profile)?;
    let trial = Trial::open(app.home().clone(), profile.clone(), std::sync::Arc::new(|_| {}));
    let changed = trial
        .verify_and_save(
            stored,
            Change { verb, plugins: std::slice::from_ref(name), apply: &apply },
        )
        .await;
    trial.host.close().await;
    host.set_profile(changed?.after);
    app.feed.changed();
    Ok(Json(info(&host, name).await?))
}
