//! One POST to a server, and its reply. rmcp's own would leave no way to [`verbatim`].

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use dsh_tool::json::size;
use futures_util::future::ready;
use futures_util::stream::{self, StreamExt, TryStreamExt};
use reqwest::header::{ACCEPT, CONTENT_TYPE, HeaderMap, HeaderValue, WWW_AUTHENTICATE};
use reqwest::redirect::Policy;
use reqwest::{Client, RequestBuilder, Response, StatusCode};
use rmcp::model::{
    ClientJsonRpcMessage, GetExtensions, JsonRpcMessage, RequestId, ServerJsonRpcMessage,
};
use rmcp::transport::common::client_side_sse::BoxedSseResponse;
use rmcp::transport::streamable_http_client::{
    HttpStatusError, StreamableHttpPostResponse as Answer,
};
use sse_stream::{Sse, SseStream};

use crate::bearer::{Bearer, Denial, Error, Headers};
use crate::verbatim::{self, ForCall};

const SESSION: &str = "mcp-session-id";
const MAX_REDIRECTS: usize = 5;

/// Another origin must not get the headers and their secrets, and another status would turn the
/// POST into a GET.
pub(crate) fn redirects() -> Policy {
    Policy::custom(|attempt| {
        let keeps_body = matches!(attempt.status().as_u16(), 307 | 308);
        let stays = attempt.previous().iter().all(|url| url.origin() == attempt.url().origin());
        match keeps_body && stays && attempt.previous().len() <= MAX_REDIRECTS {
            true => attempt.follow(),
            false => attempt.stop(),
        }
    })
}

/// `limit` is for each message of the reply.
pub(crate) async fn post(
    client: &Client,
    bearer: &Bearer,
    url: &str,
    message: ClientJsonRpcMessage,
    session: Option<&str>,
    given: &Headers,
    limit: usize,
) -> Result<Answer, Error> {
    let mut headers = HeaderMap::from_iter(given.clone());
    headers.insert(ACCEPT, HeaderValue::from_static("application/json, text/event-stream"));
    headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    if let Some(session) = session {
        headers.insert(SESSION, session.parse().map_err(io::Error::other)?);
    }
    let request = client.post(url).headers(headers).body(verbatim::write(&message)?);
    let awaited = message.into_request().map(|(it, id)| (id, it.extensions().get().copied()));
    let send = |token: Option<String>| {
        let request = request.try_clone().ok_or_else(|| io::Error::other("its URL is malformed"));
        async move {
            let request = token.into_iter().fold(request?, RequestBuilder::bearer_auth);
            Ok(request.send().await?)
        }
    };
    let response = bearer.send(url, given, send, denial_in).await?;
    let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
    let new_session = header(SESSION).map(str::to_owned);
    let media_type = header(CONTENT_TYPE.as_str()).unwrap_or_default().to_ascii_lowercase();
    match (response.status(), awaited) {
        (StatusCode::NOT_FOUND, _) if session.is_some() => Err(Error::SessionExpired),
        (status, _) if !status.is_success() => refusal(response, limit).await,
        (StatusCode::ACCEPTED | StatusCode::NO_CONTENT, _) | (_, None) => Ok(Answer::Accepted),
        (_, Some((id, call))) if media_type.starts_with("text/event-stream") => {
            Ok(Answer::Sse(events(response, id, call, limit), new_session))
        }
        (_, Some(_)) => {
            let body = body(response, limit).await?;
            let reply = verbatim::read(&body).map_err(|error| unexpected(error, &body))?;
            Ok(Answer::Json(reply, new_session))
        }
    }
}

fn denial_in(answer: &Result<Response, Error>) -> Option<Denial> {
    let response = answer.as_ref().ok()?;
    let header = || {
        let all = response.headers().get_all(WWW_AUTHENTICATE).iter();
        Vec::from_iter(all.map(|value| String::from_utf8_lossy(value.as_bytes()))).join(", ")
    };
    match response.status() {
        StatusCode::UNAUTHORIZED => Some(Denial::Unauthorized(header())),
        StatusCode::FORBIDDEN => Some(Denial::Forbidden(header())),
        _ => None,
    }
}

async fn refusal(response: Response, limit: usize) -> Result<Answer, Error> {
    let status = response.status();
    if status.is_redirection() {
        let why = "dsh follows only a 307 or 308 within the same origin, so give the final URL";
        return Err(io::Error::other(format!("HTTP {status}: {why}")).into());
    }
    let is_forbidden = matches!(status, StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN);
    if is_forbidden && response.headers().contains_key(WWW_AUTHENTICATE) {
        let why = "it wants credentials, which go in the manifest's `mcp.headers`";
        return Err(io::Error::other(format!("HTTP {status}: {why}")).into());
    }
    let is_busy = status == StatusCode::TOO_MANY_REQUESTS;
    let body = body(response, limit).await.unwrap_or_default();
    match verbatim::read(&body) {
        Ok(reply @ JsonRpcMessage::Error(_)) if !is_forbidden && !is_busy => {
            Ok(Answer::Json(reply, None))
        }
        _ if is_busy || status.is_server_error() => {
            Err(HttpStatusError::new(status.as_u16(), None).into())
        }
        _ => Err(unexpected(format_args!("HTTP {status}"), &body)),
    }
}

fn unexpected(what: impl std::fmt::Display, body: &[u8]) -> Error {
    let text = format!("{what}: {:.2000}", String::from_utf8_lossy(body));
    Error::UnexpectedServerResponse(text.into())
}

async fn body(mut response: Response, limit: usize) -> Result<Vec<u8>, Error> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > limit {
            return Err(Error::ResponseBodyTooLarge { max_size: limit });
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}

/// The stream that answers the request `id`.
fn events(
    response: Response,
    id: RequestId,
    call: Option<ForCall>,
    limit: usize,
) -> BoxedSseResponse {
    // How much has come since the last whole event.
    let pending = Arc::new(AtomicUsize::new(0));
    let (counted, cleared) = (pending.clone(), pending.clone());
    let bytes = response.bytes_stream().map_err(reqwest::Error::without_url);
    let bytes = bytes.try_take_while(move |chunk| {
        ready(Ok(counted.fetch_add(chunk.len(), Ordering::Relaxed) + chunk.len() <= limit))
    });
    let events = SseStream::from_bytes_stream(bytes).map_ok(move |event| {
        cleared.store(0, Ordering::Relaxed);
        reread(event, call)
    });
    let excess = stream::once(async move {
        let reply = verbatim::unreadable(id, format!("it is past the limit of {}", size(limit)));
        (pending.load(Ordering::Relaxed) > limit).then(|| Ok(carrying(Sse::default(), &reply)))
    });
    events.chain(excess.filter_map(ready)).boxed()
}

/// rmcp reads an event's message itself, so it is given the text of what [`verbatim`] has read.
pub(crate) fn reread(event: Sse, call: Option<ForCall>) -> Sse {
    let read = event.data.as_ref().map(|data| verbatim::read(data.as_bytes()));
    let Some(Ok(mut message)) = read else { return event };
    if let Some(call) = call {
        verbatim::tie(&mut message, call);
    }
    carrying(event, &message)
}

fn carrying(event: Sse, message: &ServerJsonRpcMessage) -> Sse {
    Sse { data: serde_json::to_string(message).ok(), ..event }
}
