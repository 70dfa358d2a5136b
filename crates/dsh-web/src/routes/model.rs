//! Setting up the profile's model. A key comes in, and never goes out.

use axum::Json;
use axum::extract::State;
use dsh_diagnostic::Diagnostic;
use dsh_manifest::without_credentials;
use dsh_model::{Choice, Client, Provider, Vendor, site_of};
use dsh_os::off_thread;
use dsh_profile::{Api, Home, Model, ProfileName};
use serde::Deserialize;
use serde_json::json;

use crate::app::{InProfile, Shared};
use crate::body::Body;
use crate::errand::Errand;
use crate::error::{Error, Result};

const MAX_KEY_BYTES: usize = 8 << 10;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Wanted {
    provider: String,
    name: Option<String>,
    base_url: Option<String>,
    api: Option<Api>,
    key: Option<String>,
}

pub(super) async fn show(State(app): Shared, InProfile(served): InProfile) -> Result {
    let (home, model) = (app.home().clone(), served.read().await?.model);
    let provider = served.provider(app.setup.model.clone()).await.ok();
    let saved = off_thread(move || home.saved_keys()).await?;
    let row = |vendor: Vendor| {
        let Model { base_url, name, .. } =
            dsh_model::settings_for(vendor, Choice::default(), &model);
        let url = base_url.as_deref().map(without_credentials);
        json!({ "provider": vendor.name, "baseUrl": url, "name": name, "keyVariable": vendor.key })
    };
    let variable = provider.as_ref().filter(|it| !it.has_saved_key()).and_then(Provider::key_place);
    Ok(Json(json!({
        "providers": Vendor::ALL.map(row),
        "baseUrl": model.base_url.as_deref().map(without_credentials),
        "name": model.name,
        "api": model.api,
        "savedKeys": Vec::from_iter(saved.keys()),
        "keyVariable": variable,
        "isOverridden": app.setup.model != Choice::default(),
    })))
}

pub(super) async fn set(
    State(app): Shared,
    InProfile(served): InProfile,
    Body(wanted, _held): Body<Wanted>,
) -> Result {
    let _turn = served.saving.lock().await;
    let (home, profile) = (app.home().clone(), served.host.profile().clone());
    let dropped = off_thread(move || save(&home, &profile, wanted)).await?;
    app.feed.changed();
    let Json(mut shown) = show(State(app), InProfile(served.clone())).await?;
    shown["dropped"] = dropped.into();
    Ok(Json(shown))
}

/// Gives the names of the settings that were for the old model alone.
fn save(home: &Home, profile: &ProfileName, wanted: Wanted) -> Result<Vec<String>> {
    let Wanted { provider, name, base_url, api, key } = wanted;
    if base_url.as_ref().is_some_and(|it| it.trim().is_empty()) {
        return Err(Error::required("baseUrl"));
    }
    let vendor = provider.parse().map_err(|it| Error::at("provider", Diagnostic::new(it)))?;
    let [name, base_url, key] =
        [name, base_url, key].map(|it| Some(it?.trim().to_owned()).filter(|it| !it.is_empty()));
    let mut edit = home.edit_existing_profile(profile)?;
    let old = edit.profile.model.clone();
    // A page was shown these without any password in them.
    let known =
        [old.base_url.clone(), dsh_model::settings_for(vendor, Choice::default(), &old).base_url];
    let base_url = known
        .into_iter()
        .flatten()
        .find(|it| Some(without_credentials(it)) == base_url)
        .or(base_url);
    let mut model =
        dsh_model::settings_for(vendor, Choice { base_url, name, api, api_key_env: None }, &old);
    let site = site_of(&model).map_err(|it| Error::at("baseUrl", it))?;
    if let Some(key) = &key {
        if key.len() > MAX_KEY_BYTES {
            return Err(Error::at("key", Diagnostic::new("that is longer than any key")));
        }
        dsh_model::check_key(key, "that").map_err(|it| Error::at("key", it))?;
        model.api_key_env = None;
    }
    edit.profile.model = model.clone();
    edit.save()?;
    if key.is_some() {
        home.save_key(&site, key.as_deref())?;
    }
    Ok(dsh_model::dropped_settings(&old, &model))
}

pub(super) async fn forget_key(State(app): Shared, InProfile(served): InProfile) -> Result {
    let (home, site) = (app.home().clone(), site_of(&served.read().await?.model)?);
    off_thread(move || home.save_key(&site, None)).await?;
    app.feed.changed();
    show(State(app), InProfile(served)).await
}

pub(super) async fn names(State(app): Shared, InProfile(served): InProfile) -> Result {
    let provider = served.provider(app.setup.model.clone()).await?;
    let mut models = off_thread(|| Client::new(provider)).await?.models().await?;
    models.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(Json(json!(models)))
}

/// A client that goes away ends it.
pub(super) async fn check(State(app): Shared, InProfile(served): InProfile) -> Result {
    let words = [vec!["model".into(), "check".into()], app.setup.model.options()].concat();
    Ok(Json(Errand::run(&served.options, words).await?.0))
}
