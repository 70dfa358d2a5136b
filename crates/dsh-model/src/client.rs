//! Sends a request, with retries, and reads its stream within deadlines.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Result};
use dsh_os::off_thread;
use dsh_profile::Limits;
use dsh_tool::json::size;
use futures_util::StreamExt;
use parking_lot::Mutex;
use reqwest::Response;
use reqwest::header::{ACCEPT, CONTENT_TYPE};
use serde_json::Value;
use sse_stream::SseStream;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::chat::{Body, Draft};
use crate::provider::{Dialect, Provider};
use crate::refusal::{Failure, Refusal};
use crate::{ModelEvent, ModelObserver, Request};

const RETRIES: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(500);
/// A server that asks for a longer pause than this is reported instead.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
/// After the last of a reply, only its token counts are still to come.
const LAST_WAIT: Duration = Duration::from_secs(2);
const MAX_STREAM: usize = 256 << 20;
const MAX_WHOLE_BODY: usize = 16 << 20;

pub struct Client {
    pub provider: Provider,
    http: reqwest::Client,
    /// Starts as the provider's, and follows what the server turns out to take.
    dialect: Mutex<Dialect>,
}

impl Client {
    pub fn new(provider: Provider) -> Result<Self> {
        // A redirect could carry the conversation to a server that the user never named.
        let http = dsh_http::client(&provider.endpoint, reqwest::redirect::Policy::none())?;
        Ok(Self { http, dialect: Mutex::new(provider.dialect), provider })
    }

    /// Whatever has come is in `draft`, even if this fails or is dropped.
    pub async fn ask(
        &self,
        request: Request,
        limits: &Limits,
        draft: &mut Draft,
        observer: &ModelObserver<'_>,
    ) -> Result<()> {
        let (request, mut retries) = (Arc::new(request), 0);
        loop {
            observer(ModelEvent::Asking);
            let dialect = *self.dialect.lock();
            let (request, settings) = (request.clone(), self.provider.settings.clone());
            let body = off_thread(move || Body::new(&request, &settings, dialect)).await;
            let Err(failure) = self.attempt(body, dialect, limits, draft, observer).await else {
                return Ok(());
            };
            match failure {
                Failure::Dialect(cause, taken) if taken != dialect && !draft.is_shown() => {
                    if taken.images != dialect.images {
                        let cause = cause.context("the images are left out");
                        observer(ModelEvent::Retrying {
                            cause: &cause.message,
                            wait: Duration::ZERO,
                        });
                    }
                    *self.dialect.lock() = taken;
                }
                // Once text has been shown, starting over would show it twice.
                Failure::Passing(cause, asked) if retries < RETRIES && !draft.is_shown() => {
                    let wait = asked.unwrap_or_else(|| {
                        FIRST_PAUSE.mul_f64(f64::from(1 << retries) * (1.0 + fastrand::f64() / 4.0))
                    });
                    if wait > LONGEST_PAUSE {
                        return Err(
                            cause.hint(format!("it asks for a pause of {} s", wait.as_secs()))
                        );
                    }
                    observer(ModelEvent::Retrying { cause: &cause.message, wait });
                    sleep(wait).await;
                    retries += 1;
                }
                failure => return Err(failure.into_cause()),
            }
            *draft = Draft::default();
        }
    }

    async fn attempt(
        &self,
        Body { json, has_images }: Body,
        dialect: Dialect,
        limits: &Limits,
        draft: &mut Draft,
        observer: &ModelObserver<'_>,
    ) -> Result<(), Failure> {
        let deadline = Instant::now() + limits.model_wait();
        let response = timeout_at(deadline, self.send(json))
            .await
            .map_err(|_| self.silent(draft, limits))??;
        let (status, headers) = (response.status(), response.headers().clone());
        let kind =
            headers.get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
        let refusal = if status.is_success() && !kind.contains("json") && !kind.contains("html") {
            let stream = self.read_stream(response, deadline, limits, draft, observer).await?;
            let Some(refusal) = stream else { return Ok(()) };
            refusal
        } else {
            let body = timeout(limits.model_silence(), read_whole(response)).await;
            let body = body.unwrap_or_default();
            let whole: Value = serde_json::from_slice(&body).unwrap_or_default();
            if status.is_success() && whole["choices"].is_array() {
                draft.add(&whole, observer);
                return Ok(());
            }
            Refusal { status, headers, body }
        };
        Err(refusal.judge(&self.provider, dialect, has_images))
    }

    async fn send(&self, body: Vec<u8>) -> Result<Response, Failure> {
        let mut request = self.http.post(self.provider.endpoint.clone()).body(body);
        request =
            request.header(CONTENT_TYPE, "application/json").header(ACCEPT, "text/event-stream");
        if let Some((_, key)) = &self.provider.key {
            request = request.bearer_auth(key);
        }
        request.send().await.map_err(|error| {
            let cause = Diagnostic::new(format!(
                "cannot reach {}: {}",
                self.provider.site(),
                dsh_http::cause(&error)
            ))
            .hint("check the base URL, and that the server is running");
            if error.is_connect() || error.is_builder() {
                Failure::Final(cause)
            } else {
                Failure::Passing(cause, None)
            }
        })
    }

    /// Gives a refusal if the stream holds one.
    async fn read_stream(
        &self,
        response: Response,
        mut deadline: Instant,
        limits: &Limits,
        draft: &mut Draft,
        observer: &ModelObserver<'_>,
    ) -> Result<Option<Refusal>, Failure> {
        let mut received = 0;
        let bytes = response.bytes_stream().map(|chunk| {
            let chunk = chunk.map_err(io::Error::other)?;
            received += chunk.len();
            let too_long =
                || io::Error::other(format!("it passed the limit of {}", size(MAX_STREAM)));
            if received > MAX_STREAM { Err(too_long()) } else { Ok(chunk) }
        });
        let mut events = pin!(SseStream::from_bytes_stream(bytes));
        loop {
            let data = match timeout_at(deadline, events.next()).await {
                Ok(Some(Ok(event))) => event.data.unwrap_or_default(),
                _ if draft.is_finished => return Ok(None),
                Ok(Some(Err(error))) => return Err(self.broken(&dsh_http::cause(&error))),
                Ok(None) => return Err(self.broken("it ended before the reply did")),
                Err(_) => return Err(self.silent(draft, limits)),
            };
            let chunk: Value = match data.trim() {
                "" => continue,
                "[DONE]" => return Ok(None),
                data => serde_json::from_str(data)
                    .map_err(|error| self.broken(&format!("a chunk is not JSON: {error}")))?,
            };
            if !chunk["error"].is_null() {
                return Ok(Some(Refusal::in_stream(&chunk)));
            }
            let (size, was_finished) = (draft.size(), draft.is_finished);
            draft.add(&chunk, observer);
            // Comments and empty chunks show only that the connection is alive.
            if draft.size() > size {
                deadline = Instant::now() + limits.model_silence();
            } else if draft.is_finished && !was_finished {
                deadline = Instant::now() + LAST_WAIT;
            }
        }
    }

    fn broken(&self, how: &str) -> Failure {
        let (site, how) = (self.provider.site(), self.provider.redact(how));
        Failure::Passing(
            Diagnostic::new(format!("the stream from {site} failed: {how:.500}")).hint("try again"),
            None,
        )
    }

    fn silent(&self, draft: &Draft, limits: &Limits) -> Failure {
        let (limit, key) = match draft.size() > 0 {
            true => (limits.model_silence(), "modelSilenceMs"),
            false => (limits.model_wait(), "modelWaitMs"),
        };
        let cause = format!("{} sent nothing for {} ms", self.provider.site(), limit.as_millis());
        Failure::Final(
            Diagnostic::new(cause)
                .hint(format!("try again, or raise `limits.{key}` with `dsh profile set`")),
        )
    }
}

pub(crate) async fn read_whole(mut response: Response) -> Vec<u8> {
    let mut body = Vec::new();
    while let (true, Ok(Some(chunk))) = (body.len() < MAX_WHOLE_BODY, response.chunk().await) {
        body.extend(chunk);
    }
    body
}
