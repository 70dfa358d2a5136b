use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_agent::{Prompt, Session, Summary};
use dsh_code::{Offer, ToolsMode};
use dsh_diagnostic::Diagnostic;
use dsh_model::Image;
use dsh_os::off_thread;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::{App, InProfile, Shared};
use crate::body::{Asked, Body, respond};
use crate::error::{Error, Result};
use crate::message::Addressee;
use crate::reports::Unstored;
use crate::served::Served;
use crate::turn::busy;
use crate::view::{self, Live, Update};

const MAX_TITLE: usize = 200;

type Id = Path<String>;

#[derive(Deserialize)]
pub(super) struct Message {
    text: String,
    /// In base64.
    #[serde(default)]
    images: Vec<String>,
    /// For a session that has had no turn.
    mode: Option<ToolsMode>,
    model: Option<String>,
    #[serde(default)]
    replaces: bool,
}

#[derive(Deserialize)]
pub(super) struct Search {
    query: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Renaming {
    title: String,
}

pub(super) async fn list(
    State(app): Shared,
    Asked(Search { query }): Asked<Search>,
) -> Result<Response> {
    let store = app.store().await?;
    let (stored, mut sessions) = match query {
        Some(words) => (store.search(&words).await?, Vec::new()),
        None => (store.list().await?, app.reports.running_unstored()),
    };
    sessions.retain(|unstored| stored.iter().all(|session| session.id != unstored.id));
    sessions.extend(stored);
    let turns = app.turns.clone();
    let row = move |session: Summary| {
        let mut row = json!(session);
        row["running"] = turns.get(&session.id).is_some().into();
        row
    };
    respond(&app, || sessions.into_iter().map(row).collect::<Value>()).await
}

pub(super) async fn show(State(app): Shared, Path(id): Id) -> Result<Response> {
    let current = Offer::of(&app.host(), ToolsMode::default()).await;
    let _turn = app.showing.lock().await;
    let (session, live) = snapshot(&app, &id).await?;
    let shown = move || {
        let mut shown = json!(session.summary);
        shown["mode"] = json!(session.offer.mode);
        shown["model"] = json!(session.answering_model());
        shown["lacks"] = json!(session.offer.lacks(&current));
        shown["running"] = live.is_some().into();
        view::render(&mut shown, &session.entries, &live.unwrap_or_default());
        shown
    };
    respond(&app, shown).await
}

pub(super) async fn create(
    State(app): Shared,
    InProfile(served): InProfile,
    Body(message, _held): Body<Message>,
) -> Result {
    let mut session = Session::begin(app.store().await?, served.host.profile());
    session.settle_tools(&served.host, Some(message.mode.unwrap_or(app.setup.mode)), true).await?;
    deliver(app, served, session, message).await
}

pub(super) async fn send(
    State(app): Shared,
    Path(id): Id,
    Body(message, _held): Body<Message>,
) -> Result {
    let (mut session, served) = resume(&app, &id).await?;
    if !session.is_stored() {
        session.settle_tools(&served.host, message.mode, true).await?;
    }
    deliver(app, served, session, message).await
}

pub(super) async fn stop(State(app): Shared, Path(id): Id) -> Result<Response> {
    if let Some(turn) = app.turns.get(&id) {
        turn.stop().await;
    }
    show(State(app), Path(id)).await
}

pub(super) async fn refresh(State(app): Shared, Path(id): Id) -> Result<Response> {
    let (mut session, served) = resume(&app, &id).await?;
    session.settle_tools(&served.host, None, true).await?;
    show(State(app), Path(id)).await
}

pub(super) async fn rename(
    State(app): Shared,
    Path(id): Id,
    Body(Renaming { title }, _held): Body<Renaming>,
) -> Result {
    let title = Vec::from_iter(title.split_whitespace()).join(" ");
    if !(1..=MAX_TITLE).contains(&title.chars().count()) {
        let cause = Diagnostic::new(format!("a title has from 1 to {MAX_TITLE} characters"));
        return Err(Error::at("title", cause));
    }
    let store = app.store().await?;
    store.find(&id).await.map_err(Error::not_found)?;
    let renamed = store.rename(&id, &title).await?;
    app.feed.changed();
    Ok(Json(json!(renamed)))
}

pub(super) async fn requests(State(app): Shared, Path(id): Id) -> Result {
    Ok(Json(json!(app.turns.requests.of(&id))))
}

pub(super) async fn request(
    State(app): Shared,
    Path((id, number)): Path<(String, u64)>,
) -> Result<Response> {
    let sent = app.turns.requests.of(&id).into_iter().find(|sent| sent.id == number);
    let sent =
        sent.ok_or_else(|| Error::not_found(Diagnostic::new("that request is no longer kept")))?;
    Ok(([(header::CONTENT_TYPE, "application/json")], sent.body).into_response())
}

pub(super) async fn remove(State(app): Shared, Path(id): Id) -> Result {
    if let Some(turn) = app.turns.get(&id) {
        turn.stop().await;
    }
    let store = app.store().await?;
    let removed = match store.find(&id).await {
        Ok(_) => store.remove(&id).await?,
        Err(absent) => app.reports.unstored(&id).ok_or(Error::not_found(absent))?.summary,
    };
    app.served().standing.lock().remove(&id);
    app.reports.forget(&id);
    app.turns.requests.forget(&id);
    app.feed.changed();
    Ok(Json(json!(removed)))
}

/// A session, and what is live if it is in a turn, as of one moment.
async fn snapshot(app: &App, id: &str) -> Result<(Session, Option<Live>)> {
    loop {
        let before = app.turns.get(id);
        let mut session = load(app, id).await?;
        let running = app.turns.get(id);
        if before.as_ref().map(Arc::as_ptr) != running.as_ref().map(Arc::as_ptr) {
            continue;
        }
        let Some(turn) = running else { return Ok((session, None)) };
        // The stored entries took a while to read, and must agree with the draft as it is now.
        let Update { start, entries, live } = turn.so_far();
        session.entries.truncate(start);
        session.entries.extend(entries);
        return Ok((session, Some(live)));
    }
}

/// From the store, or else one that has had only commands.
async fn load(app: &App, id: &str) -> Result<Session> {
    let (store, host, unstored) = (app.store().await?, app.host(), app.reports.unstored(id));
    let absent = match Session::load(store, id).await {
        Ok(session) => {
            app.reports.note_stored(id);
            return Ok(session);
        }
        Err(absent) => absent,
    };
    let Unstored { summary, mode } = unstored.ok_or(Error::not_found(absent))?;
    let mut session = Session::begin(store, host.profile());
    session.summary = summary;
    session.settle_tools(&host, Some(mode), true).await?;
    Ok(session)
}

/// An idle session and its profile.
async fn resume(app: &App, id: &str) -> Result<(Session, Arc<Served>)> {
    let (session, None) = snapshot(app, id).await? else { return Err(busy()) };
    let served = app.served();
    served.require_own(&session)?;
    Ok((session, served))
}

async fn deliver(
    app: Arc<App>,
    served: Arc<Served>,
    session: Session,
    mut message: Message,
) -> Result {
    let mut receipt = json!({ "id": session.summary.id });
    let addressee = Addressee { app, served, session, model: message.model.take() };
    if let Some(name) = addressee.send(off_thread(|| read_prompt(message)).await?).await? {
        receipt["command"] = name.into();
    }
    Ok(Json(receipt))
}

fn read_prompt(Message { text, images, replaces, .. }: Message) -> Result<Prompt, Diagnostic> {
    if text.trim().is_empty() && images.is_empty() {
        return Err(Diagnostic::new("the message is empty"));
    }
    let decode = |image| Image::new(BASE64_STANDARD.decode(image).map_err(Diagnostic::new)?);
    Ok(Prompt { text, images: images.into_iter().map(decode).collect::<Result<_, _>>()?, replaces })
}
