use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::response::IntoResponse;
use dsh_host::{Call, Consent, FrontEnd, OnProgress};
use dsh_profile::Policy;
use dsh_tool::{Code, OutcomeJson, Progress, RawJson, ToolName};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::{App, Shared};
use crate::error::{Body, Result};

pub(super) async fn list(State(app): Shared) -> impl IntoResponse {
    Json(app.host().listing().await)
}

#[derive(Deserialize)]
pub(super) struct Rule {
    policy: Policy,
}

pub(super) async fn set_policy(
    State(app): Shared,
    Path(name): Path<ToolName>,
    Body(Rule { policy }): Body<Rule>,
) -> Result {
    let _turn = app.changing.lock().await;
    let host = app.host();
    let (home, profile) = (app.home().clone(), host.profile().clone());
    let mut edit = dsh_os::off_thread(move || home.edit_existing_profile(&profile)).await?;
    edit.profile.policy.insert(name.clone(), policy);
    host.set_profile(edit.save()?);
    // The host takes things in order, so once it has answered this, the rule holds.
    host.tools().await;
    Ok(Json(json!({ "name": name, "policy": policy, "profile": host.profile() })))
}

#[derive(Deserialize)]
pub(super) struct Tagged {
    /// Marks the call's `progress` events and its approvals. Without it, nobody is there to ask.
    tag: Option<String>,
}

/// A client that goes away drops this future, which cancels the call.
pub(super) async fn call(
    State(app): Shared,
    Path(name): Path<String>,
    Query(Tagged { tag }): Query<Tagged>,
    body: Bytes,
) -> Json<Value> {
    let clock = Instant::now();
    let args = || RawJson::parse_args(if body.is_empty() { b"{}".into() } else { body.to_vec() });
    let approver = tag.as_ref().map(|tag| app.approvals.for_call(tag));
    let on_progress = tag.map(|tag| report_progress(&app, tag));
    let outcome = async {
        app.host()
            .call(Call {
                on_progress,
                approver,
                consent: Consent::Given,
                ..Call::new(FrontEnd::Web, &name, args()?)
            })
            .await
    }
    .await;
    let mut reply = json!(OutcomeJson(&outcome));
    reply["ms"] = json!(clock.elapsed().as_micros() as f64 / 1000.0);
    if let (Err(Code::InvalidArgs), Ok(args)) = (outcome.map_err(|error| error.code), args()) {
        reply["problems"] = problems(&app, &name, args.to_value()).await.unwrap_or_default().into();
    }
    Json(reply)
}

fn report_progress(app: &App, tag: String) -> OnProgress {
    let feed = app.feed.clone();
    Arc::new(move |Progress { done, total, message }| {
        feed.send(
            "progress",
            &json!({ "tag": tag, "done": done, "total": total, "message": message }),
        );
    })
}

/// What the pipeline found, field by field.
async fn problems(app: &App, name: &str, args: Value) -> Option<Vec<Value>> {
    let definition = app.host().tool(name).await.ok()?.definition.clone();
    let checked = tokio::task::spawn_blocking(move || definition.input_schema.validate_args(args));
    let listed = checked.await.ok()?.err()?.listed;
    Some(
        listed
            .iter()
            .map(|problem| json!({ "path": problem.path, "message": problem.message }))
            .collect(),
    )
}
