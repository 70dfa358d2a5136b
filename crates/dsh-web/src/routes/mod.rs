//! Everything under `/api/`. `docs/web-routes.md` describes each route.

mod approvals;
mod calls;
mod commands;
mod files;
mod jobs;
mod model;
mod plugins;
mod questions;
mod sessions;
mod status;
mod tools;

use std::sync::Arc;

use axum::Router;
use axum::routing::{delete, get, patch, post, put};

use crate::app::App;

pub(crate) fn api() -> Router<Arc<App>> {
    let routes = Router::new()
        .route("/status", get(status::show))
        .route("/profile", put(status::switch_profile))
        .route("/events", get(status::events))
        .route("/log", get(status::log))
        .route("/calls", get(calls::list))
        .route("/model", get(model::show).put(model::set))
        .route("/model/key", delete(model::forget_key))
        .route("/model/names", get(model::names))
        .route("/model/check", post(model::check))
        .route("/sources", get(jobs::sources))
        .route("/jobs", get(jobs::list).post(jobs::start))
        .route("/jobs/{id}", post(jobs::accept).delete(jobs::dismiss))
        .route("/jobs/{id}/cancel", post(jobs::cancel))
        .route("/search", get(tools::search))
        .route("/tools", get(tools::list))
        .route("/tools/{name}/cases", post(tools::keep_case))
        .route("/tools/{name}/call", post(tools::call))
        .route("/tools/{name}/policy", put(tools::set_policy))
        .route("/approvals", get(approvals::list))
        .route("/approvals/{id}", post(approvals::answer))
        .route("/approvals/standing", get(approvals::standing))
        .route("/approvals/standing/{session}/{tool}", delete(approvals::revoke))
        .route("/questions", get(questions::list))
        .route("/questions/{id}", post(questions::answer).delete(questions::decline))
        .route("/commands", get(commands::list))
        .route("/attachments/{file}", get(files::attachment))
        .route("/plugins", get(plugins::list))
        .route("/plugins/{name}", get(plugins::show).delete(plugins::remove))
        .route("/plugins/{name}/grant", post(plugins::grant))
        .route("/plugins/{name}/revoke", post(plugins::revoke))
        .route("/plugins/{name}/enable", post(plugins::enable))
        .route("/plugins/{name}/disable", post(plugins::disable))
        .route("/plugins/{name}/reload", post(plugins::reload))
        .route("/plugins/{name}/config", patch(plugins::configure))
        .route("/sessions", get(sessions::list).post(sessions::create))
        .route(
            "/sessions/{id}",
            get(sessions::show).patch(sessions::rename).delete(sessions::remove),
        )
        .route("/sessions/{id}/requests", get(sessions::requests))
        .route("/sessions/{id}/requests/{number}", get(sessions::request))
        .route("/sessions/{id}/messages", post(sessions::send))
        .route("/sessions/{id}/command", get(commands::report).delete(commands::dismiss))
        .route("/sessions/{id}/stop", post(sessions::stop))
        .route("/sessions/{id}/refresh", post(sessions::refresh))
        .route("/sessions/{id}/files/{file}", get(files::of_session));
    Router::new().nest("/api", routes)
}
