use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use dsh_diagnostic::Diagnostic;
use dsh_os::off_thread;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::app::Shared;
use crate::body::{Body, respond};
use crate::error::{Error, Result};

pub(super) async fn list(State(app): Shared) -> Result<Response> {
    let approvals = app.approvals.clone();
    respond(&app, move || approvals.questions()).await
}

#[derive(Deserialize)]
pub(super) struct Filled {
    fields: Map<String, Value>,
}

/// An answer that does not fit leaves the question open.
pub(super) async fn answer(
    State(app): Shared,
    Path(id): Path<u64>,
    Body(Filled { fields }, _held): Body<Filled>,
) -> Result<Response> {
    let form = app.approvals.form(id).ok_or_else(gone)?;
    match off_thread(move || form.answer(fields.clone()).map(|_| fields)).await {
        Ok(fields) => settle(State(app), id, Some(fields)).await,
        Err(problems) => {
            let error = Error::new(StatusCode::UNPROCESSABLE_ENTITY, Diagnostic::new(&problems));
            Err(error.with(problems.listed))
        }
    }
}

pub(super) async fn decline(State(app): Shared, Path(id): Path<u64>) -> Result<Response> {
    settle(State(app), id, None).await
}

async fn settle(
    State(app): Shared,
    id: u64,
    fields: Option<Map<String, Value>>,
) -> Result<Response> {
    match app.approvals.fill_in(id, fields) {
        true => list(State(app)).await,
        false => Err(gone()),
    }
}

fn gone() -> Error {
    Error::not_found(Diagnostic::new("that question no longer waits for an answer"))
}
