//! What the routes share.

use std::sync::Arc;

use axum::Json;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use dsh_host::{Account, Host};
use dsh_http::Access;
use rmcp::ErrorData;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

use super::metrics::Metrics;
use super::tenants::{Show, Tenant, Tenants};
use crate::envelope::refusal;

pub struct Settings {
    pub access: Access,
    pub max_in_flight: usize,
    pub metrics: Arc<Metrics>,
    pub show: Show,
}

/// One of the requests that may be in flight.
pub(super) type Place = Arc<OwnedSemaphorePermit>;

pub(super) struct Replica {
    pub access: Access,
    pub max_in_flight: usize,
    pub metrics: Arc<Metrics>,
    tenants: Arc<Tenants>,
    pub room: Arc<Semaphore>,
    /// Counts the requests of all clients together.
    pub arrivals: Account,
    /// Fires once every plugin has had its first try at loading.
    pub started: CancellationToken,
    pub stopping: CancellationToken,
}

impl Replica {
    pub fn new(host: Host, Settings { access, max_in_flight, metrics, show }: Settings) -> Self {
        let (started, stopping) = (CancellationToken::new(), CancellationToken::new());
        let (room, arrivals) = (Semaphore::new(max_in_flight).into(), host.budget().open_account());
        let tenants = Tenants::new(host, show, &access, stopping.clone());
        Self { access, max_in_flight, metrics, tenants, room, arrivals, started, stopping }
    }

    /// Gives `None` for a token that opens nothing.
    pub fn tenant_of(&self, token: &str) -> Option<Arc<Tenant>> {
        let common = || self.access.is_token(token).then(|| self.tenants.common.clone());
        self.tenants.holding(token).or_else(common)
    }

    pub fn take_place(&self) -> Result<Place, String> {
        let limit = self.max_in_flight;
        let place = self.room.clone().try_acquire_owned().map(Arc::new);
        place.map_err(|_| format!("the limit of {limit} requests in flight is reached"))
    }

    pub fn refuse(&self, status: StatusCode, cause: &str) -> impl IntoResponse + use<> {
        self.metrics.count_refusal(status.as_u16());
        (status, Json(refusal((), ErrorData::invalid_request(cause.to_owned(), None))))
    }

    pub fn refuse_if_foreign(&self, headers: &HeaderMap) -> Option<Response> {
        let foreign = self.access.check_site(headers).err()?;
        Some(self.refuse(StatusCode::FORBIDDEN, &foreign.message).into_response())
    }

    pub fn refuse_for_now(&self, cause: &str) -> Response {
        let refusal = self.refuse(StatusCode::SERVICE_UNAVAILABLE, cause);
        ([(header::RETRY_AFTER, "1")], refusal).into_response()
    }
}
