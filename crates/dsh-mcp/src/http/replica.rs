//! What the routes share.

use std::sync::Arc;

use dsh_host::Host;
use dsh_http::Access;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::metrics::Metrics;
use crate::server::Server;

pub struct Settings {
    pub access: Access,
    pub max_in_flight: usize,
    pub metrics: Arc<Metrics>,
}

pub(super) struct Replica {
    pub server: Server,
    pub settings: Settings,
    pub service: StreamableHttpService<Server, NeverSessionManager>,
    pub room: Arc<Semaphore>,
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
        let server = Server::new(host, stopping.clone(), true);
        let handler = server.clone();
        let service =
            StreamableHttpService::new(move || Ok(handler.clone()), Arc::default(), config);
        let room = Arc::new(Semaphore::new(settings.max_in_flight));
        Self { server, settings, service, room, started: CancellationToken::new(), stopping }
    }
}
