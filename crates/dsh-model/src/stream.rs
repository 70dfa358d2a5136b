//! Reads a server's answer, streamed or whole, within deadlines.

use std::io;
use std::pin::pin;
use std::time::Duration;

use dsh_diagnostic::{Diagnostic, Trouble};
use dsh_profile::Limits;
use dsh_tool::json::size;
use futures_util::StreamExt;
use reqwest::Response;
use reqwest::header::CONTENT_TYPE;
use serde_json::Value;
use sse_stream::SseStream;
use tokio::time::{Instant, timeout_at};

use crate::format::{Heard, Reader};
use crate::provider::Provider;
use crate::refusal::{Failure, Refusal};
use crate::{Draft, ModelObserver};

/// After the last of a reply, only its token counts are still to come.
const LAST_WAIT: Duration = Duration::from_secs(2);
const MAX_STREAM: usize = 256 << 20;
const MAX_WHOLE_BODY: usize = 16 << 20;

pub(crate) struct Reading<'a> {
    provider: &'a Provider,
    limits: &'a Limits,
    pub deadline: Instant,
    stage: Stage,
}

#[derive(PartialEq)]
enum Stage {
    Waiting,
    Begun,
    Whole,
}

impl<'a> Reading<'a> {
    pub fn begin(provider: &'a Provider, limits: &'a Limits) -> Self {
        let deadline = Instant::now() + limits.model_wait();
        Self { provider, limits, deadline, stage: Stage::Waiting }
    }

    /// Gives a refusal if the answer is one, or holds one.
    pub async fn read(
        mut self,
        response: Response,
        reader: &mut dyn Reader,
        draft: &mut Draft,
        observer: &ModelObserver<'_>,
    ) -> Result<Option<Refusal>, Failure> {
        let (status, headers) = (response.status(), response.headers().clone());
        let kind =
            headers.get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
        if status.is_success() && !kind.contains("json") && !kind.contains("html") {
            return self.read_stream(response, reader, draft, observer).await;
        }
        let body = timeout_at(self.deadline, read_whole(response)).await.unwrap_or_default();
        if status.is_success() {
            let whole: Value = serde_json::from_slice(&body).unwrap_or_default();
            if !whole["error"].is_null() {
                return Ok(Some(Refusal::after_success(whole["error"].clone())));
            }
            if reader.whole(&whole, draft, observer) {
                return Ok(None);
            }
        }
        Ok(Some(Refusal { status, headers, body }))
    }

    async fn read_stream(
        &mut self,
        response: Response,
        reader: &mut dyn Reader,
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
            let event = match timeout_at(self.deadline, events.next()).await {
                Ok(Some(Ok(event))) => event,
                _ if self.stage == Stage::Whole => return Ok(None),
                Ok(Some(Err(error))) => return Err(self.broken(&dsh_http::cause(&error))),
                Ok(None) => return Err(self.broken("it ended before the reply did")),
                Err(_) => return Err(self.silent()),
            };
            let data: Value = match event.data.as_deref().unwrap_or_default().trim() {
                "" => continue,
                "[DONE]" => return Ok(None),
                data => serde_json::from_str(data)
                    .map_err(|error| self.broken(&format!("a chunk is not JSON: {error}")))?,
            };
            let heard = match &data["error"] {
                Value::Null if event.event.as_deref() == Some("error") => Heard::Error(data),
                Value::Null => reader.event(&data, draft, observer),
                error => Heard::Error(error.clone()),
            };
            match heard {
                Heard::Nothing => {}
                Heard::More => self.advance(Stage::Begun, self.limits.model_silence()),
                Heard::Last => self.advance(Stage::Whole, LAST_WAIT),
                Heard::End => return Ok(None),
                Heard::Error(error) => return Ok(Some(Refusal::after_success(error))),
            }
        }
    }

    fn advance(&mut self, stage: Stage, wait: Duration) {
        self.deadline = Instant::now() + wait;
        if self.stage != Stage::Whole {
            self.stage = stage;
        }
    }

    fn broken(&self, how: &str) -> Failure {
        let (site, how) = (self.provider.site(), self.provider.redact(how));
        Failure::Passing(
            Diagnostic::new(format!("the stream from {site} failed: {how:.500}")).hint("try again"),
            None,
        )
    }

    pub fn silent(&self) -> Failure {
        let (limit, key) = match self.stage {
            Stage::Waiting => (self.limits.model_wait(), "modelWaitMs"),
            Stage::Begun | Stage::Whole => (self.limits.model_silence(), "modelSilenceMs"),
        };
        let cause = format!("{} sent nothing for {} ms", self.provider.site(), limit.as_millis());
        let hint = format!("try again, or raise `limits.{key}` with `dsh profile set`");
        Failure::Final(Diagnostic::new(cause).hint(hint).code(Trouble::ModelSilent).into())
    }
}

pub(crate) async fn read_whole(mut response: Response) -> Vec<u8> {
    let mut body = Vec::new();
    while let (true, Ok(Some(chunk))) = (body.len() < MAX_WHOLE_BODY, response.chunk().await) {
        body.extend(chunk);
    }
    body
}
