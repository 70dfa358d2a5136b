//! What a failed request means, and what to do about it.

use std::time::{Duration, SystemTime};

use dsh_diagnostic::Diagnostic;
use reqwest::StatusCode;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::Value;

use crate::provider::{Dialect, Provider};

const TOO_LONG: [&str; 7] = [
    "context length",
    "context_length",
    "context size",
    "context window",
    "model length",
    "token count",
    "too long",
];

pub(crate) enum Failure {
    /// Worth another try: after this long, if the server says.
    Passing(Diagnostic, Option<Duration>),
    /// The server has said that it takes histories in this form.
    Dialect(Diagnostic, Dialect),
    Final(Diagnostic),
}

impl Failure {
    pub fn into_cause(self) -> Diagnostic {
        let (Self::Passing(cause, _) | Self::Dialect(cause, _) | Self::Final(cause)) = self;
        cause
    }
}

pub(crate) struct Refusal {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Refusal {
    /// A server that has already sent status 200 can only put its error in a chunk.
    pub fn in_stream(chunk: &Value) -> Self {
        let code = chunk["error"]["code"].as_u64().filter(|code| (400..600).contains(code));
        let status = code.and_then(|code| StatusCode::from_u16(code as u16).ok());
        let status = status.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        Self { status, headers: HeaderMap::new(), body: chunk.to_string().into_bytes() }
    }

    pub fn judge(&self, provider: &Provider, dialect: Dialect, had_images: bool) -> Failure {
        let body = String::from_utf8_lossy(&self.body);
        let said = serde_json::from_str(&body).ok().and_then(|json| message_in(&json));
        let said = provider.redact(said.as_deref().unwrap_or(body.trim()));
        let cause =
            Diagnostic::new(format!("{} answered {}: {said:.500}", provider.site(), self.status));
        let (status, lower) = (self.status.as_u16(), body.to_lowercase());
        let mentions = |words: &[&str]| words.iter().any(|word| lower.contains(word));
        let is_about_request = matches!(status, 400 | 404 | 415 | 422 | 500);
        if status == 413 && had_images {
            return Failure::Dialect(cause, Dialect { images: false, ..dialect });
        }
        if is_about_request && mentions(&["array too long", "array_above_max_length"]) {
            return Failure::Final(
                cause.hint("if it is the tools, offer fewer, or use `--tools code`"),
            );
        }
        if status == 413 || is_about_request && mentions(&TOO_LONG) {
            return Failure::Final(
                cause.context("the conversation is too long for the model's context").hint(
                    "the session is kept whole: start a new one, or resume it with a larger model",
                ),
            );
        }
        if is_about_request && had_images && mentions(&["image", "vision", "multimodal"]) {
            return Failure::Dialect(cause, Dialect { images: false, ..dialect });
        }
        if is_about_request && mentions(&["must alternate", "successive user"]) {
            return Failure::Dialect(cause, Dialect { alternates: true, ..dialect });
        }
        if is_about_request && mentions(&["reasoning_content"]) {
            return Failure::Dialect(
                cause,
                Dialect { reasoning: !provider.dialect.reasoning, ..dialect },
            );
        }
        Failure::Final(cause.clone().hint(match (status, &provider.key) {
            (408 | 429 | 500 | 502..=504, _) => {
                return Failure::Passing(cause.hint("try again later"), self.retry_after());
            }
            (401 | 403, Some((variable, _))) => format!("check the key in {variable}"),
            (401 | 403, None) => "no key was sent: name its variable with `--api-key-env`".into(),
            (402, _) => "check the account's balance".into(),
            _ => "check `--model`, and the base URL, which often ends in /v1".into(),
        }))
    }

    fn retry_after(&self) -> Option<Duration> {
        let text = self.headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
        match text.parse() {
            Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
            Err(_) => Some(
                httpdate::parse_http_date(text)
                    .ok()?
                    .duration_since(SystemTime::now())
                    .unwrap_or_default(),
            ),
        }
    }
}

/// The text of an error object, in the places that servers put it.
fn message_in(body: &Value) -> Option<String> {
    let places = [&body["error"]["message"], &body["error"], &body["message"], &body["detail"]];
    let found = places.into_iter().find(|place| !place.is_null())?;
    Some(found.as_str().map_or_else(|| found.to_string(), str::to_owned))
}
