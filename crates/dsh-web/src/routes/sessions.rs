use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_agent::{Agent, Image, Prompt, Session};
use dsh_code::{Offer, ToolsMode};
use dsh_diagnostic::Diagnostic;
use serde::Deserialize;
use serde_json::json;

use super::Shared;
use crate::App;
use crate::error::{Body, Error, Result};
use crate::turn::entries_json;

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

pub(super) async fn list(State(app): Shared) -> Result {
    let rows = app.store()?.list()?.into_iter().map(|session| {
        let mut row = json!(session);
        row["running"] = app.turns.get(&session.id).is_some().into();
        row
    });
    Ok(Json(rows.collect()))
}

pub(super) async fn show(State(app): Shared, Path(id): Id) -> Result {
    let current = Offer::of(&app.host(), ToolsMode::default()).await;
    // Nothing waits from here on, so the entries and the draft are of one moment.
    let (session, running) = (load(&app, &id)?, app.turns.get(&id));
    let mut shown = json!(session.summary);
    shown["mode"] = json!(session.offer.mode);
    shown["lacks"] = json!(session.offer.lacks(&current));
    shown["entries"] = entries_json(&session.entries);
    shown["running"] = running.is_some().into();
    (shown["draft"], shown["progress"]) =
        running.map_or((json!(null), json!({})), |turn| turn.live());
    Ok(Json(shown))
}

pub(super) async fn create(State(app): Shared, Body(message): Body<Message>) -> Result {
    let host = app.host();
    let offer = Offer::of(&host, message.mode.unwrap_or(app.setup.mode)).await;
    start_turn(&app, app.store()?.begin(host.profile(), offer), message).await
}

pub(super) async fn send(State(app): Shared, Path(id): Id, Body(message): Body<Message>) -> Result {
    start_turn(&app, load_idle(&app, &id)?, message).await
}

pub(super) async fn stop(State(app): Shared, Path(id): Id) -> Result {
    if let Some(turn) = app.turns.get(&id) {
        turn.stop().await;
    }
    show(State(app), Path(id)).await
}

pub(super) async fn refresh(State(app): Shared, Path(id): Id) -> Result {
    let current = Offer::of(&app.host(), ToolsMode::default()).await;
    let mut session = load_idle(&app, &id)?;
    session.set_offer(Offer { mode: session.offer.mode, ..current })?;
    show(State(app), Path(id)).await
}

pub(super) async fn remove(State(app): Shared, Path(id): Id) -> Result {
    app.store()?.find(&id).map_err(Error::not_found)?;
    if let Some(turn) = app.turns.get(&id) {
        turn.stop().await;
    }
    app.approvals.forget_session(&id);
    Ok(Json(json!(app.store()?.remove(&id)?)))
}

fn load(app: &App, id: &str) -> Result<Session> {
    app.store()?.load(id).map_err(Error::not_found)
}

fn load_idle(app: &App, id: &str) -> Result<Session> {
    match app.turns.get(id) {
        Some(_) => Err(Error(
            StatusCode::CONFLICT,
            Diagnostic::new("the session is in the middle of a turn"),
        )),
        None => load(app, id),
    }
}

async fn start_turn(app: &App, session: Session, Message { text, images, .. }: Message) -> Result {
    if text.trim().is_empty() && images.is_empty() {
        return Err(Diagnostic::new("the message is empty").into());
    }
    let decode = |image| Image::new(BASE64_STANDARD.decode(image).map_err(Diagnostic::new)?);
    let prompt = Prompt { text, images: images.into_iter().map(decode).collect::<Result<_, _>>()? };
    let (mut agent, id) = (
        Agent::new(app.host(), app.provider()?, dsh_host::FrontEnd::Web)?,
        session.summary.id.clone(),
    );
    agent.approver = Some(app.approvals.for_session(&id));
    app.turns.start(agent, session, prompt, app.feed.clone()).await?;
    Ok(Json(json!({ "id": id })))
}
