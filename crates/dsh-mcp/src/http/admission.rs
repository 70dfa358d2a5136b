//! What a request must pass before MCP sees it. A refusal here means that nothing has run.

use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use dsh_http::{Unread, read_body};
use dsh_tool::json::{SMALL, size};

use super::entrance::{Newcomer, note_request};
use super::post;
use super::replica::Replica;
use super::sessions::Named;
use crate::session::Visit;

pub(super) async fn admit(
    State(replica): State<Arc<Replica>>,
    newcomer: ConnectInfo<Newcomer>,
    request: Request,
) -> Response {
    let request = note_request(newcomer, request).await;
    if let Some(refusal) = replica.refuse_if_foreign(request.headers()) {
        return refusal;
    }
    let Some(tenant) = replica.tenant_of(bearer(request.headers()).unwrap_or_default()) else {
        let refusal =
            replica.refuse(StatusCode::UNAUTHORIZED, "the bearer token is missing or wrong");
        return ([(header::WWW_AUTHENTICATE, "Bearer")], refusal).into_response();
    };
    let visit = match tenant.sessions.named_in(request.headers(), &tenant.server) {
        Named::Ended => {
            return replica.refuse(StatusCode::NOT_FOUND, "the session has ended").into_response();
        }
        Named::Open(session) => Some(Visit { session, has_stream: true }),
        Named::None => None,
    };
    if let Some(response) =
        tenant.sessions.answer(&tenant.server, request.method(), request.headers())
    {
        return response;
    }
    let place = match replica.take_place() {
        Ok(place) => place,
        Err(cause) => return replica.refuse_for_now(&cause),
    };
    let ((mut parts, body), limit) = (request.into_parts(), tenant.server.max_message());
    // The places bound the small ones, so those never wait behind a large one.
    let arrivals = &replica.arrivals;
    let room = |bytes| async move {
        if bytes <= SMALL { arrivals.force(bytes) } else { arrivals.take(bytes).await }
    };
    let (body, charge) = match read_body(body, limit, room).await {
        Ok(read) => read,
        Err(Unread::TooLarge) => {
            let message = format!("a message may not exceed {}", size(limit));
            return replica.refuse(StatusCode::PAYLOAD_TOO_LARGE, &message).into_response();
        }
        Err(Unread::TooSlow) => {
            let message = "the body came too slowly";
            return replica.refuse(StatusCode::REQUEST_TIMEOUT, message).into_response();
        }
        Err(Unread::NoRoom) => return replica.refuse_for_now(&replica.arrivals.refusal().message),
    };
    // rmcp wants both types by name.
    if accepts_anything(&parts.headers) {
        let both = HeaderValue::from_static("application/json, text/event-stream");
        parts.headers.insert(header::ACCEPT, both);
    }
    if let Some(visit) = visit {
        parts.extensions.insert(visit);
    }
    post::answer(&replica, &tenant, parts, body, charge, place).await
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
