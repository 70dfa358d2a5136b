//! What a failed request means, and what to do about it.

use std::time::{Duration, SystemTime};

use dsh_diagnostic::{Diagnostic, Trouble};
use dsh_profile::Api;
use reqwest::StatusCode;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::{Value, json};

use crate::dialect::Dialect;
use crate::format::text;
use crate::phrases;
use crate::provider::Provider;

/// A server that refuses even this limit on a reply has some other quarrel with it.
const FEWEST_REPLY_TOKENS: u64 = 2000;

/// Why a model has given no reply.
pub struct AskError {
    pub cause: Diagnostic,
    pub fault: Fault,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// The request is past the model's context, whose size the server may have given.
    Length(Option<u64>),
    /// The server's filter has refused what was said.
    Content,
    /// It has refused something in the request, which may be a message.
    Request,
    Other,
}

pub(crate) enum Failure {
    /// Worth another try: after this long, if the server says.
    Passing(Diagnostic, Option<Duration>),
    /// The server has said that it takes requests in this form.
    Dialect(Diagnostic, Dialect),
    Final(AskError),
}

pub(crate) struct Refusal {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl From<Diagnostic> for AskError {
    fn from(cause: Diagnostic) -> Self {
        Self { cause, fault: Fault::Other }
    }
}

impl From<AskError> for Diagnostic {
    fn from(error: AskError) -> Self {
        error.cause
    }
}

impl From<Failure> for AskError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Passing(cause, _) | Failure::Dialect(cause, _) => cause.into(),
            Failure::Final(error) => error,
        }
    }
}

impl Refusal {
    /// A server that has already sent status 200 can only put its error in the body.
    pub fn after_success(error: Value) -> Self {
        let kind = format!("{} {}", text(&error["type"]), text(&error["code"]));
        let named = phrases::STATUSES.iter().find(|(word, _)| kind.contains(word));
        let code = error["code"].as_u64().filter(|code| (400..600).contains(code));
        let code = code.map(|code| code as u16).or(named.map(|(_, status)| *status));
        let status = code.and_then(|code| StatusCode::from_u16(code).ok());
        let status = status.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let body = json!({ "error": error }).to_string().into_bytes();
        Self { status, headers: HeaderMap::new(), body }
    }

    /// `dialect` is what the request was written in.
    pub fn judge(&self, provider: &Provider, dialect: Dialect, had_images: bool) -> Failure {
        let said = self.said(provider);
        let cause =
            Diagnostic::new(format!("{} answered {}: {said:.500}", provider.site(), self.status()))
                .code(Trouble::ModelRefused);
        let words = Words(format!("{said} {}", String::from_utf8_lossy(&self.body)).to_lowercase());
        let status = self.status.as_u16();
        let refused = |fault, cause| Failure::Final(AskError { cause, fault });
        if status == 413 && had_images {
            return Failure::Dialect(cause, Dialect { images: false, ..dialect });
        }
        if matches!(status, 400 | 403 | 422 | 451) && words.have(phrases::FILTERED) {
            return refused(Fault::Content, cause.hint("its filter has refused that: reword it"));
        }
        if matches!(status, 400 | 404 | 413 | 415 | 422 | 500) {
            if let Some(taken) = words.dialect(provider, dialect) {
                return Failure::Dialect(cause, taken);
            }
            if status == 413 || words.have(phrases::TOO_LONG) && !words.have(phrases::LONG_PART) {
                let cause = cause.context("the conversation is too long for the model's context");
                return refused(
                    Fault::Length(phrases::limit_in(&words.0)),
                    cause.code(Trouble::TooLong),
                );
            }
            if had_images && words.have(phrases::IMAGE) {
                return Failure::Dialect(cause, Dialect { images: false, ..dialect });
            }
        }
        // Qwen has OpenAI's words for an empty account, and means its limit for a minute.
        let is_qwen = provider.vendor.is_some_and(|vendor| vendor.name == "qwen");
        let is_broke = words.have(phrases::NO_CREDIT) && !is_qwen;
        if matches!(status, 408 | 429 | 500 | 502..=504 | 529) && !is_broke {
            return Failure::Passing(
                cause.hint("try again later").code(Trouble::ModelBusy),
                self.retry_after(),
            );
        }
        let fault = if matches!(status, 400 | 422) { Fault::Request } else { Fault::Other };
        refused(
            fault,
            Diagnostic { hint: words.hint(status, provider), ..cause }.code(words.trouble(status)),
        )
    }

    /// `StatusCode` would print 529 as unknown.
    fn status(&self) -> String {
        let reason = self.status.canonical_reason().unwrap_or_default();
        format!("{} {reason}", self.status.as_u16()).trim_end().into()
    }

    fn said(&self, provider: &Provider) -> String {
        let body = String::from_utf8_lossy(&self.body);
        provider.redact(&message_in(&body).unwrap_or_else(|| body.trim().into()))
    }

    fn retry_after(&self) -> Option<Duration> {
        let header = |name: &str| Some(self.headers.get(name)?.to_str().ok()?.trim());
        if let Some(ms) = header("retry-after-ms").and_then(|ms| ms.parse::<f64>().ok()) {
            return Duration::try_from_secs_f64(ms / 1000.0).ok();
        }
        let text = header(RETRY_AFTER.as_str())?;
        match text.parse() {
            Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
            Err(_) => {
                let date = httpdate::parse_http_date(text).ok()?;
                Some(date.duration_since(SystemTime::now()).unwrap_or_default())
            }
        }
    }
}

/// All of a refusal's text, in lower case.
struct Words(String);

impl Words {
    fn have(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.0.contains(phrase))
    }

    /// Another way to write the request that they ask for. None leads back, so the tries end.
    fn dialect(&self, provider: &Provider, dialect: Dialect) -> Option<Dialect> {
        let may_move = dialect.api == Api::Chat && provider.settings.api.is_none();
        let has_own_limit = dialect.api == Api::Anthropic
            && provider.reply_tokens().is_none()
            && dialect.reply_tokens > FEWEST_REPLY_TOKENS;
        let mut taken = dialect;
        if self.have(phrases::NEEDS_RESPONSES) && may_move {
            taken.api = Api::Responses;
        } else if self.have(phrases::ALTERNATE) {
            taken.alternates = true;
        } else if self.have(phrases::NO_ENCRYPTION) {
            taken.encrypts = false;
        } else if self.have(&["reasoning_content"]) {
            taken.reasoning = !provider.dialect.reasoning;
        } else if self.have(phrases::NATIVE) {
            taken.natives = false;
        } else if self.have(&["cache_control"]) {
            taken.cache_marks = false;
        } else if self.have(&["max_tokens"]) && !self.have(&["context limit"]) && has_own_limit {
            taken.reply_tokens /= 4;
        }
        (taken != dialect).then_some(taken)
    }

    fn trouble(&self, status: u16) -> Trouble {
        match status {
            _ if status == 402 || self.have(phrases::NO_CREDIT) => Trouble::NoCredit,
            401 | 403 => Trouble::KeyRefused,
            400 if self.have(&["api key"]) => Trouble::KeyRefused,
            _ if self.have(phrases::NO_SUCH_MODEL) => Trouble::NoSuchModel,
            _ => Trouble::ModelRefused,
        }
    }

    fn hint(&self, status: u16, provider: &Provider) -> Option<String> {
        let hint = match (status, provider.key_place()) {
            _ if status == 402 || self.have(phrases::NO_CREDIT) => "check the account's balance",
            (401 | 403, Some(place)) => return Some(format!("check the key in {place}")),
            (400, Some(place)) if self.have(&["api key"]) => {
                return Some(format!("check the key in {place}"));
            }
            (401 | 403, None) => {
                "no key was sent: name its variable with `--api-key-env`, or in `model.apiKeyEnv`"
            }
            _ if self.have(phrases::NEEDS_RESPONSES) => "run `dsh profile set model.api=responses`",
            _ if self.have(phrases::NO_SUCH_MODEL) => {
                "check `--model` or `model.name`: `dsh model list` shows what the server has"
            }
            _ if self.have(phrases::TOO_MANY_TOOLS) => {
                "if it is the tools, offer fewer, or use `--tools search` or `--tools code`"
            }
            _ if self.have(&["support tools", "--jinja", "--enable-auto-tool-choice"]) => {
                "choose a model that calls tools, and start its server with that turned on"
            }
            (400 | 422, _) if self.have(phrases::TOOL_DEFINITION) => {
                "if it is one tool, hide that with `dsh tool deny`"
            }
            (400 | 422, _) if self.have(phrases::OPTION) => "check `model.options`",
            (400 | 422, _) => return None,
            _ => "check the base URL, which often ends in /v1, `model.api` and `--model`",
        };
        Some(hint.into())
    }
}

/// The text of an error, in the places that servers put it.
fn message_in(body: &str) -> Option<String> {
    let body: Value = serde_json::from_str(body).ok()?;
    // Gemini wraps it in an array.
    let body = body.get(0).unwrap_or(&body);
    let as_text = |it: &Value| it.as_str().map_or_else(|| it.to_string(), str::to_owned);
    let places = [&body["error"]["message"], &body["error"], &body["message"], &body["detail"]];
    let message = as_text(places.into_iter().find(|place| !place.is_null())?);
    // OpenRouter says only that its provider has failed, and has that one's answer here.
    let Some(raw) = body["error"]["metadata"].get("raw").map(as_text) else { return Some(message) };
    Some(format!("{message}: {}", message_in(&raw).unwrap_or(raw)))
}
