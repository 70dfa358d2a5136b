use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_agent::{Agent, Prompt, Session, Summary};
use dsh_code::{Offer, ToolsMode};
use dsh_diagnostic::Diagnostic;
use dsh_host::FrontEnd;
use dsh_model::{Image, Provider};
use dsh_os::off_thread;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::{App, InProfile, Shared};
use crate::approvals::Asker;
use crate::body::{Body, respond};
use crate::error::{Error, Result};
use crate::served::Served;
use crate::turn::busy;
use crate::view::{self, Live, Update};

type Id = Path<String>;

#[derive(Deserialize)]
pub(super) struct Message {
    text: String,
    /// In base64.
    #[serde(default)]
    images: Vec<String>,
    /// For a new session.
    mode: Option<ToolsMode>,
}

pub(super) async fn list(State(app): Shared) -> Result<Response> {
    let sessions = app.store().await?.list().await?;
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
    start_turn(&app, &served, session, message).await
}

pub(super) async fn send(
    State(app): Shared,
    Path(id): Id,
    Body(message, _held): Body<Message>,
) -> Result {
    let (session, served) = resume(&app, &id).await?;
    start_turn(&app, &served, session, message).await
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

pub(super) async fn remove(State(app): Shared, Path(id): Id) -> Result {
    app.store().await?.find(&id).await.map_err(Error::not_found)?;
    if let Some(turn) = app.turns.get(&id) {
        turn.stop().await;
    }
    let removed = app.store().await?.remove(&id).await?;
    app.served().standing.lock().remove(&id);
    app.feed.changed();
    Ok(Json(json!(removed)))
}

/// A session, and what is live if it is in a turn, as of one moment.
async fn snapshot(app: &App, id: &str) -> Result<(Session, Option<Live>)> {
    loop {
        let before = app.turns.get(id);
        let mut session = Session::load(app.store().await?, id).await.map_err(Error::not_found)?;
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

/// An idle session and its profile. Another's tools, policy and model are not for it.
async fn resume(app: &App, id: &str) -> Result<(Session, Arc<Served>)> {
    let (session, None) = snapshot(app, id).await? else { return Err(busy()) };
    let served = app.served();
    require_profile(&session, &served)?;
    Ok((session, served))
}

fn require_profile(session: &Session, served: &Served) -> Result<()> {
    let own = &session.summary.profile;
    if own == served.host.profile().as_str() && !served.is_left() {
        return Ok(());
    }
    let cause = Diagnostic::new(format!("this session belongs to profile {own}"));
    Err(Error::conflict(cause.hint("switch to that profile, or begin a new session")))
}

async fn start_turn(app: &App, served: &Served, session: Session, message: Message) -> Result {
    let prompt = off_thread(|| read_prompt(message)).await?;
    // Chosen anew each time, so that an edit to the profile needs no restart.
    let provider = Provider::choose(&app.setup.model, &served.read().await?.model)?;
    let host = served.host.clone();
    // Its HTTP client reads the system's certificates.
    let mut agent = off_thread(|| Agent::new(host, provider, FrontEnd::Web)).await?;
    // A switch that has begun meanwhile would not stop this turn.
    require_profile(&session, served)?;
    let id = session.summary.id.clone();
    let (asker, standing) = (Asker::Session(id.clone()), served.standing_of(&id));
    agent.person = Some(app.approvals.person(asker, standing));
    app.turns.start(agent, session, prompt, app.feed.clone()).await?;
    Ok(Json(json!({ "id": id })))
}

fn read_prompt(Message { text, images, .. }: Message) -> Result<Prompt, Diagnostic> {
    if text.trim().is_empty() && images.is_empty() {
        return Err(Diagnostic::new("the message is empty"));
    }
    let decode = |image| Image::new(BASE64_STANDARD.decode(image).map_err(Diagnostic::new)?);
    Ok(Prompt { text, images: images.into_iter().map(decode).collect::<Result<_, _>>()? })
}
