use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use dsh_diagnostic::{Diagnostic, Trouble};
use dsh_eval::NewCase;
use dsh_host::{
    Answered, Arguments, Call, Consent, FrontEnd, OnProgress, StandingApprovals, pauses_of,
};
use dsh_manifest::Manifest;
use dsh_os::off_thread;
use dsh_profile::Policy;
use dsh_tool::{Code, Problem, Progress, ToolName};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::app::{App, InProfile, Shared};
use crate::approvals::Asker;
use crate::body::{Asked, Body, Received, deliver};
use crate::error::{Error, Result};

const HITS: usize = 50;
/// Someone is typing, so a slow embeddings server is not waited for.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) async fn list(State(app): Shared) -> Result<Response> {
    let host = app.host();
    let account = host.budget().open_account();
    Ok(deliver(account.encode(host.listing().await, usize::MAX).await?))
}

#[derive(Deserialize)]
pub(super) struct Search {
    query: String,
}

/// The search that a model has.
pub(super) async fn search(
    InProfile(served): InProfile,
    Asked(Search { query }): Asked<Search>,
) -> Result {
    let host = &served.host;
    let tools = Vec::from_iter(host.offered_tools().await.iter().map(|it| it.definition.clone()));
    let query = dsh_search::Query { text: query, limit: HITS, patience: PATIENCE };
    let found =
        served.finder.find(host, &tools, query).await.map_err(|it| Diagnostic::new(it.message))?;
    Ok(Json(
        found.hits.iter().map(|hit| json!({ "name": hit.tool.name, "score": hit.score })).collect(),
    ))
}

pub(super) async fn keep_case(
    InProfile(served): InProfile,
    Path(name): Path<ToolName>,
    Body(mut case, _held): Body<NewCase>,
) -> Result {
    let unknown = || Error::not_found(Diagnostic::new(format!("there is no tool `{name}`")));
    let plugin =
        served.plugin(&served.host.registered(name.as_str()).ok_or_else(unknown)?.plugin).await?;
    let _turn = served.saving.lock().await;
    case.tool = name.to_string();
    let store = served.host.home().store();
    let file = off_thread(move || {
        if store.canonicalize().is_ok_and(|store| plugin.source.starts_with(store)) {
            let cause =
                format!("{} is an installed copy, and an update would lose the case", plugin.name);
            return Err(Diagnostic::new(cause)
                .hint("add it from a folder of its own")
                .code(Trouble::NotYours));
        }
        case.keep(&Manifest::read(&plugin.source)?)
    });
    Ok(Json(json!({ "file": file.await? })))
}

#[derive(Deserialize)]
pub(super) struct Rule {
    policy: Policy,
}

pub(super) async fn set_policy(
    State(app): Shared,
    InProfile(served): InProfile,
    Path(name): Path<ToolName>,
    Body(Rule { policy }, _held): Body<Rule>,
) -> Result {
    let _turn = served.saving.lock().await;
    let host = &served.host;
    let (home, profile, tool) = (host.home().clone(), host.profile().clone(), (&name).into());
    host.set_profile(off_thread(move || home.set_rules(&profile, &[tool], policy)).await?);
    // The host takes things in order, so once it has answered this, the rule holds.
    host.tools().await;
    app.approvals.announce_change();
    Ok(Json(json!({ "name": name, "policy": policy, "profile": host.profile() })))
}

#[derive(Deserialize)]
pub(super) struct Tagged {
    /// Marks the call's `progress` events and its approvals. Without it, nobody is there to ask.
    tag: Option<String>,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    answered: Answered,
    ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    problems: Option<Vec<Problem>>,
}

impl Report {
    fn new(mut answered: Answered, ms: f64) -> Self {
        let invalid = answered.outcome.as_mut().err().filter(|it| it.code == Code::InvalidArgs);
        Self { problems: invalid.map(|error| std::mem::take(&mut error.problems)), answered, ms }
    }
}

/// A client that goes away drops this future, which cancels the call.
pub(super) async fn call(
    State(app): Shared,
    InProfile(served): InProfile,
    Path(name): Path<String>,
    Asked(Tagged { tag }): Asked<Tagged>,
    Received(body, charge): Received,
) -> Result<Response> {
    let (clock, host) = (Instant::now(), &served.host);
    let mut person = (tag.clone())
        .map(|tag| app.approvals.person(Asker::Tag(tag), StandingApprovals::new(host)));
    let waits = pauses_of(&mut person, &mut None);
    let on_progress = tag.map(|tag| report_progress(&app, tag));
    let text = if body.is_empty() { b"{}".into() } else { body };
    let call = Call::new(FrontEnd::Web, &name, Arguments { text, charge });
    let answered = host.answer(Call { on_progress, person, consent: Consent::Given, ..call }).await;
    let ms = clock.elapsed().saturating_sub(waits.total()).as_micros() as f64 / 1000.0;
    let (account, bytes) = (host.budget().open_account(), answered.bytes());
    let encoded = match account.encode(Report::new(answered, ms), bytes).await {
        Ok(encoded) => encoded,
        Err(no_room) => account.encode(Report::new(no_room.into(), ms), 0).await?,
    };
    Ok(deliver(encoded))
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
