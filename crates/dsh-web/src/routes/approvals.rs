use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use dsh_diagnostic::Diagnostic;
use dsh_host::Verdict;
use serde::Deserialize;
use serde_json::json;

use crate::app::Shared;
use crate::body::{Body, respond};
use crate::error::{Error, Result};

pub(super) async fn list(State(app): Shared) -> Result<Response> {
    let approvals = app.approvals.clone();
    respond(&app, move || approvals.list()).await
}

#[derive(Deserialize)]
pub(super) struct Answer {
    verdict: Verdict,
}

pub(super) async fn answer(
    State(app): Shared,
    Path(id): Path<u64>,
    Body(Answer { verdict }, _held): Body<Answer>,
) -> Result<Response> {
    match app.approvals.answer(id, verdict) {
        true => list(State(app)).await,
        false => Err(Error::not_found(Diagnostic::new("that call no longer waits for an answer"))),
    }
}

pub(super) async fn standing(State(app): Shared) -> Result {
    let sessions = app.served().standing.lock().clone();
    let mut rows = Vec::new();
    for (session, standing) in sessions {
        for (tool, plugin) in standing.list().await {
            rows.push(json!({ "session": session, "tool": tool, "plugin": plugin }));
        }
    }
    Ok(Json(rows.into()))
}

/// An approval that has ended already is as the user wants it, so that is no error.
pub(super) async fn revoke(
    State(app): Shared,
    Path((session, tool)): Path<(String, String)>,
) -> Result {
    if app.served().standing.lock().get(&session).is_some_and(|standing| standing.revoke(&tool)) {
        app.approvals.announce_change();
    }
    standing(State(app)).await
}
