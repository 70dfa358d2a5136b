use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use base64::prelude::{BASE64_STANDARD, Engine};
use dsh_agent::{Agent, Prompt, Session};
use dsh_code::{Offer, ToolsMode};
use dsh_diagnostic::Diagnostic;
use dsh_host::FrontEnd;
use dsh_model::Image;
use serde::Deserialize;
use serde_json::json;

use crate::app::{App, Shared};
use crate::error::{Body, Error, Result};
use crate::turn::{Running, entries_json};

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
    let rows = app.store().await?.list().await?.into_iter().map(|session| {
        let mut row = json!(session);
        row["running"] = app.turns.get(&session.id).is_some().into();
        row
    });
    Ok(Json(rows.collect()))
}

pub(super) async fn show(State(app): Shared, Path(id): Id) -> Result {
    let current = Offer::of(&app.host(), ToolsMode::default()).await;
    let (session, running) = snapshot(&app, &id).await?;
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
    let mut session = Session::begin(app.store().await?, host.profile());
    session.settle_tools(&host, Some(message.mode.unwrap_or(app.setup.mode)), true).await?;
    start_turn(&app, session, message).await
}

pub(super) async fn send(State(app): Shared, Path(id): Id, Body(message): Body<Message>) -> Result {
    start_turn(&app, load_idle(&app, &id).await?, message).await
}

pub(super) async fn stop(State(app): Shared, Path(id): Id) -> Result {
    if let Some(turn) = app.turns.get(&id) {
        turn.stop().await;
    }
    show(State(app), Path(id)).await
}

pub(super) async fn refresh(State(app): Shared, Path(id): Id) -> Result {
    load_idle(&app, &id).await?.settle_tools(&app.host(), None, true).await?;
    show(State(app), Path(id)).await
}

pub(super) async fn remove(State(app): Shared, Path(id): Id) -> Result {
    app.store().await?.find(&id).await.map_err(Error::not_found)?;
    if let Some(turn) = app.turns.get(&id) {
        turn.stop().await;
    }
    app.approvals.forget_session(&id);
    Ok(Json(json!(app.store().await?.remove(&id).await?)))
}

/// A session, and the turn that it is in, as of one moment.
async fn snapshot(app: &App, id: &str) -> Result<(Session, Option<Arc<Running>>)> {
    loop {
        let before = app.turns.get(id);
        let mut session = Session::load(app.store().await?, id).await.map_err(Error::not_found)?;
        let running = app.turns.get(id);
        if before.as_ref().map(Arc::as_ptr) == running.as_ref().map(Arc::as_ptr) {
            if let Some(turn) = &running {
                turn.bring_up_to_date(&mut session.entries);
            }
            return Ok((session, running));
        }
    }
}

async fn load_idle(app: &App, id: &str) -> Result<Session> {
    match snapshot(app, id).await? {
        (session, None) => Ok(session),
        (_, Some(_)) => Err(Error(
            StatusCode::CONFLICT,
            Diagnostic::new("the session is in the middle of a turn"),
        )),
    }
}

async fn start_turn(app: &App, session: Session, Message { text, images, .. }: Message) -> Result {
    if text.trim().is_empty() && images.is_empty() {
        return Err(Diagnostic::new("the message is empty").into());
    }
    let decode = |image| Image::new(BASE64_STANDARD.decode(image).map_err(Diagnostic::new)?);
    let prompt = Prompt { text, images: images.into_iter().map(decode).collect::<Result<_, _>>()? };
    let (mut agent, id) =
        (Agent::new(app.host(), app.provider()?, FrontEnd::Web)?, session.summary.id.clone());
    agent.approver = Some(app.approvals.for_session(&id));
    app.turns.start(agent, session, prompt, app.feed.clone()).await?;
    Ok(Json(json!({ "id": id })))
}
