//! What the routes share.

use std::sync::Arc;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use dsh_host::{Account, Host};
use dsh_http::Access;
use rmcp::ErrorData;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

use super::metrics::Metrics;
use super::sessions::Sessions;
use crate::envelope::refusal;
use crate::server::Server;

pub struct Settings {
    pub access: Access,
    pub max_in_flight: usize,
    pub metrics: Arc<Metrics>,
}

/// One of the requests that may be in flight.
pub(super) type Place = Arc<OwnedSemaphorePermit>;

pub(super) struct Replica {
    pub server: Server,
    pub settings: Settings,
    pub sessions: Sessions,
    pub service: StreamableHttpService<Server, NeverSessionManager>,
    pub room: Arc<Semaphore>,
    /// Counts the requests of all clients together, since nothing tells one from another.
    pub arrivals: Account,
    /// Fires once every plugin has had its first try at loading.
    pub started: CancellationToken,
    pub stopping: CancellationToken,
}

impl Replica {
    pub fn new(host: Host, settings: Settings) -> Self {
        let stopping = CancellationToken::new();
        // `admission` has checked the site and the size.
        let config = StreamableHttpServerConfig::default()
            .with_legacy_session_mode(false)
            .with_json_response(true)
            .disable_allowed_hosts()
            .with_max_request_body_bytes(usize::MAX);
        let arrivals = host.budget().open_account();
        let server = Server::new(host, stopping.clone(), true);
        let handler = server.clone();
        let service =
            StreamableHttpService::new(move || Ok(handler.clone()), Arc::default(), config);
        let room = Arc::new(Semaphore::new(settings.max_in_flight));
        let (sessions, started) = (Sessions::default(), CancellationToken::new());
        Self { server, settings, sessions, service, room, arrivals, started, stopping }
    }

    pub fn take_place(&self) -> Result<Place, String> {
        let limit = self.settings.max_in_flight;
        let place = self.room.clone().try_acquire_owned().map(Arc::new);
        place.map_err(|_| format!("the limit of {limit} requests in flight is reached"))
    }

    pub fn refuse(&self, status: StatusCode, cause: &str) -> impl IntoResponse + use<> {
        self.settings.metrics.count_refusal(status.as_u16());
        (status, Json(refusal((), ErrorData::invalid_request(cause.to_owned(), None))))
    }

    pub fn refuse_for_now(&self, cause: &str) -> Response {
        let refusal = self.refuse(StatusCode::SERVICE_UNAVAILABLE, cause);
        ([(header::RETRY_AFTER, "1")], refusal).into_response()
    }
}
