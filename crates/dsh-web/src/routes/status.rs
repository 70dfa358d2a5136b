use std::convert::Infallible;

use axum::extract::State;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use dsh_diagnostic::{Diagnostic, Trouble};
use dsh_model::Provider;
use dsh_profile::{PluginEntry, ProfileName};
use futures_util::stream::{StreamExt, once, unfold};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::{App, Shared};
use crate::body::{Body, respond};
use crate::error::{Result, describe};

pub(super) async fn show(State(app): Shared) -> Result<Response> {
    respond(&app.clone(), move || read_status(&app)).await
}

fn read_status(app: &App) -> Value {
    let profile = app.host().profile().clone();
    let mut profiles = app.home().profile_names();
    if !profiles.contains(&profile) {
        profiles.push(profile.clone());
    }
    let stored = app.home().read_profile(&profile).map_err(|it| it.code(Trouble::BadProfile));
    let problem = stored.as_ref().err().map(describe);
    let provider =
        stored.clone().and_then(|it| Provider::choose(app.home(), &app.setup.model, &it.model));
    let stored = stored.unwrap_or_default();
    let extra = app.setup.host.extra.iter().map(|PluginEntry { name, resolved, .. }| {
        json!({ "name": name, "source": resolved.source, "inProfile": stored.entry(name.as_str()).is_some() })
    });
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "profile": profile,
        "profiles": profiles,
        "profileProblem": problem,
        "workspace": app.setup.host.workspace.folder().ok(),
        "extra": extra.collect::<Value>(),
        "model": provider.as_ref().ok().map(Provider::label),
        "modelChoice": provider.as_ref().ok().map(Provider::choice),
        "modelProblem": provider.as_ref().err().map(describe),
        "mode": app.setup.mode,
    })
}

#[derive(Deserialize)]
pub(super) struct Switch {
    name: ProfileName,
}

pub(super) async fn switch_profile(
    State(app): Shared,
    Body(Switch { name }, _held): Body<Switch>,
) -> Result<Response> {
    // In a task, so that a page that leaves halfway doesn't leave the server with no host.
    let switching = tokio::spawn(async move { app.switch_profile(name).await.map(|()| app) });
    show(State(switching.await.map_err(Diagnostic::new)??)).await
}

pub(super) async fn log(State(app): Shared) -> Result<Response> {
    let (feed, profile) = (app.feed.clone(), app.host().profile().clone());
    respond(&app, move || feed.log(&profile)).await
}

pub(super) async fn events(State(app): Shared) -> impl IntoResponse {
    let hello = once(async { Event::default().retry(std::time::Duration::from_millis(500)) });
    let events =
        unfold(app.feed.subscribe(), |backlog| async { Some((backlog.next().await?, backlog)) });
    let events = hello.chain(events).take_until(app.stopping.clone().cancelled_owned());
    Sse::new(events.map(Ok::<_, Infallible>)).keep_alive(KeepAlive::new())
}
