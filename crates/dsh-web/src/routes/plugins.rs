use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::IntoResponse;
use dsh_host::{Change, Options, Trial, Verify, info};
use dsh_manifest::{Manifest, PluginName, Settings};
use dsh_os::off_thread;
use dsh_profile::{PluginEntry, Profile};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::app::{App, InProfile, Shared};
use crate::body::Body;
use crate::error::{Error, Result};
use crate::served::Served;

type Name = Path<PluginName>;

pub(super) async fn list(State(app): Shared) -> Result<impl IntoResponse> {
    Ok(Json(app.host().plugins(Verify::None).await?))
}

pub(super) async fn show(
    State(app): Shared,
    InProfile(served): InProfile,
    Path(name): Name,
) -> Result {
    describe(&app, &served, &name).await
}

pub(super) async fn enable(
    State(app): Shared,
    InProfile(served): InProfile,
    Path(name): Name,
) -> Result {
    change(&app, &served, "enable", &name, |entry| {
        entry.wish.disabled = false;
        Ok(())
    })
    .await
}

pub(super) async fn disable(
    State(app): Shared,
    InProfile(served): InProfile,
    Path(name): Name,
) -> Result {
    change(&app, &served, "disable", &name, |entry| {
        entry.wish.disabled = true;
        Ok(())
    })
    .await
}

pub(super) async fn reload(
    State(app): Shared,
    InProfile(served): InProfile,
    Path(name): Name,
) -> Result {
    served.host.reload(name.clone());
    describe(&app, &served, &name).await
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Edit {
    set: Map<String, Value>,
    unset: Vec<String>,
}

pub(super) async fn configure(
    State(app): Shared,
    InProfile(served): InProfile,
    Path(name): Name,
    Body(edit, _held): Body<Edit>,
) -> Result {
    let (settings, _) = read_settings(&served, &name).await?;
    change(&app, &served, "configure", &name, |entry| {
        let (given, mut set) = (entry.config_for(&settings), edit.set.clone());
        app.masks.apply(&settings, &given)?.restore(&mut set)?;
        // A client may also send back the plain stars of `config`.
        settings.unmask(&given, &mut set)?;
        settings.update(&mut entry.wish.config, &set, &edit.unset)
    })
    .await
}

async fn describe(app: &App, served: &Served, name: &PluginName) -> Result {
    let mut facts = info(&served.host, name).await.map_err(Error::not_found)?;
    // A plugin with a broken manifest, or that only `--plugin` gives, has nothing to edit.
    if let Ok((settings, given)) = read_settings(served, name).await {
        facts["editable"] = app.masks.apply(&settings, &given)?.values;
    }
    Ok(Json(facts))
}

/// What a plugin of the profile declares, and what it is given.
async fn read_settings(
    served: &Served,
    name: &PluginName,
) -> Result<(Settings, Map<String, Value>)> {
    let (home, profile) = (served.host.home(), served.host.profile());
    let entry = served.read().await?.entry_mut(name, profile)?.clone();
    let folder = home.profile_dir(profile).join(&entry.resolved.source);
    let mut manifest = off_thread(move || Manifest::read(&folder)).await?;
    manifest.settings.seen = dsh_host::settings_seen(&served.host, &manifest).await?;
    let given = entry.config_for(&manifest.settings);
    Ok((manifest.settings, given))
}

/// Tried on a host of its own first, so that a change that doesn't load is never saved.
async fn change(
    app: &App,
    served: &Served,
    verb: &str,
    name: &PluginName,
    edit: impl Fn(&mut PluginEntry) -> dsh_diagnostic::Result<()> + Sync,
) -> Result {
    let _turn = served.saving.lock().await;
    let profile = served.host.profile();
    let apply = |changed: &mut Profile| edit(changed.entry_mut(name, profile)?);
    let stored = served.read().await?;
    let (observer, options) = (Arc::new(|_| {}), app.setup.host.clone());
    let trial = Trial::open(Options { profile: profile.clone(), observer, ..options });
    let change = Change { verb, plugins: std::slice::from_ref(name), apply: &apply };
    let changed = trial.verify_and_save(stored, change).await;
    trial.host.close().await;
    served.host.set_profile(changed?.after);
    app.feed.changed();
    // The host may have closed while the save waited, and then has nothing more to tell.
    if served.is_left() {
        return Ok(Json(json!({ "name": name, "profile": profile })));
    }
    describe(app, served, name).await
}
