//! Streamable HTTP. It keeps no sessions, so any replica can answer any request.

mod admission;
mod entrance;
mod metrics;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::middleware::{from_fn_with_state, map_request};
use axum::response::IntoResponse;
use axum::routing::{any, get};
use dsh_host::{Host, Verify};
use dsh_http::Access;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use crate::server::Server;
use entrance::{Entrance, Newcomer};

pub use metrics::{CallLine, Metrics};

/// How long clients get to take their last answers.
const LAST_WRITES: Duration = Duration::from_secs(1);

pub struct Settings {
    pub access: Access,
    pub max_in_flight: usize,
    pub metrics: Arc<Metrics>,
}

struct Replica {
    host: Host,
    settings: Settings,
    service: StreamableHttpService<Server, NeverSessionManager>,
    room: Arc<Semaphore>,
    /// Fires once every plugin has had its first try at loading.
    started: CancellationToken,
    stopping: CancellationToken,
}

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
        .route("/mcp", any(admission::admit))
        .route("/metrics", get(show_metrics))
        .layer(from_fn_with_state(replica.clone(), admission::check_site))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(readiness))
        .layer(map_request(entrance::note_request))
        .with_state(replica.clone())
        .into_make_service_with_connect_info::<Newcomer>();
    let mut serving = tokio::spawn(
        axum::serve(entrance, routes)
            .with_graceful_shutdown(closing.clone().cancelled_owned())
            .into_future(),
    );
    let starting = replica.clone();
    tokio::spawn(async move {
        if starting.host.plugins(Verify::None).await.is_ok() {
            starting.started.cancel();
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

impl Replica {
    fn new(host: Host, settings: Settings) -> Self {
        let stopping = CancellationToken::new();
        // `admission` has checked the site and the size.
        let config = StreamableHttpServerConfig::default()
            .with_legacy_session_mode(false)
            .with_json_response(true)
            .disable_allowed_hosts()
            .with_max_request_body_bytes(usize::MAX);
        let server = Server::new(host.clone(), stopping.clone(), Some(settings.metrics.clone()));
        let service =
            StreamableHttpService::new(move || Ok(server.clone()), Arc::default(), config);
        let room = Arc::new(Semaphore::new(settings.max_in_flight));
        Self { host, settings, service, room, started: CancellationToken::new(), stopping }
    }
}

async fn readiness(State(replica): State<Arc<Replica>>) -> impl IntoResponse {
    match (replica.started.is_cancelled(), replica.stopping.is_cancelled()) {
        (_, true) => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
        (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "starting\n"),
        _ => (StatusCode::OK, "ready\n"),
    }
}

async fn show_metrics(State(replica): State<Arc<Replica>>) -> impl IntoResponse {
    let in_flight = replica.settings.max_in_flight - replica.room.available_permits();
    ([(header::CONTENT_TYPE, metrics::MEDIA_TYPE)], replica.settings.metrics.render(in_flight))
}
