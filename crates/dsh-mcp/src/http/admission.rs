//! What a request must pass before MCP sees it. A refusal here means that nothing has run.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use dsh_tool::json::size;
use rmcp::model::ErrorCode;
use serde_json::json;
use tokio::time::timeout;

use super::replica::Replica;

/// A client that sends its body slowly holds one of the places meanwhile.
const BODY_TIME: Duration = Duration::from_secs(30);

pub(super) async fn check_site(
    State(replica): State<Arc<Replica>>,
    request: Request,
    next: Next,
) -> Response {
    match replica.settings.access.check_site(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(foreign) => replica.refuse(StatusCode::FORBIDDEN, &foreign.message).into_response(),
    }
}

pub(super) async fn admit(State(replica): State<Arc<Replica>>, request: Request) -> Response {
    if !replica.settings.access.is_token(bearer(request.headers()).unwrap_or_default()) {
        let refusal =
            replica.refuse(StatusCode::UNAUTHORIZED, "the bearer token is missing or wrong");
        return ([(header::WWW_AUTHENTICATE, "Bearer")], refusal).into_response();
    }
    let Ok(place) = replica.room.clone().try_acquire_owned() else {
        let message = format!(
            "the limit of {} requests in flight is reached",
            replica.settings.max_in_flight
        );
        return (
            [(header::RETRY_AFTER, "1")],
            replica.refuse(StatusCode::SERVICE_UNAVAILABLE, &message),
        )
            .into_response();
    };
    let ((mut parts, body), limit) = (request.into_parts(), replica.server.max_message());
    let fits = body.size_hint().lower() <= limit as u64;
    let body = match timeout(BODY_TIME, async {
        if fits { to_bytes(body, limit).await.ok() } else { None }
    })
    .await
    {
        Ok(Some(body)) => body,
        Ok(None) => {
            let message = format!("a message may not exceed {}", size(limit));
            return replica.refuse(StatusCode::PAYLOAD_TOO_LARGE, &message).into_response();
        }
        Err(_) => {
            return replica
                .refuse(StatusCode::REQUEST_TIMEOUT, "the body came too slowly")
                .into_response();
        }
    };
    // rmcp wants both types by name.
    if accepts_anything(&parts.headers) {
        let both = HeaderValue::from_static("application/json, text/event-stream");
        parts.headers.insert(header::ACCEPT, both);
    }
    // rmcp hands the parts to the handler, so the place is held for as long as that runs.
    parts.extensions.insert(Arc::new(place));
    replica.service.handle(Request::from_parts(parts, Body::from(body))).await.into_response()
}

fn accepts_anything(headers: &HeaderMap) -> bool {
    headers
        .get(header::ACCEPT)
        .is_none_or(|types| types.to_str().is_ok_and(|it| it.contains("*/*")))
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

impl Replica {
    fn refuse(&self, status: StatusCode, message: &str) -> impl IntoResponse + use<> {
        self.settings.metrics.count_refusal(status.as_u16());
        let error = json!({ "code": ErrorCode::INVALID_REQUEST, "message": message });
        (status, Json(json!({ "jsonrpc": "2.0", "id": null, "error": error })))
    }
}
