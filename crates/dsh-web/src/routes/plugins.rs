use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use dsh_diagnostic::Diagnostic;
use dsh_host::{Change, Options, PluginReport, Trial, Verify, info};
use dsh_manifest::{Manifest, Permissions, PluginName};
use dsh_os::{Network, off_thread};
use dsh_profile::{PluginEntry, Profile};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::app::{App, InProfile, Shared};
use crate::body::Body;
use crate::errand::Errand;
use crate::error::{self, Error, Result};
use crate::served::Served;

type Name = Path<PluginName>;

pub(super) async fn list(State(app): Shared) -> Result {
    let row = |plugin: &PluginReport| {
        let mut row = json!(plugin);
        row["asleep"] = plugin.is_asleep.into();
        row["code"] = json!(plugin.reason.as_ref().and_then(|reason| reason.code));
        row
    };
    Ok(Json(app.host().plugins(Verify::None).await?.iter().map(row).collect()))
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
    let (Manifest { settings, .. }, mut tried) = read_entry(&served, &name).await?;
    let apply = |entry: &mut PluginEntry| {
        let (given, mut set) = (entry.config_for(&settings), edit.set.clone());
        app.masks.apply(&settings, &given)?.restore(&mut set)?;
        // A client may also send back the plain stars of `config`.
        settings.unmask(&given, &mut set)?;
        settings.update(&mut entry.wish.config, &set, &edit.unset)
    };
    if let Err(cause) = apply(&mut tried) {
        let problems = settings.problems(&tried.wish.config);
        return Err(Error::from(cause.context(format!("cannot configure {name}"))).with(problems));
    }
    change(&app, &served, "configure", &name, apply).await
}

pub(super) async fn grant(
    State(app): Shared,
    InProfile(served): InProfile,
    Path(name): Name,
    Body(more, _held): Body<Permissions>,
) -> Result {
    command(&app, &served, "grant", &name, options_for(&more)).await
}

pub(super) async fn revoke(
    State(app): Shared,
    InProfile(served): InProfile,
    Path(name): Name,
    Body(less, _held): Body<Permissions>,
) -> Result {
    command(&app, &served, "revoke", &name, options_for(&less)).await
}

pub(super) async fn remove(
    State(app): Shared,
    InProfile(served): InProfile,
    Path(name): Name,
) -> Result {
    command(&app, &served, "remove", &name, Vec::new()).await
}

/// Runs `dsh plugin VERB`, and gives what that warns of.
async fn command(
    app: &App,
    served: &Arc<Served>,
    verb: &str,
    name: &PluginName,
    options: Vec<String>,
) -> Result {
    served.read().await?.entry_mut(name, served.host.profile()).map_err(Error::not_found)?;
    let words = [vec!["plugin".into(), verb.into()], options, vec!["--".into(), name.to_string()]];
    let (served, feed) = (served.clone(), app.feed.clone());
    // In a task, so that a page that leaves does not stop it halfway.
    let running = tokio::spawn(async move {
        let ran = Errand::run(&served.options, words.concat()).await;
        served.catch_up().await;
        feed.changed();
        ran
    });
    let (_, warnings) = running.await.map_err(Diagnostic::new)??;
    Ok(Json(
        json!({ "name": name, "warnings": Vec::from_iter(warnings.iter().map(error::describe)) }),
    ))
}

fn options_for(permissions: &Permissions) -> Vec<String> {
    let Permissions { read, write, network, exec, hooks, model, sessions, env } = permissions;
    let mut options = Vec::from_iter(read.iter().map(|place| format!("--read={place}")));
    options.extend(write.iter().map(|place| format!("--write={place}")));
    options.extend(network.hosts().iter().map(|host| format!("--network={host}")));
    options.extend(env.iter().map(|name| format!("--env={name}")));
    let switches = [
        (*network == Network::Any, "--network=*"),
        (*exec, "--exec"),
        (*hooks, "--hooks"),
        (*model, "--model"),
        (*sessions, "--sessions"),
    ];
    options
        .extend(switches.into_iter().filter(|(is_on, _)| *is_on).map(|(_, option)| option.into()));
    options
}

async fn describe(app: &App, served: &Served, name: &PluginName) -> Result {
    let mut facts = info(&served.host, name).await.map_err(Error::not_found)?;
    // A plugin with a broken manifest, or that only `--plugin` gives, has nothing to edit.
    if let Ok((manifest, entry)) = read_entry(served, name).await {
        let (settings, has) = (&manifest.settings, entry.permissions(&manifest));
        facts["editable"] = app.masks.apply(settings, &entry.config_for(settings))?.values;
        facts["withheld"] =
            json!(manifest.asks_for(false).zip(has).and_then(|(asked, has)| asked.beyond(&has)));
        facts["variables"] = json!(entry.variables(&manifest));
    }
    Ok(Json(facts))
}

/// What a plugin of the profile declares, and what it is given.
async fn read_entry(served: &Served, name: &PluginName) -> Result<(Manifest, PluginEntry)> {
    let (home, profile) = (served.host.home(), served.host.profile());
    let entry = served.read().await?.entry_mut(name, profile)?.clone();
    let folder = home.profile_dir(profile).join(&entry.resolved.source);
    let mut manifest = off_thread(move || Manifest::read(&folder)).await?;
    manifest.settings.seen = dsh_host::settings_seen(&served.host, &manifest).await?;
    Ok((manifest, entry))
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
    let trial = Trial::open(Options { observer: Arc::new(|_| {}), ..served.options.clone() });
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
