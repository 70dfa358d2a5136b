//! From an admitted request's body to its response, by way of rmcp.

use std::sync::Arc;

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::http::request::Parts;
use axum::http::{Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use dsh_host::{Arguments, Charge};
use dsh_tool::json::SMALL;
use futures_util::StreamExt;
use futures_util::future::join_all;
use rmcp::ErrorData;
use rmcp::model::ProtocolVersion;
use serde_json::Value;

use super::replica::{Place, Replica};
use super::tenants::Tenant;
use super::{delivery, mirror, sessions};
use crate::envelope::{self, Opened, Parted, refusal};
use crate::exchange::Exchange;
use crate::pieces::Pieces;
use crate::session::Visit;

const JSON: &str = "application/json";

/// What rmcp has answered, before it is completed.
struct Handled {
    response: Response,
    exchange: Exchange,
    /// Both last until the response has been written.
    held: (Place, Arc<Charge>),
}

pub(super) async fn answer(
    replica: &Replica,
    tenant: &Tenant,
    mut parts: Parts,
    body: Vec<u8>,
    charge: Charge,
    place: Place,
) -> Response {
    // That revision had no such header.
    let revision = parts.headers.get("mcp-protocol-version");
    let takes_batches = revision.is_none_or(|it| it == ProtocolVersion::V_2025_03_26.as_str());
    match envelope::open(body, takes_batches).await {
        Ok(Opened::One(message)) if let Some(response) = response_in(&parts, &message) => {
            if tenant.server.answers.deliver(response) {
                return StatusCode::ACCEPTED.into_response();
            }
            let cause = "that answers no request of this replica: it may be another's";
            replica.refuse(StatusCode::CONFLICT, cause).into_response()
        }
        Ok(Opened::One(message)) => {
            match handle(replica, tenant, parts, message, charge, place).await {
                Ok(handled) => respond(handled).await,
                Err(cause) => replica.refuse_for_now(&cause),
            }
        }
        Ok(Opened::Batch(messages)) => {
            // Each takes a place of its own.
            drop(place);
            if let Some(visit) = parts.extensions.get_mut::<Visit>() {
                visit.has_stream = false;
            }
            let charges: Vec<_> =
                messages.iter().map(|it| replica.arrivals.force(it.len())).collect();
            drop(charge);
            let answer = |(message, charge)| {
                answer_in_batch(replica, tenant, parts.clone(), message, charge)
            };
            let replies = join_all(messages.into_iter().zip(charges).map(answer)).await;
            match Pieces::array(replies.into_iter().flatten()) {
                Some(array) => {
                    ([(header::CONTENT_TYPE, JSON)], delivery::body(array)).into_response()
                }
                None => StatusCode::ACCEPTED.into_response(),
            }
        }
        Err(refusal) => (StatusCode::BAD_REQUEST, Json(refusal)).into_response(),
    }
}

/// The message, if it answers a request that was sent in a session.
fn response_in(parts: &Parts, message: &Parted) -> Option<Value> {
    parts.extensions.get::<Visit>()?;
    let message: Value = serde_json::from_slice(&message.envelope).ok()?;
    (message.get("result").or(message.get("error")).is_some()).then_some(message)
}

/// Fails, with nothing run, if the budget has no room for the trees.
async fn handle(
    replica: &Replica,
    tenant: &Tenant,
    mut parts: Parts,
    Parted { envelope, arguments }: Parted,
    charge: Charge,
    place: Place,
) -> Result<Handled, String> {
    let tree_bytes = envelope::tree_bytes(&envelope);
    let args = arguments.map(|text| Arguments { text, charge });
    let (envelope, args) = mirror::show_mirrored(&tenant.server.host, &parts, envelope, args).await;
    let trees = match tree_bytes + envelope.len() {
        bytes @ ..=SMALL => replica.arrivals.force(bytes),
        bytes => replica.arrivals.try_take(bytes).map_err(|refusal| refusal.message)?,
    };
    let (exchange, held) = (Exchange::new(args), (place, Arc::new(trees)));
    // rmcp hands the parts to the handler, so these are held for as long as that runs.
    parts.extensions.insert(exchange.clone());
    parts.extensions.insert(held.clone());
    let response = tenant.service.handle(Request::from_parts(parts, Body::from(envelope))).await;
    Ok(Handled { response: response.into_response(), exchange, held })
}

async fn respond(Handled { response, exchange, held }: Handled) -> Response {
    let (mut head, body) = response.into_parts();
    if let Some(id) = exchange.take_session_id() {
        head.headers.insert(sessions::HEADER, id.parse().expect("an id is plain"));
    }
    let complete = move |written: &[u8]| {
        let mut pieces = exchange.complete(&String::from_utf8_lossy(written));
        pieces.hold(held.clone());
        delivery::body(pieces)
    };
    if head.headers.get(header::CONTENT_TYPE).is_none_or(|it| it != "text/event-stream") {
        let written = to_bytes(body, usize::MAX).await.unwrap_or_default();
        return Response::from_parts(head, complete(&written));
    }
    // rmcp gives each event whole.
    let events = body.into_data_stream();
    let events =
        events.flat_map(move |event| complete(&event.unwrap_or_default()).into_data_stream());
    Response::from_parts(head, Body::from_stream(events))
}

/// Gives `None` for a notification.
async fn answer_in_batch(
    replica: &Replica,
    tenant: &Tenant,
    parts: Parts,
    message: Vec<u8>,
    charge: Charge,
) -> Option<Pieces> {
    let mut message = match envelope::open_one(message).await {
        Ok(message) => message,
        Err(refusal) => return Some(Pieces::of(&refusal)),
    };
    let id = without_progress(&mut message.envelope);
    let refuse = |cause| Some(Pieces::of(&refusal(&id, ErrorData::invalid_request(cause, None))));
    let handled =
        async { handle(replica, tenant, parts, message, charge, replica.take_place()?).await };
    let Handled { response, exchange, held } = match handled.await {
        Ok(handled) => handled,
        Err(cause) => return refuse(cause),
    };
    match (response.status(), response.headers().get(header::CONTENT_TYPE)) {
        (StatusCode::ACCEPTED, _) => None,
        (_, Some(kind)) if kind == JSON => {
            let written = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
            let mut reply = exchange.complete(&String::from_utf8_lossy(&written));
            reply.hold(held);
            Some(reply)
        }
        (status, _) => refuse(format!("it has no reply that fits a batch ({status})")),
    }
}

/// A batch gets one array, which has no place for progress. Gives the message's id.
fn without_progress(envelope: &mut Vec<u8>) -> Value {
    let Ok(mut message) = serde_json::from_slice::<Value>(envelope) else { return Value::Null };
    if let Some(Value::Object(meta)) = message.pointer_mut("/params/_meta") {
        meta.shift_remove("progressToken");
        *envelope = message.to_string().into();
    }
    Some(&message["id"]).filter(|id| id.is_string() || id.is_number()).cloned().into()
}
