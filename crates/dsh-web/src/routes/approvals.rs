use axum::Json;
use axum::extract::{Path, State};
use dsh_diagnostic::Diagnostic;
use dsh_host::Verdict;
use serde::Deserialize;
use serde_json::Value;

use crate::app::Shared;
use crate::error::{Body, Error, Result};

pub(super) async fn list(State(app): Shared) -> Json<Value> {
    Json(app.approvals.list())
}

#[derive(Deserialize)]
pub(super) struct Answer {
    verdict: Verdict,
}

pub(super) async fn answer(
    State(app): Shared,
    Path(id): Path<u64>,
    Body(Answer { verdict }): Body<Answer>,
) -> Result {
    match app.approvals.answer(id, verdict) {
        true => Ok(Json(app.approvals.list())),
        false => Err(Error::not_found(Diagnostic::new("that call no longer waits for an answer"))),
    }
}
