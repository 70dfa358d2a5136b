//! A server at a URL. Unlike rmcp's client alone, this notices a lost session whatever status
//! tells of it, and keeps the URL out of errors.

use std::io;
use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt};
use parking_lot::Mutex;
use reqwest::StatusCode;
use rmcp::model::{ClientJsonRpcMessage, ErrorCode, JsonRpcMessage, PingRequest, RequestId};
use rmcp::transport::common::client_side_sse::BoxedSseResponse;
use rmcp::transport::streamable_http_client::{
    StreamableHttpClient, StreamableHttpPostResponse as Answer,
};
use serde_json::Value;

use crate::bearer::{Denial, Error, Headers};
use crate::bridge::Bridge;
use crate::post;

#[derive(Clone)]
pub(crate) struct Remote {
    pub bridge: Arc<Bridge>,
    pub client: reqwest::Client,
    pub max_message: usize,
    /// The last session that the server turned out not to know.
    pub lost: Arc<Mutex<Option<Arc<str>>>>,
}

impl StreamableHttpClient for Remote {
    type Error = reqwest::Error;

    /// On `SessionExpired`, rmcp opens a new session and sends the message again. So that is only
    /// for one which has not been sent.
    async fn post_message(
        &self,
        uri: Arc<str>,
        message: ClientJsonRpcMessage,
        session: Option<Arc<str>>,
        _: Option<String>,
        headers: Headers,
    ) -> Result<Answer, Error> {
        if session.is_some() && session == *self.lost.lock() {
            return Err(Error::SessionExpired);
        }
        let post = async |message| {
            let (bearer, session, limit) =
                (&self.bridge.bearer, session.as_deref(), self.max_message);
            let answer = post::post(&self.client, bearer, &uri, message, session, &headers, limit);
            answer.await.map_err(|error| without_url(error, &uri))
        };
        let JsonRpcMessage::Request(request) = &message else { return post(message).await };
        let id = request.id.clone();
        let mut answer = post(message).await;
        // It is the session that is refused, and not this one request, if a ping fares the same.
        if let Some(refusal) = refusal_in(&answer).filter(|_| session.is_some()) {
            let id = RequestId::String(format!("ping-{id}").into());
            let pong = post(JsonRpcMessage::request(PingRequest::default().into(), id)).await;
            if refusal_in(&pong) == Some(refusal) {
                self.lost.lock().clone_from(&session);
                self.bridge.changes.note();
                let cause = format!("it refuses the session: {}", without_query(refusal, &uri));
                return Err(io::Error::other(cause).into());
            }
        }
        // With no id or another, the error would leave its request waiting.
        if let Ok(Answer::Json(JsonRpcMessage::Error(reply), _)) = &mut answer {
            reply.id = Some(id);
            reply.error.message = without_query(&reply.error.message, &uri).into();
            if let Some(Value::String(details)) = &mut reply.error.data {
                *details = without_query(details, &uri);
                // rmcp reads from this one which revision to try next.
                if reply.error.code == ErrorCode::UNSUPPORTED_PROTOCOL_VERSION {
                    reply.error.data = serde_json::from_str(details).ok();
                }
            }
        }
        answer
    }

    async fn get_stream(
        &self,
        uri: Arc<str>,
        session: Option<Arc<str>>,
        last_event: Option<String>,
        _: Option<String>,
        headers: Headers,
    ) -> Result<BoxedSseResponse, Error> {
        let (resumes, limit) = (last_event.is_some(), self.max_message);
        let get = |token| {
            let (uri, session, event) = (uri.clone(), session.clone(), last_event.clone());
            let headers = headers.clone();
            self.client
                .get_stream_with_max_sse_event_size(uri, session, event, token, headers, limit)
        };
        match self.bridge.bearer.send(&uri, &headers, get, denial_in).await {
            // rmcp would ask for ever, and a call may be waiting on this stream.
            Err(Error::Client(error))
                if resumes && error.status() == Some(StatusCode::BAD_REQUEST) =>
            {
                Err(Error::SessionExpired)
            }
            stream => Ok(stream?.map_ok(|event| post::reread(event, None)).boxed()),
        }
    }

    async fn delete_session(
        &self,
        uri: Arc<str>,
        session: Arc<str>,
        _: Option<String>,
        headers: Headers,
    ) -> Result<(), Error> {
        let token = self.bridge.bearer.stored_token(&uri, &headers);
        self.client.delete_session(uri, session, token, headers).await
    }
}

fn denial_in(stream: &Result<BoxedSseResponse, Error>) -> Option<Denial> {
    match stream.as_ref().err()? {
        Error::AuthRequired(it) => Some(Denial::Unauthorized(it.www_authenticate_header.clone())),
        Error::InsufficientScope(it) => Some(Denial::Forbidden(it.www_authenticate_header.clone())),
        _ => None,
    }
}

fn refusal_in(answer: &Result<Answer, Error>) -> Option<&str> {
    match answer {
        Ok(Answer::Json(JsonRpcMessage::Error(reply), _)) => {
            (reply.error.code != ErrorCode::METHOD_NOT_FOUND).then_some(&reply.error.message)
        }
        Err(Error::UnexpectedServerResponse(text)) => Some(text),
        _ => None,
    }
}

fn without_url(error: Error, url: &str) -> Error {
    match error {
        // rmcp shows this one, URL and all, and hides its causes.
        Error::Client(error) => io::Error::other(dsh_http::cause(&error.without_url())).into(),
        Error::UnexpectedServerResponse(text) => {
            Error::UnexpectedServerResponse(without_query(&text, url).into())
        }
        error => error,
    }
}

/// A server's error may quote the request.
fn without_query(text: &str, url: &str) -> String {
    url.find('?').map_or_else(|| text.to_owned(), |start| text.replace(&url[start..], "?…"))
}
