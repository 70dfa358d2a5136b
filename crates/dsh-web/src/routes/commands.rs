use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use dsh_tool::CommandDefinition;
use serde_json::{Value, json};

use crate::app::Shared;
use crate::body::respond;
use crate::error::Result;

pub(super) async fn list(State(app): Shared) -> Result<Response> {
    let rows = app.host().slash_commands().await.into_iter().map(|command| {
        let CommandDefinition { name, description, hint, .. } = &*command.definition;
        json!({ "name": name, "description": description, "hint": hint, "plugin": command.plugin })
    });
    respond(&app, || rows.collect::<Value>()).await
}

pub(super) async fn report(State(app): Shared, Path(id): Path<String>) -> Result<Response> {
    let report = app.reports.get(&id);
    respond(&app, || report).await
}

pub(super) async fn dismiss(State(app): Shared, Path(id): Path<String>) -> Result {
    app.reports.dismiss(&id);
    Ok(Json(json!(app.reports.get(&id))))
}
