//! The loopback server that the browser comes back to.

use std::collections::HashMap;
use std::time::Duration;

use axum::Router;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::routing::get;
use dsh_diagnostic::{Diagnostic, Result};
use tokio::net::TcpListener;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

pub(crate) const PATH: &str = "/callback";
/// For the page to be sent. A browser may keep spare connections open for much longer.
const LAST_WORDS: Duration = Duration::from_secs(1);

pub(crate) type Parameters = HashMap<String, String>;

#[derive(Clone)]
struct Waiting {
    state: String,
    visits: mpsc::Sender<(Parameters, oneshot::Sender<bool>)>,
}

/// Waits for the visit that has `state`, and tells the visitor how `finish` went.
pub(crate) async fn receive(
    listener: TcpListener,
    state: String,
    patience: Duration,
    finish: impl AsyncFnOnce(Parameters) -> Result<()>,
) -> Result<()> {
    let ((visits, mut visited), done) = (mpsc::channel(1), CancellationToken::new());
    let routes = Router::new().route(PATH, get(visit)).with_state(Waiting { state, visits });
    let serving =
        axum::serve(listener, routes).with_graceful_shutdown(done.clone().cancelled_owned());
    let (serving, stop) = (tokio::spawn(serving.into_future()), done.drop_guard());
    let Ok(Some((parameters, page))) = timeout(patience, visited.recv()).await else {
        let message = format!("the browser did not come back within {} s", patience.as_secs());
        return Err(Diagnostic::new(message).hint("try again, with `--timeout` for more time"));
    };
    drop(visited);
    let outcome = finish(parameters).await;
    let _ = page.send(outcome.is_ok());
    drop(stop);
    let _ = timeout(LAST_WORDS, serving).await;
    outcome
}

/// The page is plain text, and repeats nothing that it was sent.
async fn visit(
    State(Waiting { state, visits }): State<Waiting>,
    Query(parameters): Query<Parameters>,
) -> (StatusCode, &'static str) {
    let (page, outcome) = oneshot::channel();
    if parameters.get("state") == Some(&state) {
        let _ = visits.send((parameters, page)).await;
    } else {
        drop(page);
    }
    match outcome.await {
        Ok(true) => (StatusCode::OK, "dsh is logged in. You can close this page.\n"),
        Ok(false) => (StatusCode::BAD_REQUEST, "The login has failed. The terminal says why.\n"),
        Err(_) => (StatusCode::BAD_REQUEST, "This is not the login that dsh is waiting for.\n"),
    }
}
