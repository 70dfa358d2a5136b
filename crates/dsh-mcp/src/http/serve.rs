//! The routes, from the first connection to the end of the drain.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::map_request;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use dsh_host::{Host, Verify};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::entrance::{self, Entrance, Newcomer};
use super::replica::{Replica, Settings};
use super::{admission, metrics};

/// How long clients get to take their last answers.
const LAST_WRITES: Duration = Duration::from_secs(1);

/// Serves until `stop` completes, then drains and closes the host.
pub async fn serve_http(
    host: &Host,
    listener: TcpListener,
    settings: Settings,
    stop: impl Future<Output = ()>,
) -> std::io::Result<()> {
    let replica = Arc::new(Replica::new(host.clone(), settings));
    let ((entrance, shut), closing) = (Entrance::new(listener)?, CancellationToken::new());
    let routes = Router::new()
        .route("/metrics", get(show_metrics))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(readiness))
        .layer(map_request(entrance::note_request))
        // It notes its requests itself, since a layer costs each of them a microsecond or two.
        .route("/mcp", any(admission::admit))
        .with_state(replica.clone())
        .into_make_service_with_connect_info::<Newcomer>();
    let mut serving = tokio::spawn(
        axum::serve(entrance, routes)
            .with_graceful_shutdown(closing.clone().cancelled_owned())
            .into_future(),
    );
    let (starting, started) = (host.clone(), replica.started.clone());
    tokio::spawn(async move {
        if starting.plugins(Verify::None).await.is_ok() {
            started.cancel();
        }
    });

    stop.await;
    replica.stopping.cancel();
    shut.await;
    closing.cancel();
    host.close_after(async { _ = (&mut serving).await }).await;
    if !serving.is_finished() {
        let _ = tokio::time::timeout(LAST_WRITES, serving).await;
    }
    Ok(())
}

async fn readiness(State(replica): State<Arc<Replica>>) -> impl IntoResponse {
    match (replica.started.is_cancelled(), replica.stopping.is_cancelled()) {
        (_, true) => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
        (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "starting\n"),
        _ => (StatusCode::OK, "ready\n"),
    }
}

async fn show_metrics(State(replica): State<Arc<Replica>>, headers: HeaderMap) -> Response {
    if let Some(refusal) = replica.refuse_if_foreign(&headers) {
        return refusal;
    }
    let in_flight = replica.max_in_flight - replica.room.available_permits();
    ([(header::CONTENT_TYPE, metrics::MEDIA_TYPE)], replica.metrics.render(in_flight))
        .into_response()
}
