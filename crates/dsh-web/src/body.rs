//! JSON in and out. A body may be many megabytes, so it counts against the host's budget, and is read
//! and written off the host's thread.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Query, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use dsh_diagnostic::Diagnostic;
use dsh_host::{Charge, Encoded};
use dsh_http::{Unread, read_body};
use dsh_os::off_thread;
use dsh_tool::json::{Census, SMALL, size};
use futures_util::FutureExt;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::App;
use crate::error::{Error, Result};

const MAX_BYTES: usize = 64 << 20;

/// A body as it came.
pub(crate) struct Received(pub Vec<u8>, pub Charge);

/// A JSON body, refused in the same form as everything else.
pub(crate) struct Body<T>(pub T, pub Charge);

/// A query, refused in that form too.
pub(crate) struct Asked<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Asked<T> {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self> {
        let query = Query::try_from_uri(&request.uri);
        Ok(Self(query.map_err(|refusal| Diagnostic::new(refusal.body_text()))?.0))
    }
}

impl FromRequest<Arc<App>> for Received {
    type Rejection = Error;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let served = app.served();
        // In an account of its own, a small one never waits behind the large.
        let (own, shared) = (served.host.budget().open_account(), &served.arrivals);
        let room = |bytes| if bytes <= SMALL { &own } else { shared }.take(bytes);
        let (status, cause) = match read_body(request.into_body(), MAX_BYTES, room).await {
            Ok((bytes, charge)) => return Ok(Self(bytes, charge)),
            Err(Unread::TooLarge) => (
                StatusCode::PAYLOAD_TOO_LARGE,
                format!("a body may not exceed {}", size(MAX_BYTES)),
            ),
            Err(Unread::TooSlow) => {
                (StatusCode::REQUEST_TIMEOUT, "the body came too slowly".into())
            }
            Err(Unread::NoRoom) => return Err(shared.refusal().into()),
        };
        Err(Error::new(status, Diagnostic::new(cause)))
    }
}

impl<T: DeserializeOwned + Send + 'static> FromRequest<Arc<App>> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let (head, body) = request.into_parts();
        let Received(bytes, mut charge) =
            Received::from_request(Request::from_parts(head.clone(), body), app).await?;
        off_thread(move || {
            charge.resize(bytes.len() + Census::of(&bytes).tree_bytes)?;
            let mut whole = Request::from_parts(head, bytes.into());
            DefaultBodyLimit::disable().apply(&mut whole);
            let parsed = Json::from_request(whole, &());
            match parsed.now_or_never().expect("a body in memory is never waited for") {
                Ok(Json(body)) => Ok(Self(body, charge)),
                Err(refusal) => {
                    Err(Error::new(refusal.status(), Diagnostic::new(refusal.body_text())))
                }
            }
        })
        .await
    }
}

/// The JSON of what `make` gives. Few are made at once, since one counts only when it is written.
pub(crate) async fn respond<T: Serialize>(
    app: &App,
    make: impl FnOnce() -> T + Send + 'static,
) -> Result<Response> {
    let _turn = app.responding.acquire().await;
    let account = app.host().budget().open_account();
    let text = off_thread(|| serde_json::to_string(&make()).expect("it serializes")).await;
    Ok(deliver(account.try_hold(text)?))
}

/// It counts until the client has read it.
pub(crate) fn deliver(json: Encoded) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], Bytes::from_owner(json)).into_response()
}
